//! From the lines' sums to the inputs of a head.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, i16x16, i16x32};

use super::accumulator::Accumulator;
use super::layout::*;
use super::limits::SIGNAL_LIMIT;
use super::line_numbers::LINE_SLOTS;
use super::network::Network;
use super::rows::{ByteRow, dot_pairs, dot_pairs_twice};
use crate::engine::board::Position;
use crate::rules::Side;

/// The features of every line, by its number. A row has the view of the side to move, and then the other's.
pub(super) type LineFeatures = [ByteRow; LINE_SLOTS];

/// The inputs of a head. On the way, it fills in the features of the lines.
#[inline(always)]
pub(super) fn pool<S: Simd>(
    simd: S,
    network: &Network,
    accumulator: &Accumulator<'_>,
    position: &Position,
    lines: &mut LineFeatures,
) -> [i16x32<S>; POOLED] {
    let [squares, peaks] = pool_lines(simd, accumulator, position.to_move(), lines);
    let [own_sums, own_peaks] = pool_threats(simd, network, accumulator, position, lines, position.to_move());
    let [other_sums, other_peaks] =
        pool_threats(simd, network, accumulator, position, lines, position.to_move().opponent());
    let mut inputs = [squares, peaks, own_sums, own_peaks, other_sums, other_peaks];
    for input in &mut inputs {
        *input = input.min(SIGNAL_LIMIT);
    }
    inputs
}

/// Works out the lines' features. Returns the sums of their squares, and their peaks.
#[inline(always)]
pub(super) fn pool_lines<S: Simd>(
    simd: S,
    accumulator: &Accumulator<'_>,
    to_move: Side,
    lines: &mut LineFeatures,
) -> [i16x32<S>; 2] {
    let sums = accumulator.line_sums();
    let first_diagonal = accumulator.line_numbers.first_diagonal;
    let mut squares = [i16x16::splat(simd, 0).cast_unsigned(); LINE_KINDS];
    let mut peaks = i8x32::splat(simd, 0);
    for (squares, numbers) in squares.iter_mut().zip([0..first_diagonal, first_diagonal..sums.len()]) {
        for (line, sum) in lines[numbers.clone()].iter_mut().zip(&sums[numbers]) {
            let own = sum.load_half(simd, to_move as usize) >> GATE_FRACTION_BITS;
            let other = sum.load_half(simd, to_move.opponent() as usize) >> GATE_FRACTION_BITS;
            let features = own.saturating_narrow(other).max(0);
            *line = ByteRow(features.to_array());
            // A sum that saturates is beyond the limit of a signal anyway.
            *squares = squares.saturating_add(dot_pairs(features, features).cast_unsigned());
            peaks = peaks.max(features);
        }
    }
    let squares =
        squares[0].combine(squares[1]) >> (2 * FEATURE_FRACTION_BITS + SQUARES_SHIFT - SIGNAL_FRACTION_BITS);
    let (own_peaks, other_peaks) = peaks.widen();
    [
        squares.cast_signed(),
        own_peaks.combine(other_peaks) << (SIGNAL_FRACTION_BITS - FEATURE_FRACTION_BITS - PEAK_SHIFT),
    ]
}

/// The threat layer, for one side. Returns the sums of its outputs, and their peaks.
#[inline(always)]
fn pool_threats<S: Simd>(
    simd: S,
    network: &Network,
    accumulator: &Accumulator<'_>,
    position: &Position,
    lines: &LineFeatures,
    side: Side,
) -> [i16x32<S>; 2] {
    let to_move = position.to_move();
    let table = usize::from(side != to_move);
    let weights = &*network.threat_weights[table];
    let biases = &network.threat_biases[table][role(position.rules().rule(), to_move)];
    let mut peaks = i16x32::splat(simd, 0);
    let mut sums = peaks.cast_unsigned();
    for cell in position.threatening(simd, side, LEAST_THREAT).iter() {
        let spot = position.spot(cell);
        let patterns = spot.pairs_seen_by(to_move);
        let through = &accumulator.line_numbers.through[cell];
        let mut outputs = biases[usize::from(spot.threats_seen_by(to_move))].load(simd);
        for direction in 0..4 {
            let line = lines[usize::from(through[direction])].load(simd);
            let weights = weights[direction / 2][usize::from(patterns[direction])].load(simd);
            outputs = outputs.saturating_add(dot_pairs_twice(line.combine(line), weights));
        }
        peaks = peaks.max(outputs);
        sums = sums.saturating_add(outputs.max(0).cast_unsigned());
    }
    let to_signal = TERM_FRACTION_BITS - SIGNAL_FRACTION_BITS;
    [(sums >> (to_signal + THREAT_SUM_SHIFT)).cast_signed(), peaks >> (to_signal + PEAK_SHIFT)]
}
