//! The features of every empty point and the sums along every line, kept up to date as stones come and go.
//!
//! They follow the position only when asked a question, so the many moves that are made just to
//! follow fours cost them nothing.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, i16x32, i32x16};

use super::head::{Pooled, WideRow};
use super::layout::{KINDS, role};
use super::line_numbers::LineNumbers;
use super::{ByPair, Network, Row, Views, WindowRows, window};
use crate::engine::board::{Cell, Grid, Lines, Position, Spot};
use crate::engine::eval::patterns::initiative;
use crate::engine::eval::score::MAX_EVALUATION;
use crate::engine::prefetch::prefetch;
use crate::rules::Side;

/// Any byte can index so many lines, which spares the checks.
const LINE_SLOTS: usize = 256;
/// The points within five of a stone, whose windows or threats it can change.
const MOST_CHANGES: usize = 40;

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
    verdict: Option<(Row, i32)>,
}

pub(crate) struct Accumulator<'a> {
    network: &'a Network,
    threats: Box<[ByPair; 1]>,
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
    line_sums: Vec<Views>,
    /// The position's ply at the first frame.
    root: usize,
    frames: Vec<Frame>,
}

/// Adds some features to the four lines through their point. The sums wrap, so taking features
/// away again is exact.
#[inline(always)]
fn spread<S: Simd>(
    simd: S,
    features: [i16x32<S>; 2],
    (gates, patterns): (&[ByPair; KINDS], [u8; 4]),
    (sums, lines): (&mut [Views; LINE_SLOTS], [u8; 4]),
) {
    for direction in 0..4 {
        let gate = &gates[direction / 2][usize::from(patterns[direction])];
        let sum = &mut sums[usize::from(lines[direction])];
        for view in 0..2 {
            sum[view] = Row((sum[view].load(simd) + features[view] * gate[view].load(simd)).to_array());
        }
    }
}

#[inline(always)]
fn add_wide<S: Simd>(simd: S, sums: &mut [WideRow; 2], gains: [i16x32<S>; 2]) {
    for view in 0..2 {
        let (low, high) = gains[view].widen();
        sums[view] = [
            (low + i32x16::load_array_ref(simd, &sums[view][0])).to_array(),
            (high + i32x16::load_array_ref(simd, &sums[view][1])).to_array(),
        ];
    }
}

fn slots(line_sums: &mut [Views], start: usize) -> &mut [Views; LINE_SLOTS] {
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
            line_sums: vec![Views::default(); LINE_SLOTS],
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

    /// How well the side to move stands.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.verdict(position).1.clamp(-MAX_EVALUATION, MAX_EVALUATION)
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

    fn verdict(&mut self, position: &Position) -> (Row, i32) {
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
    fn judge<S: Simd>(&mut self, simd: S, position: &Position) -> (Row, i32) {
        let count = self.line_numbers.count;
        for ply in self.root + self.frames.len() - 1..position.ply() {
            let start = self.frames.len() * count;
            if self.line_sums.len() < start + LINE_SLOTS {
                self.line_sums.resize(start + LINE_SLOTS, Views::default());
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
        let lines = &self.line_sums[depth * count..][..count];
        let frame = &mut self.frames[depth];
        let head = &self.network.heads[role(position.rules().rule(), side)];
        *frame.verdict.insert(head.judge(
            simd,
            Pooled::new(simd, &frame.points, lines, side),
            initiative(position),
        ))
    }

    /// Adds a ply's stone, with the lines' sums at `start`. Returns the change in the sums of features.
    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, position: &Position, ply: usize, start: usize) -> [i16x32<S>; 2] {
        let ((stone, side), changes) = (position.stone_at(ply), position.changes(ply));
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
            let (direction, lines) = (change.direction(), through[change.cell.index()]);
            let gate = |spot: Spot| &gates[direction / 2][usize::from(spot.pair(direction))];
            let (old_gate, new_gate) = (gate(change.before), gate(change.after));
            let (along, mut gain) = (&mut sums[usize::from(lines[direction])], gains);
            for view in 0..2 {
                let sum = old[view].load(simd);
                let new = sum
                    + (is.load(simd, view) - was.load(simd, view))
                    + (has[view].load(simd) - had[view].load(simd));
                version[view] = Row(new.to_array());
                gain[view] = new.max(0) - sum.max(0);
                gains[view] += gain[view];
                // On the stone's own line the gate changes too.
                let regated = sum.max(0) * (new_gate[view].load(simd) - old_gate[view].load(simd));
                along[view] = Row((along[view].load(simd) + regated).to_array());
            }
            spread(simd, gain, (gates, change.after.pairs()), (sums, lines));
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
        let (head, [last, before]) =
            (&self.network.heads[role(position.rules().rule(), side)], position.recent());
        let by_point = head.policy_weights(simd, first, side);
        let by_line = &*self.network.line_policy[side as usize];
        let sums = slots(&mut self.line_sums, (position.ply() - self.root) * self.line_numbers.count);
        for cell in cells {
            let version = &self.versions[usize::from(self.current[cell])];
            let point = version[0].load(simd).max(0).pairwise_dot_product(by_point[0])
                + version[1].load(simd).max(0).pairwise_dot_product(by_point[1]);
            let (patterns, through) = (position.spot(cell).pairs(), self.line_numbers.through[cell]);
            let mut lines = i32x16::splat(simd, 0);
            for direction in 0..4 {
                let sum = &sums[usize::from(through[direction])];
                let weights = &by_line[direction / 2][usize::from(patterns[direction])];
                for view in 0..2 {
                    lines += sum[view].load(simd).max(0).pairwise_dot_product(weights[view].load(simd));
                }
            }
            visit(cell, head.policy(point, lines, [cell.offset(last), cell.offset(before)]));
        }
    }
}
