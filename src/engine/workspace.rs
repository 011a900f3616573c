//! A position, with the tables that the searches and proofs of one set of rules keep.

use std::sync::Arc;
use std::time::Duration;

use super::analysis::Analysis;
use super::board::{Cell, Position, Threat};
use super::eval::nnue::Network;
use super::eval::{MAX_EVALUATION, Weights};
use super::proof::Solver;
use super::proof::vct::Prover;
use super::search::{Noise, Params, SearchResult, ThreadPool, TranspositionTable};
use super::time::{Budget, Limits};
use crate::rules::{Action, Game, Point, Rules};

/// 16 MB.
pub(super) const USUAL_SLOTS: usize = 1 << 21;

const PROGRESS_LINE: usize = 8;

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The move that it would play now.
    pub best: Point,
    /// Its estimate, on the scale of [`Analysis::score`].
    pub(crate) score: i32,
    /// The start of the play that it expects, from that move on.
    pub(crate) line: [Option<Point>; PROGRESS_LINE],
    /// The depth completed.
    pub depth: u32,
    /// The moves tried.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Progress {
    /// Its score and its line.
    pub(crate) fn estimate(self) -> Analysis {
        Analysis { line: self.line.into_iter().flatten().collect(), score: self.score, ..Analysis::default() }
    }
}

/// What a training build may replace.
#[derive(Clone)]
pub(crate) struct Variant {
    pub weights: Arc<Weights>,
    pub params: Params,
}

impl Default for Variant {
    fn default() -> Self {
        Self { weights: Weights::shipped(), params: Params::default() }
    }
}

impl Variant {
    /// Whether it has a network of its own, which these rules have no use for.
    pub fn has_idle_network(&self, rules: Rules) -> bool {
        !Network::suits(rules) && !Arc::ptr_eq(&self.weights, &Weights::shipped())
    }
}

/// What one search is asked for.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    /// The legal moves to choose from.
    pub moves: &'a [Cell],
    /// How many of them get an exact score.
    pub lines: usize,
    pub budget: Budget<'a>,
    pub threads: usize,
    pub noise: Noise,
    /// The most slots of the table that it may use.
    pub max_slots: usize,
    /// It builds on earlier searches even if it is limited by nodes, and so is not repeatable.
    pub keeps_table: bool,
}

impl<'a> Request<'a> {
    /// For the best move, with no noise.
    pub fn new(moves: &'a [Cell], budget: Budget<'a>, threads: usize) -> Self {
        Self {
            moves,
            lines: 1,
            budget,
            threads,
            noise: Noise::default(),
            max_slots: usize::MAX,
            keeps_table: false,
        }
    }
}

pub(super) struct Workspace {
    pub position: Position,
    variant: Variant,
    /// The most words that a table may have.
    pub max_slots: usize,
    table: Option<TranspositionTable>,
    prover: Option<Prover<TranspositionTable>>,
    solver: Option<Solver>,
}

impl Workspace {
    pub fn new(rules: Rules, variant: Variant, max_slots: usize) -> Self {
        Self { position: Position::new(rules), variant, max_slots, table: None, prover: None, solver: None }
    }

    /// Sets up the position of a game under these rules, and starts the count of nodes.
    pub fn load(&mut self, game: &Game) -> &mut Self {
        let mut recent = game.history().iter().rev().filter_map(|turn| turn.action.point().map(Cell::of));
        self.position.set(
            game.board(),
            game.to_move(),
            [(); 2].map(|()| recent.next().unwrap_or(Cell::NONE)),
        );
        self.position.nodes = 0;
        if let Some(solver) = &mut self.solver {
            solver.nodes = 0;
        }
        self
    }

    /// A small one for proofs beside this one's search.
    pub fn sibling(&self, max_slots: usize) -> Self {
        Self::new(self.position.rules(), self.variant.clone(), max_slots)
    }

    pub fn nodes(&self) -> u64 {
        self.position.nodes + self.solver.as_ref().map_or(0, |solver| solver.nodes)
    }

    /// The prover, with the position that it works on. Its graph and a full-sized table take turns
    /// at the same memory.
    pub fn prover(&mut self) -> (&mut Prover<TranspositionTable>, &mut Position) {
        if let Some(table) = self.table.as_mut().filter(|table| table.slots() > self.max_slots / 2) {
            table.renew(0);
        }
        (self.prover.get_or_insert_with(Prover::new), &mut self.position)
    }

    /// Lets the last search's table suggest moves to the prover while `prove` runs.
    pub fn guided<T>(&mut self, prove: impl FnOnce(&mut Self) -> T) -> T {
        self.prover().0.guide = self.table.take();
        let proven = prove(self);
        self.table = self.prover().0.guide.take();
        proven
    }

    /// Makes the next proof independent of those before it.
    pub fn forget_proofs(&mut self) {
        self.prover = None;
    }

    pub fn solver(&mut self) -> &mut Solver {
        self.solver.get_or_insert_with(|| Solver::new(self.position.rules(), self.max_slots))
    }

    /// The legal moves that are worth a look.
    pub fn sensible_moves(&mut self, game: &Game) -> Vec<Cell> {
        let position = &mut self.position;
        let side = position.to_move();
        let urgent = match position.find(side, Threat::Five) {
            Some(five) => vec![five],
            None => position.blocks().to_vec(),
        };
        // A lost game is played on naturally: a block that fails is better than none.
        let fives = position
            .forcing(side.opponent())
            .iter()
            .filter(|&cell| position.threat(cell, side.opponent()) == Threat::Five);
        let (centre, mut near) = (Cell::of(game.rules().size().centre()), position.candidates());
        // A lone stone at the edge is best ignored.
        if game.board().empty_points() + 1 == game.rules().size().area() {
            near.insert(centre);
        }
        let choices =
            [urgent, fives.collect(), near.iter().collect(), vec![centre], position.empty().iter().collect()];
        let is_legal = |cell: &Cell| game.check(Action::Place(cell.point())).is_ok();
        let legal = choices.into_iter().map(|cells| cells.into_iter().filter(is_legal).collect::<Vec<_>>());
        legal.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
    }

    /// Of some legal moves, those that are worth a look; or all of them, if that leaves too few for the lines.
    pub fn root_moves(&mut self, game: &Game, allowed: Vec<Cell>, lines: usize) -> Vec<Cell> {
        let mut moves = self.sensible_moves(game);
        moves.retain(|cell| allowed.contains(cell));
        if moves.len() < lines { allowed } else { moves }
    }

    /// `None` if there are no moves.
    pub fn search(
        &mut self,
        request: Request<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Option<SearchResult> {
        self.search_watched(request, &mut |result, nodes| {
            progress(Progress {
                best: result.line[0].point(),
                score: result.score.clamp(-MAX_EVALUATION, MAX_EVALUATION),
                line: std::array::from_fn(|index| result.line.get(index).map(|cell| cell.point())),
                depth: result.depth,
                nodes,
                elapsed: request.budget.elapsed(),
            });
        })
    }

    /// As [`search`](Self::search), but `watch` gets each depth's whole result, with the nodes so far.
    pub fn search_watched(
        &mut self,
        request: Request<'_>,
        watch: &mut dyn FnMut(&SearchResult, u64),
    ) -> Option<SearchResult> {
        let Request { moves, lines, budget, threads, noise, .. } = request;
        moves.first()?;
        let table = self.prepare_table(request);
        let (table, Variant { weights, params }) = (self.table.insert(table), &self.variant);
        Some(ThreadPool { table, weights, params, budget, noise, threads }.run(
            &mut self.position,
            moves,
            lines,
            watch,
        ))
    }

    fn prepare_table(&mut self, request: Request<'_>) -> TranspositionTable {
        const SLOTS_PER_MILLISECOND: u128 = 4000;
        let (Limits { time, nodes, .. }, max_slots) =
            (request.budget.limits(), request.max_slots.min(self.max_slots));
        // Clearing a large table would take longer than a short search.
        let wanted = [
            time.map(|time| time.as_millis() * SLOTS_PER_MILLISECOND * request.threads as u128),
            nodes.map(u128::from),
        ];
        let wanted = wanted.into_iter().flatten().fold(u128::MAX, u128::min);
        // A search stores far fewer entries than that, so only a long one has a use for more than the usual.
        let slots =
            wanted.min(USUAL_SLOTS as u128).max(wanted / 8).min(max_slots as u128).max(1 << 10) as usize;
        if let Some(prover) = self.prover.as_mut().filter(|_| slots > self.max_slots / 2) {
            prover.release();
        }
        let mut table = self.table.take().unwrap_or_else(|| TranspositionTable::new(0));
        // A search that is limited by nodes must not depend on the searches before it.
        if nodes.is_some() && !request.keeps_table || !(slots..=max_slots).contains(&table.slots()) {
            table.renew(slots);
        }
        table.next_search();
        table
    }
}
