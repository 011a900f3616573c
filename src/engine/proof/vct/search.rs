//! Depth-first proof-number search (df-pn).

use super::expand::{Expander, Expansion};
use super::graph::{Choice, Edge, EdgeKind, Graph, Node, Numbers};
use super::solved::Solved;
use crate::engine::board::Position;
use crate::engine::proof::vcf::Win;

/// What is known of a position.
#[derive(Clone, Copy)]
enum Status {
    Won(Win),
    Failed,
    Open(Numbers),
}

/// One attempt at a proof.
pub(super) struct Search<'a> {
    graph: &'a mut Graph,
    solved: &'a mut Solved,
    expander: Expander<'a>,
    unlikely: UnlikelyDefences,
}

/// The stones of the unlikely defences in the line being searched. Each field is what to XOR into a hash
/// to take stones off the board, or 0 if there are none.
#[derive(Clone, Copy, Default)]
struct UnlikelyDefences {
    latest: u64,
    all: u64,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a mut Graph, solved: &'a mut Solved, expander: Expander<'a>) -> Self {
        Self { graph, solved, expander, unlikely: UnlikelyDefences::default() }
    }

    pub fn run(mut self, position: &mut Position) -> Option<Win> {
        match self.search(position, 0, Numbers::UNBOUNDED) {
            Status::Won(win) => Some(win),
            Status::Failed | Status::Open(_) => None,
        }
    }

    /// Works on a position until it is settled, or one of its numbers reaches its bound.
    fn search(&mut self, position: &mut Position, ply: u32, bounds: Numbers) -> Status {
        let hash = position.hash();
        if let Some(settled) = self.recall_settled(hash, ply) {
            return settled;
        }
        let nodes_before = position.nodes;
        let mut node = match self.graph.take(hash) {
            Some(node) => node,
            None => match self.expand(position, ply) {
                Expansion::Won(win) => return self.record_win(hash, win),
                // A search of fours that was cut short shows nothing, and the proof may be taken up again.
                Expansion::Failed if self.expander.budget.is_spent(position.nodes) => {
                    return Status::Open(Numbers::UNKNOWN);
                }
                Expansion::Failed => return self.record_failure(hash),
                Expansion::Open(node) => Box::new(node),
            },
        };
        self.refresh_edges(position, &mut node, ply);
        self.develop(position, &mut node, ply, bounds);
        match node.numbers {
            Numbers { proof: 0, .. } => self.record_win(hash, node.win),
            Numbers { disproof: 0, .. } => self.record_failure(hash),
            numbers => {
                node.work = node.work.saturating_add((position.nodes - nodes_before) as u32);
                self.graph.put(hash, node);
                Status::Open(numbers)
            }
        }
    }

    fn is_attacking(&self, position: &Position) -> bool {
        position.to_move() == self.expander.attacker
    }

    fn expand(&mut self, position: &mut Position, ply: u32) -> Expansion {
        let twin = self.twin(position);
        if self.is_attacking(position) {
            self.expander.attacks(position, ply, twin)
        } else {
            self.expander.defences(position, ply, twin)
        }
    }

    /// Takes in what was learnt of the next positions by way of other orders of moves.
    fn refresh_edges(&self, position: &Position, node: &mut Node, ply: u32) {
        for index in 0..node.edges.len() {
            let edge = node.edges[index];
            if edge.kind == EdgeKind::MoreAttacks || edge.numbers.is_settled() {
                continue;
            }
            let hash = position.hash_after(edge.cell);
            let open = || self.graph.get(hash).map(|next| Status::Open(next.numbers));
            if let Some(status) = self.recall_settled(hash, ply + 1).or_else(open) {
                self.update_edge(position, node, index, status);
            }
        }
    }

    fn update_edge(&self, position: &Position, node: &mut Node, index: usize, status: Status) {
        let edge = &mut node.edges[index];
        edge.numbers = match status {
            Status::Won(_) => Numbers::PROVEN,
            Status::Failed => Numbers::DISPROVEN,
            Status::Open(numbers) => numbers,
        };
        if let Status::Won(rest) = status {
            let plies = rest.plies + 1;
            let is_better = if self.is_attacking(position) {
                node.win.plies == 0 || plies < node.win.plies
            } else {
                plies > node.win.plies
            };
            if is_better {
                node.win = Win { first: edge.cell, plies };
            }
        }
    }

    /// Follows the most promising edge again and again, while the node stays within its bounds.
    fn develop(&mut self, position: &mut Position, node: &mut Node, ply: u32, bounds: Numbers) {
        let is_attacking = self.is_attacking(position);
        loop {
            let choice = node.update(is_attacking);
            if node.numbers.proof == 0 && node.has_untried_defences {
                self.expander.add_overlooked_defences(position, node, ply);
                continue;
            }
            if node.numbers.reaches(bounds) || self.expander.budget.is_spent(position.nodes) {
                return;
            }
            let edge = node.edges[choice.edge];
            if edge.kind == EdgeKind::MoreAttacks {
                node.edges.remove(choice.edge);
                self.expander.add_attacks(position, node, ply, None);
                continue;
            }
            let next_bounds = bounds_of_edge(node, &choice, bounds, is_attacking);
            let status = self.search_edge(position, edge, ply, next_bounds);
            self.update_edge(position, node, choice.edge, status);
        }
    }

    fn search_edge(&mut self, position: &mut Position, edge: Edge, ply: u32, bounds: Numbers) -> Status {
        let outer = self.unlikely;
        if edge.kind == EdgeKind::UnlikelyDefence {
            // The two hashes differ by the stone and by the side to move.
            let stone = !position.hash() ^ position.hash_after(edge.cell);
            self.unlikely = UnlikelyDefences { latest: stone, all: outer.all ^ stone };
        }
        let status = position.after(edge.cell, |position| self.search(position, ply + 1, bounds));
        self.unlikely = outer;
        status
    }

    fn recall_settled(&self, hash: u64, ply: u32) -> Option<Status> {
        match self.solved.win(self.expander.attacker, hash) {
            Some(win) if ply + win.plies <= self.expander.max_plies => Some(Status::Won(win)),
            _ => self.solved.has_failed(hash).then_some(Status::Failed),
        }
    }

    /// The proof of the same position without the unlikely defences, which is worth copying.
    fn twin(&self, position: &Position) -> Option<Win> {
        let mut stones = [self.unlikely.latest, self.unlikely.all].into_iter().filter(|&stones| stones != 0);
        stones.find_map(|stones| self.solved.win(self.expander.attacker, position.hash() ^ stones))
    }

    fn record_win(&mut self, hash: u64, win: Win) -> Status {
        self.solved.add_win(self.expander.attacker, hash, win);
        Status::Won(win)
    }

    fn record_failure(&mut self, hash: u64) -> Status {
        self.solved.add_failure(hash);
        Status::Failed
    }
}

/// The numbers at which the chosen edge takes its node out of bounds, or has fallen well behind the
/// runner-up. Leaving it as soon as it is second would mean much going up and down the graph.
fn bounds_of_edge(node: &Node, choice: &Choice, bounds: Numbers, is_attacking: bool) -> Numbers {
    let edge = node.edges[choice.edge].numbers;
    if is_attacking {
        let disproof = bounds.disproof - node.numbers.disproof + edge.disproof;
        Numbers { proof: bounds.proof.min(choice.runner_up + choice.runner_up / 2 + 1), disproof }
    } else {
        let proof = bounds.proof - node.numbers.proof + edge.proof;
        Numbers { proof, disproof: bounds.disproof.min(3 * choice.runner_up + 1) }
    }
}
