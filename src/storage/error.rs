//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use crate::record::{Cause, Dropped, WriteError};
use crate::rules::{RulesError, Size};
use crate::settings::Setting;

pub(crate) struct FileError {
    pub path: PathBuf,
    /// From 1; 0 for the file as a whole.
    pub line: usize,
    pub fault: Fault,
}

pub(crate) enum Fault {
    Io(io::Error),
    /// With whether another encoding could mend it.
    Unreadable(Cause, bool),
    NoSuchGame {
        number: usize,
        last: usize,
    },
    Conflict(RulesError),
    SetupDoesNotFit(Size),
    Unwritable(WriteError),
    /// The TOML parser's message.
    Syntax(String),
    BadValue(&'static Setting, String),
    UnknownKey(String),
    /// A key of the progress file that is missing, unknown or has a wrong value.
    BadField(String),
    LaterVersion(i64),
}

impl Fault {
    pub fn at(self, path: &Path, line: usize) -> FileError {
        FileError { path: path.to_owned(), line, fault: self }
    }
}

/// What a player should know of how the game is being kept.
pub(crate) enum Notice {
    Dropped(Vec<Dropped>),
    /// The format holds one game, so the next goes to this file.
    NextGameIn(PathBuf),
    /// Something else has changed the game in its file, so it goes on beside that.
    ChangedOnDisk {
        path: PathBuf,
        beside: PathBuf,
    },
    /// Play has left the moves of a file that has no variations to keep them in.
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
