//! One session at the prompt: the loop from mode to mode, and its end.

use std::path::Path;

use super::modes::Mode;
use super::startup::{self, Start};
use super::state::{Console, Exit};
use crate::i18n::yes_or_no;
use crate::output::{Event, Problem, Prompt};
use crate::platform::failure::Failure;

/// `save` is the file that `--save` names.
pub(crate) fn run(mut console: Console, start: Start, save: Option<&Path>) -> Result<(), Failure> {
    let mut mode = Mode::start();
    let mut next = startup::open(&mut console, &mut mode, start, save);
    loop {
        match next {
            Ok(Some(next)) => mode = mode.switch(&mut console, next),
            Ok(None) => {}
            Err(Exit::Quit | Exit::InputEnded) if stays_to_save(&mut console) => {}
            Err(exit) => return close(&mut console, mode, exit),
        }
        next = mode.run(&mut console).map(Some);
    }
}

/// Why some of the player's work is not where they asked for it, after one more try.
fn unsaved_work(console: &mut Console) -> Option<Problem> {
    if let Err(error) = console.document.finish_live_save() {
        return Some(Problem::NotSaved(error));
    }
    console.document.failed_save().map(|path| Problem::LastSaveFailed(path.to_owned()))
}

/// Asks a person before they leave work behind that could not be saved, and says whether they stay.
fn stays_to_save(console: &mut Console) -> bool {
    if !console.dialogue.output.can_ask() {
        return false;
    }
    let unsaved = unsaved_work(console);
    let problem = if console.document.has_work_at_risk() { Some(Problem::WorkAtRisk) } else { unsaved };
    let Some(problem) = problem else { return false };
    console.warn(problem);
    let settings = console.settings.clone();
    match console.ask(&settings, Prompt::LeaveUnsaved) {
        Ok(answer) => answer.and_then(|answer| yes_or_no(&answer)) != Some(true),
        // With the input at its end, nobody is left to save anything.
        Err(_) => false,
    }
}

fn close(console: &mut Console, mode: Mode, exit: Exit) -> Result<(), Failure> {
    let was_in_play = mode.game_in_play().is_some();
    let last = mode.leave(console);
    if last.session().is_some_and(|last| console.document[last.id].is_kept_for_play()) {
        console.tell(Event::KeptForResume);
    }
    let unsaved = unsaved_work(console);
    console.sync_files();
    let written = console.dialogue.output.finish();
    let problem = match (exit, unsaved) {
        (Exit::Failed(failure), unsaved) => {
            if let Some(problem) = unsaved {
                console.warn(problem);
            }
            return Err(failure);
        }
        (_, Some(problem)) => problem,
        (Exit::InputEnded, None) if was_in_play && console.dialogue.is_strict => Problem::InputEndedEarly,
        (Exit::Quit | Exit::InputEnded, None) => return written,
    };
    Err(console.dialogue.output.failure(&console.settings, &problem, 0))
}
