//! The list of games: pick one by its number.

use super::command::Command;
use super::context::Console;
use super::dialogue::Leave;
use super::menu::{Menu, Screen};
use super::next::{Next, Step};
use super::parse;
use super::table::Table;
use crate::i18n::{normalise, split_word};
use crate::output::{Event, Problem, Prompt};
use crate::settings::GAMES;

pub(super) struct Games<'a> {
    pub console: &'a mut Console,
    pub last: Option<&'a mut Table>,
}

impl Games<'_> {
    pub fn run(mut self) -> Result<Next, Leave> {
        self.console.tell(Event::Games { external: self.console.machine.external.is_some() });
        loop {
            let step = self.choose();
            if let Some(next) = self.console.settle(None, step)? {
                return Ok(next);
            }
        }
    }

    /// Whatever the menu takes is taken here too, but a number is always a game's.
    fn choose(&mut self) -> Step {
        let Some(answer) = self.console.answer(Prompt::Games)? else { return Ok(Some(Next::Menu)) };
        let mut menu = Menu { console: self.console, last: self.last.as_deref_mut(), screen: Screen::Full };
        let command = match split_word(&normalise(&answer)) {
            ("0", "") => return Ok(Some(Next::Menu)),
            (number, _) if number.chars().all(char::is_numeric) => Command::General(parse::games(&answer)?),
            _ => match menu.parse(&answer)? {
                Some(Command::Act(_) | Command::Number(..) | Command::Unknown(..)) | None => {
                    Err(Problem::NotOnList(answer, GAMES.len()))?
                }
                Some(command) => command,
            },
        };
        menu.carry_out(command)
    }
}
