//! The head's layers in real numbers, forwards and back.

use fearless_simd::Simd;

use super::vector::{Lanes, Vector};
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::limits::SIGNAL_LIMIT;

pub(super) const LIMIT: f32 = (SIGNAL_LIMIT >> SIGNAL_SHIFT) as f32;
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
    /// From the view of the side to move, and then from the other's.
    pub policy_weights: [Vector; 2],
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
        self.first = limited(rows[FIRST_BIAS].load(simd).plus_products(&self.pooled, &rows[FIRST..]));
        let first = self.first.load(simd);
        self.hidden = [leaky(first).store(), limited(first * first * 0.5)];
        self.second = limited(rows[SECOND_BIAS].load(simd).plus_products(&self.hidden, &rows[SECOND..]));
        for (output, weights) in self.outcomes.iter_mut().zip(&rows[OUTCOMES..]) {
            *output = (leaky(self.second.load(simd)) * weights).sum();
        }
        for view in 0..2 {
            let bias = rows[POLICY_BIAS + view].load(simd);
            let matrix = &rows[POLICY + view * WIDTH..];
            self.policy_weights[view] = bias.plus_products(&self.hidden[..1], matrix).store();
        }
    }

    /// Adds to the rows' `gradients`, given those of the outcomes and of the policy's weights. Returns those of `pooled`.
    #[inline(always)]
    pub fn backward<S: Simd>(
        &self,
        simd: S,
        outcomes: [f32; OUTPUTS],
        policy_weights: [Lanes<S>; 2],
        rows: &[Vector],
        gradients: &mut [Vector],
    ) -> [Vector; POOLED] {
        let first_sums = self.first.load(simd);
        let second_sums = self.second.load(simd);
        let mut first = Lanes::splat(simd, 0.0);
        let mut second = Lanes::splat(simd, 0.0);
        for (row, gradient) in (OUTCOMES..).zip(outcomes) {
            gradients[row] += leaky(second_sums) * gradient;
            second = second + rows[row].load(simd) * gradient;
        }
        for view in 0..2 {
            let matrix = POLICY + view * WIDTH;
            gradients[POLICY_BIAS + view] += policy_weights[view];
            first = first
                + policy_weights[view].backpropagate(
                    &self.hidden[0],
                    &rows[matrix..],
                    &mut gradients[matrix..],
                );
        }
        let second = through_leak(second, second_sums);
        gradients[SECOND_BIAS] += second;
        first = first + second.backpropagate(&self.hidden[0], &rows[SECOND..], &mut gradients[SECOND..]);
        let squares =
            second.backpropagate(&self.hidden[1], &rows[SECOND + WIDTH..], &mut gradients[SECOND + WIDTH..]);
        let first = through_leak(first, first_sums)
            + squares.where_below(self.hidden[1].load(simd), LIMIT) * first_sums;
        gradients[FIRST_BIAS] += first;
        let mut pooled = self.pooled;
        for (input, pooled) in pooled.iter_mut().enumerate() {
            let matrix = FIRST + input * WIDTH;
            let gradient = first.backpropagate(pooled, &rows[matrix..], &mut gradients[matrix..]);
            *pooled = gradient.where_below(pooled.load(simd), LIMIT).store();
        }
        pooled
    }
}
