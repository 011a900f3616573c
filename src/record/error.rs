/// Why a file, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1; 0 if the fault is in the file as a whole.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The file is over [`MAX_BYTES`](super::MAX_BYTES).
    #[error("the file is too large")]
    TooLarge,
    /// Variations nest deeper than [`MAX_DEPTH`](super::MAX_DEPTH).
    #[error("the variations nest too deeply")]
    TooDeep,
    /// There are more than [`MAX_GAMES`](super::MAX_GAMES).
    #[error("there are too many games")]
    TooManyGames,
    /// The file holds no game.
    #[error("there is no game")]
    Empty,
    /// This bracket is opened and never closed.
    #[error("a {0} is never closed")]
    Unclosed(char),
    /// This text breaks the format's grammar.
    #[error("{0:?} does not belong here")]
    Unexpected(String),
    /// This text stands where a move should.
    #[error("{0:?} is not a move")]
    NotAMove(String),
    /// This text stands where a board size should.
    #[error("{0:?} is not a board size from 3 to 26")]
    BadSize(String),
    /// This property has a value that means nothing.
    #[error("{0} has a value that is not understood")]
    BadProperty(String),
    /// Stones are added or removed after play has begun.
    #[error("stones are set up after the first move")]
    LateSetup,
    /// There are bytes that this encoding does not have.
    #[error("the text is not in {0}")]
    Encoding(&'static str),
    /// One game has more than [`MAX_NODES`](super::MAX_NODES).
    #[error("there are too many moves")]
    TooManyNodes,
    /// The file ends before all that it announces.
    #[error("the file is cut short")]
    CutShort,
    /// These bytes mean nothing in the format.
    #[error("the file is damaged")]
    Damaged,
    /// A fault in a file that has no lines, and its offset.
    #[error("byte {0}: {1}")]
    AtByte(usize, Box<Cause>),
    /// The XML is broken, as its parser puts it.
    #[error("the XML is broken: {0}")]
    Xml(String),
    /// A list announces one number of moves and has another.
    #[error("{announced} moves are announced and {found} follow")]
    Miscounted {
        /// The number that the file gives.
        announced: usize,
        /// The moves that it has.
        found: usize,
    },
    /// Fifth moves are offered, and the reply is none of them.
    #[error("none of the offered fifth moves is kept")]
    NoOfferKept,
    /// The file seems to be in RenLib's binary format for one position.
    #[error("the binary .pos format is not read")]
    BinaryPosition,
    /// A link holds no position.
    #[error("the link holds no moves")]
    LinkWithoutMoves,
    /// A row of a diagram is longer or shorter than the others.
    #[error("the row has {found} points, and the others {usual}")]
    UnevenRow {
        /// The points of this row.
        found: usize,
        /// The points of the others.
        usual: usize,
    },
    /// The labels of a diagram show that a row or a column is missing.
    #[error("a row or a column of the diagram is missing")]
    PartOfBoard,
    /// A diagram has these signs, and it is not clear which are the two sides' stones.
    #[error("it is not clear which of {0:?} are stones")]
    UnclearStones(String),
}

impl Cause {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }

    pub(super) fn at_byte(self, offset: usize) -> ReadError {
        Self::AtByte(offset, Box::new(self)).at(0)
    }
}

/// The games cannot be written so that they read back as the same games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The stones do not alternate from Black: there is a pass, or an uneven set-up.
    #[error("the format can only hold stones that alternate, Black first")]
    NotAlternating,
    /// The file would be over a limit on what is read: its bytes, its games or its nesting.
    #[error("the file would be too large to read again")]
    TooLarge,
    /// The format is only read.
    #[error("the format is only read")]
    ReadOnly,
    /// A RenLib library has one board, 15x15.
    #[error("the format can only hold a 15x15 board")]
    OtherBoard,
    /// A RenLib library has one tree, and the games start from different boards or stones.
    #[error("the games do not start from the same position")]
    UnlikeGames,
    /// A point lies so far off the board that the format has no name for it.
    #[error("the format has no name for a point that is off the board")]
    UnnamedPoint,
    /// A game is to be added to a file whose format holds only one.
    #[error("the format can only hold one game")]
    OneGameOnly,
    /// A game is to be replaced that the file does not have.
    #[error("the file does not have the game that is to be replaced")]
    MissingGame,
}
