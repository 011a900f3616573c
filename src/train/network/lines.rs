//! The features of the points and of the lines in real numbers, forwards and back.

use fearless_simd::Simd;

use super::sample::Sample;
use super::vector::{Lanes, Vector};
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::limits::MAX_FEATURE;

const POINT_LIMIT: f32 = MAX_FEATURE as f32 / (1 << FEATURE_FRACTION_BITS) as f32;
const LINE_LIMIT: f32 = i8::MAX as f32 / (1 << FEATURE_FRACTION_BITS) as f32;
const SQUARES_SCALE: f32 = 1.0 / (1 << SQUARES_SHIFT) as f32;
pub(super) const PEAK_SCALE: f32 = 1.0 / (1 << PEAK_SHIFT) as f32;

/// Numbers for each point of a sample and for each line, with the view of the side to move first.
#[derive(Default)]
pub(super) struct Features {
    pub points: Vec<[Vector; 2]>,
    pub lines: Vec<Vector>,
}

/// The gradient of the largest of several outputs, passed on to this one if it is that largest.
#[inline(always)]
pub(super) fn through_peak<S: Simd>(gradient: Lanes<S>, peaks: Lanes<S>, outputs: Lanes<S>) -> Lanes<S> {
    gradient.where_below(peaks - outputs * PEAK_SCALE, f32::MIN_POSITIVE) * PEAK_SCALE
}

impl Features {
    /// Makes room for a sample, with the lines at zero. The points are left as they were, which saves time.
    pub fn prepare(&mut self, sample: &Sample) {
        self.points.resize(self.points.len().max(sample.points.len()), Default::default());
        self.lines.clear();
        self.lines.resize(sample.lines[1].end, Vector::default());
    }

    /// Works out the features. Returns the sums of the lines' squares, and the lines' peaks.
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, sample: &Sample, rows: &[Vector]) -> [Lanes<S>; 2] {
        self.prepare(sample);
        // This loop is apart from the next, so that the waits for the rows overlap.
        for (point, features) in sample.points.iter().zip(&mut self.points) {
            for (numbers, features) in point.rows.into_iter().zip(features) {
                let mut sum = Lanes::splat(simd, 0.0);
                for row in numbers {
                    sum = sum + &rows[usize::from(row)];
                }
                *features = sum.positive().at_most(POINT_LIMIT).store();
            }
        }
        for (point, [own, other]) in sample.points.iter().zip(&self.points) {
            for direction in 0..4 {
                let gate = |view: usize| &rows[GATES_START + usize::from(point.patterns[view][direction])];
                self.lines[usize::from(point.lines[direction])] +=
                    Lanes::join((own.load(simd) * gate(0)).folded(), (other.load(simd) * gate(1)).folded());
            }
        }
        let mut squares = [Lanes::splat(simd, 0.0); LINE_KINDS];
        let mut peaks = Lanes::splat(simd, 0.0);
        for (squares, numbers) in squares.iter_mut().zip(&sample.lines) {
            for line in &mut self.lines[numbers.clone()] {
                let features = line.load(simd).positive().at_most(LINE_LIMIT);
                *line = features.store();
                *squares = *squares + features * features;
                peaks = peaks.max(features);
            }
        }
        [Lanes::join(squares[0].pair_sums(), squares[1].pair_sums()) * SQUARES_SCALE, peaks * PEAK_SCALE]
    }

    /// Adds to the rows' `gradients`. `from_above` has the gradients of the features from the policy and the threat
    /// layer, `pooled` is what [`forward`](Self::forward) returned, and `pooled_gradients` has its gradients.
    #[inline(always)]
    pub fn backward<S: Simd>(
        &self,
        sample: &Sample,
        from_above: &mut Self,
        pooled: &[Vector],
        pooled_gradients: [Lanes<S>; 2],
        rows: &[Vector],
        gradients: &mut [Vector],
    ) {
        let [squares, peaks] = pooled_gradients;
        let simd = peaks.simd();
        for (kind, numbers) in sample.lines.iter().enumerate() {
            let by_square = squares.through_pair_sums(kind) * (2.0 * SQUARES_SCALE);
            for number in numbers.clone() {
                let features = self.lines[number].load(simd);
                let gradient = features * by_square
                    + through_peak(peaks, pooled[1].load(simd), features)
                    + &from_above.lines[number];
                from_above.lines[number] =
                    gradient.where_positive(features).where_below(features, LINE_LIMIT).store();
            }
        }
        for (index, point) in sample.points.iter().enumerate() {
            for view in 0..2 {
                let features = self.points[index][view].load(simd);
                // Only the moves have a policy.
                let mut gradient = Lanes::splat(simd, 0.0);
                if index < sample.moves.len() {
                    gradient = from_above.points[index][view].load(simd);
                }
                for (line, patterns) in point.lines.into_iter().zip(point.patterns[view]) {
                    let line = from_above.lines[usize::from(line)].load(simd).through_fold(view);
                    let gate = GATES_START + usize::from(patterns);
                    gradient = gradient + line * &rows[gate];
                    gradients[gate] += line * features;
                }
                from_above.points[index][view] =
                    gradient.where_positive(features).where_below(features, POINT_LIMIT).store();
            }
        }
        for (point, views) in sample.points.iter().zip(&from_above.points) {
            for (rows, gradient) in point.rows.into_iter().zip(views) {
                let gradient = gradient.load(simd);
                for row in rows {
                    gradients[usize::from(row)] += gradient;
                }
            }
        }
    }
}
