//! One node of the search: all that can settle it before its moves are tried.

use super::table::{Bound, Entry};
use super::tuning::*;
use super::{Claims, DECISIVE, MAX_PLY, Search, WIN};
use crate::engine::position::{Cell, Threat};
use crate::rules::Rule;

/// Where a node stands in the search.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub ply: i32,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// One move is expected to refute the line that led here.
    pub expects_cut: bool,
    /// A move to leave out, to see whether any other is as good.
    pub excluded: Cell,
}

impl Node {
    pub fn is_principal(self) -> bool {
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

impl<'a> Search<'a> {
    /// The last moves before the leaves are not worth sharing out.
    fn claims(&self, node: Node) -> Option<&'a Claims> {
        self.claims.filter(|_| node.depth > UNSHARED_DEPTH)
    }

    /// Whether another thread is searching this move.
    pub(super) fn is_taken(&self, node: Node, cell: Cell) -> bool {
        self.claims(node).is_some_and(|claims| claims.is_taken(self.position.hash_after(cell)))
    }

    /// The first move gets the full window. A later one is scouted, at first less deeply.
    pub(super) fn try_move(&mut self, node: Node, cell: Cell, depth: i32, reduction: Option<i32>) -> i32 {
        if depth > 0 {
            self.table.touch(self.position.hash_after(cell));
        }
        self.position.play(cell);
        let claims = self.claims(node);
        claims.inspect(|claims| claims.take(self.position.hash()));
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
        claims.inspect(|claims| claims.give_up(self.position.hash()));
        self.position.undo();
        score
    }

    /// Whether the opponent could make this threat if it were to move.
    pub(super) fn faces(&self, threat: Threat) -> bool {
        self.position.count(self.position.to_move().opponent(), threat) > 0
    }

    fn search(&mut self, mut node: Node) -> i32 {
        if let Some(score) = self.short_win(node.ply) {
            return score;
        }
        if self.is_stopped() || self.position.is_full() {
            return 0;
        }
        if node.ply as usize >= MAX_PLY {
            return self.evaluate();
        }
        if self.faces(Threat::Five) {
            return self.answer_four(node);
        }
        // The evaluation is least sure while an open three waits for its answer.
        if node.depth <= if self.faces(Threat::Unstoppable) { -DEFENCE_OVERRUN } else { 0 } {
            return self.leaf(node);
        }
        // No win from here can be shorter than one that is already known.
        if node.alpha >= WIN - node.ply - 3 {
            return node.alpha;
        }
        let entry = self.table.probe(self.position.hash(), node.ply);
        if !node.is_principal()
            && let Some(score) = entry.and_then(|entry| settled_by(entry, node)).or_else(|| self.prune(node))
        {
            return score;
        }
        if entry.is_none()
            && let Some(win) = self.win_by_fours(node)
        {
            return win;
        }
        // With no move to try first the search would be slow, so a shallower one finds that move.
        if entry.is_none_or(|entry| entry.cell == Cell::NONE)
            && node.depth >= UNKNOWN_DEPTH
            && (node.expects_cut || node.is_principal())
        {
            node.depth -= UNKNOWN_REDUCTION;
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
        if self.faces(Threat::Five) {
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
        for block in self.position.each_block() {
            best = best.max(self.try_move(node, block, node.depth, None));
            node.alpha = node.alpha.max(best);
            if best >= node.beta {
                break;
            }
        }
        best
    }

    fn win_by_fours(&mut self, node: Node) -> Option<i32> {
        let win = self.fours.quick_win(self.position, LEAF_FOURS, &mut self.budget)?;
        Some(WIN - node.ply - win.plies as i32)
    }

    fn leaf(&mut self, node: Node) -> i32 {
        let score = self.evaluate();
        if score >= node.beta { score } else { self.win_by_fours(node).unwrap_or(score) }
    }

    /// Gives up on a node whose evaluation is far outside the window.
    fn prune(&mut self, node: Node) -> Option<i32> {
        if node.beta.abs() >= DECISIVE {
            return None;
        }
        let score = self.evaluate();
        if !self.faces(Threat::Unstoppable) && score - FUTILITY_MARGIN * node.depth / PLY >= node.beta {
            return Some(score);
        }
        let hopeless =
            node.depth <= RAZOR_DEPTH && score + RAZOR_MARGIN * (node.depth + PLY) / PLY <= node.alpha;
        hopeless.then(|| self.win_by_fours(node).unwrap_or(score))
    }
}

/// The table's score, if it answers the node's question. A win holds at any depth.
fn settled_by(entry: Entry, node: Node) -> Option<i32> {
    let holds = |decisive: bool| decisive || entry.depth >= node.depth;
    let high = entry.bound != Bound::Upper && entry.score >= node.beta && holds(entry.score >= DECISIVE);
    let low = entry.bound != Bound::Lower && entry.score <= node.alpha && holds(entry.score <= -DECISIVE);
    (high || low).then_some(entry.score)
}
