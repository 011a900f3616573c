//! The Smart Game Format.

mod dialects;
mod names;
mod reader;
mod spans;
mod spelling;
mod tokens;
mod writer;

pub(in crate::record) use names::{NATIVE_NAMES, named_opening, named_rule};
pub(crate) use reader::detail;
pub(in crate::record) use reader::read;
pub(in crate::record) use spans::spans;
pub(in crate::record) use spelling::{
    encoding_name, encoding_property, relabelled, with_encoding_property, with_old_escapes,
};
pub(in crate::record) use tokens::game_start;
pub(in crate::record) use writer::{property, take_result, write};
