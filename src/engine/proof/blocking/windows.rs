//! The lines that the attacker could still complete.
//!
//! A window is a run of as many points as it takes to win. Each is kept as a mask of its empty points.

use std::cmp::Reverse;

use crate::engine::board::bits;
use crate::engine::proof::masks::{bit, every_window};
use crate::engine::rng::mix;
use crate::rules::{Board, Rules, Side};

/// Points and windows are both counted in the bits of one word.
const WORD_BITS: usize = u64::BITS as usize;
/// The potential of a window with no empty point. Each empty point halves it.
pub(super) const FULL_POTENTIAL: u32 = 1 << 24;

fn index(bit: u64) -> usize {
    bit.trailing_zeros() as usize % WORD_BITS
}

/// It is rounded up, so that no window of a very long line counts for nothing.
fn potential_of(window: u64) -> u32 {
    (FULL_POTENTIAL >> window.count_ones()).max(1)
}

#[derive(Clone)]
pub(super) struct Windows(pub Vec<u64>);

impl Windows {
    /// Those with no stone of the opponent's. `None` if there are too many, or the board is too large.
    pub fn open_to(attacker: Side, rules: Rules, board: &Board) -> Option<Self> {
        if rules.size().area() > WORD_BITS {
            return None;
        }
        let mask_of = |side: Side| -> u64 {
            let stones = board.stones().filter(|&(_, owner)| owner == side);
            stones.map(|(point, _)| bit(rules.size(), point)).sum()
        };
        let (own, opposing) = (mask_of(attacker), mask_of(attacker.opponent()));
        let open = every_window(rules).into_iter().filter(|window| window & opposing == 0);
        let mut windows = Vec::from_iter(open.map(|window| window & !own));
        windows.sort_unstable();
        windows.dedup();
        (windows.len() <= WORD_BITS).then_some(Self(windows))
    }

    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.0.iter().copied()
    }

    pub fn after_block(&self, point: u64) -> Self {
        Self(self.iter().filter(|window| window & point == 0).collect())
    }

    /// A window that contains a shorter one is left out, since blocking the shorter blocks both.
    pub fn after_attack(&self, point: u64) -> Self {
        let through_point = self.iter().filter(|window| window & point != 0);
        let shortened = Vec::from_iter(through_point.map(|window| window & !point));
        let is_needed =
            |&window: &u64| !shortened.iter().any(|&short| short != window && short & window == short);
        Self(self.iter().map(|window| window & !point).filter(is_needed).collect())
    }

    /// It does not depend on the order of the windows. Each seed gives an independent hash.
    pub fn hash(&self, seed: u64) -> u64 {
        self.iter().map(|window| mix(window ^ seed)).fold(0, u64::wrapping_add)
    }

    pub fn potential(&self) -> u32 {
        self.iter().map(potential_of).sum()
    }

    /// Erdős and Selfridge: below this potential, always taking the most urgent point blocks every
    /// line, even if the attacker moves first.
    pub fn is_safe(&self) -> bool {
        self.potential() < FULL_POTENTIAL / 2
    }

    /// For each point, the potential of the windows through it.
    fn urgencies(&self) -> [u32; WORD_BITS] {
        let mut urgencies = [0; WORD_BITS];
        for window in self.iter() {
            for point in bits(window) {
                urgencies[index(point)] += potential_of(window);
            }
        }
        urgencies
    }

    /// A guess of how hard these are to block, with the attacker to move.
    pub fn danger(&self) -> u32 {
        self.potential() + self.urgencies().into_iter().max().unwrap_or(0) / 2
    }

    /// Whether the attacker can complete a window now, or threaten to complete two.
    pub fn has_quick_win(&self) -> bool {
        let mut threats = 0;
        for window in self.iter().filter(|window| window.count_ones() <= 2) {
            if window.count_ones() < 2 || threats & window != 0 {
                return true;
            }
            threats |= window;
        }
        false
    }

    fn points(&self) -> u64 {
        self.iter().fold(0, |points, window| points | window)
    }

    /// For each point, the other points that lie in every window through it.
    fn dominators(&self) -> [u64; WORD_BITS] {
        let mut dominators = [u64::MAX; WORD_BITS];
        for window in self.iter() {
            for point in bits(window) {
                dominators[index(point)] &= window & !point;
            }
        }
        dominators
    }

    /// Where two points lie in just the same windows, the blocker answers either with the other.
    /// That blocks all those windows at no cost elsewhere, so they are dropped.
    pub fn drop_paired(&mut self) {
        loop {
            let dominators = self.dominators();
            let has_partner = |&point: &u64| {
                bits(dominators[index(point)]).any(|other| dominators[index(other)] & point != 0)
            };
            let paired: u64 = bits(self.points()).filter(has_partner).sum();
            if paired == 0 {
                return;
            }
            self.0.retain(|window| window & paired == 0);
        }
    }

    /// The points worth taking for either side, the most urgent first. A point with a dominator is no
    /// better than that dominator. No two dominate each other, once [`drop_paired`](Self::drop_paired) has run.
    pub fn moves(&self) -> Vec<u64> {
        let (dominators, urgencies) = (self.dominators(), self.urgencies());
        let mut moves = Vec::from_iter(bits(self.points()).filter(|&point| dominators[index(point)] == 0));
        moves.sort_by_key(|&point| Reverse(urgencies[index(point)]));
        moves
    }

    /// An attack whose forced block lies in no other window. It costs the attacker nothing, so a blocker
    /// who survives it survives every attack.
    pub fn costless_threat(&self) -> Option<u64> {
        let is_in_one_window = |&point: &u64| self.iter().filter(|window| window & point != 0).count() == 1;
        let mut threats = self.iter().filter(|window| window.count_ones() == 2);
        threats.find_map(|window| bits(window).find(is_in_one_window).map(|block| window & !block))
    }
}
