//! `inarow study`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, PositionArgs, RecordArgs, SessionArgs};
use super::play::start_session;
use super::setting_flags::{DISPLAY, RULES, SEARCH, SettingFlags, SettingKeys};
use crate::console::{First, Start};
use crate::platform::failure::Failure;
use crate::settings::Key;

#[derive(Args)]
pub(super) struct Study {
    /// Records, libraries or databases in any format, or folders of them [default: an empty board]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    session: SessionArgs,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Study {
    const KEYS: &[&[Key]] = &[RULES, DISPLAY, SEARCH, &[Key::Seed]];
}

impl Study {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        if !self.files.is_empty() && self.position.load.is_some() {
            return Err(Failure::Usage("name the record as FILE or with --load, not both".to_owned()));
        }
        let paths = Vec::from_iter(self.files.into_iter().chain(self.position.load));
        let common = self.common.after(leading);
        let context = if paths.is_empty() {
            Context::new(common, self.settings.overrides, self.record, None)?
        } else {
            Context::for_records(common, self.settings.overrides, self.record)?
        };
        let number = self.record.game_number.map(NonZeroUsize::get);
        let first = First::Study { paths, number, flags: context.flags.clone() };
        let start = Start { first, record: None, moves: self.position.moves };
        start_session(context, self.session, None, start)
    }
}
