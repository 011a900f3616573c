//! Files: reading records, and writing games, settings and progress so that nothing is lost.
//!
//! Every game that is played, studied, reviewed or converted is saved through the [`Document`].

mod atomic;
mod autosave;

mod document;
mod error;
mod file_set;
mod listing;
mod lock;
mod metadata;
mod places;
mod progress_file;
mod record_file;
mod settings_file;
mod toml_file;

#[cfg(feature = "train")]
pub(crate) use atomic::replace;
pub(crate) use autosave::PlayState;
pub(crate) use document::{
    Answer, CollectedGame, Consent, Document, Export, GameId, KeptGame, KeptId, KeptKind, OpenedFile, Origin,
    Overwrite, OverwriteKind, SaveError, SaveReport, WouldLose,
};
pub(crate) use error::{Fault, FileError, Notice};
pub(crate) use listing::{Listing, MAX_FILES, are_several_files};
pub(crate) use metadata::{Rating, clock_of, write_clock, write_settings};
pub(crate) use places::{
    history_path, is_picture, is_same_file, is_standard_stream, progress_path, settings_path, state_folder,
};
pub(crate) use progress_file::ProgressFile;
pub(crate) use record_file::{Loaded, RecordFile, read_text};
pub(crate) use settings_file::SettingsFile;
