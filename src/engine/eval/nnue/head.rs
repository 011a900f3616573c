//! The layers that turn the sums of features into a value and a policy.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::layout::*;
use super::{Row, Views};
use crate::engine::eval::score::SCORE_SCALE;
use crate::rules::Side;

/// A row of wider numbers, in two halves.
pub(super) type WideRow = [[i32; WIDTH / 2]; 2];
type Wide<S> = [i32x16<S>; 2];

/// For each pair of inputs, their two weights side by side for each output: the order in which
/// one instruction multiplies and adds them.
struct Matrix([[Row; 2]; WIDTH / 2]);

pub(super) struct Head {
    rows: [Row; HEAD],
    first: [Matrix; 3],
    second: Matrix,
    policy: [Matrix; 2],
}

impl Row {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    /// The row as the bias of a layer.
    #[inline(always)]
    fn bias<S: Simd>(&self, simd: S) -> Wide<S> {
        let (low, high) = self.load(simd).widen();
        [low << SIGNAL_SHIFT, high << SIGNAL_SHIFT]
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

/// About ln(1 + eˣ), in the unit of scores.
#[inline(always)]
fn softplus(logit: i32) -> i32 {
    let bend = (BEND * SCORE_SCALE - logit.abs()).max(0);
    logit.max(0) + bend * bend / (4 * BEND * SCORE_SCALE)
}

/// The inputs of the first layer.
pub(super) struct Pooled<S: Simd>([i16x32<S>; 3]);

impl<S: Simd> Pooled<S> {
    /// From the sum of the points' features and the sums of the lines, with the view of `side` first.
    #[inline(always)]
    pub fn new(simd: S, points: &[WideRow; 2], lines: &[Views], side: Side) -> Self {
        /// A line's sum gives up so many bits, so that the squares of all the lines fit in 32.
        const DROPPED: u32 = 4;
        let (own, other) = (side as usize, side.opponent() as usize);
        let mut squares = [i32x16::splat(simd, 0); 2];
        for line in lines {
            for (squares, view) in squares.iter_mut().zip([own, other]) {
                let sum = line[view].load(simd).max(0) >> DROPPED;
                *squares += sum.pairwise_dot_product(sum);
            }
        }
        let squares =
            signal(squares, 2 * (FEATURE_SHIFT + GATE_SHIFT - DROPPED) + POOL_SHIFT - SIGNAL_SHIFT, 0);
        let mut inputs = [squares; 3];
        for (input, view) in inputs.iter_mut().zip([own, other]) {
            let sums = [
                i32x16::load_array_ref(simd, &points[view][0]),
                i32x16::load_array_ref(simd, &points[view][1]),
            ];
            *input = signal(sums, FEATURE_SHIFT + POOL_SHIFT - SIGNAL_SHIFT, 0);
        }
        Self(inputs)
    }
}

impl Head {
    pub fn new(rows: &[Row]) -> Self {
        Self {
            rows: std::array::from_fn(|row| rows[row]),
            first: std::array::from_fn(|input| Matrix::new(&rows[FIRST + input * WIDTH..])),
            second: Matrix::new(&rows[SECOND..]),
            policy: std::array::from_fn(|view| Matrix::new(&rows[POLICY + view * WIDTH..])),
        }
    }

    /// The first layer, and the value: the log-odds of the share of the points, where a draw is half.
    #[inline(always)]
    pub fn judge<S: Simd>(&self, simd: S, pooled: Pooled<S>, initiative: usize) -> (Row, i32) {
        let mut first = self.rows[INITIATIVE + initiative].bias(simd);
        for (matrix, input) in self.first.iter().zip(pooled.0) {
            first = matrix.add_product(simd, input, first);
        }
        let first = signal(first, WEIGHT_SHIFT, 0);
        let second = self.second.add_product(simd, first, self.rows[SECOND_BIAS].bias(simd));
        let second = signal(second, WEIGHT_SHIFT, 0);
        let win = second.pairwise_dot_product(self.rows[OUTCOMES].load(simd)).reduce_sum();
        let loss = second.pairwise_dot_product(self.rows[OUTCOMES + 1].load(simd)).reduce_sum();
        let [win, loss] = [win, loss].map(|logit| softplus(score(logit, SIGNAL_SHIFT + WEIGHT_SHIFT)));
        (Row(first.to_array()), win - loss)
    }

    /// A move's policy, from the products of its point's features and of its lines' sums, and from
    /// its offsets from the last two moves.
    #[inline(always)]
    pub fn policy<S: Simd>(&self, point: i32x16<S>, lines: i32x16<S>, offsets: [usize; 2]) -> i32 {
        const SHIFT: u32 = FEATURE_SHIFT + SIGNAL_SHIFT;
        let products = point + (lines >> (GATE_SHIFT + LINE_POLICY_SHIFT - SIGNAL_SHIFT));
        let nearness =
            self.rows[OFFSETS].0[offsets[0] % WIDTH] + self.rows[OFFSETS + 1].0[offsets[1] % WIDTH];
        score(products.reduce_sum().wrapping_add(i32::from(nearness) << (SHIFT - WEIGHT_SHIFT)), SHIFT)
    }

    /// From each side's view, what features make a good move for `side`, given its first layer.
    #[inline(always)]
    pub fn policy_weights<S: Simd>(&self, simd: S, first: &Row, side: Side) -> [i16x32<S>; 2] {
        let mut weights = [i16x32::splat(simd, 0); 2];
        for (view, weights) in weights.iter_mut().enumerate() {
            let whose = view ^ side as usize;
            let sums = self.policy[whose].add_product(
                simd,
                first.load(simd),
                self.rows[POLICY_BIAS + whose].bias(simd),
            );
            *weights = signal(sums, WEIGHT_SHIFT, -SIGNAL_LIMIT);
        }
        weights
    }
}
