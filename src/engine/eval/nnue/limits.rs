//! How large a weight may be, and the proof that no sum can then overflow.
//!
//! A file with a larger weight is refused. The compiler checks the bounds below, each of which takes
//! every term at its largest on the largest board. So they hold in every position.

use super::layout::*;
use crate::rules::Size;

/// A weight of a window, a threat or a gate. A window's is stored in a byte, and so may also be one lower.
const SMALL_WEIGHT: i16 = i8::MAX as i16;
const LINE_POLICY_WEIGHT: i16 = 2 << LINE_POLICY_SHIFT;
const HEAD_WEIGHT: i16 = 2 << WEIGHT_SHIFT;

/// What goes into a layer is cut off at this.
pub(crate) const SIGNAL_LIMIT: i16 = 15 << SIGNAL_SHIFT;
/// A policy is cut off at this, which leaves the search room to compute with it.
pub(super) const POLICY_LIMIT: i32 = 100_000;
/// The points within five of a stone, whose windows or threats it can change.
pub(super) const MOST_CHANGES: usize = 40;
/// A line's sums are rounded off by so many bits before they are squared.
pub(super) const DROPPED_BITS: u32 = 4;

/// The largest size of a number in a row of the network.
#[inline(always)]
pub(crate) fn weight_limit(row: usize) -> i16 {
    match row {
        ..LINE_POLICY => SMALL_WEIGHT,
        LINE_POLICY..HEADS => LINE_POLICY_WEIGHT,
        HEADS.. => HEAD_WEIGHT,
    }
}

const fn fits_16_bits(bound: i64) -> bool {
    bound <= i16::MAX as i64
}

const fn fits_32_bits(bound: i64) -> bool {
    bound <= i32::MAX as i64
}

const _: () = {
    let side = Size::MAX as i64;
    let width = WIDTH as i64;

    // A point's feature is the sum of four windows and a threat. A stone changes its own point and those near it.
    let feature = 5 * (SMALL_WEIGHT as i64 + 1);
    assert!(fits_16_bits(feature * (1 + MOST_CHANGES as i64)));
    assert!(fits_32_bits(feature * side * side));

    // A line's sum has two features of each point. The diagonals that are too short for five share
    // one sum, so this allows for every point of the board.
    assert!(fits_32_bits(2 * feature * SMALL_WEIGHT as i64 * side * side));

    // Where a line's sum is used, it is cut off to 16 bits. Each of the two kinds has fewer lines than four sides' worth.
    let line = i16::MAX as i64;
    assert!(fits_32_bits(2 * (line >> DROPPED_BITS).pow(2) * 4 * side));

    // The first layer has the most inputs.
    let bias = (HEAD_WEIGHT as i64) << SIGNAL_SHIFT;
    assert!(fits_32_bits(bias + POOLED as i64 * width * SIGNAL_LIMIT as i64 * HEAD_WEIGHT as i64));

    // A policy weighs a point's features from both views by 16-bit numbers, and adds its four lines and two offsets.
    let of_point = 2 * width * feature * (1 << 15);
    let of_lines = 4 * width * line * LINE_POLICY_WEIGHT as i64;
    let of_offsets = (2 * HEAD_WEIGHT as i64) << (POLICY_SHIFT - WEIGHT_SHIFT);
    assert!(fits_32_bits(of_lines));
    assert!(fits_32_bits(
        of_point + (of_lines >> (LINE_SHIFT + LINE_POLICY_SHIFT - POLICY_SHIFT)) + of_offsets
    ));
};
