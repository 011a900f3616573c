//! Events about proofs, and about why a point is forbidden.

use serde::Serialize;

use super::lines::Lines;
use super::point::{Coordinates, Pair, pairs};
use crate::output::proof_event::{ProofEvent, Unsolved};
use crate::rules::{Explanation, Forbidden, Game, LineKind, Point, Side};
use crate::solve::Summary;

#[derive(Serialize)]
#[serde(tag = "event", rename = "solved")]
struct SolvedEvent {
    value: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<u32>,
    positions: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "proof-book")]
struct BookEvent {
    positions: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checked: Option<usize>,
}

impl SolvedEvent {
    fn without_tree(value: &'static str) -> Self {
        Self { value, moves: None, positions: 0, line: Vec::new(), reason: None }
    }

    fn of(game: &Game, summary: &Summary) -> Self {
        Self {
            moves: Some(summary.moves),
            positions: summary.positions,
            line: pairs(&summary.line),
            ..Self::without_tree(value(game, summary.winner))
        }
    }
}

/// The result for the side to move.
fn value(game: &Game, winner: Side) -> &'static str {
    if winner == game.to_move() { "win" } else { "loss" }
}

pub(super) fn write(out: &mut Lines, event: &ProofEvent<'_>) {
    match *event {
        ProofEvent::Solved(game, summary) | ProofEvent::Checked(game, summary) => {
            out.push(SolvedEvent::of(game, summary))
        }
        ProofEvent::InBook(game, moves) => out.push(SolvedEvent {
            moves: Some(moves),
            reason: Some("book"),
            ..SolvedEvent::without_tree(value(game, Side::First))
        }),
        ProofEvent::Draw => out.push(SolvedEvent::without_tree("draw")),
        ProofEvent::Unsolved(cause) => {
            let reason = match cause {
                Unsolved::Stopped => "stopped",
                Unsolved::GaveUp => "gave-up",
                Unsolved::TooLarge => "too-large",
            };
            out.push(SolvedEvent { reason: Some(reason), ..SolvedEvent::without_tree("unknown") });
        }
        ProofEvent::BookMade { positions, is_finished } => {
            out.push(BookEvent { positions, finished: Some(is_finished), checked: None })
        }
        ProofEvent::BookChecked { checked, positions } => {
            out.push(BookEvent { positions, finished: None, checked: Some(checked) })
        }
        ProofEvent::Resumed(_)
        | ProofEvent::AlreadySaved(_)
        | ProofEvent::NoTreeToSave
        | ProofEvent::AddedToTree
        | ProofEvent::Resumable(_) => {}
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "forbidden-point")]
struct ForbiddenPointEvent {
    #[serde(flatten)]
    point: Coordinates,
    forbidden: Option<&'static str>,
    shapes: Vec<Shape>,
}

#[derive(Serialize)]
struct Shape {
    kind: &'static str,
    stones: Vec<Pair>,
}

pub(super) fn forbidden_point(out: &mut Lines, point: Point, explanation: &Explanation) {
    let forbidden = explanation.forbidden.map(|kind| match kind {
        Forbidden::DoubleThree => "double-three",
        Forbidden::DoubleFour => "double-four",
        Forbidden::Overline => "overline",
    });
    let shapes = explanation.shapes.iter().map(|shape| {
        let kind = match shape.kind {
            LineKind::Five => "five",
            LineKind::Overline => "overline",
            LineKind::Four => "four",
            LineKind::OpenThree => "open-three",
            LineKind::FalseThree(_) => "false-three",
        };
        Shape { kind, stones: pairs(&shape.stones) }
    });
    out.push(ForbiddenPointEvent { point: point.into(), forbidden, shapes: shapes.collect() });
}
