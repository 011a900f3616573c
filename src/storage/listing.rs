//! Finding the record files among the files and folders that a command was given.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::error::{Fault, FileError};
use super::places::is_standard_stream;

/// The most files and folders that are looked at for one command.
pub(crate) const MAX_FILES: usize = 1_000_000;
/// In a folder, only files with these endings are taken for records.
const RECORD_EXTENSIONS: [&str; 11] =
    ["sgf", "psq", "lib", "rif", "sav", "rec", "txt", "moves", "pos", "pgn", "gz"];

#[derive(Default)]
pub(crate) struct Listing {
    /// Each file once, in the order of the arguments, and within a folder by name.
    pub files: Vec<PathBuf>,
    /// The folders and links that could not be followed.
    pub faults: Vec<FileError>,
    /// The files in folders whose names do not end like a record's.
    pub passed_over: Vec<PathBuf>,
    /// The real paths of all that has been seen, since links may lead to it again.
    seen: HashSet<PathBuf>,
    entries: usize,
}

/// Whether the paths are anything but one file.
pub(crate) fn are_several_files(paths: &[PathBuf]) -> bool {
    !matches!(paths, [only] if is_standard_stream(only) || !only.is_dir())
}

impl Listing {
    /// A path that does not exist is an error, since it is most likely mistyped.
    pub fn of(paths: &[PathBuf]) -> Result<Self, FileError> {
        Self::with_limit(paths, MAX_FILES)
    }

    fn with_limit(paths: &[PathBuf], limit: usize) -> Result<Self, FileError> {
        let mut listing = Self::default();
        for path in paths {
            if is_standard_stream(path) {
                listing.files.push(path.clone());
            } else if fs::metadata(path).map_err(|error| Fault::Io(error).at(path, 0))?.is_dir() {
                listing.add_folder(path, limit)?;
            } else if listing.is_new(path) {
                listing.files.push(path.clone());
            }
        }
        Ok(listing)
    }

    fn add_folder(&mut self, folder: &Path, limit: usize) -> Result<(), FileError> {
        // With numbers taken by their value, round 2 comes before round 10.
        let by_name =
            |a: &DirEntry, b: &DirEntry| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name());
        let mut walk = WalkDir::new(folder).follow_links(true).sort_by(by_name).into_iter();
        while let Some(entry) = walk.next() {
            self.entries += 1;
            if self.entries > limit {
                return Err(Fault::TooManyFiles.at(folder, 0));
            }
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    if is_hidden(&entry) || !self.is_new(entry.path()) {
                        walk.skip_current_dir();
                    }
                }
                Ok(entry) => self.add_file(entry),
                // A link back to a folder above leads to nothing new.
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => {
                    let path = error.path().unwrap_or(folder).to_owned();
                    self.faults.extend(error.into_io_error().map(|error| Fault::Io(error).at(&path, 0)));
                }
            }
        }
        Ok(())
    }

    fn add_file(&mut self, entry: DirEntry) {
        if is_hidden(&entry) {
            return;
        }
        // Reading a pipe or a device might never end.
        if !entry.file_type().is_file() || !has_record_extension(entry.path()) {
            self.passed_over.push(entry.into_path());
        } else if self.is_new(entry.path()) {
            self.files.push(entry.into_path());
        }
    }

    fn is_new(&mut self, path: &Path) -> bool {
        self.seen.insert(real_path(path))
    }
}

/// A path without links, by which a file is known however it is named.
pub(super) fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// A folder that the user names is never hidden.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn has_record_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    RECORD_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_with_too_many_entries_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.sgf", "b.sgf", "c.jpg"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let paths = [folder.path().to_owned()];
        assert!(Listing::with_limit(&paths, 4).is_ok_and(|listing| listing.files.len() == 2));
        assert!(matches!(Listing::with_limit(&paths, 3), Err(FileError { fault: Fault::TooManyFiles, .. })));
    }
}
