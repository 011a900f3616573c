//! Several threads on one search. Each searches the whole position, but leaves until last the
//! moves that another is busy with, and by then finds their results in the table (ABDADA).

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Claims, Finding, Noise, Search, Table};
use crate::engine::budget::Budget;
use crate::engine::position::{Cell, Position};

/// What all the threads of a search have in common.
pub(crate) struct Team<'a> {
    pub table: &'a Table,
    pub budget: Budget<'a>,
    pub noise: Noise,
    pub threads: usize,
}

impl Team<'_> {
    /// As [`Search::run`]. The position's count of nodes takes in those of all the threads.
    pub fn run(
        self,
        position: &mut Position,
        (moves, lines): (&[Cell], usize),
        report: &mut dyn FnMut(&Finding, u64),
    ) -> Finding {
        let Self { table, noise, threads, .. } = self;
        let (before, done) = (position.nodes, AtomicBool::new(false));
        let budget = self.budget.shared(before, threads as u64);
        let claims = (threads > 1).then(Claims::new);
        let search = |position: &mut Position, budget, report: &mut dyn FnMut(&Finding, u64)| {
            Search { claims: claims.as_ref(), ..Search::new(position, table, budget, noise) }
                .run(moves, lines, report)
        };
        std::thread::scope(|scope| {
            let start = |_| {
                let (mut position, budget) = (position.clone(), budget.stopped_by(&done));
                let help = move || {
                    let finding = search(&mut position, budget, &mut |_, _| {});
                    (finding, position.nodes - before)
                };
                // A thread that cannot be had is done without.
                std::thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = (1..threads).filter_map(start).collect();
            // The helpers' counts are not known until they end, but they keep pace.
            let mut report =
                |finding: &Finding, nodes| report(finding, nodes + (nodes - before) * helpers.len() as u64);
            let mut best = search(position, budget, &mut report);
            done.store(true, Ordering::Relaxed);
            for (finding, nodes) in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
                position.nodes += nodes;
                if finding.depth > best.depth && !best.is_decisive() {
                    best = finding;
                }
            }
            best
        })
    }
}
