//! A sample's way through the network in real numbers, and the gradients' way back.

use fearless_simd::Simd;

use super::head::{Head, LIMIT};
use super::sample::Sample;
use super::vector::{Lanes, Vector};
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::{MAX_SWING, SCORE_SCALE};
use crate::train::game::{cross_entropy, sigmoid};

/// The value's loss counts for this many of the policy's, whose gradients are far steeper.
const VALUE_WEIGHT: f32 = 12.0;
/// Only the game's result says whether a position is drawn, and that is noisy.
const DRAW_WEIGHT: f32 = 0.5;
/// The upside and the downside are fitted by least squares.
const SWING_WEIGHT: f32 = 0.3;
const POOL: f32 = 1.0 / (1 << POOL_SHIFT) as f32;
const PEAK: f32 = 1.0 / (1 << PEAK_SHIFT) as f32;
/// The engine cuts a line's sum off at twice this, so beyond this it is pulled back.
const LINE_LIMIT: f32 = (1 << (14 - LINE_SHIFT)) as f32;
const LINE_WEIGHT: f32 = 0.01;
/// A move whose chance is this near its target has too little to teach.
const NEGLIGIBLE: f32 = 1e-3;

/// Means over samples, or their sums.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Losses {
    /// The value's cross-entropy, less the least that it could be.
    pub value: f64,
    /// The policy's cross-entropy with the search's move alone.
    pub policy: f64,
    /// What the gradients go down, apart from the small part of the upside and the downside.
    pub total: f64,
}

/// What a pass leaves behind. Each pair has the view of the side to move first.
#[derive(Default)]
pub(super) struct Pass {
    features: Vec<[Vector; 2]>,
    line_sums: Vec<Vector>,
    line_gradients: Vec<Vector>,
    head: Head,
    pub logits: Vec<f32>,
    /// Each move's chance of being the best.
    chances: Vec<f32>,
}

/// As the engine has it, with its derivative.
fn softplus(logit: f32) -> (f32, f32) {
    let bend = (BEND as f32 - logit.abs()).max(0.0);
    (logit.max(0.0) + bend * bend / (4 * BEND) as f32, (0.5 + logit / (2 * BEND) as f32).clamp(0.0, 1.0))
}

/// How far each number is beyond the limit of a line's sum.
#[inline(always)]
fn excess<S: Simd>(sum: Lanes<S>) -> Lanes<S> {
    sum - sum.at_least(-LINE_LIMIT).at_most(LINE_LIMIT)
}

impl Pass {
    /// The log-odds of the share of the points.
    pub fn value(&self) -> f32 {
        softplus(self.head.outcomes[0]).0 - softplus(self.head.outcomes[1]).0
    }

    /// The chance of a draw, and the share of a win in the rest.
    fn draw(&self) -> (f32, f32) {
        let [win, loss] = [0, 1].map(|outcome| self.head.outcomes[outcome].clamp(-30.0, 30.0).exp());
        (2.0 / (2.0 + win + loss), win / (win + loss))
    }

    /// The value's upside and downside.
    pub fn swings(&self) -> [f32; 2] {
        [self.head.outcomes[2], self.head.outcomes[3]]
    }

    /// By how much the upside and the downside exceed what the search made of the value.
    fn swing_errors(&self, sample: &Sample) -> [f32; 2] {
        const MOST: f32 = (MAX_SWING / SCORE_SCALE) as f32;
        let swing = ((sample.target / (1.0 - sample.target)).ln() - self.value()).clamp(-MOST, MOST);
        let [upside, downside] = self.swings();
        [upside - swing.max(0.0), downside + swing.min(0.0)]
    }

    /// What the engine works out in integers.
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, sample: &Sample, rows: &[Vector]) {
        self.pool(simd, sample, rows);
        let head = &rows[sample.head..];
        self.head.forward(simd, head);
        self.logits.clear();
        let weights = [self.head.policy_weights[0].load(simd), self.head.policy_weights[1].load(simd)];
        for ((point, features), &[last, before]) in
            sample.points.iter().zip(&self.features).zip(&sample.moves)
        {
            let mut products = weights[0] * &features[0] + weights[1] * &features[1];
            for (line, gate) in point.lines.into_iter().zip(point.gates[0]) {
                let sum = self.line_sums[usize::from(line)].load(simd);
                products = products + sum.positive() * &rows[LINE_POLICY + usize::from(gate)];
            }
            self.logits.push(products.sum() + head[OFFSETS].0[last] + head[OFFSETS + 1].0[before]);
        }
        let top = self.logits.iter().copied().fold(f32::MIN, f32::max);
        self.chances.clear();
        // Most moves are far behind, and are spared the exponential. A floor above zero would push them down for ever.
        self.chances.extend(
            self.logits.iter().map(|logit| if logit - top < -10.0 { 0.0 } else { (logit - top).exp() }),
        );
        let total: f32 = self.chances.iter().sum();
        for chance in &mut self.chances {
            *chance /= total;
        }
    }

    #[inline(always)]
    fn pool<S: Simd>(&mut self, simd: S, sample: &Sample, rows: &[Vector]) {
        let Self { features, line_sums, .. } = self;
        features.resize(features.len().max(sample.points.len()), Default::default());
        line_sums.clear();
        line_sums.resize(sample.lines[1].end, Vector::default());
        let mut sums = [Lanes::splat(simd, 0.0); 2];
        // Apart from the lines' sums, so that the waits for the rows overlap.
        for (point, features) in sample.points.iter().zip(features.iter_mut()) {
            for view in 0..2 {
                let [a, b, c, d, threats] = point.rows[view].map(|row| &rows[usize::from(row)]);
                let own = (a.load(simd) + b + c + d + threats).positive();
                sums[view] = sums[view] + own;
                features[view] = own.store();
            }
        }
        for (point, features) in sample.points.iter().zip(features.iter()) {
            let features = [features[0].load(simd), features[1].load(simd)];
            for direction in 0..4 {
                let [own, other] = point.gates.map(|gates| &rows[GATES + usize::from(gates[direction])]);
                line_sums[usize::from(point.lines[direction])] +=
                    Lanes::folded([features[0] * own, features[1] * other]);
            }
        }
        let mut pairs = Vector::default();
        let mut peaks = Lanes::splat(simd, 0.0);
        for (kind, lines) in sample.lines.iter().enumerate() {
            let mut squares = Lanes::splat(simd, 0.0);
            for line in &line_sums[lines.clone()] {
                squares = squares + line.load(simd).positive() * line;
                peaks = peaks.max(line.load(simd));
            }
            // In the engine one instruction squares two neighbours and adds them.
            for (pair, [a, b]) in pairs.0[kind * HALF..].iter_mut().zip(squares.store().0.as_chunks().0) {
                *pair = a + b;
            }
        }
        let inputs = [sums[0] * POOL, sums[1] * POOL, pairs.load(simd) * POOL, peaks * PEAK];
        for (pooled, input) in self.head.pooled.iter_mut().zip(inputs) {
            *pooled = input.at_most(LIMIT).store();
        }
    }

    /// Adds the losses, after a forward pass.
    pub fn add_losses(&self, sample: &Sample, losses: &mut Losses) {
        let value =
            cross_entropy(sigmoid(self.value()), sample.target) - cross_entropy(sample.target, sample.target);
        let draw = cross_entropy(self.draw().0, sample.is_drawn.into());
        let top = self.logits.iter().copied().fold(f32::MIN, f32::max);
        let all = top + self.logits.iter().map(|logit| (logit - top).exp()).sum::<f32>().ln();
        let soft: f32 =
            self.logits.iter().zip(sample.policy_target).map(|(logit, target)| target * (all - logit)).sum();
        let sums = self.line_sums.iter().flat_map(|sum| sum.0);
        let excess: f32 = sums.map(|sum| (sum.abs() - LINE_LIMIT).max(0.0).powi(2)).sum();
        losses.value += f64::from(value);
        losses.policy += f64::from(all - self.logits[0]);
        losses.total +=
            f64::from(VALUE_WEIGHT * value + DRAW_WEIGHT * draw + soft + LINE_WEIGHT * excess / 2.0);
    }

    /// Adds the gradients of the losses, after a forward pass.
    #[inline(always)]
    pub fn backward<S: Simd>(&mut self, simd: S, sample: &Sample, rows: &[Vector], gradients: &mut [Vector]) {
        // Less its target, each chance is the gradient of its logit.
        for (chance, target) in self.chances.iter_mut().zip(sample.policy_target) {
            *chance -= target;
        }
        self.chances.resize(sample.points.len(), 0.0);
        let pooled =
            self.back_through_head(simd, sample, &rows[sample.head..], &mut gradients[sample.head..]);
        self.back_to_lines(simd, sample, &pooled, rows, gradients);
        // Each point's features give way to their gradient.
        for ((point, stored), &logit) in sample.points.iter().zip(&mut self.features).zip(&self.chances) {
            for view in 0..2 {
                let features = stored[view].load(simd);
                let mut gradient =
                    self.head.policy_weights[view].load(simd) * logit + pooled[view].load(simd) * POOL;
                for (line, gate) in point.lines.into_iter().zip(point.gates[view]) {
                    let line = self.line_gradients[usize::from(line)].unfolded(simd, view);
                    let gate = GATES + usize::from(gate);
                    gradient = gradient + line * &rows[gate];
                    gradients[gate] += line * features;
                }
                stored[view] = gradient.where_positive(features).store();
            }
        }
        for (point, stored) in sample.points.iter().zip(&self.features) {
            for (rows, gradient) in point.rows.into_iter().zip(stored) {
                let gradient = gradient.load(simd);
                for row in rows {
                    gradients[usize::from(row)] += gradient;
                }
            }
        }
    }

    /// Works out the gradients of the lines' sums, from those of the head's inputs and of the policy.
    #[inline(always)]
    fn back_to_lines<S: Simd>(
        &mut self,
        simd: S,
        sample: &Sample,
        [.., squares, peaks]: &[Vector; POOLED],
        rows: &[Vector],
        gradients: &mut [Vector],
    ) {
        self.line_gradients.clear();
        let tops = self.head.pooled[POOLED - 1].load(simd);
        let peaks = peaks.load(simd) * PEAK;
        for (kind, lines) in sample.lines.iter().enumerate() {
            let factors = Vector(std::array::from_fn(|lane| 2.0 * POOL * squares.0[kind * HALF + lane / 2]));
            for sum in &self.line_sums[lines.clone()] {
                let sum = sum.load(simd);
                let peak = peaks.where_below(tops - sum * PEAK, f32::MIN_POSITIVE).where_positive(sum);
                self.line_gradients
                    .push((sum.positive() * &factors + peak + excess(sum) * LINE_WEIGHT).store());
            }
        }
        let moves = sample.points.iter().zip(&self.chances);
        for (point, &logit) in moves.filter(|(_, logit)| logit.abs() > NEGLIGIBLE) {
            for (line, gate) in point.lines.into_iter().zip(point.gates[0]) {
                let line = usize::from(line);
                let row = LINE_POLICY + usize::from(gate);
                let sum = self.line_sums[line].load(simd);
                gradients[row] += sum.positive() * logit;
                self.line_gradients[line] += rows[row].load(simd).where_positive(sum) * logit;
            }
        }
    }

    /// Returns the gradients of the head's inputs.
    #[inline(always)]
    fn back_through_head<S: Simd>(
        &self,
        simd: S,
        sample: &Sample,
        head: &[Vector],
        gradients: &mut [Vector],
    ) -> [Vector; POOLED] {
        let value = VALUE_WEIGHT * (sigmoid(self.value()) - sample.target);
        let (draw, win_share) = self.draw();
        let decisive = DRAW_WEIGHT * (f32::from(sample.is_drawn) - draw);
        let [win, loss] = [0, 1].map(|outcome| value * softplus(self.head.outcomes[outcome]).1);
        let [upside, downside] = self.swing_errors(sample).map(|error| SWING_WEIGHT * error);
        let outcomes = [decisive * win_share + win, decisive * (1.0 - win_share) - loss, upside, downside];
        let mut weights = [Lanes::splat(simd, 0.0); 2];
        for ((&logit, &[last, before]), features) in
            self.chances.iter().zip(&sample.moves).zip(&self.features)
        {
            weights =
                [weights[0] + features[0].load(simd) * logit, weights[1] + features[1].load(simd) * logit];
            gradients[OFFSETS].0[last] += logit;
            gradients[OFFSETS + 1].0[before] += logit;
        }
        self.head.backward(simd, outcomes, weights, head, gradients)
    }
}
