//! The warning before a move that loses at once.

use super::cause::Cause;
use super::oversight::oversight;
use super::shape::{self, Shape};
use crate::engine::Engine;
use crate::rules::{Action, Game};

pub(crate) struct Warning {
    pub action: Action,
    pub cause: Cause,
    /// The opponent's shape that wins: one that is on the board, or one that their next stone makes.
    pub shape: Option<Shape>,
}

/// `None` if the action does not lose at once, or if every other one would too.
pub(crate) fn warning(engine: &mut Engine, game: &Game, action: Action) -> Option<Warning> {
    let cause = oversight(engine, game, action)?;
    let mut after = game.clone();
    after.play(action).ok()?;
    let opponent = after.to_move();
    let shape = match cause {
        Cause::LeftFour(_) | Cause::LeftOpenThree(_) => shape::strongest_on_board(engine, &after, opponent),
        _ => cause.points().first().and_then(|&point| shape::made_by(engine, &after, point, opponent)),
    };
    Some(Warning { action, cause, shape })
}
