//! A sample's way through the network in real numbers, and the gradients' way back.

use fearless_simd::Simd;

use super::sample::Sample;
use super::vector::{Lanes, Vector};
use crate::engine::eval::nnue::layout::*;
use crate::train::game::{cross_entropy, sigmoid};

/// The value's loss counts for this many of the policy's, whose gradients are far steeper.
const VALUE_WEIGHT: f32 = 12.0;
/// Only the game's result says whether a position is drawn, and that is noisy.
const DRAW_WEIGHT: f32 = 0.5;
const POOL: f32 = 1.0 / (1 << POOL_SHIFT) as f32;
const LIMIT: f32 = (SIGNAL_LIMIT >> SIGNAL_SHIFT) as f32;
/// A line's sum wraps round at twice this in the engine, so beyond this it is pulled back.
const LINE_LIMIT: f32 = (1 << (14 - FEATURE_SHIFT - GATE_SHIFT)) as f32;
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
    /// What the gradients go down.
    pub total: f64,
}

/// What a pass leaves behind. Each pair has the view of the side to move first.
#[derive(Default)]
pub(super) struct Pass {
    features: [Vec<Vector>; 2],
    line_sums: [Vec<Vector>; 2],
    line_gradients: Vec<Vector>,
    pooled: [Vector; 3],
    first: Vector,
    second: Vector,
    /// The logits of a win and of a loss.
    outcomes: [f32; 2],
    policy_weights: [Vector; 2],
    pub logits: Vec<f32>,
    /// Each move's chance of being the best.
    chances: Vec<f32>,
}

/// As the engine has it, with its slope.
fn softplus(logit: f32) -> (f32, f32) {
    let bend = (BEND as f32 - logit.abs()).max(0.0);
    (logit.max(0.0) + bend * bend / (4 * BEND) as f32, (0.5 + logit / (2 * BEND) as f32).clamp(0.0, 1.0))
}

/// How far each number is beyond the limit of a line's sum.
#[inline(always)]
fn excess<S: Simd>(sum: Lanes<S>) -> Lanes<S> {
    sum - sum.at_least(-LINE_LIMIT).at_most(LINE_LIMIT)
}

#[inline(always)]
fn line_policy_row(view: usize, gate: u16) -> usize {
    LINE_POLICY + view * KINDS * PAIRS + usize::from(gate)
}

impl Pass {
    /// The log-odds of the share of the points.
    pub fn value(&self) -> f32 {
        softplus(self.outcomes[0]).0 - softplus(self.outcomes[1]).0
    }

    /// The chance of a draw, and the share of a win in the rest.
    fn draw(&self) -> (f32, f32) {
        let [win, loss] = self.outcomes.map(|logit| logit.clamp(-30.0, 30.0).exp());
        (2.0 / (2.0 + win + loss), win / (win + loss))
    }

    /// What the engine works out in integers.
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, sample: &Sample, rows: &[Vector]) {
        self.pool(simd, sample, rows);
        let head = &rows[sample.head..];
        let mut first = head[INITIATIVE + sample.initiative].load(simd);
        for (input, pooled) in self.pooled.iter().enumerate() {
            first = first.plus_product(pooled, &head[FIRST + input * WIDTH..]);
        }
        self.first = first.positive().at_most(LIMIT).store();
        let second = head[SECOND_BIAS].load(simd).plus_product(&self.first, &head[SECOND..]);
        self.second = second.positive().at_most(LIMIT).store();
        self.logits.clear();
        self.logits.extend(
            sample.moves.iter().map(|&[last, before]| head[OFFSETS].0[last] + head[OFFSETS + 1].0[before]),
        );
        for view in 0..2 {
            self.outcomes[view] = (self.second.load(simd) * &head[OUTCOMES + view]).sum();
            let weights =
                head[POLICY_BIAS + view].load(simd).plus_product(&self.first, &head[POLICY + view * WIDTH..]);
            self.policy_weights[view] = weights.store();
            for ((point, features), logit) in
                sample.points.iter().zip(&self.features[view]).zip(&mut self.logits)
            {
                let mut products = weights * features;
                for direction in 0..4 {
                    let sum = self.line_sums[view][usize::from(point.lines[direction])].load(simd);
                    products = products
                        + sum.positive() * &rows[line_policy_row(view, point.gates[view][direction])];
                }
                *logit += products.sum();
            }
        }
        let top = self.logits.iter().copied().fold(f32::MIN, f32::max);
        self.chances.clear();
        // Most moves are far behind, and the floor spares them the exponential.
        self.chances.extend(
            self.logits.iter().map(|logit| if logit - top < -10.0 { 2e-5 } else { (logit - top).exp() }),
        );
        let total: f32 = self.chances.iter().sum();
        self.chances.iter_mut().for_each(|odds| *odds /= total);
    }

    #[inline(always)]
    fn pool<S: Simd>(&mut self, simd: S, sample: &Sample, rows: &[Vector]) {
        let mut pairs = Vector::default();
        for view in 0..2 {
            let (features, line_sums) = (&mut self.features[view], &mut self.line_sums[view]);
            features.resize(features.len().max(sample.points.len()), Vector::default());
            line_sums.clear();
            line_sums.resize(sample.lines, Vector::default());
            let [mut sum, mut squares] = [Lanes::splat(simd, 0.0); 2];
            // Apart from the lines' sums, so that the waits for the rows overlap.
            for (point, features) in sample.points.iter().zip(features.iter_mut()) {
                let [a, b, c, d, threats] = point.rows[view].map(|row| &rows[usize::from(row)]);
                let own = (a.load(simd) + b + c + d + threats).positive();
                (sum, *features) = (sum + own, own.store());
            }
            for (point, features) in sample.points.iter().zip(features.iter()) {
                let features = features.load(simd);
                for direction in 0..4 {
                    let gate = &rows[GATES + usize::from(point.gates[view][direction])];
                    line_sums[usize::from(point.lines[direction])] += features * gate;
                }
            }
            for line in line_sums {
                squares = squares + line.load(simd).positive() * &*line;
            }
            self.pooled[view] = (sum * POOL).at_most(LIMIT).store();
            // In the engine one instruction squares two neighbours and adds them.
            for (pair, [a, b]) in pairs.0[view * WIDTH / 2..].iter_mut().zip(squares.store().0.as_chunks().0)
            {
                *pair = a + b;
            }
        }
        self.pooled[2] = (pairs.load(simd) * POOL).at_most(LIMIT).store();
    }

    /// Adds the losses, after a forward pass.
    pub fn add_losses(&self, sample: &Sample, losses: &mut Losses) {
        let value =
            cross_entropy(sigmoid(self.value()), sample.target) - cross_entropy(sample.target, sample.target);
        let draw = cross_entropy(self.draw().0, sample.is_drawn.into());
        let soft: f32 =
            self.chances.iter().zip(sample.policy_target).map(|(chance, target)| -target * chance.ln()).sum();
        let sums = self.line_sums.iter().flatten().flat_map(|sum| sum.0);
        let excess: f32 = sums.map(|sum| (sum.abs() - LINE_LIMIT).max(0.0).powi(2)).sum();
        losses.value += f64::from(value);
        losses.policy -= f64::from(self.chances[0].ln());
        losses.total +=
            f64::from(VALUE_WEIGHT * value + DRAW_WEIGHT * draw + soft + LINE_WEIGHT * excess / 2.0);
    }

    /// Adds the gradients of the losses, after a forward pass.
    #[inline(always)]
    pub fn backward<S: Simd>(&mut self, simd: S, sample: &Sample, rows: &[Vector], gradients: &mut [Vector]) {
        self.chances.iter_mut().zip(sample.policy_target).for_each(|(chance, target)| *chance -= target);
        self.chances.resize(sample.points.len(), 0.0);
        let pooled =
            self.back_through_head(simd, sample, &rows[sample.head..], &mut gradients[sample.head..]);
        self.line_gradients.resize(sample.lines, Vector::default());
        for view in 0..2 {
            let (line_sums, line_gradients) = (&self.line_sums[view], &mut self.line_gradients);
            let squares = Vector(std::array::from_fn(|lane| 2.0 * pooled[2].0[(view * WIDTH + lane) / 2]));
            for (gradient, sum) in line_gradients.iter_mut().zip(line_sums) {
                *gradient =
                    (sum.load(simd).positive() * &squares + excess(sum.load(simd)) * LINE_WEIGHT).store();
            }
            for (point, &logit) in
                sample.points.iter().zip(&self.chances).filter(|(_, logit)| logit.abs() > NEGLIGIBLE)
            {
                for direction in 0..4 {
                    let (line, row) = (
                        usize::from(point.lines[direction]),
                        line_policy_row(view, point.gates[view][direction]),
                    );
                    let sum = line_sums[line].load(simd);
                    gradients[row] += sum.positive() * logit;
                    line_gradients[line] += rows[row].load(simd).where_positive(sum) * logit;
                }
            }
            let (sum, weights) = (pooled[view].load(simd), self.policy_weights[view].load(simd));
            // Each point's features give way to their gradient.
            for ((point, stored), &logit) in
                sample.points.iter().zip(&mut self.features[view]).zip(&self.chances)
            {
                let (mut gradient, features) = (sum + weights * logit, stored.load(simd));
                for direction in 0..4 {
                    let line = line_gradients[usize::from(point.lines[direction])].load(simd);
                    let gate = GATES + usize::from(point.gates[view][direction]);
                    gradient = gradient + line * &rows[gate];
                    gradients[gate] += line * features;
                }
                *stored = gradient.where_positive(features).store();
            }
            for (point, gradient) in sample.points.iter().zip(&self.features[view]) {
                let gradient = gradient.load(simd);
                for row in point.rows[view] {
                    gradients[usize::from(row)] += gradient;
                }
            }
        }
    }

    /// Returns the gradients of the sums over the board.
    #[inline(always)]
    fn back_through_head<S: Simd>(
        &self,
        simd: S,
        sample: &Sample,
        head: &[Vector],
        gradients: &mut [Vector],
    ) -> [Vector; 3] {
        let value = VALUE_WEIGHT * (sigmoid(self.value()) - sample.target);
        let (draw, win_share) = self.draw();
        let decisive = DRAW_WEIGHT * (f32::from(sample.is_drawn) - draw);
        let mut second = Lanes::splat(simd, 0.0);
        for (outcome, (sign, share)) in [(1.0, win_share), (-1.0, 1.0 - win_share)].into_iter().enumerate() {
            let gradient = sign * value * softplus(self.outcomes[outcome]).1 + decisive * share;
            gradients[OUTCOMES + outcome] += self.second.load(simd) * gradient;
            second = second + head[OUTCOMES + outcome].load(simd) * gradient;
        }
        let second = second.through(&self.second, LIMIT);
        gradients[SECOND_BIAS] += second;
        let mut first = second.back(&self.first, &head[SECOND..], &mut gradients[SECOND..]);
        for view in 0..2 {
            let (mut weights, matrix) = (Lanes::splat(simd, 0.0), POLICY + view * WIDTH);
            for (&logit, features) in self.chances[..sample.moves.len()].iter().zip(&self.features[view]) {
                weights = weights + features.load(simd) * logit;
            }
            gradients[POLICY_BIAS + view] += weights;
            first = first + weights.back(&self.first, &head[matrix..], &mut gradients[matrix..]);
        }
        for (&logit, &[last, before]) in self.chances.iter().zip(&sample.moves) {
            gradients[OFFSETS].0[last] += logit;
            gradients[OFFSETS + 1].0[before] += logit;
        }
        let first = first.through(&self.first, LIMIT);
        gradients[INITIATIVE + sample.initiative] += first;
        let mut sums = self.pooled;
        for (input, sum) in sums.iter_mut().enumerate() {
            let matrix = FIRST + input * WIDTH;
            *sum = (first.back(sum, &head[matrix..], &mut gradients[matrix..]).through(sum, LIMIT) * POOL)
                .store();
        }
        sums
    }
}
