//! What an empty point sees along one line: the four points on each side of it.

use std::sync::OnceLock;

use crate::engine::board::LEAD;

pub(super) const REACH: u32 = 4;
/// Four points that are empty, black or white, or fewer and then the wall.
const HALVES: usize = 81 + 27 + 9 + 3 + 1;
/// A window and its mirror image are the same.
pub(crate) const WINDOWS: usize = HALVES * (HALVES + 1) / 2;

/// The two halves of a window, each with two bits a point and the nearest point lowest.
pub(crate) type Halves = [u8; 2];

/// Every window, in the order of their numbers.
pub(crate) fn all() -> impl Iterator<Item = Halves> {
    let has_no_hole = |half: &u8| [0, 2, 4].iter().all(|shift| half >> shift & 3 != 0 || half >> shift == 0);
    let halves = move || (0..=u8::MAX).filter(has_no_hole);
    halves().flat_map(move |right| halves().filter(move |&left| left <= right).map(move |left| [left, right]))
}

/// The window's points in the order in which they stand on a line, less the middle one.
pub(crate) fn key([left, right]: Halves) -> u16 {
    u16::from_le_bytes([other_view(left.reverse_bits()), right])
}

/// Swaps the bits of each point, and so the colours.
fn other_view(half: u8) -> u8 {
    half >> 1 & 0x55 | (half & 0x55) << 1
}

/// The number of the window with each key.
pub(crate) struct Numbers {
    by_key: Box<[u16; 1 << 16]>,
    /// For each row, that of the window with the colours swapped. A side sees its own stones as black.
    swapped: Vec<u16>,
}

impl Numbers {
    pub fn shared() -> &'static Self {
        static NUMBERS: OnceLock<Numbers> = OnceLock::new();
        NUMBERS.get_or_init(|| {
            let mut by_key = Box::new([0; 1 << 16]);
            for ([left, right], number) in all().zip(0..) {
                by_key[usize::from(key([left, right]))] = number;
                by_key[usize::from(key([right, left]))] = number;
            }
            let swapped: Vec<u16> =
                all().map(|halves| by_key[usize::from(key(halves.map(other_view)))]).collect();
            let swapped = [0, WINDOWS as u16]
                .iter()
                .flat_map(|kind| swapped.iter().map(move |number| kind + number))
                .collect();
            Self { by_key, swapped }
        })
    }

    /// The row of the window round a place on a line, as Black sees it.
    #[inline(always)]
    pub fn row(&self, line: u64, place: u32, direction: usize) -> u16 {
        let points = line.wrapping_shr(2 * (place + LEAD - REACH));
        (direction / 2 * WINDOWS) as u16 + self.by_key[(points & 0xff | points >> 2 & 0xff00) as usize]
    }

    /// The same row as White sees it.
    #[inline(always)]
    pub fn other_row(&self, row: usize) -> usize {
        self.swapped[row].into()
    }
}
