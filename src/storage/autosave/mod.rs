//! The files in which unfinished games and unsaved studies outlast a kill, a closed window or a `restart`.

mod format;
mod slot;

pub(crate) use format::PlayState;
pub(super) use format::{Autosaved, FileNote, Notes, Summary, read, summarise, to_bytes};
pub(super) use slot::{Slot, free_slots};
