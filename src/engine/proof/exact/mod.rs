//! Whether a side wins within a number of moves, by a depth-limited search that is exact.
//!
//! The search argues for each side in turn. That side may leave out any of its own moves, but must
//! answer all of the other's, so a success is a proof and a failure only calls for a wider round.
//! Early rounds give up on a quiet position with many moves left, in which every point would need
//! an answer. So they find the cheap proofs, where one threat follows another.

mod moves;
#[cfg(test)]
mod tests;

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::vcf::Vcf;
use super::zone::Zone;
use crate::engine::board::{Cell, CellSet, Position, Threat};
use crate::engine::rng::mix;
use crate::engine::time::Budget;
use crate::rules::{Rule, Side};

/// How many of its moves the favoured side tries in the first round. Each round doubles that.
const FIRST_WIDTH: usize = 12;
/// From this round on, no move is left out for being unlikely.
const FULL_WIDTH_ROUND: u32 = 4;
/// The most fours in a win of the defender's that is looked for.
const DEFENDER_FOURS: u32 = 6;
const KILLER_SLOTS: usize = 64;

/// The answer for the attacker. The cell is the move that proves it, if it is in favour of the side
/// to move; [`Cell::NONE`] if it is not, or if a pass would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Wins(Cell),
    CannotWin(Cell),
    OutOfBudget,
}

/// Which of the favoured side's moves a search tries.
#[derive(Clone, Copy, Default, Hash)]
pub(crate) struct Breadth {
    /// In each position. `None` for all of them.
    pub most_moves: Option<usize>,
    /// A move that threatens no win by fours is tried only if the attacker has at most so many stones after it.
    pub quiet_within: u32,
    /// Whether such a move may also be one that makes no open two or closed three.
    pub has_lone_stones: bool,
}

pub(crate) struct Exact {
    vcf: Vcf,
    /// The transposition table: for a position, an attacker and the side that succeeds there, the
    /// attacker's moves left and the move that proves it.
    proven: FxHashMap<u64, (u32, Cell)>,
    /// The searches that have failed, each with its depth and its breadth.
    failed: FxHashSet<u64>,
    /// For each side and number of moves left, the last move that ended a search early.
    killers: [[Cell; KILLER_SLOTS]; 2],
    attacker: Side,
    /// The side that is being argued for.
    favoured: Side,
    breadth: Breadth,
}

impl Exact {
    pub fn new() -> Self {
        Self {
            vcf: Vcf::new(1 << 15),
            proven: FxHashMap::default(),
            failed: FxHashSet::default(),
            killers: [[Cell::NONE; KILLER_SLOTS]; 2],
            attacker: Side::First,
            favoured: Side::First,
            breadth: Breadth::default(),
        }
    }

    /// Whether `attacker` wins with at most `moves` more stones, whoever is to move.
    pub fn solve(
        &mut self,
        position: &mut Position,
        attacker: Side,
        moves: u32,
        mut budget: Budget<'_>,
    ) -> Verdict {
        self.attacker = attacker;
        for round in 0..=moves.max(FULL_WIDTH_ROUND) {
            let most_moves = (round < FULL_WIDTH_ROUND).then(|| FIRST_WIDTH << round);
            self.favoured = attacker.opponent();
            self.breadth = Breadth { most_moves, quiet_within: round + 3, has_lone_stones: true };
            if let Some(cell) = self.search(position, moves, &mut budget) {
                return Verdict::CannotWin(cell);
            }
            let breadth = Breadth { quiet_within: round + 2, ..self.breadth };
            if let Some(cell) = self.find_win(position, attacker, moves, breadth, &mut budget) {
                return Verdict::Wins(cell);
            }
        }
        Verdict::OutOfBudget
    }

    /// Looks only for a win. A failure proves nothing, unless the breadth leaves no move out.
    pub fn find_win(
        &mut self,
        position: &mut Position,
        attacker: Side,
        moves: u32,
        breadth: Breadth,
        budget: &mut Budget<'_>,
    ) -> Option<Cell> {
        self.attacker = attacker;
        self.favoured = attacker;
        self.breadth = breadth;
        self.search(position, moves, budget)
    }

    /// `Some` if the favoured side succeeds, with its move if it is to move. The attacker has `left`
    /// more stones.
    fn search(&mut self, position: &mut Position, left: u32, budget: &mut Budget<'_>) -> Option<Cell> {
        let known = self.at_a_glance(position, left).or_else(|| self.recall(position, left));
        if let Some((side, cell)) = known {
            return (side == self.favoured).then_some(cell);
        }
        let attempt = self.attempt_key(position, left);
        if self.failed.contains(&attempt) || budget.is_spent(position.nodes) {
            return None;
        }
        let result = match self.win_by_fours(position, left, budget) {
            Some(first) => (position.to_move() == self.favoured).then_some(first),
            None => self.expand(position, left, budget),
        };
        match result {
            // Shallow results are cheaper to find again than to keep.
            _ if left <= 2 => {}
            Some(cell) => _ = self.proven.insert(self.key(position, self.favoured), (left, cell)),
            None if budget.is_spent(position.nodes) => {}
            None => _ = self.failed.insert(attempt),
        }
        result
    }

    /// The side that succeeds and its move, where the fives on the board decide that.
    fn at_a_glance(&self, position: &Position, left: u32) -> Option<(Side, Cell)> {
        let (side, defender) = (position.to_move(), self.attacker.opponent());
        let has_five = position.count(self.attacker, Threat::Five) > 0;
        match position.find(side, Threat::Five) {
            _ if left == 0 || position.is_full() => Some((defender, Cell::NONE)),
            Some(five) => Some((side, five)),
            None => (left == 1 && !has_five).then_some((defender, Cell::NONE)),
        }
    }

    fn key(&self, position: &Position, succeeding: Side) -> u64 {
        position.hash() ^ mix(!(2 * self.attacker as u64 + succeeding as u64))
    }

    /// Two breadths that differ only for longer wins than this one get the same key.
    fn attempt_key(&self, position: &Position, left: u32) -> u64 {
        // An attack counts as quiet or not by the stones that are left after it.
        let is_own_attack = self.favoured == self.attacker && position.to_move() == self.attacker;
        let quiet_within = self.breadth.quiet_within.min(left - u32::from(is_own_attack));
        let breadth = Breadth { quiet_within, ..self.breadth };
        self.key(position, self.favoured) ^ mix(FxBuildHasher.hash_one((left, breadth)))
    }

    fn recall(&self, position: &Position, left: u32) -> Option<(Side, Cell)> {
        Side::BOTH.into_iter().find_map(|side| {
            let &(moves, cell) = self.proven.get(&self.key(position, side))?;
            let applies = if side == self.attacker { moves <= left } else { moves >= left };
            applies.then_some((side, cell))
        })
    }

    /// How many fours a side may use to win.
    fn fours_allowed(&self, side: Side, left: u32) -> u32 {
        if side == self.attacker { left - 1 } else { DEFENDER_FOURS.min(left - 1) }
    }

    fn win_by_fours(&mut self, position: &mut Position, left: u32, budget: &mut Budget<'_>) -> Option<Cell> {
        let fours = self.fours_allowed(position.to_move(), left);
        Some(self.vcf.quick_win(position, fours, budget)?.first)
    }

    fn expand(&mut self, position: &mut Position, left: u32, budget: &mut Budget<'_>) -> Option<Cell> {
        let side = position.to_move();
        let (is_favoured, is_attacker) = (side == self.favoured, side == self.attacker);
        let mut may_pass = false;
        let mut likely = CellSet::default();
        let cells: CellSet = if position.count(side.opponent(), Threat::Five) > 0 {
            position.each_block().collect()
        } else if is_attacker && left <= 3 && !self.breadth.has_lone_stones && !may_use_fouls(position) {
            if left == 3 { moves::forks(position) } else { CellSet::default() }
        } else if is_attacker && left <= 3 {
            moves::last_attacks(position, left)
        } else if left == 2 && !self.threatens_win_in_two(position, budget) {
            // Under renju the defender may pass, and under the other rules no stone helps its opponent.
            return (is_favoured && !budget.is_spent(position.nodes)).then_some(Cell::NONE);
        } else {
            let fours = self.fours_allowed(side.opponent(), left);
            match Zone::of_threat(&mut self.vcf, position, fours, budget) {
                Some(zone) if zone.is_complete => zone.cells,
                Some(zone) => {
                    likely = zone.cells;
                    *position.empty()
                }
                None if !is_favoured && !self.affords_quiet(left) => return None,
                None => {
                    // The attacker gains nothing by a pass, since a second one draws.
                    may_pass = !is_attacker && position.rules().rule() == Rule::Renju;
                    *position.empty()
                }
            }
        };
        let next = left - u32::from(is_attacker);
        let slot = left as usize % KILLER_SLOTS;
        let killer = self.killers[side as usize][slot];
        let mut moves = if is_favoured && position.count(side.opponent(), Threat::Five) == 0 {
            let has_lone_stones = next <= 2 || self.affords_quiet(next) && self.breadth.has_lone_stones;
            let mut moves = moves::ordered(position, &cells, killer, !has_lone_stones);
            moves.truncate(self.breadth.most_moves.unwrap_or(usize::MAX));
            moves
        } else {
            let mut moves =
                moves::ordered(position, &cells, if is_attacker { killer } else { Cell::NONE }, false);
            moves.sort_by_key(|&cell| !likely.contains(cell));
            moves
        };
        moves.extend(may_pass.then_some(Cell::NONE));
        for cell in moves {
            if cell != Cell::NONE && !position.is_legal(cell) {
                continue;
            }
            let succeeds = position.after(cell, |position| self.search(position, next, budget)).is_some();
            if succeeds == is_favoured {
                self.killers[side as usize][slot] = cell;
                return succeeds.then_some(cell);
            }
            if is_favoured && budget.is_spent(position.nodes) {
                break;
            }
        }
        (!is_favoured).then_some(Cell::NONE)
    }

    fn threatens_win_in_two(&mut self, position: &mut Position, budget: &mut Budget<'_>) -> bool {
        position.after(Cell::NONE, |position| self.vcf.win(position, 1, budget)).is_some()
    }

    /// Whether every move is answered in a position where the favoured side threatens nothing.
    fn affords_quiet(&self, left: u32) -> bool {
        left <= self.breadth.quiet_within
    }
}

/// Whether White is to move, and Black has a point that may be forbidden.
fn may_use_fouls(position: &Position) -> bool {
    position.to_move() == Side::Second && position.count(Side::First, Threat::Suspect) > 0
}
