//! The exact value of a freestyle position on a small board.

use super::masks::{bit, every_window};
use super::value::Value;
use crate::engine::board::bits;
use crate::engine::rng::mix;
use crate::engine::time::Budget;
use crate::rules::{Board, Point, Rule, Rules, Side, Size, Symmetry};

/// Beyond this, a search to the end is hopeless from the first moves.
const MAX_POINTS: usize = 36;
const TABLE_SLOTS: usize = 1 << 19;

/// The stones as bit masks, seen from the side that is trying to win.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stones {
    attacker: u64,
    defender: u64,
}

pub(crate) struct Solver {
    size: Size,
    windows: Vec<u64>,
    /// For each symmetry of the board, where it takes each point.
    symmetries: Vec<Vec<u8>>,
    /// Exact keys, with the answer in the top bit of the second word.
    table: Vec<[u64; 2]>,
    pub nodes: u64,
}

/// What one side's open windows add up to.
struct Prospects {
    /// The empty points that complete a window.
    wins: u64,
    /// The points that would leave two such points, and all the points that those plans use.
    forks: u64,
    /// The points that would leave one.
    threats: u64,
    /// Each window counts double for each stone that it has; a full one would be `FULL`.
    potential: u32,
}

const FULL: u32 = 1 << 16;
const ATTACKER_MOVES: u64 = 1 << 62;
const ANSWER: u64 = 1 << 63;

impl Solver {
    pub fn suits(rules: Rules) -> bool {
        let lines_are_plain = rules.rule() == Rule::Freestyle
            || rules.rule() != Rule::Renju && rules.win() == rules.size().longer_side();
        rules.size().area() <= MAX_POINTS && lines_are_plain
    }

    /// `max_words`, a power of two, bounds the table.
    pub fn new(rules: Rules, max_words: usize) -> Self {
        let size = rules.size();
        let mut solver = Self {
            size,
            windows: every_window(rules),
            symmetries: Vec::new(),
            table: vec![[0; 2]; TABLE_SLOTS.min(max_words / 4).min(1 << size.area().min(20))],
            nodes: 0,
        };
        for symmetry in Symmetry::all(size).skip(1) {
            let image = |point| solver.bit(symmetry.apply(point)).trailing_zeros() as u8;
            solver.symmetries.push(size.points().map(image).collect());
        }
        solver
    }

    fn bit(&self, point: Point) -> u64 {
        bit(self.size, point)
    }

    /// The best value among `moves` for `side`, and the first move that has it. The moves that
    /// look best are tried first. `None` if the budget ran out.
    pub fn best(
        &mut self,
        board: &Board,
        side: Side,
        moves: &[Point],
        budget: &mut Budget<'_>,
    ) -> Option<(Value, Point)> {
        let mask = |wanted| {
            board.stones().filter(|stone| stone.1 == wanted).map(|(point, _)| self.bit(point)).sum::<u64>()
        };
        let (own, other) = (mask(side), mask(side.opponent()));
        let mut urgency = [0; 64];
        let (wins, blocks) =
            (self.prospects(own, other, &mut urgency).wins, self.prospects(other, own, &mut urgency).wins);
        let mut moves: Vec<(Point, u64)> = moves.iter().map(|&point| (point, self.bit(point))).collect();
        moves.sort_by_key(|&(_, bit)| {
            std::cmp::Reverse((bit & wins != 0, bit & blocks != 0, urgency[bit.trailing_zeros() as usize]))
        });
        for &(point, bit) in &moves {
            if bit & wins != 0 || self.wins(Stones { attacker: own | bit, defender: other }, false, budget)? {
                return Some((Value::Win, point));
            }
        }
        for &(point, bit) in &moves {
            if !self.wins(Stones { attacker: other, defender: own | bit }, true, budget)? {
                return Some((Value::Draw, point));
            }
        }
        Some((Value::Loss, moves.first()?.0))
    }

    /// Also adds each window's weight to the urgency of its empty points.
    fn prospects(&self, own: u64, other: u64, urgency: &mut [u32; 64]) -> Prospects {
        let mut found = Prospects { wins: 0, forks: 0, threats: 0, potential: 0 };
        let mut partners = [0_u64; 64];
        for &window in self.windows.iter().filter(|&window| window & other == 0) {
            let missing = window & !own;
            let count = missing.count_ones();
            found.potential += FULL >> count;
            found.wins |= if count == 1 { missing } else { 0 };
            for bit in bits(missing) {
                let index = bit.trailing_zeros() as usize % 64;
                urgency[index] += FULL >> count;
                if count == 2 {
                    found.threats |= bit;
                    found.forks |= if partners[index] & !missing != 0 { bit } else { 0 };
                    partners[index] |= missing;
                }
            }
        }
        found
    }

    /// Whether the attacker wins by force. Nobody has a line yet.
    fn wins(&mut self, stones: Stones, attacking: bool, budget: &mut Budget<'_>) -> Option<bool> {
        self.nodes += 1;
        let key = self.key(stones, attacking);
        let slot = mix(mix(key[0]) ^ key[1]) as usize & (self.table.len() - 1);
        if self.table[slot][0] == key[0] && self.table[slot][1] & !ANSWER == key[1] {
            return Some(self.table[slot][1] & ANSWER != 0);
        }
        if budget.is_spent(self.nodes) {
            return None;
        }
        let answer = self.search(stones, attacking, budget)?;
        self.table[slot] = [key[0], key[1] | if answer { ANSWER } else { 0 }];
        Some(answer)
    }

    /// Mirror images share a key while the board is nearly empty; later they rarely meet.
    fn key(&self, stones: Stones, attacking: bool) -> [u64; 2] {
        const SYMMETRIC_STONES: u32 = 5;
        let mut least = (stones.attacker, stones.defender);
        if (stones.attacker | stones.defender).count_ones() <= SYMMETRIC_STONES {
            for symmetry in &self.symmetries {
                let image =
                    |mask| bits(mask).map(|bit| 1 << symmetry[bit.trailing_zeros() as usize]).sum::<u64>();
                least = least.min((image(stones.attacker), image(stones.defender)));
            }
        }
        [least.0, least.1 | if attacking { ATTACKER_MOVES } else { 0 }]
    }

    fn search(&mut self, stones: Stones, attacking: bool, budget: &mut Budget<'_>) -> Option<bool> {
        let (mut urgency, mut counter) = ([0; 64], [0; 64]);
        let attack = self.prospects(stones.attacker, stones.defender, &mut urgency);
        // Erdős and Selfridge: a defender who always takes the most urgent point keeps the
        // potential from growing, and a line needs it to be full.
        if attack.potential < if attacking { FULL / 2 } else { FULL } {
            return Some(false);
        }
        let defence = self.prospects(stones.defender, stones.attacker, &mut counter);
        let (mover, waiter) = if attacking { (&attack, &defence) } else { (&defence, &attack) };
        if mover.wins != 0 || waiter.wins == 0 && mover.forks != 0 {
            return Some(attacking);
        }
        if waiter.wins.count_ones() > 1 {
            return Some(!attacking);
        }
        let allowed = match (waiter.wins, waiter.forks) {
            (0, 0) => u64::MAX,
            // Against a fork, only a point of its windows or a threat of one's own can help.
            (0, _) => waiter.threats | mover.threats,
            (block, _) => block,
        };
        // A stone never harms its side, so a point in no open window is no better than any other.
        let mut moves = [(0, 0); MAX_POINTS];
        let mut count = 0;
        for index in (0..self.size.area())
            .filter(|&index| allowed >> index & 1 == 1 && urgency[index] + counter[index] > 0)
        {
            moves[count] = (2 * urgency[index] + counter[index], index);
            count += 1;
        }
        moves[..count].sort_unstable_by(|a, b| b.cmp(a));
        for &(_, index) in &moves[..count] {
            let mut next = stones;
            *(if attacking { &mut next.attacker } else { &mut next.defender }) |= 1 << index;
            if self.wins(next, !attacking, budget)? == attacking {
                return Some(attacking);
            }
        }
        Some(!attacking)
    }
}
