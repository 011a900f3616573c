//! The state of a puzzle: its game, where it came from, and what is known of its solution.

use std::rc::Rc;

use super::game_session::GameSession;
use crate::coach::puzzle::{Puzzle, Solution, Task, find_defences};
use crate::engine::{Engine, Level, Proof};
use crate::output::NumberInFile;
use crate::rules::Point;
use crate::settings::Settings;
use crate::storage::OpenedFile;

pub(in crate::console) struct PuzzleSession {
    pub session: GameSession,
    pub puzzle: Puzzle,
    pub source: PuzzleSource,
    /// A proof of the solver's win from the puzzle's start, through the moves played so far.
    proof: Option<Proof>,
    /// How long the win was before the solver's last move, if that move was not the known one.
    pub length_before_detour: Option<usize>,
}

/// A file of puzzles, with the settings that its games are read under.
pub(crate) struct PuzzleFile {
    pub opened: OpenedFile,
    pub base: Settings,
    pub task: Task,
}

#[derive(Clone)]
pub(in crate::console) enum PuzzleSource {
    Made {
        level: Level,
        /// How many came before it from the same seed.
        earlier: u64,
        /// Nobody chose the level, and the player's results have raised it above the first.
        is_raised: bool,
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
        Self { session, proof: None, puzzle, source, length_before_detour: None }
    }

    /// The proven way on from the position. It has no line if play has left the proof.
    pub fn known_proof(&self) -> Proof {
        let Solution::Win(solution) = &self.puzzle.solution else { return Proof::default() };
        let played = self.stones_played();
        for proof in self.proof.iter().chain([solution]) {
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
    pub fn continue_proof(&mut self, rest: &Proof) {
        let played = self.stones_played();
        let moves = rest.moves + played.len().div_ceil(2);
        self.proof = Some(Proof { line: [&played[..], &rest.line].concat(), moves });
    }

    /// The moves that stop the win from here, the safest first. There are none in a puzzle that is to be won.
    pub fn defences(&self, engine: &mut Engine) -> Vec<Point> {
        match &self.puzzle.solution {
            Solution::Win(_) => Vec::new(),
            Solution::Defences(defences) if self.session.game().moves() == 0 => defences.clone(),
            Solution::Defences(_) => find_defences(engine, self.session.game()),
        }
    }

    /// The move that a hint gives in a defending puzzle.
    pub fn best_defence(&self, engine: &mut Engine) -> Option<Point> {
        self.defences(engine).first().copied()
    }

    fn stones_played(&self) -> Vec<Point> {
        self.session.game().history().iter().filter_map(|turn| turn.action.point()).collect()
    }
}
