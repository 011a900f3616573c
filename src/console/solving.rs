//! What is known of a puzzle while it is being solved.

use crate::coach::puzzle::Puzzle;
use crate::engine::Proof;
use crate::rules::{Game, Point};

pub(super) struct Solving {
    pub puzzle: Puzzle,
    /// How many came before it from the same seed.
    pub number: u64,
    /// A proof from the puzzle's start, through the moves played so far.
    proof: Proof,
    /// How long the win was before the solver's last move, if that was not the known one.
    pub promised: Option<usize>,
}

fn stones_played(game: &Game) -> Vec<Point> {
    game.history().iter().filter_map(|turn| turn.action.point()).collect()
}

impl Solving {
    pub fn new(puzzle: Puzzle, number: u64) -> Self {
        Self { proof: puzzle.solution.clone(), puzzle, number, promised: None }
    }

    /// The proven way on from a position, with no line if play has left it.
    pub fn known_proof(&self, game: &Game) -> Proof {
        let played = stones_played(game);
        let rest = |proof: &Proof| {
            let line = proof.line.strip_prefix(&played[..])?.to_vec();
            Some(Proof { line, moves: proof.moves.saturating_sub(played.len().div_ceil(2)) })
        };
        [&self.proof, &self.puzzle.solution].into_iter().find_map(rest).unwrap_or_default()
    }

    /// Notes a way on from a position.
    pub fn learn(&mut self, game: &Game, rest: &Proof) {
        let played = stones_played(game);
        self.proof =
            Proof { line: [&played[..], &rest.line].concat(), moves: rest.moves + played.len().div_ceil(2) };
    }
}
