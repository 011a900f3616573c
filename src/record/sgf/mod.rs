//! The Smart Game Format.

mod reader;
mod tokens;
mod writer;

pub(super) use reader::{is_sgf, read};
pub(super) use writer::{variation, write};

/// Private properties, for what SGF has no standard one.
mod private {
    pub const WIN: &str = "XW";
    pub const OPENING: &str = "XO";
    pub const EARLY_DRAW: &str = "XD";
    pub const SETTINGS: &str = "XS";
    pub const CHOICE: &str = "XC";
    pub const RESIGN: &str = "XR";
}
