//! The head's layers in real numbers, forwards and back.

use fearless_simd::Simd;

use super::vector::{Lanes, Vector};
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::limits::{MAX_FACTOR, SIGNAL_LIMIT};

pub(super) const LIMIT: f32 = (SIGNAL_LIMIT >> SIGNAL_FRACTION_BITS) as f32;
/// For each of the policy's rows, the most that the engine's integers can hold.
const POLICY_LIMITS: [f32; POLICY_ROWS] = {
    let weight = i8::MAX as f32 / (1 << BYTE_WEIGHT_FRACTION_BITS) as f32;
    [weight, weight, MAX_FACTOR as f32 / (1 << FACTOR_FRACTION_BITS) as f32]
};
const LEAK: f32 = 1.0 / (1 << LEAK_SHIFT) as f32;

/// What the head leaves behind on its way forwards.
#[derive(Default)]
pub(super) struct Head {
    pub pooled: [Vector; POOLED],
    /// Each layer's sums, within the limit.
    first: Vector,
    second: Vector,
    /// The second layer's inputs: the first's sums with their leak, and their squares.
    hidden: [Vector; 2],
    pub outcomes: [f32; OUTPUTS],
    pub policy_rows: [Vector; POLICY_ROWS],
}

#[inline(always)]
fn limited<S: Simd>(sums: Lanes<S>) -> Vector {
    sums.at_least(-LIMIT).at_most(LIMIT).store()
}

#[inline(always)]
fn leaky<S: Simd>(sums: Lanes<S>) -> Lanes<S> {
    sums.max(sums * LEAK)
}

/// A gradient, taken back through the leak and the limit on these sums.
#[inline(always)]
fn through_leak<S: Simd>(gradient: Lanes<S>, sums: Lanes<S>) -> Lanes<S> {
    (gradient.where_positive(sums) * (1.0 - LEAK) + gradient * LEAK).where_below(sums * sums, LIMIT * LIMIT)
}

impl Head {
    /// Goes on from `pooled`.
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, rows: &[Vector]) {
        self.first =
            limited(rows[FIRST_BIAS_ROW].load(simd).plus_products(&self.pooled, &rows[FIRST_START..]));
        let first = self.first.load(simd);
        self.hidden = [leaky(first).store(), limited(first * first * 0.5)];
        self.second =
            limited(rows[SECOND_BIAS_ROW].load(simd).plus_products(&self.hidden, &rows[SECOND_START..]));
        for (output, weights) in self.outcomes.iter_mut().zip(&rows[OUTCOMES_START..]) {
            *output = (leaky(self.second.load(simd)) * weights).sum();
        }
        for (number, limit) in POLICY_LIMITS.into_iter().enumerate() {
            let bias = rows[POLICY_BIAS_START + number].load(simd);
            let sums = bias.plus_products(&self.hidden[..1], &rows[POLICY_START + number * WIDTH..]);
            self.policy_rows[number] = sums.at_least(-limit).at_most(limit).store();
        }
    }

    /// Adds to the rows' `gradients`, given those of the outcomes and of the policy's rows. Returns those of `pooled`.
    #[inline(always)]
    pub fn backward<S: Simd>(
        &self,
        simd: S,
        outcomes: [f32; OUTPUTS],
        policy_rows: [Lanes<S>; POLICY_ROWS],
        rows: &[Vector],
        gradients: &mut [Vector],
    ) -> [Vector; POOLED] {
        let first_sums = self.first.load(simd);
        let second_sums = self.second.load(simd);
        let mut first = Lanes::splat(simd, 0.0);
        let mut second = Lanes::splat(simd, 0.0);
        for (row, gradient) in (OUTCOMES_START..).zip(outcomes) {
            gradients[row] += leaky(second_sums) * gradient;
            second = second + rows[row].load(simd) * gradient;
        }
        for (number, limit) in POLICY_LIMITS.into_iter().enumerate() {
            // At its limit, a number may only be pulled back. So its gradient counts if it has room
            // to move or is pulled towards zero, which is when the larger of those two is positive.
            let row = self.policy_rows[number].load(simd);
            let gradient = policy_rows[number];
            let room = Lanes::splat(simd, limit * limit) - row * row;
            let pull_towards_zero = gradient * row;
            let gradient = gradient.where_positive(room.max(pull_towards_zero));
            let matrix = POLICY_START + number * WIDTH;
            gradients[POLICY_BIAS_START + number] += gradient;
            first =
                first + gradient.backpropagate(&self.hidden[0], &rows[matrix..], &mut gradients[matrix..]);
        }
        let second = through_leak(second, second_sums);
        gradients[SECOND_BIAS_ROW] += second;
        first = first
            + second.backpropagate(&self.hidden[0], &rows[SECOND_START..], &mut gradients[SECOND_START..]);
        let squares = second.backpropagate(
            &self.hidden[1],
            &rows[SECOND_START + WIDTH..],
            &mut gradients[SECOND_START + WIDTH..],
        );
        let first = through_leak(first, first_sums)
            + squares.where_below(self.hidden[1].load(simd), LIMIT) * first_sums;
        gradients[FIRST_BIAS_ROW] += first;
        let mut pooled = self.pooled;
        for (input, pooled) in pooled.iter_mut().enumerate() {
            let matrix = FIRST_START + input * WIDTH;
            let gradient = first.backpropagate(pooled, &rows[matrix..], &mut gradients[matrix..]);
            *pooled = gradient.where_below(pooled.load(simd), LIMIT).store();
        }
        pooled
    }
}
