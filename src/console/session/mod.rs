//! One sitting at the prompt: the menu, the games and the settings between them.

mod coach;
mod computer;
mod game;
mod keeping;
mod menu;
mod options;
mod puzzles;
mod saving;
mod turns;

use std::io::Write;
use std::path::PathBuf;

use crate::settings::fresh_seed;
pub(crate) use keeping::Keeping;

use super::commands::{self, Argument, Command, Entry, Place, Topic};
use super::dialogue::{Dialogue, Halt, Leave, refuse};
use super::input::Input;
use super::json::Event;
use super::look::Look;
use super::score::Score;
use crate::Failure;
use crate::console::settings_file::SettingsFile;
use crate::i18n::Words;
use crate::rules::notation::{self, narrow};
use crate::rules::{Action, Game, Restriction, Rule};
use crate::settings::{Computer, Overrides, Settings};
use crate::text::quoted;

/// What comes first.
#[derive(Default)]
pub(crate) enum Begin {
    #[default]
    Menu,
    Game,
    NewPuzzle,
    Puzzle(Box<(crate::coach::puzzle::Puzzle, Settings)>),
}

/// How a sitting begins.
#[derive(Default)]
pub(crate) struct Start {
    /// A record to start from, and the number of the game in it.
    pub record: Option<(PathBuf, usize)>,
    /// The flags, which win over that record.
    pub flags: Overrides,
    pub begin: Begin,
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
    /// The settings of `game`: its rules as it began, and its look and players as they are now.
    begun_with: Settings,
    stage: Stage,
    /// `again` repeats `begun_with`, which came from a record, instead of the settings.
    rematch: bool,
    /// Somebody has moved in `game` at this sitting, so it counts for the score.
    played: bool,
    files: keeping::Files,
    machine: computer::Machine,
    solving: Option<puzzles::Solving>,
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
        keeping: Keeping,
        engine: Option<String>,
    ) -> Result<Self, Failure> {
        let words = dialogue.environment.words(&settings);
        let rules = settings.rules().map_err(|cause| Failure::Usage(words.conflict(cause)))?;
        if engine.is_some() && !crate::protocol::external::External::can_play(rules) {
            return Err(Failure::Usage(words.engine_needs_five()));
        }
        Ok(Self {
            machine: computer::Machine::new(engine),
            dialogue,
            begun_with: settings.clone(),
            settings,
            file,
            place: Place::Menu,
            game: Game::new(rules),
            stage: Stage::Unused,
            rematch: false,
            played: false,
            solving: None,
            files: keeping::Files::new(keeping),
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
            Leave::Quit | Leave::InputEnded => self.finish_following().and(written),
        }
    }

    fn converse(&mut self, start: Start) -> Result<std::convert::Infallible, Leave> {
        self.open(start)?;
        loop {
            if !self.offers_menu && self.place == Place::Menu && self.begun_with.computer == Computer::Both {
                return Err(Leave::Quit);
            }
            let result = if self.is_computers_turn() { self.computer_turn() } else { self.step() };
            self.settle(result)?;
        }
    }

    fn open(&mut self, start: Start) -> Result<(), Leave> {
        self.offers_menu = self.dialogue.environment.interactive || matches!(start.begin, Begin::Menu);
        let moves = start.moves.as_deref().map(notation::content).filter(|moves| !moves.is_empty());
        self.start_external()?;
        if let Some((path, number)) = &start.record {
            self.begin_with_record(path, *number, &start.flags)?;
        }
        self.start_following()?;
        match (start.begin, moves) {
            (Begin::Puzzle(posed), _) => self.pose(posed.0, posed.1, 0),
            (Begin::NewPuzzle, _) => {
                let result = self.new_puzzle("");
                return self.settle(result);
            }
            (_, Some(moves)) => return self.begin_with_moves(moves),
            _ if start.record.is_some() => {}
            (Begin::Game, None) => self.new_game(),
            (Begin::Menu, None) => self.show_menu(),
        }
        Ok(())
    }

    /// Reads one line and acts on it.
    fn step(&mut self) -> Result<(), Halt> {
        let prompt = self.prompt();
        let asked = self.dialogue.ask(&prompt, self.words());
        let half_move = self.half_move.take();
        let Some(whole) = asked? else { return Ok(()) };
        let line = notation::content(&whole);
        let (word, argument) = commands::split_word(line);
        if is_blank(line) {
            self.half_move = half_move;
            Ok(())
        } else if let Some(entry) = commands::find(word) {
            let names_file = matches!(entry.verb.argument(), Argument::File | Argument::OptionalFile);
            self.command(entry, if names_file { commands::file_argument(&whole) } else { argument })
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
        self.dialogue.command = Some(entry.name(crate::i18n::Language::English.words()));
        if entry.verb.argument() == Argument::None && !is_blank(argument) {
            return refuse(self.words().takes_no_argument(entry.name(self.words()), quoted(argument)));
        }
        match entry.command {
            Command::Play => self.play_named(argument)?,
            Command::Again | Command::Restart => self.restart(),
            Command::Computer => self.challenge(argument)?,
            Command::Threats => self.threats()?,
            Command::Review => self.review(argument)?,
            Command::Puzzle | Command::Next => self.new_puzzle(argument)?,
            Command::Solution => self.solution()?,
            Command::Last => self.dialogue.screen.last_move(&self.look_at_game()?, &self.game),
            Command::Stones => self.dialogue.screen.stones(&self.look_at_game()?, &self.game),
            Command::Row => self.read_row(argument)?,
            Command::Column => self.read_column(argument)?,
            Command::Hint => self.hint()?,
            Command::Go => self.go()?,
            Command::Save => self.save(argument)?,
            Command::Load => self.load(argument)?,
            Command::Pass => self.command_action(Action::Pass)?,
            Command::Choose(choice) => self.command_action(Action::Choose(choice))?,
            Command::Forbidden => self.dialogue.screen.forbidden_points(&self.look_at_game()?, &self.game),
            Command::Resume => self.resume()?,
            Command::Undo => self.undo(self.count(argument)?)?,
            Command::Redo => self.redo(self.count(argument)?)?,
            Command::Resign => self.command_action(Action::Resign)?,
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
        let playing = self.place == Place::Game;
        if playing {
            self.say(look.how_to_move());
            if look.sighted {
                self.say(look.words.help_reading());
            }
        }
        let topics = [
            (Topic::Menu, !playing),
            (Topic::Game, playing),
            (Topic::Reading, playing && !look.sighted),
            (Topic::Puzzle, self.solving.is_some()),
            (Topic::Renju, playing && self.game.rules().rule() == Rule::Renju),
            (Topic::Choice, playing && matches!(self.game.restriction(), Some(Restriction::Choose(_)))),
        ];
        let topics: Vec<Topic> = topics.into_iter().filter(|topic| topic.1).map(|topic| topic.0).collect();
        for line in commands::help(&topics, look.words) {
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
        self.dialogue.environment.words(&self.settings)
    }

    /// How the current game looks.
    fn look(&self) -> Look {
        Look::new(&self.begun_with, self.dialogue.environment, self.game.rules().size())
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
