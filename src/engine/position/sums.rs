//! The values and the counts of threats, packed so that one vector addition updates them all.

use std::ops::{AddAssign, SubAssign};

use super::Threat;

/// The first word has two counts of 10 bits, which hold any board's, under two signed values of
/// 22 bits. The second has a byte for each lesser threat. Those only guide the search, so it does
/// no harm that a count of 256 would spill over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(16))]
pub(super) struct Sums([u64; 2]);

const VALUES: [u32; 2] = [20, 42];

/// The word, the first bit and the mask of a threat's count. The least threats are not counted.
#[inline]
fn field(threat: Threat) -> (usize, u32, u64) {
    match threat {
        Threat::Nothing | Threat::Seed => (0, 0, 0),
        Threat::Five => (0, 0, 1023),
        Threat::Unstoppable => (0, 10, 1023),
        Threat::Suspect => (1, 0, 255),
        _ => (1, 8 * (Threat::Unstoppable as u32 - threat as u32), 255),
    }
}

impl Sums {
    /// One point. `value` is its worth when its side is to move, and when the other is.
    pub fn of(value: [i16; 2], threat: Threat) -> Self {
        let (word, shift, mask) = field(threat);
        let mut words = [((i64::from(value[0]) << VALUES[0]) + (i64::from(value[1]) << VALUES[1])) as u64, 0];
        words[word] += (mask & 1) << shift;
        Self(words)
    }

    #[inline]
    pub fn count(&self, threat: Threat) -> u16 {
        let (word, shift, mask) = field(threat);
        (self.0[word] >> shift & mask) as u16
    }

    pub fn value_to_move(&self) -> i32 {
        ((self.0[0] as i64) << (64 - VALUES[1]) >> (64 - VALUES[1] + VALUES[0])) as i32
    }

    pub fn value_waiting(&self) -> i32 {
        // Rounding gives back what a negative value below has borrowed.
        ((self.0[0] as i64).wrapping_add(1 << (VALUES[1] - 1)) >> VALUES[1]) as i32
    }
}

impl AddAssign for Sums {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 = [0, 1].map(|word| self.0[word].wrapping_add(other.0[word]));
    }
}

impl SubAssign for Sums {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 = [0, 1].map(|word| self.0[word].wrapping_sub(other.0[word]));
    }
}
