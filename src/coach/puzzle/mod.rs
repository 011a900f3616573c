//! Positions with a forced win: making them, and judging attempts at them.

mod compose;
mod judge;
mod length;
mod make;
mod players;

pub(crate) use judge::{Attempt, attempt, stubborn_defence};
use length::{Searches, is_whole};

use crate::engine::{Engine, Level, Limits, Proof, Value};
use crate::rules::{Game, Rules};

const POSING_NODES: u64 = 1_200_000;
/// A position that the search thinks this well of is probably won, and gets a second, longer look.
const PROMISING: i32 = 1000;
const SECOND_LOOK_NODES: u64 = 2_400_000;
const SHORTENING_NODES: u64 = 150_000;

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// The stones as a set-up, with the winner to move.
    pub game: Game,
    pub solution: Proof,
    /// Whether it is proven that no win is shorter than the solution.
    pub is_shortest: bool,
}

/// Whether games under these rules have room for puzzles of every length.
pub(crate) fn suits(rules: Rules) -> bool {
    rules.size().shorter_side() >= 9 && rules.win() == 5
}

impl Puzzle {
    /// A puzzle whose shortest win is proven to have the level's length. It depends on nothing but
    /// the arguments.
    pub fn make(rules: Rules, level: Level, seed: u64) -> Option<Self> {
        let (game, solution) = make::make(rules, level, seed)?;
        Some(Self { game, solution, is_shortest: true })
    }

    /// The position of a game, if the side to move can be shown to win.
    pub fn posed(engine: &mut Engine, game: &Game) -> Option<Self> {
        let mut analysis = engine.analyze(game, Limits::nodes(POSING_NODES), &mut |_| {});
        if analysis.value == Value::Unknown && analysis.score >= PROMISING {
            analysis = engine.analyze(game, Limits::nodes(SECOND_LOOK_NODES), &mut |_| {});
        }
        let is_won = analysis.value == Value::Win && !analysis.line.is_empty();
        is_won.then(|| Self::shortened(engine, game, analysis.proof()))?
    }

    /// The puzzle in a record: its set-up, its last position, or where its winner's attack began.
    pub fn found_in(engine: &mut Engine, game: &Game) -> Option<Self> {
        let start = (!game.setup().is_empty() && game.moves() > 0).then(|| game.restarted());
        let given =
            start.into_iter().chain([game.clone()]).find_map(|position| Self::posed(engine, &position));
        given.or_else(|| {
            let (winner, mut position, mut earliest) = (game.outcome()?.winner()?, game.clone(), None);
            while position.undo().is_some() {
                if position.to_move() == winner {
                    let proof = engine.prove_win(&position, Limits::nodes(POSING_NODES / 10));
                    let Some(proof) = proof.filter(|proof| !proof.line.is_empty()) else { break };
                    earliest = Some((position.clone(), proof));
                }
            }
            earliest.and_then(|(position, proof)| Self::shortened(engine, &position, proof))
        })
    }

    /// A won position, with as short a solution as a modest search finds.
    fn shortened(engine: &mut Engine, game: &Game, proof: Proof) -> Option<Self> {
        let game = game.as_setup()?;
        if game.restriction().is_some() {
            // The searches know nothing of openings.
            return Some(Self { game, solution: proof, is_shortest: false });
        }
        let (mut searches, position) = (Searches::new(), engine.position(&game));
        let (moves, is_proven) = searches.shorten(position, proof.moves as u32, SHORTENING_NODES);
        let best = is_proven.then(|| searches.best_play(position, game.to_move(), moves, SHORTENING_NODES));
        let solution = best.flatten().or_else(|| {
            let limits = Limits::nodes(SHORTENING_NODES);
            let shorter = (moves as usize) < proof.moves;
            let shorter = shorter.then(|| engine.prove_win_within(&game, moves as usize, limits))?;
            shorter.filter(|shorter| is_whole(&game, shorter))
        });
        let solution = solution.unwrap_or(proof);
        Some(Self { is_shortest: is_proven && solution.moves == moves as usize, game, solution })
    }
}
