//! `inarow convert`.

use std::borrow::Cow;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs::Encoding;

use super::context::{Context, print};
use super::groups::{CommonArgs, RecordArgs};
use super::picture;
use super::setting_flags::{RULES, SettingFlags, SettingKeys};
use crate::output::Problem;
use crate::platform::failure::Failure;
use crate::platform::text::printable;
use crate::record::{Cursor, Format, MAX_BYTES, Verdict, WriteError, Writer};
use crate::settings::Key;
use crate::storage::{
    CollectedGame, Fault, Loaded, OpenedFile, Origin, RecordFile, are_several_files, is_picture,
    is_same_file, is_standard_stream, write_settings,
};

/// Well over a stone and a pass for each point of the largest board.
const LONGEST_GAME: usize = 5_000;

#[derive(Args)]
pub(super) struct Convert {
    /// Records in any format, or folders of them; - is standard input
    #[arg(value_name = "IN", required = true)]
    inputs: Vec<PathBuf>,
    /// A file ending in .sgf, .lib, .psq, .sav or .txt, or .svg for a picture; - is SGF on standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// For a picture, draw the position after this move
    #[arg(long = "move", value_name = "N")]
    last_move: Option<usize>,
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
        if is_picture(&self.output) {
            return picture::draw(context, &self.inputs, &self.output, self.last_move);
        }
        if self.last_move.is_some() {
            return Err(Failure::Usage("--move is for a picture, whose name ends in .svg".to_owned()));
        }
        let format = match Format::of_path(&self.output) {
            Some(format) => format,
            None if is_standard_stream(&self.output) => Format::Sgf,
            None => return Err(context.misused(Problem::UnknownExtension(self.output))),
        };
        // For a new library `--encoding` names the code page to write, which text in UTF-8 is not in.
        let names_code_page = format == Format::RenLib && self.record.text.encoding.is_some();
        let mut conversion =
            Conversion { context, output: &self.output, format, names_code_page, is_complete: true };
        if are_several_files(&self.inputs) && self.record.game_number.is_none() {
            conversion.write_from_files(&self.inputs)?;
        } else {
            conversion.write_from_one_file(&self.inputs, self.force)?;
        }
        if conversion.is_complete { Ok(()) } else { Err(Failure::Reported) }
    }
}

struct Conversion<'a> {
    context: Context,
    output: &'a Path,
    format: Format,
    /// `--encoding` is the code page of a new library.
    names_code_page: bool,
    /// No file or game has been left out so far, and no game has had an illegal move.
    is_complete: bool,
}

impl Conversion<'_> {
    /// Converts a file, or the one game that `--game` picks among several files.
    fn write_from_one_file(&mut self, inputs: &[PathBuf], force: bool) -> Result<(), Failure> {
        self.context.document.options.encoding = self.encoding_of(&inputs[0]);
        self.context.collect(inputs)?;
        let CollectedGame { file: input, number } = self.context.picked_game()?;
        let numbers = match self.context.record.game_number {
            Some(_) => number..=number,
            None => 1..=input.contents.source.games(),
        };
        if self.format == input.contents.source.format()
            && self.context.document.is_same_file(self.output, input.id)
        {
            if !force {
                return Err(self.context.fail(Problem::ConvertsOntoItself(self.output.to_owned())));
            }
            return self.rewrite_in_place(&input, numbers);
        }
        let mut writer = Writer::new(self.format).map_err(|error| self.unwritable(error))?;
        let is_one_of_many = numbers.start() < numbers.end();
        self.add_games(&mut writer, &input.contents, numbers, is_one_of_many)?;
        self.finish(writer)
    }

    /// The files are read one at a time, so that a large folder is never in memory as a whole.
    fn write_from_files(&mut self, inputs: &[PathBuf]) -> Result<(), Failure> {
        let mut listing = self.context.list(inputs)?;
        self.is_complete &= !self.context.tell_left_out(&mut listing);
        if self.output.exists() && listing.files.iter().any(|input| is_same_file(input, self.output)) {
            self.context.document.protect(self.output);
        }
        let mut writer = Writer::new(self.format).map_err(|error| self.unwritable(error))?;
        for path in &listing.files {
            match RecordFile::open(path, self.encoding_of(path), self.context.settings.size()) {
                Ok(file) => self.add_games(&mut writer, &file, 1..=file.source.games(), true)?,
                Err(error) => self.leave_out(&error.into()),
            }
        }
        if writer.is_empty() {
            return Err(self.context.fail(Problem::NoGamesFound));
        }
        self.finish(writer)
    }

    /// The encoding that a file is to be read in, if the user has named one.
    fn encoding_of(&self, input: &Path) -> Option<&'static Encoding> {
        let is_utf8 = || {
            let is_readable_twice =
                fs::metadata(input).is_ok_and(|file| file.is_file() && file.len() <= MAX_BYTES as u64);
            is_readable_twice && fs::read_to_string(input).is_ok()
        };
        self.context.record.text.encoding.filter(|_| !(self.names_code_page && is_utf8()))
    }

    /// The games go through the writer one at a time, so that a database is never in memory as trees.
    fn add_games(
        &mut self,
        writer: &mut Writer<'_>,
        file: &RecordFile,
        numbers: RangeInclusive<usize>,
        is_one_of_many: bool,
    ) -> Result<(), Failure> {
        for number in numbers {
            let Err(cause) = self.add_game(writer, file, number) else { continue };
            // One bad game costs only itself.
            if !is_one_of_many || concerns_all_games(&cause) {
                self.context.tell_gathered_assumptions();
                return Err(self.context.fail(cause));
            }
            let cause = match cause {
                // The other games are saved, so it is the input that has to be named.
                Problem::NotSaved(error) => error.fault.at(&file.path, 0).into(),
                other => other,
            };
            self.leave_out(&if file.is_collection() {
                Problem::GameSkipped { number, cause: Box::new(cause) }
            } else {
                cause
            });
        }
        if !file.source.remarks().is_empty() {
            self.context.warn(&Problem::RemarksDropped.at(&file.path, 0));
        }
        Ok(())
    }

    fn leave_out(&mut self, problem: &Problem) {
        self.context.warn(problem);
        self.is_complete = false;
    }

    fn finish(&mut self, writer: Writer<'_>) -> Result<(), Failure> {
        self.context.tell_gathered_assumptions();
        if writer.is_empty() {
            return Err(Failure::Reported);
        }
        let written = writer.finish().map_err(|error| self.unwritable(error))?;
        if is_standard_stream(self.output) {
            print_record(&written.text, self.context.output.environment.watched)?;
        } else {
            self.context.export(self.output, written.bytes())?;
        }
        self.context.report_save(written.dropped);
        Ok(())
    }

    fn add_game(&mut self, writer: &mut Writer<'_>, file: &RecordFile, number: usize) -> Result<(), Problem> {
        let mut record = self.converted_game(file, number)?.record;
        if self.format == Format::RenLib {
            record.header.encoding = self.context.record.text.encoding.or(record.header.encoding);
        }
        writer
            .add(Cow::Owned(record))
            .map_err(|error| Problem::NotSaved(Fault::Unwritable(error).at(self.output, 0)))
    }

    /// A file that is converted onto itself keeps its other games, and all else that it holds.
    fn rewrite_in_place(
        &mut self,
        input: &OpenedFile,
        numbers: RangeInclusive<usize>,
    ) -> Result<(), Failure> {
        let mut last = None;
        for number in numbers {
            let Loaded { record, settings, replay, .. } =
                self.converted_game(&input.contents, number).map_err(|problem| self.context.fail(problem))?;
            let Ok(cursor) = Cursor::at_start(record, replay.game.rules()) else { continue };
            let document = &mut self.context.document;
            let id = document.add_game(cursor, settings.clone(), Some(Origin { file: input.id, number }));
            document.begin_study(id, &settings);
            document.mark_edited(id);
            last = Some(id);
        }
        self.context.tell_gathered_assumptions();
        // A save to a game's own file takes every edited game of that file.
        let Some(id) = last else { return Ok(()) };
        let report =
            self.context.document.save(id, self.output, None).map_err(|error| self.context.fail(error))?;
        self.context.report_save(report.dropped);
        Ok(())
    }

    /// Loads a game, and writes its rules and its result into its header.
    fn converted_game(&mut self, file: &RecordFile, number: usize) -> Result<Loaded, Problem> {
        let context = &mut self.context;
        let mut loaded = context.load_one_of_many(file, number)?;
        // A game with an illegal move is written whole all the same, unless no board could hold it.
        if let Some(illegal) = Problem::in_record(&file.path, &loaded, None) {
            if loaded.record.entries().count() > LONGEST_GAME {
                return Err(illegal);
            }
            context.warn(&illegal);
            self.is_complete = false;
            loaded = file.load_whole(number, &context.settings, &context.flags)?;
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

/// Whether a problem is with the games together, so that leaving one out would not be what the user wants.
fn concerns_all_games(problem: &Problem) -> bool {
    let Problem::NotSaved(error) = problem else { return false };
    matches!(error.fault, Fault::Unwritable(WriteError::UnlikeGames | WriteError::TooLarge))
}

/// A terminal would act on control codes in a comment, so there they are spelt out. A pipe gets them as they are.
fn print_record(text: &str, is_terminal: bool) -> Result<(), Failure> {
    if !is_terminal {
        return print(text.as_bytes());
    }
    let shown: String = text.lines().map(|line| printable(line) + "\n").collect();
    print(shown.as_bytes())
}
