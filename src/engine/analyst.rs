//! The searches and proofs behind an [`Analysis`]. The workspace has the game's position loaded.

use super::analysis::{Analysis, Proof};
use super::board::Cell;
use super::proof::vcf::Win;
use super::proof::{Solver, Value};
use super::search::DECISIVE;
use super::time::Budget;
use super::workspace::{Progress, Request, Workspace};
use crate::rules::{Action, Game, Opening};

/// A score below which a proof of loss is likelier than one of a win.
pub(super) const LOST: i32 = -500;
/// What reading a proof's line back may take, after the budget has gone on finding it.
const LINE_NODES: u64 = 200_000;
/// What the search for a shorter proof may take, however quickly the first was found.
const SHORTENING_NODES: u64 = 20_000;

/// The proofs know nothing of openings, and so wait until no later move is restricted.
pub(super) fn is_provable(game: &Game) -> bool {
    game.restriction().is_none()
}

/// What `study` finds in a game that goes on, with what it cost.
pub(super) fn examine(
    workspace: &mut Workspace,
    game: &Game,
    budget: Budget<'_>,
    study: impl FnOnce(&mut Workspace) -> Analysis,
) -> Analysis {
    if let Some(ended) = Analysis::of_ended(game) {
        return ended;
    }
    let mut analysis = study(workspace);
    analysis.end_line_with(game);
    // A pass would take the draw.
    if game.pass_draws() {
        analysis.score = analysis.score.max(0);
    }
    Analysis { nodes: workspace.nodes(), elapsed: budget.elapsed(), ..analysis }
}

/// The prover and the search take turns; a win that the search believes in goes back to the
/// prover to be checked.
pub(super) fn analyze(
    workspace: &mut Workspace,
    game: &Game,
    budget: Budget<'_>,
    threads: usize,
    progress: &mut dyn FnMut(Progress),
) -> Analysis {
    if let Some(known) =
        solved(workspace, game, budget.until(80)).or_else(|| forced_win(workspace, game, budget, 15))
    {
        return known;
    }
    // The prover takes the other half of the memory.
    let (moves, max_slots) = (workspace.sensible_moves(game), workspace.max_slots / 2);
    let request = Request { max_slots, ..Request::new(&moves, budget.until(70), threads) };
    let Some(result) = workspace.search(request, progress) else { return Analysis::default() };
    let proven = workspace.guided(|workspace| match result.score {
        _ if !is_provable(game) => None,
        ..=LOST => forced_loss(workspace, game, budget),
        DECISIVE.. => win_after(workspace, result.line[0], budget.part(workspace.position.nodes, 2))
            .or_else(|| forced_win(workspace, game, budget, 100)),
        _ => forced_win(workspace, game, budget, 100).or_else(|| forced_loss(workspace, game, budget)),
    });
    let estimate = Analysis::estimated(&result.line, result.score);
    let analysis = match proven {
        Some(analysis) if !analysis.line.is_empty() => analysis,
        Some(analysis) => Analysis { line: estimate.line, ..analysis },
        None => estimate,
    };
    Analysis { depth: result.depth, ..analysis }
}

/// A win by threats in at most `moves` moves.
pub(super) fn win_within(
    workspace: &mut Workspace,
    game: &Game,
    moves: usize,
    budget: Budget<'_>,
) -> Option<Analysis> {
    let (prover, position) = workspace.prover();
    let win = is_provable(game)
        .then(|| prover.within(position, (2 * moves as u32).saturating_sub(1), budget))??;
    Some(Analysis::proven(Value::Win, proof_of(workspace, win)))
}

/// The exact value, on a small board.
pub(super) fn solved(workspace: &mut Workspace, game: &Game, mut budget: Budget<'_>) -> Option<Analysis> {
    if !Solver::suits(game.rules()) || !is_provable(game) && game.rules().opening() != Opening::Centre {
        return None;
    }
    let solver = workspace.solver();
    let mut best = |game: &Game, budget: &mut Budget<'_>| {
        solver.best(game.board(), game.to_move(), &game.legal_points().collect::<Vec<_>>(), budget)
    };
    let (value, mut next) = best(game, &mut budget)?;
    let (mut played, mut line) = (game.clone(), Vec::new());
    while played.play(Action::Place(next)).is_ok() {
        line.push(next);
        let Some((_, point)) = best(&played, &mut budget) else { break };
        next = point;
    }
    // The solver's win may meander, where a forcing one goes straight.
    let quick = Budget::unstoppable(workspace.position.nodes + LINE_NODES / 10);
    let forcing = match value {
        Value::Win => forced_win(workspace, game, quick, 100),
        Value::Loss => forced_loss(workspace, game, quick),
        _ => None,
    };
    // Nor does it count moves, so all that it proves is a win before the board is full.
    let moves = match value {
        Value::Win => game.board().empty_points().div_ceil(2),
        Value::Loss => game.board().empty_points() / 2,
        Value::Draw | Value::Unknown => 0,
    };
    Some(forcing.unwrap_or(Analysis::proven(value, Proof { line, moves })))
}

/// Looks for a win within a percentage of the budget, and shortens it for a little longer.
pub(super) fn forced_win(
    workspace: &mut Workspace,
    game: &Game,
    budget: Budget<'_>,
    percent: u32,
) -> Option<Analysis> {
    let (prover, position) = workspace.prover();
    let win = is_provable(game).then(|| prover.win(position, budget.until(percent)))??;
    let win = prover.shorten(position, win, budget.capped(3 * position.nodes + SHORTENING_NODES));
    Some(Analysis::proven(Value::Win, proof_of(workspace, win)))
}

pub(super) fn forced_loss(workspace: &mut Workspace, game: &Game, budget: Budget<'_>) -> Option<Analysis> {
    let (prover, position) = workspace.prover();
    let may_lose = is_provable(game) && !game.pass_draws();
    let before = position.nodes;
    let reply = may_lose.then(|| prover.loss(position, budget))??;
    let reply =
        prover.shorten(position, reply, budget.capped(2 * position.nodes - before + SHORTENING_NODES));
    Some(Analysis::proven(Value::Loss, proof_of(workspace, reply)))
}

/// A win that starts with a move that need threaten nothing.
fn win_after(workspace: &mut Workspace, first: Cell, budget: Budget<'_>) -> Option<Analysis> {
    let (prover, position) = workspace.prover();
    position.play(first);
    let reply = prover.loss(position, budget);
    let proof = reply.map(|reply| proof_of(workspace, reply).preceded(first.point(), true));
    workspace.position.undo();
    Some(Analysis::proven(Value::Win, proof?))
}

fn proof_of(workspace: &mut Workspace, win: Win) -> Proof {
    let (prover, position) = workspace.prover();
    let line = prover.line(position, win, Budget::unstoppable(position.nodes + LINE_NODES));
    Proof { line: line.into_iter().map(Cell::point).collect(), moves: win.plies.div_ceil(2) as usize }
}
