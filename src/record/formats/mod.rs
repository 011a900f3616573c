//! The file formats. Each turns its text or bytes into a `Record`, and some write one.

mod alternating;
pub(super) mod diagram;
pub(super) mod link;
pub(super) mod list;
pub(super) mod playok;
pub(super) mod position;
pub(super) mod psq;
pub(super) mod rec;
pub(super) mod renlib;
pub(super) mod rif;
pub(super) mod sav;
pub(super) mod sgf;
pub(super) mod span;
mod tournament;
