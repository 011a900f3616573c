//! The Smart Game Format.

mod names;
mod reader;
mod spans;
mod tokens;
mod writer;

pub(super) use reader::read;
pub(super) use spans::{Span, relabelled, spans};
pub(super) use writer::{Style, take_result, write};
