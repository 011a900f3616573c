use super::{Opening, Size};
use crate::named::names;

/// Which lines win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A line of the winning length or longer.
    #[default]
    Freestyle,
}

names!(Rule: Freestyle = "freestyle");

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
}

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
        Ok(self)
    }
}
