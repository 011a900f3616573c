//! A library's bytes as a flat run of nodes, so that no depth can overflow the stack.

use super::{HEADER_BYTES, NO_POINT, SIZE, flag};
use crate::record::error::{Cause, ReadError};
use crate::rules::Point;

pub(super) struct Stored<'a> {
    pub point: Option<Point>,
    /// Later versions write the empty board as a node.
    pub is_root: bool,
    flags: u8,
    pub comment: &'a [u8],
    /// A comment as the first versions wrote it, in place of the other.
    pub old_comment: &'a [u8],
    pub label: &'a [u8],
}

impl Stored<'_> {
    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

pub(super) struct Nodes<'a> {
    bytes: &'a [u8],
    pub offset: usize,
}

impl<'a> Nodes<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, offset: HEADER_BYTES }
    }

    pub fn without_header(bytes: &'a [u8]) -> Self {
        Self { bytes, offset: 0 }
    }

    /// RenLib reads to the end of the file, whatever the flags announce, and may leave one odd byte.
    pub fn is_at_end(&self) -> bool {
        self.offset <= self.bytes.len() && self.rest().len() < 2
    }

    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.offset..).unwrap_or_default()
    }

    pub fn next(&mut self) -> Result<Stored<'a>, ReadError> {
        let start = self.offset;
        let [place, flags] = self.pair()?;
        let point = Point::new(i32::from(place & 0x0f), i32::from(place >> 4) + 1);
        if place != NO_POINT && !SIZE.contains(point) {
            return Err(Cause::Damaged.at_byte(start));
        }
        let is_root = start == HEADER_BYTES && place == NO_POINT && flags & flag::SIBLING_LATER == 0;
        let mut node = Stored {
            point: (place != NO_POINT).then_some(point),
            is_root,
            flags,
            comment: &[],
            old_comment: &[],
            label: &[],
        };
        let has_label = node.has(flag::EXTENDED) && self.pair()?[1] & flag::LABEL != 0;
        if node.has(flag::OLD_COMMENT) {
            node.old_comment = self.old_text()?;
        } else if node.has(flag::COMMENT) {
            node.comment = self.text()?;
        }
        if has_label {
            node.label = self.text()?;
        }
        Ok(node)
    }

    fn pair(&mut self) -> Result<[u8; 2], ReadError> {
        let pair = self.rest().first_chunk().ok_or_else(|| self.cut_short())?;
        self.offset += 2;
        Ok(*pair)
    }

    /// A text ends at a zero, and takes whole pairs of bytes.
    fn text(&mut self) -> Result<&'a [u8], ReadError> {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| byte == 0).ok_or_else(|| self.cut_short())?;
        self.offset += (length + 1).next_multiple_of(2);
        if self.offset > self.bytes.len() { Err(self.cut_short()) } else { Ok(&rest[..length]) }
    }

    /// An old comment ends with a byte that has its top bit set, and takes whole pairs of bytes.
    fn old_text(&mut self) -> Result<&'a [u8], ReadError> {
        let rest = self.rest();
        let length = 1 + rest.iter().position(|byte| !byte.is_ascii()).ok_or_else(|| self.cut_short())?;
        self.offset += length.next_multiple_of(2);
        if self.offset > self.bytes.len() { Err(self.cut_short()) } else { Ok(&rest[..length]) }
    }

    fn cut_short(&self) -> ReadError {
        Cause::CutShort.at_byte(self.bytes.len())
    }
}
