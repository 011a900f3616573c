use crate::rules::{Opening, Rule, Side, Size};

/// What a file left open, and how it was taken. The reader is always told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    Encoding(&'static str),
    /// So many texts of a library have bytes that this encoding does not have.
    Garbled(usize, &'static str),
    /// The rule has a name that is not understood.
    UnknownRule(String),
    /// The file names this opening, but the game does not keep to it.
    NotOpening(Opening),
    /// A caro game goes on past a six.
    CaroExact,
    /// The file names no rule.
    Rule(Rule),
    /// The file names no board.
    Size(Size),
    /// Each line is a position of its own, and not more moves of one game.
    PositionEachLine,
    /// The reverse.
    OneGame,
    /// The diagram's stones do not show their colour: this sign is Black's.
    BlackIs(char),
    /// A diagram or a link does not say whose turn it is.
    ToMove(Side),
    /// These signs in a diagram are no stones.
    EmptyPoints(String),
    /// These fields of a link are not understood, and are left out.
    UnreadFields(String),
    /// The game lacks its last bracket, and is read as far as it goes.
    NoLastBracket,
    /// This property has a bracket that is not escaped, which is read as part of its text.
    BracketInText(String),
    /// This move is a word, and is read as a resignation.
    Resignation(String),
    /// A library ends although it announces more moves.
    MissingMoves,
    /// A game names one encoding, and its file is read in another.
    OtherEncoding {
        named: &'static str,
        used: &'static str,
    },
    /// A game's tags give a result, but its moves end without one.
    MovesBreakOff,
}

impl Assumption {
    /// Whether `--rule` settles it.
    pub fn is_about_rule(&self) -> bool {
        matches!(self, Self::UnknownRule(_) | Self::CaroExact | Self::Rule(_))
    }
}
