//! The engine's own position: what a stone on each empty point would make, kept up to date as
//! stones come and go.

mod cell;
mod pattern;
mod shape;
mod sums;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use cell::{Cell, CellSet, Grid};
use pattern::{EMPTY, LEAD, Patterns, stone_bits};
pub(crate) use pattern::{Pattern, bits};
use shape::FORCING;
pub(crate) use shape::{SHAPES, THREATS, Threat, shapes};

use super::weights::Weights;
use crate::rules::{Board, Rules, Side};

use sums::Sums;

/// What each shape means to one side.
#[derive(Clone)]
struct Meanings {
    sums: [Sums; SHAPE_SLOTS],
    threats: [Threat; SHAPE_SLOTS],
}

/// A power of two, so that a lookup needs no bounds check.
const SHAPE_SLOTS: usize = SHAPES.next_power_of_two();

#[derive(Clone, Copy, Default, PartialEq, Debug)]
struct Spot {
    /// A pattern in a nibble for each direction: the first side's in the low half.
    nibbles: u32,
    /// Each side's shape, with [`FORCING`] set for a four or a five, even a forbidden one.
    shapes: [u16; 2],
}

impl Spot {
    #[inline]
    fn with(self, direction: usize, both: u8, by_nibbles: &[u16; 1 << 16]) -> Self {
        let spread = (u32::from(both) * 0x1001) & 0x000f_000f;
        let nibbles = self.nibbles & !(0x000f_000f << (4 * direction)) | spread << (4 * direction);
        Self { nibbles, shapes: [by_nibbles[nibbles as u16 as usize], by_nibbles[(nibbles >> 16) as usize]] }
    }

    #[inline]
    fn shape(self, side: usize) -> usize {
        usize::from(self.shapes[side]) % SHAPE_SLOTS
    }
}

/// Everything that is summed over the board. A move saves a copy, and its undo restores that.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
struct Totals {
    hash: u64,
    sums: [Sums; 2],
    forcing: [CellSet; 2],
    near: CellSet,
}

#[derive(Clone)]
struct Ply {
    cell: Cell,
    totals: Totals,
    changes: usize,
}

#[derive(Clone)]
pub(crate) struct Position {
    rules: Rules,
    weights: Arc<Weights>,
    patterns: Patterns,
    by_nibbles: &'static [u16; 1 << 16],
    meanings: Box<[Meanings; 2]>,
    to_move: Side,
    lines: [[u64; 64]; 4],
    empty: CellSet,
    empty_count: usize,
    spots: Grid<Spot>,
    totals: Totals,
    plies: Vec<Ply>,
    changes: Vec<(Cell, Spot)>,
    /// The last two moves before the first of `plies`, the latest first.
    earlier: [Cell; 2],
    /// Moves made so far: the measure of a search's work.
    pub nodes: u64,
}

fn stone_key(cell: Cell, side: Side) -> u64 {
    mix((2 * cell.index() + side as usize) as u64)
}

/// A well-mixed number for each seed, the same on every machine.
pub(crate) fn mix(seed: u64) -> u64 {
    let scrambled = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let scrambled = (scrambled ^ scrambled >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let scrambled = (scrambled ^ scrambled >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    scrambled ^ scrambled >> 31
}

impl Position {
    /// A position that is empty of meaning until [`set`](Self::set).
    pub fn new(rules: Rules, weights: Arc<Weights>) -> Self {
        let mut meanings = Box::new([(); 2].map(|()| Meanings {
            sums: [Sums::default(); SHAPE_SLOTS],
            threats: [Threat::Nothing; SHAPE_SLOTS],
        }));
        for side in Side::BOTH {
            for (shape, &patterns) in shapes().patterns.iter().enumerate() {
                let threat = Threat::of(patterns, rules.rule().restricts(side));
                let value = if threat == Threat::Suspect { Weights::SUSPECT } else { weights.value(shape) };
                meanings[side as usize].sums[shape] = Sums::of(value, threat);
                meanings[side as usize].threats[shape] = threat;
            }
        }
        Self {
            rules,
            weights,
            patterns: Patterns::new(rules),
            by_nibbles: &shapes().by_nibbles,
            meanings,
            to_move: Side::First,
            lines: [[0; 64]; 4],
            empty: CellSet::default(),
            empty_count: 0,
            spots: Grid::default(),
            totals: Totals::default(),
            plies: Vec::new(),
            changes: Vec::new(),
            earlier: [Cell::NONE; 2],
            nodes: 0,
        }
    }

    /// Takes over a board of the rules' size. `earlier` are its last two moves, the latest first.
    pub fn set(&mut self, board: &Board, to_move: Side, earlier: [Cell; 2]) {
        (self.to_move, self.earlier, self.empty_count) = (to_move, earlier, board.empty_points());
        (self.lines, self.totals) = ([[0; 64]; 4], Totals::default());
        self.plies.clear();
        self.changes.clear();
        for point in board.size().points() {
            self.toggle_lines(Cell::of(point), board.get(point).map_or(EMPTY, stone_bits));
        }
        for (point, side) in board.stones() {
            self.note_stone(Cell::of(point), side);
        }
        self.empty = board.size().points().filter(|&point| board.is_free(point)).map(Cell::of).collect();
        for cell in self.empty.iter() {
            let mut spot = Spot::default();
            for direction in 0..4 {
                let (line, place) = cell.on_line(direction);
                let both = self.patterns.at(self.lines[direction][line], place);
                spot = spot.with(direction, both, self.by_nibbles);
            }
            self.spots[cell] = spot;
            for side in 0..2 {
                self.totals.sums[side] += self.meanings[side].sums[spot.shape(side)];
                self.totals.forcing[side].toggle_if(cell, spot.shapes[side] & FORCING != 0);
            }
        }
    }

    /// Puts a stone of the side to move on an empty cell, or passes with [`Cell::NONE`].
    pub fn play(&mut self, cell: Cell) {
        let side = self.to_move;
        self.plies.push(Ply { cell, totals: self.totals, changes: self.changes.len() });
        self.to_move = side.opponent();
        if cell == Cell::NONE {
            return;
        }
        self.nodes += 1;
        self.empty_count -= 1;
        self.empty.toggle_if(cell, true);
        self.note_stone(cell, side);
        self.toggle_lines(cell, EMPTY ^ stone_bits(side));
        for side in 0..2 {
            self.totals.sums[side] -= self.meanings[side].sums[self.spots[cell].shape(side)];
            self.totals.forcing[side].toggle_if(cell, self.spots[cell].shapes[side] & FORCING != 0);
        }
        self.update_line::<0>(cell);
        self.update_line::<1>(cell);
        self.update_line::<2>(cell);
        self.update_line::<3>(cell);
    }

    pub fn undo(&mut self) {
        let Some(ply) = self.plies.last() else { return };
        let cell = ply.cell;
        self.totals = ply.totals;
        self.to_move = self.to_move.opponent();
        for (cell, spot) in self.changes.drain(ply.changes..) {
            self.spots[cell] = spot;
        }
        self.plies.truncate(self.plies.len() - 1);
        if cell != Cell::NONE {
            self.empty_count += 1;
            self.empty.toggle_if(cell, true);
            self.toggle_lines(cell, EMPTY ^ stone_bits(self.to_move));
        }
    }

    /// What `look` finds after a move, which is then taken back.
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let found = look(self);
        self.undo();
        found
    }

    fn note_stone(&mut self, cell: Cell, side: Side) {
        self.totals.hash ^= stone_key(cell, side);
        self.totals.near.insert_around(cell);
    }

    fn toggle_lines(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, place) = cell.on_line(direction);
            self.lines[direction][line] ^= bits << (2 * (place + LEAD));
        }
    }

    /// The line through a cell, the cell's place on it, and a bit at `2 * place` for each empty
    /// point within reach.
    #[inline]
    fn surroundings(&self, cell: Cell, direction: usize) -> (u64, u32, u64) {
        const LOW_BITS: u64 = 0x5555_5555_5555_5555;
        let (line, place) = cell.on_line(direction);
        let (line, reach) = (self.lines[direction][line], self.patterns.reach);
        let within = u64::MAX << (2 * place.saturating_sub(reach))
            & u64::MAX >> 63_u32.saturating_sub(2 * (place + reach));
        (line, place, (line & line >> 1) >> (2 * LEAD) & LOW_BITS & within)
    }

    #[inline]
    fn update_line<const DIRECTION: usize>(&mut self, played: Cell) {
        let (line, centre, mut empties) = self.surroundings(played, DIRECTION);
        let Self { spots, changes, meanings, totals, patterns, .. } = self;
        let (by_nibbles, mut sums) = (self.by_nibbles, totals.sums);
        while empties != 0 {
            let place = empties.trailing_zeros() / 2;
            empties &= empties - 1;
            let cell = played.step(DIRECTION, place as i32 - centre as i32);
            let old = spots[cell];
            let new = old.with(DIRECTION, patterns.at(line, place), by_nibbles);
            changes.push((cell, old));
            spots[cell] = new;
            // Unconditional: whether a side's shape has changed is too hard to predict.
            for side in 0..2 {
                sums[side] += meanings[side].sums[new.shape(side)];
                sums[side] -= meanings[side].sums[old.shape(side)];
            }
            let flipped = [0, 1].map(|side| (old.shapes[side] ^ new.shapes[side]) & FORCING);
            if flipped != [0; 2] {
                (0..2).for_each(|side| totals.forcing[side].toggle_if(cell, flipped[side] != 0));
            }
        }
        totals.sums = sums;
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// Identifies the stones and the side to move.
    pub fn hash(&self) -> u64 {
        self.totals.hash ^ [0, u64::MAX][self.to_move as usize]
    }

    pub fn hash_after(&self, cell: Cell) -> u64 {
        !self.hash() ^ stone_key(cell, self.to_move)
    }

    pub fn empty(&self) -> &CellSet {
        &self.empty
    }

    pub fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    /// The empty cells near a stone.
    pub fn candidates(&self) -> CellSet {
        self.totals.near.intersection(&self.empty)
    }

    /// The last two moves, the latest first.
    pub fn recent(&self) -> [Cell; 2] {
        match &self.plies[..] {
            [] => self.earlier,
            [only] => [only.cell, self.earlier[0]],
            [.., before, last] => [last.cell, before.cell],
        }
    }

    pub fn shape(&self, cell: Cell, side: Side) -> usize {
        self.spots[cell].shape(side as usize)
    }

    pub fn pattern(&self, cell: Cell, side: Side, direction: usize) -> Pattern {
        Pattern::from_nibble((self.spots[cell].nibbles >> (16 * side as usize + 4 * direction)) as u16)
    }

    pub fn threat(&self, cell: Cell, side: Side) -> Threat {
        self.meanings[side as usize].threats[self.shape(cell, side)]
    }

    /// On how many empty cells a side could make a threat.
    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u16 {
        self.totals.sums[side as usize].count(threat)
    }

    /// The empty cells where a side would make a four or a five.
    pub fn forcing(&self, side: Side) -> &CellSet {
        &self.totals.forcing[side as usize]
    }

    /// The worth of all shapes to the side to move.
    pub fn material(&self) -> i32 {
        let [own, other] =
            [self.to_move, self.to_move.opponent()].map(|side| self.totals.sums[side as usize]);
        own.value_to_move() - other.value_waiting()
    }
}
