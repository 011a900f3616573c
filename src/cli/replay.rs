//! `inarow replay`.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::options::{DISPLAY, Options, RECORD, RULES, Uses};
use crate::output::{Event, Extent, Problem};
use crate::platform::failure::Failure;
use crate::storage::RecordFile;

pub(super) const USES: Uses = &[RULES, RECORD, DISPLAY];

#[derive(Args)]
pub(super) struct Replay {
    /// Records in any format; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Stop after this move
    #[arg(long = "move", value_name = "N")]
    last_move: Option<usize>,
    /// Show the board after every move
    #[arg(long)]
    all: bool,
}

impl Replay {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let (mut context, mut sound) = (Context::for_records(options), true);
        let mut report = |context: &mut Context, problem: Option<Problem>| {
            sound &= problem.inspect(|problem| context.warn(problem)).is_none();
            context.output.check()
        };
        for path in &self.files {
            match context.open(path) {
                Err(error) => report(&mut context, Some(error.into()))?,
                Ok(file) => context.game_numbers(&file).try_for_each(|number| {
                    let problem = self.show(&mut context, &file, number).err();
                    report(&mut context, problem)
                })?,
            }
        }
        context.output.finish()?;
        if sound { Ok(()) } else { Err(Failure::Reported) }
    }

    fn show(&self, context: &mut Context, file: &RecordFile, number: usize) -> Result<(), Problem> {
        let (loaded, games) = (context.load(file, number)?, file.source.games());
        if self.files.len() > 1 || games > 1 {
            context.tell(Event::Heading(&file.path, number, games));
        }
        let extent = Extent { last_move: self.last_move, every_move: self.all };
        context.output.show(&loaded.settings, Event::Replayed(&loaded, extent));
        Problem::in_record(&file.path, &loaded, self.last_move).map_or(Ok(()), Err)
    }
}
