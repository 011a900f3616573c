//! How large a weight may be, and the proof that no sum can then overflow.
//!
//! A file with a larger weight is refused. The compiler checks the bounds below, each of which takes
//! every term at its largest on the largest board. So they hold in every position. A sum that has no
//! bound here is made by saturating additions in a fixed order, and is never updated, only made anew.

use super::layout::*;
use crate::engine::eval::score::SCORE_SCALE;
use crate::rules::Size;

const MAX_WINDOW_WEIGHT: i16 = 31;
const MAX_GATE: i16 = 13;
const MAX_BYTE: i16 = i8::MAX as i16;
/// It stands for 2.0.
const MAX_HEAD_WEIGHT: i16 = 2 << WEIGHT_FRACTION_BITS;

/// A point's features are cut off at this. With [`MAX_GATE`], it keeps a line's sum within 16 bits,
/// which halves the work on the lines.
pub(crate) const MAX_FEATURE: i8 = 48;
/// The limit on what the threats add to a factor of the policy, and on what the head adds.
pub(crate) const MAX_FACTOR: i16 = 2 << FACTOR_FRACTION_BITS;
/// A layer's inputs, which the code calls signals, are cut off at this.
pub(crate) const SIGNAL_LIMIT: i16 = 10 << SIGNAL_FRACTION_BITS;
/// The points within five of a stone, whose windows or threats it can change.
pub(super) const MOST_CHANGES: usize = 40;

/// The largest absolute value of a number in a row of the network.
#[inline(always)]
pub(crate) fn weight_limit(row: usize) -> i16 {
    match row {
        ..THREATS_START => MAX_WINDOW_WEIGHT,
        THREATS_START..GATES_START => MAX_BYTE,
        GATES_START..LINE_POLICY_START => MAX_GATE,
        LINE_POLICY_START..THREAT_BIASES_START => MAX_BYTE,
        THREAT_BIASES_START..POLICY_FACTORS_START => i16::MAX,
        POLICY_FACTORS_START..HEADS_START => MAX_FACTOR,
        HEADS_START.. => MAX_HEAD_WEIGHT,
    }
}

const fn fits_8_bits(bound: i64) -> bool {
    bound <= i8::MAX as i64
}

const fn fits_16_bits(bound: i64) -> bool {
    bound <= i16::MAX as i64
}

const fn fits_32_bits(bound: i64) -> bool {
    bound <= i32::MAX as i64
}

const _: () = {
    let board_side = Size::MAX as i64;
    let width = WIDTH as i64;
    let feature = MAX_FEATURE as i64;
    let byte = MAX_BYTE as i64;

    // A point sums its four windows.
    assert!(fits_8_bits(4 * MAX_WINDOW_WEIGHT as i64));

    // The accumulator numbers the versions of its points in 16 bits, and the lines in 8.
    assert!(fits_16_bits(board_side * board_side * (1 + MOST_CHANGES as i64)));
    assert!(6 * board_side <= u8::MAX as i64);

    // A line's sum has two features of each point, and a little for rounding. The lines that are too
    // short for five share one sum, but their gates are zero.
    assert!(fits_16_bits(2 * feature * MAX_GATE as i64 * board_side + (1 << GATE_FRACTION_BITS)));

    // One instruction adds two products of bytes. A term of the policy has two such sums from its point.
    assert!(fits_16_bits(2 * byte * (byte + 1)));
    assert!(fits_16_bits(4 * feature * (byte + 1)));

    // The first layer has the most inputs, so this covers the later layers and the outputs too.
    let bias = (MAX_HEAD_WEIGHT as i64) << SIGNAL_FRACTION_BITS;
    assert!(fits_32_bits(bias + POOLED as i64 * width * SIGNAL_LIMIT as i64 * MAX_HEAD_WEIGHT as i64));

    // A policy multiplies its terms by their factors, and adds two offsets.
    let factor = (1 << FACTOR_FRACTION_BITS) + 2 * MAX_FACTOR as i64;
    let offsets =
        (2 * MAX_HEAD_WEIGHT as i64) << (TERM_FRACTION_BITS + FACTOR_FRACTION_BITS - WEIGHT_FRACTION_BITS);
    assert!(fits_16_bits(2 * MAX_HEAD_WEIGHT as i64));
    let policy = width * (1 << 15) * factor + offsets;
    assert!(fits_32_bits(policy));

    // The search keeps a policy and a cell of 10 bits in one number. One bit is left for what history adds.
    assert!(fits_32_bits((policy * SCORE_SCALE as i64) >> (TERM_FRACTION_BITS + FACTOR_FRACTION_BITS) << 11));
};
