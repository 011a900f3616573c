//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use crate::record::{Cause, Dropped, WriteError};
use crate::rules::{RulesError, Size};
use crate::settings::Setting;

pub(crate) struct FileError {
    pub path: PathBuf,
    /// The line counted from 1, or 0 for the file as a whole.
    pub line: usize,
    pub fault: Fault,
}

pub(crate) enum Fault {
    Io(io::Error),
    Unreadable {
        cause: Cause,
        /// The file might be readable in another encoding, so the message suggests naming one.
        may_be_wrong_encoding: bool,
    },
    NoSuchGame {
        number: usize,
        last: usize,
    },
    Conflict(RulesError),
    SetupDoesNotFit(Size),
    Unwritable(WriteError),
    /// The TOML parser's message.
    Syntax(String),
    BadValue {
        setting: &'static Setting,
        text: String,
    },
    UnknownKey(String),
    /// A key of the progress file that is missing, unknown or has a wrong value.
    BadField(String),
    LaterVersion(i64),
    /// A folder has more files than are looked at.
    TooManyFiles,
    /// With this file, the files have more games than one collection may.
    TooManyGamesInAll,
    /// Standard input was named together with other files.
    StreamAmongFiles,
    /// A game cannot be saved under the name of a picture.
    IsPicture,
    /// The reviews of many games need a format that keeps the games apart.
    NeedsSgf,
}

impl Fault {
    pub fn at(self, path: &Path, line: usize) -> FileError {
        FileError { path: path.to_owned(), line, fault: self }
    }
}

/// Something that the player should know about how a game is being saved.
pub(crate) enum Notice {
    /// The file is damaged, or a later version wrote it. It is left as it is.
    UnreadableAutosave(PathBuf),
    Dropped(Vec<Dropped>),
    /// The format holds one game, so the next goes to this file.
    NextGameIn(PathBuf),
    /// Another program has changed the game in `path`, so it is now saved to `beside`.
    ChangedOnDisk {
        path: PathBuf,
        beside: PathBuf,
    },
    /// The game has departed from the moves in `path`, whose format has no variations, so it is now
    /// saved to `beside`.
    HoldsOtherMoves {
        path: PathBuf,
        beside: PathBuf,
    },
    /// A game in study is not one of the games of the file under study.
    KeptBeside {
        path: PathBuf,
        beside: PathBuf,
    },
    /// A save could not keep every byte of a file, so it has copied the file first.
    BackedUp {
        path: PathBuf,
        backup: PathBuf,
    },
    NotSaved(FileError),
    NotAutosaved(FileError),
}
