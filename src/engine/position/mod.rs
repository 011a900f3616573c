//! The engine's own position: what a stone on each empty point would make, kept up to date as
//! stones come and go.

mod cell;
mod lines;
mod pattern;
mod shape;
mod spot;
mod sums;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use fearless_simd::{Level, dispatch};

pub(crate) use cell::{Cell, CellSet, Grid};
#[cfg(feature = "train")]
pub(crate) use lines::EMPTY;
use lines::stone_bits;
pub(crate) use lines::{LEAD, Lines, empty_places};
pub(crate) use pattern::{Pattern, Patterns, bits};

pub(crate) use shape::{SHAPES, THREATS, Threat, shapes};
use spot::{Meanings, Spot};
use sums::Sums;

use super::weights::Weights;
use crate::rules::{Board, Rules, Side};

/// More than the points on four lines of the largest board.
const MOST_CHANGES: usize = 128;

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
    /// One table for both sides where the rule treats them alike, which spares the cache.
    meanings: [Arc<Meanings>; 2],
    to_move: Side,
    lines: Lines,
    empty: CellSet,
    empty_count: usize,
    spots: Grid<Spot>,
    totals: Totals,
    plies: Vec<Ply>,
    /// The spots as they were before each move. Only the first `changed` count.
    changes: Vec<(Cell, Spot)>,
    changed: usize,
    instructions: Level,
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
        let plain = Arc::new(Meanings::new(&weights, false));
        let is_restricted = rules.rule().restricts(Side::First);
        let meanings =
            [if is_restricted { Arc::new(Meanings::new(&weights, true)) } else { plain.clone() }, plain];
        Self {
            rules,
            weights,
            patterns: Patterns::new(rules),
            by_nibbles: &shapes().by_nibbles,
            meanings,
            to_move: Side::First,
            lines: Lines::NONE,
            empty: CellSet::default(),
            empty_count: 0,
            spots: Grid::default(),
            totals: Totals::default(),
            plies: Vec::new(),
            changes: Vec::new(),
            changed: 0,
            instructions: Level::new(),
            earlier: [Cell::NONE; 2],
            nodes: 0,
        }
    }

    /// Takes over a board of the rules' size. `earlier` are its last two moves, the latest first.
    pub fn set(&mut self, board: &Board, to_move: Side, earlier: [Cell; 2]) {
        (self.to_move, self.earlier, self.empty_count) = (to_move, earlier, board.empty_points());
        (self.lines, self.totals) = (Lines::of(board), Totals::default());
        self.plies.clear();
        self.changed = 0;
        for (point, side) in board.stones() {
            self.note_stone(Cell::of(point), side);
        }
        self.empty = board.size().points().filter(|&point| board.is_free(point)).map(Cell::of).collect();
        for cell in self.empty.iter() {
            let mut spot = Spot::default();
            for direction in 0..4 {
                let (line, place) = self.lines.through(cell, direction);
                spot.set_patterns(direction, self.patterns.at(line, place));
            }
            spot.find_shapes(self.by_nibbles);
            self.spots[cell] = spot;
            for side in 0..2 {
                self.totals.sums[side] += self.meanings[side].sums[spot.shape(side)];
                self.totals.forcing[side].toggle_if(cell, spot.is_forcing(side));
            }
        }
    }

    /// Puts a stone of the side to move on an empty cell, or passes with [`Cell::NONE`].
    pub fn play(&mut self, cell: Cell) {
        let side = self.to_move;
        self.plies.push(Ply { cell, totals: self.totals, changes: self.changed });
        self.to_move = side.opponent();
        if cell == Cell::NONE {
            return;
        }
        self.nodes += 1;
        self.empty_count -= 1;
        self.empty.toggle_if(cell, true);
        self.note_stone(cell, side);
        self.lines.toggle(cell, side);
        for side in 0..2 {
            self.totals.sums[side] -= self.meanings[side].sums[self.spots[cell].shape(side)];
            self.totals.forcing[side].toggle_if(cell, self.spots[cell].is_forcing(side));
        }
        dispatch!(self.instructions, _ => self.update_around(cell));
    }

    pub fn undo(&mut self) {
        let Some(ply) = self.plies.last() else { return };
        let cell = ply.cell;
        self.totals = ply.totals;
        self.to_move = self.to_move.opponent();
        let spots = self.spots.cells_mut();
        for &(cell, spot) in &self.changes[ply.changes..self.changed] {
            spots[cell.index()] = spot;
        }
        self.changed = ply.changes;
        self.plies.truncate(self.plies.len() - 1);
        if cell != Cell::NONE {
            self.empty_count += 1;
            self.empty.toggle_if(cell, true);
            self.lines.toggle(cell, self.to_move);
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

    #[inline(always)]
    fn update_around(&mut self, played: Cell) {
        let Self { spots, changes, meanings, totals, patterns, .. } = self;
        let (spots, first) = (spots.cells_mut(), self.changed);
        if changes.len() < first + MOST_CHANGES {
            changes.resize(2 * (first + MOST_CHANGES), Default::default());
        }
        let (changes, mut count) = (&mut changes[first..first + MOST_CHANGES], 0);
        // The patterns come first and their meanings after, so that the waits for the tables overlap.
        for direction in 0..4 {
            let (line, centre) = self.lines.through(played, direction);
            for place in empty_places(line, centre, patterns.reach) {
                let cell = played.step(direction, place as i32 - centre as i32);
                let spot = &mut spots[cell.index()];
                changes[count % MOST_CHANGES] = (cell, *spot);
                spot.set_patterns(direction, patterns.at(line, place));
                count += 1;
            }
        }
        self.changed += count;
        let (by_nibbles, mut sums) = (self.by_nibbles, totals.sums);
        let meanings = [&meanings[0].sums, &meanings[1].sums];
        for &(cell, old) in &changes[..count] {
            let new = &mut spots[cell.index()];
            new.find_shapes(by_nibbles);
            // Unconditional: whether a side's shape has changed is too hard to predict.
            for side in 0..2 {
                sums[side] += meanings[side][new.shape(side)];
                sums[side] -= meanings[side][old.shape(side)];
                totals.forcing[side].toggle_if(cell, old.is_forcing(side) != new.is_forcing(side));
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

    /// The moves and passes since [`set`](Self::set).
    pub fn ply(&self) -> usize {
        self.plies.len()
    }

    /// The move after this many, and who made it.
    pub fn stone_at(&self, ply: usize) -> (Cell, Side) {
        let same_side = (self.plies.len() - ply).is_multiple_of(2);
        (self.plies[ply].cell, if same_side { self.to_move } else { self.to_move.opponent() })
    }

    /// Identifies the stones after this many moves, if there have been so many.
    pub fn stones_hash(&self, ply: usize) -> Option<u64> {
        let totals = if ply == self.plies.len() { &self.totals } else { &self.plies.get(ply)?.totals };
        Some(totals.hash)
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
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
        self.spots[cell].pattern(side as usize, direction)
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
