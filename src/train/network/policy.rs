//! The policy in real numbers, forwards and back.

use fearless_simd::Simd;

use super::lines::Features;
use super::sample::Sample;
use super::vector::{Lanes, Vector};
use crate::engine::eval::nnue::layout::*;

/// A move whose chance is this near its target has too little to teach.
const NEGLIGIBLE: f32 = 2e-4;
/// A move whose logit is this far behind the best has no chance. That spares most moves the exponential.
const HOPELESS: f32 = 10.0;

/// What the policy leaves behind on its way forwards, for each move.
#[derive(Default)]
pub(super) struct Policy {
    terms: Vec<Vector>,
    pub logits: Vec<f32>,
    /// The chance of being the best move.
    chances: Vec<f32>,
}

impl Policy {
    /// `from_head` has the head's [`POLICY_ROWS`].
    #[inline(always)]
    pub fn forward<S: Simd>(
        &mut self,
        simd: S,
        sample: &Sample,
        features: &Features,
        from_head: &[Vector; POLICY_ROWS],
        rows: &[Vector],
    ) {
        let [own_weights, other_weights, factors] = from_head;
        let offsets = &rows[sample.head + OFFSETS_START..];
        self.terms.clear();
        self.logits.clear();
        for ((point, [own, other]), &[last, before]) in
            sample.points.iter().zip(&features.points).zip(&sample.moves)
        {
            let of_point = own.load(simd) * own_weights + other.load(simd) * other_weights;
            let mut of_lines = Lanes::splat(simd, 0.0);
            for (line, patterns) in point.lines.into_iter().zip(point.patterns[0]) {
                let weights = &rows[sample.line_policy + usize::from(patterns)];
                of_lines = of_lines + features.lines[usize::from(line)].load(simd) * weights;
            }
            let terms = Lanes::join(of_point.folded(), of_lines.pair_sums());
            let factors = factors.load(simd) + &rows[POLICY_FACTORS_START + point.threats()] + 1.0;
            self.terms.push(terms.store());
            self.logits.push((terms * factors).sum() + offsets[0].0[last] + offsets[1].0[before]);
        }
        self.softmax();
    }

    #[inline(always)]
    fn softmax(&mut self) {
        let top = self.logits.iter().copied().fold(f32::MIN, f32::max);
        let odds = |logit: &f32| if top - logit > HOPELESS { 0.0 } else { (logit - top).exp() };
        self.chances.clear();
        self.chances.extend(self.logits.iter().map(odds));
        let total: f32 = self.chances.iter().sum();
        for chance in &mut self.chances {
            *chance /= total;
        }
    }

    /// Sets the gradients of the moves' features, and adds to those of the lines and the rows. Returns those of `from_head`.
    #[inline(always)]
    pub fn backward<S: Simd>(
        &self,
        simd: S,
        sample: &Sample,
        (features, feature_gradients): (&Features, &mut Features),
        from_head: &[Vector; POLICY_ROWS],
        rows: &[Vector],
        gradients: &mut [Vector],
    ) -> [Lanes<S>; POLICY_ROWS] {
        let mut to_head = [Lanes::splat(simd, 0.0); POLICY_ROWS];
        for (index, (point, &[last, before])) in sample.points.iter().zip(&sample.moves).enumerate() {
            // Less its target, a chance is the gradient of its logit.
            let error = self.chances[index] - sample.targets.policy.get(index).unwrap_or(&0.0);
            if error.abs() < NEGLIGIBLE {
                feature_gradients.points[index] = [Lanes::splat(simd, 0.0).store(); 2];
                continue;
            }
            gradients[sample.head + OFFSETS_START].0[last] += error;
            gradients[sample.head + OFFSETS_START + 1].0[before] += error;

            let by_threats = POLICY_FACTORS_START + point.threats();
            let of_factors = self.terms[index].load(simd) * error;
            gradients[by_threats] += of_factors;
            to_head[2] = to_head[2] + of_factors;

            let of_terms = (from_head[2].load(simd) + &rows[by_threats] + 1.0) * error;
            let of_point = of_terms.through_fold(0);
            for view in 0..2 {
                to_head[view] = to_head[view] + of_point * &features.points[index][view];
                feature_gradients.points[index][view] = (of_point * &from_head[view]).store();
            }
            let of_lines = of_terms.through_pair_sums(1);
            for (line, patterns) in point.lines.into_iter().zip(point.patterns[0]) {
                let line = usize::from(line);
                let weights = sample.line_policy + usize::from(patterns);
                gradients[weights] += of_lines * &features.lines[line];
                feature_gradients.lines[line] += of_lines * &rows[weights];
            }
        }
        to_head
    }
}
