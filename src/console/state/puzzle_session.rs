//! The state of a puzzle: its game, where it came from, and what is known of its solution.

use std::rc::Rc;

use super::game_session::GameSession;
use crate::coach::puzzle::Puzzle;
use crate::engine::{Level, Proof};
use crate::output::NumberInFile;
use crate::rules::Point;
use crate::settings::Settings;
use crate::storage::OpenedFile;

pub(in crate::console) struct PuzzleSession {
    pub session: GameSession,
    pub puzzle: Puzzle,
    pub source: PuzzleSource,
    /// A proof from the puzzle's start, through the moves played so far.
    proof: Proof,
    /// How long the win was before the solver's last move, if that move was not the known one.
    pub length_before_detour: Option<usize>,
}

/// A file of puzzles, with the settings that its games are read under.
pub(crate) struct PuzzleFile {
    pub opened: OpenedFile,
    pub base: Settings,
}

#[derive(Clone)]
pub(in crate::console) enum PuzzleSource {
    Made {
        level: Level,
        /// How many came before it from the same seed.
        earlier: u64,
    },
    File {
        file: Rc<PuzzleFile>,
        number: usize,
    },
}

impl PuzzleSource {
    pub fn level(&self) -> Option<Level> {
        match *self {
            Self::Made { level, .. } => Some(level),
            Self::File { .. } => None,
        }
    }

    /// Its place in its file, if that has other games.
    pub fn place(&self) -> Option<NumberInFile> {
        match self {
            Self::File { file, number } if file.opened.contents.is_collection() => {
                Some(NumberInFile { number: *number, games: file.opened.contents.source.games() })
            }
            Self::File { .. } | Self::Made { .. } => None,
        }
    }
}

impl PuzzleSession {
    pub fn new(session: GameSession, puzzle: Puzzle, source: PuzzleSource) -> Self {
        Self { session, proof: puzzle.solution.clone(), puzzle, source, length_before_detour: None }
    }

    /// The proven way on from the position. It has no line if play has left the proof.
    pub fn known_proof(&self) -> Proof {
        let played = self.stones_played();
        for proof in [&self.proof, &self.puzzle.solution] {
            if let Some(rest) = proof.line.strip_prefix(&played[..]) {
                return Proof {
                    line: rest.to_vec(),
                    moves: proof.moves.saturating_sub(played.len().div_ceil(2)),
                };
            }
        }
        Proof::default()
    }

    /// Notes a way on from the position.
    pub fn learn(&mut self, rest: &Proof) {
        let played = self.stones_played();
        let moves = rest.moves + played.len().div_ceil(2);
        self.proof = Proof { line: [&played[..], &rest.line].concat(), moves };
    }

    fn stones_played(&self) -> Vec<Point> {
        self.session.game().history().iter().filter_map(|turn| turn.action.point()).collect()
    }
}
