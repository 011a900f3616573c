//! `inarow study`.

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
    /// A record, a library or a database, in any format [default: an empty board]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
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
        if self.file.is_some() && self.position.load.is_some() {
            return Err(Failure::Usage("name the record as FILE or with --load, not both".to_owned()));
        }
        let path = self.file.or(self.position.load);
        let common = self.common.after(leading);
        let context = match path {
            Some(_) => Context::for_records(common, self.settings.overrides, self.record)?,
            None => Context::new(common, self.settings.overrides, self.record, None)?,
        };
        let record = path.map(|path| context.record_to_open(path));
        let start = Start { first: First::Study, record, moves: self.position.moves };
        start_session(context, self.session, None, start)
    }
}
