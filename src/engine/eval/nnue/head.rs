//! The layers that turn the pooled features into a value, and into weights for the policy.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::layout::*;
use super::limits::SIGNAL_LIMIT;
use super::rows::{Row, interleaved};
use crate::engine::eval::score::{Estimate, MAX_EVALUATION, MAX_SWING, SCORE_SCALE};

/// A row of 32-bit sums.
type Wide<S> = [i32x16<S>; 2];

/// For each pair of inputs, their two weights side by side for each output: the order in which
/// one instruction multiplies and adds them.
struct Matrix([[Row; 2]; WIDTH / 2]);

/// `INPUTS` is the number of rows that go in.
struct Layer<const INPUTS: usize> {
    matrices: [Matrix; INPUTS],
    bias: Row,
}

pub(super) struct Head {
    first: Layer<POOLED>,
    second: Layer<2>,
    outcomes: [Row; OUTPUTS],
    policy: [Layer<1>; POLICY_ROWS],
    offsets: [Row; 2],
}

/// What a head makes of a position.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub estimate: Estimate,
    /// The policy goes on from this.
    pub first_layer: Row,
}

impl Matrix {
    fn new(rows: &[[i16; WIDTH]]) -> Self {
        Self(std::array::from_fn(|pair| {
            [0, HALF].map(|half| Row(std::array::from_fn(|at| rows[2 * pair + at % 2][half + at / 2])))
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

impl<const INPUTS: usize> Layer<INPUTS> {
    fn new(rows: &[[i16; WIDTH]], bias: [i16; WIDTH]) -> Self {
        Self { matrices: std::array::from_fn(|input| Matrix::new(&rows[input * WIDTH..])), bias: Row(bias) }
    }

    #[inline(always)]
    fn sums<S: Simd>(&self, simd: S, inputs: [i16x32<S>; INPUTS]) -> i16x32<S> {
        let (low, high) = self.bias.load(simd).widen();
        let mut sums = [low << SIGNAL_FRACTION_BITS, high << SIGNAL_FRACTION_BITS];
        for (matrix, input) in self.matrices.iter().zip(inputs) {
            sums = matrix.add_product(simd, input, sums);
        }
        narrowed(sums, WEIGHT_FRACTION_BITS)
    }
}

#[inline(always)]
fn narrowed<S: Simd>([low, high]: Wide<S>, shift: u32) -> i16x32<S> {
    (low >> shift).saturating_narrow(high >> shift)
}

/// What goes into a layer must be within the limit.
#[inline(always)]
fn limited<S: Simd>(sums: i16x32<S>) -> i16x32<S> {
    sums.max(-SIGNAL_LIMIT).min(SIGNAL_LIMIT)
}

#[inline(always)]
fn leaky<S: Simd>(sums: i16x32<S>) -> i16x32<S> {
    sums.max(sums >> LEAK_SHIFT)
}

/// A sum of products with this shift, as a score.
#[inline(always)]
pub(super) fn to_score(sum: i32, shift: u32) -> i32 {
    ((i64::from(sum) * i64::from(SCORE_SCALE)) >> shift) as i32
}

/// About ln(1 + eˣ), in the unit of scores.
#[inline(always)]
fn softplus(logit: i32) -> i32 {
    let bend = (BEND * SCORE_SCALE - logit.abs()).max(0);
    logit.max(0) + bend * bend / (4 * BEND * SCORE_SCALE)
}

impl Head {
    pub fn new(rows: &[[i16; WIDTH]]) -> Self {
        let policy = std::array::from_fn(|number| {
            // The first two give weights for a point's features, and must be interleaved as those are.
            let order = |row| if number < 2 { interleaved(row) } else { row };
            let matrix: [_; WIDTH] =
                std::array::from_fn(|input| order(rows[POLICY_START + number * WIDTH + input]));
            Layer::new(&matrix, order(rows[POLICY_BIAS_START + number]))
        });
        Self {
            first: Layer::new(&rows[FIRST_START..], rows[FIRST_BIAS_ROW]),
            second: Layer::new(&rows[SECOND_START..], rows[SECOND_BIAS_ROW]),
            outcomes: std::array::from_fn(|output| Row(rows[OUTCOMES_START + output])),
            policy,
            offsets: [Row(rows[OFFSETS_START]), Row(rows[OFFSETS_START + 1])],
        }
    }

    /// The estimate's score is the log-odds of the share of the points, where a draw is half. Those odds
    /// are (eʷ + 1) / (eˡ + 1) in terms of the [`OUTPUTS`], so the score is a difference of two softpluses.
    #[inline(always)]
    pub fn judge<S: Simd>(&self, simd: S, inputs: [i16x32<S>; POOLED]) -> Verdict {
        let sums = limited(self.first.sums(simd, inputs));
        let first = leaky(sums);
        let squares = limited(narrowed(sums.widening_mul(sums).into(), SIGNAL_FRACTION_BITS + 1));
        let second = leaky(limited(self.second.sums(simd, [first, squares])));
        let mut outputs = [0; OUTPUTS];
        for (output, weights) in outputs.iter_mut().zip(&self.outcomes) {
            let sum = second.pairwise_dot_product(weights.load(simd)).reduce_sum();
            *output = to_score(sum, SIGNAL_FRACTION_BITS + WEIGHT_FRACTION_BITS);
        }
        let [win, loss, upside, downside] = outputs;
        let estimate = Estimate {
            score: (softplus(win) - softplus(loss)).clamp(-MAX_EVALUATION, MAX_EVALUATION),
            upside: upside.clamp(0, MAX_SWING),
            downside: downside.clamp(0, MAX_SWING),
        };
        Verdict { estimate, first_layer: Row(first.to_array()) }
    }

    /// The [`POLICY_ROWS`], as signals.
    #[inline(always)]
    pub fn policy_rows<S: Simd>(&self, simd: S, first_layer: &Row) -> [i16x32<S>; POLICY_ROWS] {
        let inputs = [first_layer.load(simd)];
        let [own, other, factors] = &self.policy;
        [own.sums(simd, inputs), other.sums(simd, inputs), factors.sums(simd, inputs)]
    }

    /// What a move's offsets from the last two moves add to its policy, in the unit of weights.
    #[inline(always)]
    pub fn nearness(&self, [last, before]: [usize; 2]) -> i32 {
        (self.offsets[0].0[last % WIDTH] + self.offsets[1].0[before % WIDTH]).into()
    }
}
