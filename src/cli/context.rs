//! What a command works with: its flags, the settings that they resolve to, and the output.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::groups::{CommonArgs, RecordArgs, SaveArgs};
use crate::console::{RecordToOpen, actions_of_line};
use crate::output::{Environment, Event, Output, Problem, StudyProblem};
use crate::platform::failure::Failure;
use crate::platform::terminal;
use crate::record::{Assumption, Dropped};
use crate::rules::{Game, Rules, Size, notation};
use crate::settings::{Overrides, Preset, Settings};
use crate::storage::{
    self, CollectedGame, Document, Fault, FileError, Listing, Loaded, Notice, OpenedFile, RecordFile,
    SettingsFile, are_several_files,
};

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
    /// The assumptions about many files, which are reported together at the end.
    gathered: Vec<GatheredAssumption>,
}

pub(super) struct Collected {
    pub has_unread_files: bool,
}

struct GatheredAssumption {
    assumption: Assumption,
    first_file: PathBuf,
    last_file: PathBuf,
    other_files: usize,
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
            gathered: Vec::new(),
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
            self.warn(&Problem::Assumed(assumed.clone()).at(&file.path, 0));
            self.assumed.push(assumed);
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

    /// As [`load`](Self::load), but what is assumed waits for [`tell_gathered_assumptions`](Self::tell_gathered_assumptions),
    /// so that a thousand files do not give a thousand warnings.
    pub fn load_one_of_many(&mut self, file: &RecordFile, number: usize) -> Result<Loaded, FileError> {
        let loaded = file.load(number, &self.settings, &self.flags)?;
        // That of a single file has been reported when it was opened.
        let encoding = file.source.assumed_encoding().filter(|encoding| !self.assumed.contains(encoding));
        for assumption in encoding.into_iter().chain(loaded.assumptions.clone()) {
            match self.gathered.iter_mut().find(|known| known.assumption == assumption) {
                Some(known) if known.last_file == file.path => {}
                Some(known) => {
                    known.last_file.clone_from(&file.path);
                    known.other_files += 1;
                }
                None => self.gathered.push(GatheredAssumption {
                    assumption,
                    first_file: file.path.clone(),
                    last_file: file.path.clone(),
                    other_files: 0,
                }),
            }
        }
        Ok(loaded)
    }

    pub fn tell_gathered_assumptions(&mut self) {
        for gathered in std::mem::take(&mut self.gathered) {
            let problem = Problem::Assumed(gathered.assumption).at(&gathered.first_file, 0);
            self.warn(&match gathered.other_files {
                0 => problem,
                others => Problem::InManyFiles { cause: Box::new(problem), others },
            });
        }
    }

    /// Finds the records among files and folders.
    pub fn list(&self, paths: &[PathBuf]) -> Result<Listing, Failure> {
        Listing::of(paths).map_err(|error| self.fail(error))
    }

    /// Names what a listing has left out. Returns whether any of that might have been a game.
    pub fn tell_left_out(&mut self, listing: &mut Listing) -> bool {
        let has_faults = !listing.faults.is_empty();
        for problem in Problem::of_listing(listing) {
            self.warn(&problem);
        }
        has_faults
    }

    /// Makes the games of files and folders the document's collection.
    pub fn collect(&mut self, paths: &[PathBuf]) -> Result<Collected, Failure> {
        if !are_several_files(paths) {
            let file = self.open(&paths[0])?;
            self.document.collect_file(file.id);
            return Ok(Collected { has_unread_files: false });
        }
        let mut listing = self.list(paths)?;
        let collected = self.document.collect_files(&mut listing, self.settings.size(), self.flags.clone());
        let has_unread_files = self.tell_left_out(&mut listing);
        match collected {
            Ok(true) => Ok(Collected { has_unread_files }),
            Ok(false) => Err(self.fail(Problem::NoGamesFound)),
            Err(error) => Err(self.fail(error)),
        }
    }

    /// The collection's game that `--game` picks, or its first.
    pub fn picked_game(&mut self) -> Result<CollectedGame, Failure> {
        let number = self.record.game_number();
        let last = self.document.games_in_collection().unwrap_or(0);
        if let Some(game) = self.document.collected_game(number).map_err(|error| self.fail(error))? {
            if self.document.collected_path().is_none() {
                self.begin_reading(&game.file.contents);
            }
            return Ok(game);
        }
        Err(match self.document.collected_path() {
            Some(path) => self.fail(Fault::NoSuchGame { number, last }.at(&path, 0)),
            None => self.fail(StudyProblem::NoSuchGame { games: last }),
        })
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
        self.legal_game_with_number(file, self.record.game_number(), last_move)
    }

    pub fn legal_game_with_number(
        &mut self,
        file: &RecordFile,
        number: usize,
        last_move: Option<usize>,
    ) -> Result<Loaded, Failure> {
        let path = &file.path;
        let loaded = self.load(file, number).map_err(|error| self.fail(error))?;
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

    /// Writes a whole new file.
    pub fn export(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        let mut export = self.document.begin_export(path).map_err(|error| self.fail(error))?;
        self.document.export(&mut export, bytes).map_err(|error| self.fail(error))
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
