//! RenLib's library: a header, and then the nodes of one tree, each before its children.
//!
//! A node is a point, a byte of flags, and whatever those announce: more flags, a comment, a label.

mod nodes;
mod originals;
mod reader;
mod text;
mod writer;

pub(in crate::record) use reader::Library;
pub(in crate::record) use writer::{fits_board, rewrite, write_new};

use crate::rules::Size;
use nodes::Nodes;

const SIZE: Size = Size::square(15);
const SIGNATURE: &[u8] = b"\xffRenLib\xff";
/// The signature, two bytes of version, and padding.
const HEADER_BYTES: usize = 20;
/// The first version with labels.
const VERSION: [u8; 2] = [3, 4];
const CENTRE: u8 = 0x78;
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
    bytes.starts_with(SIGNATURE) || bytes.len() > 1 && SIGNATURE.starts_with(bytes) || lacks_header(bytes)
}

/// The oldest libraries have no header, and start with a stone in the centre. That byte is also the
/// letter x, so only a whole tree with nothing after it counts.
fn lacks_header(bytes: &[u8]) -> bool {
    if bytes.first() != Some(&CENTRE) || !bytes.contains(&0) {
        return false;
    }
    let mut nodes = Nodes::without_header(bytes);
    let mut announced = 1;
    while announced > 0 {
        let Ok(node) = nodes.next() else { return false };
        announced += usize::from(node.has(flag::SIBLING_LATER)) + usize::from(!node.has(flag::NO_CHILD));
        announced -= 1;
    }
    nodes.rest().is_empty()
}

/// Whether the bytes are RenLib's `.pos`: the number of moves, and then a byte for each. No text is that.
pub(in crate::record) fn is_binary_position(bytes: &[u8]) -> bool {
    let Some((&count, points)) = bytes.split_first() else { return false };
    let is_new_point =
        |(index, &point): (usize, &u8)| usize::from(point) < SIZE.area() && !points[..index].contains(&point);
    let is_text = || str::from_utf8(bytes).is_ok_and(|text| !text.trim_start().starts_with(char::is_control));
    count > 0
        && usize::from(count) == points.len()
        && points.iter().enumerate().all(is_new_point)
        && !is_text()
}

fn header() -> Vec<u8> {
    let mut bytes = [SIGNATURE, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xff);
    bytes
}
