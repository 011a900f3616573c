//! The computer: an opponent at six levels, and analysis that claims only what it has proven.
//!
//! ```
//! use inarow::engine::{Engine, Limits, Value};
//! use inarow::rules::{Game, Rules, Size};
//!
//! let game = Game::new(Rules::new(Size::new(4, 4)?, 3)?);
//! let analysis = Engine::new().analyze(&game, Limits::nodes(100_000), &mut |_| {});
//! assert_eq!(analysis.value, Value::Win);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
pub(crate) mod budget;
mod chance;
pub(crate) mod evaluator;
pub(crate) mod exact;
pub(crate) mod fours;
mod level;
mod multi_pv;
pub(crate) mod network;
mod novice;
pub(crate) mod openings;
mod planner;
mod play;
pub(crate) mod position;
pub(crate) mod prover;
mod ranking;
pub(crate) mod search;
mod solver;
mod time;
pub(crate) mod weights;
mod zone;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use analysis::{Analysis, Proof, Value};
use budget::Budget;
pub use budget::Limits;
pub use level::Level;
pub(crate) use planner::{Goal, Plan, Use, needs_plan};
use position::{Cell, Position, Threat};
use prover::Prover;
pub(crate) use ranking::{Ranking, Wanted};
use search::{Finding, Noise, Table, Team};
use solver::Solver;
use weights::{MAX_EVALUATION, Weights};

use crate::rules::{Game, Point};

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The move that it would play now.
    pub best: Point,
    /// Its estimate, on the scale of [`Analysis::score`].
    pub(crate) score: i32,
    /// The depth completed.
    pub depth: u32,
    /// The moves tried.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

/// The engine. A new one costs nothing: it takes memory as its searches need it.
pub struct Engine {
    weights: Option<Arc<Weights>>,
    stop: Arc<AtomicBool>,
    max_table_slots: usize,
    threads: usize,
    /// What has been learnt under the rules of the last game seen.
    memory: Option<Memory>,
}

struct Memory {
    position: Position,
    /// The most words that a table may have.
    max_slots: usize,
    /// How many threads the search at hand may use.
    threads: usize,
    table: Option<Table>,
    prover: Option<Prover>,
    solver: Option<Solver>,
}

/// 16 MB.
const TABLE_SLOTS: usize = 1 << 21;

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
        Self { weights: None, stop: Arc::default(), max_table_slots: TABLE_SLOTS, threads: 1, memory: None }
    }

    /// An engine whose searches return their best so far once `stop` is set. It never clears it.
    pub fn with_stop(stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..Self::new() }
    }

    #[cfg(feature = "train")]
    pub(crate) fn with_weights(weights: Arc<Weights>) -> Self {
        Self { weights: Some(weights), ..Self::new() }
    }

    /// Keeps the search's table within about this many bytes. It never takes more than 16 MB.
    pub fn limit_table(&mut self, bytes: usize) {
        self.max_table_slots = 1 << (bytes / 8).clamp(1 << 10, TABLE_SLOTS).ilog2();
    }

    /// Searches with up to this many threads, and at most one for each core. They share a limit on
    /// nodes, and with more than one no result is repeatable. Levels below the strongest use one.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = if threads > 1 { threads.min(cores()) } else { 1 };
    }

    /// The nodes that the last search took.
    pub fn nodes(&self) -> u64 {
        self.memory.as_ref().map_or(0, Memory::nodes)
    }

    /// Sets up a game's position, and starts the count of nodes.
    fn load(&mut self, game: &Game) -> &mut Memory {
        let rules = game.rules();
        self.memory
            .take_if(|memory| memory.position.rules() != rules || memory.max_slots != self.max_table_slots);
        let weights = self.weights.get_or_insert_with(Weights::shipped);
        let memory = self.memory.get_or_insert_with(|| Memory {
            position: Position::new(rules, weights.clone()),
            max_slots: self.max_table_slots,
            threads: 1,
            table: None,
            prover: None,
            solver: None,
        });
        let mut recent = game.history().iter().rev().filter_map(|turn| turn.action.point().map(Cell::of));
        memory.position.set(
            game.board(),
            game.to_move(),
            [(); 2].map(|()| recent.next().unwrap_or(Cell::NONE)),
        );
        (memory.position.nodes, memory.threads) = (0, self.threads);
        if let Some(solver) = &mut memory.solver {
            solver.nodes = 0;
        }
        memory
    }

    /// The position of a game, for a look at its threats.
    pub(crate) fn position(&mut self, game: &Game) -> &mut Position {
        &mut self.load(game).position
    }

    /// The plain search. `None` if there is no legal stone.
    pub(crate) fn search(&mut self, game: &Game, limits: Limits, noise: Noise) -> Option<Finding> {
        self.search_lines(game, 1, limits, noise)
    }

    /// As [`search`](Self::search), for the best few moves.
    pub(crate) fn search_lines(
        &mut self,
        game: &Game,
        lines: usize,
        limits: Limits,
        noise: Noise,
    ) -> Option<Finding> {
        let stop = self.stop.clone();
        let memory = self.load(game);
        let moves = memory.sensible_moves(game);
        memory.search_lines((&moves, lines), Budget::new(limits, &stop), memory.max_slots, noise, &mut |_| {})
    }
}

impl Memory {
    fn nodes(&self) -> u64 {
        self.position.nodes + self.solver.as_ref().map_or(0, |solver| solver.nodes)
    }

    /// The prover, with the position that it works on. Its tree and a full-sized table take turns
    /// at the same memory.
    fn prover(&mut self) -> (&mut Prover, &mut Position) {
        if let Some(table) = self.table.as_mut().filter(|table| table.slots() > self.max_slots / 2) {
            table.renew(0);
        }
        (self.prover.get_or_insert_with(Prover::new), &mut self.position)
    }

    fn solver(&mut self) -> &mut Solver {
        self.solver.get_or_insert_with(|| Solver::new(self.position.rules(), self.max_slots))
    }

    /// The legal moves that are worth a look.
    fn sensible_moves(&mut self, game: &Game) -> Vec<Cell> {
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
        let is_legal = |cell: &Cell| game.check(crate::rules::Action::Place(cell.point())).is_ok();
        let legal = choices.into_iter().map(|cells| cells.into_iter().filter(is_legal).collect::<Vec<_>>());
        legal.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
    }

    /// Of some legal moves, those that are worth a look; or all of them, if that leaves too few for the lines.
    fn root_moves(&mut self, game: &Game, allowed: Vec<Cell>, lines: usize) -> Vec<Cell> {
        let mut moves = self.sensible_moves(game);
        moves.retain(|cell| allowed.contains(cell));
        if moves.len() < lines { allowed } else { moves }
    }

    /// Readies the table for a search within these limits.
    fn prepare_table(&mut self, Limits { time, nodes, .. }: Limits, max_slots: usize) -> Table {
        const SLOTS_PER_MILLISECOND: u128 = 4000;
        // Clearing a large table would take longer than a short search.
        let wanted = [
            time.map(|time| time.as_millis() * SLOTS_PER_MILLISECOND * self.threads as u128),
            nodes.map(u128::from),
        ];
        let slots = wanted.into_iter().flatten().fold(max_slots as u128, u128::min).max(1 << 10) as usize;
        if let Some(prover) = self.prover.as_mut().filter(|_| slots > self.max_slots / 2) {
            prover.release();
        }
        let mut table = self.table.take().unwrap_or_else(|| Table::new(0));
        // A search that is limited by nodes must not depend on the searches before it.
        if nodes.is_some() || !(slots..=max_slots).contains(&table.slots()) {
            table.renew(slots);
        }
        table.next_search();
        table
    }

    fn search(
        &mut self,
        game: &Game,
        budget: Budget<'_>,
        max_slots: usize,
        noise: Noise,
        progress: &mut dyn FnMut(Progress),
    ) -> Option<Finding> {
        let moves = self.sensible_moves(game);
        self.search_lines((&moves, 1), budget, max_slots, noise, progress)
    }

    /// The best few of some legal moves. `None` if there are no moves.
    fn search_lines(
        &mut self,
        (moves, lines): (&[Cell], usize),
        budget: Budget<'_>,
        max_slots: usize,
        noise: Noise,
        progress: &mut dyn FnMut(Progress),
    ) -> Option<Finding> {
        moves.first()?;
        let table = self.prepare_table(budget.limits(), max_slots);
        let table = self.table.insert(table);
        let mut report = |finding: &Finding, nodes| {
            progress(Progress {
                best: finding.line[0].point(),
                score: finding.score.clamp(-MAX_EVALUATION, MAX_EVALUATION),
                depth: finding.depth,
                nodes,
                elapsed: budget.elapsed(),
            });
        };
        Some(Team { table, budget, noise, threads: self.threads }.run(
            &mut self.position,
            (moves, lines),
            &mut report,
        ))
    }
}
