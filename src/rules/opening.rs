use super::{Point, Size};
use crate::named::names;

/// How a game must start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// Anywhere.
    #[default]
    Free,
    /// The first stone goes in the centre.
    Centre,
}

names!(Opening: Free = "free", Centre = "centre" | "center");

/// Where the opening lets the next stone go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Restriction {
    /// In the centre. On an even side either middle line counts.
    Centre,
}

impl Restriction {
    /// Whether a stone may go on `point`.
    pub fn allows(self, size: Size, point: Point) -> bool {
        match self {
            Self::Centre => size.is_central(point),
        }
    }
}
