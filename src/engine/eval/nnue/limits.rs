//! How large a weight may be, and the proof that no sum can then overflow.
//!
//! A file with a larger weight is refused. The compiler checks the bounds below, each of which takes
//! every term at its largest on the largest board. So they hold in every position.

use super::layout::*;
use crate::rules::Size;

/// For a window, a threat or a gate. A window's weight is an unchecked `i8`, so it may also be -128.
const MAX_SMALL_WEIGHT: i16 = i8::MAX as i16;
/// Both of these stand for 2.0.
const MAX_LINE_POLICY_WEIGHT: i16 = 2 << LINE_POLICY_SHIFT;
const MAX_HEAD_WEIGHT: i16 = 2 << WEIGHT_SHIFT;

/// A layer's inputs, which the code calls signals, are cut off at this.
pub(crate) const SIGNAL_LIMIT: i16 = 15 << SIGNAL_SHIFT;
/// A policy is cut off at this, which leaves the search room to compute with it.
pub(super) const POLICY_LIMIT: i32 = 100_000;
/// The points within five of a stone, whose windows or threats it can change.
pub(super) const MOST_CHANGES: usize = 40;
/// A line's sums are rounded off by so many bits before they are squared.
pub(super) const DROPPED_BITS: u32 = 4;

/// The largest absolute value of a number in a row of the network.
#[inline(always)]
pub(crate) fn weight_limit(row: usize) -> i16 {
    match row {
        ..LINE_POLICY => MAX_SMALL_WEIGHT,
        LINE_POLICY..HEADS => MAX_LINE_POLICY_WEIGHT,
        HEADS.. => MAX_HEAD_WEIGHT,
    }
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

    // A point's feature is the sum of four windows and a threat. A stone changes its own point and those near it.
    let feature = 5 * (MAX_SMALL_WEIGHT as i64 + 1);
    assert!(fits_16_bits(feature * (1 + MOST_CHANGES as i64)));
    assert!(fits_32_bits(feature * board_side * board_side));

    // The accumulator numbers the versions of its points in 16 bits, and the lines in 8.
    assert!(fits_16_bits(board_side * board_side * (1 + MOST_CHANGES as i64)));
    assert!(6 * board_side <= u8::MAX as i64);

    // A line's sum has two features of each point. The lines that are too short for five share
    // one sum, so this allows for every point of the board in all four directions.
    assert!(fits_32_bits(4 * 2 * feature * MAX_SMALL_WEIGHT as i64 * board_side * board_side));

    // Where a line's sum is used, it is cut off to 16 bits. Each kind has fewer than 4 × 26 lines.
    let line = i16::MAX as i64;
    assert!(fits_32_bits(2 * (line >> DROPPED_BITS).pow(2) * 4 * board_side));

    // The first layer has the most inputs, so this covers the later layers and the outputs too.
    let bias = (MAX_HEAD_WEIGHT as i64) << SIGNAL_SHIFT;
    assert!(fits_32_bits(bias + POOLED as i64 * width * SIGNAL_LIMIT as i64 * MAX_HEAD_WEIGHT as i64));

    // A policy weighs a point's features from both views by 16-bit numbers, and adds its four lines and two offsets.
    let of_point = 2 * width * feature * (1 << 15);
    let of_lines = 4 * width * line * MAX_LINE_POLICY_WEIGHT as i64;
    let of_offsets = (2 * MAX_HEAD_WEIGHT as i64) << (POLICY_SHIFT - WEIGHT_SHIFT);
    assert!(fits_16_bits(2 * MAX_HEAD_WEIGHT as i64));
    assert!(fits_32_bits(of_lines));
    assert!(fits_32_bits(
        of_point + (of_lines >> (LINE_SHIFT + LINE_POLICY_SHIFT - POLICY_SHIFT)) + of_offsets
    ));
};
