//! Every empty point's features, kept up to date as stones come and go.
//!
//! They follow the position only when asked a question, so the many moves that are made just to
//! follow fours cost them nothing.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, i16x32, i32x16};

use super::head::WideRow;
use super::window::{Numbers, REACH};
use super::{Network, Row, WindowRows, role};
use crate::engine::board::{Cell, CellSet, Grid, Lines, Position, empty_places};
use crate::engine::eval::patterns::{PatternWeights, initiative};
use crate::engine::eval::score::MAX_EVALUATION;
use crate::rules::Side;

/// The points whose windows have a given point in them.
const MOST_CHANGES: usize = 8 * REACH as usize;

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
    sums: [WideRow; 2],
    /// The first layer and the value, once they have been asked for.
    verdict: Option<(Row, i32)>,
}

pub(crate) struct Accumulator<'a> {
    network: &'a Network,
    patterns: &'a PatternWeights,
    numbers: &'static Numbers,
    instructions: Level,
    lines: Lines,
    /// A point's summed rows, from each side's view. A move adds a version for each point that
    /// it touches, so that taking it back needs no arithmetic.
    versions: Vec<[Row; 2]>,
    /// For each version, its cell and the version that it replaced.
    replaced: Vec<(Cell, u16)>,
    /// How many versions belong to moves that still stand.
    used: usize,
    current: Grid<u16>,
    /// The position's ply at the first frame.
    root: usize,
    frames: Vec<Frame>,
}

impl<'a> Accumulator<'a> {
    /// It can follow the position down any line from here.
    pub fn new(
        network: &'a Network,
        patterns: &'a PatternWeights,
        position: &Position,
        instructions: Level,
    ) -> Self {
        let (numbers, lines) = (Numbers::shared(), position.lines().clone());
        let (mut versions, mut current, mut sums) = (Vec::new(), Grid::default(), [WideRow::default(); 2]);
        for cell in position.empty().iter() {
            let mut version = [Row::default(); 2];
            for direction in 0..4 {
                let (line, place) = lines.through(cell, direction);
                let rows = network.windows[usize::from(numbers.row(line, place, direction))];
                for (sum, row) in version.iter_mut().zip(rows.0) {
                    sum.0.iter_mut().zip(row).for_each(|(sum, number)| *sum += i16::from(number));
                }
            }
            for (sums, row) in sums.iter_mut().zip(version) {
                let sums = sums.as_flattened_mut().iter_mut();
                sums.zip(row.0).for_each(|(sum, number)| *sum += i32::from(number.max(0)));
            }
            current[cell] = versions.len() as u16;
            versions.push(version);
        }
        let stone = (Cell::NONE, Side::First);
        Self {
            network,
            patterns,
            numbers,
            instructions,
            lines,
            used: versions.len(),
            replaced: vec![(Cell::NONE, 0); versions.len()],
            versions,
            current,
            root: position.ply(),
            frames: vec![Frame { hash: 0, stone, versions: 0, sums, verdict: None }],
        }
    }

    /// How well the side to move stands.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.verdict(position).1.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Gives `visit` each of some empty cells with its policy.
    pub fn rank(&mut self, position: &Position, cells: &CellSet, visit: impl FnMut(Cell, i32)) {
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
                self.lines.toggle(frame.stone.0, frame.stone.1);
            }
            self.frames.truncate(self.frames.len() - 1);
        }
    }

    /// Makes the moves that the position has made since, and judges the result.
    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, position: &Position) -> (Row, i32) {
        for ply in self.root + self.frames.len() - 1..position.ply() {
            let (stone, versions) = (position.stone_at(ply), self.used);
            let mut sums = self.frames[ply - self.root].sums;
            if stone.0 != Cell::NONE {
                let gains = self.place(simd, stone);
                for (sums, gain) in sums.iter_mut().zip(gains) {
                    let (low, high) = gain.widen();
                    *sums = [
                        (low + i32x16::load_array_ref(simd, &sums[0])).to_array(),
                        (high + i32x16::load_array_ref(simd, &sums[1])).to_array(),
                    ];
                }
            }
            let hash = position.stones_hash(ply + 1).unwrap_or(0);
            self.frames.push(Frame { hash, stone, versions, sums, verdict: None });
        }
        let (side, frame) = (position.to_move(), &mut self.frames[position.ply() - self.root]);
        let sums = [&frame.sums[side as usize], &frame.sums[side.opponent() as usize]];
        let head = &self.network.heads[role(position.rules().rule(), side)];
        *frame.verdict.insert(head.judge(simd, sums, self.patterns.evaluate(position), initiative(position)))
    }

    /// Adds a stone, and returns by how much it changes each view's sums.
    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, (stone, side): (Cell, Side)) -> [i16x32<S>; 2] {
        let covered = &self.versions[usize::from(self.current[stone])];
        let mut gains = [-covered[0].load(simd).max(0), -covered[1].load(simd).max(0)];
        let before = [0, 1, 2, 3].map(|direction| self.lines.through(stone, direction).0);
        self.lines.toggle(stone, side);
        // The rows are listed first, so that the waits for them overlap.
        let (mut changes, mut count) = ([(Cell::NONE, 0, 0); MOST_CHANGES], 0);
        for (direction, before) in before.into_iter().enumerate() {
            let (after, centre) = self.lines.through(stone, direction);
            for place in empty_places(after, centre, REACH) {
                let cell = stone.step(direction, place as i32 - centre as i32);
                let row = |line| self.numbers.row(line, place, direction);
                changes[count % MOST_CHANGES] = (cell, row(before), row(after));
                count += 1;
            }
        }
        let first = self.used;
        self.used += count;
        if self.versions.len() < self.used {
            self.versions.resize(self.used + 8 * MOST_CHANGES, Default::default());
            self.replaced.resize(self.versions.len(), Default::default());
        }
        let (older, newer) = self.versions.split_at_mut(first);
        let (windows, current) = (&self.network.windows[..], self.current.cells_mut());
        let slots = newer.iter_mut().zip(&mut self.replaced[first..]).zip(first as u16..);
        for (&(cell, was, is), ((version, replaced), number)) in changes[..count].iter().zip(slots) {
            let old = std::mem::replace(&mut current[cell.index()], number);
            *replaced = (cell, old);
            let (old, was, is) =
                (&older[usize::from(old)], &windows[usize::from(was)], &windows[usize::from(is)]);
            for view in 0..2 {
                let sum = old[view].load(simd);
                let changed = sum + is.load(simd, view) - was.load(simd, view);
                gains[view] += changed.max(0) - sum.max(0);
                version[view] = Row(changed.to_array());
            }
        }
        gains
    }

    #[inline(always)]
    fn rank_with<S: Simd>(
        &self,
        simd: S,
        position: &Position,
        first: &Row,
        cells: &CellSet,
        mut visit: impl FnMut(Cell, i32),
    ) {
        let (side, plain) = (position.to_move(), self.patterns.policy(position));
        let policy_weights =
            self.network.heads[role(position.rules().rule(), side)].policy_weights(simd, first);
        for cell in cells.iter() {
            let version = &self.versions[usize::from(self.current[cell])];
            let (own, other) = (&version[side as usize], &version[side.opponent() as usize]);
            visit(cell, policy_weights.policy(own.load(simd).max(0), other.load(simd).max(0), plain(cell)));
        }
    }
}
