//! Where lines come from: a line editor at a terminal, or a stream of bytes.

mod completion;
mod editor;
mod source;

pub(crate) use editor::Editor;
pub(crate) use source::{Input, Reply};
