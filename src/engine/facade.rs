//! The one way in to the engine: it keeps a workspace, loads each game into it, and hands over.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::analysis::{Analysis, Proof};
use super::analyst::{self, forced_loss, forced_win, solved};
use super::board::{Cell, Position};
use super::eval::Weights;
use super::level::Level;
use super::multi_pv::multi_pv;
use super::planner::{self, Plan, Use, needs_plan};
use super::play::Turn;
use super::proof::{Solver, Value};
use super::ranking::{self, Knowledge, Ranking, Wanted};
use super::rng::{Rng, mix};
use super::search::SearchResult;
use super::time::{Budget, Limits};
use super::workspace::{Progress, Request, USUAL_SLOTS, Variant, Workspace};
use crate::rules::{Action, Game, Point, Rules};

/// The engine. A new one costs nothing: it takes memory as its searches need it.
pub struct Engine {
    /// `None` for the shipped one, which is loaded when it is first needed.
    variant: Option<Variant>,
    stop: Arc<AtomicBool>,
    max_table_slots: usize,
    threads: usize,
    /// What has been learnt under the rules of the last game seen.
    workspace: Option<Workspace>,
}

/// 1 GB.
const MOST_SLOTS: usize = 1 << 27;

/// How many threads can run at once.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine that has seen nothing.
    pub fn new() -> Self {
        Self {
            variant: None,
            stop: Arc::default(),
            max_table_slots: USUAL_SLOTS,
            threads: 1,
            workspace: None,
        }
    }

    /// An engine whose searches return their best so far once `stop` is set. It never clears it.
    pub fn with_stop(stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..Self::new() }
    }

    /// Loads the shipped network now, and not in the first search. It takes some milliseconds, once.
    pub(crate) fn preload() {
        Weights::shipped();
    }

    pub(crate) fn with_variant(self, variant: Variant) -> Self {
        Self { variant: Some(variant), workspace: None, ..self }
    }

    /// Keeps the search's table within about this many bytes. It never takes more than 16 MB.
    /// A cache of evaluations takes as much again, up to 1 MB.
    pub fn limit_table(&mut self, bytes: usize) {
        self.offer_table(Some(bytes.min(8 * USUAL_SLOTS)));
    }

    /// As [`limit_table`](Self::limit_table), but long searches take more than 16 MB if it is offered.
    pub(crate) fn offer_table(&mut self, bytes: Option<usize>) {
        self.max_table_slots =
            bytes.map_or(USUAL_SLOTS, |bytes| 1 << (bytes / 8).clamp(1 << 10, MOST_SLOTS).ilog2());
    }

    /// Searches with up to this many threads, and at most one for each core. They share a limit on
    /// nodes, and with more than one no result is repeatable. Levels below the strongest use one.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = if threads > 1 { threads.min(cores()) } else { 1 };
    }

    /// The nodes that the last search took.
    pub fn nodes(&self) -> u64 {
        self.workspace.as_ref().map_or(0, Workspace::nodes)
    }

    /// Whether positions under these rules can be searched to the end.
    pub(crate) fn solves(rules: Rules) -> bool {
        Solver::suits(rules)
    }

    /// A legal action for whoever is to act; `None` once the game is over.
    ///
    /// Any `limits` replace the strongest level's second, and can only tighten the others' own.
    /// With one thread and no limit on time, the action depends only on the game, the level and the seed.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Progress),
    ) -> Option<Action> {
        self.decide(game, level, limits, seed, progress).first().copied()
    }

    /// As [`choose`](Self::choose), with all the fifth moves at once where those are to be offered.
    pub(crate) fn decide(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Progress),
    ) -> Vec<Action> {
        if needs_plan(game) {
            let limits = limits.and(Limits { nodes: level.planning_nodes(), ..Limits::default() });
            let rng = &mut Rng::new(mix(seed) ^ mix(game.history().len() as u64));
            return self.plan(game, Use::Play, limits, rng).map_or(vec![Action::Resign], |plan| plan.actions);
        }
        let stop = self.stop.clone();
        let turn = Turn::new(game, level, (limits, self.threads), mix(seed), &stop);
        Vec::from_iter(game.outcome().is_none().then(|| turn.take(self.load(game), progress)))
    }

    /// The next decision of a game that [needs a plan](needs_plan). `None` if no stone can be placed.
    pub(crate) fn plan(
        &mut self,
        game: &Game,
        purpose: Use<'_>,
        limits: Limits,
        rng: &mut Rng,
    ) -> Option<Plan> {
        let stones = game.without_opening();
        self.work(&stones, limits.bounded(), |workspace, (budget, _)| {
            planner::plan(workspace, (game, stones.clone()), purpose, budget, rng)
        })
    }

    /// Analyses a position; with no limits, for a second.
    pub fn analyze(&mut self, game: &Game, limits: Limits, progress: &mut dyn FnMut(Progress)) -> Analysis {
        self.rank(game, Wanted::Best(1), limits, progress).analysis
    }

    /// As [`analyze`](Self::analyze), for several moves.
    pub(crate) fn rank(
        &mut self,
        game: &Game,
        wanted: Wanted<'_>,
        limits: Limits,
        progress: &mut dyn FnMut(Progress),
    ) -> Ranking {
        self.rank_with(Knowledge::Searches, game, wanted, limits, progress)
    }

    /// As [`rank`](Self::rank), with the book of the default game and the proofs of draws.
    pub(crate) fn advise(
        &mut self,
        game: &Game,
        wanted: Wanted<'_>,
        limits: Limits,
        progress: &mut dyn FnMut(Progress),
    ) -> Ranking {
        self.rank_with(Knowledge::All, game, wanted, limits, progress)
    }

    fn rank_with(
        &mut self,
        knowledge: Knowledge,
        game: &Game,
        wanted: Wanted<'_>,
        limits: Limits,
        progress: &mut dyn FnMut(Progress),
    ) -> Ranking {
        self.work(game, limits.bounded(), |workspace, means| {
            ranking::rank(workspace, game, wanted, knowledge, means, progress)
        })
    }

    /// See [`multi_pv`].
    pub(crate) fn multi_pv(
        &mut self,
        game: &Game,
        among: &[Point],
        count: Option<usize>,
        limits: Limits,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        self.work(game, limits, |workspace, means| multi_pv(workspace, game, (among, count), means, report))
    }

    /// Looks only for a proof that the side to move wins; its line is as short as the limits allow.
    pub fn prove_win(&mut self, game: &Game, limits: Limits) -> Option<Proof> {
        self.prove(game, Value::Win, limits, |workspace, budget| {
            solved(workspace, game, budget).or_else(|| forced_win(workspace, game, budget, 100))
        })
    }

    /// Looks only for a win by threats in at most `moves` moves.
    pub(crate) fn prove_win_within(&mut self, game: &Game, moves: usize, limits: Limits) -> Option<Proof> {
        self.prove(game, Value::Win, limits, |workspace, budget| {
            analyst::win_within(workspace, game, moves, budget)
        })
    }

    /// Looks only for a proof that the side to move loses; its line has the most stubborn defence.
    pub fn prove_loss(&mut self, game: &Game, limits: Limits) -> Option<Proof> {
        self.prove(game, Value::Loss, limits, |workspace, budget| {
            solved(workspace, game, budget).or_else(|| forced_loss(workspace, game, budget))
        })
    }

    /// Whether each side is proven to be able to block all of the other's lines.
    pub(crate) fn proves_draw_by_blocking(&mut self, game: &Game, limits: Limits) -> bool {
        let prove = |workspace: &mut Workspace, budget: Budget<'_>| {
            analyst::draw_by_blocking(workspace, game, budget)
        };
        self.prove(game, Value::Draw, limits, prove).is_some()
    }

    /// How a proven win for the side to move starts, in at most `most_moves` if that is given: the
    /// whole line if it is by fours, and otherwise its first move.
    pub(crate) fn winning_start(
        &mut self,
        game: &Game,
        most_moves: Option<u32>,
        limits: Limits,
    ) -> Option<Vec<Point>> {
        let cells = self.work(game, limits, |workspace, (budget, _)| {
            analyst::winning_start(workspace, game, most_moves, budget)
        })?;
        Some(cells.into_iter().take_while(|&cell| cell != Cell::NONE).map(Cell::point).collect())
    }

    /// A search for the best of the wanted moves, which builds on the searches before it. `None` if there is none.
    pub(crate) fn search_with_kept_table(
        &mut self,
        game: &Game,
        wanted: Wanted<'_>,
        limits: Limits,
    ) -> Option<SearchResult> {
        self.work(game, limits, |workspace, (budget, threads)| {
            let allowed = wanted.allowed(game).into_iter().map(Cell::of).collect();
            let moves = workspace.root_moves(game, allowed, 1);
            // The prover takes the other half of the memory.
            let max_slots = workspace.max_slots / 2;
            let request = Request { keeps_table: true, max_slots, ..Request::new(&moves, budget, threads) };
            workspace.search(request, &mut |_| {})
        })
    }

    /// The plain search, for the best few moves. `None` if there is no legal stone.
    pub(crate) fn search(&mut self, game: &Game, lines: usize, limits: Limits) -> Option<SearchResult> {
        self.work(game, limits, |workspace, (budget, threads)| {
            let moves = workspace.sensible_moves(game);
            workspace.search(Request { lines, ..Request::new(&moves, budget, threads) }, &mut |_| {})
        })
    }

    /// The position of a game, for a look at its threats.
    pub(crate) fn position(&mut self, game: &Game) -> &mut Position {
        &mut self.load(game).position
    }

    fn prove(
        &mut self,
        game: &Game,
        wanted: Value,
        limits: Limits,
        prove: impl FnOnce(&mut Workspace, Budget<'_>) -> Option<Analysis>,
    ) -> Option<Proof> {
        let analysis = self.work(game, limits.bounded(), |workspace, (budget, _)| {
            analyst::examine(workspace, game, budget, |workspace| {
                prove(workspace, budget).unwrap_or_default()
            })
        });
        (analysis.value == wanted).then(|| analysis.proof())
    }

    /// Starts the clock, loads a game, and runs a task with its budget and its threads.
    fn work<T>(
        &mut self,
        game: &Game,
        limits: Limits,
        task: impl FnOnce(&mut Workspace, (Budget<'_>, usize)) -> T,
    ) -> T {
        let stop = self.stop.clone();
        let means = (Budget::new(limits, &stop), self.threads);
        task(self.load(game), means)
    }

    fn load(&mut self, game: &Game) -> &mut Workspace {
        let (rules, slots) = (game.rules(), self.max_table_slots);
        self.workspace.take_if(|old| old.position.rules() != rules || old.max_slots != slots);
        let new = || Workspace::new(rules, self.variant.clone().unwrap_or_default(), slots);
        self.workspace.get_or_insert_with(new).load(game)
    }
}
