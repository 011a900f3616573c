//! What an empty point sees along one line: the four points on each side of it.

use crate::engine::board::LEAD;

const REACH: u32 = 4;
/// Four points that are empty, black or white, or fewer and then the wall.
const HALVES: usize = 81 + 27 + 9 + 3 + 1;
/// A window and its mirror image are the same.
pub(crate) const WINDOWS: usize = HALVES * (HALVES + 1) / 2;

/// The two halves of a window, each with two bits a point and the nearest point lowest. A point is 0
/// for the wall, 1 for a black stone, 2 for a white one, and 3 if it is empty.
pub(crate) type Halves = [u8; 2];

/// Nothing lies beyond the wall.
const fn is_half(bits: u8) -> bool {
    bits == 0 || bits & 3 != 0 && is_half(bits >> 2)
}

/// Every window, in the order of their numbers.
pub(crate) fn all() -> impl Iterator<Item = Halves> {
    let halves = || (0..=u8::MAX).filter(|&half| is_half(half));
    halves().flat_map(move |right| halves().filter(move |&left| left <= right).map(move |left| [left, right]))
}

/// A half's points in the opposite order, as those before the middle stand on a line.
pub(crate) const fn mirrored(half: u8) -> u8 {
    // Reversing all the bits also swaps the two of each point, so those are swapped back.
    other_view(half.reverse_bits())
}

/// Swaps the bits of each point, and so the colours.
const fn other_view(half: u8) -> u8 {
    half >> 1 & 0x55 | (half & 0x55) << 1
}

/// For each half as it stands before the middle, and as it stands after: its number in the low byte, and above
/// that the number of the first window whose greater half it is.
static HALF_NUMBERS: [[u32; 256]; 2] = {
    let (mut numbers, mut half, mut number) = ([[0; 256]; 2], 0, 0);
    while half < 256 {
        if is_half(half as u8) {
            numbers[1][half] = (number * (number + 1) / 2) << 8 | number;
            numbers[0][mirrored(half as u8) as usize] = numbers[1][half];
            number += 1;
        }
        half += 1;
    }
    numbers
};

/// A window's number. The unordered pairs of halves are counted like the cells of a triangle, row by row.
#[inline(always)]
fn number(before: u8, after: u8) -> u16 {
    let (before, after) = (HALF_NUMBERS[0][usize::from(before)], HALF_NUMBERS[1][usize::from(after)]);
    ((before.max(after) >> 8) + (before.min(after) & 0xff)) as u16
}

/// The row of the window round a place on a line, as Black sees it.
#[inline(always)]
pub(crate) fn row(line: u64, place: u32, direction: usize) -> u16 {
    let points = line.wrapping_shr(2 * (place + LEAD - REACH));
    let after_middle = points >> (2 * (REACH + 1));
    (direction / 2 * WINDOWS) as u16 + number(points as u8, after_middle as u8)
}

/// For each row, the same as White sees it. A side sees its own stones as black.
pub(crate) fn other_views() -> Vec<u16> {
    let swapped = || all().map(|[left, right]| number(mirrored(other_view(left)), other_view(right)));
    swapped().chain(swapped().map(|number| number + WINDOWS as u16)).collect()
}

#[cfg(test)]
#[test]
fn a_window_and_its_mirror_image_have_its_number() {
    for ([left, right], expected) in all().zip(0..) {
        assert_eq!([number(mirrored(left), right), number(mirrored(right), left)], [expected; 2]);
    }
    assert_eq!(all().count(), WINDOWS);
}
