//! The threat layer in real numbers, forwards and back.

use fearless_simd::Simd;

use super::lines::{PEAK_SCALE, through_peak};
use super::sample::{PointInputs, Sample};
use super::vector::{Lanes, Vector};
use crate::engine::eval::nnue::layout::*;

const SUM_SCALE: f32 = 1.0 / (1 << THREAT_SUM_SHIFT) as f32;

/// The layer for one side.
pub(super) struct ThreatLayer {
    /// 0 for the side to move, and 1 for its opponent.
    side: usize,
    /// The outputs of each of that side's threatening points.
    outputs: Vec<Vector>,
}

impl ThreatLayer {
    pub fn new(side: usize) -> Self {
        Self { side, outputs: Vec::new() }
    }

    /// The row of the weights from a point's line to one half of its outputs.
    #[inline(always)]
    fn weights(&self, point: &PointInputs, direction: usize, half: usize) -> usize {
        THREAT_WEIGHTS_START
            + (2 * self.side + half) * BY_PATTERNS
            + usize::from(point.patterns[0][direction])
    }

    #[inline(always)]
    fn bias(&self, point: &PointInputs) -> usize {
        THREAT_BIASES_START + self.side * BY_THREATS + point.threats()
    }

    /// Returns the sums of the outputs, and their peaks.
    #[inline(always)]
    pub fn forward<S: Simd>(
        &mut self,
        simd: S,
        sample: &Sample,
        lines: &[Vector],
        rows: &[Vector],
    ) -> [Lanes<S>; 2] {
        let zero = Lanes::splat(simd, 0.0);
        let (mut sums, mut peaks) = (zero, zero);
        self.outputs.clear();
        for point in &sample.threatening[self.side] {
            let mut products = [zero; 2];
            for direction in 0..4 {
                let line = lines[usize::from(point.lines[direction])].load(simd);
                for (half, products) in products.iter_mut().enumerate() {
                    *products = *products + line * &rows[self.weights(point, direction, half)];
                }
            }
            let outputs =
                Lanes::join(products[0].pair_sums(), products[1].pair_sums()) + &rows[self.bias(point)];
            let outputs = outputs.positive();
            self.outputs.push(outputs.store());
            sums = sums + outputs;
            peaks = peaks.max(outputs);
        }
        [sums * SUM_SCALE, peaks * PEAK_SCALE]
    }

    /// Adds to the gradients of the lines' features and of the rows. `pooled` is what [`forward`](Self::forward)
    /// returned, and `pooled_gradients` has its gradients.
    #[inline(always)]
    pub fn backward<S: Simd>(
        &self,
        sample: &Sample,
        (lines, line_gradients): (&[Vector], &mut [Vector]),
        pooled: &[Vector],
        pooled_gradients: [Lanes<S>; 2],
        rows: &[Vector],
        gradients: &mut [Vector],
    ) {
        let [sums, peaks] = pooled_gradients;
        let simd = sums.simd();
        for (point, outputs) in sample.threatening[self.side].iter().zip(&self.outputs) {
            let outputs = outputs.load(simd);
            let gradient = sums * SUM_SCALE + through_peak(peaks, pooled[1].load(simd), outputs);
            let gradient = gradient.where_positive(outputs);
            gradients[self.bias(point)] += gradient;
            for half in 0..2 {
                let gradient = gradient.through_pair_sums(half);
                for direction in 0..4 {
                    let line = usize::from(point.lines[direction]);
                    let weights = self.weights(point, direction, half);
                    gradients[weights] += gradient * &lines[line];
                    line_gradients[line] += gradient * &rows[weights];
                }
            }
        }
    }
}
