//! Which moves a node tries, in what order, and how deeply.

use super::Search;
use super::tuning::*;
use crate::engine::position::Cell;

/// A move and its rank in one number, so that the best is a plain maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(i32);

impl Ranked {
    pub fn new(cell: Cell, rank: i32) -> Self {
        Self(rank << 10 | cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub fn rank(self) -> i32 {
        self.0 >> 10
    }
}

/// Eight times the binary logarithm, in integers so that every machine agrees.
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    8 * whole + ((number.max(1) << 3 >> whole) & 7)
}

/// Whether a move is too late in the order, or too far behind the first, to be tried.
pub(super) fn is_pruned(depth: i32, tried: i32, deficit: i32) -> bool {
    tried >= MOVES_TRIED + MOVES_TRIED_PER_PLY * depth / PLY
        || deficit > POLICY_CUT + POLICY_CUT_PER_PLY * depth / PLY
}

pub(super) fn reduction(depth: i32, tried: i32, deficit: i32) -> i32 {
    log(depth / PLY + 1) * log(tried + 1) / LATE_MOVE_DIVISOR + deficit.max(0) * PLY / POLICY_PER_PLY
}

impl Search<'_> {
    /// Adds the node's moves to the list, and returns the best rank.
    pub(super) fn generate(&mut self, ply: usize) -> i32 {
        let (position, moves) = (&*self.position, &mut self.moves);
        let (history, killer) = (&self.history[position.to_move() as usize], self.killers[ply]);
        let mut top = i32::MIN;
        let counter = self.counters[position.to_move() as usize][position.recent()[0]];
        self.evaluator.rank(position, &position.worth_trying(), |cell, policy| {
            let rank = policy
                + history[cell]
                + if cell == killer { KILLER_BONUS } else { 0 }
                + if cell == counter { COUNTER_BONUS } else { 0 };
            top = top.max(rank);
            moves.push(Ranked::new(cell, rank));
        });
        top
    }

    /// Takes the best of the moves from `start` on off the list. Most nodes need only a few.
    pub(super) fn take_best(&mut self, start: usize) -> Option<Ranked> {
        let best = self.moves[start..].iter().copied().max()?;
        let index = self.moves[start..].iter().position(|&ranked| ranked == best)?;
        Some(self.moves.swap_remove(start + index))
    }

    /// Moves a cell's history towards its limit after a cut-off, or away after a failure to cut.
    pub(super) fn remember(&mut self, cell: Cell, depth: i32, cut: bool) {
        let history = &mut self.history[self.position.to_move() as usize][cell];
        let step = (depth / 2).clamp(4, 60);
        *history += if cut { step } else { -step / 2 } - *history * step / HISTORY_LIMIT;
    }
}
