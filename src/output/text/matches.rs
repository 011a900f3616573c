//! Matches and the bench. These are for engine authors, and in English like the protocol.

use std::time::Duration;

use super::page::Page;
use crate::gomocup::matches::{MatchGame, Sprt, Standing};

pub(super) fn game(
    page: &mut Page<'_>,
    played: &MatchGame,
    total: usize,
    standing: &Standing,
    forfeit: Option<&str>,
) {
    let [losses, draws, wins] = standing.tally.games;
    let number = played.number + 1;
    let moves = played.game.moves();
    let result = ["B wins", "drawn", "A wins"][played.half_points()];
    let forfeit = forfeit.map_or(String::new(), |problem| format!("  Forfeit by {problem}"));
    let manner = if played.timed_out().is_some() { " on time" } else { "" };
    page.say(format!(
        "Game {number} of {total}: {result}{manner} in {moves} moves.  A +{wins} ={draws} -{losses}{forfeit}"
    ));
}

pub(super) fn summary(page: &mut Page<'_>, standing: &Standing, names: &[String; 2]) {
    let tally = &standing.tally;
    if tally.played() == 0 {
        return page.say("No game was finished.");
    }
    page.say("");
    for (index, letter) in ["A", "B"].into_iter().enumerate() {
        let name = &names[index];
        let ms = standing.ms_per_move()[index];
        let forfeits = standing.forfeits[index];
        let timeouts =
            standing.timeouts.map_or(String::new(), |both| format!(", {} lost on time", both[index]));
        page.say(format!("{letter}: {name}, {ms:.1} ms a move, {forfeits} forfeits{timeouts}"));
    }
    let [losses, draws, wins] = tally.games;
    let (elo, error) = tally.elo();
    let difference = if wins.max(losses) == tally.played() {
        "too one-sided to give in Elo".to_owned()
    } else if tally.has_bounded_elo() {
        format!("Elo {elo:+.0} +/- {error:.0} at 95%")
    } else {
        format!("Elo {elo:+.0}, from too few games to give its error")
    };
    page.say(format!("A scored {:.1}% (+{wins} ={draws} -{losses}): {difference}", 100.0 * tally.score()));
    if let Some(score) = standing.openers_score() {
        page.say(format!("Whoever started scored {:.1}%", 100.0 * score));
    }
    if let Some((Sprt { elo: [low, high] }, llr)) = standing.test {
        let accepted = if llr > 0.0 {
            format!("{high:+} Elo or more is accepted")
        } else {
            format!("{low:+} Elo or less is accepted")
        };
        let verdict = if standing.is_decided() { &accepted } else { "undecided" };
        page.say(format!("SPRT {low:+} against {high:+}: LLR {llr:.2} of +/-{:.2}, {verdict}", Sprt::BOUND));
    }
}

pub(super) fn bench(page: &mut Page<'_>, nodes: u64, elapsed: Duration) {
    let speed = (nodes as f64 / elapsed.as_secs_f64()) as u64;
    page.say(format!("{nodes} nodes, {} ms, {speed} nodes/s", elapsed.as_millis()));
}
