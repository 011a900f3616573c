//! The positions that a proof is still working on. Each is kept once, whatever order of moves led to it.
//!
//! The attacker never passes, so a position is always the same number of moves into a proof.

use rustc_hash::FxHashMap;

use crate::engine::board::{Cell, CellSet};
use crate::engine::proof::vcf::Win;

/// An infinite proof or disproof number. Three times this must still fit in 32 bits.
pub(super) const NEVER: u32 = 1 << 30;

/// Together these take up to 14 MB.
const MAX_NODES: usize = 70_000;
const MAX_EDGES: usize = 400_000;
/// How many attacks a node lists at first. Each time that more are needed, the list about triples.
const FIRST_ATTACKS: usize = 6;

/// Estimates of the work that is left to prove the attacker's win, and to disprove it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Numbers {
    pub proof: u32,
    pub disproof: u32,
}

impl Numbers {
    pub const PROVEN: Self = Self { proof: 0, disproof: NEVER };
    pub const DISPROVEN: Self = Self { proof: NEVER, disproof: 0 };
    /// For a move of which nothing is known.
    pub const UNKNOWN: Self = Self { proof: 1, disproof: 1 };
    /// As a bound, this is reached only when a node is settled.
    pub const UNBOUNDED: Self = Self { proof: NEVER, disproof: NEVER };

    pub fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    pub fn reaches(self, bounds: Self) -> bool {
        self.proof >= bounds.proof || self.disproof >= bounds.disproof
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum EdgeKind {
    Move,
    /// A defence that probably loses just as a pass would.
    UnlikelyDefence,
    /// Stands for the attacks that have not been listed yet. Most are never needed.
    MoreAttacks,
}

/// A move, with the numbers that the position after it had when it was last looked at.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub cell: Cell,
    pub kind: EdgeKind,
    pub numbers: Numbers,
}

impl Edge {
    pub fn new(cell: Cell) -> Self {
        Self { cell, kind: EdgeKind::Move, numbers: Numbers::UNKNOWN }
    }
}

pub(super) struct Node {
    pub edges: Vec<Edge>,
    pub numbers: Numbers,
    /// The win that this will be if it is proven. For the defender, that is the longest of its losing
    /// moves so far. It has no plies until there is one.
    pub win: Win,
    /// The moves outside the likely defences have still to be checked.
    pub has_untried_defences: bool,
    /// The moves that were made in searching it, which is what forgetting it could cost.
    pub work: u32,
}

/// The edge that is most worth following.
pub(super) struct Choice {
    pub edge: usize,
    /// Its proof number if the attacker is to move, and otherwise its disproof number.
    least: u32,
    /// The same number of the second best edge.
    pub runner_up: u32,
}

impl Node {
    pub fn new(edges: Vec<Edge>) -> Self {
        let win = Win { first: Cell::NONE, plies: 0 };
        Self { edges, numbers: Numbers::UNKNOWN, win, has_untried_defences: false, work: 0 }
    }

    pub fn listed_moves(&self) -> CellSet {
        self.edges.iter().map(|edge| edge.cell).filter(|&cell| cell != Cell::NONE).collect()
    }

    /// Adds those of some attacks that are new and look quickest to prove, and one edge for all the others.
    pub fn add_best(&mut self, mut attacks: Vec<Edge>) {
        let listed = self.listed_moves();
        attacks.retain(|attack| !listed.contains(attack.cell));
        let count = FIRST_ATTACKS + 2 * self.edges.len();
        let order = |attack: &Edge| (attack.numbers.proof, attack.cell);
        if attacks.len() > count + 1 {
            let (_, next, _) = attacks.select_nth_unstable_by_key(count, order);
            *next = Edge { cell: Cell::NONE, kind: EdgeKind::MoreAttacks, numbers: next.numbers };
            attacks.truncate(count + 1);
        }
        self.edges.reserve_exact(attacks.len());
        self.edges.extend(attacks);
    }

    /// Works out the node's numbers from its edges. The side to move needs one good move, and its
    /// opponent must answer them all.
    pub fn update(&mut self, is_attacking: bool) -> Choice {
        let proofs = self.edges.iter().map(|edge| edge.numbers.proof);
        let disproofs = self.edges.iter().map(|edge| edge.numbers.disproof);
        let choice;
        if is_attacking {
            choice = Choice::of_least(proofs);
            self.numbers = Numbers { proof: choice.least, disproof: sum(disproofs) };
        } else {
            choice = Choice::of_least(disproofs);
            self.numbers = Numbers { proof: discounted_sum(proofs), disproof: choice.least };
        }
        if choice.least == 0 {
            self.numbers = if is_attacking { Numbers::PROVEN } else { Numbers::DISPROVEN };
        }
        choice
    }
}

impl Choice {
    fn of_least(numbers: impl Iterator<Item = u32>) -> Self {
        let mut choice = Self { edge: 0, least: NEVER, runner_up: NEVER };
        for (edge, number) in numbers.enumerate() {
            if number < choice.least {
                choice = Self { edge, least: number, runner_up: choice.least };
            } else {
                choice.runner_up = choice.runner_up.min(number);
            }
        }
        choice
    }
}

fn sum(numbers: impl Iterator<Item = u32>) -> u32 {
    numbers.fold(0, |sum, number| (sum + number).min(NEVER - 1))
}

/// The proofs after different defences have many positions in common, so all but the largest count half.
fn discounted_sum(numbers: impl Iterator<Item = u32> + Clone) -> u32 {
    let largest = numbers.clone().max().unwrap_or(0);
    let halves = sum(numbers.map(|number| number.div_ceil(2)));
    (halves + largest / 2).min(NEVER - 1)
}

/// The unsettled nodes, by the hashes of their positions.
#[derive(Default)]
pub(super) struct Graph {
    /// Boxed, so that the table's spare slots cost little.
    nodes: FxHashMap<u64, Box<Node>>,
    edges: usize,
}

impl Graph {
    pub fn get(&self, hash: u64) -> Option<&Node> {
        self.nodes.get(&hash).map(Box::as_ref)
    }

    /// A node is taken out while it is searched. No line of play comes back to it, since the attacker
    /// adds a stone at every turn.
    pub fn take(&mut self, hash: u64) -> Option<Box<Node>> {
        let node = self.nodes.remove(&hash)?;
        self.edges -= node.edges.len();
        Some(node)
    }

    pub fn put(&mut self, hash: u64, node: Box<Node>) {
        if self.nodes.len() >= MAX_NODES || self.edges >= MAX_EDGES {
            self.forget_cheaper_half();
        }
        self.edges += node.edges.len();
        self.nodes.insert(hash, node);
    }

    /// The edges to a forgotten node keep its numbers, and it is expanded again if it is needed.
    fn forget_cheaper_half(&mut self) {
        let mut works = Vec::from_iter(self.nodes.values().map(|node| node.work));
        let (_, &mut median, _) = works.select_nth_unstable(self.nodes.len() / 2);
        self.nodes.retain(|_, node| node.work > median);
        self.edges = self.nodes.values().map(|node| node.edges.len()).sum();
    }
}
