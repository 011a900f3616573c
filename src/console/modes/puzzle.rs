//! A puzzle: the solver moves and the computer answers, until the win is completed or stopped.

use super::turn_input;
use crate::console::commands;
use crate::console::commands::handlers::puzzle;
use crate::console::state::{CommandResult, Console, Context, Exit, ModeKind, Next, PuzzleSession, Subject};

pub(in crate::console) struct Puzzle {
    pub(super) solving: Box<PuzzleSession>,
}

impl Puzzle {
    pub(super) fn run(&mut self, console: &mut Console) -> Result<Next, Exit> {
        while !self.solving.session.is_over() {
            let result = if self.solving.session.is_computers_turn() {
                puzzle::answer(console, &mut self.solving).map(|()| None)
            } else {
                self.solvers_turn(console)
            };
            let session = &self.solving.session;
            if let Some(next) = console.report_error(&session.settings, Some(session.game()), result)? {
                return Ok(next);
            }
        }
        puzzle::conclude(console, &mut self.solving);
        Ok(Next::GameOver)
    }

    fn solvers_turn(&mut self, console: &mut Console) -> CommandResult {
        let mode = ModeKind::Puzzle;
        let Some(parsed) = turn_input::read(console, &mut self.solving.session, mode)? else {
            return Ok(None);
        };
        commands::run(&mut Context { console, subject: Subject::Puzzle(&mut self.solving), mode }, parsed)
    }
}
