//! Proofs of a draw, which show that each side can block every line of the other's.
//!
//! The blocker's own threats are ignored, which mathematicians call a Maker-Breaker game. That makes
//! the search far smaller than the solver's. A success is a proof, and a failure shows nothing.

mod pairing;
#[cfg(test)]
mod tests;
mod windows;

use super::masks::bit;
use crate::engine::time::Budget;
use crate::rules::{Board, Point, Rule, Rules, Side, Symmetry};
use windows::{FULL_POTENTIAL, Windows};

/// The blocker compares so many of its most urgent points, and searches so many of those.
const COMPARED_BLOCKS: usize = 6;
const SEARCHED_BLOCKS: usize = 3;
/// Above this potential a pairing is too unlikely to look for.
const MOST_PAIRED_POTENTIAL: u32 = 2 * FULL_POTENTIAL;
/// A position takes about as long as so many nodes of the other searches.
const NODES_PER_POSITION: u64 = 15;
/// 8 MB.
const TABLE_SLOTS: usize = 1 << 20;

/// A move that keeps the draw, if it is proven that neither side can win. `nodes` counts the work.
pub(crate) fn drawing_move(
    rules: Rules,
    board: &Board,
    to_move: Side,
    nodes: &mut u64,
    budget: Budget<'_>,
) -> Option<Point> {
    // Under renju the point that would block may be forbidden.
    if rules.rule() == Rule::Renju {
        return None;
    }
    let own = Windows::open_to(to_move, rules, board)?;
    let opposing = Windows::open_to(to_move.opponent(), rules, board)?;
    let mut search = Search { table: vec![0; TABLE_SLOTS], nodes, budget };
    let size = board.size();
    let symmetries = Vec::from_iter(Symmetry::all(size).filter(|&turn| board.holds(board.stones(), turn)));
    let free_points = || size.points().filter(|&point| board.is_free(point));
    // Of a move and its mirror images, only one need be tried.
    let is_first_image =
        |&point: &Point| symmetries.iter().all(|turn| bit(size, turn.apply(point)) >= bit(size, point));
    // The side to move cannot win, if each of its moves has an answer. The `?` gives up where one has none.
    for point in free_points().filter(is_first_image) {
        search.find_block(own.after_attack(bit(size, point)))?;
    }
    // Nor can its opponent, after this move.
    match search.find_block(opposing)? {
        Block::At(block) => free_points().find(|&point| bit(size, point) == block),
        Block::Anywhere => free_points().next(),
    }
}

/// A move with which the blocker is sure to stop every line.
enum Block {
    /// The point, as a bit.
    At(u64),
    Anywhere,
}

struct Search<'a> {
    /// The keys of sets of windows, with the attacker to move. The lowest bit is set if all of them can be
    /// blocked, and clear if that was not proven.
    table: Vec<u64>,
    nodes: &'a mut u64,
    budget: Budget<'a>,
}

impl Search<'_> {
    /// The blocker is to move.
    fn find_block(&mut self, mut windows: Windows) -> Option<Block> {
        if let Some(missing) = windows.iter().find(|window| window.count_ones() <= 1) {
            let is_blocked = missing != 0 && self.can_block_all(windows.after_block(missing));
            return is_blocked.then_some(Block::At(missing));
        }
        windows.drop_paired();
        if windows.is_safe() {
            return Some(Block::Anywhere);
        }
        let after = |point: u64| {
            let mut next = windows.after_block(point);
            next.drop_paired();
            (point, next)
        };
        let mut blocks = Vec::from_iter(windows.moves().into_iter().take(COMPARED_BLOCKS).map(after));
        if let Some(&(point, _)) = blocks.iter().find(|(_, next)| self.recall(next) == Some(true)) {
            return Some(Block::At(point));
        }
        blocks.sort_by_cached_key(|(_, next)| next.danger());
        let mut best_blocks = blocks.into_iter().take(SEARCHED_BLOCKS);
        best_blocks.find_map(|(point, next)| self.can_block_all(next).then_some(Block::At(point)))
    }

    /// Whether the blocker is sure to stop every line, with the attacker to move.
    fn can_block_all(&mut self, mut windows: Windows) -> bool {
        *self.nodes += NODES_PER_POSITION;
        if self.budget.is_spent(*self.nodes) || windows.has_quick_win() {
            return false;
        }
        windows.drop_paired();
        if windows.is_safe() {
            return true;
        }
        if let Some(known) = self.recall(&windows) {
            return known;
        }
        let is_paired = windows.potential() < MOST_PAIRED_POTENTIAL && pairing::exists(&windows);
        let is_blocked = is_paired || {
            let attacks = windows.costless_threat().map_or_else(|| windows.moves(), |point| vec![point]);
            attacks.into_iter().all(|point| self.find_block(windows.after_attack(point)).is_some())
        };
        self.table[slot(&windows)] = key(&windows) | u64::from(is_blocked);
        is_blocked
    }

    fn recall(&self, windows: &Windows) -> Option<bool> {
        let entry = self.table[slot(windows)];
        (entry & !1 == key(windows)).then_some(entry & 1 == 1)
    }
}

/// A draw has no tree that could be checked, so the key shares no bits with the slot. That makes a mix-up
/// of two entries a million times less likely.
fn key(windows: &Windows) -> u64 {
    windows.hash(0) & !1
}

fn slot(windows: &Windows) -> usize {
    windows.hash(0x9e37_79b9_7f4a_7c15) as usize % TABLE_SLOTS
}
