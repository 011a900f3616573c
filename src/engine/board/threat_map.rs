//! What a stone on each empty point would make, kept up to date as stones come and go.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::cell::{Cell, CellSet, Grid};
use super::lines::{Lines, empty_places};
use super::pattern::Patterns;
use super::shape::{Shape, ShapeTable, THREAT_OF_CLASS, Threat};
use super::spot::{Change, Spot};
use crate::rules::{Rules, Side};

/// More than the points on four lines of the largest board.
const MOST_CHANGES: usize = 128;

/// On how many points each side could make each threat: 10 bits a count, so that one vector addition updates all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
struct Counts([u64; 4]);

/// The counts of one point, by its pair of threats.
static COUNTS: [Counts; 256] = {
    let (mut all, mut index) = ([Counts([0; 4]); 256], 0);
    while index < 2 * all.len() {
        let (pair, side) = (index / 2, index % 2);
        let (word, shift) = Counts::field(side, THREAT_OF_CLASS[pair >> (4 * side) & 15]);
        all[pair].0[word] = 1 << shift;
        index += 1;
    }
    all
};

impl Counts {
    const fn field(side: usize, threat: Threat) -> (usize, usize) {
        (2 * side + threat as usize / 6, threat as usize % 6 * 10)
    }

    #[inline(always)]
    fn exchange(&mut self, old: Spot, new: Spot) {
        let (old, new) = (&COUNTS[usize::from(old.threats())], &COUNTS[usize::from(new.threats())]);
        for word in 0..4 {
            self.0[word] = self.0[word].wrapping_add(new.0[word]).wrapping_sub(old.0[word]);
        }
    }
}

/// What is summed over the board. A move saves a copy, and its undo restores that.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// A point with a stone counts as [`Threat::Nothing`].
    counts: Counts,
    forcing: [CellSet; 2],
    /// How many of the logged changes belong to moves that still stand.
    changed: usize,
}

/// The top bit of each side's nibble, if it makes a four on one of the spots and not on the other.
#[inline(always)]
fn forcing_difference(old: Spot, new: Spot) -> u8 {
    // This carries exactly the classes from a four upwards into that bit.
    const CARRY: u8 = 0x11 * (8 - Threat::Four as u8);
    (old.threats().wrapping_add(CARRY) ^ new.threats().wrapping_add(CARRY)) & 0x88
}

#[inline(always)]
fn toggle_forcing(forcing: &mut [CellSet; 2], cell: Cell, difference: u8) {
    forcing[0].toggle_if(cell, difference & 0x08 != 0);
    forcing[1].toggle_if(cell, difference & 0x80 != 0);
}

#[derive(Clone)]
pub(super) struct ThreatMap {
    patterns: Patterns,
    tables: [&'static ShapeTable; 2],
    spots: Grid<Spot>,
    /// The spots' pairs of threats again, side by side so that many can be tested at once.
    threats: Grid<u8>,
    totals: Totals,
    /// The totals before each stone, and what it changed.
    saved_totals: Vec<Totals>,
    log: Vec<Change>,
    instructions: Level,
}

impl ThreatMap {
    pub fn new(rules: Rules) -> Self {
        Self {
            patterns: Patterns::new(rules),
            tables: Side::BOTH.map(|side| Shape::table(rules.rule().restricts(side))),
            spots: Grid::default(),
            threats: Grid::default(),
            totals: Totals::default(),
            saved_totals: Vec::new(),
            log: Vec::new(),
            instructions: Level::new(),
        }
    }

    pub fn set(&mut self, lines: &Lines, empty: &CellSet) {
        self.totals = Totals::default();
        self.totals.counts = Counts(COUNTS[0].0.map(|one| one * empty.iter().count() as u64));
        self.saved_totals.clear();
        for cell in empty.iter() {
            let mut spot = Spot::default();
            for direction in 0..4 {
                let (line, place) = lines.through(cell, direction);
                spot = spot.with_pair(direction, self.patterns.at(line, place));
            }
            spot = spot.with_shapes(self.tables);
            self.spots[cell] = spot;
            self.threats[cell] = spot.threats();
            self.totals.counts.exchange(Spot::default(), spot);
            toggle_forcing(&mut self.totals.forcing, cell, forcing_difference(Spot::default(), spot));
        }
    }

    /// Follows a stone that `lines` already have.
    pub fn place(&mut self, lines: &Lines, stone: Cell) {
        self.saved_totals.push(self.totals);
        dispatch!(self.instructions, _ => self.update_around(lines, stone));
    }

    pub fn undo(&mut self) {
        let Some(before) = self.saved_totals.last() else { return };
        let (spots, threats) = (self.spots.cells_mut(), self.threats.cells_mut());
        for change in &self.log[before.changed..self.totals.changed] {
            spots[change.cell.index()] = change.before;
            threats[change.cell.index()] = change.before.threats();
        }
        self.totals = *before;
        self.saved_totals.truncate(self.saved_totals.len() - 1);
    }

    #[inline(always)]
    fn update_around(&mut self, lines: &Lines, stone: Cell) {
        let Self { spots, threats, log, totals, patterns, .. } = self;
        let (spots, threats, first) = (spots.cells_mut(), threats.cells_mut(), totals.changed);
        if log.len() < first + MOST_CHANGES {
            log.resize(2 * (first + MOST_CHANGES), Default::default());
        }
        let (saved, mut count) = (&mut log[first..first + MOST_CHANGES], 0);
        // The patterns come first and the shapes after, so that the waits for the tables overlap.
        for direction in 0..4 {
            let (line, centre) = lines.through(stone, direction);
            let start = stone.step(direction, -(centre as i32));
            for place in empty_places(line, centre, patterns.reach) {
                let cell = start.step(direction, place as i32);
                let before = spots[cell.index()];
                let after = before.with_pair(direction, patterns.at(line, place));
                saved[count % MOST_CHANGES] =
                    Change { cell, direction: direction as u8, place: place as u8, before, after };
                count += 1;
            }
        }
        totals.changed += count;
        let (tables, mut counts, covered) = (self.tables, totals.counts, spots[stone.index()]);
        counts.exchange(covered, Spot::default());
        toggle_forcing(&mut totals.forcing, stone, forcing_difference(covered, Spot::default()));
        // Few points gain or lose a four, but which is too hard to predict for a branch. So they are marked.
        let mut marks = 0_u128;
        for change in &mut saved[..count] {
            let after = change.after.with_shapes(tables);
            (change.after, spots[change.cell.index()]) = (after, after);
            threats[change.cell.index()] = after.threats();
            counts.exchange(change.before, after);
            marks = marks << 1 | u128::from(forcing_difference(change.before, after) != 0);
        }
        while marks != 0 {
            let change = &saved[count - 1 - marks.trailing_zeros() as usize];
            toggle_forcing(&mut totals.forcing, change.cell, forcing_difference(change.before, change.after));
            marks &= marks - 1;
        }
        totals.counts = counts;
    }

    /// The changes of all the stones since [`set`](Self::set), in order.
    #[inline]
    pub fn log(&self) -> &[Change] {
        &self.log[..self.totals.changed]
    }

    /// Under a stone, it is as it was when the stone was placed.
    #[inline]
    pub fn spot(&self, cell: Cell) -> Spot {
        self.spots[cell]
    }

    /// The pair of threats of each empty point.
    pub fn threats(&self) -> &Grid<u8> {
        &self.threats
    }

    /// Those of some empty cells where either side would make a threat, on a board with so many rows.
    pub fn with_any_threat(&self, cells: &CellSet, rows: usize) -> CellSet {
        dispatch!(self.instructions, simd => cells.filter_by(
            &self.threats,
            rows,
            #[inline(always)]
            |threats| u8x64::load_array_ref(simd, threats).simd_gt(0).to_bitmask(),
        ))
    }

    /// How many points on each side of a point bear on its patterns.
    pub fn reach(&self) -> u32 {
        self.patterns.reach
    }

    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u16 {
        let (word, shift) = Counts::field(side as usize, threat);
        (self.totals.counts.0[word] >> shift & 1023) as u16
    }

    pub fn forcing(&self, side: Side) -> &CellSet {
        &self.totals.forcing[side as usize]
    }
}
