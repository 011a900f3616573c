//! `inarow learn`.

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, RecordArgs, SaveArgs, SessionArgs};
use super::play::start_session;
use super::setting_flags::{SettingFlags, SettingKeys};
use crate::coach::lesson::LESSONS;
use crate::console::{First, Start};
use crate::platform::failure::Failure;
use crate::settings::Key;

#[derive(Args)]
pub(super) struct Learn {
    /// The lesson's number [default: the first that is not done]
    #[arg(value_name = "N", value_parser = lesson_number)]
    lesson: Option<usize>,
    /// Exit with status 1 at the first refused line
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Learn {
    const KEYS: &[&[Key]] = &[&[Key::Glyphs, Key::Labels, Key::Order, Key::Board]];
}

impl Learn {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let context =
            Context::new(self.common.after(leading), self.settings.overrides, RecordArgs::default(), None)?;
        let session = SessionArgs { save: SaveArgs { path: None, force: false }, strict: self.strict };
        start_session(context, session, None, Start { first: First::Lesson(self.lesson), ..Start::default() })
    }
}

fn lesson_number(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=LESSONS.len()).contains(number));
    number.ok_or_else(|| format!("give a lesson from 1 to {}", LESSONS.len()))
}
