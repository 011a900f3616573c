//! What is known of one empty point.

use super::cell::Cell;
use super::pattern::Pattern;
use super::shape::{Shape, ShapeTable};
use crate::rules::Side;

/// A "pair" is a byte with a nibble for each side, the first side's lowest.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spot {
    /// A pair of patterns for each direction.
    patterns: u32,
    /// Each side's shape in a half. The second is turned by a nibble, so that their classes make a pair.
    shapes: u32,
}

/// What a stone did to an empty point on one of its lines.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub cell: Cell,
    pub(super) direction: u8,
    /// The point's place on that line.
    pub place: u8,
    pub before: Spot,
    pub after: Spot,
}

impl Change {
    #[inline(always)]
    pub fn direction(&self) -> usize {
        usize::from(self.direction % 4)
    }
}

impl Spot {
    /// The shapes are out of date until [`with_shapes`](Self::with_shapes).
    #[inline(always)]
    pub(super) fn with_pair(self, direction: usize, pair: u8) -> Self {
        Self {
            patterns: self.patterns & !(0xff << (8 * direction)) | u32::from(pair) << (8 * direction),
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn with_shapes(self, tables: [&ShapeTable; 2]) -> Self {
        let shape = |side: usize| {
            let nibbles = self.patterns >> (4 * side) & 0x0f0f_0f0f;
            tables[side][usize::from((nibbles | nibbles >> 12) as u16)].0
        };
        Self { shapes: u32::from(shape(0)) | u32::from(shape(1).rotate_left(4)) << 16, ..self }
    }

    /// The pair of patterns along one line.
    #[inline(always)]
    pub fn pair(self, direction: usize) -> u8 {
        (self.patterns >> (8 * direction)) as u8
    }

    /// The pair of patterns in each direction, with this side's in the low nibble.
    #[inline(always)]
    pub fn pairs_seen_by(self, side: Side) -> [u8; 4] {
        let shift = 4 * side as u32;
        (self.patterns << shift & 0xf0f0_f0f0 | self.patterns >> shift & 0x0f0f_0f0f).to_le_bytes()
    }

    #[inline(always)]
    pub(super) fn pattern(self, side: Side, direction: usize) -> Pattern {
        Pattern::from_nibble((self.pair(direction) >> (4 * side as usize)).into())
    }

    /// The pair of the classes of the shapes.
    #[inline(always)]
    pub fn threats(self) -> u8 {
        (self.shapes >> 12) as u8
    }

    /// The same, with this side's class in the low nibble.
    #[inline(always)]
    pub fn threats_seen_by(self, side: Side) -> u8 {
        self.threats().rotate_left(4 * side as u32)
    }

    #[inline(always)]
    pub(super) fn shape(self, side: Side) -> Shape {
        Shape(((self.shapes >> (16 * side as usize)) as u16).rotate_right(4 * side as u32))
    }
}
