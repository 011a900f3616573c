//! `inarow convert`.

use std::path::PathBuf;

use clap::Args;

use super::options::Options;
use crate::Failure;
use crate::console::records::{self, is_standard_stream};
use crate::record::{self, Format, Record};
use crate::text::shown_path;

#[derive(Args)]
pub(super) struct Convert {
    /// An SGF, a PSQ or a move list; - is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file ending in .sgf, .psq or .txt; - is SGF on standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let mut context = options.resolve_for_records();
        let words = context.words();
        let to_stdout = is_standard_stream(&self.output);
        if !to_stdout && Format::of_path(&self.output).is_none() {
            return Err(Failure::Usage(words.unknown_extension(shown_path(&self.output))));
        }
        let file = context.open(&self.input).map_err(Failure::Failed)?;
        let mut games = Vec::new();
        let mut sound = true;
        for number in context.game_numbers(&file) {
            let loaded = context.load(&file, number).map_err(Failure::Failed)?;
            // A game with an illegal move is written whole all the same: nothing is lost.
            if let Some((refusal, line)) = loaded.refusal(&context.look(&loaded.settings)) {
                context.screen.warn(&words.in_file(&self.input, line, &refusal.message));
                sound = false;
            }
            let game = &loaded.replay.game;
            let mut record = loaded.record.under(game.rules());
            if Format::of_path(&self.output).unwrap_or_default() == Format::Sgf {
                record.result = record.result.or_else(|| Record::of(game).result);
                records::keep_settings(&mut record, &loaded.settings, records::KEPT);
            }
            games.push(record);
        }
        if to_stdout {
            super::print(
                record::write(&games, Format::Sgf).map(|written| written.text).unwrap_or_default().as_bytes(),
            )?;
        } else {
            context.may_write(&self.output)?;
            context.save(&self.output, &games)?;
        }
        if sound { Ok(()) } else { Err(Failure::Reported) }
    }
}
