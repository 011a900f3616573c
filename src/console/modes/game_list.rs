//! The list of games: pick one by its number.

use super::{choices, menu};
use crate::console::commands::{self, Command, Parsed, values};
use crate::console::state::{CommandResult, Console, Context, Exit, LastGame, ModeKind, Next};
use crate::i18n::{normalise, split_word};
use crate::output::{Event, Problem, Prompt};
use crate::settings::GAMES;

pub(in crate::console) struct GameList {
    pub(super) last: LastGame,
}

impl GameList {
    pub(super) fn run(&mut self, console: &mut Console) -> Result<Next, Exit> {
        console.tell(Event::Games { external: console.engines.has_external() });
        loop {
            let result = self.take_line(console);
            if let Some(next) = choices::report_error(console, result)? {
                return Ok(next);
            }
        }
    }

    /// Whatever the menu takes is taken here too, but a number is always a game's.
    fn take_line(&mut self, console: &mut Console) -> CommandResult {
        let Some(answer) = choices::ask(console, Prompt::Games)? else { return Ok(Some(Next::Menu)) };
        let parsed = match split_word(&normalise(&answer)) {
            ("0", "") => return Ok(Some(Next::Menu)),
            (number, _) if number.chars().all(char::is_numeric) => {
                Parsed::without_verb(values::listed_game_choice(&answer).map(Command::Games))
            }
            _ => match menu::parse(console, &self.last, &answer) {
                Some(parsed) if !is_move_or_unknown(&parsed) => parsed,
                _ => return Err(Problem::NotOnList { text: answer, last: GAMES.len() }.into()),
            },
        };
        commands::run(&mut Context { console, subject: self.last.as_subject(), mode: ModeKind::Menu }, parsed)
    }
}

fn is_move_or_unknown(parsed: &Parsed) -> bool {
    matches!(
        parsed.command,
        Ok(Command::Moves(_) | Command::Act(_) | Command::Number { .. } | Command::Unknown { .. })
    )
}
