//! RenLib's library: a header, and then the nodes of one tree, each before its children.
//!
//! A node is a point, a byte of flags, and whatever those announce: more flags, a comment, a label.

mod nodes;
mod originals;
mod reader;
mod text;
mod writer;

pub(in crate::record) use reader::Library;
pub(in crate::record) use writer::{encoding_for, rewrite, write};

use crate::rules::Size;

const SIZE: Size = Size::square(15);
const SIGNATURE: &[u8] = b"\xffRenLib\xff";
/// The signature, two bytes of version, and padding.
const HEADER_BYTES: usize = 20;
/// The point of a pass, and of the root.
const NO_POINT: u8 = 0;
/// Ends the first line of a comment, which RenLib shows as a title.
const TITLE_END: char = '\x08';

mod flag {
    pub const SIBLING_LATER: u8 = 0x80;
    pub const NO_CHILD: u8 = 0x40;
    pub const OLD_COMMENT: u8 = 0x20;
    pub const MARK: u8 = 0x10;
    pub const COMMENT: u8 = 0x08;
    pub const START: u8 = 0x04;
    pub const LABEL_ONLY: u8 = 0x02;
    /// Two more bytes of flags follow.
    pub const EXTENDED: u8 = 0x01;
    /// In the second of those.
    pub const LABEL: u8 = 0x01;
}

/// Whether the bytes are a library, or the start of one.
pub(in crate::record) fn is_library(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE) || bytes.len() > 1 && SIGNATURE.starts_with(bytes)
}
