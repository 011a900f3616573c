//! The two ways in which events give a point.

use serde::Serialize;

use crate::rules::{Game, Point};

/// A point as a value: `[x, y]`.
pub(super) type Pair = [i32; 2];

pub(super) fn pair(point: Point) -> Pair {
    [point.x, point.y]
}

pub(super) fn pairs(points: &[Point]) -> Vec<Pair> {
    points.iter().copied().map(pair).collect()
}

/// The moves of a game, where a pass is null.
pub(super) fn moves_of(game: &Game) -> Vec<Option<Pair>> {
    let moves = game.history().iter().filter(|turn| turn.action.is_move());
    moves.map(|turn| turn.action.point().map(pair)).collect()
}

/// A point as two fields, to be flattened into an event.
#[derive(Serialize)]
pub(super) struct Coordinates {
    x: i32,
    y: i32,
}

impl From<Point> for Coordinates {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}
