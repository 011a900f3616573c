//! The coach: threats, hints with reasons, reviews and puzzles. It states as fact only what the
//! engine has proven.

pub(crate) mod hint;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod threats;

use crate::engine::Engine;
use crate::engine::position::Cell;
use crate::rules::{Action, Game, Point};

/// The game after a stone, if that is legal.
pub(crate) fn after(game: &Game, point: Point) -> Option<Game> {
    let mut next = game.clone();
    next.play(Action::Place(point)).ok().map(|_| next)
}

/// The legal points: `first`, and then the others from the most natural down.
fn likely_moves(engine: &mut Engine, game: &Game, first: Option<Point>) -> Vec<Point> {
    let (mut points, policy) = (game.legal_points().collect::<Vec<_>>(), engine.position(game).policy());
    points.sort_by_cached_key(|&point| (Some(point) != first, -policy(Cell::of(point))));
    points
}
