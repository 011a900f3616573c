//! The files in which unfinished games and unsaved studies outlast a kill, a closed window or a `restart`.

mod format;
mod format1;
mod notes;
mod slot;

pub(crate) use format::PlayState;
pub(super) use format::{Autosaved, Summary, read, summarise, to_bytes};
pub(super) use notes::{FileNote, Notes};
pub(super) use slot::{Slot, free_slots};
