//! Moves as they are typed: points, a number alone, and actions that have a word.

use super::study::{lookup, navigate};
use super::{coach, lesson, openings, puzzle, turns};
use crate::console::commands::values::notation::{self, TypedAction, WrittenMove};
use crate::console::state::{CommandResult, Context, Subject};
use crate::output::{Problem, StudyProblem, UnknownLine};
use crate::rules::notation::SyntaxError;
use crate::rules::{Action, Illegal, Restriction};

/// One point or several.
pub fn points(context: &mut Context<'_>, written: &[WrittenMove]) -> CommandResult {
    let stones = read_points(context, written)?;
    if openings::are_offers(context, stones.len())? {
        return openings::offer_stones(context, stones);
    }
    play(context, &stones)
}

/// `pass`, `resign`, a choice of colour or a declaration.
pub fn action(context: &mut Context<'_>, action: Action) -> CommandResult {
    play(context, &[TypedAction::untyped(action)])
}

/// A number alone: a place that `find` has listed, a point on a small board, a declaration, or else the first half of a move.
pub fn number(context: &mut Context<'_>, number: i32, text: String) -> CommandResult {
    if let Subject::Study(study) = &mut context.subject
        && let Some(place) = study.found.as_ref().and_then(|found| found.place(number))
    {
        lookup::go_to_found(context.console, study, place)?;
        return Ok(None);
    }
    if let Some(written) = notation::split_digits(number, &text, context.settings()) {
        return points(context, &[written]);
    }
    let game = context.game()?;
    let due = openings::step_due(game);
    if matches!(due, Some(Restriction::Declare { .. })) {
        // No opening allows 0, and the referee says what it does allow.
        return action(context, Action::Declare(u8::try_from(number).unwrap_or(0)));
    }
    if let Subject::Study(study) = &context.subject {
        return Err(match &study.found {
            Some(found) => StudyProblem::NotFound { last: found.places.len() }.into(),
            None => StudyProblem::NumberAlone(number).into(),
        });
    }
    if let Some(step @ (Restriction::Choose(_) | Restriction::Offer { .. })) = due {
        return Err(Problem::illegal(game, Action::Pass, &text, Illegal::Opening(step)).into());
    }
    let size = context.settings().size();
    let (last_label, _) = context.settings().order.arrange(size.width(), size.height());
    if !(1..=last_label).contains(&number) {
        return Err(Problem::RunTogether(text).into());
    }
    if game.outcome().is_none()
        && let Some(half_move) = context.subject.half_move_mut()
    {
        *half_move = Some(number);
    }
    Ok(None)
}

/// A line that is neither moves nor a command.
pub fn unknown(context: &mut Context<'_>, line: UnknownLine, error: SyntaxError) -> CommandResult {
    let problem = match openings::step_due(context.game()?) {
        // How to type a stone would be the wrong advice.
        Some(due @ (Restriction::Choose(_) | Restriction::Declare { .. })) => Problem::NotAStep(line, due),
        _ => Problem::Syntax(line, error),
    };
    Err(problem.into())
}

/// Plays what the player has typed. A game questions a blunder first, if the player wants that.
pub fn play(context: &mut Context<'_>, actions: &[TypedAction]) -> CommandResult {
    if let Subject::Game(session) = &mut context.subject
        && !coach::confirm_move(context.console, session, actions)?
    {
        return Ok(None);
    }
    play_unquestioned(context, actions)
}

pub fn play_unquestioned(context: &mut Context<'_>, actions: &[TypedAction]) -> CommandResult {
    match &mut context.subject {
        Subject::Nothing => return Err(Problem::NoGame.into()),
        Subject::Game(session) => turns::play(context.console, session, actions)?,
        Subject::Puzzle(solving) => puzzle::try_move(context.console, solving, actions)?,
        Subject::Lesson(session) => lesson::try_move(context.console, session, actions)?,
        Subject::Study(study) => navigate::play(context.console, study, actions)?,
    }
    Ok(None)
}

/// The points that written moves name on the board in view. The first in a game may choose its labels.
pub fn read_points(context: &mut Context<'_>, written: &[WrittenMove]) -> Result<Vec<TypedAction>, Problem> {
    notation::to_actions(written, context.subject.settings_mut().ok_or(Problem::NoGame)?)
}
