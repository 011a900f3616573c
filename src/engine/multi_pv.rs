//! Several lines as they stand after each depth, for someone who watches a search with no set end.

use super::analysis::Analysis;
use super::board::Cell;
use super::eval::MAX_EVALUATION;
use super::proof::Value;
use super::ranking::{Knowledge, Wanted, best_first, rank};
use super::search::SearchResult;
use super::time::Budget;
use super::workspace::{Request, Workspace};
use crate::rules::{Game, Point};

/// What a search gets even if it is stopped before it starts, since its lines need scores.
const FLOOR_NODES: u64 = 5000;
/// After each depth the prover gets a quarter of the nodes so far, within these bounds.
const PROOF_NODES: (u64, u64) = (10_000, 500_000);
/// A megabyte.
const PROOF_TABLE_SLOTS: usize = 1 << 17;

/// The best `count` of the legal points in `among`, or all that are worth a look; the best first.
/// Unlike [`rank`] it starts with the search, and proves only what that believes in.
pub(super) fn multi_pv(
    workspace: &mut Workspace,
    game: &Game,
    (among, count): (&[Point], Option<usize>),
    (budget, threads): (Budget<'_>, usize),
    report: &mut dyn FnMut(&[Analysis]),
) -> Vec<Analysis> {
    let mut proofs =
        Proofs { workspace: workspace.sibling(PROOF_TABLE_SLOTS), game, budget, proven: Vec::new() };
    let allowed = Vec::from_iter(game.legal_points().filter(|point| among.contains(point)).map(Cell::of));
    let moves = workspace.root_moves(game, allowed, count.unwrap_or(1));
    let request = Request { lines: count.unwrap_or(moves.len()), ..Request::new(&moves, budget, threads) };
    let result = workspace.search_watched(request, &mut |result, nodes| {
        proofs.attempt(result, nodes);
        report(&proofs.lines(result, nodes));
    });
    let result = result.filter(|result| result.depth > 0).or_else(|| {
        let budget = Budget::unstoppable(workspace.position.nodes + FLOOR_NODES);
        workspace.search(Request { budget, threads: 1, ..request }, &mut |_| {})
    });
    result.map(|result| proofs.lines(&result, workspace.position.nodes)).unwrap_or_default()
}

/// The root moves that are proven so far. The search's position is in use, so these have a workspace of their own.
struct Proofs<'a> {
    workspace: Workspace,
    game: &'a Game,
    budget: Budget<'a>,
    proven: Vec<Analysis>,
}

impl Proofs<'_> {
    /// Tries to prove the wins and losses that the search believes in.
    fn attempt(&mut self, result: &SearchResult, nodes: u64) {
        let mut believed = self.lines(result, nodes);
        believed.retain(|line| line.value == Value::Unknown && line.score.abs() >= MAX_EVALUATION);
        let points = Vec::from_iter(believed.iter().map(|line| line.line[0]));
        if points.is_empty() {
            return;
        }
        let budget = self.budget.rest((nodes / 4).clamp(PROOF_NODES.0, PROOF_NODES.1));
        let workspace = self.workspace.load(self.game);
        let ranking =
            rank(workspace, self.game, Wanted::Named(&points), Knowledge::Searches, (budget, 1), &mut |_| {});
        self.proven.extend(ranking.candidates.into_iter().filter(|line| line.value != Value::Unknown));
    }

    fn lines(&self, result: &SearchResult, nodes: u64) -> Vec<Analysis> {
        let (depth, elapsed) = (result.depth, self.budget.elapsed());
        let mut lines = Vec::from_iter(result.clone().variations().into_iter().map(|variation| {
            let estimate = Analysis::estimated(&variation.line, variation.score);
            let proof = self.proven.iter().find(|proof| proof.line.first() == estimate.line.first());
            Analysis { depth, nodes, elapsed, ..proof.cloned().unwrap_or(estimate) }
        }));
        lines.sort_by_key(best_first);
        lines
    }
}
