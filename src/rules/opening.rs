use super::{Action, Point, Side, Size, Turn};

/// How a game must start.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Opening {
    /// Anywhere.
    #[default]
    Free,
    /// The first stone goes in the centre.
    #[strum(to_string = "centre", serialize = "center")]
    Centre,
    /// The first stone goes in the centre, and the third outside the central 5x5.
    Pro,
    /// The first stone goes in the centre, and the third outside the central 7x7.
    LongPro,
    /// One player places three stones, and the other makes a [`Choice`].
    Swap2,
}

/// An answer to a swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Choice {
    /// Take the black stones.
    Black,
    /// Take the white stones, and so the next move.
    White,
    /// Add a white and a black stone, and let the other player choose.
    Two,
}

/// One of the two players. Only under swap2 can the opener end up with the white stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The player who places the first stone.
    Opener,
    /// The other player.
    Responder,
}

impl Seat {
    pub(crate) fn other(self) -> Self {
        if self == Self::Opener { Self::Responder } else { Self::Opener }
    }
}

/// What the opening demands of the next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Restriction {
    /// A stone in the centre. On an even side either middle line counts.
    Centre,
    /// A stone outside a square round the first stone.
    Outside {
        /// The first stone.
        centre: Point,
        /// The side of the square.
        side: i32,
    },
    /// A stone, anywhere: the opening is still being set.
    Stone,
    /// One of these choices.
    Choose(&'static [Choice]),
}

impl Restriction {
    /// Whether a stone may go on `point`.
    pub fn allows(self, size: Size, point: Point) -> bool {
        match self {
            Self::Centre => size.is_central(point),
            Self::Outside { centre, side } => point.distance(centre) > side.unsigned_abs() / 2,
            Self::Stone => true,
            Self::Choose(_) => false,
        }
    }
}

/// Under swap2 the first choice follows three stones, and the second follows `Two` and two more.
const FIRST_CHOICE: usize = 3;
const SECOND_CHOICE: usize = 6;

fn choice_at(history: &[Turn], index: usize) -> Option<Choice> {
    match history.get(index)?.action {
        Action::Choose(choice) => Some(choice),
        _ => None,
    }
}

impl Opening {
    /// The side of the central square that the third stone must stay out of.
    pub(crate) fn closed_square(self) -> Option<i32> {
        match self {
            Self::Pro => Some(5),
            Self::LongPro => Some(7),
            _ => None,
        }
    }

    pub(super) fn restriction(self, history: &[Turn]) -> Option<Restriction> {
        let two_more = choice_at(history, FIRST_CHOICE) == Some(Choice::Two);
        match (self, history.len()) {
            (Self::Centre | Self::Pro | Self::LongPro, 0) => Some(Restriction::Centre),
            (Self::Pro | Self::LongPro, 1) | (Self::Swap2, ..FIRST_CHOICE) => Some(Restriction::Stone),
            (Self::Pro | Self::LongPro, 2) => {
                Some(Restriction::Outside { centre: history[0].action.point()?, side: self.closed_square()? })
            }
            (Self::Swap2, FIRST_CHOICE) => {
                Some(Restriction::Choose(&[Choice::Black, Choice::White, Choice::Two]))
            }
            (Self::Swap2, ..SECOND_CHOICE) if two_more => Some(Restriction::Stone),
            (Self::Swap2, SECOND_CHOICE) if two_more => {
                Some(Restriction::Choose(&[Choice::Black, Choice::White]))
            }
            _ => None,
        }
    }

    /// The player who is to act while a swap2 opening is being set.
    pub(super) fn setter(self, history: &[Turn]) -> Option<Seat> {
        let responds = (FIRST_CHOICE..SECOND_CHOICE).contains(&history.len());
        let setting = self == Self::Swap2 && self.restriction(history).is_some();
        setting.then_some(if responds { Seat::Responder } else { Seat::Opener })
    }
}

/// The player who has a colour. Until a choice says otherwise, the opener has Black.
pub(super) fn owner(history: &[Turn], side: Side) -> Seat {
    let swapped = choice_at(history, FIRST_CHOICE) == Some(Choice::Black)
        || choice_at(history, SECOND_CHOICE) == Some(Choice::White);
    if swapped == (side == Side::Second) { Seat::Opener } else { Seat::Responder }
}
