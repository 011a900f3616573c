//! Proof-number search, depth first with thresholds, over a tree that is kept in memory.

use super::expand::{Expander, Expansion};
use super::solved::Solved;
use super::tree::{NEVER, Node, collect_garbage, gather};
use crate::engine::board::{Cell, Position};
use crate::engine::proof::vcf::Win;
use crate::rules::Size;

/// With the tables, up to 24 MB.
const MAX_NODES: usize = 700_000;
/// By how much the last expansion can pass that.
const MOST_MOVES: usize = (Size::MAX * Size::MAX) as usize;

/// One attempt at a proof.
pub(super) struct Search<'a> {
    nodes: &'a mut Vec<Node>,
    solved: &'a mut Solved,
    expander: Expander<'a>,
    /// What to take from a hash to leave out the last unlikely defence, and all of them.
    unlikely: [u64; 2],
}

impl<'a> Search<'a> {
    pub fn new(nodes: &'a mut Vec<Node>, solved: &'a mut Solved, expander: Expander<'a>) -> Self {
        nodes.clear();
        // Memory costs nothing until it is used, while growing by steps would leave each step's behind.
        nodes.reserve_exact(MAX_NODES + MOST_MOVES);
        nodes.push(Node::new(Cell::NONE, 1));
        solved.start_proof();
        Self { nodes, solved, expander, unlikely: [0; 2] }
    }

    pub fn run(mut self, position: &mut Position) -> Option<Win> {
        self.develop(position, 0, 0, (NEVER, NEVER));
        while self.nodes.len() >= MAX_NODES && !self.expander.budget.is_spent(position.nodes) {
            collect_garbage(self.nodes);
            if self.nodes.len() > MAX_NODES / 4 * 3 {
                break;
            }
            self.develop(position, 0, 0, (NEVER, NEVER));
        }
        let root = self.nodes[0];
        (root.proof == 0).then_some(Win { first: root.best, plies: root.plies.into() })
    }

    /// Works on a node until its proof or disproof number reaches its bound.
    fn develop(&mut self, position: &mut Position, index: usize, ply: u32, bounds: (u32, u32)) {
        let attacking = position.to_move() == self.expander.attacker;
        if let Some(known) = self.recall(position, ply) {
            return self.adopt(position, index, known);
        }
        let older_nodes = self.nodes.len();
        if self.nodes[index].children == 0 {
            let twin = self.twin(position);
            let expansion = if attacking {
                self.expander.attacks(position, ply, twin)
            } else {
                self.expander.defences(position, &mut self.nodes[index], ply, twin)
            };
            self.adopt(position, index, expansion);
        }
        while self.nodes[index].children > 0 {
            let (child, runner_up) = gather(self.nodes, index, attacking);
            let node = self.nodes[index];
            if node.proof == 0 && node.unchecked {
                let children = &self.nodes[node.first_child as usize..][..node.children.into()];
                let tried = children.iter().map(|child| child.cell).collect();
                let overlooked =
                    self.expander.overlooked_defences(position, &mut self.nodes[index], &tried, ply);
                self.adopt(position, index, overlooked);
            } else if node.proof == 0 {
                self.adopt(
                    position,
                    index,
                    Expansion::Won(Win { first: node.best, plies: node.plies.into() }),
                );
            } else if node.disproof == 0 {
                self.adopt(position, index, Expansion::Failed);
            } else if node.proof >= bounds.0 || node.disproof >= bounds.1 || self.is_exhausted(position) {
                break;
            } else {
                // Staying a little past the runner-up saves much going up and down the tree.
                let (lead, next) = ((runner_up + runner_up / 2 + 1).min(NEVER), self.nodes[child]);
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
                position.after(next.cell, |position| self.develop(position, child, ply + 1, inner));
                self.unlikely = outer;
            }
        }
        // All that was added belongs to this node, and once it is solved the tables have the result.
        if self.nodes[index].children == 0 {
            self.nodes.truncate(older_nodes);
        }
    }

    fn is_exhausted(&mut self, position: &Position) -> bool {
        self.expander.budget.is_spent(position.nodes) || self.nodes.len() >= MAX_NODES
    }

    fn recall(&self, position: &Position, ply: u32) -> Option<Expansion> {
        match self.solved.win(self.expander.attacker, position.hash()) {
            Some(win) if ply + win.plies <= self.expander.max_plies => Some(Expansion::Won(win)),
            _ => self.solved.has_failed(position.hash()).then_some(Expansion::Failed),
        }
    }

    /// The proof of the same position without the unlikely defences, which is worth copying.
    fn twin(&self, position: &Position) -> Option<Win> {
        let mut stones = self.unlikely.iter().filter(|&&stones| stones != 0);
        stones.find_map(|stones| self.solved.win(self.expander.attacker, position.hash() ^ stones))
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
                self.solved.add_win(self.expander.attacker, position.hash(), win);
            }
            Expansion::Moves(moves) if !moves.is_empty() => {
                (node.first_child, node.children) = (first_child, moves.len() as u16);
                self.nodes.extend(moves);
            }
            Expansion::Failed | Expansion::Moves(_) => {
                *node = Node { disproof: 0, ..Node::new(node.cell, NEVER) };
                self.solved.add_failure(position.hash());
            }
        }
    }
}
