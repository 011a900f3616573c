//! `inarow convert`.

use std::borrow::Cow;
use std::path::PathBuf;

use clap::Args;

use super::context::{Context, print};
use super::groups::{CommonArgs, RecordArgs};
use super::setting_flags::{RULES, SettingFlags, SettingKeys};
use crate::output::Problem;
use crate::platform::failure::Failure;
use crate::record::{Format, Verdict, Writer};
use crate::settings::Key;
use crate::storage::{Fault, Loaded, is_standard_stream, note_settings, save};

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
    /// Replace OUT if it exists already
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Convert {
    const KEYS: &[&[Key]] = &[RULES, &[Key::First, Key::Labels]];
}

impl Convert {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let mut context =
            Context::for_records(self.common.after(leading), self.settings.overrides, self.record)?;
        let to_stdout = is_standard_stream(&self.output);
        let format = Format::of_path(&self.output).or(to_stdout.then_some(Format::Sgf));
        let format = format.ok_or_else(|| context.misused(Problem::UnknownExtension(self.output.clone())))?;
        let unwritable = |error| Problem::NotSaved(Fault::Unwritable(error).at(&self.output, 0));
        let mut writer = Writer::new(format).map_err(|error| context.fail(unwritable(error)))?;
        let file = context.open(&self.input).map_err(|error| context.fail(error))?;
        let mut all_legal = true;
        for number in context.game_numbers(&file) {
            let mut loaded = context.load(&file, number).map_err(|error| context.fail(error))?;
            // A game with an illegal move is written whole all the same, unless no board could hold it.
            if let Some(illegal) = Problem::in_record(&self.input, &loaded, None) {
                if loaded.tree.entries().count() > LONGEST_GAME {
                    return Err(context.fail(illegal));
                }
                context.warn(&illegal);
                all_legal = false;
                let whole = file.load_whole(number, &context.settings, &context.flags);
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
            context.may_write(&self.output, self.force)?;
            save(&self.output, written.bytes())
        };
        context.report_save(saved.map(|()| written.dropped))?;
        if all_legal { Ok(()) } else { Err(Failure::Reported) }
    }
}
