//! A file that is written again and again, and never over what something else has put there.

use std::fs;
use std::path::{Path, PathBuf};

use super::atomic;
use super::error::{Fault, FileError};
use super::places::unused_beside;
use super::record_file::{RecordFile, fingerprint, read_bytes};
use crate::record::Header;

#[derive(Default)]
pub(super) struct Destination {
    pub path: PathBuf,
    /// What the file held when it was last read or written here.
    seen: Option<u64>,
    /// Its text may have been misread, so its bytes are copied before the first write.
    needs_backup: bool,
}

/// Whether writing to `path` would replace anything.
pub(crate) fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second
        || first.canonicalize().is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}

pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    atomic::replace(path, bytes).map_err(|error| Fault::Io(error).at(path, 0))
}

impl Destination {
    pub fn new(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }

    /// A file from which a game with this header has just been read.
    pub fn of(file: &RecordFile, header: &Header) -> Self {
        Self {
            path: file.path.clone(),
            seen: Some(file.fingerprint),
            needs_backup: file.is_read_by_guess(header),
        }
    }

    fn on_disk(&self) -> Option<u64> {
        // A device or a pipe is never read.
        has_content(&self.path).then(|| read_bytes(&self.path).ok())?.map(|bytes| fingerprint(&bytes))
    }

    /// Whether the file still holds what was last read from it or written to it here.
    pub fn is_as_seen(&self) -> bool {
        self.seen.is_some() && self.seen == self.on_disk()
    }

    /// Whether it holds something else.
    pub fn is_foreign(&self) -> bool {
        has_content(&self.path) && !self.is_as_seen()
    }

    /// Lets the next write replace what the file holds now.
    pub fn claim(&mut self) {
        self.seen = self.on_disk();
    }

    /// Goes on under an unused name, and leaves the file as it is.
    pub fn divert(&mut self) {
        (self.path, self.seen) = (unused_beside(&self.path), None);
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        if self.needs_backup && has_content(&self.path) {
            let backup = unused_beside(&self.path.with_added_extension("bak"));
            fs::copy(&self.path, backup).map_err(|error| Fault::Io(error).at(&self.path, 0))?;
        }
        save(&self.path, bytes)?;
        (self.seen, self.needs_backup) = (Some(fingerprint(bytes)), false);
        Ok(())
    }
}
