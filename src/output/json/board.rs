//! The answers to questions about the position.

use serde::Serialize;

use super::lines::Lines;
use super::names;
use super::point::{Coordinates, Pair, moves_of, pair};
use crate::rules::{Game, Point, Side};

/// The points of each side.
#[derive(Default, Serialize)]
pub(super) struct Stones {
    first: Vec<Pair>,
    second: Vec<Pair>,
}

impl Stones {
    pub fn new(stones: impl Iterator<Item = (Point, Side)>) -> Self {
        let mut sorted = Self::default();
        for (point, side) in stones {
            match side {
                Side::First => sorted.first.push(pair(point)),
                Side::Second => sorted.second.push(pair(point)),
            }
        }
        sorted
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "stones")]
struct StonesEvent {
    #[serde(flatten)]
    stones: Stones,
}

pub(super) fn stones(out: &mut Lines, game: &Game) {
    out.push(StonesEvent { stones: Stones::new(game.board().stones()) });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "row")]
struct RowEvent {
    y: i32,
    #[serde(flatten)]
    stones: Stones,
}

pub(super) fn row(out: &mut Lines, game: &Game, y: i32) {
    let stones = Stones::new(game.board().stones().filter(|(point, _)| point.y == y));
    out.push(RowEvent { y, stones });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "column")]
struct ColumnEvent {
    x: i32,
    #[serde(flatten)]
    stones: Stones,
}

pub(super) fn column(out: &mut Lines, game: &Game, x: i32) {
    let stones = Stones::new(game.board().stones().filter(|(point, _)| point.x == x));
    out.push(ColumnEvent { x, stones });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "moves")]
struct MovesEvent {
    moves: Vec<Option<Pair>>,
}

pub(super) fn moves(out: &mut Lines, game: &Game) {
    out.push(MovesEvent { moves: moves_of(game) });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "last")]
struct LastEvent {
    number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    #[serde(flatten)]
    point: Option<Coordinates>,
}

pub(super) fn last_move(out: &mut Lines, game: &Game) {
    let turn = game.history().iter().rfind(|turn| turn.action.is_move());
    out.push(LastEvent {
        number: game.moves(),
        side: turn.map(|turn| names::side(turn.side)),
        point: turn.and_then(|turn| turn.action.point()).map(Coordinates::from),
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "forbidden")]
struct ForbiddenEvent {
    points: Vec<Pair>,
}

pub(super) fn forbidden(out: &mut Lines, game: &Game) {
    let points = game.forbidden_points().into_iter().map(|(point, _)| pair(point)).collect();
    out.push(ForbiddenEvent { points });
}
