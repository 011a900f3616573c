//! The menu: play, settings or quit.

use super::command::{About, Command, General};
use super::context::{Console, Home};
use super::dialogue::{Halt, Leave};
use super::next::{Next, Step};
use super::table::Table;
use super::{anywhere, parse, set, start, turns};
use crate::i18n::Verb;
use crate::output::{Event, Left, Place, Problem, Prompt};
use crate::settings::Computer;
use crate::storage::Autosave;

pub(super) struct Menu<'a> {
    pub console: &'a mut Console,
    /// The game that has just ended, or was left for the menu.
    pub last: Option<&'a mut Table>,
    pub screen: Screen,
}

/// What is in sight above the prompt. The same lines are taken under either.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Screen {
    Full,
    AfterGame,
}

impl Menu<'_> {
    pub fn run(mut self) -> Result<Next, Leave> {
        loop {
            // A script that only watches the computer has no lines to give.
            let watches = self.last.as_ref().is_some_and(|table| table.settings.computer == Computer::Both);
            if watches && self.console.home == Home::GameOver {
                return Err(Leave::Quit);
            }
            let step =
                self.read().and_then(|command| command.map_or(Ok(None), |command| self.carry_out(command)));
            if let Some(next) = self.console.settle(self.last.as_deref(), step)? {
                return Ok(next);
            }
        }
    }

    fn read(&mut self) -> Result<Option<Command>, Halt> {
        let last = self.last.as_deref();
        let prompt = match last.filter(|_| self.screen == Screen::AfterGame) {
            _ if self.console.home == Home::GameOver => Prompt::GameOver,
            Some(table) if table.solving().is_some() => Prompt::AfterPuzzle,
            Some(_) => Prompt::AfterGame,
            None => Prompt::Menu,
        };
        let again = if matches!(prompt, Prompt::Menu) { General::Menu } else { General::About(About::Board) };
        let Some(line) = self.console.ask(last, prompt)? else { return Ok(None) };
        Ok(self.parse(&line)?.or(self.console.has_screen().then_some(Command::General(again))))
    }

    pub fn parse(&mut self, line: &str) -> Result<Option<Command>, Problem> {
        let (console, last) = (&mut *self.console, self.last.as_deref());
        let follows_a_script = last.is_some() && !console.dialogue.is_interactive();
        let choice = parse::menu_choice(line, follows_a_script).filter(|_| console.home == Home::Menu);
        let command = choice.map(|choice| choice.map(Command::General)).or_else(|| parse::menu_word(line));
        if let Some(command) = command {
            return command.map(Some);
        }
        let mut settings = last.map_or(&console.settings, |table| &table.settings).clone();
        let parsed = console.parse(&mut settings, last.is_some_and(|table| table.solving().is_some()), line);
        // Only `compare` reads its moves here. Others are left over, however they are written.
        let is_compare = console.dialogue.verb == Some(Verb::Compare.into());
        match (parsed, &mut self.last) {
            (Err(Problem::LetterOnNumbers(_)), _) if !is_compare => Ok(Some(Command::Act(Vec::new()))),
            (Ok(command), Some(table)) if is_compare => {
                table.settings = settings;
                Ok(command)
            }
            (parsed, _) => parsed,
        }
    }

    pub fn carry_out(&mut self, command: Command) -> Step {
        let (console, last) = (&mut *self.console, self.last.as_deref_mut());
        let is_over = last.as_ref().is_some_and(|table| table.is_over());
        match command {
            Command::General(command) => return anywhere::carry_out(console, last, command),
            Command::Resume => return Ok(Some(resume(console, last.as_deref())?)),
            Command::Undo(count) => return take_back(console, last.ok_or(Problem::NoGame)?, count),
            Command::Redo(count) => return play_again(console, last.ok_or(Problem::NoGame)?, count),
            Command::Set(command) => _ = set::set(console, last, command)?,
            Command::Rules => {
                console.tell(Event::Rules(console.settings.rules().map_err(Problem::Conflict)?))
            }
            Command::Help(topic) => {
                let has_puzzle = last.is_some_and(|table| table.solving().is_some());
                console.tell(Event::Help(topic, Place { game: None, has_puzzle }))
            }
            Command::Number(_, line) | Command::Unknown(line, _) if console.home == Home::Menu => {
                let is_after_game = self.screen == Screen::AfterGame && is_over;
                Err(if is_after_game { Problem::NotAfterGame(line) } else { Problem::NotOnMenu(line) })?
            }
            Command::Act(_)
            | Command::Step(_)
            | Command::Number(..)
            | Command::Hint
            | Command::Go
            | Command::Draw
                if is_over =>
            {
                let is_puzzle = last.is_some_and(|table| table.solving().is_some());
                Err(if is_puzzle { Problem::PuzzleOver } else { Problem::GameOver })?
            }
            Command::Number(_, line) | Command::Unknown(line, _) => Err(Problem::UnknownWord(line))?,
            Command::Act(_) | Command::Step(_) | Command::Hint | Command::Go | Command::Draw => {
                Err(last.map_or(Problem::NoGame, |_| Problem::InMenu))?
            }
        }
        Ok(None)
    }
}

pub(super) fn show(console: &mut Console, last: Option<&Table>) {
    let own = last.filter(|table| table.is_worth_resuming());
    let stored = own.is_none().then(|| console.autosave.unfinished(&console.settings)).flatten();
    let game = own.map(Table::game).or(stored.as_ref().map(|stored| stored.cursor.game()));
    let has_puzzle = last.is_some_and(|table| table.solving().is_some() && !table.is_over());
    let left = game.map(Left::Game).or(has_puzzle.then_some(Left::Puzzle));
    let left = left
        .or_else(|| console.studies.as_deref().is_some_and(Autosave::has_abandoned).then_some(Left::Study));
    let after_puzzle = last.is_some_and(|table| table.solving().is_some());
    let score = Some(console.score(last)).filter(|score| !after_puzzle && !score.is_blank());
    console.tell(Event::Menu { external: console.machine.external.is_some(), left, score });
    if after_puzzle && console.puzzles.won > 0 {
        console.tell(Event::Tally(console.puzzles));
    }
}

fn resume(console: &Console, last: Option<&Table>) -> Result<Next, Problem> {
    let own = last.filter(|table| !table.is_over()).map(|_| Next::Resume);
    let next =
        if last.is_some_and(Table::is_worth_resuming) { own } else { start::stored_game(console).or(own) };
    next.or_else(|| start::stored_study(console)).ok_or(Problem::NothingToResume)
}

fn take_back(console: &mut Console, table: &mut Table, count: usize) -> Step {
    turns::left_by_undo(table, count)?;
    // A game that was left starts again for a script; an `undo` alone reopens a finished one.
    if !table.is_over() {
        console.show(table, Event::Started(table.game()));
    }
    turns::undo(console, table, count)?;
    Ok(Some(Next::PlayOn))
}

fn play_again(console: &mut Console, table: &mut Table, count: usize) -> Step {
    turns::can_redo(table)?;
    console.show(table, Event::Started(table.game()));
    turns::redo(console, table, count)?;
    Ok(Some(Next::PlayOn))
}
