//! Work that is kept for `resume`: autosaving it, listing it, opening it again and discarding it.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use encoding_rs::Encoding;

use super::open_game::{Link, OpenGame, Place};
use super::{Document, GameId};
use crate::settings::Settings;
use crate::storage::autosave::{self, Autosaved, FileNote, Notes, Slot, Summary, free_slots};
use crate::storage::error::{Fault, FileError, Notice};
use crate::storage::places::relative_if_inside_working_folder;

/// An unfinished game or an unsaved study.
#[derive(Clone)]
pub(crate) struct KeptGame {
    pub id: KeptId,
    /// Its rules and its board size, for the list to show.
    pub settings: Settings,
    /// Black and White.
    pub players: [Option<String>; 2],
    /// The moves up to where it was left.
    pub moves: usize,
    /// The file that it was last saved to, or else came from.
    pub file: Option<PathBuf>,
    /// Its number in that file, if that has several games.
    pub number: Option<usize>,
    pub left_at: SystemTime,
    pub kind: KeptKind,
    /// It is an unfinished game that also has unsaved edits. `kind` says which of the two was left last.
    pub is_game_and_study: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeptKind {
    Unfinished,
    /// An unfinished game that the player gave up for a fresh start.
    Restarted,
    Study,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeptId {
    Open(GameId),
    /// In this autosave file.
    Stored(PathBuf),
}

impl Document {
    /// Everything that is kept, in the order in which `resume` takes it: the latest first, and
    /// restarted games after the others. What another running copy has open is left out.
    pub fn kept_games(&self, base: &Settings) -> Vec<KeptGame> {
        let mut kept: Vec<KeptGame> = self.open_kept_games().chain(self.stored_games(base)).collect();
        kept.sort_by_key(KeptGame::rank);
        kept
    }

    /// The autosave files that are missing from a list of all kept work, because they cannot be read.
    pub fn unreadable_autosaves(&self, listed: &[KeptGame]) -> Vec<PathBuf> {
        let slots = self.options.state_folder.iter().flat_map(|folder| free_slots(folder));
        let listed: BTreeSet<&KeptId> = listed.iter().map(|kept| &kept.id).collect();
        let is_listed = |slot: &Slot| listed.contains(&KeptId::Stored(slot.path().to_owned()));
        slots
            .filter(|slot| !is_listed(slot) && autosave::summarise(slot, &Settings::default()).is_none())
            .map(|slot| slot.path().to_owned())
            .collect()
    }

    /// The first of [`kept_games`](Self::kept_games) that is wanted. It reads no more files than it must.
    pub fn first_kept(&self, base: &Settings, is_wanted: impl Fn(&KeptGame) -> bool) -> Option<KeptGame> {
        let mut candidates: Vec<KeptGame> = self.open_kept_games().filter(&is_wanted).collect();
        for stored in self.stored_games(base).filter(&is_wanted) {
            let is_first_choice = !stored.was_restarted();
            candidates.push(stored);
            if is_first_choice {
                break;
            }
        }
        candidates.into_iter().min_by_key(KeptGame::rank)
    }

    /// Opens kept work. `None` if it is gone, or another running copy has opened it.
    pub fn resume(&mut self, kept: &KeptId, base: &Settings) -> Option<GameId> {
        let id = match kept {
            KeptId::Open(id) => *id,
            KeptId::Stored(path) => match self.game_in_slot(kept) {
                Some(id) => id,
                None => {
                    let slot = Slot::claim(path)?;
                    let autosaved = autosave::read(&slot, base)?;
                    self.restore(autosaved, slot)
                }
            },
        };
        let game = self.games.get_mut(&id).filter(|game| game.needs_autosave())?;
        game.users += 1;
        Some(id)
    }

    /// Whether kept work is this open game.
    pub fn is_same_game(&self, kept: &KeptId, id: GameId) -> bool {
        *kept == KeptId::Open(id) || self.game_in_slot(kept) == Some(id)
    }

    /// Whether another running copy has worked on kept work since it was listed.
    pub fn has_changed_since_listed(&self, kept: &KeptGame) -> bool {
        let KeptId::Stored(path) = &kept.id else { return false };
        Slot::claim(path).is_some_and(|slot| slot.modified() != kept.left_at)
    }

    /// Gives kept work up for good. False if it is gone, or another running copy has opened it.
    pub fn discard(&mut self, kept: &KeptId) -> Result<bool, FileError> {
        let id = match (kept, self.game_in_slot(kept)) {
            (&KeptId::Open(id), _) | (_, Some(id)) => id,
            (KeptId::Stored(path), None) => {
                let Some(slot) = Slot::claim(path) else { return Ok(false) };
                slot.remove().map_err(|error| Fault::Io(error).at(path, 0))?;
                return Ok(true);
            }
        };
        let Some(game) = self.games.get_mut(&id) else { return Ok(false) };
        game.play = None;
        game.has_unsaved_edits = false;
        game.was_edited = false;
        self.autosave(id);
        self.forget_if_unneeded(id);
        Ok(true)
    }

    /// Whether any open game, apart from `except`, has unsaved edits that a later run could resume.
    pub fn keeps_edits(&self, except: Option<GameId>) -> bool {
        self.games
            .iter()
            .any(|(&id, game)| Some(id) != except && game.has_unsaved_edits && game.is_autosaved())
    }

    /// Tries again to autosave what could not be, and says whether work would still be lost by leaving.
    pub fn has_work_at_risk(&mut self) -> bool {
        let at_risk: Vec<GameId> =
            self.games.iter().filter(|(_, game)| game.is_at_risk()).map(|(&id, _)| id).collect();
        for &id in &at_risk {
            self.autosave(id);
        }
        at_risk.into_iter().any(|id| self[id].is_at_risk())
    }

    /// Brings a game's autosave file up to date, or removes it when it is not needed. A failure is told once.
    pub(super) fn autosave(&mut self, id: GameId) {
        let Some(folder) = self.options.state_folder.clone() else { return };
        if !self[id].needs_autosave() {
            if let Some(slot) = self[id].slot.take() {
                // At worst the game is offered once more.
                let _ = slot.remove();
            }
            self[id].autosave_failed = false;
            return;
        }
        let notes = self.notes(&self[id]);
        let game = &mut self[id];
        let written = game.write_slot(&folder, &notes);
        let was_told = std::mem::replace(&mut game.autosave_failed, written.is_err());
        if let Err(fault) = written
            && !was_told
        {
            self.notices.push(Notice::NotAutosaved(fault.at(&folder, 0)));
        }
    }

    fn notes(&self, game: &OpenGame) -> Notes {
        let is_study = game.has_unsaved_edits && (game.is_in_study || !game.is_unfinished());
        let position = match &game.play {
            Some(play) if !is_study => &play.game,
            _ => game.cursor.game(),
        };
        Notes {
            is_study,
            has_unsaved_edits: game.has_unsaved_edits,
            was_edited: game.was_edited,
            was_restarted: game.was_restarted,
            route: game.cursor.route(),
            moves: position.moves(),
            files: game.links.iter().filter_map(|link| self.file_note(game, link)).collect(),
        }
    }

    fn file_note(&self, game: &OpenGame, link: &Link) -> Option<FileNote> {
        let file = self.files.get(&link.file).filter(|file| file.is_on_disk)?;
        // The next run may start in another folder. JSON cannot hold a name that is not Unicode.
        let path = std::path::absolute(&file.path).ok().filter(|path| path.to_str().is_some())?;
        let (index, fingerprint) = match link.place {
            Place::At { index, fingerprint } => (Some(index), fingerprint),
            Place::Merged => (None, 0),
        };
        Some(FileNote {
            path,
            encoding: file.encoding.map(|encoding| encoding.name().to_owned()),
            is_source: link.is_source,
            is_one_of_several: file.contents.as_ref().is_some_and(|contents| contents.is_collection()),
            is_latest: game.latest_file.or(game.live_file) == Some(link.file),
            index,
            fingerprint,
            protected_moves: link.protected_moves,
        })
    }

    /// Makes an open game of an autosaved one, linked to its files again.
    fn restore(&mut self, autosaved: Autosaved, slot: Slot) -> GameId {
        let Autosaved { cursor, settings, notes, play } = autosaved;
        let list_size = settings.size();
        let id = self.insert_game(OpenGame {
            users: 0,
            left_at: slot.modified(),
            slot: Some(slot),
            // The cursor is at the place of study, and play has its own way back.
            is_in_study: true,
            was_played: play.is_some(),
            has_new_moves: play.is_some(),
            play,
            was_edited: notes.was_edited,
            has_unsaved_edits: notes.has_unsaved_edits,
            ..OpenGame::new(cursor, settings)
        });
        for note in notes.files {
            let file_id = self.file_id(relative_if_inside_working_folder(&note.path));
            let place = match note.index {
                Some(index) => Place::At { index, fingerprint: note.fingerprint },
                None => Place::Merged,
            };
            let game = &mut self[id];
            game.links.push(Link {
                file: file_id,
                place,
                is_source: note.is_source,
                is_out_of_date: true,
                protected_moves: note.protected_moves,
            });
            if note.is_latest {
                game.latest_file = Some(file_id);
            }
            let file = self.file_mut(file_id);
            file.is_protected |= note.is_source;
            if file.encoding.is_none() {
                file.encoding = note.encoding.and_then(|name| Encoding::for_label(name.as_bytes()));
            }
            // A file that cannot be read now is read again, and its fault told, when it is saved to.
            let _ = self.refresh(file_id, list_size);
            self.find_moved_games(file_id);
        }
        self.index_by_origin(id);
        id
    }

    fn game_in_slot(&self, kept: &KeptId) -> Option<GameId> {
        let KeptId::Stored(path) = kept else { return None };
        let has_slot = |game: &OpenGame| game.slot.as_ref().is_some_and(|slot| slot.path() == path);
        self.games.iter().find(|(_, game)| has_slot(game)).map(|(&id, _)| id)
    }

    fn open_kept_games(&self) -> impl Iterator<Item = KeptGame> {
        self.games.iter().filter(|(_, game)| game.needs_autosave()).map(|(&id, game)| {
            let summary = Summary {
                settings: game.settings.clone(),
                players: game.cursor.record().header.players.clone(),
                is_unfinished: game.is_unfinished(),
                notes: self.notes(game),
            };
            KeptGame::new(KeptId::Open(id), summary, game.left_at)
        })
    }

    /// The latest first.
    fn stored_games(&self, base: &Settings) -> impl Iterator<Item = KeptGame> {
        let slots = self.options.state_folder.iter().flat_map(|folder| free_slots(folder));
        slots.filter_map(move |slot| {
            let summary = autosave::summarise(&slot, base)?;
            Some(KeptGame::new(KeptId::Stored(slot.path().to_owned()), summary, slot.modified()))
        })
    }
}

impl OpenGame {
    fn write_slot(&mut self, folder: &Path, notes: &Notes) -> Result<(), Fault> {
        let is_unfinished = self.is_unfinished();
        let play = self.play.as_ref().filter(|_| is_unfinished);
        let bytes = autosave::to_bytes(&mut self.cursor, notes, play).map_err(Fault::Unwritable)?;
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => Slot::create(folder, notes.is_study).map_err(Fault::Io)?,
        };
        self.slot.insert(slot).write(&bytes).map_err(Fault::Io)
    }
}

impl KeptGame {
    fn new(
        id: KeptId,
        Summary { settings, players, is_unfinished, notes }: Summary,
        left_at: SystemTime,
    ) -> Self {
        let latest = notes.files.iter().find(|file| file.is_latest);
        let file = latest.or(notes.files.iter().find(|file| file.is_source));
        let kind = if notes.is_study {
            KeptKind::Study
        } else if notes.was_restarted {
            KeptKind::Restarted
        } else {
            KeptKind::Unfinished
        };
        Self {
            id,
            settings,
            players,
            moves: notes.moves,
            file: file.map(|file| file.path.clone()),
            number: file
                .filter(|file| file.is_one_of_several)
                .and_then(|file| file.index)
                .map(|index| index + 1),
            left_at,
            kind,
            is_game_and_study: is_unfinished && notes.has_unsaved_edits,
        }
    }

    pub fn is_study(&self) -> bool {
        self.kind == KeptKind::Study
    }

    pub fn was_restarted(&self) -> bool {
        self.kind == KeptKind::Restarted
    }

    pub fn age(&self) -> Duration {
        self.left_at.elapsed().unwrap_or_default()
    }

    fn rank(&self) -> (bool, Reverse<SystemTime>) {
        (self.was_restarted(), Reverse(self.left_at))
    }
}
