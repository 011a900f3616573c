//! Several lines as they stand after each depth, for someone who watches a search with no set end.

use super::budget::Budget;
use super::position::Cell;
use super::ranking::best_first;
use super::search::{Finding, Noise, Team};
use super::weights::MAX_EVALUATION;
use super::{Analysis, Engine, Limits, Value, Wanted};
use crate::rules::{Game, Point};

/// What a search gets even if it is stopped before it starts, since its lines need scores.
const FLOOR_NODES: u64 = 5000;
/// After each depth the prover gets a quarter of the nodes so far, within these bounds.
const PROOF_NODES: (u64, u64) = (10_000, 500_000);
const PROOF_TABLE_BYTES: usize = 1 << 20;

impl Engine {
    /// The best `count` of the legal points in `among`, or all that are worth a look; the best first.
    /// Unlike [`rank`](Self::rank) it starts with the search, and proves only what that believes in.
    pub(crate) fn multi_pv(
        &mut self,
        game: &Game,
        among: &[Point],
        count: Option<usize>,
        limits: Limits,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let stop = self.stop.clone();
        let budget = Budget::new(limits, &stop);
        let mut proofs = Proofs { engine: Engine::with_stop(stop.clone()), game, budget, proven: Vec::new() };
        proofs.engine.limit_table(PROOF_TABLE_BYTES);
        let memory = self.load(game);
        let allowed = Vec::from_iter(game.legal_points().filter(|point| among.contains(point)).map(Cell::of));
        let moves = memory.root_moves(game, allowed, count.unwrap_or(1));
        if moves.is_empty() {
            return Vec::new();
        }
        let root = (&moves[..], count.unwrap_or(moves.len()));
        let table = memory.prepare_table(limits, memory.max_slots);
        let table = &*memory.table.insert(table);
        let team = |budget, threads| Team { table, budget, noise: Noise::default(), threads };
        let mut finding =
            team(budget, memory.threads).run(&mut memory.position, root, &mut |finding, nodes| {
                proofs.attempt(finding, nodes);
                report(&proofs.lines(finding, nodes));
            });
        if finding.depth == 0 {
            let floor = Budget::unstoppable(memory.position.nodes + FLOOR_NODES);
            finding = team(floor, 1).run(&mut memory.position, root, &mut |_, _| {});
        }
        proofs.lines(&finding, memory.position.nodes)
    }
}

/// The root moves that are proven so far. The search's position is in use, so these have an engine of their own.
struct Proofs<'a> {
    engine: Engine,
    game: &'a Game,
    budget: Budget<'a>,
    proven: Vec<Analysis>,
}

impl Proofs<'_> {
    /// Tries to prove the wins and losses that the search believes in.
    fn attempt(&mut self, finding: &Finding, nodes: u64) {
        let mut believed = self.lines(finding, nodes);
        believed.retain(|line| line.value == Value::Unknown && line.score.abs() >= MAX_EVALUATION);
        let points = Vec::from_iter(believed.iter().map(|line| line.line[0]));
        if points.is_empty() {
            return;
        }
        let limits = Limits {
            time: self.budget.limits().time.map(|time| time.saturating_sub(self.budget.elapsed())),
            ..Limits::nodes((nodes / 4).clamp(PROOF_NODES.0, PROOF_NODES.1))
        };
        let ranking = self.engine.rank(self.game, Wanted::Named(&points), limits, &mut |_| {});
        self.proven.extend(ranking.candidates.into_iter().filter(|line| line.value != Value::Unknown));
    }

    fn lines(&self, finding: &Finding, nodes: u64) -> Vec<Analysis> {
        let (depth, elapsed) = (finding.depth, self.budget.elapsed());
        let mut lines = Vec::from_iter(finding.clone().variations().into_iter().map(|variation| {
            let estimate = Analysis::estimated(&variation.line, variation.score);
            let proof = self.proven.iter().find(|proof| proof.line.first() == estimate.line.first());
            Analysis { depth, nodes, elapsed, ..proof.cloned().unwrap_or(estimate) }
        }));
        lines.sort_by_key(best_first);
        lines
    }
}
