//! `inarow replay`.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, RecordArgs};
use super::setting_flags::{DISPLAY, RULES, SettingFlags, SettingKeys};
use crate::output::{Event, Extent, NumberInFile, Problem};
use crate::platform::failure::Failure;
use crate::settings::Key;
use crate::storage::RecordFile;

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
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Replay {
    const KEYS: &[&[Key]] = &[RULES, DISPLAY];
}

impl Replay {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let mut context =
            Context::for_records(self.common.after(leading), self.settings.overrides, self.record)?;
        let extent = Extent { last_move: self.last_move, every_move: self.all };
        let mut all_legal = true;
        for path in &self.files {
            let file = match context.read(path) {
                Ok(file) => file,
                Err(error) => {
                    context.warn(&error.into());
                    context.output.check()?;
                    all_legal = false;
                    continue;
                }
            };
            let has_heading = self.files.len() > 1 || file.source.games() > 1;
            for number in context.game_numbers(&file) {
                if let Err(problem) = show_game(&mut context, &file, number, has_heading, extent) {
                    context.warn(&problem);
                    all_legal = false;
                }
                context.output.check()?;
            }
        }
        context.output.finish()?;
        if all_legal { Ok(()) } else { Err(Failure::Reported) }
    }
}

fn show_game(
    context: &mut Context,
    file: &RecordFile,
    number: usize,
    has_heading: bool,
    extent: Extent,
) -> Result<(), Problem> {
    let loaded = context.load(file, number)?;
    if has_heading {
        context.tell(Event::Heading {
            path: &file.path,
            place: NumberInFile { number, games: file.source.games() },
        });
    }
    context.output.show(&loaded.settings, Event::Replayed(&loaded, extent));
    match Problem::in_record(&file.path, &loaded, extent.last_move) {
        Some(illegal) => Err(illegal),
        None => Ok(()),
    }
}
