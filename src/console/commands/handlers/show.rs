//! The commands that show something of the position, and change nothing.

use super::{lesson, moves, puzzle, study};
use crate::console::commands::values::notation::WrittenMove;
use crate::console::state::{CommandResult, Context, ModeKind, Snapshot, Subject};
use crate::i18n::Verb;
use crate::output::{Event, Problem, ProofProblem};
use crate::record::position_string;
use crate::rules::{Game, Illegal, Side, explain};

/// Shows the event that `event` makes of the game.
pub fn about_game(context: &mut Context<'_>, event: impl FnOnce(&Game) -> Event<'_>) -> CommandResult {
    let Snapshot { game, settings, .. } = context.snapshot()?;
    context.console.show(&settings, event(&game));
    Ok(None)
}

pub fn board(context: &mut Context<'_>) -> CommandResult {
    match &mut context.subject {
        Subject::Nothing => return Err(Problem::NoGame.into()),
        Subject::Game(session) => context.console.show(&session.settings, Event::Position(session.game())),
        Subject::Puzzle(solving) => puzzle::show_position(context.console, solving),
        Subject::Lesson(session) => lesson::show_exercise(context.console, session),
        Subject::Study(session) => study::show::position(context.console, session),
    }
    Ok(None)
}

/// Says why a point is forbidden to Black, or why it is not, whoever is to move.
pub fn forbidden_point(context: &mut Context<'_>, written: WrittenMove) -> CommandResult {
    let typed = moves::read_points(context, &[written])?.remove(0);
    let Snapshot { game, settings, .. } = context.snapshot()?;
    if !game.rules().rule().restricts(Side::First) {
        return Err(Problem::from(ProofProblem::NoForbiddenPoints).into());
    }
    let point = typed.action.point().ok_or(Problem::NeedsArgument(Verb::Forbidden))?;
    if !game.board().is_free(point) {
        let cause = if game.rules().size().contains(point) { Illegal::Occupied } else { Illegal::OffBoard };
        return Err(typed.refused(&game, cause).into());
    }
    context.console.show(&settings, Event::ForbiddenPoint(&game, point, &explain(game.board(), point)));
    Ok(None)
}

/// The moves as `h8i9j10`.
pub fn move_string(context: &mut Context<'_>) -> CommandResult {
    let Snapshot { game, settings, .. } = context.snapshot()?;
    let moves = position_string(&game).ok_or(Problem::NoMoveString)?;
    context.console.show(&settings, Event::MoveString(&moves));
    Ok(None)
}

/// Those of the game, or at the menu those of the next.
pub fn rules(context: &mut Context<'_>) -> CommandResult {
    if context.mode != ModeKind::Menu {
        return about_game(context, |game| Event::Rules(game.rules()));
    }
    let rules = context.console.settings.rules().map_err(Problem::Conflict)?;
    context.console.tell(Event::Rules(rules));
    Ok(None)
}
