//! Wins by threes and fours (VCT), by proof-number search.
//!
//! The attacker plays moves that threaten a win by fours, and quiet ones only where the search
//! believes in them. The defender has every defence, counter-fours included. So a win found here
//! is proven, and a failure proves nothing.

mod expand;
mod tree;

use rustc_hash::{FxHashMap, FxHashSet};
use tree::{NEVER, Node, collect_garbage, gather};

use super::vcf::{ANY_LENGTH, Vcf, Win};
use crate::engine::board::{Cell, Grid, Position};
use crate::engine::time::Budget;
use crate::rules::{Side, Size};

/// With the tables, up to 24 MB.
const MAX_NODES: usize = 700_000;
/// By how much the last expansion can pass that.
const MOST_MOVES: usize = (Size::MAX * Size::MAX) as usize;
const MAX_SOLVED: usize = 100_000;

enum Expansion {
    Won(Win),
    Failed,
    Moves(Vec<Node>),
}

/// What another search believes of positions, by their hashes. Nothing of it is taken on trust.
pub(crate) trait Guide {
    fn winning_move(&self, _hash: u64) -> Option<Cell> {
        None
    }

    fn looks_lost(&self, _hash: u64) -> bool {
        false
    }
}

impl Guide for () {}

pub(crate) struct Prover<G = ()> {
    vcf: Vcf,
    nodes: Vec<Node>,
    /// For each attacker: proven positions, with the winning move or the most stubborn reply.
    won: [FxHashMap<u64, Win>; 2],
    failed: FxHashSet<u64>,
    /// The attacker's moves that have won elsewhere in the tree.
    successes: Grid<u8>,
    attacker: Side,
    max_plies: u32,
    /// Lent while it may suggest moves.
    pub guide: Option<G>,
    /// What to take from a hash to leave out the last unlikely defence, and all of them.
    unlikely: [u64; 2],
}

impl<G: Guide> Prover<G> {
    pub fn new() -> Self {
        Self {
            vcf: Vcf::new(1 << 17),
            nodes: Vec::new(),
            won: Default::default(),
            failed: FxHashSet::default(),
            successes: Grid::default(),
            attacker: Side::First,
            max_plies: 0,
            guide: None,
            unlikely: [0; 2],
        }
    }

    /// Gives back the memory of the last proof's tree.
    pub fn release(&mut self) {
        self.nodes.clear();
        self.nodes.shrink_to(1);
    }

    /// A win for the side to move.
    pub fn win(&mut self, position: &mut Position, mut budget: Budget<'_>) -> Option<Win> {
        self.attacker = position.to_move();
        self.vcf
            .shortest(position, ANY_LENGTH, &mut budget.until(50))
            .or_else(|| self.solve(position, 2 * ANY_LENGTH, &mut budget))
    }

    /// The most stubborn move of the side to move, if all of them lose.
    pub fn loss(&mut self, position: &mut Position, mut budget: Budget<'_>) -> Option<Win> {
        self.attacker = position.to_move().opponent();
        self.solve(position, 2 * ANY_LENGTH, &mut budget)
    }

    /// A win for the side to move in at most `plies`.
    pub fn within(&mut self, position: &mut Position, plies: u32, mut budget: Budget<'_>) -> Option<Win> {
        self.attacker = position.to_move();
        self.solve(position, plies, &mut budget).filter(|win| win.plies <= plies)
    }

    /// As [`loss`](Self::loss), in at most `plies`.
    pub fn loss_within(
        &mut self,
        position: &mut Position,
        plies: u32,
        mut budget: Budget<'_>,
    ) -> Option<Win> {
        self.attacker = position.to_move().opponent();
        self.solve(position, plies, &mut budget).filter(|win| win.plies <= plies)
    }

    /// Looks for ever shorter wins while the budget lasts.
    pub fn shorten(&mut self, position: &mut Position, mut win: Win, budget: Budget<'_>) -> Win {
        while win.plies > 5
            && let Some(shorter) = self.within(position, win.plies - 2, budget)
        {
            win = shorter;
        }
        win
    }

    /// The moves of the last proof, with the longest defence at each turn.
    pub fn line(&mut self, position: &mut Position, mut next: Win, mut budget: Budget<'_>) -> Vec<Cell> {
        let mut played = Vec::new();
        let ending = loop {
            if position.to_move() == self.attacker
                && let Some(win) = self.vcf.shortest(
                    position,
                    if next.first == Cell::NONE { ANY_LENGTH } else { next.plies / 2 },
                    &mut budget,
                )
            {
                break self.vcf.line(position, win, &mut budget);
            }
            if next.first == Cell::NONE {
                break None;
            }
            position.play(next.first);
            played.push(next.first);
            let unknown = Win { first: Cell::NONE, plies: next.plies.saturating_sub(1) };
            next = self.won[self.attacker as usize].get(&position.hash()).copied().unwrap_or(unknown);
        };
        played.iter().for_each(|_| position.undo());
        played.extend(ending.into_iter().flatten().take_while(|&cell| cell != Cell::NONE));
        played
    }

    fn solve(&mut self, position: &mut Position, max_plies: u32, budget: &mut Budget<'_>) -> Option<Win> {
        self.max_plies = max_plies;
        self.nodes.clear();
        // Memory costs nothing until it is used, while growing by steps would leave each step's behind.
        self.nodes.reserve_exact(MAX_NODES + MOST_MOVES);
        self.failed.clear();
        self.successes = Grid::default();
        self.won.iter_mut().filter(|won| won.len() > MAX_SOLVED / 2).for_each(FxHashMap::clear);
        self.nodes.push(Node::new(Cell::NONE, 1));
        self.develop(position, 0, 0, (NEVER, NEVER), budget);
        while self.nodes.len() >= MAX_NODES && !budget.is_spent(position.nodes) {
            collect_garbage(&mut self.nodes);
            if self.nodes.len() > MAX_NODES / 4 * 3 {
                break;
            }
            self.develop(position, 0, 0, (NEVER, NEVER), budget);
        }
        let root = self.nodes[0];
        (root.proof == 0).then_some(Win { first: root.best, plies: root.plies.into() })
    }

    /// Works on a node until its proof or disproof number reaches its bound.
    fn develop(
        &mut self,
        position: &mut Position,
        index: usize,
        ply: u32,
        bounds: (u32, u32),
        budget: &mut Budget<'_>,
    ) {
        let attacking = position.to_move() == self.attacker;
        if let Some(known) = self.recall(position, ply) {
            return self.adopt(position, index, known);
        }
        let older_nodes = self.nodes.len();
        if self.nodes[index].children == 0 {
            let expansion = if attacking {
                self.attacks(position, ply, budget)
            } else {
                self.defences(position, index, ply, budget)
            };
            self.adopt(position, index, expansion);
        }
        while self.nodes[index].children > 0 {
            let (child, runner_up) = gather(&mut self.nodes, index, attacking);
            let node = self.nodes[index];
            if node.proof == 0 && node.unchecked {
                self.nodes[index].unchecked = false;
                let overlooked = self.overlooked_defences(position, index, ply, budget);
                self.adopt(position, index, overlooked);
            } else if node.proof == 0 {
                self.adopt(
                    position,
                    index,
                    Expansion::Won(Win { first: node.best, plies: node.plies.into() }),
                );
            } else if node.disproof == 0 {
                self.adopt(position, index, Expansion::Failed);
            } else if node.proof >= bounds.0
                || node.disproof >= bounds.1
                || self.is_exhausted(position, budget)
            {
                break;
            } else {
                // Staying a little past the runner-up saves much going up and down the tree.
                let (lead, next) = ((runner_up + runner_up / 4 + 1).min(NEVER), self.nodes[child]);
                let inner = if attacking {
                    (bounds.0.min(lead), bounds.1 - node.disproof + next.disproof)
                } else {
                    (bounds.0 - node.proof + next.proof, bounds.1.min(lead))
                };
                let outer = self.unlikely;
                if next.unlikely {
                    let stone = !position.hash() ^ position.hash_after(next.cell);
                    self.unlikely = [stone, outer[1] ^ stone];
                }
                position.after(next.cell, |position| self.develop(position, child, ply + 1, inner, budget));
                self.unlikely = outer;
            }
        }
        // All that was added belongs to this node, and once it is solved the tables have the result.
        if self.nodes[index].children == 0 {
            self.nodes.truncate(older_nodes);
        }
    }

    fn is_exhausted(&self, position: &Position, budget: &mut Budget<'_>) -> bool {
        budget.is_spent(position.nodes) || self.nodes.len() >= MAX_NODES
    }

    fn recall(&self, position: &Position, ply: u32) -> Option<Expansion> {
        match self.won[self.attacker as usize].get(&position.hash()) {
            Some(&win) if ply + win.plies <= self.max_plies => Some(Expansion::Won(win)),
            _ => self.failed.contains(&position.hash()).then_some(Expansion::Failed),
        }
    }

    fn adopt(&mut self, position: &Position, index: usize, expansion: Expansion) {
        let first_child = self.nodes.len() as u32;
        let node = &mut self.nodes[index];
        match expansion {
            Expansion::Won(win) => {
                *node = Node {
                    proof: 0,
                    disproof: NEVER,
                    plies: win.plies as u16,
                    best: win.first,
                    ..Node::new(node.cell, 0)
                };
                if position.to_move() == self.attacker {
                    self.successes[win.first] = self.successes[win.first].saturating_add(1);
                }
                let won = &mut self.won[self.attacker as usize];
                if won.len() < MAX_SOLVED {
                    won.insert(position.hash(), win);
                }
            }
            Expansion::Moves(moves) if !moves.is_empty() => {
                (node.first_child, node.children) = (first_child, moves.len() as u16);
                self.nodes.extend(moves);
            }
            Expansion::Failed | Expansion::Moves(_) => {
                *node = Node { disproof: 0, ..Node::new(node.cell, NEVER) };
                if self.failed.len() < 2 * MAX_SOLVED {
                    self.failed.insert(position.hash());
                }
            }
        }
    }
}
