//! Reading the studies that were autosaved in format 1.
//!
//! That format had one game and no [`Notes`]. Its folder said whether the game was played or studied.

use super::notes::{FileNote, Notes};
use crate::record::Header;
use crate::settings::Settings;
use crate::storage::record_file::RecordFile;

/// The settings in the header of a study: its file, that file's fingerprint, the game's number, and the route.
const FILE: &str = "study-file";
const FINGERPRINT: &str = "study-seen";
const GAME: &str = "study-game";
const ROUTE: &str = "study-route";

pub(super) struct OldStudy {
    /// They lack the fingerprint of the game.
    pub notes: Notes,
    /// The fingerprint of the whole file that was studied.
    file_fingerprint: Option<u64>,
}

impl OldStudy {
    /// Removes the study's settings from the header, so that no save writes them.
    pub fn take_from(header: &mut Header) -> Self {
        let route = header.metadata(ROUTE).unwrap_or_default();
        let route: Vec<usize> = route.split(' ').map_while(|index| index.parse().ok()).collect();
        let number = header.metadata(GAME).and_then(|number| number.parse::<usize>().ok());
        let file = header.metadata(FILE).map(|path| FileNote {
            path: path.into(),
            is_source: true,
            index: Some(number.unwrap_or(1).saturating_sub(1)),
            ..FileNote::default()
        });
        let file_fingerprint = header.metadata(FINGERPRINT).and_then(|text| text.parse().ok());
        header.settings.retain(|(name, _)| ![FILE, FINGERPRINT, GAME, ROUTE].contains(&name.as_str()));
        let notes = Notes {
            is_study: true,
            has_unsaved_edits: true,
            was_edited: true,
            moves: route.len(),
            route,
            files: Vec::from_iter(file),
            ..Notes::default()
        };
        Self { notes, file_fingerprint }
    }

    /// Format 1 knew only whether the whole file was unchanged. If it has changed, the game's own
    /// fingerprint stays unknown, and a save asks before it touches that game.
    pub fn into_complete_notes(mut self, base: &Settings) -> Notes {
        for note in &mut self.notes.files {
            if note.path.is_file()
                && let Ok(file) = RecordFile::open(&note.path, None, base.size())
                && Some(file.fingerprint) == self.file_fingerprint
                && let Some(index) = note.index.filter(|&index| index < file.source.games())
            {
                note.fingerprint = file.source.game_fingerprint(index);
                note.protected_moves = file.moves_of_single_line().len();
            }
        }
        self.notes
    }
}
