//! `inarow convert`.

use std::borrow::Cow;
use std::path::PathBuf;

use clap::Args;

use super::context::{Context, print};
use super::options::{Options, RECORD, RULES, Uses};
use crate::output::Problem;
use crate::platform::failure::Failure;
use crate::record::{Format, Verdict, Writer};
use crate::storage::{Fault, Loaded, is_standard_stream, note_settings, save};

pub(super) const USES: Uses = &[RULES, RECORD, "force first labels"];

/// Well over a stone and a pass for each point of the largest board.
const LONGEST_GAME: usize = 5_000;

#[derive(Args)]
pub(super) struct Convert {
    /// A record in any format; - is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file ending in .sgf, .lib, .psq, .sav or .txt; - is SGF on standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let mut context = Context::for_records(options);
        let to_stdout = is_standard_stream(&self.output);
        let format = Format::of_path(&self.output).or(to_stdout.then_some(Format::Sgf));
        let format = format.ok_or_else(|| context.misused(Problem::UnknownExtension(self.output.clone())))?;
        let unwritable = |error| Problem::NotSaved(Fault::Unwritable(error).at(&self.output, 0));
        let mut writer = Writer::new(format).map_err(|error| context.fail(unwritable(error)))?;
        let file = context.open(&self.input).map_err(|error| context.fail(error))?;
        let mut sound = true;
        for number in context.game_numbers(&file) {
            let mut loaded = context.load(&file, number).map_err(|error| context.fail(error))?;
            // A game with an illegal move is written whole all the same, unless no board could hold it.
            if let Some(illegal) = Problem::in_record(&self.input, &loaded, None) {
                if loaded.tree.entries().count() > LONGEST_GAME {
                    return Err(context.fail(illegal));
                }
                context.warn(&illegal);
                sound = false;
                let whole = file.load_whole(number, &context.settings, &context.options.flags);
                loaded = whole.map_err(|error| context.fail(error))?;
            }
            let Loaded { mut tree, settings, replay, .. } = loaded;
            tree.header.set_rules(replay.game.rules());
            if format == Format::Sgf {
                tree.header.result =
                    tree.header.result.or(Verdict::of(&replay.game).map(|verdict| verdict.text()));
                note_settings(&mut tree.header, &settings);
            }
            writer.add(Cow::Owned(tree)).map_err(|error| context.fail(unwritable(error)))?;
        }
        if !file.source.remarks().is_empty() {
            context.warn(&Problem::RemarksDropped.at(&self.input, 0));
        }
        let written = writer.finish().map_err(|error| context.fail(unwritable(error)))?;
        let saved = if to_stdout {
            print(written.bytes()).map(Ok)?
        } else {
            context.may_write(&self.output)?;
            save(&self.output, written.bytes())
        };
        context.report_save(saved.map(|()| written.dropped))?;
        if sound { Ok(()) } else { Err(Failure::Reported) }
    }
}
