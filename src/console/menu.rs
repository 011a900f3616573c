//! The menu: play, settings or quit.

use super::command::{Command, General};
use super::context::{Console, Home};
use super::dialogue::{Halt, Leave};
use super::next::{Next, Round, Step};
use super::table::{Kind, Table};
use super::{anywhere, set, start, turns};
use crate::output::{Event, Left, Problem, Prompt};
use crate::settings::Computer;

pub(super) struct Menu<'a> {
    pub console: &'a mut Console,
    /// The game that has just ended, or was left for the menu.
    pub last: Option<&'a mut Round>,
}

impl Menu<'_> {
    pub fn run(mut self) -> Result<Next, Leave> {
        loop {
            // A script that only watches the computer has no lines to give.
            let watches = self.table().is_some_and(|table| table.settings.computer == Computer::Both);
            if watches && self.console.home == Home::GameOver {
                return Err(Leave::Quit);
            }
            let step =
                self.read().and_then(|command| command.map_or(Ok(None), |command| self.carry_out(command)));
            if let Some(next) = self.console.settle(self.last.as_ref().map(|last| &last.table), step)? {
                return Ok(next);
            }
        }
    }

    fn carry_out(&mut self, command: Command) -> Step {
        let (is_shown, is_over) = (self.console.home == Home::Menu, self.table().is_some_and(Table::is_over));
        match command {
            Command::Number(1, _) if is_shown => return self.general(General::Play(None)),
            Command::Number(2, _) if is_shown => return self.general(General::Settings),
            Command::Number(3, _) if is_shown => return self.general(General::Quit),
            Command::General(command) => return self.general(command),
            Command::Resume => return Ok(Some(self.resume()?)),
            Command::Undo(count) => {
                return self.step(|table| turns::left_by_undo(table, count).map(drop), turns::undo, count);
            }
            Command::Redo(count) => return self.step(turns::can_redo, turns::redo, count),
            Command::Set(command) => {
                set::set(self.console, self.last.as_mut().map(|last| &mut last.table), command)?;
            }
            Command::Rules => {
                self.console.tell(Event::Rules(self.console.settings.rules().map_err(Problem::Conflict)?))
            }
            Command::Help => {
                let has_puzzle = self.table().is_some_and(|table| table.kind == Kind::Puzzle);
                self.console.tell(Event::Help { game: None, has_puzzle });
            }
            Command::Number(..) if is_over && !is_shown => Err(Problem::GameOver)?,
            Command::Number(_, line) | Command::Unknown(line, _) if is_shown => {
                Err(Problem::NotOnMenu(line))?
            }
            Command::Number(_, line) | Command::Unknown(line, _) => Err(Problem::UnknownWord(line))?,
            Command::Act(_) | Command::Hint | Command::Go if is_over => Err(Problem::GameOver)?,
            Command::Act(_) | Command::Hint | Command::Go => {
                Err(self.table().map_or(Problem::NoGame, |_| Problem::InMenu))?
            }
        }
        Ok(None)
    }

    pub fn show(self) {
        let Self { console, last } = self;
        let table = last.map(|last| &last.table);
        let own = table.filter(|table| table.is_worth_resuming());
        let stored = own.is_none().then(|| console.autosave.unfinished(&console.settings)).flatten();
        let game = own.map(Table::game).or(stored.as_ref().map(|stored| stored.cursor.game()));
        let has_puzzle = table.is_some_and(|table| table.kind == Kind::Puzzle && !table.is_over());
        let (left, score) = (
            game.map(Left::Game).or(has_puzzle.then_some(Left::Puzzle)),
            console.scores.between(&console.settings, table),
        );
        console.tell(Event::Menu { external: console.machine.external.is_some(), left, score });
    }

    fn table(&self) -> Option<&Table> {
        self.last.as_ref().map(|last| &last.table)
    }

    fn read(&mut self) -> Result<Option<Command>, Halt> {
        let (table, is_shown) = (self.last.as_ref().map(|last| &last.table), self.console.home == Home::Menu);
        let Some(line) = self.console.ask(table, if is_shown { Prompt::Menu } else { Prompt::GameOver })?
        else {
            return Ok(None);
        };
        Ok(Command::shortcut(&line)
            .filter(|_| is_shown)
            .map_or_else(|| self.console.parse(table, &line), |shortcut| shortcut.map(Some))?)
    }

    fn general(&mut self, command: General) -> Step {
        let (table, solving) =
            self.last.as_mut().map(|last| (&mut last.table, last.solving.as_ref())).unzip();
        anywhere::carry_out(self.console, table, solving.flatten(), command)
    }

    fn resume(&self) -> Result<Next, Problem> {
        let stored =
            (!self.table().is_some_and(Table::is_worth_resuming)).then(|| start::stored_game(self.console));
        stored
            .flatten()
            .or(self.table().filter(|table| !table.is_over()).map(|_| Next::Resume))
            .ok_or(Problem::NothingToResume)
    }

    /// Undo or redo, which takes the player back into the game if `check` allows it.
    fn step(
        &mut self,
        check: impl Fn(&Table) -> Result<(), Problem>,
        step: fn(&mut Console, &mut Table, usize) -> Result<(), Problem>,
        count: usize,
    ) -> Step {
        let table = &mut self.last.as_mut().ok_or(Problem::NoGame)?.table;
        check(table)?;
        if !table.is_over() {
            self.console.show(table, Event::Started(table.game()));
        }
        step(self.console, table, count)?;
        Ok(Some(Next::PlayOn))
    }
}
