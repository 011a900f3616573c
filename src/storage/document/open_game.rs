//! One game of the document, and its links to the files that hold it.

use std::borrow::Cow;
use std::time::SystemTime;

use super::{FileId, Origin};
use crate::record::{Cursor, Later, Record};
use crate::settings::Settings;
use crate::storage::autosave::{PlayState, Slot};
use crate::storage::metadata;
use crate::storage::record_file::RecordFile;

pub(crate) struct OpenGame {
    pub cursor: Cursor,
    /// Its rules and its display, as it was opened or last studied.
    pub settings: Settings,

    /// One for each file that holds it.
    pub(super) links: Vec<Link>,
    /// The file that the player last saved it to.
    pub(super) latest_file: Option<FileId>,
    /// The file in which `--save` keeps it.
    pub(super) live_file: Option<FileId>,

    /// Its autosave file.
    pub(super) slot: Option<Slot>,
    pub(super) autosave_failed: bool,
    pub(super) left_at: SystemTime,

    /// How many modes hold its id.
    pub(super) users: usize,
    /// Study has the cursor, which may be anywhere in the tree.
    pub(super) is_in_study: bool,
    /// The cursor's revision when its changes were last noted.
    pub(super) seen_revision: usize,

    /// Where play stands, if it has been played.
    pub(super) play: Option<PlayState>,
    /// It has been on the board as a game or a puzzle.
    pub(super) was_played: bool,
    /// Play has added a move, and has not only stepped through the record.
    pub(super) has_new_moves: bool,
    pub(super) was_restarted: bool,

    /// Study has changed it at some time.
    pub(super) was_edited: bool,
    /// No file holds all of those changes.
    pub(super) has_unsaved_edits: bool,
}

/// Ties a game to its place in a file.
pub(super) struct Link {
    pub file: FileId,
    pub place: Place,
    /// The game was read from this file. Any other file has a copy.
    pub is_source: bool,
    /// The game has changed since the file got it.
    pub is_out_of_date: bool,
    /// In a format without variations: how many of the file's moves a save must keep, unless the player agrees.
    pub protected_moves: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// The fingerprint is that of the game's text when it was last read or written here.
    At { index: usize, fingerprint: u64 },
    /// Its lines are among those of a library.
    Merged,
}

impl Link {
    pub fn origin(&self) -> Origin {
        let index = match self.place {
            Place::At { index, .. } => index,
            Place::Merged => 0,
        };
        Origin { file: self.file, number: index + 1 }
    }
}

impl Place {
    /// A game of a file, counted from 0.
    pub fn of(contents: &RecordFile, index: usize) -> Self {
        Self::At { index, fingerprint: contents.source.game_fingerprint(index) }
    }

    /// The game's index, if the file still has it there unchanged.
    pub fn index_in(self, contents: &RecordFile) -> Option<usize> {
        match self {
            Self::At { index, .. } if index < contents.source.games() => {
                (Self::of(contents, index) == self).then_some(index)
            }
            Self::At { .. } | Self::Merged => None,
        }
    }
}

impl OpenGame {
    pub(super) fn new(cursor: Cursor, settings: Settings) -> Self {
        Self {
            seen_revision: cursor.revision(),
            cursor,
            settings,
            links: Vec::new(),
            latest_file: None,
            live_file: None,
            slot: None,
            autosave_failed: false,
            left_at: SystemTime::now(),
            users: 1,
            is_in_study: false,
            play: None,
            was_played: false,
            has_new_moves: false,
            was_restarted: false,
            was_edited: false,
            has_unsaved_edits: false,
        }
    }

    pub fn origin(&self) -> Option<Origin> {
        self.source_link().map(Link::origin)
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.has_unsaved_edits
    }

    pub fn was_edited(&self) -> bool {
        self.was_edited
    }

    /// Where play stands, unless the player has discarded the game.
    pub fn play_state(&self) -> Option<&PlayState> {
        self.play.as_ref()
    }

    /// When the player last changed it or turned to something else.
    pub fn left_at(&self) -> SystemTime {
        self.left_at
    }

    /// Whether another run could resume it as a game in play.
    pub fn is_kept_for_play(&self) -> bool {
        self.is_unfinished() && self.is_autosaved()
    }

    /// Takes the settings that it is being studied under.
    pub(super) fn take_settings(&mut self, settings: &Settings) {
        self.settings = settings.clone();
        metadata::write_settings(self.cursor.header_mut(), settings);
    }

    pub(super) fn is_autosaved(&self) -> bool {
        self.slot.is_some() && !self.autosave_failed
    }

    pub(super) fn source_link(&self) -> Option<&Link> {
        self.links.iter().find(|link| link.is_source)
    }

    pub(super) fn link_to(&self, file: FileId) -> Option<&Link> {
        self.links.iter().find(|link| link.file == file)
    }

    /// Whether play has left it with moves, and without a result.
    pub fn is_unfinished(&self) -> bool {
        let Some(PlayState { game, .. }) = &self.play else { return false };
        let has_turns = !game.history().is_empty() || game.undone().next().is_some();
        // A record that is only looked through is safe in its own file.
        self.has_new_moves && has_turns && game.outcome().is_none()
    }

    pub(super) fn needs_autosave(&self) -> bool {
        self.has_unsaved_edits || self.is_unfinished()
    }

    /// Whether the file that it came from lacks some of its edits, so that opening it again must not read that file.
    pub(super) fn source_lacks_edits(&self) -> bool {
        self.has_unsaved_edits
            || self.was_edited && self.source_link().is_some_and(|link| link.is_out_of_date)
    }

    /// Whether the file that the player last saved it to still has all of it.
    pub(super) fn is_saved_by_player(&self) -> bool {
        let link = self.latest_file.and_then(|file| self.link_to(file));
        link.is_some_and(|link| !link.is_out_of_date)
    }

    /// Whether it has work that neither a file nor the autosave holds, although it should.
    pub(super) fn is_at_risk(&self) -> bool {
        let is_saved = !self.has_unsaved_edits && self.links.iter().any(|link| !link.is_out_of_date);
        self.autosave_failed && !is_saved
    }

    /// What a file is to hold of it.
    pub(super) fn record_for(&self, file: FileId) -> Cow<'_, Record> {
        if self.is_in_study {
            return self.cursor.whole_record();
        }
        match self.link_to(file) {
            // An `undo` alone must not shorten the file that the game was read from.
            Some(link) if link.is_source && !self.cursor.has_left_record() => self.cursor.whole_record(),
            // A new file gets the game as it stands.
            None if !self.was_edited => self.cursor.record_up_to_here(Later::Dropped),
            _ => self.cursor.record_up_to_here(Later::Variation),
        }
    }
}
