//! What an autosave file holds.
//!
//! It is an SGF. Its first game is the whole tree, with [`Notes`] in its header. If the game is
//! unfinished in play, a second game has the moves that were played, and how they were being played.

use super::format1::OldStudy;
use super::notes::Notes;
use super::slot::Slot;
use crate::record::{Cursor, Format, Header, Record, WriteError, write_records};
use crate::rules::Game;
use crate::settings::{Overrides, Settings};
use crate::storage::metadata::{self, Rating};
use crate::storage::record_file::RecordFile;

/// The name of the header's setting that holds the notes, as JSON.
const NOTES: &str = "autosave";

/// Where play stands in a game, and who is playing it.
#[derive(Clone)]
pub(crate) struct PlayState {
    /// With the moves that were taken back and can be redone.
    pub game: Game,
    pub settings: Settings,
    pub rating: Rating,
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
    /// It can be played on.
    pub is_unfinished: bool,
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
    // An empty board is nothing to come back to, so such a game resumes where it had got to,
    // or one turn before its end.
    if play.game.history().is_empty() {
        undone = if game.outcome().is_some() { 1 } else { 0 };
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
        StoredNotes::OldStudy(study) => study.into_complete_notes(base),
    };
    let mut cursor = Cursor::at_start(loaded.record, loaded.replay.game.rules()).ok()?;
    cursor.follow_route(&notes.route);
    Some(Autosaved { cursor, settings: loaded.settings, notes, play })
}

/// Reads no more of a large tree than its start. `None` if the file is damaged.
pub(in crate::storage) fn summarise(slot: &Slot, base: &Settings) -> Option<Summary> {
    let file = open(slot, base)?;
    let mut loaded = file.load_start(1, base).ok()?;
    let notes = take_notes(&mut loaded.record.header, slot);
    let is_unfinished = file.source.games() > 1 || matches!(notes, StoredNotes::OldGame);
    let notes = match notes {
        // A game whose moves were all taken back resumes where it had got to, and is listed so.
        StoredNotes::Current(notes) if is_unfinished && !notes.is_study && notes.moves == 0 => {
            Notes { moves: read_play(&file, 2, base)?.game.moves(), ..notes }
        }
        StoredNotes::Current(notes) => notes,
        StoredNotes::OldStudy(study) => study.notes,
        StoredNotes::OldGame => Notes { moves: read_play(&file, 1, base)?.game.moves(), ..Notes::default() },
    };
    Some(Summary { settings: loaded.settings, players: loaded.record.header.players, is_unfinished, notes })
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
    /// An unfinished game in format 1, which is only the moves that were played.
    OldGame,
    OldStudy(OldStudy),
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
    if slot.is_in_study_folder() {
        StoredNotes::OldStudy(OldStudy::take_from(header))
    } else {
        StoredNotes::OldGame
    }
}
