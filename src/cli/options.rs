//! The options that all commands share, and the settings that they resolve to.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::Failure;
use crate::console::environment::Environment;
use crate::console::files;
use crate::console::input::{Editor, Input};
use crate::console::look::Look;
use crate::console::records::{self, Loaded, RecordFile};
use crate::console::refusal::Refusal;
use crate::console::screen::Screen;
use crate::console::settings_file::SettingsFile;
use crate::i18n::Words;
use crate::lines::Lines;
use crate::record::Record;
use crate::rules::notation::{self, Entry};
use crate::rules::{Action, Game, Rules, Size};
use crate::settings::{Key, Overrides, Setting, Settings};
use crate::text::{quoted, shown_path};

#[derive(Args)]
pub(super) struct Options {
    /// Start from these moves, read like a typed line
    #[arg(long, global = true, allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// Start from this record; - is standard input
    #[arg(long, global = true, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// Take this game from a record that holds several
    #[arg(long = "game", global = true, value_name = "N", value_parser = counting_number)]
    pub game_number: Option<NonZeroUsize>,
    /// Keep the game written to this file
    #[arg(long, global = true, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let a save or convert replace any file
    #[arg(long, global = true)]
    pub force: bool,
    /// Let this Gomocup engine play for the computer
    #[arg(long, global = true, value_name = "COMMAND")]
    pub engine: Option<String>,
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true)]
    pub json: bool,
    /// Exit with status 1 at the first refused line, or if the input ends before the game
    #[arg(long, global = true)]
    pub strict: bool,
    /// Read and write the settings in this file, in a script too
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(flatten)]
    pub flags: Overrides,
}

pub(super) fn counting_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1")
}

/// What a command works with.
pub(super) struct Context<W> {
    pub options: Options,
    pub environment: Environment,
    pub screen: Screen<W>,
    /// The defaults, then the file, the named game and the flags.
    pub settings: Settings,
    pub file: Option<SettingsFile>,
}

impl Options {
    pub fn resolve(self, game: Option<&str>) -> Context<impl Write + use<>> {
        let environment = Environment::detect();
        let mut screen = super::screen(self.json);
        // Nothing stored on the machine may change a script's result.
        let path = self.config.clone().or_else(|| environment.interactive.then(files::settings_path)?);
        let file = path.map(SettingsFile::new);
        // Trouble with the file is told in the language of the flags or the locale.
        let mut settings = Settings::default();
        settings = self.flags.over(settings);
        let words = environment.words(&settings);
        let mut settings =
            file.as_ref().map_or_else(Settings::default, |file| stored(file, words, &mut screen));
        if let Some(game) = game {
            Setting::of(Key::Game).apply(&mut settings, game);
        }
        settings = self.flags.over(settings);
        Context { options: self, environment, screen, settings, file }
    }

    /// As [`resolve`](Self::resolve), for commands that read a record: the game that the player
    /// last chose to play has no bearing on it.
    pub fn resolve_for_records(self) -> Context<impl Write + use<>> {
        self.resolve(Some("gomoku"))
    }

    /// Refuses flags that could not go together on any board, whatever a record may say.
    pub fn check_flags(&self) -> Result<(), Failure> {
        let mut settings = Settings { size: Some(Size::square(Size::MAX)), ..Settings::default() };
        settings = self.flags.over(settings);
        let words = || Environment::detect().words(&settings);
        match settings.rules() {
            // The size alone is no clash: a named game or a record may still give the length.
            Err(cause) if settings.win.is_some() => Err(Failure::Usage(words().conflict(cause))),
            _ => Ok(()),
        }
    }

    pub fn game_number(&self) -> usize {
        self.game_number.map_or(1, NonZeroUsize::get)
    }
}

fn stored(file: &SettingsFile, words: Words, screen: &mut Screen<impl Write>) -> Settings {
    match file.read() {
        Ok(stored) => {
            for (line, key) in &stored.unknown {
                screen.warn(&words.in_file(file.path(), *line, &words.unknown_key(quoted(key))));
            }
            stored.settings
        }
        Err(problem) => {
            screen.warn(&words.settings_ignored(problem.describe(file.path(), words)));
            Settings::default()
        }
    }
}

impl<W: Write> Context<W> {
    pub fn words(&self) -> Words {
        self.environment.words(&self.settings)
    }

    pub fn look(&self, settings: &Settings) -> Look {
        Look::new(settings, self.environment, settings.size())
    }

    pub fn open<'a>(&self, path: &'a Path) -> Result<RecordFile<'a>, String> {
        RecordFile::open(path, self.settings.size(), self.words())
    }

    pub fn load(&self, file: &RecordFile<'_>, number: usize) -> Result<Loaded, String> {
        file.load(number, &self.settings, &self.options.flags)
    }

    /// The file that `--save` names, once it is clear that it may be written.
    pub fn output_file(&self) -> Result<Option<PathBuf>, Failure> {
        self.options.save.as_deref().map(|path| self.may_write(path).map(|()| path.to_owned())).transpose()
    }

    pub fn may_write(&self, path: &Path) -> Result<(), Failure> {
        if records::is_standard_stream(path) {
            return Err(Failure::Usage(self.words().needs_file("--save")));
        }
        let is_taken = !self.options.force && records::would_replace(path, None);
        if is_taken { Err(Failure::Failed(self.words().exists_use_force(shown_path(path)))) } else { Ok(()) }
    }

    /// Writes games, and says what their format drops.
    pub fn save(&mut self, path: &Path, games: &[Record]) -> Result<(), Failure> {
        if let Some(dropped) = records::save(path, games, self.words()).map_err(Failure::Failed)?.dropped {
            self.screen.warn(&dropped);
        }
        Ok(())
    }

    pub fn rules(&self) -> Result<Rules, Failure> {
        self.settings.rules().map_err(|cause| Failure::Usage(self.words().conflict(cause)))
    }

    /// The game that `--game` picks, which must be legal at least up to `last_move`.
    pub fn sound_game(&self, path: &Path, last_move: Option<usize>) -> Result<Loaded, Failure> {
        let loaded = self
            .open(path)
            .and_then(|file| self.load(&file, self.options.game_number()))
            .map_err(Failure::Failed)?;
        let reached = last_move.is_none_or(|last| last > loaded.replay.game.moves());
        match loaded.refusal(&self.look(&loaded.settings)).filter(|_| reached) {
            Some((refusal, line)) => Err(Failure::Failed(self.words().in_file(path, line, &refusal.message))),
            None => match last_move.filter(|_| reached) {
                Some(number) => {
                    let cause = self.words().no_such_move(number, loaded.replay.game.moves());
                    Err(Failure::Failed(self.words().in_file(path, 0, &cause)))
                }
                None => Ok(loaded),
            },
        }
    }

    /// The game after `--moves`.
    pub fn with_moves(&self, look: &Look, mut game: Game) -> Result<Game, Failure> {
        let line = notation::content(self.options.moves.as_deref().unwrap_or_default());
        let fail = |refusal: Refusal| Failure::Failed(format!("--moves: {}", refusal.message));
        let moves = match notation::parse(line, look.order) {
            _ if line.is_empty() => Vec::new(),
            Ok(Entry::Moves(moves)) => moves,
            Ok(Entry::Number(_)) => return Err(fail(Refusal::command(look.words.half_a_move(quoted(line))))),
            Err(error) => return Err(fail(Refusal::syntax(look, &error, line))),
        };
        for written in moves {
            let action = Action::Place(look.point_at(written.column, written.row));
            game.play(action)
                .map_err(|cause| fail(Refusal::illegal(look, &game, action, &line[written.span], cause)))?;
        }
        Ok(game)
    }

    /// The game that `--game` picks, or all of them.
    pub fn game_numbers(&self, file: &RecordFile<'_>) -> std::ops::RangeInclusive<usize> {
        self.options.game_number.map_or(1..=file.games(), |number| number.get()..=number.get())
    }

    /// The line editor needs a terminal at both ends: on a pipe it drops the prompt and has no
    /// limit on a line's length.
    pub fn input(&self) -> Box<dyn Input> {
        let editable = self.environment.interactive && self.environment.watched && !self.options.json;
        let history = || files::state_folder().map(|folder| folder.join("history"));
        match editable.then(|| Editor::open(history())).flatten() {
            Some(editor) => Box::new(editor),
            None => Box::new(Lines::new(io::stdin())),
        }
    }

    pub fn finish_unless(self, interrupted: bool) -> Result<(), Failure> {
        self.finish().and(if interrupted { Err(Failure::Interrupted) } else { Ok(()) })
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.screen.finish().map_err(Failure::output)
    }
}
