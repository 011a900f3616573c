//! `inarow convert`.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use clap::Args;

use super::context::{Context, print};
use super::groups::{CommonArgs, RecordArgs};
use super::setting_flags::{RULES, SettingFlags, SettingKeys};
use crate::output::Problem;
use crate::platform::failure::Failure;
use crate::platform::text::printable;
use crate::record::{Cursor, Format, Verdict, WriteError, Writer};
use crate::settings::Key;
use crate::storage::{Fault, Loaded, OpenedFile, Origin, is_standard_stream, write_settings};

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
        context.document.options.force = self.force;
        let format = match Format::of_path(&self.output) {
            Some(format) => format,
            None if is_standard_stream(&self.output) => Format::Sgf,
            None => return Err(context.misused(Problem::UnknownExtension(self.output))),
        };
        let input = context.open(&self.input)?;
        let is_in_place =
            format == input.contents.source.format() && context.document.is_same_file(&self.output, input.id);
        if is_in_place && !self.force {
            return Err(context.fail(Problem::ConvertsOntoItself(self.output)));
        }
        let mut conversion = Conversion { context, input, output: &self.output, format, all_legal: true };
        if is_in_place {
            conversion.rewrite_in_place()?;
        } else {
            conversion.write_new()?;
        }
        if conversion.all_legal { Ok(()) } else { Err(Failure::Reported) }
    }
}

struct Conversion<'a> {
    context: Context,
    input: OpenedFile,
    output: &'a Path,
    format: Format,
    /// No game so far has had an illegal move.
    all_legal: bool,
}

impl Conversion<'_> {
    /// The games go through the writer one at a time, so that a database is never in memory as trees.
    fn write_new(&mut self) -> Result<(), Failure> {
        let mut writer = Writer::new(self.format).map_err(|error| self.unwritable(error))?;
        for number in self.context.game_numbers(&self.input.contents) {
            let record = self.converted_game(number)?.record;
            writer.add(Cow::Owned(record)).map_err(|error| self.unwritable(error))?;
        }
        if !self.input.contents.source.remarks().is_empty() {
            self.context.warn(&Problem::RemarksDropped.at(&self.input.contents.path, 0));
        }
        let written = writer.finish().map_err(|error| self.unwritable(error))?;
        if is_standard_stream(self.output) {
            print_record(&written.text, self.context.output.environment.watched)?;
        } else {
            let document = &mut self.context.document;
            let saved = document
                .begin_export(self.output)
                .and_then(|mut export| document.export(&mut export, written.bytes()));
            saved.map_err(|error| self.context.fail(error))?;
        }
        self.context.report_save(written.dropped);
        Ok(())
    }

    /// A file that is converted onto itself keeps its other games, and all else that it holds.
    fn rewrite_in_place(&mut self) -> Result<(), Failure> {
        let mut last = None;
        for number in self.context.game_numbers(&self.input.contents) {
            let Loaded { record, settings, replay, .. } = self.converted_game(number)?;
            let Ok(cursor) = Cursor::at_start(record, replay.game.rules()) else { continue };
            let document = &mut self.context.document;
            let id =
                document.add_game(cursor, settings.clone(), Some(Origin { file: self.input.id, number }));
            document.begin_study(id, &settings);
            document.mark_edited(id);
            last = Some(id);
        }
        // A save to a game's own file takes every edited game of that file.
        let Some(id) = last else { return Ok(()) };
        let report =
            self.context.document.save(id, self.output, None).map_err(|error| self.context.fail(error))?;
        self.context.report_save(report.dropped);
        Ok(())
    }

    /// Loads a game, and writes its rules and its result into its header.
    fn converted_game(&mut self, number: usize) -> Result<Loaded, Failure> {
        let context = &mut self.context;
        let file = &self.input.contents;
        let mut loaded = context.load(file, number).map_err(|error| context.fail(error))?;
        // A game with an illegal move is written whole all the same, unless no board could hold it.
        if let Some(illegal) = Problem::in_record(&file.path, &loaded, None) {
            if loaded.record.entries().count() > LONGEST_GAME {
                return Err(context.fail(illegal));
            }
            context.warn(&illegal);
            self.all_legal = false;
            loaded = file
                .load_whole(number, &context.settings, &context.flags)
                .map_err(|error| context.fail(error))?;
        }
        let header = &mut loaded.record.header;
        header.set_rules(loaded.replay.game.rules());
        if self.format == Format::Sgf {
            if header.result.is_none() {
                header.result = Verdict::of(&loaded.replay.game).map(|verdict| verdict.text());
            }
            write_settings(header, &loaded.settings);
        }
        Ok(loaded)
    }

    fn unwritable(&self, error: WriteError) -> Failure {
        self.context.fail(Problem::NotSaved(Fault::Unwritable(error).at(self.output, 0)))
    }
}

/// A terminal would act on control codes in a comment, so there they are spelt out. A pipe gets them as they are.
fn print_record(text: &str, is_terminal: bool) -> Result<(), Failure> {
    if !is_terminal {
        return print(text.as_bytes());
    }
    let shown: String = text.lines().map(|line| printable(line) + "\n").collect();
    print(shown.as_bytes())
}
