//! Principal-variation search. It prunes, so its wins are beliefs until the prover confirms them.

mod claims;
mod expand;
mod moves;
mod node;
mod table;
mod team;
mod tuning;

use claims::Claims;
pub(crate) use table::Table;
pub(crate) use team::Team;
use tuning::{ASPIRATION_WINDOW, MAX_DEPTH, PLY};

use super::budget::Budget;
use super::evaluator::Evaluator;
use super::fours::Fours;
use super::position::{Cell, Grid, Position, Threat, mix};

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
}

impl Finding {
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
    root: Vec<moves::Ranked>,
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

    /// Deepens until the budget is spent. `moves` are legal, and there is at least one.
    pub fn run(mut self, moves: &[Cell], report: &mut dyn FnMut(&Finding, u64)) -> Finding {
        self.list_root(moves);
        let score = self.evaluator.evaluate(self.position);
        let mut finding = Finding { line: vec![self.root[0].cell()], score, depth: 0 };
        let mut decisive_iterations = 0;
        let last_depth =
            self.budget.limits().depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH as u32) as i32);
        for depth in 1..=last_depth {
            let score = self.aspire(depth * PLY, finding.score);
            finding.line = self.expected_line();
            let Some(score) = score else { break };
            (finding.score, finding.depth) = (score, depth as u32);
            report(&finding, self.position.nodes);
            // A few more iterations find a shorter win, or a defence that was pruned.
            decisive_iterations = if finding.is_decisive() { decisive_iterations + 1 } else { 0 };
            if decisive_iterations > 6 || WIN - score.abs() <= 3 {
                break;
            }
        }
        finding
    }

    /// Searches in a window round the last score, widening it until the score fits.
    fn aspire(&mut self, depth: i32, guess: i32) -> Option<i32> {
        let mut margin = if depth < 4 * PLY || guess.abs() >= DECISIVE { 2 * WIN } else { ASPIRATION_WINDOW };
        let (mut alpha, mut beta) = ((guess - margin).max(-WIN), (guess + margin).min(WIN));
        loop {
            let score = self.root_node(depth, alpha, beta);
            margin *= 2;
            if self.is_stopped() {
                return None;
            } else if score <= alpha && alpha > -WIN {
                alpha = (score - margin).max(-WIN);
            } else if score >= beta && beta < WIN {
                beta = (score + margin).min(WIN);
            } else {
                return Some(score);
            }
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

    /// The best move, and then the table's moves for as long as they are legal.
    fn expected_line(&mut self) -> Vec<Cell> {
        const LONGEST: usize = 20;
        let position = &mut *self.position;
        let mut line = Vec::new();
        let mut next = Some(self.root[0].cell());
        while let Some(cell) = next.filter(|&cell| position.empty().contains(cell) && position.is_legal(cell))
        {
            let side = position.to_move();
            let wins = position.threat(cell, side) == Threat::Five;
            position.play(cell);
            line.push(cell);
            let five = [side.opponent(), side].into_iter().find_map(|side| position.find(side, Threat::Five));
            next = five
                .or_else(|| Some(self.table.probe(position.hash(), 0)?.cell))
                .filter(|_| !wins && line.len() < LONGEST);
        }
        line.iter().for_each(|_| position.undo());
        line
    }
}
