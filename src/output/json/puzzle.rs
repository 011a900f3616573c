//! The events of puzzles.

use serde::Serialize;

use super::lines::Lines;
use super::point::{Pair, pairs};
use crate::coach::progress::Results;
use crate::output::NumberInFile;
use crate::rules::Point;

#[derive(Serialize)]
#[serde(tag = "event", rename = "puzzle")]
struct PuzzleEvent {
    moves: usize,
    shortest: bool,
    #[serde(flatten)]
    place: Option<PlaceInFile>,
}

#[derive(Serialize)]
struct PlaceInFile {
    game: usize,
    games: usize,
}

pub(super) fn posed(out: &mut Lines, moves: usize, shortest: bool, place: Option<NumberInFile>) {
    let place = place.map(|place| PlaceInFile { game: place.number, games: place.games });
    out.push(PuzzleEvent { moves, shortest, place });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "solution")]
struct SolutionEvent {
    line: Vec<Pair>,
}

pub(super) fn solution(out: &mut Lines, line: &[Point]) {
    out.push(SolutionEvent { line: pairs(line) });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "tally")]
struct TallyEvent {
    solved: u32,
    helped: u32,
    posed: u32,
}

pub(super) fn tally(out: &mut Lines, results: &Results) {
    out.push(TallyEvent { solved: results.won, helped: results.helped, posed: results.played() });
}
