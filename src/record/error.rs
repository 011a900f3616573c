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
}

impl Cause {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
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
}
