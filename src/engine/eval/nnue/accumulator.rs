//! The sum of every empty point's windows and the sums along every line, kept up to date as stones come and go.
//!
//! They follow the position only when asked to, so the many moves that are made just to follow fours
//! cost them nothing.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, i16x32};

use super::layout::{GATE_SHIFT, WIDTH};
use super::limits::{MAX_FEATURE, MOST_CHANGES};
use super::line_numbers::{LINE_SLOTS, LineNumbers};
use super::network::{ByPair, ByPatterns, Network, Views};
use super::rows::{Row, dot_pairs_twice};
use super::window;
use crate::engine::board::{Cell, Grid, Lines, Position, Spot};
use crate::engine::prefetch::prefetch;
use crate::rules::Side;

/// A line's sums start from half a unit of its features, so that they are rounded by a plain shift.
const EMPTY_LINE: Row = Row([1 << (GATE_SHIFT - 1); WIDTH]);

/// A move that has been followed.
#[derive(Clone, Copy)]
struct Followed {
    /// The hash of the stones after it.
    hash: u64,
    cell: Cell,
    side: Side,
    /// How many versions there were before it.
    versions: usize,
}

/// The version of a point that a move has replaced.
#[derive(Clone, Copy, Default)]
struct Replaced {
    cell: Cell,
    version: u16,
}

pub(super) struct Accumulator<'a> {
    network: &'a Network,
    threat_rows: &'a ByPair<Views>,
    pub line_numbers: LineNumbers,
    stones: Lines,
    /// The sum of a point's four windows. A move adds a version for each point that it touches, so
    /// that taking it back needs no arithmetic.
    versions: Vec<Views>,
    /// What each version replaced.
    replaced: Vec<Replaced>,
    /// How many versions belong to moves that still stand.
    used: usize,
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
        let mut versions = Vec::with_capacity(1024);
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
            current[cell] = versions.len() as u16;
            versions.push(Views::new(windows));
        }
        Self {
            network,
            threat_rows,
            line_numbers,
            stones: position.lines().clone(),
            replaced: vec![Replaced::default(); versions.len()],
            used: versions.len(),
            versions,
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
        features(self.versions[usize::from(self.current[cell])].load(simd), self.threat_rows, spot)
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
            self.moves.push(Followed { hash, cell, side, versions: self.used });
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
        for replaced in &self.replaced[last.versions..self.used] {
            current[replaced.cell.index()] = replaced.version;
        }
        self.used = last.versions;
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
        if self.versions.len() < self.used {
            self.versions.resize(self.used + MOST_CHANGES, Views::default());
            self.replaced.resize(self.versions.len(), Replaced::default());
        }
        let (older, newer) = self.versions.split_at_mut(first);
        let (gates, threat_rows) = (&*self.network.gates, self.threat_rows);
        let (current, through) = (self.current.cells_mut(), self.line_numbers.through.cells_mut());
        let sums = slots(&mut self.line_sums, start);

        // The point under the stone leaves its four lines.
        let spot = position.spot(stone);
        let covered = features(older[usize::from(current[stone.index()])].load(simd), threat_rows, spot);
        for (direction, line) in through[stone.index()].into_iter().enumerate() {
            add(&mut sums[usize::from(line)], -gated(covered, gates, spot, direction));
        }

        let places = newer.iter_mut().zip(&mut self.replaced[first..]).zip(first as u16..);
        for ((change, [was, is]), ((version, replaced), number)) in changes.iter().zip(&rows).zip(places) {
            let old_number = std::mem::replace(&mut current[change.cell.index()], number);
            *replaced = Replaced { cell: change.cell, version: old_number };
            let old_windows = older[usize::from(old_number)].load(simd);
            let new_windows = old_windows - was.load(simd) + is.load(simd);
            *version = Views::new(new_windows);
            let old = features(old_windows, threat_rows, change.before);
            let new = features(new_windows, threat_rows, change.after);

            // Only on the stone's own line do the patterns change, and with them the gate.
            let along = change.direction();
            let lines = &through[change.cell.index()];
            let gain = gated(new, gates, change.after, along) - gated(old, gates, change.before, along);
            add(&mut sums[usize::from(lines[along])], gain);
            for across in [along ^ 1, along ^ 2, along ^ 3] {
                let gain = gated(new, gates, change.after, across) - gated(old, gates, change.after, across);
                add(&mut sums[usize::from(lines[across])], gain);
            }
        }
    }
}
