//! The positions that proofs have settled, by their hashes.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::engine::proof::vcf::Win;
use crate::rules::Side;

const MAX_WINS: usize = 100_000;
const MAX_FAILURES: usize = 200_000;

#[derive(Default)]
pub(super) struct Solved {
    /// For each attacker: the winning move, or the most stubborn reply.
    wins: [FxHashMap<u64, Win>; 2],
    /// A failure depends on the length that was allowed, so it holds for one proof only.
    failures: FxHashSet<u64>,
}

impl Solved {
    pub fn start_proof(&mut self) {
        self.failures.clear();
        self.wins.iter_mut().filter(|wins| wins.len() > MAX_WINS / 2).for_each(FxHashMap::clear);
    }

    pub fn win(&self, attacker: Side, hash: u64) -> Option<Win> {
        self.wins[attacker as usize].get(&hash).copied()
    }

    pub fn has_failed(&self, hash: u64) -> bool {
        self.failures.contains(&hash)
    }

    pub fn add_win(&mut self, attacker: Side, hash: u64, win: Win) {
        let wins = &mut self.wins[attacker as usize];
        if wins.len() < MAX_WINS {
            wins.insert(hash, win);
        }
    }

    pub fn add_failure(&mut self, hash: u64) {
        if self.failures.len() < MAX_FAILURES {
            self.failures.insert(hash);
        }
    }
}
