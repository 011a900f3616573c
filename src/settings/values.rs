//! The values of the settings that are a choice among names.

use strum::VariantArray;

use crate::rules::{Opening, Rule, Seat, Size};

/// Declares enums whose values are typed and stored by name.
macro_rules! choices {
    ($($(#[$meta:meta])* enum $name:ident $values:tt)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        pub(crate) enum $name $values
    )*};
}

choices! {
    /// A game that has a name.
    enum Preset {
        #[strum(to_string = "tictactoe", serialize = "tic-tac-toe")]
        TicTacToe,
        #[default]
        Gomoku,
        Gomoku19,
        Standard,
        Renju,
        Caro,
    }
    enum Switch {
        #[default]
        #[strum(to_string = "on", serialize = "true", serialize = "yes")]
        On,
        #[strum(to_string = "off", serialize = "false", serialize = "no")]
        Off,
    }
    /// A switch that starts off.
    enum OptIn {
        #[strum(to_string = "on", serialize = "true", serialize = "yes")]
        On,
        #[default]
        #[strum(to_string = "off", serialize = "false", serialize = "no")]
        Off,
    }
    enum Mark { #[default] X, O }
    enum Glyphs { #[default] Auto, Stones, Wide, Ascii, Large }
    enum Colour { #[default] Auto, Always, Never }
    /// With letters, row 1 is at the bottom.
    enum Labels { #[default] Numbers, Letters }
    /// Which players the computer is.
    enum Computer { #[default] None, First, Second, Both }
}

/// The names of a type's values, without their aliases.
pub(crate) fn names<T: VariantArray + ToString>() -> Vec<String> {
    T::VARIANTS.iter().map(T::to_string).collect()
}

/// What a named game is played on, and under which rules.
pub(super) struct Definition {
    pub size: Size,
    pub rule: Rule,
    pub opening: Opening,
}

impl Preset {
    pub(super) fn definition(self) -> Definition {
        let square = |side, rule, opening| Definition { size: Size::square(side), rule, opening };
        match self {
            Self::TicTacToe => square(3, Rule::Freestyle, Opening::Free),
            Self::Gomoku => square(15, Rule::Freestyle, Opening::Centre),
            Self::Gomoku19 => square(19, Rule::Freestyle, Opening::Free),
            Self::Standard => square(15, Rule::Standard, Opening::Free),
            Self::Renju => square(15, Rule::Renju, Opening::Centre),
            Self::Caro => square(15, Rule::Caro, Opening::Free),
        }
    }
}

impl Computer {
    pub fn plays(self, seat: Seat) -> bool {
        matches!(
            (self, seat),
            (Self::Both, _) | (Self::First, Seat::Opener) | (Self::Second, Seat::Responder)
        )
    }

    /// For a game against it: it answers, unless it is set to start.
    pub fn as_opponent(self) -> Self {
        if self == Self::First { Self::First } else { Self::Second }
    }

    /// Whether a person plays against it.
    pub fn is_opponent(self) -> bool {
        matches!(self, Self::First | Self::Second)
    }
}
