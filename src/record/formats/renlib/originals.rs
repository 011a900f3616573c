//! The texts of the library that is being replaced, so that those that were not edited keep their bytes.
//!
//! Encoding them again would not do: the code page may be a wrong guess, and merged libraries mix several.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::BuildHasher;

use encoding_rs::Encoding;
use rustc_hash::FxBuildHasher;

use super::nodes::{Nodes, Stored};
use super::text::{Text, encode_line, is_line_end};
use super::{TITLE_END, flag};
use crate::rules::Point;

/// A library may repeat a move among the children of one node. Looking at all of them could take quadratic time.
const MOST_AT_ONE_PLACE: usize = 64;

/// A hash of the moves that lead to a node. A collision is harmless, since the texts are compared too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place(u64);

impl Place {
    pub const ROOT: Self = Self(1);

    pub fn after(self, point: Option<Point>) -> Self {
        Self(FxBuildHasher.hash_one((self.0, point)))
    }
}

/// A node's texts as they are to be stored.
pub(super) struct NodeTexts<'a> {
    pub comment: Cow<'a, [u8]>,
    pub label: Cow<'a, [u8]>,
}

pub(super) struct Originals<'a> {
    /// The nodes with a text that might not be written the same again, in the order of their places.
    nodes: Vec<(Place, Stored<'a>)>,
    /// What they were read in.
    encoding: &'static Encoding,
    /// What new text is written in, where it can be.
    pub code_page: Option<&'static Encoding>,
}

impl<'a> Originals<'a> {
    /// For a new library.
    pub fn none(encoding: &'static Encoding) -> Self {
        let code_page = Some(encoding).filter(|encoding| encoding.is_ascii_compatible());
        Self { nodes: Vec::new(), encoding, code_page }
    }

    /// The bytes are those of a sound library.
    pub fn of(bytes: &'a [u8], encoding: &'static Encoding) -> Self {
        let mut originals = Self::none(encoding);
        let mut stored = Nodes::new(bytes);
        // The place of the parent of each node that is still to come.
        let mut waiting = vec![Place::ROOT];
        while let Some(parent) = waiting.pop() {
            let Ok(node) = stored.next() else { break };
            let place = if node.is_root { Place::ROOT } else { parent.after(node.point) };
            if node.has(flag::SIBLING_LATER) {
                waiting.push(parent);
            }
            if !node.has(flag::NO_CHILD) {
                waiting.push(place);
            }
            // A library may have millions of plain labels.
            let is_plain = node.point.is_some() && node.label.iter().all(|byte| matches!(byte, b' '..=b'~'));
            if !node.comment.is_empty() || !node.label.is_empty() && !is_plain {
                originals.nodes.push((place, node));
            }
        }
        originals.nodes.sort_by_key(|(place, _)| *place);
        originals
    }

    /// The bytes for the texts of a node. `untitled` says that the comment's first line is no title.
    pub fn texts(&self, place: Place, comment: &str, untitled: bool, label: &str) -> NodeTexts<'a> {
        let first = self.nodes.partition_point(|(other, _)| *other < place);
        let at_place = self.nodes[first..].iter().take_while(|(other, _)| *other == place);
        let olds: Vec<&Stored<'a>> = at_place.take(MOST_AT_ONE_PLACE).map(|(_, node)| node).collect();
        // The label of a node that has no point was read as the end of its comment.
        if let Some(old) = olds.iter().find(|old| old.point.is_none() && self.whole_comment(old) == comment) {
            return NodeTexts { comment: old.comment.into(), label: old.label.into() };
        }
        let label = match olds.iter().find(|old| self.decode(old.label).text == label) {
            Some(old) => old.label.into(),
            None => self.encode_label(label).into(),
        };
        if let Some(old) = olds.iter().find(|old| self.decode(old.comment).comment() == comment) {
            return NodeTexts { comment: old.comment.into(), label };
        }
        NodeTexts { comment: self.edited_comment(&olds, comment, untitled).into(), label }
    }

    fn decode(&self, bytes: &[u8]) -> Text {
        Text::decode(bytes, self.encoding)
    }

    fn whole_comment(&self, old: &Stored<'_>) -> String {
        let parts = [self.decode(old.comment).comment(), self.decode(old.label).text];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn encode_label(&self, label: &str) -> Vec<u8> {
        label.split('\n').map(|line| encode_line(line, self.code_page)).collect::<Vec<_>>().join(&b'\n')
    }

    /// Lines that the comment had before keep their bytes.
    fn edited_comment(&self, olds: &[&Stored<'a>], comment: &str, untitled: bool) -> Vec<u8> {
        if comment.is_empty() {
            return Vec::new();
        }
        let mut old_lines = HashMap::new();
        for text in olds.iter().flat_map(|old| [old.comment, old.label]) {
            for line in text.split(is_line_end) {
                old_lines.entry(self.decode(line).text).or_insert(line);
            }
        }
        let mut bytes = if untitled { vec![TITLE_END as u8] } else { Vec::new() };
        let mut new_lines = comment;
        if let Some((old, added)) = olds.iter().find_map(|old| Some((old, self.lines_added(old, comment)?))) {
            bytes = old.comment.to_vec();
            if !bytes.ends_with(&[TITLE_END as u8]) {
                end_line(&mut bytes);
            }
            new_lines = added;
        }
        for (index, line) in new_lines.split('\n').enumerate() {
            if index > 0 {
                end_line(&mut bytes);
            }
            match old_lines.get(line) {
                Some(old) => bytes.extend(*old),
                None => bytes.extend(encode_line(line, self.code_page)),
            }
        }
        bytes
    }

    /// What follows the old comment, if the new one starts with all its lines.
    fn lines_added<'c>(&self, old: &Stored<'_>, comment: &'c str) -> Option<&'c str> {
        let old = self.decode(old.comment).comment();
        if old.is_empty() { None } else { comment.strip_prefix(&old)?.strip_prefix('\n') }
    }
}

/// The first line of a comment is its title.
fn end_line(comment: &mut Vec<u8>) {
    if comment.iter().any(is_line_end) {
        comment.extend(b"\r\n");
    } else {
        comment.push(TITLE_END as u8);
    }
}
