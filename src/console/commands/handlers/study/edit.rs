//! Changing the tree: comments, the main line, deletions, the rule, and taking changes back.

use super::change::{autosave, change_and_show};
use super::{load, lookup, navigate, show};
use crate::console::commands::handlers::settings;
use crate::console::commands::values::study::Deletion;
use crate::console::state::{CommandResult, Console, Context, StudyArrival, StudySession};
use crate::output::{Event, Pick, Problem, Remark, StudyEvent, StudyProblem, View};
use crate::platform::text::plain_line;
use crate::record::{Cursor, Undone};
use crate::settings::Setting;

/// Adds to the comment, if there is a text, and shows all of it.
pub fn comment(context: &mut Context<'_>, text: &str) -> CommandResult {
    let (console, study) = context.in_study()?;
    if !text.is_empty() {
        console.document[study.id].cursor.add_comment(text);
        autosave(console, study);
    }
    study.view = lookup::view(console, study);
    show::tell(console, study, StudyEvent::Comment(study.view.comment()));
    if !text.is_empty() {
        show::remark(console, study, Remark::Commented);
        say_whose_note_it_is(console, study);
    }
    Ok(None)
}

pub fn mark(context: &mut Context<'_>) -> CommandResult {
    let (console, study) = context.in_study()?;
    if !console.document[study.id].cursor.mark() {
        return Err(StudyProblem::NoMoveToMark.into());
    }
    autosave(console, study);
    show::remark(console, study, Remark::Marked);
    say_whose_note_it_is(console, study);
    Ok(None)
}

/// Sets the last move's label, if there is a text, and shows it.
pub fn label(context: &mut Context<'_>, text: &str) -> CommandResult {
    let (console, study) = context.in_study()?;
    // A library takes control characters for the end of a text.
    let text = plain_line(text);
    if !text.is_empty() {
        if !console.document[study.id].cursor.set_label(&text) {
            return Err(StudyProblem::NoStoneToLabel.into());
        }
        autosave(console, study);
    }
    let label = console.document[study.id].cursor.label().ok_or(StudyProblem::NoLabel)?;
    show::tell(console, study, StudyEvent::Label(&label));
    if !text.is_empty() {
        say_whose_note_it_is(console, study);
    }
    Ok(None)
}

/// With a library's comments on the screen, it is easy to think that a note goes into the library.
fn say_whose_note_it_is(console: &mut Console, study: &StudySession) {
    if study.reference.is_some() && study.view.is_known_elsewhere() {
        show::remark(console, study, Remark::NoteIsNotInFile);
    }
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
    if study.arrival == StudyArrival::Returned {
        study.arrival = StudyArrival::Opened;
    }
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
                Pick::Continuation(index) if view.action_from_elsewhere(index).is_none() => {
                    cursor.delete_continuation(index)
                }
                Pick::Continuation(_) | Pick::Move(_) => return Err(StudyProblem::BelongsElsewhere),
            };
            moves
                .map(|moves| Remark::Deleted { moves })
                .ok_or(StudyProblem::NoSuchVariation { variations: view.continuations() })
        }
        Deletion::Comment if cursor.delete_comment() => Ok(Remark::CommentDeleted),
        Deletion::Comment if view.comment().is_some() => Err(StudyProblem::BelongsElsewhere),
        Deletion::Comment => Err(StudyProblem::NoComment),
        Deletion::Mark if cursor.delete_mark() => Ok(Remark::MarkDeleted),
        Deletion::Mark => Err(StudyProblem::NoMark),
        Deletion::Label if cursor.delete_label() => Ok(Remark::LabelDeleted),
        Deletion::Label => Err(StudyProblem::NoLabel),
    }
}
