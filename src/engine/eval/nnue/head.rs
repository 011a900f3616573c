//! The layers that turn the sums of features into a value and a policy.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::layout::*;
use super::scale::*;
use super::{Row, WIDTH};
use crate::engine::eval::score::SCORE_SCALE;

/// A row of wider numbers, in two halves.
pub(super) type WideRow = [[i32; WIDTH / 2]; 2];
type Wide<S> = [i32x16<S>; 2];

/// For each pair of inputs, their two weights side by side for each output: the order in which
/// one instruction multiplies and adds them.
struct Matrix([[Row; 2]; WIDTH / 2]);

pub(super) struct Head {
    rows: Vec<Row>,
    first: [Matrix; 2],
    second: Matrix,
    policy: [Matrix; 2],
}

impl Row {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    /// The row times a number.
    #[inline(always)]
    fn times<S: Simd>(&self, simd: S, factor: i32) -> Wide<S> {
        let (low, high) = self.load(simd).widen();
        [low * factor, high * factor]
    }
}

impl Matrix {
    fn new(rows: &[Row]) -> Self {
        Self(std::array::from_fn(|pair| {
            [0, WIDTH / 2].map(|half| Row(std::array::from_fn(|at| rows[2 * pair + at % 2].0[half + at / 2])))
        }))
    }

    #[inline(always)]
    fn add_product<S: Simd>(&self, simd: S, inputs: i16x32<S>, mut sums: Wide<S>) -> Wide<S> {
        for (&pair, rows) in inputs.bitcast::<i32x16<S>>().as_array().iter().zip(&self.0) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            sums[0] += pair.pairwise_dot_product(rows[0].load(simd));
            sums[1] += pair.pairwise_dot_product(rows[1].load(simd));
        }
        sums
    }
}

#[inline(always)]
fn signal<S: Simd>([low, high]: Wide<S>, shift: u32, least: i16) -> i16x32<S> {
    (low >> shift).saturating_narrow(high >> shift).max(least).min(SIGNAL_LIMIT)
}

/// A sum of products with this shift, as a score.
#[inline(always)]
fn score(sum: i32, shift: u32) -> i32 {
    ((i64::from(sum) * i64::from(SCORE_SCALE)) >> shift) as i32
}

const ONE: i32 = 1 << SIGNAL_SHIFT;

impl Head {
    pub fn new(rows: &[Row]) -> Self {
        let views = |start: usize| [start, start + WIDTH].map(|start| Matrix::new(&rows[start..]));
        Self {
            rows: rows.into(),
            first: views(FIRST),
            second: Matrix::new(&rows[SECOND..]),
            policy: views(POLICY),
        }
    }

    /// The first layer and the value. `sums` has the view of the side to move first.
    #[inline(always)]
    pub fn judge<S: Simd>(&self, simd: S, sums: [&WideRow; 2], lead: i32, initiative: usize) -> (Row, i32) {
        let lead = lead.clamp(-LEAD_LIMIT, LEAD_LIMIT);
        let bias = self.rows[INITIATIVE + initiative].times(simd, ONE);
        let led = self.rows[LEAD].times(simd, lead * ONE / SCORE_SCALE);
        let mut first = [bias[0] + led[0], bias[1] + led[1]];
        for (matrix, sums) in self.first.iter().zip(sums) {
            let sums = [i32x16::load_array_ref(simd, &sums[0]), i32x16::load_array_ref(simd, &sums[1])];
            first =
                matrix.add_product(simd, signal(sums, FEATURE_SHIFT + POOL_SHIFT - SIGNAL_SHIFT, 0), first);
        }
        let first = signal(first, WEIGHT_SHIFT, 0);
        let second = self.second.add_product(simd, first, self.rows[SECOND_BIAS].times(simd, ONE));
        let value = signal(second, WEIGHT_SHIFT, 0).pairwise_dot_product(self.rows[VALUE].load(simd));
        let trusted = (lead * i32::from(self.rows[TRUST].0[0])) >> WEIGHT_SHIFT;
        (Row(first.to_array()), trusted + score(value.reduce_sum(), SIGNAL_SHIFT + WEIGHT_SHIFT))
    }

    /// What features make a good move, in the position that gave this first layer.
    #[inline(always)]
    pub fn policy_weights<S: Simd>(&self, simd: S, first: &Row) -> PolicyWeights<S> {
        let mut weights = [i16x32::splat(simd, 0); 2];
        for (view, weights) in weights.iter_mut().enumerate() {
            let bias = self.rows[POLICY_BIAS + view].times(simd, ONE);
            *weights = signal(
                self.policy[view].add_product(simd, first.load(simd), bias),
                WEIGHT_SHIFT,
                -SIGNAL_LIMIT,
            );
        }
        PolicyWeights { weights, trust: self.rows[TRUST].0[1].into() }
    }
}

pub(super) struct PolicyWeights<S: Simd> {
    weights: [i16x32<S>; 2],
    trust: i32,
}

impl<S: Simd> PolicyWeights<S> {
    /// A point's policy, from its features and the pattern weights' policy.
    #[inline(always)]
    pub fn policy(&self, own: i16x32<S>, other: i16x32<S>, plain: i32) -> i32 {
        let products =
            own.pairwise_dot_product(self.weights[0]) + other.pairwise_dot_product(self.weights[1]);
        ((plain * self.trust) >> WEIGHT_SHIFT) + score(products.reduce_sum(), FEATURE_SHIFT + SIGNAL_SHIFT)
    }
}
