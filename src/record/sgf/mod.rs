//! The Smart Game Format.

mod names;
mod reader;
mod spans;
mod tokens;
mod writer;

pub(super) use reader::read;
pub(super) use spans::{Span, spans};
pub(super) use writer::{Style, move_result, write};
