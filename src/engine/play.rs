//! Choosing a move at a level.

use std::sync::atomic::AtomicBool;

use super::board::Cell;
use super::book::Book;
use super::length::WinSearch;
use super::level::{Level, Method};
use super::novice::{self, Carelessness};
use super::proof::vcf::Vcf;
use super::proof::{Solver, Value};
use super::rng::Rng;
use super::search::{DECISIVE, Noise, WIN};
use super::time::{Budget, Limits};
use super::workspace::{Progress, Request, Workspace};
use crate::rules::{Action, Game, Point};

/// The nodes that the solver may use whatever the limit on them, and in tic-tac-toe a hundred times
/// as many: enough for any position, so that no such limit makes the strongest level lose one.
const SOLVER_FLOOR: u64 = 30_000;
/// Tic-tac-toe of up to so many squares is solved in about a millisecond, so the clock is ignored too.
const SOLVED_AT_ONCE: usize = 25;

/// The score at which the draw that an opponent's pass offers is taken.
const TAKES_DRAW: i32 = -200;

/// The share of a move's time that the prover gets where the book has ended. The search has the rest.
const PROVER_PERCENT_OF_MOVE: u32 = 75;
/// What may be spent on finding a shorter win than the one that is known.
const SHORTENING_NODES: u64 = 30_000;

/// A level's turn, in a game that goes on.
pub(super) struct Turn<'a> {
    game: &'a Game,
    level: Level,
    budget: Budget<'a>,
    threads: usize,
    seed: u64,
}

impl<'a> Turn<'a> {
    /// Starts the clock.
    pub fn new(
        game: &'a Game,
        level: Level,
        (limits, threads): (Limits, usize),
        seed: u64,
        stop: &'a AtomicBool,
    ) -> Self {
        let (limits, threads) = match level.method() {
            Method::Search { limits: own, .. } if level == Level::STRONGEST => (limits.or(own), threads),
            Method::Search { limits: own, .. } => (limits.and(own), 1),
            Method::Glance(_) => (limits, 1),
        };
        Self { game, level, budget: Budget::new(limits, stop), threads, seed }
    }

    /// The workspace has the game's position loaded.
    pub fn take(&self, workspace: &mut Workspace, progress: &mut dyn FnMut(Progress)) -> Action {
        let rng = &mut Rng::new(self.seed ^ workspace.position.hash());
        let point = match self.level.method() {
            Method::Glance(carelessness) => self.glance(workspace, carelessness, rng),
            Method::Search { noise, .. } => {
                self.perfect_move(workspace, rng).or_else(|| self.proven_move(workspace)).or_else(|| {
                    self.searched_move(workspace, Noise { seed: self.seed, amplitude: noise }, progress)
                })
            }
        };
        // Only renju can leave a side with no legal stone, or a reason to play none.
        let fallback = if self.game.check(Action::Pass).is_ok() { Action::Pass } else { Action::Resign };
        point.map_or(fallback, Action::Place)
    }

    fn glance(&self, workspace: &mut Workspace, carelessness: Carelessness, rng: &mut Rng) -> Option<Point> {
        let mut moves = workspace.sensible_moves(self.game);
        // The sensible moves already answer a four, which this level may not have seen.
        if carelessness.may_miss_fours() {
            let near = workspace.position.candidates();
            for cell in self.game.legal_points().map(Cell::of) {
                if near.contains(cell) && !moves.contains(&cell) {
                    moves.push(cell);
                }
            }
        }
        novice::glance(self.game, &workspace.position, moves, carelessness, rng).map(Cell::point)
    }

    /// A move that keeps a win or a draw. A lost game is left to the search, which holds out longest.
    fn perfect_move(&self, workspace: &mut Workspace, rng: &mut Rng) -> Option<Point> {
        let Self { game, budget, .. } = *self;
        if self.level != Level::STRONGEST || !Solver::suits(game.rules()) {
            return None;
        }
        let mut points = Vec::from_iter(game.legal_points());
        rng.shuffle(&mut points);
        let solver = workspace.solver();
        let mut solve = |mut budget| solver.best(game.board(), game.to_move(), &points, &mut budget);
        let tic_tac_toe = game.rules().win() == game.rules().size().longer_side();
        let nodes = if tic_tac_toe { SOLVER_FLOOR * 100 } else { SOLVER_FLOOR };
        let is_quick = tic_tac_toe && game.rules().size().area() <= SOLVED_AT_ONCE;
        let floor = if is_quick { Budget::unstoppable(nodes) } else { budget.until(80).with_nodes(nodes) };
        let (value, point) = solve(floor).or_else(|| solve(budget.until(80)))?;
        (value != Value::Loss).then_some(point)
    }

    /// `None` if there is no stone to play, or none as good as a pass.
    fn searched_move(
        &self,
        workspace: &mut Workspace,
        noise: Noise,
        progress: &mut dyn FnMut(Progress),
    ) -> Option<Point> {
        let (game, moves) = (self.game, workspace.sensible_moves(self.game));
        if let [only] = moves[..]
            && !game.pass_draws()
        {
            return Some(only.point());
        }
        // The policy is not taught positions that are already won, so a short search could miss this.
        let open_four = Vcf::new(1).win(&mut workspace.position, 1, &mut Budget::unstoppable(u64::MAX));
        if let Some(point) = open_four.map(|win| win.first.point())
            && game.check(Action::Place(point)).is_ok()
        {
            return Some(point);
        }
        let result = workspace
            .search(Request { noise, ..Request::new(&moves, self.budget.paced(), self.threads) }, progress)?;
        if result.score >= DECISIVE
            && let Some(point) = self.quicker_win(workspace, (WIN - result.score) as u32)
        {
            return Some(point);
        }
        (result.score > TAKES_DRAW || !game.pass_draws()).then(|| result.line[0].point())
    }

    /// The book's move in the default game, and after the book's end the prover's.
    fn proven_move(&self, workspace: &mut Workspace) -> Option<Point> {
        if self.level != Level::STRONGEST {
            return None;
        }
        let book = Book::shipped();
        if let Some(winning) = book.winning_move(self.game) {
            return Some(winning.point);
        }
        if !book.was_followed(self.game) {
            return None;
        }
        // A move that is limited by nodes must not depend on the moves before it.
        if self.budget.limits().nodes.is_some() {
            workspace.forget_proofs();
        }
        let budget = self.budget.until(PROVER_PERCENT_OF_MOVE);
        let (prover, position) = workspace.prover();
        let win = prover.win(position, budget)?;
        let win = prover.shorten(position, win, budget.capped(position.nodes + SHORTENING_NODES));
        Some(self.quicker_win(workspace, win.plies).unwrap_or(win.first.point()))
    }

    /// The first move of a short win that takes fewer plies than a known one.
    fn quicker_win(&self, workspace: &mut Workspace, plies: u32) -> Option<Point> {
        // The searches know nothing of openings.
        if self.level != Level::STRONGEST || self.game.restriction().is_some() {
            return None;
        }
        let position = &mut workspace.position;
        let mut search = WinSearch::within(self.budget.with_nodes(u64::MAX));
        let win = search.quickest(
            position,
            self.game.to_move(),
            plies.div_ceil(2).saturating_sub(1),
            SHORTENING_NODES,
        )?;
        Some(win.first.point())
    }
}
