//! `--save FILE`: each game is written as it changes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::open_game::{Link, Place};
use super::overwrite::{Consent, Destination, OverwriteKind};
use super::save::SaveError;
use super::write::Change;
use super::{Document, FileId, GameId};
use crate::record::{Dropped, Format};
use crate::storage::error::{Fault, FileError, Notice};
use crate::storage::lock::WriteLock;
use crate::storage::places::unused_beside;

/// While more lines of a script are waiting, a file is written once for each change and this many
/// of its bytes. A small one is thus written at every change, and a long script takes time in
/// proportion to its length. The console holds back its output in between.
const BYTES_PER_CHANGE: usize = 16 << 10;

pub(super) struct LiveSave {
    /// The file that the flag names.
    named: FileId,
    /// The file that new games go to. It is another once the named one cannot take them.
    current: FileId,
    /// The place of a game that was left with nothing done in it. The next game takes it over.
    spare: Option<Link>,
    /// The games whose latest changes have not been written.
    waiting: BTreeSet<GameId>,
    changes_since_write: usize,
    /// The last write failed, and the player has been told.
    is_failing: bool,
    told_dropped: Vec<Dropped>,
}

impl Document {
    /// Starts to save every change to a file, with the game that is open first.
    pub fn start_live_save(
        &mut self,
        id: GameId,
        path: &Path,
        consent: Option<Consent>,
    ) -> Result<(), SaveError> {
        let file = self.file_id(path);
        let mut dropped = Vec::new();
        self.refresh_for(id, file)?;
        if !self.files[&file].is_input() {
            dropped = self.save_under_lock(id, file, consent)?.dropped;
        }
        if self[id].link_to(file).is_some() {
            self[id].live_file = Some(file);
        }
        if !dropped.is_empty() {
            self.notices.push(Notice::Dropped(dropped.clone()));
        }
        self.live_save = Some(LiveSave {
            named: file,
            current: file,
            spare: None,
            waiting: BTreeSet::new(),
            changes_since_write: 0,
            is_failing: false,
            told_dropped: dropped,
        });
        Ok(())
    }

    /// Whether a change is waiting for its turn to be written. One that has failed is not.
    pub fn has_unwritten_changes(&self) -> bool {
        self.live_save.as_ref().is_some_and(|live| live.changes_since_write > 0 && !live.waiting.is_empty())
    }

    /// Writes the changes that are waiting. A failure is told once, and tried again at the next change.
    pub fn flush(&mut self) {
        if !self.has_unwritten_changes() {
            return;
        }
        let written = self.finish_live_save();
        let Some(live) = &mut self.live_save else { return };
        let was_failing = std::mem::replace(&mut live.is_failing, written.is_err());
        if let Err(error) = written
            && !was_failing
        {
            self.notices.push(Notice::NotSaved(error));
        }
    }

    /// Writes every change that its file lacks, even if that has failed before.
    pub fn finish_live_save(&mut self) -> Result<(), FileError> {
        let Some(live) = &mut self.live_save else { return Ok(()) };
        live.changes_since_write = 0;
        let mut by_file: BTreeMap<FileId, Vec<GameId>> = BTreeMap::new();
        for id in live.waiting.clone() {
            if let Some(file) = self[id].live_file {
                by_file.entry(file).or_default().push(id);
            }
        }
        let mut result = Ok(());
        for (file, games) in by_file {
            result = result.and(self.write_live(file, &games));
        }
        result
    }

    /// Notes that a game has changed, and writes it unless its file is large.
    pub(super) fn queue_live_save(&mut self, id: GameId) {
        let Some(file) = self.assign_live_file(id) else { return };
        if self[id].link_to(file).is_some_and(|link| !link.is_out_of_date) {
            return;
        }
        let bytes = self.contents(file).map_or(0, |contents| contents.bytes);
        let Some(live) = &mut self.live_save else { return };
        live.waiting.insert(id);
        live.changes_since_write += 1;
        if live.changes_since_write * BYTES_PER_CHANGE >= bytes {
            self.flush();
        }
    }

    pub(super) fn awaits_live_save(&self, id: GameId) -> bool {
        self.live_save.as_ref().is_some_and(|live| live.waiting.contains(&id))
    }

    pub(super) fn live_files(&self) -> Vec<FileId> {
        let Some(live) = &self.live_save else { return Vec::new() };
        let mut files = vec![live.named, live.current];
        files.extend(live.spare.as_ref().map(|link| link.file));
        files
    }

    /// Lets the next game take the place of one that is released with nothing done in it.
    pub(super) fn free_live_place(&mut self, id: GameId) {
        let Some(live) = &mut self.live_save else { return };
        let Some(game) = self.games.get_mut(&id) else { return };
        let has_been_on_board = game.was_played && !game.cursor.is_blank();
        if game.was_edited || game.latest_file.is_some() || has_been_on_board {
            return;
        }
        let Some(file) = game.live_file else { return };
        live.waiting.remove(&id);
        let is_own_place = |link: &Link| link.file == file && link.is_placeholder();
        if let Some(index) = game.links.iter().position(is_own_place) {
            live.spare = Some(game.links.remove(index));
        }
    }

    /// The file in which a game is kept, chosen when it first needs one. `None` if it needs none yet.
    fn assign_live_file(&mut self, id: GameId) -> Option<FileId> {
        let live = self.live_save.as_mut()?;
        let game = self.games.get_mut(&id)?;
        if game.live_file.is_some() {
            return game.live_file;
        }
        if game.link_to(live.named).is_some() {
            game.live_file = Some(live.named);
        } else if let Some(spare) = live.spare.take_if(|spare| game.link_to(spare.file).is_none()) {
            game.live_file = Some(spare.file);
            game.links.push(Link { is_out_of_date: true, ..spare });
        } else {
            let current = live.current;
            self[id].live_file = self.file_for_another_game(id, current);
        }
        self[id].live_file
    }

    fn file_for_another_game(&mut self, id: GameId, current: FileId) -> Option<FileId> {
        let game = &self[id];
        let file = &self.files[&current];
        let path = file.path.clone();
        let is_input = file.is_input();
        let is_worth_writing =
            game.was_edited || game.was_played && (!is_input || game.cursor.revision() > 0);
        match file.format() {
            Format::Sgf if !is_input => Some(current),
            _ if !is_worth_writing => None,
            // A file under study takes only its own games.
            _ if is_input && !game.was_played => {
                let beside = self.unused_file_beside(&path.with_extension("sgf"));
                self.notices.push(Notice::KeptBeside { path, beside: self.files[&beside].path.clone() });
                Some(beside)
            }
            Format::Sgf => Some(current),
            Format::RenLib if !game.was_played => Some(current),
            _ => {
                let beside = self.unused_file_beside(&path);
                self.notices.push(Notice::NextGameIn(self.files[&beside].path.clone()));
                self.live_save.as_mut()?.current = beside;
                Some(beside)
            }
        }
    }

    fn unused_file_beside(&mut self, path: &Path) -> FileId {
        // A file that is only waiting to be written would look unused.
        self.flush();
        self.file_id(&unused_beside(path))
    }

    /// Writes games to their live file. One that would overwrite something goes on in another file.
    fn write_live(&mut self, file: FileId, games: &[GameId]) -> Result<(), FileError> {
        let lock = WriteLock::acquire(&self.files[&file].path);
        let on_disk = self.refresh_for(games[0], file)?;
        let mut changes = Vec::new();
        let mut refused = Vec::new();
        let mut taken = BTreeSet::new();
        for &game in games {
            match self.destination(game, file, on_disk, None) {
                // Two versions of one game cannot both have its place.
                Ok(Destination::Replace(index)) if !taken.insert(index) => {
                    refused.push((game, OverwriteKind::ChangedOnDisk { number: None }));
                }
                Ok(destination) => changes.push(Change { game, destination }),
                Err(question) => refused.push((game, question.kind)),
            }
        }
        let mut result = if changes.is_empty() { Ok(()) } else { self.write_live_changes(file, &changes) };
        drop(lock);

        // A game that the format cannot hold must not keep the others out of the file.
        if changes.len() > 1 && matches!(&result, Err(FileError { fault: Fault::Unwritable(_), .. })) {
            result = Ok(());
            for change in changes {
                result = result.and(self.write_live(file, &[change.game]));
            }
        }
        for (game, kind) in refused {
            result = result.and(self.move_beside(game, file, kind));
        }
        result
    }

    fn write_live_changes(&mut self, file: FileId, changes: &[Change]) -> Result<(), FileError> {
        let mut dropped = self.write(file, changes)?;
        let Some(live) = &mut self.live_save else { return Ok(()) };
        for change in changes {
            live.waiting.remove(&change.game);
        }
        // What the format drops of every game was told at the start. The player's own work is news.
        dropped.retain(|what| {
            matches!(what, Dropped::Variations | Dropped::Comments) && !live.told_dropped.contains(what)
        });
        if !dropped.is_empty() {
            live.told_dropped.extend(&dropped);
            self.notices.push(Notice::Dropped(dropped));
        }
        for change in changes {
            self.forget_if_unneeded(change.game);
        }
        Ok(())
    }

    /// Leaves a file as it is, and goes on with a game under an unused name.
    fn move_beside(&mut self, id: GameId, file: FileId, reason: OverwriteKind) -> Result<(), FileError> {
        let path = self.files[&file].path.clone();
        let beside = unused_beside(&path);
        let new_file = self.file_id(&beside);
        self[id].live_file = Some(new_file);
        self[id].latest_file = None;
        if let Some(live) = &mut self.live_save {
            live.current = new_file;
        }
        self.notices.push(match reason {
            OverwriteKind::OwnMoves => Notice::HoldsOtherMoves { path, beside },
            OverwriteKind::OtherFile { .. } | OverwriteKind::ChangedOnDisk { .. } => {
                Notice::ChangedOnDisk { path, beside }
            }
        });
        self.write_live(new_file, &[id])
    }
}

impl Link {
    /// Whether it is a place that the game has to itself, and that held nothing before it.
    fn is_placeholder(&self) -> bool {
        !self.is_source && self.place != Place::Merged
    }
}
