//! Positions with a forced win to find or to stop: making them, and judging attempts at them.

mod compose;
mod defence;
mod judge;
mod levels;
mod make;
mod make_defence;
mod miss;
mod outlook;
mod players;
mod record;

pub(crate) use defence::{DefenceAttempt, attempt_defence, block_four, find_defences};
pub(crate) use judge::{Attempt, attempt, longest_defence};
pub(crate) use miss::{Miss, Reason};

use crate::engine::{Level, Proof};
use crate::rules::{Game, Point, Rules};

/// What the solver is asked to do about a forced win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Task {
    #[default]
    Win,
    Defend,
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// The stones as a set-up, with the solver to move.
    pub game: Game,
    /// The attacker's moves in the win that is to be found, or to be stopped.
    pub moves: usize,
    /// Whether it is proven that no win is shorter.
    pub is_shortest: bool,
    pub solution: Solution,
}

#[derive(Clone, Debug)]
pub(crate) enum Solution {
    Win(Proof),
    /// Moves that stop the win, the safest first. There is at least one.
    Defences(Vec<Point>),
}

/// Whether games under these rules have room for puzzles of every length.
pub(crate) fn supports(rules: Rules) -> bool {
    rules.size().shorter_side() >= 9 && rules.win() == 5
}

impl Puzzle {
    /// A puzzle whose win has the level's length. It depends on nothing but the arguments.
    pub fn make(rules: Rules, task: Task, level: Level, seed: u64) -> Option<Self> {
        match task {
            Task::Win => make::make(rules, level, seed),
            Task::Defend => make_defence::make(rules, level, seed),
        }
    }

    pub fn task(&self) -> Task {
        match self.solution {
            Solution::Win(_) => Task::Win,
            Solution::Defences(_) => Task::Defend,
        }
    }

    fn to_win(game: Game, proof: Proof, is_shortest: bool) -> Self {
        Self { game, moves: proof.moves, is_shortest, solution: Solution::Win(proof) }
    }
}
