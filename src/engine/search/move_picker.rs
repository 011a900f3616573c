//! Which moves a node tries, in what order, and how deeply.

use super::params::{PLY, Params};
use crate::engine::board::Cell;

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

/// The move lists of all the nodes on the path, one after another.
#[derive(Default)]
pub(super) struct MoveStack(Vec<Ranked>);

impl MoveStack {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, cell: Cell, rank: i32) {
        self.0.push(Ranked::new(cell, rank));
    }

    /// Takes the best of the moves from `start` on off the list. Most nodes need only a few, so none sorts.
    pub fn take_best(&mut self, start: usize) -> Option<Ranked> {
        let best = self.0[start..].iter().copied().max()?;
        let index = self.0[start..].iter().position(|&ranked| ranked == best)?;
        Some(self.0.swap_remove(start + index))
    }

    /// How far the best of the moves from `start` on is from certain, in the unit of ranks: minus the
    /// logarithm of its share of their odds.
    pub fn doubt(&self, start: usize, top: i32) -> i32 {
        /// The deficit that halves a move's odds.
        const HALVING: i32 = 139;
        let odds = |ranked: &Ranked| {
            let halvings = (((top - ranked.rank()) * (65536 / HALVING)) >> 12).min(16 * 20);
            (32 - (halvings & 15)) << 11 >> (halvings >> 4)
        };
        (log(self.0[start..].iter().map(odds).sum::<i32>() >> 8) - 64) * HALVING / 8
    }

    pub fn truncate(&mut self, start: usize) {
        self.0.truncate(start);
    }
}

/// How late a move comes in its node.
#[derive(Clone, Copy)]
pub(super) struct Lateness {
    /// The moves that were tried before it.
    pub tried: i32,
    /// How far its rank is behind the first move's.
    pub deficit: i32,
}

impl Lateness {
    /// Late move pruning, by count and by policy.
    pub fn is_pruned(self, params: &Params, depth: i32) -> bool {
        self.tried >= (params.move_count * PLY + params.move_count_per_ply * depth) / (4 * PLY)
            || self.deficit > params.policy_margin + params.policy_margin_per_ply * depth / PLY
    }

    /// Late move reduction, before the node's own terms.
    pub fn reduction(self, params: &Params, depth: i32) -> i32 {
        log(depth / PLY + 1) * log(self.tried + 1) / params.lmr_divisor
            + self.deficit.max(0) * PLY / params.lmr_policy
    }
}

/// Eight times the binary logarithm, in integers so that every machine agrees.
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    8 * whole + ((number.max(1) << 3 >> whole) & 7)
}
