//! The events of a match between two engines, counted for the first of them.

use serde::Serialize;

use super::lines::Lines;
use crate::gomocup::matches::{MatchGame, Standing};

#[derive(Serialize)]
#[serde(tag = "event", rename = "game")]
struct GameEvent {
    number: usize,
    winner: &'static str,
    moves: usize,
    forfeit: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    timeout: bool,
}

pub(super) fn game(out: &mut Lines, played: &MatchGame, forfeit: bool) {
    let winner = match played.half_points() {
        0 => "b",
        1 => "none",
        _ => "a",
    };
    out.push(GameEvent {
        number: played.number + 1,
        winner,
        moves: played.game.moves(),
        forfeit,
        timeout: played.timed_out().is_some(),
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "match")]
struct MatchEvent {
    wins: usize,
    draws: usize,
    losses: usize,
    score: f64,
    elo: f64,
    error: f64,
    llr: Option<f64>,
    ms_per_move: [f64; 2],
    forfeits: [usize; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    timeouts: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opener_score: Option<f64>,
}

/// A match in which no game was finished has no summary.
pub(super) fn summary(out: &mut Lines, standing: &Standing) {
    let tally = &standing.tally;
    if tally.played() == 0 {
        return;
    }
    let [losses, draws, wins] = tally.games;
    let (elo, error) = tally.elo();
    out.push(MatchEvent {
        wins,
        draws,
        losses,
        score: tally.score(),
        elo,
        error,
        llr: standing.test.map(|(_, llr)| llr),
        ms_per_move: standing.ms_per_move(),
        forfeits: standing.forfeits,
        timeouts: standing.timeouts,
        opener_score: standing.openers_score(),
    });
}
