//! The games that are open, the files that they belong to, and what has changed.
//!
//! A mode reaches its game's tree and files through a [`GameId`]. So a game remembers its file whichever
//! mode it passes through, and there is only one way to save it.
//!
//! Two words have a fixed meaning here. *Kept* work is what `resume` can open: an unfinished game or an
//! unsaved study. A *library* is a RenLib file, which merges all its games into one tree.

mod collection;
mod export;
mod kept;
mod live_save;
mod open_game;
mod overwrite;
mod save;
mod source_file;
mod write;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::path::PathBuf;
use std::time::SystemTime;

use encoding_rs::Encoding;

pub(crate) use collection::CollectedGame;
use collection::Collection;
pub(crate) use export::Export;
pub(crate) use kept::{KeptGame, KeptId, KeptKind};
use live_save::LiveSave;
use open_game::{Link, OpenGame, Place};
pub(crate) use overwrite::{Answer, Consent, Overwrite, OverwriteKind, WouldLose};
pub(crate) use save::{SaveError, SaveReport};
use source_file::SourceFile;
pub(crate) use source_file::{FileId, OpenedFile};

use super::autosave::PlayState;
use super::error::Notice;
use crate::record::Cursor;
use crate::rules::Game;
use crate::settings::Settings;

#[derive(Default)]
pub(crate) struct Document {
    pub options: DocumentOptions,
    games: BTreeMap<GameId, OpenGame>,
    files: BTreeMap<FileId, SourceFile>,
    /// The number for the next game or file.
    next_id: u64,
    /// The games that study lists. They stay at hand when none of them is open.
    collection: Option<Collection>,
    /// Only with `--save`.
    live_save: Option<LiveSave>,
    /// The file of the last save that the player asked for, if that failed.
    failed_save: Option<PathBuf>,
    notices: Vec<Notice>,
}

#[derive(Default)]
pub(crate) struct DocumentOptions {
    /// Where games are autosaved. A script has no such folder.
    pub state_folder: Option<PathBuf>,
    /// `--force`: the answer to a question about overwriting is yes.
    pub force: bool,
    /// `--encoding`.
    pub encoding: Option<&'static Encoding>,
}

/// Names a game of the document, until it is released.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(u64);

/// Where in a file a game came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Origin {
    pub file: FileId,
    /// From 1.
    pub number: usize,
}

impl Index<GameId> for Document {
    type Output = OpenGame;

    fn index(&self, id: GameId) -> &OpenGame {
        &self.games[&id]
    }
}

impl IndexMut<GameId> for Document {
    fn index_mut(&mut self, id: GameId) -> &mut OpenGame {
        self.games.get_mut(&id).expect("a game stays in the document until it is released")
    }
}

impl Document {
    /// Takes in a game that is new, or has just been read from a file.
    pub fn add_game(&mut self, cursor: Cursor, settings: Settings, origin: Option<Origin>) -> GameId {
        let mut game = OpenGame::new(cursor, settings);
        if let Some(Origin { file, number }) = origin
            && let Some(contents) = self.contents(file)
        {
            game.links.push(Link {
                file,
                place: Place::of(&contents, number - 1),
                is_source: true,
                is_out_of_date: false,
                protected_moves: contents.moves_of_single_line().len(),
            });
        }
        self.insert_game(game)
    }

    /// Takes hold of the open version of a game of a file, if the player has worked on it.
    pub fn retain_changed_game(&mut self, origin: Origin) -> Option<GameId> {
        let id = *self.files.get(&origin.file)?.worked_on.get(&origin.number)?;
        let game = self.games.get_mut(&id).filter(|game| game.origin() == Some(origin))?;
        let is_being_played = game.users > 0 && game.has_new_moves;
        if !game.source_lacks_edits() && !is_being_played {
            return None;
        }
        game.users += 1;
        Some(id)
    }

    /// Lets one more mode hold a game's id. Each that holds it must release it.
    pub fn retain(&mut self, id: GameId) {
        self[id].users += 1;
    }

    /// Notes a change that play has made, and saves it wherever the game is saved as it goes.
    /// `state` is `None` for a puzzle, which cannot be resumed by another run.
    pub fn played(&mut self, id: GameId, state: Option<PlayState>) {
        let can_autosave = self.options.state_folder.is_some();
        let game = &mut self[id];
        let has_changed = game.cursor.revision() > 0;
        // A finished game is no longer kept for play. If the player has saved its start, they will want its end.
        let has_just_ended =
            game.is_unfinished() && state.as_ref().is_some_and(|state| state.game.outcome().is_some());
        if can_autosave && has_just_ended && game.latest_file.is_some() {
            game.has_unsaved_edits = true;
        }
        game.has_new_moves |= has_changed;
        if let Some(state) = &state {
            game.settings = state.settings.clone();
        }
        game.play = state;
        game.was_played = true;
        game.was_restarted = false;
        game.seen_revision = game.cursor.revision();
        for link in &mut game.links {
            // `undo` and `redo` make other files stale, but not the file that the game was read from.
            link.is_out_of_date |= has_changed || !link.is_source;
        }
        self.changed(id);
    }

    /// Brings a game's cursor back from study to where play stands.
    pub fn return_to_play(&mut self, id: GameId, position: &Game) {
        let game = &mut self[id];
        if game.is_in_study {
            game.is_in_study = false;
            // Play may pass through the moves that study has tried, and its `undo` must leave them.
            game.cursor.commit();
            game.cursor.go_to_game(position);
        }
    }

    /// Hands a game's cursor over to study.
    pub fn begin_study(&mut self, id: GameId, settings: &Settings) {
        let game = &mut self[id];
        if !game.is_in_study {
            game.is_in_study = true;
            game.cursor.commit_with_taken_back_moves();
            game.seen_revision = game.cursor.revision();
        }
        game.take_settings(settings);
        if game.live_file.is_none() {
            self.queue_live_save(id);
        }
    }

    /// Writes into a game's header the settings that it is being studied under.
    pub fn update_study_settings(&mut self, id: GameId, settings: &Settings) {
        self[id].take_settings(settings);
    }

    /// Notes what study has done to a game's tree, if anything, and saves that as [`played`](Self::played) does.
    pub fn studied(&mut self, id: GameId, settings: &Settings) {
        if self[id].seen_revision != self[id].cursor.revision() {
            self[id].take_settings(settings);
            self.mark_edited(id);
        }
    }

    /// Takes a game as the player's own unsaved work, as a position that was typed in is.
    pub fn mark_edited(&mut self, id: GameId) {
        let game = &mut self[id];
        game.seen_revision = game.cursor.revision();
        game.has_unsaved_edits = true;
        game.was_edited = true;
        for link in &mut game.links {
            link.is_out_of_date = true;
        }
        self.changed(id);
    }

    /// Gives up a game's unsaved edits, and lets another version take its place in play.
    pub fn drop_edits(&mut self, id: GameId, replacement: GameId) {
        let game = &mut self[id];
        game.has_unsaved_edits = false;
        game.was_edited = false;
        let play = game.play.take();
        let has_new_moves = std::mem::take(&mut game.has_new_moves);
        if let Some(play) = play {
            let game = &mut self[replacement];
            game.cursor.go_to_game(&play.game);
            game.has_new_moves = has_new_moves;
            self.played(replacement, Some(play));
        }
        self.autosave(id);
    }

    /// Notes that the player has turned to something else, so that `resume` finds the latest first.
    pub fn mark_left(&mut self, id: GameId) {
        self[id].left_at = SystemTime::now();
        self.autosave(id);
    }

    /// Notes that the player has given a game up for a fresh start.
    pub fn mark_restarted(&mut self, id: GameId) {
        self[id].was_restarted = true;
        self.autosave(id);
    }

    /// Notes that a position is about to be set again. If nothing was played in it, the file of
    /// `--save` need not hold it twice.
    pub fn mark_repeated(&mut self, id: GameId) {
        if self[id].cursor.revision() == 0 {
            self[id].was_played = false;
        }
    }

    /// Says that a mode is done with a game. It stays in memory while it has work that is nowhere else.
    pub fn release(&mut self, id: GameId) {
        self[id].users -= 1;
        if self[id].users == 0 {
            self.free_live_place(id);
            self.forget_if_unneeded(id);
        }
    }

    /// What the player should be told about how their games are being saved.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    fn insert_game(&mut self, game: OpenGame) -> GameId {
        self.next_id += 1;
        let id = GameId(self.next_id);
        self.games.insert(id, game);
        id
    }

    fn changed(&mut self, id: GameId) {
        self[id].left_at = SystemTime::now();
        self.index_by_origin(id);
        self.queue_live_save(id);
        // With `--save` at a terminal the write has just been made, and may leave nothing to keep.
        self.autosave(id);
    }

    fn index_by_origin(&mut self, id: GameId) {
        if let Some(origin) = self[id].origin()
            && (self[id].was_edited || self[id].has_new_moves)
        {
            self.file_mut(origin.file).worked_on.insert(origin.number, id);
        }
    }

    fn forget_if_unneeded(&mut self, id: GameId) {
        let game = &self[id];
        let is_needed =
            game.users > 0 || game.source_lacks_edits() || game.is_at_risk() || self.awaits_live_save(id);
        if !is_needed {
            self.games.remove(&id);
        }
    }
}
