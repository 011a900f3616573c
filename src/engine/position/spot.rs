//! What is known of one empty point, and what that means to a side.

use super::shape::FORCING;
use super::sums::Sums;
use super::{Pattern, SHAPES, Threat, shapes};
use crate::engine::weights::Weights;

/// A power of two, so that a lookup needs no bounds check.
const SHAPE_SLOTS: usize = SHAPES.next_power_of_two();

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(super) struct Spot {
    /// A pattern in a nibble for each direction: the first side's in the low half.
    nibbles: u32,
    /// Each side's shape in a half, with [`FORCING`] set for a four or a five, even a forbidden
    /// one. As an array it is stored in halves and read whole, which stalls the processor.
    shapes: u32,
}

impl Spot {
    /// The shapes are out of date until [`find_shapes`](Self::find_shapes).
    #[inline(always)]
    pub fn set_patterns(&mut self, direction: usize, both: u8) {
        let spread = (u32::from(both) * 0x1001) & 0x000f_000f;
        self.nibbles = self.nibbles & !(0x000f_000f << (4 * direction)) | spread << (4 * direction);
    }

    #[inline(always)]
    pub fn find_shapes(&mut self, by_nibbles: &[u16; 1 << 16]) {
        let shape = |nibbles: u32| u32::from(by_nibbles[nibbles as u16 as usize]);
        self.shapes = shape(self.nibbles) | shape(self.nibbles >> 16) << 16;
    }

    #[inline]
    pub fn pattern(self, side: usize, direction: usize) -> Pattern {
        Pattern::from_nibble((self.nibbles >> (16 * side + 4 * direction)) as u16)
    }

    #[inline]
    pub fn shape(self, side: usize) -> usize {
        (self.shapes >> (16 * side)) as usize % SHAPE_SLOTS
    }

    #[inline]
    pub fn is_forcing(self, side: usize) -> bool {
        (self.shapes >> (16 * side)) as u16 & FORCING != 0
    }
}

/// What each shape means to one side.
pub(super) struct Meanings {
    pub sums: [Sums; SHAPE_SLOTS],
    pub threats: [Threat; SHAPE_SLOTS],
}

impl Meanings {
    /// `is_restricted` is for Black under renju.
    pub fn new(weights: &Weights, is_restricted: bool) -> Self {
        let mut meanings =
            Self { sums: [Sums::default(); SHAPE_SLOTS], threats: [Threat::Nothing; SHAPE_SLOTS] };
        for (shape, &patterns) in shapes().patterns.iter().enumerate() {
            let threat = Threat::of(patterns, is_restricted);
            let value = if threat == Threat::Suspect { Weights::SUSPECT } else { weights.value(shape) };
            (meanings.sums[shape], meanings.threats[shape]) = (Sums::of(value, threat), threat);
        }
        meanings
    }
}
