//! The course: one exercise after another, until the player leaves or the lessons end.

use super::turn_input::{self, Turn};
use crate::console::commands::handlers::lesson;
use crate::console::commands::{self, Command, Parsed};
use crate::console::state::{CommandResult, Console, Context, Exit, LessonSession, ModeKind, Next, Subject};
use crate::output::Prompt;

pub(in crate::console) struct Lesson {
    pub(super) session: Box<LessonSession>,
}

impl Lesson {
    pub(super) fn run(&mut self, console: &mut Console) -> Result<Next, Exit> {
        loop {
            let result =
                if self.session.is_solved { self.after_exercise(console) } else { self.turn(console) };
            if let Some(next) =
                console.report_error(&self.session.settings, Some(&self.session.game), result)?
            {
                return Ok(next);
            }
        }
    }

    fn turn(&mut self, console: &mut Console) -> CommandResult {
        let LessonSession { game, settings, half_move, .. } = &mut *self.session;
        let turn = Turn { game, settings, half_move, times: None };
        let Some(parsed) = turn_input::read_turn(console, turn, ModeKind::Lesson)? else { return Ok(None) };
        self.carry_out(console, parsed)
    }

    /// Waits only where the next board would push the answer off a screen.
    fn after_exercise(&mut self, console: &mut Console) -> CommandResult {
        if !console.has_screen() {
            return Ok(lesson::go_on(console, &mut self.session));
        }
        let Some(line) = console.ask(&self.session.settings, Prompt::NextExercise)? else { return Ok(None) };
        let parsed = commands::parse(&line, &self.session.settings, ModeKind::Lesson);
        self.carry_out(console, parsed.unwrap_or(Parsed::without_verb(Ok(Command::Next))))
    }

    fn carry_out(&mut self, console: &mut Console, parsed: Parsed) -> CommandResult {
        let subject = Subject::Lesson(&mut self.session);
        commands::run(&mut Context { console, subject, mode: ModeKind::Lesson }, parsed)
    }
}
