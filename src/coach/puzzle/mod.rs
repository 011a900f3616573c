//! Positions with a forced win: making them, and judging attempts at them.

mod compose;
mod judge;
mod length;
mod make;
mod players;

pub(crate) use judge::{Attempt, attempt, longest_defence};
use length::{WinLength, WinSearch, is_complete_win};

use crate::engine::{Engine, Level, Limits, Proof, Value};
use crate::rules::{Game, Rules};

const SOLVING_NODES: u64 = 1_200_000;
/// A position that the search thinks this well of is probably won, and gets a second, longer search.
const PROMISING: i32 = 1000;
const RETRY_NODES: u64 = 2_400_000;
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
pub(crate) fn supports(rules: Rules) -> bool {
    rules.size().shorter_side() >= 9 && rules.win() == 5
}

impl Puzzle {
    /// A puzzle whose shortest win is proven to have the level's length. It depends on nothing but
    /// the arguments.
    pub fn make(rules: Rules, level: Level, seed: u64) -> Option<Self> {
        make::make(rules, level, seed)
    }

    /// The position of a game, if the side to move can be shown to win.
    pub fn from_position(engine: &mut Engine, game: &Game) -> Option<Self> {
        let mut analysis = engine.analyze(game, Limits::nodes(SOLVING_NODES), &mut |_| {});
        if analysis.value == Value::Unknown && analysis.score >= PROMISING {
            analysis = engine.analyze(game, Limits::nodes(RETRY_NODES), &mut |_| {});
        }
        if analysis.value != Value::Win || analysis.line.is_empty() {
            return None;
        }
        Self::shortened(engine, game, analysis.proof())
    }

    /// The puzzle in a record: its set-up, its last position, or where its winner's attack began.
    pub fn from_record(engine: &mut Engine, game: &Game) -> Option<Self> {
        if !game.setup().is_empty()
            && game.moves() > 0
            && let Some(puzzle) = Self::from_position(engine, &game.restarted())
        {
            return Some(puzzle);
        }
        Self::from_position(engine, game).or_else(|| Self::at_start_of_attack(engine, game))
    }

    /// The earliest position of a won game from which the winner had a proven win at every move.
    fn at_start_of_attack(engine: &mut Engine, game: &Game) -> Option<Self> {
        let winner = game.outcome()?.winner()?;
        let mut position = game.clone();
        let mut earliest = None;
        while position.undo().is_some() {
            if position.to_move() != winner {
                continue;
            }
            match engine.prove_win(&position, Limits::nodes(SOLVING_NODES / 10)) {
                Some(proof) if !proof.line.is_empty() => earliest = Some((position.clone(), proof)),
                _ => break,
            }
        }
        let (position, proof) = earliest?;
        Self::shortened(engine, &position, proof)
    }

    /// A won position, with as short a solution as a modest search finds.
    fn shortened(engine: &mut Engine, game: &Game, proof: Proof) -> Option<Self> {
        let game = game.as_setup()?;
        if game.restriction().is_some() {
            // The searches know nothing of openings.
            return Some(Self { game, solution: proof, is_shortest: false });
        }
        let mut search = WinSearch::new();
        let position = engine.position(&game);
        let WinLength { moves, is_shortest } = search.shorten(position, proof.moves as u32, SHORTENING_NODES);
        let mut shorter = None;
        if is_shortest {
            shorter = search.best_play(position, game.to_move(), moves, SHORTENING_NODES);
        }
        if shorter.is_none() && (moves as usize) < proof.moves {
            let found = engine.prove_win_within(&game, moves as usize, Limits::nodes(SHORTENING_NODES));
            shorter = found.filter(|found| is_complete_win(&game, found));
        }
        let solution = shorter.unwrap_or(proof);
        Some(Self { is_shortest: is_shortest && solution.moves == moves as usize, game, solution })
    }
}
