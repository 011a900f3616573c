//! Changing the tree: comments, the main line, deletions, the rule, and taking changes back.

use super::change::{autosave, change_and_show};
use super::{load, navigate, show};
use crate::console::commands::handlers::settings;
use crate::console::commands::values::study::Deletion;
use crate::console::state::{CommandResult, Console, Context, StudyArrival, StudySession};
use crate::output::{Event, Pick, Problem, Remark, StudyEvent, StudyProblem, View};
use crate::record::{Cursor, Undone};
use crate::settings::Setting;

/// Adds to the comment, if there is a text, and shows all of it.
pub fn comment(context: &mut Context<'_>, text: &str) -> CommandResult {
    let (console, study) = context.in_study()?;
    if !text.is_empty() {
        console.document[study.id].cursor.add_comment(text);
        autosave(console, study);
    }
    let comment = console.document[study.id].cursor.comment();
    show::tell(console, study, StudyEvent::Comment(comment.as_deref()));
    if !text.is_empty() {
        show::remark(console, study, Remark::Commented);
    }
    Ok(None)
}

pub fn promote(context: &mut Context<'_>) -> CommandResult {
    let (console, study) = context.in_study()?;
    let has_changed = console.document[study.id].cursor.promote();
    autosave(console, study);
    show::remark(console, study, if has_changed { Remark::Promoted } else { Remark::AlreadyMain });
    Ok(None)
}

pub fn delete(context: &mut Context<'_>, what: Deletion) -> CommandResult {
    let (console, study) = context.in_study()?;
    let remark = change_and_show(console, study, |cursor, view| Ok(delete_in_tree(cursor, view, what)?))?;
    show::remark(console, study, remark);
    Ok(None)
}

/// Takes back a `discard`, a deletion or a move that was only tried, or else steps back.
pub fn undo(context: &mut Context<'_>, count: usize) -> CommandResult {
    let (console, study) = context.in_study()?;
    if let StudyArrival::AfterDiscard(discarded) = study.arrival
        && !console.document[study.id].was_edited()
    {
        load::undo_discard(console, study, discarded);
        return Ok(None);
    }
    let undone = change_and_show(console, study, |cursor, _| {
        let undone: Vec<Undone> = std::iter::from_fn(|| cursor.undo()).take(count).collect();
        if undone.is_empty() { Err(Problem::NothingToUndo) } else { Ok(undone) }
    })?;
    if undone.contains(&Undone::Deletion) {
        show::remark(console, study, Remark::Restored);
    }
    Ok(None)
}

/// A rule that is set here is this game's alone, and every line is refereed anew under it.
pub fn set_rule(
    console: &mut Console,
    study: &mut StudySession,
    setting: &'static Setting,
    value: &str,
) -> CommandResult {
    let mut changed = study.settings.clone();
    settings::apply(setting, &mut changed, value)?;
    let rules = changed.rules().map_err(Problem::Conflict)?;
    show::departure(console, study);
    console.document[study.id].cursor.set_rules(rules).map_err(|_| StudyProblem::BadSetup)?;
    study.settings = changed;
    autosave(console, study);
    console.show(&study.settings, Event::SettingChanged(setting));
    show::arrival(console, study);
    Ok(None)
}

fn delete_in_tree(cursor: &mut Cursor, view: &View, what: Deletion) -> Result<Remark, StudyProblem> {
    match what {
        Deletion::FromHere => {
            cursor.delete().map(|moves| Remark::Deleted { moves }).ok_or(StudyProblem::NothingToDelete)
        }
        Deletion::Continuation(name) => {
            let moves = match navigate::pick(view, name)? {
                Pick::Continuation(index) => cursor.delete_continuation(index),
                // A move of the book is not in this tree.
                Pick::Move(_) => None,
            };
            moves
                .map(|moves| Remark::Deleted { moves })
                .ok_or(StudyProblem::NoSuchVariation { variations: view.continuations() })
        }
        Deletion::Comment if cursor.delete_comment() => Ok(Remark::CommentDeleted),
        Deletion::Comment => Err(StudyProblem::NoComment),
    }
}
