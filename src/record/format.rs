//! The formats, and the limits of a file.

use std::path::Path;

/// The largest file that is read.
pub const MAX_BYTES: usize = 32 << 20;
/// The deepest nesting of SGF variations that is read.
pub const MAX_DEPTH: usize = 10_000;
/// The most games that are read from one file.
pub const MAX_GAMES: usize = 250_000;

/// A file format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, which holds everything.
    #[default]
    Sgf,
    /// Piskvork's and Gomocup's format.
    Psq,
    /// A plain list of moves.
    Moves,
}

impl Format {
    /// The format that a file's extension names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sgf" => Some(Self::Sgf),
            "psq" => Some(Self::Psq),
            "txt" | "moves" | "pos" => Some(Self::Moves),
            _ => None,
        }
    }
}
