use std::fmt;
use std::str::FromStr;

use super::Point;

/// The width and height of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: i32,
    height: i32,
}

/// The numbers or the text do not describe a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is N or WxH, with {} to {} points a side", Size::MIN, Size::MAX)]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The shortest side.
    pub const MIN: i32 = 3;
    /// The longest side: there is a letter for each column.
    pub const MAX: i32 = 26;

    /// A board of `width` columns and `height` rows.
    pub fn new(width: i32, height: i32) -> Result<Self, SizeError> {
        let fits = |side| (Self::MIN..=Self::MAX).contains(&side);
        if fits(width) && fits(height) { Ok(Self { width, height }) } else { Err(SizeError) }
    }

    /// A square board, for sides that the program itself names.
    pub(crate) const fn square(side: i32) -> Self {
        assert!(Self::MIN <= side && side <= Self::MAX);
        Self { width: side, height: side }
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.height
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub(crate) fn shorter_side(self) -> i32 {
        self.width.min(self.height)
    }

    pub(crate) fn longer_side(self) -> i32 {
        self.width.max(self.height)
    }

    /// Whether the point is on the board.
    pub fn contains(self, point: Point) -> bool {
        (1..=self.width).contains(&point.x) && (1..=self.height).contains(&point.y)
    }

    /// Every point, row by row from the top left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (1..=self.height).flat_map(move |y| (1..=self.width).map(move |x| Point::new(x, y)))
    }

    /// The middle point; on an even side, the later of the two middle lines.
    pub const fn centre(self) -> Point {
        Point::new(self.width / 2 + 1, self.height / 2 + 1)
    }

    /// Whether the point is in the middle. On an even side either middle line counts.
    pub(crate) fn is_central(self, point: Point) -> bool {
        let middle = |line: i32, side: i32| line == side / 2 + 1 || line == (side + 1) / 2;
        middle(point.x, self.width) && middle(point.y, self.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `15` or `7x6`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        // The last two are the Cyrillic letters that look like x.
        let (width, height) = text.split_once(['x', 'X', '×', '*', 'х', 'Х']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::new(side(width)?, side(height)?)
    }
}
