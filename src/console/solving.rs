//! What is known of a puzzle while it is being solved.

use std::rc::Rc;

use crate::coach::puzzle::Puzzle;
use crate::engine::{Level, Proof};
use crate::rules::{Game, Point};
use crate::settings::{Overrides, Settings};
use crate::storage::RecordFile;

/// A file of puzzles, with what its games are read under.
pub(crate) struct Collection {
    pub file: RecordFile,
    pub base: Settings,
    pub flags: Overrides,
}

#[derive(Clone)]
pub(super) enum Origin {
    /// With how many came before it from the same seed.
    Made { level: Level, number: u64 },
    /// With the number of its game.
    File { collection: Rc<Collection>, number: usize },
}

impl Origin {
    pub fn level(&self) -> Option<Level> {
        if let Self::Made { level, .. } = *self { Some(level) } else { None }
    }

    pub fn made_before(&self) -> u64 {
        if let Self::Made { number, .. } = *self { number } else { 0 }
    }

    /// Its number in its file, and how many games that has.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.in_series().map(|(collection, number)| (number, collection.file.source.games()))
    }

    /// Its file and its number there, if the file has other games.
    pub fn in_series(&self) -> Option<(&Rc<Collection>, usize)> {
        let Self::File { collection, number } = self else { return None };
        (collection.file.source.games() > 1).then_some((collection, *number))
    }
}

pub(super) struct Solving {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// A proof from the puzzle's start, through the moves played so far.
    proof: Proof,
    /// How long the win was before the solver's last move, if that was not the known one.
    pub promised: Option<usize>,
}

fn stones_played(game: &Game) -> Vec<Point> {
    game.history().iter().filter_map(|turn| turn.action.point()).collect()
}

impl Solving {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self { proof: puzzle.solution.clone(), puzzle, origin, promised: None }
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
