//! A game: each side moves in turn, until it is over.

use super::turn_input;
use crate::console::commands::handlers::{clock, computer, turns};
use crate::console::commands::{self, Command};
use crate::console::state::{CommandResult, Console, Context, Exit, GameSession, ModeKind, Next, Subject};
use crate::output::Problem;

pub(in crate::console) struct Play {
    pub(super) session: Box<GameSession>,
}

impl Play {
    pub(super) fn run(&mut self, console: &mut Console) -> Result<Next, Exit> {
        let next = self.take_turns(console);
        clock::stop(console, &mut self.session);
        next
    }

    fn take_turns(&mut self, console: &mut Console) -> Result<Next, Exit> {
        while !self.session.is_over() {
            clock::start(console, &mut self.session);
            let result = if turns::end_if_out_of_time(console, &mut self.session) {
                Ok(None)
            } else if self.session.is_computers_turn() {
                computer::take_turn(console, &mut self.session, None).map(|()| None)
            } else {
                self.players_turn(console)
            };
            if let Some(next) =
                console.report_error(&self.session.settings, Some(self.session.game()), result)?
            {
                return Ok(next);
            }
        }
        Ok(Next::GameOver)
    }

    fn players_turn(&mut self, console: &mut Console) -> CommandResult {
        let typed = turn_input::read(console, &mut self.session, ModeKind::Play);
        let is_late = turns::end_if_out_of_time(console, &mut self.session);
        let Some(mut parsed) = typed? else { return Ok(None) };
        if is_late {
            match &parsed.command {
                // The board has just been shown, with the result.
                Ok(Command::Board) => return Ok(None),
                Ok(command) if needs_the_turn(command) => parsed.command = Err(Problem::TooLate),
                // A late `quit` or `save` still does what it says.
                _ => {}
            }
        }
        commands::run(
            &mut Context { console, subject: Subject::Game(&mut self.session), mode: ModeKind::Play },
            parsed,
        )
    }
}

fn needs_the_turn(command: &Command) -> bool {
    matches!(
        command,
        Command::Moves(_)
            | Command::Number { .. }
            | Command::Unknown { .. }
            | Command::Act(_)
            | Command::Stay
            | Command::Swap
            | Command::Offer(_)
            | Command::Pick(_)
            | Command::Undo(_)
            | Command::Redo(_)
            | Command::Draw
            | Command::Hint
            | Command::Go
            | Command::Resume(_)
            | Command::Set(_)
    )
}
