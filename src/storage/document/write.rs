//! Writing games into a file, around all else that it holds. Every save of a game ends here.

use std::borrow::Cow;
use std::rc::Rc;

use encoding_rs::Encoding;

use super::open_game::{Link, Place};
use super::overwrite::Destination;
use super::{Document, FileId, GameId};
use crate::record::{Dropped, Format, Record, Replacement, Rewritten, WriteError, write_records};
use crate::storage::atomic;
use crate::storage::error::{Fault, FileError, Notice};
use crate::storage::places::has_content;
use crate::storage::record_file::RecordFile;

/// One game to write.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub game: GameId,
    pub destination: Destination,
}

impl Document {
    /// Writes games, and returns what the format drops. The caller holds the file's lock, and has
    /// refreshed it and found each game's destination.
    pub(super) fn write(&mut self, file: FileId, changes: &[Change]) -> Result<Vec<Dropped>, FileError> {
        let path = self.files[&file].path.clone();
        let is_whole_file = changes.iter().any(|change| change.destination == Destination::WholeFile);
        let old = if is_whole_file { None } else { self.contents(file) };
        let new = self.new_content(file, old.as_deref(), changes);
        let new = new.map_err(|error| Fault::Unwritable(error).at(&path, 0))?;

        // What could not be read again must not replace the file.
        let list_size = match &old {
            Some(old) => old.source.list_size(),
            None => self[changes[0].game].cursor.game().rules().size(),
        };
        let contents = Rc::new(RecordFile::parse(&path, &new.bytes, Some(new.encoding), list_size)?);

        let needs_backup = changes.iter().any(|change| match change.destination {
            Destination::ReplaceAfterBackup(_) => true,
            // A game's own file is replaced whole only if somebody else has changed it.
            Destination::WholeFile => self[change.game].link_to(file).is_some(),
            Destination::Replace(_) | Destination::Add => false,
        });
        let failed = |error| Fault::Io(error).at(&path, 0);
        if (new.changed_encoding || needs_backup) && has_content(&path) {
            let backup = atomic::back_up(&path).map_err(failed)?;
            self.notices.push(Notice::BackedUp { path: path.clone(), backup });
        }
        atomic::replace(&path, &new.bytes).map_err(failed)?;

        if let Some(old) = old.as_deref().filter(|old| old.source.format() == Format::RenLib) {
            self.share_merged_lines(file, old, &contents, changes);
        }
        self.update_links(file, old.as_deref(), &contents, changes, &new.dropped);
        self.set_written_contents(file, contents, new.encoding);
        self.update_file_set(file);
        for change in changes {
            // The autosave must know the game's new fingerprint, if it is still needed at all.
            self.autosave(change.game);
        }
        Ok(new.dropped)
    }

    fn new_content(
        &self,
        file: FileId,
        old: Option<&RecordFile>,
        changes: &[Change],
    ) -> Result<Rewritten, WriteError> {
        let records: Vec<Cow<'_, Record>> =
            changes.iter().map(|change| self[change.game].record_for(file)).collect();
        let Some(old) = old else {
            let format = self.files[&file].format_of_name();
            let written = write_records(records.iter().map(|record| &**record), format)?;
            let bytes = written.bytes().to_vec();
            return Ok(Rewritten {
                bytes,
                encoding: written.encoding,
                dropped: written.dropped,
                changed_encoding: false,
            });
        };
        let mut replaced = Vec::new();
        let mut added = Vec::new();
        for (change, record) in changes.iter().zip(&records) {
            match change.destination {
                Destination::Replace(index) | Destination::ReplaceAfterBackup(index) => {
                    replaced.push(Replacement { index, record });
                }
                Destination::Add | Destination::WholeFile => added.push(&**record),
            }
        }
        old.source.rewrite(&replaced, &added)
    }

    fn set_written_contents(&mut self, id: FileId, contents: Rc<RecordFile>, encoding: &'static Encoding) {
        let is_named = self.options.encoding.is_some();
        let file = self.file_mut(id);
        file.contents = Some(contents);
        if is_named || file.encoding.is_some() {
            file.encoding = Some(encoding);
        }
    }

    /// Ties each game to the place that it has been written to.
    fn update_links(
        &mut self,
        file: FileId,
        old: Option<&RecordFile>,
        new: &RecordFile,
        changes: &[Change],
        dropped: &[Dropped],
    ) {
        let is_shared_library = new.source.format() == Format::RenLib
            && (changes.len() > 1 || changes[0].destination == Destination::Add);
        let loses_work = dropped
            .iter()
            .any(|what| matches!(what, Dropped::Variations | Dropped::Comments | Dropped::OtherGames));
        let mut next_index = old.map_or(0, |old| old.source.index_of_added_game());
        for change in changes {
            let game = &mut self[change.game];
            let is_source = game.link_to(file).is_some_and(|link| link.is_source);
            let protected_moves = match change.destination {
                Destination::ReplaceAfterBackup(_) => 0,
                _ => game.link_to(file).map_or(0, |link| link.protected_moves),
            };
            let place = match change.destination {
                _ if is_shared_library && !is_source => Place::Merged,
                _ if is_shared_library => Place::of(new, 0),
                Destination::Replace(index) | Destination::ReplaceAfterBackup(index) => Place::of(new, index),
                Destination::Add | Destination::WholeFile => {
                    next_index += 1;
                    Place::of(new, next_index - 1)
                }
            };
            game.links.retain(|link| link.file != file);
            game.links.push(Link { file, place, is_source, is_out_of_date: loses_work, protected_moves });
            if !loses_work {
                game.has_unsaved_edits = false;
            }
            self.index_by_origin(change.game);
        }
    }

    /// A library is one tree. Once lines have been merged into its file, an open game that stands
    /// for that whole tree must get them too, or its next save would take them out again.
    fn share_merged_lines(&mut self, file: FileId, old: &RecordFile, new: &RecordFile, changes: &[Change]) {
        let added: Vec<GameId> = changes
            .iter()
            .filter(|change| change.destination == Destination::Add)
            .map(|change| change.game)
            .collect();
        if added.is_empty() {
            return;
        }
        let added_records: Vec<Record> =
            added.iter().map(|&id| self[id].record_for(file).into_owned()).collect();
        let mut updated = Vec::new();
        for (&id, game) in &mut self.games {
            let Some(link) = game.links.iter_mut().find(|link| link.file == file) else { continue };
            if added.contains(&id) {
                // Both versions of the library are kept, so this one gains what the other has.
                if link.is_source
                    && let Ok(theirs) = new.source.game(0)
                {
                    game.cursor.merge(&theirs);
                }
            } else if link.place.index_in(old).is_some() {
                link.place = if link.is_source { Place::of(new, 0) } else { Place::Merged };
                if link.is_source {
                    for record in &added_records {
                        game.cursor.merge(record);
                    }
                }
                updated.push(id);
            }
        }
        for id in updated {
            self.autosave(id);
        }
    }
}
