//! Trying a node's moves.

use std::collections::VecDeque;
use std::ops::Range;

use super::moves::{is_pruned, reduction};
use super::node::Node;
use super::table::{Bound, Entry};
use super::tuning::*;
use super::{DECISIVE, Search, WIN};
use crate::engine::position::{Cell, Threat};

/// What the moves tried so far have come to.
struct Tally {
    score: i32,
    /// The last move to raise alpha, or else the table's.
    cell: Cell,
    tried: i32,
}

impl Search<'_> {
    /// A move that beats the best so far goes to the front, even if the iteration is cut short.
    pub(super) fn root_node(&mut self, among: Range<usize>, depth: i32, alpha: i32, beta: i32) -> i32 {
        let mut node = Node { ply: 0, depth, alpha, beta, expects_cut: false, excluded: Cell::NONE };
        let mut best = -WIN;
        // A move is reduced by its place among all the moves, however many lines there are.
        let (top, first) =
            (self.root.iter().map(|root| root.ranked.rank()).max().unwrap_or(0), among.start as i32);
        let moves = self.root[among.clone()].iter().zip(first..);
        let mut waiting: VecDeque<_> =
            moves.map(|(root, tried)| (root.ranked, tried, tried > first)).collect();
        while let Some((ranked, tried, may_wait)) = waiting.pop_front() {
            let (cell, deficit) = (ranked.cell(), top - ranked.rank());
            if best > -DECISIVE && is_pruned(depth + ROOT_BREADTH, tried, deficit) {
                continue;
            }
            if may_wait && self.is_taken(node, cell) {
                waiting.push_back((ranked, tried, false));
                continue;
            }
            let score = if self.position.threat(cell, self.position.to_move()) == Threat::Five {
                WIN - 1
            } else {
                let reduction = (tried > first).then(|| reduction(depth, tried, deficit) - ROOT_BONUS);
                self.try_move(node, cell, depth - PLY, reduction)
            };
            if self.is_stopped() {
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                self.root[among.clone()].sort_by_key(|other| other.ranked != ranked);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    pub(super) fn expand(&mut self, node: Node, entry: Option<Entry>) -> i32 {
        let threatened = self.faces(Threat::Unstoppable);
        let depth = node.depth - if threatened { DEFENCE_COST } else { PLY };
        let mut tally = Tally { score: -WIN, cell: Cell::NONE, tried: 0 };
        // The table's move often cuts, and then no others need be listed.
        if let Some(entry) = entry
            && self.position.empty().contains(entry.cell)
            && self.position.is_legal(entry.cell)
        {
            let extension = if !threatened && self.is_singular(node, entry) { SINGULAR_EXTENSION } else { 0 };
            let score = self.try_move(node, entry.cell, depth + extension, None);
            tally = Tally { score, cell: entry.cell, tried: 1 };
        }
        if tally.score < node.beta {
            self.try_others(Node { alpha: node.alpha.max(tally.score), ..node }, depth, &mut tally);
        }
        if tally.tried == 0 {
            tally.score = if threatened || node.excluded != Cell::NONE { node.ply + 4 - WIN } else { 0 };
        }
        if node.excluded == Cell::NONE && !self.is_stopped() {
            self.record(node, &tally);
        }
        tally.score
    }

    /// Whether the table's move is the only good one.
    fn is_singular(&mut self, node: Node, entry: Entry) -> bool {
        let trusted = entry.bound != Bound::Upper
            && entry.depth >= node.depth - SINGULAR_SLACK
            && entry.score.abs() < DECISIVE;
        let beta = entry.score - SINGULAR_MARGIN;
        let rivals = Node { depth: node.depth / 2, alpha: beta - 1, beta, excluded: entry.cell, ..node };
        node.depth >= SINGULAR_DEPTH && trusted && self.expand(rivals, None) < beta
    }

    /// Tries the moves other than the table's, the likeliest first, each to `depth` at most.
    fn try_others(&mut self, mut node: Node, depth: i32, tally: &mut Tally) {
        let (start, skipped) = (self.moves.len(), [tally.cell, node.excluded]);
        let top = self.generate(node.ply as usize);
        let expectation = if node.expects_cut { EXPECTED_CUT_REDUCTION } else { 0 }
            - if node.is_principal() { PRINCIPAL_BONUS } else { 0 };
        let mut put_off = Vec::new();
        while tally.score < node.beta
            && let Some(ranked) = self.take_best(start)
        {
            let (cell, deficit) = (ranked.cell(), top - ranked.rank());
            // While every move loses, none is pruned, so that a loss is not imagined.
            if tally.score > -DECISIVE && is_pruned(node.depth, tally.tried, deficit) {
                break;
            }
            if skipped.contains(&cell) || !self.position.is_legal(cell) {
                continue;
            }
            let reduction =
                (tally.tried > 0).then(|| reduction(node.depth, tally.tried, deficit) + expectation);
            tally.tried += 1;
            if reduction.is_some() && self.is_taken(node, cell) {
                put_off.push((cell, reduction));
            } else {
                self.try_and_count(&mut node, cell, depth, reduction, tally);
            }
            if self.is_stopped() {
                break;
            }
        }
        self.moves.truncate(start);
        for (cell, reduction) in put_off {
            if tally.score < node.beta {
                self.try_and_count(&mut node, cell, depth, reduction, tally);
            }
        }
    }

    fn try_and_count(
        &mut self,
        node: &mut Node,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
        tally: &mut Tally,
    ) {
        let score = self.try_move(*node, cell, depth, reduction);
        self.remember(cell, node.depth, score >= node.beta);
        tally.score = tally.score.max(score);
        if score > node.alpha {
            (node.alpha, tally.cell) = (score, cell);
        }
    }

    fn record(&mut self, node: Node, &Tally { score, cell, .. }: &Tally) {
        let bound = if score >= node.beta {
            self.killers[node.ply as usize] = cell;
            self.counters[self.position.to_move() as usize][self.position.recent()[0]] = cell;
            Bound::Lower
        } else if score > node.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        };
        self.table.store(self.position.hash(), node.ply, Entry { cell, score, depth: node.depth, bound });
    }
}
