//! The moves that the coach tries.

use crate::engine::Engine;
use crate::engine::board::Cell;
use crate::engine::eval::pattern_policy;
use crate::rules::{Action, Game, Point};

/// The game after a stone, if that is legal.
pub(super) fn game_after(game: &Game, point: Point) -> Option<Game> {
    let mut next = game.clone();
    next.play(Action::Place(point)).ok()?;
    Some(next)
}

/// The legal points: `first`, and then the others from the most natural down.
pub(super) fn likely_moves(engine: &mut Engine, game: &Game, first: Option<Point>) -> Vec<Point> {
    let mut points: Vec<Point> = game.legal_points().collect();
    let policy = pattern_policy(engine.position(game));
    points.sort_by_cached_key(|&point| (Some(point) != first, -policy(Cell::of(point))));
    points
}
