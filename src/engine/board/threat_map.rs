//! What a stone on each empty point would make, kept up to date as stones come and go.

use fearless_simd::{Level, dispatch};

use super::cell::{Cell, CellSet, Grid};
use super::lines::{Lines, empty_places};
use super::pattern::{Pattern, Patterns};
use super::shape::{Shape, ShapeTable, THREAT_OF_CLASS, Threat};
use crate::rules::{Rules, Side};

/// More than the points on four lines of the largest board.
const MOST_CHANGES: usize = 128;

/// What is known of one empty point.
#[derive(Clone, Copy, Default)]
struct Spot {
    /// A pattern in a nibble for each direction: the first side's in the low half.
    nibbles: u32,
    /// Each side's shape in a half. As an array it is stored in halves and read whole, which stalls the processor.
    shapes: u32,
}

impl Spot {
    /// The shapes are out of date until [`find_shapes`](Self::find_shapes).
    #[inline(always)]
    fn set_patterns(&mut self, direction: usize, both: u8) {
        let spread = (u32::from(both) * 0x1001) & 0x000f_000f;
        self.nibbles = self.nibbles & !(0x000f_000f << (4 * direction)) | spread << (4 * direction);
    }

    #[inline(always)]
    fn find_shapes(&mut self, tables: [&ShapeTable; 2]) {
        let shape = |side: usize| u32::from(tables[side][(self.nibbles >> (16 * side)) as u16 as usize].0);
        self.shapes = shape(0) | shape(1) << 16;
    }

    #[inline(always)]
    fn shape(self, side: usize) -> Shape {
        Shape((self.shapes >> (16 * side)) as u16)
    }
}

/// On how many points a side could make each threat: 10 bits a count, so that one vector addition updates all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(16))]
struct Counts([u64; 2]);

impl Counts {
    /// The counts of one point, by the class of its shape.
    const OF_CLASS: [Self; 16] = {
        let (mut all, mut class) = ([Self([0; 2]); 16], 0);
        while class < all.len() {
            let (word, shift) = Self::field(THREAT_OF_CLASS[class]);
            all[class].0[word] = 1 << shift;
            class += 1;
        }
        all
    };

    const fn field(threat: Threat) -> (usize, usize) {
        (threat as usize / 6, threat as usize % 6 * 10)
    }

    #[inline(always)]
    fn exchange(&mut self, old: Shape, new: Shape) {
        let (old, new) = (&Self::OF_CLASS[old.class()], &Self::OF_CLASS[new.class()]);
        self.0 = [0, 1].map(|word| self.0[word].wrapping_add(new.0[word]).wrapping_sub(old.0[word]));
    }
}

/// What is summed over the board. A move saves a copy, and its undo restores that.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// A point with a stone counts as [`Threat::Nothing`].
    counts: [Counts; 2],
    forcing: [CellSet; 2],
    /// How many of the saved spots belong to moves that still stand.
    changed: usize,
}

impl Totals {
    #[inline(always)]
    fn exchange(counts: &mut [Counts; 2], forcing: &mut [CellSet; 2], cell: Cell, old: Spot, new: Spot) {
        // Unconditional: whether a side's shape has changed is too hard to predict.
        for side in 0..2 {
            let (old, new) = (old.shape(side), new.shape(side));
            counts[side].exchange(old, new);
            forcing[side].toggle_if(cell, old.is_forcing() != new.is_forcing());
        }
    }
}

#[derive(Clone)]
pub(super) struct ThreatMap {
    patterns: Patterns,
    tables: [&'static ShapeTable; 2],
    spots: Grid<Spot>,
    totals: Totals,
    /// The totals before each stone, and the spots as they were.
    saved_totals: Vec<Totals>,
    saved_spots: Vec<(Cell, Spot)>,
    instructions: Level,
}

impl ThreatMap {
    pub fn new(rules: Rules) -> Self {
        Self {
            patterns: Patterns::new(rules),
            tables: Side::BOTH.map(|side| Shape::table(rules.rule().restricts(side))),
            spots: Grid::default(),
            totals: Totals::default(),
            saved_totals: Vec::new(),
            saved_spots: Vec::new(),
            instructions: Level::new(),
        }
    }

    pub fn set(&mut self, lines: &Lines, empty: &CellSet) {
        self.totals = Totals::default();
        self.totals.counts = [Counts([empty.iter().count() as u64, 0]); 2];
        self.saved_totals.clear();
        for cell in empty.iter() {
            let mut spot = Spot::default();
            for direction in 0..4 {
                let (line, place) = lines.through(cell, direction);
                spot.set_patterns(direction, self.patterns.at(line, place));
            }
            spot.find_shapes(self.tables);
            self.spots[cell] = spot;
            Totals::exchange(&mut self.totals.counts, &mut self.totals.forcing, cell, Spot::default(), spot);
        }
    }

    /// Follows a stone that `lines` already have.
    pub fn place(&mut self, lines: &Lines, stone: Cell) {
        self.saved_totals.push(self.totals);
        dispatch!(self.instructions, _ => self.update_around(lines, stone));
    }

    pub fn undo(&mut self) {
        let Some(before) = self.saved_totals.last() else { return };
        let spots = self.spots.cells_mut();
        for &(cell, spot) in &self.saved_spots[before.changed..self.totals.changed] {
            spots[cell.index()] = spot;
        }
        self.totals = *before;
        self.saved_totals.truncate(self.saved_totals.len() - 1);
    }

    #[inline(always)]
    fn update_around(&mut self, lines: &Lines, stone: Cell) {
        let Self { spots, saved_spots, totals, patterns, .. } = self;
        let (spots, first) = (spots.cells_mut(), totals.changed);
        if saved_spots.len() < first + MOST_CHANGES {
            saved_spots.resize(2 * (first + MOST_CHANGES), Default::default());
        }
        let (saved, mut count) = (&mut saved_spots[first..first + MOST_CHANGES], 0);
        // The patterns come first and the shapes after, so that the waits for the tables overlap.
        for direction in 0..4 {
            let (line, centre) = lines.through(stone, direction);
            for place in empty_places(line, centre, patterns.reach) {
                let cell = stone.step(direction, place as i32 - centre as i32);
                let spot = &mut spots[cell.index()];
                saved[count % MOST_CHANGES] = (cell, *spot);
                spot.set_patterns(direction, patterns.at(line, place));
                count += 1;
            }
        }
        totals.changed += count;
        let (tables, mut counts) = (self.tables, totals.counts);
        Totals::exchange(&mut counts, &mut totals.forcing, stone, spots[stone.index()], Spot::default());
        for &(cell, old) in &saved[..count] {
            let new = &mut spots[cell.index()];
            new.find_shapes(tables);
            Totals::exchange(&mut counts, &mut totals.forcing, cell, old, *new);
        }
        totals.counts = counts;
    }

    /// How many points on each side of a point bear on its patterns.
    pub fn reach(&self) -> u32 {
        self.patterns.reach
    }

    #[inline]
    pub fn pattern(&self, cell: Cell, side: Side, direction: usize) -> Pattern {
        Pattern::from_nibble((self.spots[cell].nibbles >> (16 * side as usize + 4 * direction)) as u16)
    }

    #[inline]
    pub fn shape(&self, cell: Cell, side: Side) -> Shape {
        self.spots[cell].shape(side as usize)
    }

    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u16 {
        let (word, shift) = Counts::field(threat);
        (self.totals.counts[side as usize].0[word] >> shift & 1023) as u16
    }

    pub fn forcing(&self, side: Side) -> &CellSet {
        &self.totals.forcing[side as usize]
    }
}
