//! The transposition table: one word an entry.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::DECISIVE;
use crate::engine::board::Cell;
use crate::engine::eval::Estimate;
use crate::engine::prefetch::prefetch;
use crate::engine::proof::vct::Guide;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

impl Bound {
    pub fn of(score: i32, alpha: i32, beta: i32) -> Self {
        match score {
            _ if score >= beta => Self::Lower,
            _ if score > alpha => Self::Exact,
            _ => Self::Upper,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub cell: Cell,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether it answers a search of this depth and window. A win holds at any depth.
    pub fn cuts(self, depth: i32, alpha: i32, beta: i32) -> bool {
        let holds = |is_decisive: bool| is_decisive || self.depth >= depth;
        self.bound != Bound::Upper && self.score >= beta && holds(self.score >= DECISIVE)
            || self.bound != Bound::Lower && self.score <= alpha && holds(self.score <= -DECISIVE)
    }
}

/// From the low end: 16 bits of score, 10 of cell, 10 of depth, 2 of bound, 3 of age, 23 of key.
pub(crate) struct TranspositionTable {
    slots: Vec<AtomicU64>,
    /// Static evaluations, which leaves have too: 16 bits of score, 10 of upside, 10 of downside, 28 of key.
    evals: Vec<AtomicU64>,
    age: u64,
}

const KEY: u64 = u64::MAX << 41;
const MAX_EVALS: usize = 1 << 17;
const EVAL_KEY: u64 = u64::MAX << 36;
const MAX_DEPTH: i32 = 1023;

impl TranspositionTable {
    pub fn new(slots: usize) -> Self {
        let mut table = Self { slots: Vec::new(), evals: Vec::new(), age: 0 };
        table.renew(slots);
        table
    }

    /// Empties the table and gives it another size. It keeps its block of memory, since an
    /// allocator may hold on to freed ones.
    pub fn renew(&mut self, slots: usize) {
        let slots = slots.next_power_of_two().max(2);
        self.slots.clear();
        self.slots.shrink_to(slots);
        self.slots.reserve_exact(slots);
        self.slots.resize_with(slots, AtomicU64::default);
        self.evals.clear();
        self.evals.resize_with(slots.min(MAX_EVALS), AtomicU64::default);
        self.age = 0;
    }

    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    /// Entries from earlier searches give way to new ones.
    pub fn next_search(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    fn bucket(&self, hash: u64) -> [&AtomicU64; 2] {
        let index = hash as usize & (self.slots.len() - 1);
        [&self.slots[index], &self.slots[index ^ 1]]
    }

    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash)[0]);
    }

    fn eval_slot(&self, hash: u64) -> &AtomicU64 {
        &self.evals[hash as usize & (self.evals.len() - 1)]
    }

    pub(super) fn prefetch_eval(&self, hash: u64) {
        prefetch(self.eval_slot(hash));
    }

    pub(super) fn eval(&self, hash: u64) -> Option<Estimate> {
        let word = self.eval_slot(hash).load(Relaxed);
        let [upside, downside] = [16, 26].map(|shift| (word >> shift & 1023) as i32);
        ((word ^ hash) & EVAL_KEY == 0).then_some(Estimate { score: (word as i16).into(), upside, downside })
    }

    pub(super) fn store_eval(&self, hash: u64, Estimate { score, upside, downside }: Estimate) {
        let word =
            u64::from(score as u16) | (upside as u64) << 16 | (downside as u64) << 26 | hash & EVAL_KEY;
        self.eval_slot(hash).store(word, Relaxed);
    }

    /// Wins are stored as seen from the position, and read as seen from the root.
    pub(super) fn probe(&self, hash: u64, ply: i32) -> Option<Entry> {
        let word = self
            .bucket(hash)
            .map(|slot| slot.load(Relaxed))
            .into_iter()
            .find(|word| (word ^ hash) & KEY == 0)?;
        let bound = match word >> 36 & 3 {
            1 => Bound::Upper,
            2 => Bound::Lower,
            3 => Bound::Exact,
            _ => return None,
        };
        let (cell, depth) = (Cell::from_index((word >> 16) as usize), (word >> 26) as i32 & MAX_DEPTH);
        Some(Entry { cell, score: shifted(i32::from(word as i16), -ply), depth, bound })
    }

    pub(super) fn store(&self, hash: u64, ply: i32, entry: Entry) {
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if (word ^ hash) & KEY == 0 => -1,
            word if word >> 38 & 7 != self.age => 0,
            word => 1 + ((word >> 26) as i32 & MAX_DEPTH),
        };
        let word = u64::from(shifted(entry.score, ply) as u16)
            | (entry.cell.index() as u64) << 16
            | (entry.depth.clamp(0, MAX_DEPTH) as u64) << 26
            | (entry.bound as u64) << 36
            | self.age << 38
            | hash & KEY;
        if let Some(slot) = self.bucket(hash).into_iter().min_by_key(worth) {
            slot.store(word, Relaxed);
        }
    }
}

impl Guide for TranspositionTable {
    fn winning_move(&self, hash: u64) -> Option<Cell> {
        self.probe(hash, 0)
            .filter(|entry| entry.score >= DECISIVE && entry.bound != Bound::Upper)
            .map(|entry| entry.cell)
    }

    fn looks_lost(&self, hash: u64) -> bool {
        self.probe(hash, 0).is_some_and(|entry| entry.score <= -DECISIVE && entry.bound != Bound::Lower)
    }
}

fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}
