//! A sample's way through the network in real numbers, and the gradients' way back.

use fearless_simd::{Level, Simd, dispatch};

use super::head::{Head, LIMIT};
use super::lines::Features;
use super::policy::Policy;
use super::sample::Sample;
use super::threats::ThreatLayer;
use super::vector::Vector;
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::{MAX_SWING, SCORE_SCALE};
use crate::train::game::{cross_entropy, sigmoid};

/// The value's loss counts for this many of the policy's, whose gradients are far steeper.
const VALUE_WEIGHT: f32 = 7.0;
/// Only the game's result says whether a position is drawn, and that is noisy.
const DRAW_WEIGHT: f32 = 0.5;
/// The upside and the downside are fitted by least squares.
const SWING_WEIGHT: f32 = 0.3;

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

/// What a pass leaves behind.
pub(super) struct Pass {
    features: Features,
    feature_gradients: Features,
    threat_layers: [ThreatLayer; 2],
    head: Head,
    pub policy: Policy,
}

/// As the engine has it, with its derivative.
fn softplus(logit: f32) -> (f32, f32) {
    let bend = (BEND as f32 - logit.abs()).max(0.0);
    (logit.max(0.0) + bend * bend / (4 * BEND) as f32, (0.5 + logit / (2 * BEND) as f32).clamp(0.0, 1.0))
}

impl Pass {
    pub fn new() -> Self {
        Self {
            features: Features::default(),
            feature_gradients: Features::default(),
            threat_layers: [ThreatLayer::new(0), ThreatLayer::new(1)],
            head: Head::default(),
            policy: Policy::default(),
        }
    }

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
        let target = sample.targets.value;
        let swing = ((target / (1.0 - target)).ln() - self.value()).clamp(-MOST, MOST);
        let [upside, downside] = self.swings();
        [upside - swing.max(0.0), downside + swing.min(0.0)]
    }

    /// What the engine works out in integers.
    pub fn forward(&mut self, sample: &Sample, rows: &[Vector]) {
        dispatch!(Level::new(), simd => self.forward_with(simd, sample, rows));
    }

    #[inline(always)]
    fn forward_with<S: Simd>(&mut self, simd: S, sample: &Sample, rows: &[Vector]) {
        let [squares, peaks] = self.features.forward(simd, sample, rows);
        let [own, other] = &mut self.threat_layers;
        let [own_sums, own_peaks] = own.forward(simd, sample, &self.features.lines, rows);
        let [other_sums, other_peaks] = other.forward(simd, sample, &self.features.lines, rows);
        let inputs = [squares, peaks, own_sums, own_peaks, other_sums, other_peaks];
        for (pooled, input) in self.head.pooled.iter_mut().zip(inputs) {
            *pooled = input.at_most(LIMIT).store();
        }
        self.head.forward(simd, &rows[sample.head..]);
        self.policy.forward(simd, sample, &self.features, &self.head.policy_rows, rows);
    }

    /// Adds the losses, after a forward pass.
    pub fn add_losses(&self, sample: &Sample, losses: &mut Losses) {
        let value = sample.targets.value_loss(sigmoid(self.value()));
        let draw = cross_entropy(self.draw().0, sample.targets.draw);
        let logits = &self.policy.logits;
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let all = top + logits.iter().map(|logit| (logit - top).exp()).sum::<f32>().ln();
        let soft: f32 =
            logits.iter().zip(&sample.targets.policy).map(|(logit, target)| target * (all - logit)).sum();
        losses.value += f64::from(value);
        losses.policy += f64::from(all - logits[0]);
        losses.total += f64::from(VALUE_WEIGHT * value + DRAW_WEIGHT * draw + soft);
    }

    /// The gradients of the head's outputs.
    fn outcome_gradients(&self, sample: &Sample) -> [f32; OUTPUTS] {
        let value = VALUE_WEIGHT * (sigmoid(self.value()) - sample.targets.value);
        let (draw, win_share) = self.draw();
        let decisive = DRAW_WEIGHT * (sample.targets.draw - draw);
        let [win, loss] = [0, 1].map(|outcome| value * softplus(self.head.outcomes[outcome]).1);
        let [upside, downside] = self.swing_errors(sample).map(|error| SWING_WEIGHT * error);
        [decisive * win_share + win, decisive * (1.0 - win_share) - loss, upside, downside]
    }

    /// Adds the gradients of the losses, after a forward pass.
    pub fn backward(&mut self, sample: &Sample, rows: &[Vector], gradients: &mut [Vector]) {
        dispatch!(Level::new(), simd => self.backward_with(simd, sample, rows, gradients));
    }

    #[inline(always)]
    fn backward_with<S: Simd>(
        &mut self,
        simd: S,
        sample: &Sample,
        rows: &[Vector],
        gradients: &mut [Vector],
    ) {
        let outcomes = self.outcome_gradients(sample);
        let Self { features, feature_gradients, threat_layers, head, policy } = self;
        feature_gradients.prepare(sample);
        let policy_rows =
            policy.backward(simd, sample, (features, feature_gradients), &head.policy_rows, rows, gradients);
        let pooled =
            head.backward(simd, outcomes, policy_rows, &rows[sample.head..], &mut gradients[sample.head..]);
        // The lines give the first two of the head's inputs, and each threat layer two more.
        for (layer, first) in threat_layers.iter().zip([2, 4]) {
            let lines = (&features.lines[..], &mut feature_gradients.lines[..]);
            let of_layer = [pooled[first].load(simd), pooled[first + 1].load(simd)];
            layer.backward(sample, lines, &head.pooled[first..], of_layer, rows, gradients);
        }
        let of_lines = [pooled[0].load(simd), pooled[1].load(simd)];
        features.backward(sample, feature_gradients, &head.pooled, of_lines, rows, gradients);
    }
}
