use super::{Opening, Side, Size};

/// Which lines win.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Rule {
    /// A line of the winning length or longer.
    #[default]
    Freestyle,
    /// Exactly the winning length.
    Standard,
    /// Exactly five for Black, who has forbidden points; five or more for White.
    Renju,
    /// The winning length unless opposing stones touch both ends, or any longer line.
    Caro,
    /// As caro, but a longer line does not win.
    CaroExact,
}

impl Rule {
    /// Whether a line longer than the winning length wins for a side.
    pub(crate) fn overline_wins(self, side: Side) -> bool {
        match self {
            Self::Freestyle | Self::Caro => true,
            Self::Standard | Self::CaroExact => false,
            Self::Renju => side == Side::Second,
        }
    }

    /// Whether opposing stones at both ends stop a line from winning.
    pub(crate) fn has_blocks(self) -> bool {
        matches!(self, Self::Caro | Self::CaroExact)
    }

    /// Whether a side has forbidden points.
    pub(crate) fn restricts(self, side: Side) -> bool {
        self == Self::Renju && side == Side::First
    }

    pub(crate) fn allows_pass(self) -> bool {
        self == Self::Renju
    }

    /// The rule's number in the Gomocup protocol, which SGF writers use too.
    pub(crate) fn number(self) -> u32 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::Caro => 8,
            Self::CaroExact => 9,
        }
    }

    pub(crate) fn from_number(number: u32) -> Option<Self> {
        match number {
            0 => Some(Self::Freestyle),
            1 | 3 => Some(Self::Standard),
            // In the protocol 2 adds a continuous game, but Yixin-Board sends it alone for renju.
            2 | 4..=7 => Some(Self::Renju),
            8 | 10 => Some(Self::Caro),
            9 | 11 => Some(Self::CaroExact),
            _ => None,
        }
    }
}

/// Everything that the referee needs to know. Every game is one of these with different fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    win: i32,
    rule: Rule,
    opening: Opening,
    early_draw: bool,
}

/// Why some rules cannot go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The winning line is shorter than three or longer than the board.
    #[error("a line of {win} cannot win on a {size} board")]
    WinLength {
        /// The length asked for.
        win: i32,
        /// The board.
        size: Size,
    },
    /// Renju's forbidden points are defined for lines of five only.
    #[error("renju is played to five in a row")]
    RenjuNeedsFive,
    /// The board has no room for the opening's stones.
    #[error("the opening needs a board of at least {0} points a side")]
    OpeningNeedsRoom(i32),
    /// The three black stones of a swap2 opening could win.
    #[error("swap2 needs a winning line of at least four")]
    Swap2NeedsFour,
    /// An offered fifth move could win.
    #[error("the opening needs a winning line of at least four")]
    OffersNeedFour,
}

/// The largest central square of renju's openings.
const ROOM_FOR_OFFERS: i32 = 9;

impl Rules {
    /// The shortest winning line.
    pub const MIN_WIN: i32 = 3;

    /// Freestyle with a free opening and no early draw, won by a line of `win`.
    pub fn new(size: Size, win: i32) -> Result<Self, RulesError> {
        Self { size, win, rule: Rule::Freestyle, opening: Opening::Free, early_draw: false }.checked()
    }

    /// The usual winning length on a board: five, or the shorter side where that is less.
    pub fn usual_win(size: Size) -> i32 {
        size.shorter_side().min(5)
    }

    /// These rules with other winning lines.
    pub fn with_rule(self, rule: Rule) -> Result<Self, RulesError> {
        Self { rule, ..self }.checked()
    }

    /// These rules with another opening.
    pub fn with_opening(self, opening: Opening) -> Result<Self, RulesError> {
        Self { opening, ..self }.checked()
    }

    /// These rules, with or without a draw as soon as nobody can win.
    pub fn with_early_draw(self, early_draw: bool) -> Self {
        Self { early_draw, ..self }
    }

    /// The board's size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The length of a winning line.
    pub fn win(self) -> i32 {
        self.win
    }

    /// Which lines win.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// How the game must start.
    pub fn opening(self) -> Opening {
        self.opening
    }

    /// Whether the game is drawn as soon as nobody can win.
    pub fn early_draw(self) -> bool {
        self.early_draw
    }

    fn checked(self) -> Result<Self, RulesError> {
        let Self { size, win, .. } = self;
        if !(Self::MIN_WIN..=size.longer_side()).contains(&win) {
            return Err(RulesError::WinLength { win, size });
        }
        if self.rule == Rule::Renju && win != 5 {
            return Err(RulesError::RenjuNeedsFive);
        }
        if self.opening == Opening::Swap2 && win < 4 {
            return Err(RulesError::Swap2NeedsFour);
        }
        if self.opening.has_offers() && win < 4 {
            return Err(RulesError::OffersNeedFour);
        }
        let room = match self.opening.closed_square() {
            Some(side) => side + 2,
            None if self.opening.has_offers() => ROOM_FOR_OFFERS,
            None => Size::MIN,
        };
        if size.shorter_side() < room {
            return Err(RulesError::OpeningNeedsRoom(room));
        }
        Ok(self)
    }
}
