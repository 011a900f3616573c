//! What past cut-offs say of a move: history, killer moves and counter moves.

use super::params::Params;
use crate::engine::board::{Cell, Grid, Position};

pub(super) const MAX_PLY: usize = 160;

pub(super) struct History<'a> {
    params: &'a Params,
    /// For each side, how often a move on each cell has cut off.
    butterfly: [Grid<i32>; 2],
    /// For each side, the move that last refuted the opponent's on each cell.
    counters: [Grid<Cell>; 2],
    killers: [Cell; MAX_PLY + 1],
}

impl<'a> History<'a> {
    pub fn new(params: &'a Params) -> Self {
        Self {
            params,
            butterfly: Default::default(),
            counters: Default::default(),
            killers: [Cell::NONE; MAX_PLY + 1],
        }
    }

    /// What to add to the policy of each move in this position.
    pub fn bonus(&self, position: &Position, ply: i32) -> impl Fn(Cell) -> i32 {
        let (side, &Params { killer_bonus, counter_bonus, .. }) = (position.to_move() as usize, self.params);
        let (killer, counter) = (self.killers[ply as usize], self.counters[side][position.recent()[0]]);
        let butterfly = &self.butterfly[side];
        move |cell| {
            butterfly[cell]
                + i32::from(cell == killer) * killer_bonus
                + i32::from(cell == counter) * counter_bonus
        }
    }

    /// Moves a cell's history towards its limit after a cut-off, or away after a failure to cut.
    pub fn update(&mut self, position: &Position, cell: Cell, depth: i32, has_cut: bool) {
        let history = &mut self.butterfly[position.to_move() as usize][cell];
        let step = (depth / 2).clamp(4, 60);
        *history += if has_cut { step } else { -step / 2 } - *history * step / self.params.history_limit;
    }

    pub fn note_refutation(&mut self, position: &Position, ply: i32, cell: Cell) {
        self.killers[ply as usize] = cell;
        self.counters[position.to_move() as usize][position.recent()[0]] = cell;
    }
}
