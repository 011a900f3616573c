//! Study: stepping through a tree, changing it, and looking through its file.

use crate::console::commands::handlers::kept;
use crate::console::commands::handlers::study::{load, show};
use crate::console::commands::{self, Command, Parsed};
use crate::console::state::{
    CommandError, CommandResult, Console, Context, Exit, LastGame, ModeKind, Narrowing, Next, StudyArrival,
    StudySession, Subject,
};
use crate::output::{Prompt, Remark, StudyPrompt, View};
use crate::settings::{Settings, fresh_seed};
use crate::storage::GameId;

pub(in crate::console) struct Study {
    pub(super) session: Box<StudySession>,
}

impl Study {
    /// Shows the first game. `paused` is the game or puzzle that was left for study.
    pub(super) fn begin(
        console: &mut Console,
        id: GameId,
        settings: Settings,
        arrival: StudyArrival,
        paused: LastGame,
    ) -> Self {
        let view = View::of(&console.document[id].cursor);
        let mut session = StudySession {
            id,
            settings,
            view,
            reference: None,
            found: None,
            narrowing: Narrowing::default(),
            review: None,
            analysis: None,
            stopped_proof: None,
            arrival,
            seed: fresh_seed(),
            paused,
        };
        load::enter_game(console, &mut session);
        if arrival == StudyArrival::Resumed {
            show::resumed(console, &session);
        } else if kept::has_study_to_resume(console, &session) {
            show::remark(console, &session, Remark::CanResume);
        } else {
            let is_empty = !console.document[id].cursor.has_moves();
            show::remark(console, &session, Remark::HowToStudy { is_empty });
        }
        Self { session: Box::new(session) }
    }

    pub(super) fn run(&mut self, console: &mut Console) -> Result<Next, Exit> {
        loop {
            let result = self.take_line(console);
            if let Err(CommandError::Refused(problem)) = &result
                && console.dialogue.output.would_hide_board(&self.session.settings, problem)
            {
                show::position(console, &mut self.session);
            }
            if let Some(next) = console.report_error(&self.session.settings, None, result)? {
                return Ok(next);
            }
        }
    }

    /// Returns the game or puzzle that was left for study.
    pub(super) fn end(self, console: &mut Console) -> LastGame {
        load::leave_game(console, &self.session);
        if let Some(reference) = self.session.reference {
            console.document.release(reference);
        }
        console.document.close_collection();
        // The edits of the game in play go back to play with it.
        let paused = self.session.paused.session().map(|paused| paused.id);
        let in_play = paused.filter(|&id| console.document[id].is_unfinished());
        if console.document.keeps_edits(in_play) {
            show::remark(console, &self.session, Remark::Autosaved);
        }
        self.session.paused
    }

    fn take_line(&mut self, console: &mut Console) -> CommandResult {
        let settings = &self.session.settings;
        let prompt = Prompt::Study(StudyPrompt::of(&console.document[self.session.id].cursor));
        let Some(line) = console.ask(settings, prompt)? else { return Ok(None) };
        let parsed = match commands::parse(&line, settings, ModeKind::Study) {
            Some(parsed) => parsed,
            // Enter steps on. In a script a blank line does nothing.
            None if line.trim().is_empty() && console.dialogue.output.can_ask() => {
                Parsed::without_verb(Ok(Command::Forward(1)))
            }
            None => return Ok(None),
        };
        commands::run(
            &mut Context { console, subject: Subject::Study(&mut self.session), mode: ModeKind::Study },
            parsed,
        )
    }
}
