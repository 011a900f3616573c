//! Principal variation search, in negamax form.

use super::busy::BusyTable;
use super::correction::Corrections;
use super::history::{History, MAX_PLY};
use super::move_picker::{Lateness, MoveStack};
use super::node::Node;
use super::params::{PLY, Params};
use super::score::{DECISIVE, WIN, is_decisive, loss_in, win_in};
use super::table::{Bound, Entry, TranspositionTable};
use crate::engine::board::{Cell, CellSet, Position, Threat};
use crate::engine::eval::{Estimate, Evaluator, Weights};
use crate::engine::proof::vcf::Vcf;
use crate::engine::rng::mix;
use crate::engine::time::Budget;
use crate::rules::Rule;

/// Seeded error in the evaluation, which makes games differ and weak levels weaker.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Noise {
    pub seed: u64,
    pub amplitude: u32,
}

impl Noise {
    fn at(self, hash: u64) -> i32 {
        (mix(hash ^ self.seed) % u64::from(2 * self.amplitude + 1)) as i32 - self.amplitude as i32
    }
}

/// What all the threads of a search have in common.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub table: &'a TranspositionTable,
    /// Only where there are several threads.
    pub busy: Option<&'a BusyTable>,
    pub weights: &'a Weights,
    pub params: &'a Params,
    pub noise: Noise,
}

/// What a node's moves have come to so far.
struct Best {
    score: i32,
    /// The last move to raise alpha, or else the table's.
    cell: Cell,
    tried: i32,
}

/// One thread's search.
pub(super) struct Searcher<'a> {
    pub position: &'a mut Position,
    pub shared: Shared<'a>,
    pub budget: Budget<'a>,
    pub evaluator: Evaluator<'a>,
    vcf: Vcf,
    history: History<'a>,
    corrections: Corrections<'a>,
    moves: MoveStack,
}

impl<'a> Searcher<'a> {
    pub fn new(position: &'a mut Position, shared: Shared<'a>, budget: Budget<'a>) -> Self {
        Self {
            evaluator: Evaluator::new(shared.weights, position),
            position,
            shared,
            budget,
            vcf: Vcf::new(shared.table.slots().min(1 << 15)),
            history: History::new(shared.params),
            corrections: Corrections::new(shared.params),
            moves: MoveStack::default(),
        }
    }

    pub fn is_stopped(&mut self) -> bool {
        self.budget.is_spent(self.position.nodes)
    }

    fn search(&mut self, mut node: Node) -> i32 {
        let params = self.shared.params;
        // Step 1. Decided positions, and the limits.
        if let Some(plies) = short_win(self.position) {
            return win_in(node.ply + plies);
        }
        if self.is_stopped() || self.position.is_full() {
            return 0;
        }
        if node.ply as usize >= MAX_PLY {
            return self.estimate().score;
        }
        // Step 2. A four is answered at no cost in depth, like a check.
        if self.position.faces(Threat::Five) {
            return self.answer_four(node);
        }
        // Step 3. Quiescence. The evaluation is least sure while an open three waits for its answer.
        let is_threatened = self.position.faces(Threat::Unstoppable);
        if node.depth <= if is_threatened { -params.defence_overrun } else { 0 } {
            return self.quiescence(node);
        }
        // Step 4. Mate distance pruning.
        if node.alpha >= win_in(node.ply + 3) {
            return node.alpha;
        }
        // Step 5. Transposition table cut-off.
        let entry = self.shared.table.probe(self.position.hash(), node.ply);
        if let Some(entry) =
            entry.filter(|entry| !node.is_pv() && entry.cuts(node.depth, node.alpha, node.beta))
        {
            return entry.score;
        }
        // A search's bound is better than the static evaluation, where the two disagree.
        let estimate = self.estimate();
        let eval = entry
            .filter(|entry| !is_decisive(entry.score) && entry.cuts(0, estimate.score, estimate.score))
            .map_or(estimate.score, |entry| entry.score);
        let weighed = node.weigh(params, Estimate { score: eval, ..estimate });
        if node.may_prune() {
            // Step 6. Reverse futility pruning.
            let margin = params.futility_margin * node.depth.max(0) / PLY
                + i32::from(is_threatened) * params.futility_threatened;
            if weighed - margin >= node.beta {
                return eval;
            }
            // Step 7. Razoring.
            if node.depth <= params.razor_depth
                && weighed + params.razor_base + params.razor_margin * node.depth / PLY <= node.alpha
            {
                return self.win_by_fours(node).unwrap_or(eval);
            }
        }
        // Step 8. A win by fours, which a position that is in the table has been searched for already.
        if entry.is_none()
            && let Some(win) = self.win_by_fours(node)
        {
            return win;
        }
        // Step 9. Reductions of the whole node.
        node.depth -= node.iterative_reduction(params, entry);
        let cost = if is_threatened { params.defence_cost } else { PLY };
        let score = self.search_moves(node, node.depth - cost - node.eval_reduction(params, weighed), entry);
        // Correction history, unless the score is a bound that the evaluation lies within.
        let shows_error = if score > estimate.score { score > node.alpha } else { score < node.beta };
        if shows_error {
            self.corrections.update(self.position, score - estimate.score, node.depth);
        }
        score
    }

    fn search_moves(&mut self, node: Node, depth: i32, entry: Option<Entry>) -> i32 {
        let (params, is_threatened) = (self.shared.params, self.position.faces(Threat::Unstoppable));
        let mut best = Best { score: -WIN, cell: Cell::NONE, tried: 0 };
        // Step 10. The table's move, with a singular extension. It often cuts, and then no others need be listed.
        if let Some(entry) = entry
            && self.position.empty().contains(entry.cell)
            && self.position.is_legal(entry.cell)
        {
            let extension = if is_threatened {
                0
            } else if self.is_singular(node, entry) {
                params.singular_extension
            } else {
                params.table_move_extension
            };
            let score = self.search_move(node, entry.cell, depth + extension, None);
            best = Best { score, cell: entry.cell, tried: 1 };
        }
        // Step 11. The other moves.
        if best.score < node.beta {
            self.search_late_moves(Node { alpha: node.alpha.max(best.score), ..node }, depth, &mut best);
        }
        if best.tried == 0 {
            best.score = if is_threatened || node.excluded != Cell::NONE { loss_in(node.ply + 4) } else { 0 };
        }
        // Step 12. Store the result.
        if node.excluded == Cell::NONE && !self.is_stopped() {
            let Best { score, cell, .. } = best;
            let bound = Bound::of(score, node.alpha, node.beta);
            if bound == Bound::Lower {
                self.history.note_refutation(self.position, node.ply, cell);
            }
            self.shared.table.store(
                self.position.hash(),
                node.ply,
                Entry { cell, score, depth: node.depth, bound },
            );
        }
        best.score
    }

    /// Whether the table's move is the only good one.
    fn is_singular(&mut self, node: Node, entry: Entry) -> bool {
        let params = self.shared.params;
        let is_trusted = entry.bound != Bound::Upper
            && entry.depth >= node.depth - params.singular_slack
            && !is_decisive(entry.score);
        let beta = entry.score - params.singular_margin;
        let rivals = Node { depth: node.depth / 2, alpha: beta - 1, beta, excluded: entry.cell, ..node };
        node.depth >= params.singular_depth
            && is_trusted
            && self.search_moves(rivals, rivals.depth - PLY, None) < beta
    }

    /// The moves other than the table's, the likeliest first, each to `depth` at most.
    fn search_late_moves(&mut self, mut node: Node, mut depth: i32, best: &mut Best) {
        let (params, start, skipped) = (self.shared.params, self.moves.len(), [best.cell, node.excluded]);
        let top = self.generate_moves(node);
        // Step 11a. Where the policy is unsure there are many good moves, and each is worth less depth.
        let doubt = self.moves.doubt(start, top);
        depth = (depth - (doubt - params.usual_doubt) * params.doubt_reduction / 1024).min(node.depth - 1);
        let (top, node_reduction) =
            (top + doubt * params.doubt_deficit / 16, node.late_move_reduction(params));
        let mut deferred = Vec::new();
        while best.score < node.beta
            && let Some(ranked) = self.moves.take_best(start)
        {
            let (cell, lateness) =
                (ranked.cell(), Lateness { tried: best.tried, deficit: top - ranked.rank() });
            // Step 11b. Late move pruning. None while every move loses, so that a loss is not imagined.
            if best.score > -DECISIVE && lateness.is_pruned(params, node.depth) {
                break;
            }
            if skipped.contains(&cell) || !self.position.is_legal(cell) {
                continue;
            }
            // Step 11c. Late move reductions.
            let reduction = (best.tried > 0).then(|| lateness.reduction(params, node.depth) + node_reduction);
            best.tried += 1;
            if reduction.is_some() && self.is_busy(node, cell) {
                deferred.push((cell, reduction));
            } else {
                let alpha = node.alpha;
                self.search_late_move(&mut node, cell, depth, reduction, best);
                // Step 11d. Once a move has raised alpha, the rest are unlikely to.
                if node.alpha > alpha && depth > PLY && !is_decisive(node.alpha) {
                    depth -= params.alpha_reduction;
                }
            }
            if self.is_stopped() {
                break;
            }
        }
        self.moves.truncate(start);
        for (cell, reduction) in deferred {
            if best.score < node.beta {
                self.search_late_move(&mut node, cell, depth, reduction, best);
            }
        }
    }

    /// Adds the node's moves to the stack, and returns the best rank.
    fn generate_moves(&mut self, node: Node) -> i32 {
        let mut cells = self.position.worth_trying();
        // Near the leaves, a point where neither side would make so much as an open two is not worth ranking.
        if node.depth <= self.shared.params.trivial_depth {
            let with_threats = self.position.with_any_threat(&cells);
            if with_threats != CellSet::default() {
                cells = with_threats;
            }
        }
        let bonus = self.history.bonus(self.position, node.ply);
        let mut top = i32::MIN;
        for &(cell, policy) in self.evaluator.policies(self.position, &cells) {
            let rank = policy + bonus(cell);
            top = top.max(rank);
            self.moves.push(cell, rank);
        }
        top
    }

    fn search_late_move(
        &mut self,
        node: &mut Node,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
        best: &mut Best,
    ) {
        let score = self.search_move(*node, cell, depth, reduction);
        self.history.update(self.position, cell, node.depth, score >= node.beta);
        best.score = best.score.max(score);
        if score > node.alpha {
            (node.alpha, best.cell) = (score, cell);
        }
    }

    /// A node's first move has no `reduction`, and gets the full window. A later one gets a null
    /// window at reduced depth, and is searched again if it beats alpha.
    pub fn search_move(&mut self, node: Node, cell: Cell, mut depth: i32, reduction: Option<i32>) -> i32 {
        // The extension of an open three, which tuning may make a reduction.
        if !self.position.faces(Threat::Five)
            && !self.position.faces(Threat::Unstoppable)
            && (Threat::Three..Threat::Four).contains(&self.position.threat(cell, self.position.to_move()))
        {
            depth += self.shared.params.three_extension;
        }
        self.shared.table.prefetch_eval(self.position.hash_after(cell));
        if depth > 0 {
            self.shared.table.prefetch(self.position.hash_after(cell));
        }
        self.position.play(cell);
        let busy = self.busy_table(node);
        busy.inspect(|busy| busy.enter(self.position.hash()));
        let mut score = WIN;
        // The reduced search, and the re-search at full depth.
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction).clamp(depth.min(1), depth);
            score = -self.search(node.scout(reduced));
            if score > node.alpha && reduced < depth {
                score = -self.search(Node { is_cut_node: !node.is_cut_node, ..node.scout(depth) });
            }
        }
        // The full window.
        if reduction.is_none() || score > node.alpha && node.is_pv() {
            score = -self.search(node.child(depth));
        }
        if let Some(busy) = busy {
            busy.leave(self.position.hash());
        }
        self.position.undo();
        score
    }

    /// The last moves before the leaves are not worth sharing out.
    fn busy_table(&self, node: Node) -> Option<&'a BusyTable> {
        self.shared.busy.filter(|_| node.depth > PLY)
    }

    /// Whether another thread is searching this move.
    pub fn is_busy(&self, node: Node, cell: Cell) -> bool {
        self.busy_table(node).is_some_and(|busy| busy.contains(self.position.hash_after(cell)))
    }

    fn answer_four(&mut self, mut node: Node) -> i32 {
        let mut best = loss_in(node.ply + 2);
        for block in self.position.each_block() {
            best = best.max(self.search_move(node, block, node.depth, None));
            node.alpha = node.alpha.max(best);
            if best >= node.beta {
                break;
            }
        }
        best
    }

    /// Stands pat, or wins by fours.
    fn quiescence(&mut self, node: Node) -> i32 {
        let eval = self.estimate().score;
        if eval >= node.beta { eval } else { self.win_by_fours(node).unwrap_or(eval) }
    }

    fn win_by_fours(&mut self, node: Node) -> Option<i32> {
        let fours = self.shared.params.quiescence_fours as u32;
        Some(win_in(node.ply + self.vcf.quick_win(self.position, fours, &mut self.budget)?.plies as i32))
    }

    /// The static evaluation, with its correction.
    fn estimate(&mut self) -> Estimate {
        let (hash, table) = (self.position.hash(), self.shared.table);
        let estimate = table.eval(hash).unwrap_or_else(|| {
            let estimate = self.evaluator.estimate(self.position);
            table.store_eval(hash, estimate);
            estimate
        });
        let correction = self.corrections.of(self.position);
        Estimate { score: estimate.score + correction + self.shared.noise.at(hash), ..estimate }
    }
}

/// The plies of a win that the counts of threats decide with no search.
fn short_win(position: &Position) -> Option<i32> {
    let side = position.to_move();
    let has = |threat| position.count(side, threat) > 0;
    if has(Threat::Five) {
        return Some(1);
    }
    if position.faces(Threat::Five) {
        return None;
    }
    if has(Threat::Unstoppable) {
        return Some(3);
    }
    let is_plain = matches!(position.rules().rule(), Rule::Freestyle | Rule::Standard);
    let faces_no_four = || position.forcing(side.opponent()).iter().next().is_none();
    ((has(Threat::FourThree) || has(Threat::DoubleThree)) && is_plain && faces_no_four()).then_some(5)
}
