//! A save that the player asks for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::open_game::{Link, Place};
use super::overwrite::{Consent, Destination, Overwrite, OverwriteKind};
use super::source_file::OnDisk;
use super::write::Change;
use super::{Document, FileId, GameId, Origin};
use crate::record::{Dropped, Format, WriteError};
use crate::storage::error::{Fault, FileError};
use crate::storage::lock::WriteLock;
use crate::storage::places::{is_picture, unused_name};

pub(crate) enum SaveError {
    /// The save can be made again with the player's answer.
    WouldOverwrite(Overwrite),
    Failed(FileError),
}

#[derive(Default)]
pub(crate) struct SaveReport {
    /// What the format cannot hold.
    pub dropped: Vec<Dropped>,
    /// The game has joined what the file held, and has replaced none of it.
    pub was_added: bool,
    /// The game came from a file of several, and has been saved to another without them.
    pub is_excerpt: bool,
}

impl From<FileError> for SaveError {
    fn from(error: FileError) -> Self {
        Self::Failed(error)
    }
}

impl From<Overwrite> for SaveError {
    fn from(question: Overwrite) -> Self {
        Self::WouldOverwrite(question)
    }
}

impl Document {
    /// Saves a game, and with it the other games of that file that have been edited.
    pub fn save(
        &mut self,
        id: GameId,
        path: &Path,
        consent: Option<Consent>,
    ) -> Result<SaveReport, SaveError> {
        self.flush();
        let file = self.file_id(path);
        let saved = self.save_under_lock(id, file, consent);
        match &saved {
            Ok(_) => {
                self.failed_save = None;
                self.mark_saved_by_player(id, file);
            }
            // A second copy that fails leaves nothing unsaved.
            Err(SaveError::Failed(_)) if self[id].is_saved_by_player() => {}
            Err(SaveError::Failed(_)) => self.failed_save = Some(path.to_owned()),
            Err(SaveError::WouldOverwrite(_)) => {}
        }
        saved
    }

    /// The question that a save would ask, so that it can be asked before long work.
    pub fn check_save(&mut self, id: GameId, path: &Path, consent: Option<Consent>) -> Result<(), SaveError> {
        let file = self.file_id(path);
        let on_disk = self.refresh_for(id, file)?;
        self.destination(id, file, on_disk, consent)?;
        Ok(())
    }

    /// Where `save` goes when it is given no name.
    pub fn default_path(&self, id: GameId) -> PathBuf {
        let game = &self[id];
        let source = game.source_link().map(|link| link.file);
        for candidate in [game.latest_file, game.live_file, source].into_iter().flatten() {
            let file = &self.files[&candidate];
            let is_suitable = if game.is_in_study {
                file.format().holds_variations()
            } else {
                // Play may only be trying out a game of a collection, so it does not write there unasked.
                let is_collection = file.contents.as_ref().is_some_and(|contents| contents.is_collection());
                let was_chosen = Some(candidate) == game.latest_file || Some(candidate) == game.live_file;
                was_chosen || !is_collection
            };
            if file.is_on_disk && file.is_writable() && is_suitable {
                return file.path.clone();
            }
        }
        unused_name()
    }

    /// Where to find a game without its unsaved edits: in the file that it was last saved to, if that
    /// holds all of it and nothing else in its place, or else in the file that it came from.
    pub fn saved_version(&self, id: GameId) -> Option<Origin> {
        let game = &self[id];
        let latest = game.latest_file.and_then(|file| game.link_to(file));
        let holds_it_whole =
            |link: &&Link| link.place != Place::Merged && self.files[&link.file].format().holds_variations();
        latest.filter(holds_it_whole).or(game.source_link()).or(latest).map(Link::origin)
    }

    /// The file of the last save that the player asked for, if that failed.
    pub fn failed_save(&self) -> Option<&Path> {
        self.failed_save.as_deref()
    }

    /// Whether any game but this one has unsaved edits.
    pub fn has_other_unsaved_edits(&self, id: GameId) -> bool {
        self.games.iter().any(|(&other, game)| other != id && game.has_unsaved_edits)
    }

    pub(super) fn save_under_lock(
        &mut self,
        id: GameId,
        file: FileId,
        consent: Option<Consent>,
    ) -> Result<SaveReport, SaveError> {
        let _lock = WriteLock::acquire(&self.files[&file].path);
        let on_disk = self.refresh_for(id, file)?;
        let mut changes = Vec::new();
        if !self.can_leave_as_it_is(id, file, on_disk) {
            changes.push(Change { game: id, destination: self.destination(id, file, on_disk, consent)? });
        }
        let own_destination = changes.first().map(|change| change.destination);
        if own_destination != Some(Destination::WholeFile) {
            self.add_other_edited_games(id, file, on_disk, &mut changes);
        }
        let mut report = SaveReport {
            was_added: own_destination == Some(Destination::Add) && !self.is_merged_into(id, file),
            is_excerpt: self.is_excerpt(id, file),
            ..SaveReport::default()
        };
        if !changes.is_empty() {
            report.dropped = self.write(file, &changes)?;
        }
        for change in changes {
            self[change.game].cursor.commit();
            self.forget_if_unneeded(change.game);
        }
        Ok(report)
    }

    /// Reads a file again before a game is saved to it, and refuses an input whose format is only read.
    pub(super) fn refresh_for(&mut self, id: GameId, file_id: FileId) -> Result<OnDisk, FileError> {
        let on_disk = self.refresh(file_id, self[id].cursor.game().rules().size())?;
        let file = &self.files[&file_id];
        if is_picture(&file.path) {
            return Err(Fault::IsPicture.at(&file.path, 0));
        }
        if file.is_protected && !file.is_writable() {
            return Err(Fault::Unwritable(WriteError::ReadOnly).at(&file.path, 0));
        }
        Ok(on_disk)
    }

    /// Whether a save has nothing to give the file, because the game has not changed since it was read.
    fn can_leave_as_it_is(&self, id: GameId, file: FileId, on_disk: OnDisk) -> bool {
        let is_unchanged = self[id].link_to(file).is_some_and(|link| link.is_source && !link.is_out_of_date);
        if !is_unchanged || on_disk == OnDisk::Nothing {
            return false;
        }
        match self.harmless_destination(id, file, on_disk) {
            // An SGF also notes the rules and the labels, which flags may have changed.
            Ok(Destination::Replace(_)) => self.files[&file].format() != Format::Sgf,
            // Somebody else has changed the game. Nothing need be written if their version has all of ours.
            Err(Overwrite { kind: OverwriteKind::ChangedOnDisk { number }, .. }) => {
                self.is_held_whole(id, file, number.unwrap_or(1))
            }
            Ok(_) | Err(_) => false,
        }
    }

    /// Whether the game with this number in a file has every line and comment of an open game.
    fn is_held_whole(&self, id: GameId, file: FileId, number: usize) -> bool {
        let Some(Ok(theirs)) = self.contents(file).map(|contents| contents.source.game(number - 1)) else {
            return false;
        };
        let own = self[id].record_for(file);
        let mut merged = theirs.clone();
        merged.merge(&own);
        theirs.starts_like(&own) && merged == theirs
    }

    /// Those that would need a question stay unsaved, until the player saves them in their turn.
    fn add_other_edited_games(&self, id: GameId, file: FileId, on_disk: OnDisk, changes: &mut Vec<Change>) {
        let mut taken = BTreeSet::new();
        for change in changes.iter() {
            if let Destination::Replace(index) | Destination::ReplaceAfterBackup(index) = change.destination {
                taken.insert(index);
            }
        }
        for (&other, game) in &self.games {
            if other != id
                && game.source_lacks_edits()
                && game.source_link().is_some_and(|link| link.file == file)
                && let Ok(destination @ Destination::Replace(index)) =
                    self.harmless_destination(other, file, on_disk)
                && taken.insert(index)
            {
                changes.push(Change { game: other, destination });
            }
        }
    }

    /// Whether a library has the game's lines already, so that another save is no news.
    fn is_merged_into(&self, id: GameId, file: FileId) -> bool {
        self[id].link_to(file).is_some_and(|link| link.place == Place::Merged)
    }

    fn is_excerpt(&self, id: GameId, file: FileId) -> bool {
        let Some(source) = self[id].source_link().map(|link| link.file) else { return false };
        let is_collection = self.contents(source).is_some_and(|contents| contents.is_collection());
        is_collection && file != source && Some(file) != self[id].live_file
    }

    fn mark_saved_by_player(&mut self, id: GameId, file: FileId) {
        let moves = self.contents(file).map_or(0, |contents| contents.moves_of_single_line().len());
        let game = &mut self[id];
        game.cursor.commit();
        game.latest_file = Some(file);
        for link in &mut game.links {
            if link.file == file {
                link.protected_moves = moves;
            }
        }
        self.autosave(id);
    }
}
