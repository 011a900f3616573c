//! `inarow study`.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::options::{DISPLAY, Options, RECORD, RULES, Uses};
use super::play;
use crate::console::{First, Start};
use crate::platform::failure::Failure;

pub(super) const USES: Uses =
    &[RULES, RECORD, DISPLAY, "moves load save force strict time nodes seed threads"];

#[derive(Args)]
pub(super) struct Study {
    /// A record, a library or a database, in any format [default: an empty board]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
}

impl Study {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        if self.file.is_some() && options.load.is_some() {
            return Err(Failure::Usage("name the record as FILE or with --load, not both".to_owned()));
        }
        let path = self.file.or(options.load.clone());
        let record = path.map(|path| (path, options.game_number(), options.flags.clone()));
        let start = Start { first: First::Study, moves: options.moves.clone(), record };
        let context =
            if start.record.is_some() { Context::for_records(options) } else { Context::new(options, None) };
        play::sit(context, start)
    }
}
