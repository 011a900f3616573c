//! Correction history: by how much searches have differed from the static evaluation after the same moves.
//! What the network misses in one corner of the board, it misses all over the tree.

use super::params::{PLY, Params};
use crate::engine::board::{Grid, Position};

/// No entry goes beyond this.
const LIMIT: i32 = 1024;
const PAIR_BITS: u32 = 12;

/// For one side to move.
struct Errors {
    by_last_move: Grid<i16>,
    /// By a hash of the last two moves.
    by_pair: Box<[i16; 1 << PAIR_BITS]>,
}

pub(super) struct Corrections<'a> {
    params: &'a Params,
    errors: [Errors; 2],
}

fn pair_slot(position: &Position) -> usize {
    let [last, before] = position.recent().map(|cell| cell.index() as u32);
    ((last << 10 | before).wrapping_mul(0x9e37_79b9) >> (32 - PAIR_BITS)) as usize
}

impl<'a> Corrections<'a> {
    pub fn new(params: &'a Params) -> Self {
        let none = || Errors { by_last_move: Grid::default(), by_pair: Box::new([0; 1 << PAIR_BITS]) };
        Self { params, errors: [none(), none()] }
    }

    /// What to add to this position's static evaluation.
    pub fn of(&self, position: &Position) -> i32 {
        let errors = &self.errors[position.to_move() as usize];
        (i32::from(errors.by_last_move[position.recent()[0]]) * self.params.last_move_correction
            + i32::from(errors.by_pair[pair_slot(position)]) * self.params.pair_correction)
            / 256
    }

    /// Notes that a search of this depth came out `error` above the corrected evaluation.
    pub fn update(&mut self, position: &Position, error: i32, depth: i32) {
        let &Params { correction_limit: limit, correction_rate: rate, .. } = self.params;
        let step =
            (error.clamp(-limit, limit) * (depth.max(0) + PLY) * rate / 256).clamp(-LIMIT / 4, LIMIT / 4);
        let errors = &mut self.errors[position.to_move() as usize];
        for entry in
            [&mut errors.by_last_move[position.recent()[0]], &mut errors.by_pair[pair_slot(position)]]
        {
            *entry += (step - i32::from(*entry) * step.abs() / LIMIT) as i16;
        }
    }
}
