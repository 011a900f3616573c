//! What an autosave file says about its game, besides the moves.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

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
