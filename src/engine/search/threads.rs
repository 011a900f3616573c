//! Several threads on one search. Each searches the whole position, but leaves until last the
//! moves that another is busy with, and by then finds their results in the table (ABDADA).

use std::sync::atomic::{AtomicBool, Ordering};

use super::busy::BusyTable;
use super::negamax::{Noise, Searcher, Shared};
use super::params::Params;
use super::result::SearchResult;
use super::root::Root;
use super::score::is_decisive;
use super::table::TranspositionTable;
use crate::engine::board::{Cell, Position};
use crate::engine::eval::Weights;
use crate::engine::time::Budget;

pub(crate) struct ThreadPool<'a> {
    pub table: &'a TranspositionTable,
    pub weights: &'a Weights,
    pub params: &'a Params,
    pub budget: Budget<'a>,
    pub noise: Noise,
    pub threads: usize,
}

impl ThreadPool<'_> {
    /// The best few of some legal moves, of which there is at least one. `report` gets each depth's
    /// result. The position's count of nodes takes in those of all the threads.
    pub fn run(
        self,
        position: &mut Position,
        moves: &[Cell],
        lines: usize,
        report: &mut dyn FnMut(&SearchResult, u64),
    ) -> SearchResult {
        let Self { table, weights, params, noise, threads, .. } = self;
        let (before, done) = (position.nodes, AtomicBool::new(false));
        let budget = self.budget.shared(before, threads as u64);
        let busy = (threads > 1).then(BusyTable::new);
        let shared = Shared { table, busy: busy.as_ref(), weights, params, noise };
        let search = |position: &mut Position, budget, report: &mut dyn FnMut(&SearchResult, u64)| {
            Root::new(Searcher::new(position, shared, budget), moves, lines).deepen(report)
        };
        std::thread::scope(|scope| {
            let start = |_| {
                let (mut position, budget) = (position.clone(), budget.stopped_by(&done));
                let help = move || {
                    let result = search(&mut position, budget, &mut |_, _| {});
                    (result, position.nodes - before)
                };
                // A thread that cannot be had is done without.
                std::thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = (1..threads).filter_map(start).collect();
            // The helpers' counts are not known until they end, but they keep pace.
            let mut report = |result: &SearchResult, nodes| {
                report(result, nodes + (nodes - before) * helpers.len() as u64)
            };
            let mut best = search(position, budget, &mut report);
            done.store(true, Ordering::Relaxed);
            for (result, nodes) in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
                position.nodes += nodes;
                if result.depth > best.depth && !is_decisive(best.score) {
                    best = result;
                }
            }
            best
        })
    }
}
