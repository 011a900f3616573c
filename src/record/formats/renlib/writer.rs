//! From a tree to a library.

use std::collections::HashMap;

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1257,
};

use super::originals::{Originals, Place};
use super::reader::Library;
use super::{NO_POINT, SIZE, flag, header};
use crate::record::decode::encode;
use crate::record::error::WriteError;
use crate::record::format::{MAX_DEPTH, MAX_NODES};
use crate::record::tree::{Marks, NodeId, Record};
use crate::rules::{Action, Point, Side};

/// Those of Windows in the countries where renju is played.
const CODE_PAGES: [&Encoding; 8] =
    [WINDOWS_1252, WINDOWS_1251, WINDOWS_1250, WINDOWS_1257, GBK, SHIFT_JIS, BIG5, EUC_KR];

/// A node as a library has it. Every node but the root is a move, and the colours alternate.
#[derive(Default)]
struct LibraryNode<'a> {
    point: Option<Point>,
    comment: String,
    label: &'a str,
    marks: Marks,
    below: Below<'a>,
}

#[derive(Default)]
enum Below<'a> {
    #[default]
    Nothing,
    /// What follows a node of the tree.
    Node(NodeId),
    /// The rest of a line that the tree does not have as moves, the last first.
    Line(Vec<LibraryNode<'a>>),
}

/// A node that is still to be written.
struct Pending<'a> {
    node: LibraryNode<'a>,
    place: Place,
    depth: usize,
    has_sibling: bool,
}

/// A library that is written afresh.
pub(in crate::record) struct NewLibrary {
    pub bytes: Vec<u8>,
    pub encoding: &'static Encoding,
    /// It has text that RenLib will show garbled.
    pub lacks_code_page: bool,
}

/// Writes a new library in the code page that the tree names, if that has all its characters. Otherwise
/// it takes one that does, and that a reader would guess, since a library cannot name its own.
pub(in crate::record) fn write_new(tree: &Record) -> Result<NewLibrary, WriteError> {
    let mut texts = Vec::new();
    for id in tree.descendants(NodeId::ROOT) {
        let all = tree[id].comment().into_iter().chain(tree.labels(id).map(|(_, label)| label));
        texts.extend(all.filter(|text| !text.is_ascii()));
    }
    let fits = |encoding: &&'static Encoding| texts.iter().all(|text| encode(text, encoding).is_some());
    let write_in = |encoding| {
        let bytes = write_with(tree, &Originals::none(encoding))?;
        Ok(NewLibrary { bytes, encoding, lacks_code_page: false })
    };
    if let Some(named) = tree.header.encoding.filter(|encoding| encoding.is_ascii_compatible()).filter(fits) {
        return write_in(named);
    }
    if texts.is_empty() {
        return write_in(UTF_8);
    }
    for code_page in CODE_PAGES.into_iter().filter(fits) {
        let library = write_in(code_page)?;
        if Library::new(&library.bytes, None).is_ok_and(|read| read.encoding == code_page) {
            return Ok(library);
        }
    }
    Ok(NewLibrary { lacks_code_page: true, ..write_in(UTF_8)? })
}

/// Whether all of a tree's points are on a library's board.
pub(in crate::record) fn fits_board(tree: &Record) -> bool {
    let mut points = tree.descendants(NodeId::ROOT).filter_map(|id| tree[id].point());
    tree.header.board() == SIZE && points.all(|point| SIZE.contains(point))
}

/// A library in place of an old one, whose texts keep their bytes as far as the tree still has them.
pub(in crate::record) fn rewrite(tree: &Record, old: &Library) -> Result<Vec<u8>, WriteError> {
    let mut originals = Originals::of(&old.bytes, old.encoding);
    let bytes = write_with(tree, &originals)?;
    if Library::new(&bytes, None).is_ok_and(|new| new.encoding == old.encoding) {
        return Ok(bytes);
    }
    // The next guess would be another code page, so new text has to name its own encoding.
    originals.code_page = None;
    write_with(tree, &originals)
}

fn write_with(tree: &Record, originals: &Originals<'_>) -> Result<Vec<u8>, WriteError> {
    if tree.header.board() != SIZE {
        return Err(WriteError::OtherBoard);
    }
    let mut bytes = header();
    let mut waiting = vec![Pending { node: root(tree), place: Place::ROOT, depth: 0, has_sibling: false }];
    let mut written = 0;
    while let Some(mut next) = waiting.pop() {
        written += 1;
        if next.depth > MAX_DEPTH || written > MAX_NODES {
            return Err(WriteError::TooLarge);
        }
        let children = next.node.take_children(tree, Side::BOTH[next.depth % 2]);
        next.write(&mut bytes, originals, children.is_empty())?;
        for (later_siblings, node) in children.into_iter().rev().enumerate() {
            let place = next.place.after(node.point);
            waiting.push(Pending { node, place, depth: next.depth + 1, has_sibling: later_siblings > 0 });
        }
    }
    Ok(bytes)
}

/// The root, with the set-up stones after it as moves. A side that has fewer passes.
fn root(tree: &Record) -> LibraryNode<'_> {
    let stones = tree.setup();
    let mut sides = Side::BOTH.map(|side| stones.iter().filter(move |stone| stone.1 == side).peekable());
    let mut line = vec![LibraryNode::default()];
    while sides.iter_mut().any(|stones| stones.peek().is_some())
        || Side::BOTH[(line.len() - 1) % 2] != tree.starter()
    {
        line.push(LibraryNode {
            point: sides[(line.len() - 1) % 2].next().map(|stone| stone.0),
            ..LibraryNode::default()
        });
    }
    let point = line.pop().and_then(|last| last.point);
    line.push(LibraryNode { point, ..LibraryNode::of(tree, NodeId::ROOT, String::new()) });
    line.reverse();
    LibraryNode::first_of(line).unwrap_or_default()
}

fn add_line(comment: &mut String, line: Option<&str>) {
    if let Some(line) = line.filter(|line| !line.is_empty()) {
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(line);
    }
}

impl<'a> LibraryNode<'a> {
    fn of(tree: &'a Record, id: NodeId, mut comment: String) -> Self {
        let node = &tree[id];
        add_line(&mut comment, node.comment());
        let label = node.label.as_ref().map_or("", |label| label.as_str());
        Self { point: node.point(), comment, label, marks: node.marks, below: Below::Node(id) }
    }

    fn first_of(mut line: Vec<Self>) -> Option<Self> {
        let first = line.pop()?;
        Some(if line.is_empty() { first } else { Self { below: Below::Line(line), ..first } })
    }

    /// The moves that can follow. What nodes without a move say goes to the moves around them.
    fn take_children(&mut self, tree: &'a Record, to_move: Side) -> Vec<Self> {
        let top = match std::mem::take(&mut self.below) {
            Below::Nothing => return Vec::new(),
            Below::Line(line) => return Vec::from_iter(Self::first_of(line)),
            Below::Node(id) => id,
        };
        let mut children = Vec::new();
        let mut labels = Vec::new();
        // Each node to look at, and the comment of the variation that it starts, if it starts one.
        let mut waiting = vec![(top, None::<String>)];
        while let Some((id, mut preface)) = waiting.pop() {
            let node = &tree[id];
            if id != top {
                if let Some(sibling) = tree.next_sibling(id) {
                    waiting.push((sibling, Some(String::new())));
                }
                // Without its set-up or its unreadable move, the line would be another.
                if node.is_damaged() {
                    continue;
                }
                if node.action.is_some_and(Action::is_move) {
                    let mut line = vec![Self::of(tree, id, preface.unwrap_or_default())];
                    // A move out of turn follows a pass.
                    if node.side.is_some_and(|side| side != to_move) {
                        line.push(Self::default());
                    }
                    children.extend(Self::first_of(line));
                    continue;
                }
                add_line(preface.as_mut().unwrap_or(&mut self.comment), node.comment());
                self.marks.marked |= node.marks.marked;
            }
            labels.extend(node.notes.iter().flat_map(|notes| &notes.labels));
            match tree.children(id).next() {
                Some(child) => waiting.push((child, preface)),
                None => add_line(&mut self.comment, preface.as_deref()),
            }
        }
        if !labels.is_empty() {
            Self::place_labels(&mut children, labels);
        }
        children
    }

    /// A library has labels only on moves. A point that is no move gets a node that is only a label.
    fn place_labels(children: &mut Vec<Self>, labels: Vec<&'a (Point, String)>) {
        let unlabelled = children.iter().enumerate().rev().filter(|(_, child)| child.label.is_empty());
        let mut unlabelled: HashMap<_, _> = unlabelled.map(|(index, child)| (child.point, index)).collect();
        for (point, label) in labels {
            match unlabelled.remove(&Some(*point)) {
                Some(index) => children[index].label = label,
                None => {
                    let marks = Marks { label_only: true, ..Marks::default() };
                    children.push(Self { point: Some(*point), label, marks, ..Self::default() });
                }
            }
        }
    }
}

impl Pending<'_> {
    fn write(&self, bytes: &mut Vec<u8>, originals: &Originals<'_>, is_last: bool) -> Result<(), WriteError> {
        let LibraryNode { point, ref comment, label, marks, .. } = self.node;
        let texts = originals.texts(self.place, comment, marks.untitled, label);
        let flags = [
            (flag::SIBLING_LATER, self.has_sibling),
            (flag::NO_CHILD, is_last),
            (flag::MARK, marks.marked),
            (flag::COMMENT, !texts.comment.is_empty()),
            (flag::START, marks.start),
            (flag::LABEL_ONLY, marks.label_only),
            (flag::EXTENDED, !texts.label.is_empty()),
        ];
        bytes.push(match point {
            Some(point) if SIZE.contains(point) => ((point.y - 1) << 4 | point.x) as u8,
            Some(_) => return Err(WriteError::OtherBoard),
            None => NO_POINT,
        });
        bytes.push(flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum());
        if !texts.label.is_empty() {
            bytes.extend([0, flag::LABEL]);
        }
        for text in [texts.comment, texts.label] {
            if !text.is_empty() {
                write_text(bytes, &text);
            }
        }
        Ok(())
    }
}

fn write_text(bytes: &mut Vec<u8>, text: &[u8]) {
    bytes.extend(text);
    bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
}
