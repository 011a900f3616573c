//! Where lines come from: a line editor at a terminal, or a stream of bytes.

mod editor;
#[cfg(unix)]
mod raw_mode;
mod source;

pub(crate) use editor::LineEditor;
pub(crate) use source::{Completer, Completion, Input, Reply};
