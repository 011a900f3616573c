use super::{Action, Point, Side, Size};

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
    /// One player places a stone, and the other picks a colour.
    Swap1,
    /// As Yamaguchi, with two fifth moves.
    Rif,
    /// One player places three stones near the centre and declares a number, and the other picks a
    /// colour. After the fourth stone Black offers so many fifth moves, and White picks one.
    Yamaguchi,
    /// As Yamaguchi, but White declares after the fourth stone, up to 8, and a second choice of colour follows.
    #[strum(to_string = "soosyrv8", serialize = "soosyrv-8", serialize = "soosyrv")]
    Soosyrv8,
    /// Five stones go in ever larger central squares, with a choice of colour after each. A player who
    /// has kept Black after the fourth may instead offer ten fifth moves.
    #[strum(to_string = "taraguchi10", serialize = "taraguchi-10", serialize = "taraguchi")]
    Taraguchi10,
}

/// An answer where the opening lets a player pick a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Choice {
    /// Take the black stones.
    Black,
    /// Take the white stones.
    White,
    /// Under swap2, add a white and a black stone, and let the other player choose.
    Two,
}

impl Choice {
    /// The choice that takes a colour.
    pub(crate) fn of(side: Side) -> Self {
        if side == Side::First { Self::Black } else { Self::White }
    }

    /// The colour that it takes. Whoever adds two stones has White until the other has chosen.
    pub(crate) fn side(self) -> Side {
        if self == Self::Black { Side::First } else { Side::Second }
    }
}

/// One of the two players. An opening with a swap can leave the opener with the white stones.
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
    /// A stone inside a square round the first stone.
    Within {
        /// The first stone.
        centre: Point,
        /// The side of the square.
        side: i32,
    },
    /// A stone inside a square, or else offers anywhere.
    WithinOrOffer {
        /// The first stone.
        centre: Point,
        /// The side of the square.
        side: i32,
        /// How many offers.
        count: u8,
    },
    /// The number of fifth moves that Black is to offer.
    Declare {
        /// The highest that is allowed.
        most: u8,
    },
    /// A fifth move on offer.
    Offer {
        /// How many are wanted in all.
        count: u8,
        /// How many of them have been made.
        made: u8,
    },
    /// A stone on one of the [offers](super::Game::offers).
    Pick,
}

impl Restriction {
    /// Whether a stone may go on `point`. For a pick, only the game knows the points.
    pub fn allows(self, size: Size, point: Point) -> bool {
        match self {
            Self::Centre => size.is_central(point),
            Self::Outside { centre, side } => point.distance(centre) > side.unsigned_abs() / 2,
            Self::Within { centre, side } | Self::WithinOrOffer { centre, side, .. } => {
                point.distance(centre) <= side.unsigned_abs() / 2
            }
            Self::Stone | Self::Pick => true,
            Self::Choose(_) | Self::Declare { .. } | Self::Offer { .. } => false,
        }
    }

    /// How many offers are still wanted, if one may be made now.
    pub(crate) fn offers_wanted(self) -> Option<usize> {
        match self {
            Self::Offer { count, made } => Some(usize::from(count - made)),
            Self::WithinOrOffer { count, .. } => Some(count.into()),
            _ => None,
        }
    }
}

/// Where a stone may go. A square is given by its side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Area {
    Anywhere,
    Centre,
    Within(i32),
    Outside(i32),
}

/// One decision of an opening.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OpeningStep {
    /// The player who has the colour places a stone.
    Place(Area),
    /// The player who acted last places a stone, of whichever colour is due.
    Add(Area),
    /// The other player picks a colour.
    Swap,
    /// The other player picks a colour, which ends the opening, or takes on the steps that follow.
    SwapOrAdd,
    /// The player who acted last names the number of fifth moves, up to a limit if there is one.
    Declare(Option<u8>),
    /// Black offers so many fifth moves, or as many as were declared.
    Offer(Option<u8>),
    /// Black places a stone within a square. One who has just kept Black may instead offer so many
    /// fifth moves, and then the pick ends the opening.
    PlaceOrOffer(i32, u8),
    /// White picks one of the offers.
    Pick,
}

impl OpeningStep {
    pub fn is_swap(self) -> bool {
        matches!(self, Self::Swap | Self::SwapOrAdd)
    }
}

impl Opening {
    #[rustfmt::skip]
    pub(super) fn steps(self) -> &'static [OpeningStep] {
        use Area::*;
        use OpeningStep::*;
        match self {
            Self::Free => &[],
            Self::Centre => &[Place(Centre)],
            Self::Pro => &[Place(Centre), Place(Anywhere), Place(Outside(5))],
            Self::LongPro => &[Place(Centre), Place(Anywhere), Place(Outside(7))],
            Self::Swap1 => &[Place(Anywhere), Swap],
            Self::Swap2 => &[
                Place(Anywhere), Add(Anywhere), Add(Anywhere), SwapOrAdd,
                Add(Anywhere), Add(Anywhere), Swap,
            ],
            Self::Rif => &[
                Place(Centre), Add(Within(3)), Add(Within(5)), Swap,
                Place(Anywhere), Offer(Some(2)), Pick,
            ],
            Self::Yamaguchi => &[
                Place(Centre), Add(Within(3)), Add(Within(5)), Declare(None), Swap,
                Place(Anywhere), Offer(None), Pick,
            ],
            Self::Soosyrv8 => &[
                Place(Centre), Add(Within(3)), Add(Within(5)), Swap,
                Place(Anywhere), Declare(Some(8)), Swap,
                Offer(None), Pick,
            ],
            Self::Taraguchi10 => &[
                Place(Centre), Swap,
                Place(Within(3)), Swap,
                Place(Within(5)), Swap,
                Place(Within(7)), Swap,
                PlaceOrOffer(9, 10), Swap,
            ],
        }
    }

    /// The side of the central square that the third stone must stay out of.
    pub(crate) fn closed_square(self) -> Option<i32> {
        self.steps().iter().find_map(|step| match *step {
            OpeningStep::Place(Area::Outside(side)) => Some(side),
            _ => None,
        })
    }

    /// Whether the players may change colours.
    pub(crate) fn has_swaps(self) -> bool {
        self.steps().iter().any(|step| step.is_swap())
    }

    /// Whether it is one of renju's, which start with one of the 26 and may have fifth moves on offer.
    pub(crate) fn has_offers(self) -> bool {
        self.steps().iter().any(|step| matches!(step, OpeningStep::Offer(_) | OpeningStep::PlaceOrOffer(..)))
    }

    /// Whether an action is a step of other openings only. A record's stones are the same without it.
    pub(crate) fn lacks_step(self, action: Action) -> bool {
        match action {
            Action::Choose(_) => !self.has_swaps(),
            Action::Declare(_) => !self.steps().iter().any(|step| matches!(step, OpeningStep::Declare(_))),
            Action::Offer(_) => !self.has_offers(),
            _ => false,
        }
    }

    /// Whether it is no tournament opening. Under those, each player holds a colour from the start and may
    /// swap it, and every step is announced and checked as one. Scripts rely on these five staying otherwise.
    pub(crate) fn is_basic(self) -> bool {
        matches!(self, Self::Free | Self::Centre | Self::Pro | Self::LongPro | Self::Swap2)
    }
}
