//! What a command works with: its flags, the settings that they resolve to, and the output.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::groups::{CommonArgs, RecordArgs, SaveArgs};
use crate::console::{RecordToOpen, actions_of_line};
use crate::output::{Environment, Event, Output, Problem};
use crate::platform::failure::Failure;
use crate::platform::terminal;
use crate::record::{Assumption, Dropped};
use crate::rules::{Game, Rules, Size, notation};
use crate::settings::{Overrides, Preset, Settings};
use crate::storage::{self, Document, FileError, Loaded, Notice, OpenedFile, RecordFile, SettingsFile};

pub(super) struct Context {
    /// The settings that the command line gives.
    pub flags: Overrides,
    pub record: RecordArgs,
    pub output: Output,
    /// Whatever the command saves goes through this.
    pub document: Document,
    /// The defaults, overridden in turn by the settings file, the named game and the flags.
    pub settings: Settings,
    pub settings_file: Option<SettingsFile>,
    /// The assumptions that have been reported for the current file, so that each is reported only once.
    pub assumed: Vec<Assumption>,
}

/// The console decides for itself whether to use colour.
fn standard_output(json: bool) -> Output {
    Output::new(BufWriter::new(terminal::stdout()), json, Environment::detect())
}

/// Writes output that is not an event: a record, a completion script or the manual.
pub(super) fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut output = io::stdout();
    output.write_all(bytes).and_then(|()| output.flush()).map_err(Failure::output)
}

/// Refuses flags that could not go together on any board, whatever a record may say.
fn check_rules(flags: &Overrides) -> Result<(), Failure> {
    let settings = flags.over(Settings { size: Some(Size::square(Size::MAX)), ..Settings::default() });
    match settings.rules() {
        // The size alone is no clash: a named game or a record may still give the length.
        Err(cause) if settings.win.is_some() => {
            Err(standard_output(false).misuse(&settings, &Problem::Conflict(cause)))
        }
        _ => Ok(()),
    }
}

/// The stored settings. Trouble with the file is told in the language of the flags or the locale.
fn read_settings(file: &SettingsFile, flags: &Overrides, output: &mut Output) -> Settings {
    let fallback = flags.over(Settings::default());
    match file.read() {
        Ok(stored) => {
            for unknown in stored.unknown {
                output.warn(&fallback, &Problem::File(unknown));
            }
            stored.settings
        }
        Err(error) => {
            output.warn(&fallback, &Problem::SettingsIgnored(error));
            Settings::default()
        }
    }
}

impl Context {
    pub fn new(
        common: CommonArgs,
        flags: Overrides,
        record: RecordArgs,
        game: Option<Preset>,
    ) -> Result<Self, Failure> {
        let flags = flags.followed_by(common.settings.overrides);
        check_rules(&flags)?;
        let mut output = standard_output(common.json);
        let path = match common.config {
            Some(path) => Some(path),
            None if output.environment.interactive => storage::settings_path(),
            // Nothing stored on the machine may change a script's result.
            None => None,
        };
        let settings_file = path.map(SettingsFile::new);
        let mut settings = match &settings_file {
            Some(file) => read_settings(file, &flags, &mut output),
            None => Settings::default(),
        };
        if let Some(game) = game {
            settings.choose_game(game);
        }
        let mut document = Document::default();
        document.options.encoding = record.text.encoding;
        Ok(Self {
            settings: flags.over(settings),
            flags,
            record,
            output,
            document,
            settings_file,
            assumed: Vec::new(),
        })
    }

    /// For commands that read a record: the game that the player last chose to play has no bearing on it.
    pub fn for_records(common: CommonArgs, flags: Overrides, record: RecordArgs) -> Result<Self, Failure> {
        Self::new(common, flags, record, Some(Preset::Gomoku))
    }

    pub fn tell(&mut self, event: Event<'_>) {
        self.output.show(&self.settings, event);
    }

    pub fn warn(&mut self, problem: &Problem) {
        self.output.warn(&self.settings, problem);
    }

    pub fn fail(&self, problem: impl Into<Problem>) -> Failure {
        self.output.failure(&self.settings, &problem.into(), 0)
    }

    pub fn misused(&self, problem: Problem) -> Failure {
        self.output.misuse(&self.settings, &problem)
    }

    pub fn rules(&self) -> Result<Rules, Failure> {
        self.settings.rules().map_err(|cause| self.misused(Problem::Conflict(cause)))
    }

    /// Reads a file that the command only looks at.
    pub fn read(&mut self, path: &Path) -> Result<RecordFile, FileError> {
        let file = RecordFile::open(path, self.record.text.encoding, self.settings.size())?;
        self.begin_reading(&file);
        Ok(file)
    }

    /// Opens a file in the document, which then keeps every save from destroying it.
    pub fn open(&mut self, path: &Path) -> Result<OpenedFile, Failure> {
        let opened = self.document.open_file(path, self.settings.size(), self.flags.clone());
        let file = opened.map_err(|error| self.fail(error))?;
        self.begin_reading(&file.contents);
        Ok(file)
    }

    fn begin_reading(&mut self, file: &RecordFile) {
        self.assumed.clear();
        if let Some(assumed) = file.source.assumed_encoding() {
            self.warn(&Problem::Assumed(assumed).at(&file.path, 0));
        }
    }

    pub fn load(&mut self, file: &RecordFile, number: usize) -> Result<Loaded, FileError> {
        let loaded = file.load(number, &self.settings, &self.flags)?;
        for assumed in &loaded.assumptions {
            if !self.assumed.contains(assumed) {
                self.output.warn(&loaded.settings, &Problem::Assumed(assumed.clone()).at(&file.path, 0));
                self.assumed.push(assumed.clone());
            }
        }
        Ok(loaded)
    }

    /// A file for the console to open, at the game that `--game` picks.
    pub fn record_to_open(&self, path: PathBuf) -> RecordToOpen {
        RecordToOpen { path, number: self.record.game_number(), flags: self.flags.clone() }
    }

    /// The game that `--game` picks, or all of them.
    pub fn game_numbers(&self, file: &RecordFile) -> RangeInclusive<usize> {
        match self.record.game_number {
            Some(number) => number.get()..=number.get(),
            None => 1..=file.source.games(),
        }
    }

    /// The game that `--game` picks, which must be legal at least up to `last_move`.
    pub fn legal_game(&mut self, file: &RecordFile, last_move: Option<usize>) -> Result<Loaded, Failure> {
        let path = &file.path;
        let loaded = self.load(file, self.record.game_number()).map_err(|error| self.fail(error))?;
        if let Some(illegal) = Problem::in_record(path, &loaded, last_move) {
            return Err(self.fail(illegal));
        }
        let last = loaded.replay.game.moves();
        match last_move {
            Some(number) if number > last => Err(self.fail(Problem::NoSuchMove { number, last }.at(path, 0))),
            _ => Ok(loaded),
        }
    }

    /// The game after the `moves` of `--moves`.
    pub fn with_moves(&self, settings: &mut Settings, mut game: Game, moves: &str) -> Result<Game, Failure> {
        match play_line(&mut game, settings, notation::content(moves)) {
            Ok(()) => Ok(game),
            Err(problem) => Err(self.output.failure(settings, &Problem::InMovesFlag(Box::new(problem)), 0)),
        }
    }

    /// Refuses `--save -`, which would mix a record with the dialogue.
    pub fn check_save_is_a_file(&self, save: &SaveArgs) -> Result<(), Failure> {
        let is_stream = save.path.as_deref().is_some_and(storage::is_standard_stream);
        if is_stream { Err(self.misused(Problem::NeedsFile("--save"))) } else { Ok(()) }
    }

    /// Says what the format of a save has dropped, and whatever else there is to know of it.
    pub fn report_save(&mut self, dropped: Vec<Dropped>) {
        let mut notices = self.document.take_notices();
        if !dropped.is_empty() {
            notices.push(Notice::Dropped(dropped));
        }
        for notice in notices {
            self.warn(&Problem::Notice(notice));
        }
    }

    pub fn finish_unless(mut self, interrupted: bool) -> Result<(), Failure> {
        self.output.finish()?;
        if interrupted { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

fn play_line(game: &mut Game, settings: &mut Settings, line: &str) -> Result<(), Problem> {
    if line.is_empty() {
        return Ok(());
    }
    for typed in actions_of_line(line, settings)? {
        game.play(typed.action).map_err(|cause| typed.refused(game, cause))?;
    }
    Ok(())
}
