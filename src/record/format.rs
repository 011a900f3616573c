//! The formats, and the limits of a file.

use std::path::Path;

/// The largest file that is read.
pub const MAX_BYTES: usize = 256 << 20;
/// The deepest nesting of variations that is read.
pub const MAX_DEPTH: usize = 10_000;
/// The most games that are read from one file.
pub const MAX_GAMES: usize = 1_000_000;
/// The most moves, of all lines together, that are read for one game or library.
pub const MAX_NODES: usize = 16_000_000;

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
    /// A RenLib library.
    RenLib,
    /// Yixin's saved game.
    Sav,
    /// RenjuNet's database. It is only read, like all that follow.
    Rif,
    /// PlayOK's text.
    PlayOk,
    /// Piskvork's older format.
    Rec,
    /// Links and move strings, a position on each line.
    Positions,
    /// A board drawn in text.
    Diagram,
}

impl Format {
    /// The format to write that a file's extension names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sgf" => Some(Self::Sgf),
            "psq" => Some(Self::Psq),
            "txt" | "moves" => Some(Self::Moves),
            "lib" => Some(Self::RenLib),
            "sav" => Some(Self::Sav),
            _ => None,
        }
    }

    /// Whether games can be written in it.
    pub fn is_writable(self) -> bool {
        matches!(self, Self::Sgf | Self::Psq | Self::Moves | Self::RenLib | Self::Sav)
    }

    pub(crate) fn holds_variations(self) -> bool {
        matches!(self, Self::Sgf | Self::RenLib)
    }
}
