//! Where a node stands in the search, and what its place does to its depth.

use super::params::{PLY, Params};
use super::score::is_decisive;
use super::table::Entry;
use crate::engine::board::Cell;
use crate::engine::eval::{Estimate, USUAL_SWING};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub ply: i32,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// One move is expected to refute the line that led here.
    pub is_cut_node: bool,
    /// A move to leave out, to see whether any other is as good.
    pub excluded: Cell,
}

impl Node {
    pub fn root(depth: i32, alpha: i32, beta: i32) -> Self {
        Self { ply: 0, depth, alpha, beta, is_cut_node: false, excluded: Cell::NONE }
    }

    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether the static evaluation may cut it short: not on the principal variation, nor in search of a win.
    pub fn may_prune(self) -> bool {
        !self.is_pv() && !is_decisive(self.beta)
    }

    pub fn child(self, depth: i32) -> Self {
        let is_cut_node = !self.is_pv() && !self.is_cut_node;
        Self {
            ply: self.ply + 1,
            depth,
            alpha: -self.beta,
            beta: -self.alpha,
            is_cut_node,
            excluded: Cell::NONE,
        }
    }

    /// A child with a null window, which is only asked whether it beats alpha.
    pub fn scout(self, depth: i32) -> Self {
        Self { alpha: -self.alpha - 1, is_cut_node: true, ..self.child(depth) }
    }

    /// Internal iterative reduction: a node that earlier iterations know little of is searched less deeply.
    pub fn iterative_reduction(self, params: &Params, entry: Option<Entry>) -> i32 {
        let has_no_move = entry.is_none_or(|entry| entry.cell == Cell::NONE);
        let is_new = has_no_move && self.depth >= params.iir_depth && (self.is_cut_node || self.is_pv());
        let reduction = i32::from(is_new) * params.iir_reduction;
        let depth = self.depth - reduction;
        let lag = entry.filter(|_| self.is_pv() && depth > PLY).map_or(0, |entry| depth - entry.depth);
        reduction + (lag * params.iir_lag / 16).clamp(0, 3 * PLY)
    }

    /// The score as pruning should see it: further from the window where a search is unlikely to bring
    /// it back, and nearer where that is likely.
    pub fn weigh(self, params: &Params, Estimate { score, upside, downside }: Estimate) -> i32 {
        let nearest = score.max(self.alpha).min(self.beta);
        let (swing, weight) =
            if score > nearest { (downside, params.downside_weight) } else { (upside, params.upside_weight) };
        nearest + (score - nearest) * 16 * USUAL_SWING / ((16 - weight) * USUAL_SWING + weight * swing).max(1)
    }

    /// Fail-high and fail-low reductions: the further the evaluation is from the window, the surer the result.
    pub fn eval_reduction(self, params: &Params, eval: i32) -> i32 {
        let high = i32::from(self.is_cut_node) * (eval - self.beta) * params.fail_high_reduction / 256;
        let low = (self.alpha - eval) * params.fail_low_reduction / 1024;
        if self.may_prune() { high.max(low).clamp(0, 2 * PLY) } else { 0 }
    }

    /// What its kind adds to the reduction of each late move.
    pub fn late_move_reduction(self, params: &Params) -> i32 {
        params.lmr_base + i32::from(self.is_cut_node) * params.lmr_cut_node
            - i32::from(self.is_pv()) * params.lmr_pv
    }
}
