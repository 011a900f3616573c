//! Where lines come from: a line editor at a terminal, or a stream of bytes.

mod completion;
mod editor;
#[cfg(unix)]
mod raw_mode;
mod source;

pub(crate) use editor::Editor;
pub(crate) use source::{Input, Reply};
