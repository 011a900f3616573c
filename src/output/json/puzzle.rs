//! The events of puzzles.

use serde::Serialize;

use super::lines::Lines;
use super::point::{Pair, pair, pairs};
use crate::coach::progress::Results;
use crate::coach::puzzle::Task;
use crate::output::NumberInFile;
use crate::rules::Point;

#[derive(Serialize)]
#[serde(tag = "event", rename = "puzzle")]
struct PuzzleEvent {
    moves: usize,
    shortest: bool,
    defend: bool,
    #[serde(flatten)]
    place: Option<PlaceInFile>,
}

#[derive(Serialize)]
struct PlaceInFile {
    game: usize,
    games: usize,
}

pub(super) fn posed(out: &mut Lines, task: Task, moves: usize, shortest: bool, place: Option<NumberInFile>) {
    let place = place.map(|place| PlaceInFile { game: place.number, games: place.games });
    out.push(PuzzleEvent { moves, shortest, defend: task == Task::Defend, place });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "solution")]
struct SolutionEvent {
    line: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    defences: Option<Vec<Pair>>,
}

pub(super) fn solution(out: &mut Lines, line: &[Point]) {
    out.push(SolutionEvent { line: pairs(line), defences: None });
}

pub(super) fn defences(out: &mut Lines, points: &[Point]) {
    let line = points.iter().take(1).copied().map(pair).collect();
    out.push(SolutionEvent { line, defences: Some(pairs(points)) });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "defended")]
struct DefendedEvent {}

pub(super) fn defended(out: &mut Lines) {
    out.push(DefendedEvent {});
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
