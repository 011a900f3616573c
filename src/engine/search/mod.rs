//! Principal-variation search. It prunes, so its wins are beliefs until the prover confirms them.

mod claims;
mod expand;
mod moves;
mod node;
mod root;
mod table;
mod team;
mod tuning;

use claims::Claims;
pub(crate) use table::Table;
pub(crate) use team::Team;

use super::budget::Budget;
use super::evaluator::Evaluator;
use super::fours::Fours;
use super::position::{Cell, Grid, Position, mix};

/// The score of having won; a win in `n` plies scores `WIN - n`.
pub(crate) const WIN: i32 = 30_000;
/// Scores beyond this are wins or losses.
pub(crate) const DECISIVE: i32 = WIN - 2000;
const MAX_PLY: usize = 160;

/// What a search has come to so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Finding {
    /// Never empty once a search has returned it.
    pub line: Vec<Cell>,
    pub score: i32,
    pub depth: u32,
    /// The next best moves, where several lines were asked for.
    pub others: Vec<Variation>,
}

/// A move with the play expected after it, and its score.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    pub line: Vec<Cell>,
    pub score: i32,
}

impl Finding {
    /// All its lines, the best first.
    pub fn variations(self) -> Vec<Variation> {
        [Variation { line: self.line, score: self.score }].into_iter().chain(self.others).collect()
    }

    fn is_decisive(&self) -> bool {
        self.score.abs() >= DECISIVE
    }
}

/// Seeded error in the evaluation, which makes games differ and weak levels weaker.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Noise {
    pub seed: u64,
    pub amplitude: u32,
}

pub(crate) struct Search<'a> {
    position: &'a mut Position,
    table: &'a Table,
    /// Only where there are other threads.
    claims: Option<&'a Claims>,
    budget: Budget<'a>,
    noise: Noise,
    evaluator: Evaluator,
    fours: Fours,
    history: [Grid<i32>; 2],
    /// For each side, the move that last refuted the opponent's on each cell.
    counters: [Grid<Cell>; 2],
    killers: [Cell; MAX_PLY + 1],
    /// The move lists of all the nodes on the path, one after another.
    moves: Vec<moves::Ranked>,
    /// The legal moves at the root, the best so far first.
    root: Vec<root::RootMove>,
}

impl<'a> Search<'a> {
    pub fn new(position: &'a mut Position, table: &'a Table, budget: Budget<'a>, noise: Noise) -> Self {
        let fours = Fours::new(table.slots().min(1 << 15));
        Self {
            evaluator: Evaluator::new(position),
            position,
            table,
            claims: None,
            budget,
            noise,
            fours,
            history: Default::default(),
            counters: Default::default(),
            killers: [Cell::NONE; MAX_PLY + 1],
            moves: Vec::new(),
            root: Vec::new(),
        }
    }

    fn is_stopped(&mut self) -> bool {
        self.budget.is_spent(self.position.nodes)
    }

    fn evaluate(&mut self) -> i32 {
        let Noise { seed, amplitude } = self.noise;
        let error = if amplitude == 0 {
            0
        } else {
            (mix(self.position.hash() ^ seed) % u64::from(2 * amplitude + 1)) as i32 - amplitude as i32
        };
        self.evaluator.evaluate(self.position) + error
    }
}
