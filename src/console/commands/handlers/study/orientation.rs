//! `rotate` and `mirror`, which turn the view and leave the file as it is.

use super::show;
use crate::console::state::{CommandResult, Console, Context, StudySession};
use crate::output::{Event, Remark, StudyProblem};
use crate::record::Cursor;
use crate::rules::{Size, Symmetry};

/// `symmetry` says how to turn a board of a given size.
pub fn turn(context: &mut Context<'_>, symmetry: fn(Size) -> Symmetry) -> CommandResult {
    let (console, study) = context.in_study()?;
    let rules = console.document[study.id].cursor.game().rules();
    let symmetry = symmetry(rules.size());
    if !rules.is_kept_by(symmetry) {
        return Err(StudyProblem::CannotTurn.into());
    }
    change_and_redraw(console, study, |cursor| cursor.turn_view(symmetry));
    let is_turned = console.document[study.id].cursor.is_turned();
    show::remark(console, study, if is_turned { Remark::Turned } else { Remark::AsInFile });
    Ok(None)
}

/// To be called before a command that writes points into comments, where no view can turn them.
pub fn restore_view(console: &mut Console, study: &mut StudySession) {
    if console.document[study.id].cursor.is_turned() {
        change_and_redraw(console, study, Cursor::reset_orientation);
        show::remark(console, study, Remark::TurnedBack);
    }
}

fn change_and_redraw(console: &mut Console, study: &mut StudySession, change: impl FnOnce(&mut Cursor)) {
    let mut before = console.document[study.id].cursor.game().clone();
    // A script learns of set-up stones only when a game starts, so for it the game starts again.
    let has_setup = !before.setup().is_empty();
    if has_setup {
        show::departure(console, study);
    }
    change(&mut console.document[study.id].cursor);
    if has_setup {
        before = console.document[study.id].cursor.game().restarted();
        console.show(&study.settings, Event::Started(&before));
    }
    show::position_after(console, study, &before);
}
