//! Mistakes, and the review that finds them.

use std::path::Path;

use serde::{Serialize, Serializer};

use super::coach::hundredths;
use super::lines::Lines;
use super::names;
use super::point::{Pair, pair, pairs};
use crate::coach::cause::Cause;
use crate::coach::puzzle::{Miss, Task};
use crate::coach::review::{Example, Habit, Habits, Kind, Mistake, Review};
use crate::rules::{Game, Point};

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::MissedWin => "missed-win",
        Kind::LosingMove => "losing-move",
        Kind::Weak => "weak",
        Kind::GaveIn => "gave-in",
        Kind::AlreadyLost => "already-lost",
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "mistake")]
struct MistakeEvent {
    number: usize,
    side: &'static str,
    kind: &'static str,
    better: Option<Pair>,
    line: Vec<Pair>,
    cause: &'static str,
    points: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    better_chance: Option<f64>,
}

impl MistakeEvent {
    fn new(before: &Game, kind: Kind, cause: &Cause, better: Option<Point>, line: &[Point]) -> Self {
        Self {
            number: before.moves() + 1,
            side: names::side(before.to_move()),
            kind: kind_name(kind),
            better: better.map(pair),
            line: pairs(line),
            cause: names::cause(cause),
            points: pairs(cause.points()),
            chance: None,
            better_chance: None,
        }
    }
}

/// A wrong move in a puzzle.
pub(super) fn wrong_move(out: &mut Lines, task: Task, before: &Game, miss: &Miss) {
    let kind = match task {
        Task::Win => Kind::MissedWin,
        Task::Defend => Kind::LosingMove,
    };
    out.push(MistakeEvent::new(before, kind, &miss.cause, miss.better, &miss.line));
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "already-lost")]
struct AlreadyLostEvent {
    number: usize,
    side: &'static str,
    line: Vec<Pair>,
    cause: &'static str,
    points: Vec<Pair>,
}

fn finding(out: &mut Lines, mistake: &Mistake) {
    let line = mistake.winning_line();
    if mistake.kind == Kind::AlreadyLost {
        out.push(AlreadyLostEvent {
            number: mistake.number(),
            side: names::side(mistake.side()),
            line: pairs(line),
            cause: names::cause(&mistake.cause),
            points: pairs(mistake.cause.points()),
        });
        return;
    }
    let (better_chance, chance) = mistake.chances();
    out.push(MistakeEvent {
        chance: Some(hundredths(chance)),
        better_chance: better_chance.map(hundredths),
        ..MistakeEvent::new(&mistake.before, mistake.kind, &mistake.cause, mistake.better_move(), line)
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "review")]
struct ReviewEvent {
    chances: Vec<Option<f64>>,
    exact: bool,
    complete: bool,
    opening: usize,
    players: [PlayerSummary; 2],
}

#[derive(Serialize)]
struct PlayerSummary {
    side: &'static str,
    accuracy: Option<f64>,
    #[serde(serialize_with = "counts_by_kind")]
    mistakes: Vec<(Kind, usize)>,
}

fn counts_by_kind<S: Serializer>(counts: &[(Kind, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().map(|&(kind, count)| (kind_name(kind), count)))
}

pub(super) fn review(out: &mut Lines, review: &Review) {
    for mistake in review.findings_as_numbered() {
        finding(out, mistake);
    }
    let players = review.summaries().map(|summary| PlayerSummary {
        side: names::side(summary.side),
        accuracy: summary.accuracy.map(hundredths),
        mistakes: summary.mistakes.to_vec(),
    });
    out.push(ReviewEvent {
        chances: review.chances.iter().map(|chance| chance.map(hundredths)).collect(),
        exact: review.exact,
        complete: review.is_complete(),
        opening: review.opening,
        players,
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "record")]
struct RecordEvent<'a> {
    file: &'a str,
    game: usize,
}

/// Says which game of a collection the next review is of.
pub(super) fn heading(out: &mut Lines, path: &Path, game: usize) {
    out.push(RecordEvent { file: &path.to_string_lossy(), game });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "commonest-mistakes")]
struct HabitsEvent {
    games: usize,
    mistakes: Vec<HabitFields>,
}

#[derive(Serialize)]
struct HabitFields {
    name: &'static str,
    count: usize,
    moves: Vec<MoveInGame>,
}

#[derive(Serialize)]
struct MoveInGame {
    game: usize,
    number: usize,
}

pub(super) fn habits(out: &mut Lines, habits: &Habits) {
    let mut mistakes = Vec::new();
    for (habit, examples) in habits.commonest() {
        let moves =
            examples.iter().map(|&Example { game, move_number }| MoveInGame { game, number: move_number });
        mistakes.push(HabitFields { name: habit_name(habit), count: examples.len(), moves: moves.collect() });
    }
    out.push(HabitsEvent { games: habits.games, mistakes });
}

fn habit_name(habit: Habit) -> &'static str {
    match habit {
        Habit::MissedFive => "missed-five",
        Habit::MissedForcedWin => "missed-forced-win",
        Habit::LeftFour => "left-four",
        Habit::LeftOpenThree => "left-open-three",
        Habit::PlayedForbiddenPoint => "played-forbidden-point",
        Habit::PlayedFarAway => "played-far-away",
        Habit::BlockedWrongPoint => "blocked-wrong-point",
        Habit::AllowedFork => "allowed-fork",
        Habit::AllowedWinByFours => "allowed-win-by-fours",
        Habit::AllowedForcedWin => "allowed-forced-win",
        Habit::WastedThreat => "wasted-threat",
        Habit::GaveUpInitiative => "gave-up-initiative",
    }
}
