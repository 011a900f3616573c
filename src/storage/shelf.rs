//! A record file under study. Its games are opened one by one, and those that change are written back.

use std::cell::OnceCell;
use std::path::Path;

use encoding_rs::UTF_8;

use super::destination::{Destination, is_same_file};
use super::error::{Fault, FileError};
use super::places::is_standard_stream;
use super::record_file::RecordFile;
use crate::record::{Catalogue, Dropped, Header, Record, check_limits, write_records};
use crate::settings::Overrides;

pub(crate) struct Shelf {
    pub file: RecordFile,
    /// What the command line says of this file's games.
    pub flags: Overrides,
    /// `None` for text that was pasted or piped in.
    destination: Option<Destination>,
    /// Made when it is first wanted, since that takes a reading of every game.
    catalogue: OnceCell<Catalogue>,
}

impl Shelf {
    /// `header` is that of a game which has been read from it.
    pub fn new(file: RecordFile, header: &Header, flags: Overrides) -> Self {
        let is_file = !file.is_pasted && !is_standard_stream(&file.path);
        Self {
            destination: is_file.then(|| Destination::of(&file, header)),
            file,
            flags,
            catalogue: OnceCell::new(),
        }
    }

    pub fn has_catalogue(&self) -> bool {
        self.catalogue.get().is_some()
    }

    pub fn catalogue(&self) -> &Catalogue {
        self.catalogue.get_or_init(|| Catalogue::of(&self.file.source))
    }

    /// Where it is on disk.
    pub fn path(&self) -> Option<&Path> {
        self.destination.as_ref().map(|destination| destination.path.as_path())
    }

    pub fn is_collection(&self) -> bool {
        self.file.source.games() > 1
    }

    pub(super) fn is_at(&self, path: &Path) -> bool {
        self.path().is_some_and(|own| is_same_file(own, path))
    }

    /// Whether a tree can be written back to it whole.
    pub(super) fn holds_trees(&self) -> bool {
        self.file.source.format().holds_variations()
    }

    pub(super) fn is_foreign(&self) -> bool {
        self.destination.as_ref().is_some_and(Destination::is_foreign)
    }

    /// Writes it with these games, by their numbers in rising order, in place of its own.
    pub(super) fn write(&mut self, games: &[(usize, &Record)]) -> Result<Vec<Dropped>, FileError> {
        let (source, path) = (&self.file.source, &self.file.path);
        let unwritable = |error| Fault::Unwritable(error).at(path, 0);
        let mut around =
            source.around(&Vec::from_iter(games.iter().map(|(number, _)| number - 1))).into_iter();
        let (mut bytes, mut dropped, mut encoding) = (Vec::new(), Vec::new(), UTF_8);
        for (_, tree) in games {
            let written = write_records([*tree], source.format()).map_err(unwritable)?;
            bytes.extend(around.next().unwrap_or_default().bytes());
            bytes.extend(written.bytes());
            dropped.retain(|what| !written.dropped.contains(what));
            dropped.extend(written.dropped);
            encoding = written.encoding;
        }
        bytes.extend(around.next().unwrap_or_default().bytes());
        check_limits(bytes.len(), source.games()).map_err(unwritable)?;
        // What could not be read again must not replace the file.
        let file = self.file.rewritten(&bytes, encoding)?;
        self.destination.as_mut().map(|destination| destination.write(&bytes)).transpose()?;
        (self.file, self.catalogue) = (file, OnceCell::new());
        Ok(dropped)
    }
}
