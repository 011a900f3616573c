//! The searches and proofs behind an [`Analysis`]. The workspace has the game's position loaded.

use std::time::Duration;

use super::analysis::{Analysis, Proof};
use super::assisted;
use super::board::Cell;
use super::length::{SHORT_WIN, ShortWin, WinSearch, more_nodes};
use super::proof::vcf::{ANY_LENGTH, Win};
use super::proof::vct::Line;
use super::proof::{Solver, Value, blocking};
use super::search::{DECISIVE, SearchResult};
use super::time::{Budget, Limits};
use super::workspace::{Progress, Request, Workspace};
use crate::rules::{Action, Game, Opening, Side};

/// A score below which a proof of loss is likelier than one of a win.
pub(super) const LOST: i32 = -500;
/// The share of an analysis that the prover gets before the search. A short one needs more for its search.
const FIRST_PROOF_PERCENT: u32 = 35;
const FIRST_PROOF_PERCENT_IF_SHORT: u32 = 15;
const LONG_ANALYSIS_NODES: u64 = 500_000;
const LONG_ANALYSIS_TIME: Duration = Duration::from_millis(500);
/// The search goes on up to this share, and the prover has the rest.
pub(super) const SEARCH_PERCENT: u32 = 70;
/// What reading a proof's line back may take, after the budget has gone on finding it.
const LINE_NODES: u64 = 200_000;
/// What the search for a shorter proof may take, however quickly the first was found.
const SHORTENING_NODES: u64 = 3_000;
/// What it may take to rule out a quicker win than the prover's.
const TRUE_LENGTH_NODES: u64 = 800_000;
/// The exact search keeps all that it learns, so this bounds its memory.
const MOST_EXACT_NODES: u64 = 3_000_000;
/// On a small board the solver is surer than the prover, which is asked first only for its shorter wins.
const SMALL_BOARD_NODES: u64 = 2_000;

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
    if let Some(known) = solved(workspace, game, budget.until(80)) {
        return known;
    }
    let budget = budget.shared_from_now();
    if let Some(known) = early_win(workspace, game, budget) {
        return known;
    }
    // The prover takes the other half of the memory.
    let (moves, max_slots) = (workspace.sensible_moves(game), workspace.max_slots / 2);
    let search_budget = if is_provable(game) {
        budget.until(SEARCH_PERCENT).until_win()
    } else {
        budget.until(SEARCH_PERCENT)
    };
    let request = Request { max_slots, ..Request::new(&moves, search_budget, threads) };
    let Some(mut result) = workspace.search(request, progress) else { return Analysis::default() };
    let mut proven = None;
    if result.score >= DECISIVE && is_provable(game) {
        proven = searched_win(workspace, game, result.line[0], budget);
    }
    let proven = proven.or_else(|| {
        workspace.guided(|workspace| match result.score {
            _ if !is_provable(game) => None,
            ..=LOST => forced_loss(workspace, game, budget.until(90))
                .or_else(|| short_win(workspace, game, game.to_move().opponent(), budget)),
            _ => forced_win(workspace, game, budget, 100).or_else(|| forced_loss(workspace, game, budget)),
        })
    });
    if proven.is_none() {
        result = search_for_rest_of_time(workspace, Request { budget, ..request }, result, progress);
    }
    let estimate = Analysis::estimated(&result.line, result.score);
    let analysis = match proven {
        Some(analysis) if !analysis.line.is_empty() => analysis,
        Some(analysis) => Analysis { line: estimate.line, ..analysis },
        None => estimate,
    };
    Analysis { depth: result.depth, ..analysis }
}

/// A win for the side to move that is found before the search has begun.
pub(super) fn early_win(workspace: &mut Workspace, game: &Game, budget: Budget<'_>) -> Option<Analysis> {
    let Limits { nodes, time, .. } = budget.limits();
    if nodes.is_some_and(|nodes| nodes < LONG_ANALYSIS_NODES)
        || time.is_some_and(|time| time < LONG_ANALYSIS_TIME)
    {
        return forced_win(workspace, game, budget, FIRST_PROOF_PERCENT_IF_SHORT);
    }
    forced_win(workspace, game, budget, FIRST_PROOF_PERCENT)
        .or_else(|| short_win(workspace, game, game.to_move(), budget.part(workspace.position.nodes, 10)))
}

/// Gives the time that the prover has left unused back to the search.
pub(super) fn search_for_rest_of_time(
    workspace: &mut Workspace,
    request: Request<'_>,
    first: SearchResult,
    progress: &mut dyn FnMut(Progress),
) -> SearchResult {
    let limits = request.budget.limits();
    // A search that is limited by nodes starts from an empty table, so a short second one would get nowhere.
    if limits.nodes.is_some() || limits.time.is_none_or(|time| request.budget.elapsed() >= time) {
        return first;
    }
    let mut report_if_deeper = |search: Progress| {
        if search.depth > first.depth {
            progress(search);
        }
    };
    workspace
        .search(request, &mut report_if_deeper)
        .filter(|second| second.depth > first.depth)
        .unwrap_or(first)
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

/// A draw in which each side can block all of the other's lines.
pub(super) fn draw_by_blocking(
    workspace: &mut Workspace,
    game: &Game,
    budget: Budget<'_>,
) -> Option<Analysis> {
    if !is_provable(game) {
        return None;
    }
    let nodes = &mut workspace.position.nodes;
    let point = blocking::drawing_move(game.rules(), game.board(), game.to_move(), nodes, budget)?;
    Some(Analysis::proven(Value::Draw, Proof { line: vec![point], moves: 0 }))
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
    Some(shortest_known(workspace, game, win, budget))
}

/// The analysis of a win that the prover has just found for the side to move.
fn shortest_known(workspace: &mut Workspace, game: &Game, win: Win, budget: Budget<'_>) -> Analysis {
    let (prover, position) = workspace.prover();
    let win = prover.shorten(position, win, budget.capped(2 * position.nodes + SHORTENING_NODES));
    let proof = proof_of(workspace, win);
    Analysis::proven(Value::Win, with_true_length(workspace, game.to_move(), proof, budget))
}

pub(super) fn forced_loss(workspace: &mut Workspace, game: &Game, budget: Budget<'_>) -> Option<Analysis> {
    let (prover, position) = workspace.prover();
    let may_lose = is_provable(game) && !game.pass_draws();
    let before = position.nodes;
    let reply = may_lose.then(|| prover.loss(position, budget))??;
    let reply =
        prover.shorten(position, reply, budget.capped(2 * position.nodes - before + SHORTENING_NODES));
    let proof = proof_of(workspace, reply);
    Some(Analysis::proven(Value::Loss, with_true_length(workspace, game.to_move().opponent(), proof, budget)))
}

/// The prover follows threats, so the exact search may know a quicker win, and it knows the best defence.
fn with_true_length(workspace: &mut Workspace, winner: Side, proof: Proof, budget: Budget<'_>) -> Proof {
    let position = &mut workspace.position;
    let mut search = WinSearch::within(budget);
    let mut moves = proof.moves as u32;
    // A quicker win often starts with the same move, and is far cheaper to find with that move made.
    if let Some(&first) = proof.line.first().filter(|_| position.to_move() == winner && moves > SHORT_WIN) {
        let rest = position.after(Cell::of(first), |next| {
            search.quickest(next, winner, SHORT_WIN - 1, TRUE_LENGTH_NODES / 4)
        });
        moves = rest.map_or(moves, |rest| rest.moves + 1);
    }
    if let Some(quicker) = search.quickest(position, winner, moves.saturating_sub(1), TRUE_LENGTH_NODES) {
        moves = quicker.moves;
    }
    if moves > SHORT_WIN {
        return proof;
    }
    search.best_play(position, winner, moves, TRUE_LENGTH_NODES).unwrap_or(proof)
}

/// A win in a few moves for either side, also one that starts with a quiet move.
fn short_win(workspace: &mut Workspace, game: &Game, winner: Side, budget: Budget<'_>) -> Option<Analysis> {
    if !is_provable(game) || winner != game.to_move() && game.pass_draws() {
        return None;
    }
    let position = &mut workspace.position;
    let ShortWin { moves, first } =
        WinSearch::within(budget).quickest(position, winner, SHORT_WIN, MOST_EXACT_NODES)?;
    let first_move_only = || Proof::of(&Line { cells: vec![first], plies: 2 * moves });
    let proof =
        WinSearch::new().best_play(position, winner, moves, LINE_NODES).unwrap_or_else(first_move_only);
    Some(Analysis::proven(if winner == game.to_move() { Value::Win } else { Value::Loss }, proof))
}

/// How a proven win starts, in at most `most_moves` if that is given: the whole line if it is by
/// fours, and otherwise its first move.
pub(super) fn winning_start(
    workspace: &mut Workspace,
    game: &Game,
    most_moves: Option<u32>,
    mut budget: Budget<'_>,
) -> Option<Vec<Cell>> {
    let side = game.to_move();
    let is_small = Solver::suits(game.rules());
    let (prover, position) = workspace.prover();
    let plies = (2 * most_moves.unwrap_or(ANY_LENGTH)).saturating_sub(1);
    if let Some(line) = prover.line_of_fours(position, plies, budget) {
        return Some(line);
    }
    if let Some(most @ ..=SHORT_WIN) = most_moves
        && let Some(ShortWin { first, .. }) =
            WinSearch::within(budget).quickest(position, side, most, MOST_EXACT_NODES)
    {
        return Some(vec![first]);
    }
    let prover_budget = if is_small { budget.capped(position.nodes + SMALL_BOARD_NODES) } else { budget };
    if let Some(first) = prover.first_move(position, plies, prover_budget) {
        return Some(vec![first]);
    }
    if !is_small || most_moves.is_some() {
        return None;
    }
    let (value, point) =
        workspace.solver().best(game.board(), side, &Vec::from_iter(game.legal_points()), &mut budget)?;
    (value == Value::Win).then(|| vec![Cell::of(point)])
}

/// Proves the win that the search has found.
pub(super) fn searched_win(
    workspace: &mut Workspace,
    game: &Game,
    first: Cell,
    budget: Budget<'_>,
) -> Option<Analysis> {
    let win = assisted::win_with(workspace, first, budget)?;
    Some(workspace.guided(|workspace| shortest_known(workspace, game, win, budget)))
}

fn proof_of(workspace: &mut Workspace, win: Win) -> Proof {
    let (prover, position) = workspace.prover();
    Proof::of(&prover.line(position, win, more_nodes(position, LINE_NODES)))
}
