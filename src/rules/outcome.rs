use super::{Forbidden, Point, Side};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A side made a winning line.
    Line {
        /// The side that made it.
        winner: Side,
        /// Its stones, from one end to the other.
        line: Vec<Point>,
    },
    /// A side resigned.
    Resigned {
        /// The other side.
        winner: Side,
    },
    /// White wins: Black played a forbidden point.
    Forbidden(Forbidden),
    /// Drawn: both sides passed.
    Passes,
    /// Drawn early: no sequence of moves gives either side a line.
    Dead,
    /// Drawn: the board is full.
    Full,
    /// Drawn: the players agreed to it.
    Agreed,
    /// A side ran out of time.
    Timeout {
        /// The other side.
        winner: Side,
    },
}

impl Outcome {
    /// The winner; none in a draw.
    pub fn winner(&self) -> Option<Side> {
        match *self {
            Self::Line { winner, .. } | Self::Resigned { winner } | Self::Timeout { winner } => Some(winner),
            Self::Forbidden(_) => Some(Side::Second),
            Self::Dead | Self::Full | Self::Passes | Self::Agreed => None,
        }
    }

    /// The stones of the winning line; none if the game ended in another way.
    pub fn line(&self) -> &[Point] {
        match self {
            Self::Line { line, .. } => line,
            _ => &[],
        }
    }
}
