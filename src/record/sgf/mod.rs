//! The Smart Game Format.

mod names;
mod reader;
mod spans;
mod tokens;
mod writer;

pub(super) use names::{named_opening, named_rule};
pub(crate) use reader::detail;
pub(super) use reader::read;
pub(super) use spans::{relabelled, spans};
pub(super) use writer::{property, take_result, write};
