use super::{Choice, Forbidden, Point, Restriction, Seat, Side};

/// Something that a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Puts a stone on the board.
    Place(Point),
    /// Lets the other side move. Only renju allows it.
    Pass,
    /// Picks a colour in the opening.
    Choose(Choice),
    /// Gives up the game.
    Resign,
    /// Ends the game in a draw, which this player has offered and the other has accepted.
    Draw,
    /// Names the number of fifth moves that Black is to offer.
    Declare(u8),
    /// Offers one fifth move. The one that is picked is then placed.
    Offer(Point),
    /// Loses the game on time.
    Timeout,
}

impl Action {
    /// The point where a stone goes, if one does.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            _ => None,
        }
    }

    /// Whether the action has a move number and hands the turn to the other colour.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass)
    }

    /// The point that is offered, if one is.
    pub(crate) fn offer(self) -> Option<Point> {
        match self {
            Self::Offer(point) => Some(point),
            _ => None,
        }
    }

    /// The same action on another point. One that has no point stays as it is.
    pub(super) fn with_point(self, change: impl FnOnce(Point) -> Point) -> Self {
        match self {
            Self::Place(point) => Self::Place(change(point)),
            Self::Offer(point) => Self::Offer(change(point)),
            _ => self,
        }
    }

    /// Whether it is a step of an opening that places no stone.
    pub(crate) fn is_opening_step(self) -> bool {
        matches!(self, Self::Choose(_) | Self::Declare(_) | Self::Offer(_))
    }

    /// Whether it ends the game whatever is on the board.
    pub(crate) fn ends_game(self) -> bool {
        matches!(self, Self::Resign | Self::Draw | Self::Timeout)
    }
}

/// One entry in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The colour whose turn it was.
    pub side: Side,
    /// The player who acted.
    pub seat: Seat,
    /// What it did.
    pub action: Action,
}

/// Why the referee refuses an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The point is not on the board.
    #[error("the point is off the board")]
    OffBoard,
    /// The point has a stone.
    #[error("the point is taken")]
    Occupied,
    /// The opening wants something else, or the stone elsewhere.
    #[error("the opening does not allow it")]
    Opening(Restriction),
    /// Renju forbids the point to Black.
    #[error("the point is forbidden to Black")]
    Forbidden(Forbidden),
    /// The rules have no pass.
    #[error("only renju allows a pass")]
    NoPass,
    /// No swap2 choice is due.
    #[error("there is nothing to choose")]
    NoChoice,
    /// A record gives the move to the side that is not to move.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// The opening is over, or has no such step.
    #[error("no such step of an opening is due")]
    NoStep,
    /// This point has been offered: the same one, or its image under a symmetry of the four stones.
    #[error("an equal fifth move has been offered")]
    EqualOffer(Point),
}
