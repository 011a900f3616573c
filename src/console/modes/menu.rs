//! The menu: play, settings or quit.

use crate::console::commands::handlers::{kept, progress};
use crate::console::commands::{self, Command, Parsed};
use crate::console::state::{CommandResult, Console, Context, Exit, GameSession, LastGame, ModeKind, Next};
use crate::output::{Event, Problem, Prompt, UnknownLine};
use crate::settings::{Computer, Labels, Settings};

pub(in crate::console) struct Menu {
    pub(super) last: LastGame,
    pub(super) screen: Screen,
}

/// What is in sight above the prompt. The same lines are taken under either.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Screen {
    Full,
    AfterGame,
}

impl Menu {
    /// Shows the menu in full.
    pub(super) fn open(console: &mut Console, mut last: LastGame) -> Self {
        let resumable = kept::offer(console, &mut last);
        let is_after_puzzle = matches!(last, LastGame::Puzzle(_));
        let score = progress::score(&Context { console, subject: last.as_subject(), mode: ModeKind::Menu });
        let score = (!is_after_puzzle && !score.is_blank()).then_some(score);
        console.tell(Event::Menu { external: console.engines.has_external(), resumable, score });
        if is_after_puzzle && console.puzzle_results.won > 0 {
            console.tell(Event::Tally(console.puzzle_results));
        }
        Self { last, screen: Screen::Full }
    }

    pub(super) fn run(&mut self, console: &mut Console) -> Result<Next, Exit> {
        loop {
            // A script that only watches the computer has no lines to give.
            let only_watches =
                self.last.session().is_some_and(|last| last.settings.computer == Computer::Both);
            if only_watches && !console.has_menu {
                return Err(Exit::Quit);
            }
            let result = self.take_line(console);
            let board = self.last.session().map(GameSession::game);
            if let Some(next) = console.report_error(&settings_of(console, &self.last), board, result)? {
                return Ok(next);
            }
        }
    }

    fn take_line(&mut self, console: &mut Console) -> CommandResult {
        let prompt = match (&self.last, self.screen) {
            _ if !console.has_menu => Prompt::GameOver,
            (LastGame::Puzzle(_), Screen::AfterGame) => Prompt::AfterPuzzle,
            (LastGame::Game(_), Screen::AfterGame) => Prompt::AfterGame,
            (LastGame::Nothing, _) | (_, Screen::Full) => Prompt::Menu,
        };
        let Some(line) = console.ask(&settings_of(console, &self.last), prompt)? else { return Ok(None) };
        let is_after_game = self.screen == Screen::AfterGame && matches!(self.last, LastGame::Game(_));
        let line = match commands::key_after_game(&line) {
            Some(verb) if is_after_game => verb.name(),
            _ => &line,
        };
        let mut parsed = match parse(console, &self.last, line) {
            Some(parsed) => parsed,
            None if !console.has_screen() => return Ok(None),
            // Enter shows again what is above the prompt.
            None if matches!(prompt, Prompt::Menu) => Parsed::without_verb(Ok(Command::Menu)),
            None => Parsed::without_verb(Ok(Command::Board)),
        };
        if let Ok(command) = &parsed.command
            && let Some(problem) = self.not_a_choice(console, command)
        {
            parsed.command = Err(problem);
        }
        commands::run(&mut Context { console, subject: self.last.as_subject(), mode: ModeKind::Menu }, parsed)
    }

    /// The refusal of a number or a word that the menu does not have.
    fn not_a_choice(&self, console: &Console, command: &Command) -> Option<Problem> {
        let is_over = self.last.session().is_some_and(GameSession::is_over);
        let line = match command {
            // In a script it is half of a left-over move.
            Command::Number { .. } if is_over && !console.has_menu => return None,
            Command::Number { text, .. } => UnknownLine { text: text.clone(), guess: None },
            Command::Unknown { line, .. } => line.clone(),
            _ => return None,
        };
        Some(if !console.has_menu {
            Problem::UnknownWord(line)
        } else if is_over && self.screen == Screen::AfterGame {
            Problem::NotAfterGame(line)
        } else {
            Problem::NotOnMenu(line)
        })
    }
}

/// The menu's own numbers, letters and words come before the commands.
pub(super) fn parse(console: &Console, last: &LastGame, line: &str) -> Option<Parsed> {
    // In a script, or after a game with letter labels, `c1` is a left-over move.
    let may_be_move =
        !console.dialogue.is_interactive() || settings_of(console, last).labels() == Labels::Letters;
    let spaced = commands::with_space_after_key(line).filter(|_| !may_be_move);
    let line = spaced.as_deref().unwrap_or(line);
    let may_be_left_over = last.session().is_some() && !console.dialogue.is_interactive();
    let choice = if console.has_menu { commands::menu_choice(line, may_be_left_over) } else { None };
    let mut command = choice.or_else(|| commands::menu_word(line));
    if let (None, LastGame::Puzzle(solving)) = (&command, last) {
        command = commands::puzzle_key(line, &solving.session.settings);
    }
    match command {
        Some(command) => Some(Parsed::without_verb(command)),
        None => commands::parse(line, &settings_of(console, last), ModeKind::Menu),
    }
}

fn settings_of(console: &Console, last: &LastGame) -> Settings {
    last.session().map_or(&console.settings, |last| &last.settings).clone()
}
