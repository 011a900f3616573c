//! Files: reading records, and writing games, settings and progress so that nothing is lost.

mod atomic;
mod autosave;
mod desk;
mod destination;
mod error;
mod game_file;
mod game_files;
mod noted;
mod places;
mod progress_file;
mod record_file;
mod settings_file;
mod sheet;
mod shelf;
mod toml_file;

#[cfg(feature = "train")]
pub(crate) use atomic::replace;
pub(crate) use autosave::{Autosave, Slot, Unfinished};
pub(crate) use desk::Desk;
pub(crate) use destination::{has_content, is_same_file, save};
pub(crate) use error::{Fault, FileError, Notice};
pub(crate) use game_file::{GameFile, save_all};
pub(crate) use game_files::GameFiles;
pub(crate) use noted::{Rating, clock_of, note_clock, note_settings};
pub(crate) use places::{
    history_path, is_standard_stream, progress_path, settings_path, studies_folder, unfinished_folder,
};
pub(crate) use progress_file::ProgressFile;
pub(crate) use record_file::{Loaded, RecordFile, read_text};
pub(crate) use settings_file::SettingsFile;
pub(crate) use sheet::{Origin, Sheet};
pub(crate) use shelf::Shelf;
