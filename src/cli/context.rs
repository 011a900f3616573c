//! What a command works with: its options, the settings that they resolve to, and the output.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use super::options::Options;
use crate::console::Command;
use crate::output::{Environment, Event, Output, Problem};
use crate::platform::failure::Failure;
use crate::platform::terminal;
use crate::record::{Assumption, Dropped};
use crate::rules::{Game, Rules, notation};
use crate::settings::{Preset, Settings};
use crate::storage::{self, FileError, Loaded, Notice, RecordFile, SettingsFile};

pub(super) struct Context {
    pub options: Options,
    pub output: Output,
    /// The defaults, then the file, the named game and the flags.
    pub settings: Settings,
    pub settings_file: Option<SettingsFile>,
    /// What has been said of the file that is being read, so that a collection is told it once.
    pub assumed: Vec<Assumption>,
}

/// The console decides for itself whether to use colour.
pub(super) fn standard_output(json: bool) -> Output {
    Output::new(BufWriter::new(terminal::stdout()), json, Environment::detect())
}

/// Writes what is no event: a record, a script or a manual.
pub(super) fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut output = io::stdout();
    output.write_all(bytes).and_then(|()| output.flush()).map_err(Failure::output)
}

impl Context {
    pub fn new(options: Options, game: Option<Preset>) -> Self {
        let mut output = standard_output(options.json);
        // Nothing stored on the machine may change a script's result.
        let path =
            options.config.clone().or_else(|| output.environment.interactive.then(storage::settings_path)?);
        let settings_file = path.map(SettingsFile);
        let (mut settings, problems) = match settings_file.as_ref().map(SettingsFile::read) {
            Some(Ok(stored)) => (stored.settings, stored.unknown.into_iter().map(Problem::File).collect()),
            Some(Err(error)) => (Settings::default(), vec![Problem::SettingsIgnored(error)]),
            None => (Settings::default(), Vec::new()),
        };
        // Trouble with the file is told in the language of the flags or the locale.
        problems.iter().for_each(|problem| output.warn(&options.flags.over(Settings::default()), problem));
        game.inspect(|&game| settings.choose_game(game));
        Self { settings: options.flags.over(settings), options, output, settings_file, assumed: Vec::new() }
    }

    /// For commands that read a record: the game that the player last chose to play has no bearing on it.
    pub fn for_records(options: Options) -> Self {
        Self::new(options, Some(Preset::Gomoku))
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

    pub fn open(&mut self, path: &Path) -> Result<RecordFile, FileError> {
        let file = RecordFile::open(path, self.options.encoding, self.settings.size())?;
        self.assumed.clear();
        file.source
            .assumed_encoding()
            .into_iter()
            .for_each(|assumed| self.warn(&Problem::Assumed(assumed).at(path, 0)));
        Ok(file)
    }

    pub fn load(&mut self, file: &RecordFile, number: usize) -> Result<Loaded, FileError> {
        let loaded = file.load(number, &self.settings, &self.options.flags)?;
        for assumed in &loaded.assumptions {
            if !self.assumed.contains(assumed) {
                self.output.warn(&loaded.settings, &Problem::Assumed(assumed.clone()).at(&file.path, 0));
                self.assumed.push(assumed.clone());
            }
        }
        Ok(loaded)
    }

    /// The game that `--game` picks, or all of them.
    pub fn game_numbers(&self, file: &RecordFile) -> RangeInclusive<usize> {
        self.options.game_number.map_or(1..=file.source.games(), |number| number.get()..=number.get())
    }

    /// The game that `--game` picks, which must be legal at least up to `last_move`.
    pub fn sound_game(
        &mut self,
        path: &Path,
        last_move: Option<usize>,
    ) -> Result<(RecordFile, Loaded), Failure> {
        let file = self.open(path).map_err(|error| self.fail(error))?;
        self.sound_game_in(&file, last_move).map(|loaded| (file, loaded))
    }

    pub fn sound_game_in(&mut self, file: &RecordFile, last_move: Option<usize>) -> Result<Loaded, Failure> {
        let path = &file.path;
        let loaded = self.load(file, self.options.game_number()).map_err(|error| self.fail(error))?;
        let last = loaded.replay.game.moves();
        let beyond = last_move
            .filter(|&number| number > last)
            .map(|number| Problem::NoSuchMove { number, last }.at(path, 0));
        Problem::in_record(path, &loaded, last_move)
            .or(beyond)
            .map_or(Ok(loaded), |problem| Err(self.fail(problem)))
    }

    /// The game after `--moves`.
    pub fn with_moves(&self, settings: &Settings, mut game: Game) -> Result<Game, Failure> {
        let line = notation::content(self.options.moves.as_deref().unwrap_or_default());
        let actions = if line.is_empty() { Ok(Vec::new()) } else { Command::stones(line, settings) };
        let result = actions.and_then(|actions| {
            actions.into_iter().try_for_each(|(action, typed)| {
                game.play(action).map(drop).map_err(|cause| Problem::illegal(&game, action, &typed, cause))
            })
        });
        result
            .map(|()| game)
            .map_err(|problem| self.output.failure(settings, &Problem::InMovesFlag(Box::new(problem)), 0))
    }

    /// Refuses `--save -`, which would mix a record with the dialogue.
    pub fn check_save_is_a_file(&self) -> Result<(), Failure> {
        let is_stream = self.options.save.as_deref().is_some_and(storage::is_standard_stream);
        if is_stream { Err(self.misused(Problem::NeedsFile("--save"))) } else { Ok(()) }
    }

    pub fn may_write(&self, path: &Path) -> Result<(), Failure> {
        self.check_save_is_a_file()?;
        let is_taken = !self.options.force && storage::has_content(path);
        if is_taken { Err(self.fail(Problem::Exists(path.to_owned()))) } else { Ok(()) }
    }

    /// Says what the format of a save has dropped, or why there was none.
    pub fn report_save(&mut self, saved: Result<Vec<Dropped>, FileError>) -> Result<(), Failure> {
        let dropped = saved.map_err(|error| self.fail(Problem::NotSaved(error)))?;
        if !dropped.is_empty() {
            self.warn(&Problem::Keeping(Notice::Dropped(dropped)));
        }
        Ok(())
    }

    pub fn finish_unless(mut self, interrupted: bool) -> Result<(), Failure> {
        self.output.finish().and(if interrupted { Err(Failure::Interrupted) } else { Ok(()) })
    }
}
