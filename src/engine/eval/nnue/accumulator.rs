//! The features of every empty point and the sums along every line, kept up to date as stones come and go.
//!
//! They follow the position only when asked a question, so the many moves that are made just to
//! follow fours cost them nothing.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, i16x32, i32x16};

use super::head::{Pooled, Wide};
use super::layout::{self, KINDS};
use super::limits::MOST_CHANGES;
use super::line_numbers::LineNumbers;
use super::{ByPair, Network, Row, Views, WideRow, WindowRows, window};
use crate::engine::board::{Cell, Grid, Lines, Position, Spot};
use crate::engine::eval::score::Estimate;
use crate::engine::prefetch::prefetch;
use crate::rules::Side;

/// With this many, a `u8` index needs no bounds check.
const LINE_SLOTS: usize = 256;

impl WindowRows {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, view: usize) -> i16x32<S> {
        let (low, high) = i8x32::load_array_ref(simd, &self.0[view]).widen();
        low.combine(high)
    }
}

/// The state after one move.
#[derive(Clone, Copy)]
struct Frame {
    hash: u64,
    stone: (Cell, Side),
    /// How many versions there were before the move.
    versions: usize,
    /// From each side's view, the features summed over the board.
    points: [WideRow; 2],
    /// The first layer and the value, once they have been asked for.
    verdict: Option<(Row, Estimate)>,
}

pub(crate) struct Accumulator<'a> {
    network: &'a Network,
    threats: Box<[ByPair<Views>; 1]>,
    line_numbers: LineNumbers,
    instructions: Level,
    stones: Lines,
    /// A point's summed rows. A move adds a version for each point that it touches, so that
    /// taking it back needs no arithmetic.
    versions: Vec<Views>,
    /// For each version, its cell and the version that it replaced.
    replaced: Vec<(Cell, u16)>,
    /// How many versions belong to moves that still stand.
    used: usize,
    current: Grid<u16>,
    /// The sums of all the lines, for one frame after another.
    line_sums: Vec<WideRow>,
    /// The positive parts of one frame's sums, while its moves are ranked.
    positive_lines: Box<[Row; LINE_SLOTS]>,
    /// The position's ply at the first frame.
    root: usize,
    frames: Vec<Frame>,
}

/// What some features bring to a line, from each side's view. Neighbouring products are added, so 32
/// features give 16 sums.
#[inline(always)]
fn gated<S: Simd>(simd: S, features: [i16x32<S>; 2], gate: &Views) -> Wide<S> {
    [
        features[0].pairwise_dot_product(gate[0].load(simd)),
        features[1].pairwise_dot_product(gate[1].load(simd)),
    ]
}

#[inline(always)]
fn add<S: Simd>(simd: S, sums: &mut WideRow, gain: Wide<S>) {
    let [low, high] = sums.load(simd);
    *sums = WideRow([(low + gain[0]).to_array(), (high + gain[1]).to_array()]);
}

/// Adds some features to the four lines through their point.
#[inline(always)]
fn spread<S: Simd>(
    simd: S,
    features: [i16x32<S>; 2],
    (gates, patterns): (&[ByPair<Views>; KINDS], [u8; 4]),
    (sums, lines): (&mut [WideRow; LINE_SLOTS], [u8; 4]),
) {
    for direction in 0..4 {
        let gate = &gates[direction / 2][usize::from(patterns[direction])];
        add(simd, &mut sums[usize::from(lines[direction])], gated(simd, features, gate));
    }
}

#[inline(always)]
fn add_wide<S: Simd>(simd: S, sums: &mut [WideRow; 2], gains: [i16x32<S>; 2]) {
    add(simd, &mut sums[0], gains[0].widen().into());
    add(simd, &mut sums[1], gains[1].widen().into());
}

fn slots(line_sums: &mut [WideRow], start: usize) -> &mut [WideRow; LINE_SLOTS] {
    &mut line_sums[start..].as_chunks_mut().0[0]
}

impl<'a> Accumulator<'a> {
    /// It can follow the position down any line from here.
    pub fn new(network: &'a Network, position: &Position, instructions: Level) -> Self {
        let mut accumulator = Self {
            network,
            threats: network.threat_rows(position.rules().rule()),
            line_numbers: LineNumbers::new(position.rules().size()),
            instructions,
            stones: position.lines().clone(),
            versions: Vec::with_capacity(1024),
            replaced: Vec::new(),
            used: 0,
            current: Grid::default(),
            line_sums: vec![WideRow::default(); LINE_SLOTS],
            positive_lines: Box::new([Row::default(); LINE_SLOTS]),
            root: position.ply(),
            frames: Vec::new(),
        };
        dispatch!(instructions, simd => accumulator.refresh(simd, position));
        accumulator
    }

    /// Works out the first frame from nothing.
    #[inline(always)]
    fn refresh<S: Simd>(&mut self, simd: S, position: &Position) {
        let mut points = Default::default();
        for cell in position.empty().iter() {
            let spot = position.spot(cell);
            let threats = &self.threats[0][usize::from(spot.threats())];
            let mut sums = [threats[0].load(simd), threats[1].load(simd)];
            for direction in 0..4 {
                let (line, place) = self.stones.through(cell, direction);
                let rows = &self.network.windows[usize::from(window::row(line, place, direction))];
                sums = [sums[0] + rows.load(simd, 0), sums[1] + rows.load(simd, 1)];
            }
            let features = [sums[0].max(0), sums[1].max(0)];
            let lines = (slots(&mut self.line_sums, 0), self.line_numbers.through[cell]);
            spread(simd, features, (&self.network.gates, spot.pairs()), lines);
            add_wide(simd, &mut points, features);
            self.current[cell] = self.versions.len() as u16;
            self.versions.push([Row(sums[0].to_array()), Row(sums[1].to_array())]);
        }
        self.used = self.versions.len();
        self.replaced.resize(self.used, Default::default());
        self.frames.push(Frame {
            hash: 0,
            stone: (Cell::NONE, Side::First),
            versions: 0,
            points,
            verdict: None,
        });
    }

    pub fn estimate(&mut self, position: &Position) -> Estimate {
        self.verdict(position).1
    }

    /// Gives `visit` each of some empty cells with its policy.
    pub fn rank(
        &mut self,
        position: &Position,
        cells: impl Iterator<Item = Cell>,
        visit: impl FnMut(Cell, i32),
    ) {
        let first = self.verdict(position).0;
        dispatch!(self.instructions, simd => self.rank_with(simd, position, &first, cells, visit));
    }

    fn verdict(&mut self, position: &Position) -> (Row, Estimate) {
        self.rewind(position);
        match self.frames.last().and_then(|frame| frame.verdict) {
            Some(verdict) if self.root + self.frames.len() > position.ply() => verdict,
            _ => dispatch!(self.instructions, simd => self.judge(simd, position)),
        }
    }

    /// Takes back the moves that the position no longer has.
    fn rewind(&mut self, position: &Position) {
        while let [_, .., frame] = &self.frames[..]
            && position.stones_hash(self.root + self.frames.len() - 1) != Some(frame.hash)
        {
            let current = self.current.cells_mut();
            for &(cell, version) in &self.replaced[frame.versions..self.used] {
                current[cell.index()] = version;
            }
            self.used = frame.versions;
            if frame.stone.0 != Cell::NONE {
                self.stones.toggle(frame.stone.0, frame.stone.1);
            }
            self.frames.truncate(self.frames.len() - 1);
        }
    }

    /// Makes the moves that the position has made since, and judges the result.
    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, position: &Position) -> (Row, Estimate) {
        let count = self.line_numbers.count;
        for ply in self.root + self.frames.len() - 1..position.ply() {
            let start = self.frames.len() * count;
            if self.line_sums.len() < start + LINE_SLOTS {
                self.line_sums.resize(start + LINE_SLOTS, WideRow::default());
            }
            self.line_sums.copy_within(start - count..start, start);
            let (stone, versions) = (position.stone_at(ply), self.used);
            let mut points = self.frames[ply - self.root].points;
            if stone.0 != Cell::NONE {
                add_wide(simd, &mut points, self.place(simd, position, ply, start));
            }
            let hash = position.stones_hash(ply + 1).unwrap_or(0);
            self.frames.push(Frame { hash, stone, versions, points, verdict: None });
        }
        let (side, depth) = (position.to_move(), position.ply() - self.root);
        let lines =
            self.line_sums[depth * count..][..count].split_at(self.line_numbers.first_diagonal).into();
        let frame = &mut self.frames[depth];
        let head = &self.network.heads[layout::head(position)];
        *frame.verdict.insert(head.judge(simd, Pooled::new(simd, &frame.points, lines, side)))
    }

    /// Adds a ply's stone, with the lines' sums at `start`. Returns the change in the sums of features.
    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, position: &Position, ply: usize, start: usize) -> [i16x32<S>; 2] {
        let ((stone, side), changes) = (position.stone_at(ply), position.changes(ply));
        debug_assert!(changes.len() <= MOST_CHANGES);
        let before = self.stones.all_through(stone);
        self.stones.toggle(stone, side);
        let after = self.stones.all_through(stone);
        // The rows are listed first, so that the waits for them overlap.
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
            self.versions.resize(self.used + MOST_CHANGES, Default::default());
            self.replaced.resize(self.versions.len(), Default::default());
        }
        let (older, newer) = self.versions.split_at_mut(first);
        let (gates, threats) = (&*self.network.gates, &self.threats[0]);
        let (current, through) = (self.current.cells_mut(), self.line_numbers.through.cells_mut());
        let sums = slots(&mut self.line_sums, start);

        let covered = &older[usize::from(current[stone.index()])];
        let mut gains = [-covered[0].load(simd).max(0), -covered[1].load(simd).max(0)];
        spread(simd, gains, (gates, position.spot(stone).pairs()), (sums, through[stone.index()]));

        let places = newer.iter_mut().zip(&mut self.replaced[first..]).zip(first as u16..);
        for ((change, [was, is]), ((version, replaced), number)) in changes.iter().zip(&rows).zip(places) {
            let old = std::mem::replace(&mut current[change.cell.index()], number);
            *replaced = (change.cell, old);
            let old = &older[usize::from(old)];
            let (had, has) = (
                &threats[usize::from(change.before.threats())],
                &threats[usize::from(change.after.threats())],
            );
            let mut old_features = [i16x32::splat(simd, 0); 2];
            let mut new_features = old_features;
            for view in 0..2 {
                let sum = old[view].load(simd);
                let new = sum
                    + (is.load(simd, view) - was.load(simd, view))
                    + (has[view].load(simd) - had[view].load(simd));
                version[view] = Row(new.to_array());
                old_features[view] = sum.max(0);
                new_features[view] = new.max(0);
            }
            let gain = [new_features[0] - old_features[0], new_features[1] - old_features[1]];
            gains = [gains[0] + gain[0], gains[1] + gain[1]];
            let (along, lines) = (change.direction(), u32::from_le_bytes(through[change.cell.index()]));
            let line = |direction: usize| usize::from((lines >> (8 * direction)) as u8);
            let gate =
                |spot: Spot, direction: usize| &gates[direction / 2][usize::from(spot.pair(direction))];
            // On the stone's own line the gate changes too.
            let gained = gated(simd, new_features, gate(change.after, along));
            let lost = gated(simd, old_features, gate(change.before, along));
            add(simd, &mut sums[line(along)], [gained[0] - lost[0], gained[1] - lost[1]]);
            for across in [along ^ 1, along ^ 2, along ^ 3] {
                add(simd, &mut sums[line(across)], gated(simd, gain, gate(change.after, across)));
            }
        }
        gains
    }

    #[inline(always)]
    fn rank_with<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        first: &Row,
        cells: impl Iterator<Item = Cell>,
        mut visit: impl FnMut(Cell, i32),
    ) {
        let side = position.to_move();
        let (head, [last, before]) = (&self.network.heads[layout::head(position)], position.recent());
        let by_point = head.policy_weights(simd, first, side);
        let by_point = [by_point[0].load(simd), by_point[1].load(simd)];
        let by_line = &*self.network.line_policy[side as usize];
        let count = self.line_numbers.count;
        let sums = &self.line_sums[(position.ply() - self.root) * count..][..count];
        for (positive, sum) in self.positive_lines.iter_mut().zip(sums) {
            *positive = Row(sum.narrowed(simd).max(0).to_array());
        }
        for cell in cells {
            let version = &self.versions[usize::from(self.current[cell])];
            let point = version[0].load(simd).max(0).pairwise_dot_product(by_point[0])
                + version[1].load(simd).max(0).pairwise_dot_product(by_point[1]);
            let (patterns, through) = (position.spot(cell).pairs(), self.line_numbers.through[cell]);
            let mut lines = i32x16::splat(simd, 0);
            for direction in 0..4 {
                let sum = &self.positive_lines[usize::from(through[direction])];
                let weights = &by_line[direction / 2][usize::from(patterns[direction])];
                lines += sum.load(simd).pairwise_dot_product(weights.load(simd));
            }
            visit(cell, head.policy(point, lines, [cell.offset(last), cell.offset(before)]));
        }
    }
}
