//! The Smart Game Format.

mod names;
mod reader;
mod spans;
mod tokens;
mod writer;

pub(in crate::record) use names::{named_opening, named_rule};
pub(crate) use reader::detail;
pub(in crate::record) use reader::read;
pub(in crate::record) use spans::{relabelled, spans};
pub(super) use tokens::game_start;
pub(in crate::record) use writer::{property, take_result, write};
