//! What an autosave file holds.
//!
//! It is an SGF. Its first game is the whole tree, with [`Notes`] in its header. If the game is
//! unfinished in play, a second game has the moves that were played, and how they were being played.
//!
//! In format 1 there was one game and no `Notes`, and the folder said whether it was played or studied.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::slot::Slot;
use crate::record::{Cursor, Format, Header, Record, WriteError, write_records};
use crate::rules::Game;
use crate::settings::{Overrides, Settings};
use crate::storage::metadata::{self, Rating};
use crate::storage::record_file::RecordFile;

/// The name of the header's setting that holds the notes, as JSON.
const NOTES: &str = "autosave";

/// What format 1 noted of a study: its file, that file's fingerprint, the game's number, and the route.
const OLD_FILE: &str = "study-file";
const OLD_FINGERPRINT: &str = "study-seen";
const OLD_GAME: &str = "study-game";
const OLD_ROUTE: &str = "study-route";

/// Where play stands in a game, and who is playing it.
#[derive(Clone)]
pub(crate) struct PlayState {
    /// With the moves that were taken back and can be redone.
    pub game: Game,
    pub settings: Settings,
    pub rating: Rating,
}

/// The names of these fields are stored.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(in crate::storage) struct Notes {
    /// It was left in study, with changes that no file holds.
    pub is_study: bool,
    pub has_unsaved_edits: bool,
    pub was_edited: bool,
    pub was_restarted: bool,
    /// The way to the place where it was being studied.
    pub route: Vec<usize>,
    /// The number of moves to that place, or to where play stands.
    pub moves: usize,
    pub files: Vec<FileNote>,
}

/// A file that holds the game. The names of these fields are stored.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(in crate::storage) struct FileNote {
    pub path: PathBuf,
    /// The one that the user named.
    pub encoding: Option<String>,
    pub is_source: bool,
    pub is_one_of_several: bool,
    /// `save` without a name goes here.
    pub is_latest: bool,
    /// The game's place in the file, from 0. `None` if it is merged into a library.
    pub index: Option<usize>,
    pub fingerprint: u64,
    pub protected_moves: usize,
}

/// A game as it comes back from its slot.
pub(in crate::storage) struct Autosaved {
    /// At the place where it was being studied.
    pub cursor: Cursor,
    pub settings: Settings,
    pub notes: Notes,
    pub play: Option<PlayState>,
}

/// What a list needs to know of a slot.
pub(in crate::storage) struct Summary {
    pub settings: Settings,
    pub players: [Option<String>; 2],
    pub notes: Notes,
}

pub(in crate::storage) fn to_bytes(
    cursor: &mut Cursor,
    notes: &Notes,
    play: Option<&PlayState>,
) -> Result<Vec<u8>, WriteError> {
    let played = play.map(|play| played_record(play, &cursor.record().header));
    // The notes go into the tree itself for a moment, because a library is too large to copy.
    // They go first, so that a record that has a setting of this name cannot pass it off as notes.
    let notes = serde_json::to_string(notes).unwrap_or_default();
    cursor.header_mut().settings.insert(0, (NOTES.to_owned(), notes));
    let written = write_records([&*cursor.whole_record()].into_iter().chain(&played), Format::Sgf);
    cursor.header_mut().settings.remove(0);
    Ok(written?.text.into_bytes())
}

/// The moves that were played, with those that were taken back.
fn played_record(play: &PlayState, header: &Header) -> Record {
    let mut game = play.game.clone();
    let mut undone = 0;
    while game.redo().is_some() {
        undone += 1;
    }
    // An empty board is nothing to come back to, so such a game resumes where it had got to.
    if play.game.history().is_empty() {
        undone = usize::from(game.outcome().is_some());
    }
    let mut record = Record::of(&game);
    record.header.players = header.players.clone();
    record.header.settings = header.settings.clone();
    metadata::write_play(&mut record.header, &play.settings, play.rating, undone);
    record
}

/// `None` if the file is damaged.
pub(in crate::storage) fn read(slot: &Slot, base: &Settings) -> Option<Autosaved> {
    let file = open(slot, base)?;
    let mut loaded = file.load_whole(1, base, &Overrides::default()).ok()?;
    let notes = take_notes(&mut loaded.record.header, slot);
    let play = match &notes {
        StoredNotes::Current(_) if file.source.games() > 1 => Some(read_play(&file, 2, base)?),
        StoredNotes::OldGame => Some(read_play(&file, 1, base)?),
        StoredNotes::Current(_) | StoredNotes::OldStudy(..) => None,
    };
    let notes = match notes {
        StoredNotes::Current(notes) => notes,
        StoredNotes::OldGame => Notes::default(),
        StoredNotes::OldStudy(mut notes, file_fingerprint) => {
            find_old_study_in_its_file(&mut notes, file_fingerprint, base);
            notes
        }
    };
    let mut cursor = Cursor::at_start(loaded.record, loaded.replay.game.rules()).ok()?;
    cursor.follow_route(&notes.route);
    Some(Autosaved { cursor, settings: loaded.settings, notes, play })
}

/// Reads no more of a large tree than its start. `None` if the file is damaged.
pub(in crate::storage) fn summarise(slot: &Slot, base: &Settings) -> Option<Summary> {
    let file = open(slot, base)?;
    let mut loaded = file.load_start(1, base).ok()?;
    let notes = match take_notes(&mut loaded.record.header, slot) {
        StoredNotes::Current(notes) | StoredNotes::OldStudy(notes, _) => notes,
        StoredNotes::OldGame => Notes { moves: read_play(&file, 1, base)?.game.moves(), ..Notes::default() },
    };
    Some(Summary { settings: loaded.settings, players: loaded.record.header.players, notes })
}

fn open(slot: &Slot, base: &Settings) -> Option<RecordFile> {
    RecordFile::open(slot.path(), Some(encoding_rs::UTF_8), base.size()).ok()
}

fn read_play(file: &RecordFile, number: usize, base: &Settings) -> Option<PlayState> {
    let loaded = file.load_whole(number, base, &Overrides::default()).ok()?;
    let header = &loaded.record.header;
    let mut game = loaded.replay.game;
    for _ in 0..metadata::undone_turns(header).min(game.history().len()) {
        game.undo();
    }
    let settings = metadata::settings_of_play(header, loaded.settings);
    Some(PlayState { game, settings, rating: metadata::rating(header) })
}

enum StoredNotes {
    Current(Notes),
    OldGame,
    /// With the fingerprint of the whole file that was studied.
    OldStudy(Notes, Option<u64>),
}

/// Removes the notes from the header, so that no save writes them.
fn take_notes(header: &mut Header, slot: &Slot) -> StoredNotes {
    if let Some((name, text)) = header.settings.first()
        && name == NOTES
        && let Ok(notes) = serde_json::from_str(text)
    {
        header.settings.remove(0);
        return StoredNotes::Current(notes);
    }
    if !slot.is_in_study_folder() {
        return StoredNotes::OldGame;
    }
    let route = header.metadata(OLD_ROUTE).unwrap_or_default();
    let route: Vec<usize> = route.split(' ').map_while(|index| index.parse().ok()).collect();
    let number = header.metadata(OLD_GAME).and_then(|number| number.parse::<usize>().ok());
    let file = header.metadata(OLD_FILE).map(|path| FileNote {
        path: path.into(),
        is_source: true,
        index: Some(number.unwrap_or(1).saturating_sub(1)),
        ..FileNote::default()
    });
    let file_fingerprint = header.metadata(OLD_FINGERPRINT).and_then(|text| text.parse().ok());
    header.settings.retain(|(name, _)| ![OLD_FILE, OLD_FINGERPRINT, OLD_GAME, OLD_ROUTE].contains(&&**name));
    let notes = Notes {
        is_study: true,
        has_unsaved_edits: true,
        was_edited: true,
        moves: route.len(),
        route,
        files: Vec::from_iter(file),
        ..Notes::default()
    };
    StoredNotes::OldStudy(notes, file_fingerprint)
}

/// Format 1 knew only whether the whole file was unchanged. If it has changed, the game's own
/// fingerprint stays unknown, and a save asks before it touches that game.
fn find_old_study_in_its_file(notes: &mut Notes, file_fingerprint: Option<u64>, base: &Settings) {
    for note in &mut notes.files {
        if note.path.is_file()
            && let Ok(file) = RecordFile::open(&note.path, None, base.size())
            && Some(file.fingerprint) == file_fingerprint
            && let Some(index) = note.index.filter(|&index| index < file.source.games())
        {
            note.fingerprint = file.source.game_fingerprint(index);
            note.protected_moves = file.moves_of_single_line().len();
        }
    }
}
