//! Places in a file's text.

use std::ops::Range;

use crate::record::error::ReadError;

/// Where a game stands in a file's text.
pub(in crate::record) struct Span {
    pub range: Range<usize>,
    pub line: usize,
    /// Why it cannot be read, if that is known already.
    pub fault: Option<Box<ReadError>>,
    /// It lacks its last bracket, so that a game after it would be taken for a part of it.
    pub is_unclosed: bool,
}

/// New text in place of a part of a file's text.
pub(in crate::record) struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Span {
    pub fn new(range: Range<usize>, line: usize) -> Self {
        Self { range, line, fault: None, is_unclosed: false }
    }

    /// Each line of a text with its end.
    pub fn lines(text: &str) -> impl Iterator<Item = (Self, &str)> {
        text.split_inclusive('\n').zip(1..).scan(0, |end, (line, number)| {
            let start = std::mem::replace(end, *end + line.len());
            Some((Self::new(start..*end, number), line))
        })
    }
}
