//! The sum of every empty point's windows and the sums along every line, kept up to date as stones come and go.
//!
//! They follow the position only when asked to, so the many moves that are made just to follow fours
//! cost them nothing.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, i16x32};

use super::layout::{GATE_FRACTION_BITS, WIDTH};
use super::limits::{MAX_FEATURE, MOST_CHANGES};
use super::line_numbers::{LINE_SLOTS, LineNumbers};
use super::network::{ByPair, ByPatterns, Network, Views};
use super::rows::{Row, dot_pairs_twice};
use super::window;
use crate::engine::board::{Cell, Grid, Lines, Position, Spot};
use crate::engine::prefetch::prefetch;
use crate::rules::Side;

/// A line's sums start from half a unit of its features, so that they are rounded by a plain shift.
const EMPTY_LINE: Row = Row([1 << (GATE_FRACTION_BITS - 1); WIDTH]);

/// A move that has been followed.
#[derive(Clone, Copy)]
struct Followed {
    /// The hash of the stones after it.
    hash: u64,
    cell: Cell,
    side: Side,
    /// How many window sums were in use before it.
    used_before: usize,
}

/// The window sum that a point had before a move replaced it.
#[derive(Clone, Copy, Default)]
struct Replaced {
    cell: Cell,
    sum_index: u16,
}

pub(super) struct Accumulator<'a> {
    network: &'a Network,
    threat_rows: &'a ByPair<Views>,
    pub line_numbers: LineNumbers,
    stones: Lines,
    /// Each is the sum of a point's four windows. A move adds a new one for each point that it touches, so
    /// that taking it back needs no arithmetic.
    window_sums: Vec<Views>,
    /// What each of them replaced.
    replaced: Vec<Replaced>,
    /// How many of them belong to moves that still stand.
    used: usize,
    /// For each point, the index of its present window sum.
    current: Grid<u16>,
    /// The sums of all the lines at the root, and then after each move. A row has Black's view and then White's.
    line_sums: Vec<Row>,
    /// The position's ply when the accumulator was made.
    root: usize,
    moves: Vec<Followed>,
}

/// A point's features from both views, given the sum of its windows.
#[inline(always)]
fn features<S: Simd>(windows: i8x64<S>, threat_rows: &ByPair<Views>, spot: Spot) -> i8x64<S> {
    let threats = threat_rows[usize::from(spot.threats())].load(windows.simd);
    windows.saturating_add(threats).max(0).min(MAX_FEATURE)
}

/// What a point's features bring to its line in one direction. Their products with the gate are added
/// in pairs, which leaves 16 numbers from each view.
#[inline(always)]
fn gated<S: Simd>(features: i8x64<S>, gates: &ByPatterns<Views>, spot: Spot, direction: usize) -> i16x32<S> {
    let gate = &gates[direction / 2][usize::from(spot.pair(direction))];
    dot_pairs_twice(features, gate.load(features.simd))
}

#[inline(always)]
fn add<S: Simd>(sums: &mut Row, gain: i16x32<S>) {
    *sums = Row((sums.load(gain.simd) + gain).to_array());
}

/// Copies the first half of some rows over the second. `copy_within` would call the C library, which
/// takes half as long again at this length.
#[inline(always)]
fn copy_forwards(rows: &mut [Row]) {
    let rows = std::cell::Cell::from_mut(rows).as_slice_of_cells();
    for (from, to) in rows.iter().zip(&rows[rows.len() / 2..]) {
        to.set(from.get());
    }
}

fn slots(line_sums: &mut [Row], start: usize) -> &mut [Row; LINE_SLOTS] {
    &mut line_sums[start..].as_chunks_mut().0[0]
}

impl<'a> Accumulator<'a> {
    /// It can follow the position down any line from here.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, network: &'a Network, position: &Position) -> Self {
        let threat_rows = network.threat_rows(position.rules().rule());
        let line_numbers = LineNumbers::new(position.rules().size());
        let mut line_sums = vec![EMPTY_LINE; LINE_SLOTS];
        let mut window_sums = Vec::with_capacity(1024);
        let mut current = Grid::default();
        for cell in position.empty().iter() {
            let mut windows = i8x64::splat(simd, 0);
            for direction in 0..4 {
                let (line, place) = position.lines().through(cell, direction);
                windows += network.windows[usize::from(window::row(line, place, direction))].load(simd);
            }
            let spot = position.spot(cell);
            let features = features(windows, threat_rows, spot);
            for (direction, line) in line_numbers.through[cell].into_iter().enumerate() {
                add(&mut line_sums[usize::from(line)], gated(features, &network.gates, spot, direction));
            }
            current[cell] = window_sums.len() as u16;
            window_sums.push(Views::new(windows));
        }
        Self {
            network,
            threat_rows,
            line_numbers,
            stones: position.lines().clone(),
            replaced: vec![Replaced::default(); window_sums.len()],
            used: window_sums.len(),
            window_sums,
            current,
            line_sums,
            root: position.ply(),
            moves: Vec::new(),
        }
    }

    /// The sums of each line, in the position that was last followed.
    #[inline(always)]
    pub fn line_sums(&self) -> &[Row] {
        let count = self.line_numbers.count;
        &self.line_sums[self.moves.len() * count..][..count]
    }

    /// The features of one of its empty points, from Black's view and from White's.
    #[inline(always)]
    pub fn features<S: Simd>(&self, simd: S, cell: Cell, spot: Spot) -> i8x64<S> {
        features(self.window_sums[usize::from(self.current[cell])].load(simd), self.threat_rows, spot)
    }

    /// Takes back the moves that the position no longer has, and makes those that it has made since.
    #[inline(always)]
    pub fn follow<S: Simd>(&mut self, simd: S, position: &Position) {
        while let Some(&last) = self.moves.last()
            && position.stones_hash(self.root + self.moves.len()) != Some(last.hash)
        {
            self.take_back(last);
        }
        let count = self.line_numbers.count;
        for ply in self.root + self.moves.len()..position.ply() {
            let (cell, side) = position.stone_at(ply);
            let hash = position.stones_hash(ply + 1).unwrap_or(0);
            self.moves.push(Followed { hash, cell, side, used_before: self.used });
            let start = self.moves.len() * count;
            if self.line_sums.len() < start + LINE_SLOTS {
                self.line_sums.resize(start + LINE_SLOTS, EMPTY_LINE);
            }
            copy_forwards(&mut self.line_sums[start - count..start + count]);
            if cell != Cell::NONE {
                self.place(simd, position, ply, start);
            }
        }
    }

    #[inline(always)]
    fn take_back(&mut self, last: Followed) {
        let current = self.current.cells_mut();
        for replaced in &self.replaced[last.used_before..self.used] {
            current[replaced.cell.index()] = replaced.sum_index;
        }
        self.used = last.used_before;
        if last.cell != Cell::NONE {
            self.stones.toggle(last.cell, last.side);
        }
        self.moves.pop();
    }

    /// Adds a ply's stone, with the lines' sums at `start`.
    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, position: &Position, ply: usize, start: usize) {
        let (stone, side) = position.stone_at(ply);
        let changes = position.changes(ply);
        debug_assert!(changes.len() <= MOST_CHANGES);
        let before = self.stones.all_through(stone);
        self.stones.toggle(stone, side);
        let after = self.stones.all_through(stone);

        // The windows are listed first, so that the waits for their rows overlap.
        let windows = &self.network.windows[..];
        let mut rows = [[&windows[0]; 2]; MOST_CHANGES];
        for (rows, change) in rows.iter_mut().zip(changes) {
            let direction = change.direction();
            let row = |line| &windows[usize::from(window::row(line, change.place.into(), direction))];
            *rows = [row(before[direction]), row(after[direction])];
            prefetch(rows[0]);
            prefetch(rows[1]);
        }

        let first = self.used;
        self.used += changes.len();
        if self.window_sums.len() < self.used {
            self.window_sums.resize(self.used + MOST_CHANGES, Views::default());
            self.replaced.resize(self.window_sums.len(), Replaced::default());
        }
        let (older, newer) = self.window_sums.split_at_mut(first);
        let (gates, threat_rows) = (&*self.network.gates, self.threat_rows);
        let (current, through) = (self.current.cells_mut(), self.line_numbers.through.cells_mut());
        let sums = slots(&mut self.line_sums, start);

        // The point under the stone leaves its four lines.
        let spot = position.spot(stone);
        let covered = features(older[usize::from(current[stone.index()])].load(simd), threat_rows, spot);
        for (direction, line) in through[stone.index()].into_iter().enumerate() {
            add(&mut sums[usize::from(line)], -gated(covered, gates, spot, direction));
        }

        // The slices are zipped, and not indexed, to keep bounds checks out of this hot loop.
        let inputs = changes.iter().zip(&rows).zip(first as u16..);
        let outputs = newer.iter_mut().zip(&mut self.replaced[first..]);
        for (((change, [old_row, new_row]), new_index), (new_sum, replaced)) in inputs.zip(outputs) {
            let old_index = std::mem::replace(&mut current[change.cell.index()], new_index);
            *replaced = Replaced { cell: change.cell, sum_index: old_index };
            let old_windows = older[usize::from(old_index)].load(simd);
            let new_windows = old_windows - old_row.load(simd) + new_row.load(simd);
            *new_sum = Views::new(new_windows);
            let old = features(old_windows, threat_rows, change.before);
            let new = features(new_windows, threat_rows, change.after);

            // Only on the stone's own line do the patterns change, and with them the gate.
            let along = change.direction();
            let lines = &through[change.cell.index()];
            let gain = gated(new, gates, change.after, along) - gated(old, gates, change.before, along);
            add(&mut sums[usize::from(lines[along])], gain);
            let other_directions = [along ^ 1, along ^ 2, along ^ 3];
            for across in other_directions {
                let gain = gated(new, gates, change.after, across) - gated(old, gates, change.after, across);
                add(&mut sums[usize::from(lines[across])], gain);
            }
        }
    }
}
