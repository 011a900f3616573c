//! One node of the search, step by step.

use super::moves::{is_pruned, reduction};
use super::table::{Bound, Entry};
use super::tuning::*;
use super::{DECISIVE, MAX_PLY, Search, WIN};
use crate::engine::position::{Cell, Threat};
use crate::rules::Rule;

/// Where a node stands in the search.
#[derive(Clone, Copy)]
struct Node {
    ply: i32,
    depth: i32,
    alpha: i32,
    beta: i32,
    /// One move is expected to refute the line that led here.
    expects_cut: bool,
    /// A move to leave out, to see whether any other is as good.
    excluded: Cell,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(self, depth: i32) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Self {
            ply: self.ply + 1,
            depth,
            alpha: -self.beta,
            beta: -self.alpha,
            expects_cut,
            excluded: Cell::NONE,
        }
    }

    /// A child that is only asked whether it beats alpha.
    fn scout(self, depth: i32) -> Self {
        Self { alpha: -self.alpha - 1, expects_cut: true, ..self.child(depth) }
    }
}

impl Search<'_> {
    /// A move that beats the best so far goes to the front, even if the iteration is cut short.
    pub(super) fn root_node(&mut self, depth: i32, alpha: i32, beta: i32) -> i32 {
        let mut node = Node { ply: 0, depth, alpha, beta, expects_cut: false, excluded: Cell::NONE };
        let mut best = -WIN;
        let top = self.root.iter().map(|&cell| self.position.policy()(cell)).max().unwrap_or(0);
        for index in 0..self.root.len() {
            let cell = self.root[index];
            let deficit = top - self.position.policy()(cell);
            if best > -DECISIVE && is_pruned(depth + 6 * PLY, index, deficit) {
                continue;
            }
            let score = if self.position.threat(cell, self.position.to_move()) == Threat::Five {
                WIN - 1
            } else {
                self.try_move(
                    node,
                    cell,
                    depth - PLY,
                    (index > 0).then(|| reduction(depth, index, deficit) - PLY),
                )
            };
            if self.is_stopped() {
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                self.root[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    /// The first move gets the full window. A later one is scouted, at first less deeply.
    fn try_move(&mut self, node: Node, cell: Cell, depth: i32, reduction: Option<i32>) -> i32 {
        if depth > 0 {
            self.table.touch(self.position.hash_after(cell));
        }
        self.position.play(cell);
        let mut score = WIN;
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction).clamp(depth.min(1), depth);
            score = -self.search(node.scout(reduced));
            if score > node.alpha && reduced < depth {
                score = -self.search(Node { expects_cut: !node.expects_cut, ..node.scout(depth) });
            }
        }
        if reduction.is_none() || score > node.alpha && node.is_principal() {
            score = -self.search(node.child(depth));
        }
        self.position.undo();
        score
    }

    fn search(&mut self, node: Node) -> i32 {
        if let Some(score) = self.short_win(node.ply) {
            return score;
        }
        if self.is_stopped() || self.position.is_full() {
            return 0;
        }
        if node.ply as usize >= MAX_PLY {
            return self.evaluate();
        }
        if self.position.count(self.position.to_move().opponent(), Threat::Five) > 0 {
            return self.answer_four(node);
        }
        if node.depth <= 0 {
            return self.leaf(node);
        }
        // No win from here can be shorter than one that is already known.
        if node.alpha >= WIN - node.ply - 3 {
            return node.alpha;
        }
        let entry = self.table.probe(self.position.hash(), node.ply).filter(|_| node.excluded == Cell::NONE);
        if !node.is_principal()
            && let Some(score) = entry.and_then(|entry| settled_by(entry, node)).or_else(|| self.prune(node))
        {
            return score;
        }
        if entry.is_none()
            && let Some(win) = self.fours.quick_win(self.position, LEAF_FOURS, &mut self.budget)
        {
            return WIN - node.ply - win.plies as i32;
        }
        self.expand(node, entry)
    }

    /// The wins that the counts of threats decide with no search.
    fn short_win(&self, ply: i32) -> Option<i32> {
        let (position, side) = (&*self.position, self.position.to_move());
        let own = |threat| position.count(side, threat) > 0;
        if own(Threat::Five) {
            return Some(WIN - ply - 1);
        }
        if position.count(side.opponent(), Threat::Five) > 0 {
            return None;
        }
        if own(Threat::Unstoppable) {
            return Some(WIN - ply - 3);
        }
        let is_plain = matches!(position.rules().rule(), Rule::Freestyle | Rule::Standard);
        let has_no_four = || position.forcing(side.opponent()).iter().next().is_none();
        ((own(Threat::FourThree) || own(Threat::DoubleThree)) && is_plain && has_no_four())
            .then_some(WIN - ply - 5)
    }

    fn answer_four(&mut self, mut node: Node) -> i32 {
        let mut best = node.ply + 2 - WIN;
        for block in self.position.blocks().into_iter().filter(|&block| block != Cell::NONE) {
            best = best.max(self.try_move(node, block, node.depth, None));
            node.alpha = node.alpha.max(best);
            if best >= node.beta {
                break;
            }
        }
        best
    }

    fn leaf(&mut self, node: Node) -> i32 {
        let score = self.evaluate();
        if score >= node.beta {
            return score;
        }
        let win = self.fours.quick_win(self.position, LEAF_FOURS, &mut self.budget);
        win.map_or(score, |win| WIN - node.ply - win.plies as i32)
    }

    /// Gives up on a node whose evaluation is far outside the window.
    fn prune(&mut self, node: Node) -> Option<i32> {
        if node.beta.abs() >= DECISIVE || node.excluded != Cell::NONE {
            return None;
        }
        let score = self.evaluate();
        let threatened = self.position.count(self.position.to_move().opponent(), Threat::Unstoppable) > 0;
        if !threatened && score - FUTILITY_MARGIN * node.depth / PLY >= node.beta {
            return Some(score);
        }
        let hopeless =
            node.depth <= RAZOR_DEPTH && score + RAZOR_MARGIN * (node.depth + PLY) / PLY <= node.alpha;
        hopeless.then(|| self.leaf(node))
    }

    /// Whether the table's move is the only good one.
    fn is_singular(&mut self, node: Node, entry: Entry) -> bool {
        let trusted = entry.bound != Bound::Upper
            && entry.depth >= node.depth - 3 * PLY
            && entry.score.abs() < DECISIVE;
        let beta = entry.score - SINGULAR_MARGIN;
        node.depth >= SINGULAR_DEPTH
            && trusted
            && self.expand(
                Node { depth: node.depth / 2, alpha: beta - 1, beta, excluded: entry.cell, ..node },
                None,
            ) < beta
    }

    fn expand(&mut self, mut node: Node, entry: Option<Entry>) -> i32 {
        let threatened = self.position.count(self.position.to_move().opponent(), Threat::Unstoppable) > 0;
        let depth = node.depth - if threatened { DEFENCE_COST } else { PLY };
        let (first_alpha, start) = (node.alpha, self.moves.len());
        let known = entry
            .filter(|entry| self.position.empty().contains(entry.cell) && self.position.is_legal(entry.cell));
        let (mut best, mut best_cell, mut tried) = (-WIN, known.map_or(Cell::NONE, |entry| entry.cell), 0);
        // The table's move often cuts, and then no others need be listed.
        if let Some(entry) = known {
            let extension = if !threatened && self.is_singular(node, entry) { PLY - 1 } else { 0 };
            best = self.try_move(node, entry.cell, depth + extension, None);
            node.alpha = node.alpha.max(best);
            tried = 1;
        }
        let skipped = [best_cell, node.excluded];
        let top = if best < node.beta { self.generate(node.ply as usize) } else { 0 };
        while best < node.beta
            && let Some(ranked) = self.take_best(start)
        {
            let (cell, deficit) = (ranked.cell(), top - ranked.rank());
            // While every move loses, none is pruned, so that a loss is not imagined.
            if best > -DECISIVE && is_pruned(node.depth, tried, deficit) {
                break;
            }
            if skipped.contains(&cell) || !self.position.is_legal(cell) {
                continue;
            }
            let expectation = if node.expects_cut { EXPECTED_CUT_REDUCTION } else { 0 }
                - if node.is_principal() { PLY } else { 0 };
            let score = self.try_move(
                node,
                cell,
                depth,
                (tried > 0).then(|| reduction(node.depth, tried, deficit) + expectation),
            );
            if self.is_stopped() {
                break;
            }
            tried += 1;
            self.remember(cell, node.depth, score >= node.beta);
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_cell) = (score, cell);
            }
        }
        self.moves.truncate(start);
        if tried == 0 {
            best = if threatened || node.excluded != Cell::NONE { node.ply + 4 - WIN } else { 0 };
        }
        if node.excluded == Cell::NONE && !self.is_stopped() {
            self.record(Node { alpha: first_alpha, ..node }, best_cell, best);
        }
        best
    }

    fn record(&mut self, node: Node, cell: Cell, score: i32) {
        let bound = if score >= node.beta {
            self.killers[node.ply as usize] = cell;
            Bound::Lower
        } else if score > node.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        };
        self.table.store(self.position.hash(), node.ply, Entry { cell, score, depth: node.depth, bound });
    }
}

/// The table's score, if it answers the node's question. A win holds at any depth.
fn settled_by(entry: Entry, node: Node) -> Option<i32> {
    let holds = |decisive: bool| decisive || entry.depth >= node.depth;
    let high = entry.bound != Bound::Upper && entry.score >= node.beta && holds(entry.score >= DECISIVE);
    let low = entry.bound != Bound::Lower && entry.score <= node.alpha && holds(entry.score <= -DECISIVE);
    (high || low).then_some(entry.score)
}
