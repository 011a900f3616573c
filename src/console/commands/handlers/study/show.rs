//! Showing the game in view: when it arrives, after a step, and when it is left.

use super::lookup;
use crate::console::state::{Console, StudyArrival, StudySession};
use crate::output::{Event, NumberInFile, Problem, Remark, StudyEvent, StudyProblem};
use crate::rules::Game;

pub fn tell(console: &mut Console, study: &StudySession, event: StudyEvent<'_>) {
    console.show(&study.settings, Event::Study(event));
}

pub fn remark(console: &mut Console, study: &StudySession, remark: Remark) {
    tell(console, study, StudyEvent::Remark(remark));
}

/// Shows the position again.
pub fn position(console: &mut Console, study: &mut StudySession) {
    let game = console.document[study.id].cursor.game().clone();
    position_after(console, study, &game);
}

/// Shows a game that has just come into view, and the lines in it that cannot be played.
pub fn arrival(console: &mut Console, study: &mut StudySession) {
    let game = &console.document[study.id];
    let origin = game.origin();
    let file = origin.and_then(|origin| console.document.opened_file(origin.file)).map(|file| file.contents);
    let number = origin.and_then(|origin| console.document.number_in_collection(origin));
    let place = match (&file, number, console.document.games_in_collection()) {
        (Some(file), Some(number), Some(games @ 2..)) => {
            Some((file.path.as_path(), NumberInFile { number, games }))
        }
        _ => None,
    };
    let start = game.cursor.game().restarted();
    let is_at_start_mark = game.cursor.marks().start && game.cursor.game().moves() > 0;
    let output = &mut console.dialogue.output;
    output.show(&study.settings, Event::Started(&start));
    output.show(&study.settings, Event::Study(StudyEvent::Opened { record: game.cursor.record(), place }));
    position_after(console, study, &start);
    if is_at_start_mark {
        remark(console, study, Remark::OpensHere);
    }
    if study.arrival == StudyArrival::Returned {
        return;
    }

    let audit = console.document[study.id].cursor.audit();
    for flaw in &audit.flaws {
        tell(console, study, StudyEvent::Flaw(flaw));
        let mut problem = Problem::flaw(flaw);
        if let Some(file) = &file {
            problem = problem.at(&file.path, flaw.line);
        }
        console.dialogue.output.warn(&study.settings, &problem);
    }
    if audit.unnamed > 0 {
        console
            .dialogue
            .output
            .warn(&study.settings, &StudyProblem::MoreFlaws { unreported: audit.unnamed }.into());
    }
}

/// Says that the game in view is unsaved work, and of which file.
pub fn resumed(console: &mut Console, study: &StudySession) {
    let path = console.document.path_of(study.id);
    console.dialogue.output.show(&study.settings, Event::Study(StudyEvent::Resumed(path)));
}

/// For a script, each game that has started also ends.
pub fn departure(console: &mut Console, study: &StudySession) {
    let game = console.document[study.id].cursor.game();
    if game.outcome().is_none() {
        console.dialogue.output.show(&study.settings, Event::Ended(game));
    }
}

/// Shows the position, and to a script the way to it from `before`.
pub(super) fn position_after(console: &mut Console, study: &mut StudySession, before: &Game) {
    study.view = lookup::view(console, study);
    let history = console.document[study.id].cursor.game().history();
    let shared_turns = history.iter().zip(before.history()).take_while(|(now, then)| now == then).count();
    let went_back = shared_turns < before.history().len();
    tell(console, study, StudyEvent::Position { view: &study.view, shared_turns, went_back });
}
