//! Moving through a tree. Each way goes as far as it can, and then says what stopped it.

use super::change::change_and_show;
use crate::console::commands::values::notation::TypedAction;
use crate::console::commands::values::study::{ContinuationName, MoveNumber};
use crate::console::state::{CommandResult, Console, Context, StudySession};
use crate::output::{Pick, Problem, StudyProblem, View};
use crate::record::{Cursor, NewMove};
use crate::rules::{Action, Illegal};

pub fn forward(context: &mut Context<'_>, count: usize) -> CommandResult {
    step(context, |cursor, view| {
        if !step_forward(cursor)? {
            let problem =
                if view.goes_on_elsewhere() { StudyProblem::AtEndButKnown } else { StudyProblem::AtEnd };
            return Err(problem.into());
        }
        for _ in 1..count {
            if !step_forward(cursor)? {
                break;
            }
        }
        Ok(())
    })
}

pub fn back(context: &mut Context<'_>, count: usize) -> CommandResult {
    step(context, |cursor, _| {
        if !cursor.back() {
            return Err(StudyProblem::AtStart.into());
        }
        for _ in 1..count {
            if !cursor.back() {
                break;
            }
        }
        Ok(())
    })
}

pub fn go_to(context: &mut Context<'_>, target: MoveNumber) -> CommandResult {
    let (_, study) = context.in_study()?;
    study.found = None;
    step(context, |cursor, _| {
        let MoveNumber::Number(number) = target else {
            while step_forward(cursor)? {}
            return Ok(());
        };
        if number > cursor.last_move() {
            return Err(StudyProblem::NoSuchMove { number, last: cursor.last_move() }.into());
        }
        while is_past(cursor, number) && cursor.back() {}
        while cursor.game().moves() < number && step_forward(cursor)? {}
        Ok(())
    })
}

/// Takes a continuation, or a move of the book.
pub fn take(context: &mut Context<'_>, name: ContinuationName) -> CommandResult {
    step(context, |cursor, view| match pick(view, name)? {
        Pick::Continuation(index) => {
            if let Some(action) = view.action_from_elsewhere(index) {
                return try_action(cursor, &TypedAction::untyped(action));
            }
            cursor.take_continuation(index).map_err(|flaw| Problem::flaw(&flaw))?;
            Ok(())
        }
        Pick::Move(point) => try_action(cursor, &TypedAction::untyped(Action::Place(point))),
    })
}

pub fn return_to_main_line(context: &mut Context<'_>) -> CommandResult {
    step(context, |cursor, _| {
        cursor.return_to_main_line();
        Ok(())
    })
}

/// Plays actions up to the first that the rules refuse.
pub fn play(console: &mut Console, study: &mut StudySession, actions: &[TypedAction]) -> Result<(), Problem> {
    study.found = None;
    change_and_show(console, study, |cursor, _| {
        for typed in actions {
            try_action(cursor, typed)?;
        }
        Ok(())
    })
}

/// What a letter or a number stands for on the screen.
pub fn pick(view: &View, name: ContinuationName) -> Result<Pick, StudyProblem> {
    let found = match name {
        ContinuationName::Number(number) if (1..=view.continuations()).contains(&number) => {
            Some(Pick::Continuation(number - 1))
        }
        ContinuationName::Letter(letter) => view.pick(letter),
        ContinuationName::Number(_) | ContinuationName::Missing => None,
    };
    found.ok_or(StudyProblem::NoSuchVariation { variations: view.continuations() })
}

fn step(
    context: &mut Context<'_>,
    action: impl FnOnce(&mut Cursor, &View) -> Result<(), Problem>,
) -> CommandResult {
    let (console, study) = context.in_study()?;
    change_and_show(console, study, action)?;
    Ok(None)
}

/// False at the end of the line.
fn step_forward(cursor: &mut Cursor) -> Result<bool, Problem> {
    cursor.forward().map_err(|flaw| Problem::flaw(&flaw))
}

/// Whether the cursor is beyond a move, if only by steps of the opening.
fn is_past(cursor: &Cursor, number: usize) -> bool {
    let game = cursor.game();
    let is_after_step = game.history().last().is_some_and(|turn| !turn.action.is_move());
    game.moves() > number || game.moves() == number && is_after_step
}

/// Follows the line that has an action, or starts a variation with it.
fn try_action(cursor: &mut Cursor, typed: &TypedAction) -> Result<(), Problem> {
    let action = typed.action;
    if cursor.follow(action) {
        return Ok(());
    }
    // Study is about the stones, and most records have no swaps or offers either.
    let skips_opening_steps = !cursor.game().rules().opening().is_basic()
        && matches!(cursor.game().check(action), Err(Illegal::Opening(_)));
    let played = if skips_opening_steps {
        cursor.play_recorded(action, NewMove::Variation)
    } else {
        cursor.play(action, NewMove::Variation)
    };
    played.map_err(|cause| typed.refused(cursor.game(), cause))
}
