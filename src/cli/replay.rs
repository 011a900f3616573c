//! `inarow replay`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::options::{Context, Options};
use crate::Failure;
use crate::console::records::RecordFile;
use crate::console::replay::Extent;
use crate::text::shown_path;

#[derive(Args)]
pub(super) struct Replay {
    /// SGF, PSQ or move lists; - is standard input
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
        let mut context = options.resolve_for_records();
        let mut sound = true;
        let mut report = |context: &mut Context<_>, result: Result<(), String>| {
            if let Err(problem) = result {
                context.screen.warn(&problem);
                sound = false;
            }
            context.screen.check().map_err(Failure::output)
        };
        for path in &self.files {
            match context.open(path) {
                Err(problem) => report(&mut context, Err(problem))?,
                Ok(file) => {
                    for number in context.game_numbers(&file) {
                        let shown = self.show(&mut context, &file, number);
                        report(&mut context, shown)?;
                    }
                }
            }
        }
        context.finish()?;
        if sound { Ok(()) } else { Err(Failure::Reported) }
    }

    fn show(
        &self,
        context: &mut Context<impl Write>,
        file: &RecordFile<'_>,
        number: usize,
    ) -> Result<(), String> {
        let loaded = context.load(file, number)?;
        let look = context.look(&loaded.settings);
        let name = shown_path(file.path);
        if self.files.len() > 1 || file.games() > 1 {
            context.screen.say("");
            context.screen.say(if file.games() > 1 {
                look.words.game_of_file(name, number, file.games())
            } else {
                name
            });
        }
        let extent = Extent { last_move: self.last_move, every_move: self.all };
        match context.screen.replay(&look, &loaded, extent) {
            Some((refusal, line)) => Err(look.words.in_file(file.path, line, &refusal.message)),
            None => Ok(()),
        }
    }
}
