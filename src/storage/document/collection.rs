//! The games that are at hand to be listed and looked up: those of one file, or of several.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::{Document, FileId, GameId, OpenedFile, Origin};
use crate::record::Catalogue;
use crate::rules::Size;
use crate::settings::Overrides;
use crate::storage::error::{Fault, FileError};
use crate::storage::file_set::FileSet;
use crate::storage::listing::Listing;
use crate::storage::places::is_standard_stream;

pub(super) enum Collection {
    File(FileId),
    Files(Box<FileSet>),
}

/// A game of the collection, in its own file.
pub(crate) struct CollectedGame {
    pub file: OpenedFile,
    /// Its number in that file, from 1.
    pub number: usize,
}

impl Document {
    /// Makes the games of the listed files the collection. A file that cannot be read is added to
    /// the listing's faults. If no file can be, the collection stays as it was, and the result is false.
    pub fn collect_files(
        &mut self,
        listing: &mut Listing,
        list_size: Size,
        flags: Overrides,
    ) -> Result<bool, FileError> {
        self.flush();
        // A game is read again when it is opened, and standard input can be read only once.
        if let Some(stream) = listing.files.iter().find(|path| is_standard_stream(path)) {
            return Err(Fault::StreamAmongFiles.at(stream, 0));
        }
        let file_set =
            FileSet::read(&listing.files, self.options.encoding, list_size, flags, &mut listing.faults)?;
        if file_set.games() == 0 {
            return Ok(false);
        }
        self.collection = Some(Collection::Files(Box::new(file_set)));
        Ok(true)
    }

    /// Makes the games of one file the collection.
    pub fn collect_file(&mut self, file: FileId) {
        self.collection = Some(Collection::File(file));
    }

    /// Makes this game's file the collection, unless it is part of it already. A position that was
    /// set up or pasted leaves the collection at hand, so that it can be looked up there.
    /// Returns whether the collection has changed.
    pub fn collect_file_of(&mut self, id: GameId) -> bool {
        let Some(origin) = self[id].origin() else { return false };
        let file = &self.files[&origin.file];
        let is_collection = file.contents.as_ref().is_some_and(|contents| contents.is_collection());
        let is_new = (file.is_on_disk || is_collection) && self.number_in_collection(origin).is_none();
        if is_new {
            self.collect_file(origin.file);
        }
        is_new
    }

    pub fn close_collection(&mut self) {
        self.collection = None;
    }

    /// How many games the collection has. `None` if there is no collection.
    pub fn games_in_collection(&self) -> Option<usize> {
        match self.collection.as_ref()? {
            Collection::File(file) => Some(self.contents(*file)?.source.games()),
            Collection::Files(file_set) => Some(file_set.games()),
        }
    }

    /// Whether the collection has several games, so that they make an opening book.
    pub fn has_book(&self) -> bool {
        self.games_in_collection().is_some_and(|games| games > 1)
    }

    /// Whether [`catalogue`](Self::catalogue) need not read all the games first.
    pub fn has_catalogue(&self) -> bool {
        match &self.collection {
            Some(Collection::File(file)) => self.contents(*file).is_some_and(|file| file.has_catalogue()),
            Some(Collection::Files(_)) => true,
            None => false,
        }
    }

    /// The collection's games in brief, as their files last had them.
    pub fn catalogue(&self) -> Option<Rc<Catalogue>> {
        match self.collection.as_ref()? {
            Collection::File(file) => Some(self.contents(*file)?.catalogue()),
            Collection::Files(file_set) => Some(file_set.catalogue()),
        }
    }

    /// The number, from 1, that a game of a file has in the collection.
    pub fn number_in_collection(&self, origin: Origin) -> Option<usize> {
        match self.collection.as_ref()? {
            Collection::File(file) => (*file == origin.file).then_some(origin.number),
            Collection::Files(file_set) => {
                let file = self.files.get(&origin.file).filter(|file| file.is_on_disk)?;
                Some(file_set.games_before(&file.path)? + origin.number)
            }
        }
    }

    /// Opens the file of the collection's game with this number, from 1. `None` if there is no such game.
    pub fn collected_game(&mut self, number: usize) -> Result<Option<CollectedGame>, FileError> {
        let file_set = match &self.collection {
            None => return Ok(None),
            Some(Collection::File(file)) => {
                let has_game = |file: &OpenedFile| (1..=file.contents.source.games()).contains(&number);
                return Ok(self
                    .opened_file(*file)
                    .filter(has_game)
                    .map(|file| CollectedGame { file, number }));
            }
            Some(Collection::Files(file_set)) => file_set,
        };
        let Some(location) = file_set.locate(number) else { return Ok(None) };
        let (path, number): (PathBuf, usize) = (location.path.to_owned(), location.number);
        let (list_size, flags) = (file_set.list_size, file_set.flags.clone());
        let id = self.file_id(&path);
        self.file_mut(id).flags = flags.clone();
        // A large file is not read again for each of its games.
        let file = match self.opened_file(id).filter(|file| file.contents.is_collection()) {
            Some(file) => file,
            None => self.open_file(&path, list_size, flags)?,
        };
        Ok(Some(CollectedGame { file, number }))
    }

    /// The path of the collection, if that is one file.
    pub fn collected_path(&self) -> Option<PathBuf> {
        match self.collection {
            Some(Collection::File(file)) => Some(self.files[&file].path.clone()),
            _ => None,
        }
    }

    /// Whether the collection is one file, and a path names that.
    pub fn is_collected_file(&self, path: &Path) -> bool {
        matches!(self.collection, Some(Collection::File(file)) if self.is_same_file(path, file))
    }

    /// Whether a path names one of the collection's several files.
    pub(super) fn is_in_file_set(&self, path: &Path) -> bool {
        matches!(&self.collection, Some(Collection::Files(file_set)) if file_set.games_before(path).is_some())
    }

    /// To be called when a file's contents have changed, so that the list and the book follow.
    pub(super) fn update_file_set(&mut self, file: FileId) {
        if let Some(contents) = self.contents(file)
            && let Some(Collection::Files(file_set)) = &mut self.collection
        {
            file_set.update(&contents);
        }
    }
}
