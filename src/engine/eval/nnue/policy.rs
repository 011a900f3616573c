//! How likely each move is to be the best.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, i8x64, i16x16, i16x32};

use super::accumulator::Accumulator;
use super::head::{Head, to_score};
use super::initiative::Initiative;
use super::layout::*;
use super::limits::MAX_FACTOR;
use super::network::{ByPair, ByPatterns, Network};
use super::pooling::LineFeatures;
use super::rows::{ByteRow, Row, dot_pairs, dot_pairs_twice};
use crate::engine::board::{Cell, Position};
use crate::rules::Side;

/// What the policies of one position's moves have in common.
pub(super) struct Policy<'a, S: Simd> {
    head: &'a Head,
    to_move: Side,
    recent: [Cell; 2],
    /// For a point's features from Black's view, and from White's.
    point_weights: i8x64<S>,
    line_weights: &'a ByPatterns<ByteRow>,
    /// For each term, 1 plus the factor that the head gives it.
    factors: i16x32<S>,
    /// What a move's own threats add to those factors.
    factors_by_threats: &'a ByPair<Row>,
}

/// Signals as weights for features.
#[inline(always)]
fn to_bytes<S: Simd>(signals: i16x32<S>) -> i8x32<S> {
    let shift = SIGNAL_FRACTION_BITS - BYTE_WEIGHT_FRACTION_BITS;
    let (low, high) = (signals.saturating_add(1_i16 << (shift - 1)) >> shift).split();
    low.saturating_narrow(high)
}

impl<'a, S: Simd> Policy<'a, S> {
    /// `first_layer` is what the head made of the position.
    #[inline(always)]
    pub fn new(simd: S, network: &'a Network, position: &Position, first_layer: &Row) -> Self {
        let head = &network.heads[head_index(position)];
        let to_move = position.to_move();
        let [own, other, factors] = head.policy_rows(simd, first_layer);
        let point_weights = match to_move {
            Side::First => to_bytes(own).combine(to_bytes(other)),
            Side::Second => to_bytes(other).combine(to_bytes(own)),
        };
        let factors =
            (factors >> (SIGNAL_FRACTION_BITS - FACTOR_FRACTION_BITS)).max(-MAX_FACTOR).min(MAX_FACTOR);
        Self {
            head,
            to_move,
            recent: position.recent(),
            point_weights,
            line_weights: &network.line_policy[Initiative::of(position).number()],
            factors: factors + (1_i16 << FACTOR_FRACTION_BITS),
            factors_by_threats: &network.policy_factors[role(position.rules().rule(), to_move)],
        }
    }

    #[inline(always)]
    pub fn of(
        &self,
        cell: Cell,
        position: &Position,
        accumulator: &Accumulator<'_>,
        lines: &LineFeatures,
    ) -> i32 {
        let simd = self.factors.simd;
        let spot = position.spot(cell);
        let (black, white) =
            dot_pairs_twice(accumulator.features(simd, cell, spot), self.point_weights).split();
        let point_terms = black + white;

        let patterns = spot.pairs_seen_by(self.to_move);
        let through = &accumulator.line_numbers.through[cell];
        let mut line_terms = i16x16::splat(simd, 0);
        for direction in 0..4 {
            let line = lines[usize::from(through[direction])].load(simd);
            let weights = self.line_weights[direction / 2][usize::from(patterns[direction])].load(simd);
            line_terms = line_terms.saturating_add(dot_pairs(line, weights));
        }

        let by_threats = &self.factors_by_threats[usize::from(spot.threats_seen_by(self.to_move))];
        let factors = self.factors + by_threats.load(simd);
        let terms = point_terms.combine(line_terms).pairwise_dot_product(factors).reduce_sum();
        let nearness = self.head.nearness([cell.offset(self.recent[0]), cell.offset(self.recent[1])]);
        let shift = TERM_FRACTION_BITS + FACTOR_FRACTION_BITS;
        to_score(terms + (nearness << (shift - WEIGHT_FRACTION_BITS)), shift)
    }
}
