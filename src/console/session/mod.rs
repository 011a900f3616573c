//! One sitting at the prompt: the menu, the games and the settings between them.

mod game;
mod menu;
mod options;
mod turns;

use std::io::Write;

use super::commands::{self, Argument, Command, Entry, Place};
use super::dialogue::{Dialogue, Halt, Leave, refuse};
use super::input::Input;
use super::json::Event;
use super::look::Look;
use super::score::Score;
use super::settings::{Settings, SettingsFile};
use super::text::quoted;
use super::words::Words;
use crate::Failure;
use crate::rules::Game;
use crate::rules::notation::{self, narrow};

/// How a sitting begins.
#[derive(Debug, Default)]
pub(crate) struct Start {
    /// Play at once, without the menu.
    pub play: bool,
    /// Moves to start from.
    pub moves: Option<String>,
}

pub(crate) struct Session<I, W> {
    dialogue: Dialogue<I, W>,
    /// Always gives valid rules.
    settings: Settings,
    file: Option<SettingsFile>,
    place: Place,
    /// The game being played, or the last one.
    game: Game,
    /// The settings that `game` was begun with, which say what its pieces look like.
    begun_with: Settings,
    stage: Stage,
    /// The first number of a move, while the prompt asks for the second.
    half_move: Option<i32>,
    /// The games before this one.
    score: Score,
    /// A script that ran `play` gets no menu after its game.
    offers_menu: bool,
}

/// How far `game` has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// No game has begun.
    Unused,
    /// Its `start` event has no `end` yet.
    Open,
    /// It is over, or was left for the menu.
    Closed,
}

impl<I: Input, W: Write> Session<I, W> {
    pub fn new(
        dialogue: Dialogue<I, W>,
        settings: Settings,
        file: Option<SettingsFile>,
    ) -> Result<Self, Failure> {
        let rules = settings.rules().map_err(|cause| Failure::Usage(Words.conflict(cause)))?;
        Ok(Self {
            dialogue,
            begun_with: settings.clone(),
            settings,
            file,
            place: Place::Menu,
            game: Game::new(rules),
            stage: Stage::Unused,
            half_move: None,
            score: Score::default(),
            offers_menu: true,
        })
    }

    pub fn run(mut self, start: Start) -> Result<(), Failure> {
        let Err(leave) = self.converse(start);
        let unfinished = self.stage == Stage::Open;
        self.close_game();
        let written = self.dialogue.screen.finish().map_err(Failure::output);
        match leave {
            Leave::Failed(failure) => Err(failure),
            Leave::InputEnded if unfinished && self.dialogue.strict => {
                Err(Failure::Failed(self.words().input_ended_early()))
            }
            Leave::Quit | Leave::InputEnded => written,
        }
    }

    fn converse(&mut self, start: Start) -> Result<std::convert::Infallible, Leave> {
        self.open(start)?;
        loop {
            let result = self.step();
            self.settle(result)?;
        }
    }

    fn open(&mut self, start: Start) -> Result<(), Leave> {
        if !start.play && start.moves.is_none() {
            self.show_menu();
            return Ok(());
        }
        self.offers_menu = self.dialogue.environment.interactive || !start.play;
        match start.moves.as_deref().map(notation::content).filter(|moves| !moves.is_empty()) {
            Some(moves) => self.begin_with_moves(moves),
            None => {
                self.new_game();
                Ok(())
            }
        }
    }

    /// Reads one line and acts on it.
    fn step(&mut self) -> Result<(), Halt> {
        let prompt = self.prompt();
        let asked = self.dialogue.ask(&prompt, self.words());
        let half_move = self.half_move.take();
        let Some(line) = asked? else { return Ok(()) };
        let line = notation::content(&line);
        let (word, argument) = commands::split_word(line);
        if is_blank(line) {
            self.half_move = half_move;
            Ok(())
        } else if let Some(entry) = commands::find(word) {
            self.command(entry, argument)
        } else if self.place == Place::Game {
            self.typed_moves(line, half_move)
        } else {
            self.menu_choice(line)
        }
    }

    fn prompt(&self) -> String {
        match self.place {
            Place::Game => self.move_prompt(),
            Place::Menu if self.offers_menu => self.words().menu_prompt(),
            Place::Menu => self.words().game_over_prompt(),
        }
    }

    fn command(&mut self, entry: &Entry, argument: &str) -> Result<(), Halt> {
        if entry.argument == Argument::None && !is_blank(argument) {
            return refuse(self.words().takes_no_argument(entry.name(), quoted(argument)));
        }
        match entry.command {
            Command::Play => self.play_named(argument)?,
            Command::Again | Command::Restart => self.new_game(),
            Command::Resume => self.resume()?,
            Command::Undo => self.undo(self.count(argument)?)?,
            Command::Redo => self.redo(self.count(argument)?)?,
            Command::Resign => self.resign()?,
            Command::Board => self.show_position()?,
            Command::Moves => {
                let look = self.look_at_game()?;
                self.dialogue.screen.move_list(&look, &self.game);
            }
            Command::Rules => self.explain_rules(),
            Command::Set => self.set(argument)?,
            Command::Settings => self.settings_screen()?,
            Command::Menu => self.go_to_menu(),
            Command::Help => self.help(),
            Command::Quit => return Err(Leave::Quit.into()),
        }
        Ok(())
    }

    /// The number after `undo` or `redo`.
    fn count(&self, argument: &str) -> Result<usize, Halt> {
        let digits: String = argument.chars().map(narrow).collect();
        match digits.parse::<usize>() {
            _ if is_blank(argument) => Ok(1),
            Ok(count) if count > 0 => Ok(count),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(usize::MAX),
            _ => refuse(self.words().bad_count(quoted(argument))),
        }
    }

    fn help(&mut self) {
        let look = self.look();
        if self.place == Place::Game {
            self.say(look.how_to_move());
            self.say(look.words.help_moves_intro());
        }
        for line in commands::help(self.place, look.words) {
            self.say(line);
        }
    }

    fn settle(&mut self, result: Result<(), Halt>) -> Result<(), Leave> {
        self.dialogue.settle(result, self.words())
    }

    fn say(&mut self, line: impl AsRef<str>) {
        self.dialogue.screen.say(line);
    }

    fn event(&mut self, event: &Event) {
        self.dialogue.screen.event(event);
    }

    fn words(&self) -> Words {
        Words
    }

    /// How the current game looks. Its pieces stay as they began.
    fn look(&self) -> Look {
        let settings =
            Settings { game: self.begun_with.game, first: self.begun_with.first, ..self.settings.clone() };
        Look::new(&settings, self.dialogue.environment, self.game.rules().size())
    }

    /// How the next game will look.
    fn next_look(&self) -> Look {
        Look::new(&self.settings, self.dialogue.environment, self.settings.size())
    }

    /// The look, for commands that need a game to have begun.
    fn look_at_game(&self) -> Result<Look, Halt> {
        if self.stage == Stage::Unused { refuse(self.words().no_game_yet()) } else { Ok(self.look()) }
    }
}

/// A spreadsheet writes an empty row as bare separators.
fn is_blank(text: &str) -> bool {
    text.chars().all(|character| matches!(character, ',' | ';') || notation::is_space(character))
}
