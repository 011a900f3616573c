//! The layers that turn the sums of features into a value and a policy.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::layout::*;
use super::limits::{DROPPED_BITS, POLICY_LIMIT, SIGNAL_LIMIT};
use super::{Row, Views, WideRow, interleaved};
use crate::engine::eval::score::{Estimate, MAX_EVALUATION, MAX_SWING, SCORE_SCALE};
use crate::rules::Side;

/// A [`WideRow`] in registers.
pub(super) type Wide<S> = [i32x16<S>; 2];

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
    policy: [Layer<1>; 2],
    offsets: [Row; 2],
}

impl Row {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

impl WideRow {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Wide<S> {
        [i32x16::load_array_ref(simd, &self.0[0]), i32x16::load_array_ref(simd, &self.0[1])]
    }

    /// A sum that is too large for 16 bits becomes the largest that fits.
    #[inline(always)]
    pub(super) fn narrowed<S: Simd>(&self, simd: S) -> i16x32<S> {
        narrowed(self.load(simd), 0)
    }
}

impl Matrix {
    fn new(rows: &[Row]) -> Self {
        Self(std::array::from_fn(|pair| {
            [0, HALF].map(|half| Row(std::array::from_fn(|at| rows[2 * pair + at % 2].0[half + at / 2])))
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
    fn new(rows: &[Row], bias: Row) -> Self {
        Self { matrices: std::array::from_fn(|input| Matrix::new(&rows[input * WIDTH..])), bias }
    }

    #[inline(always)]
    fn sums<S: Simd>(&self, simd: S, inputs: [i16x32<S>; INPUTS]) -> i16x32<S> {
        let (low, high) = self.bias.load(simd).widen();
        let mut sums = [low << SIGNAL_SHIFT, high << SIGNAL_SHIFT];
        for (matrix, input) in self.matrices.iter().zip(inputs) {
            sums = matrix.add_product(simd, input, sums);
        }
        narrowed(sums, WEIGHT_SHIFT)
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
fn signal<S: Simd>(sums: Wide<S>, shift: u32) -> i16x32<S> {
    limited(narrowed(sums, shift))
}

#[inline(always)]
fn leaky<S: Simd>(sums: i16x32<S>) -> i16x32<S> {
    sums.max(sums >> LEAK_SHIFT)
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
pub(super) struct Pooled<S: Simd>([i16x32<S>; POOLED]);

impl<S: Simd> Pooled<S> {
    /// From the sum of the points' features and the sums of each kind of line, with the view of `side` first.
    #[inline(always)]
    pub fn new(simd: S, points: &[WideRow; 2], lines: [&[WideRow]; KINDS], side: Side) -> Self {
        let (mut squares, mut peaks) = ([i32x16::splat(simd, 0); KINDS], i16x32::splat(simd, 0));
        for (squares, lines) in squares.iter_mut().zip(lines) {
            for line in lines {
                let sum = line.narrowed(simd);
                let rounded = sum.saturating_add(1_i16 << (DROPPED_BITS - 1)).max(0) >> DROPPED_BITS;
                *squares += rounded.pairwise_dot_product(rounded);
                peaks = peaks.max(sum);
            }
            if side == Side::Second {
                *squares = squares.split().1.combine(squares.split().0);
            }
        }
        if side == Side::Second {
            peaks = peaks.split().1.combine(peaks.split().0);
        }
        let squares = signal(squares, 2 * (LINE_SHIFT - DROPPED_BITS) + POOL_SHIFT - SIGNAL_SHIFT);
        let peaks = (peaks >> (LINE_SHIFT + PEAK_SHIFT - SIGNAL_SHIFT)).min(SIGNAL_LIMIT);
        // The first two only hold the places of the points' sums.
        let mut inputs = [squares, squares, squares, peaks];
        for (input, view) in inputs.iter_mut().zip([side, side.opponent()]) {
            *input = signal(points[view as usize].load(simd), FEATURE_SHIFT + POOL_SHIFT - SIGNAL_SHIFT);
        }
        Self(inputs)
    }
}

impl Head {
    pub fn new(rows: &[Row]) -> Self {
        // The points' features are interleaved, and so must be the weights that meet them.
        let mut first = rows[FIRST..FIRST_BIAS].to_vec();
        for matrix in &mut first.as_chunks_mut().0[..2] {
            *matrix = interleaved(*matrix);
        }
        let policy = Vec::from_iter(rows[POLICY..OFFSETS].iter().map(|row| Row(interleaved(row.0))));
        Self {
            first: Layer::new(&first, rows[FIRST_BIAS]),
            second: Layer::new(&rows[SECOND..], rows[SECOND_BIAS]),
            outcomes: std::array::from_fn(|output| rows[OUTCOMES + output]),
            policy: [0, 1]
                .map(|view| Layer::new(&policy[view * WIDTH..], policy[POLICY_BIAS - POLICY + view])),
            offsets: [rows[OFFSETS], rows[OFFSETS + 1]],
        }
    }

    /// The first layer, and the estimate. Its score is the log-odds of the share of the points, where a draw is half.
    #[inline(always)]
    pub fn judge<S: Simd>(&self, simd: S, pooled: Pooled<S>) -> (Row, Estimate) {
        let sums = limited(self.first.sums(simd, pooled.0));
        let (first, squares) = (leaky(sums), signal(sums.widening_mul(sums).into(), SIGNAL_SHIFT + 1));
        let second = leaky(limited(self.second.sums(simd, [first, squares])));
        let mut outputs = [0; OUTPUTS];
        for (output, weights) in outputs.iter_mut().zip(&self.outcomes) {
            let sum = second.pairwise_dot_product(weights.load(simd)).reduce_sum();
            *output = score(sum, SIGNAL_SHIFT + WEIGHT_SHIFT);
        }
        let [win, loss, upside, downside] = outputs;
        let estimate = Estimate {
            score: (softplus(win) - softplus(loss)).clamp(-MAX_EVALUATION, MAX_EVALUATION),
            upside: upside.clamp(0, MAX_SWING),
            downside: downside.clamp(0, MAX_SWING),
        };
        (Row(first.to_array()), estimate)
    }

    /// A move's policy, from the products of its point's features and of its lines' sums, and from
    /// its offsets from the last two moves.
    #[inline(always)]
    pub fn policy<S: Simd>(&self, point: i32x16<S>, lines: i32x16<S>, offsets: [usize; 2]) -> i32 {
        let products = point + (lines >> (LINE_SHIFT + LINE_POLICY_SHIFT - POLICY_SHIFT));
        let nearness = self.offsets[0].0[offsets[0] % WIDTH] + self.offsets[1].0[offsets[1] % WIDTH];
        let sum = products.reduce_sum() + (i32::from(nearness) << (POLICY_SHIFT - WEIGHT_SHIFT));
        score(sum, POLICY_SHIFT).clamp(-POLICY_LIMIT, POLICY_LIMIT)
    }

    /// From each side's view, what features make a good move for `side`, given its first layer.
    #[inline(always)]
    pub fn policy_weights<S: Simd>(&self, simd: S, first: &Row, side: Side) -> Views {
        let [black, white] = [&self.policy[side as usize], &self.policy[side.opponent() as usize]];
        let first = [first.load(simd)];
        [Row(black.sums(simd, first).to_array()), Row(white.sums(simd, first).to_array())]
    }
}
