//! From a tree to a library.

use std::collections::HashMap;

use encoding_rs::{Encoding, UTF_8};

use super::{HEADER_BYTES, NO_POINT, SIGNATURE, SIZE, TITLE_END, flag};
use crate::record::error::WriteError;
use crate::record::format::MAX_DEPTH;
use crate::record::tree::{Marks, NodeId, Record};
use crate::rules::{Action, Point, Side};

/// The first version with labels.
const VERSION: [u8; 2] = [3, 4];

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

/// The text is in the encoding that the library was read in, if that has all its characters.
pub(in crate::record) fn write(tree: &Record) -> Result<(Vec<u8>, &'static Encoding), WriteError> {
    if tree.header.size.is_some_and(|size| size != SIZE) {
        return Err(WriteError::OtherBoard);
    }
    let fits = |encoding: &&'static Encoding| {
        tree.descendants(NodeId::ROOT).all(|id| {
            let mut texts = tree[id].comment().into_iter().chain(tree.labels(id).map(|(_, label)| label));
            texts.all(|text| !encoding.encode(text).2)
        })
    };
    let encoding = tree.header.encoding.filter(fits).unwrap_or(UTF_8);
    let mut bytes = [SIGNATURE, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xff);
    // Each entry to write, with its depth and whether a sibling follows.
    let mut waiting = vec![(root(tree), 0, false)];
    while let Some((mut entry, depth, has_sibling)) = waiting.pop() {
        if depth > MAX_DEPTH {
            return Err(WriteError::TooLarge);
        }
        let children = entry.take_children(tree, Side::BOTH[depth % 2]);
        entry.write(&mut bytes, encoding, has_sibling, children.is_empty())?;
        waiting.extend(
            children.into_iter().rev().enumerate().map(|(later, child)| (child, depth + 1, later > 0)),
        );
    }
    Ok((bytes, encoding))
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
        comment.extend([if comment.is_empty() { "" } else { "\n" }, line]);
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
        let (mut children, mut labels) = (Vec::new(), Vec::new());
        // Each node to look at, and the comment of the variation that it starts, if it starts one.
        let mut waiting = vec![(top, None::<String>)];
        while let Some((id, mut preface)) = waiting.pop() {
            let node = &tree[id];
            if id != top {
                waiting.extend(tree.next_sibling(id).map(|sibling| (sibling, Some(String::new()))));
                // Without its set-up or its unreadable move, the line would be another.
                if node.is_damaged() {
                    continue;
                }
                if node.action.is_some_and(Action::is_move) {
                    let entry = Self::of(tree, id, preface.unwrap_or_default());
                    let pass = node.side.is_some_and(|side| side != to_move).then(Self::default);
                    children.extend(Self::first_of([entry].into_iter().chain(pass).collect()));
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
        if labels.is_empty() {
            return children;
        }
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
        children
    }

    fn write(
        &self,
        bytes: &mut Vec<u8>,
        encoding: &'static Encoding,
        has_sibling: bool,
        is_last: bool,
    ) -> Result<(), WriteError> {
        let flags = [
            (flag::SIBLING_LATER, has_sibling),
            (flag::NO_CHILD, is_last),
            (flag::MARK, self.marks.marked),
            (flag::COMMENT, !self.comment.is_empty()),
            (flag::START, self.marks.start),
            (flag::LABEL_ONLY, self.marks.label_only),
            (flag::EXTENDED, !self.label.is_empty()),
        ];
        let place = match self.point {
            Some(point) if SIZE.contains(point) => ((point.y - 1) << 4 | point.x) as u8,
            Some(_) => return Err(WriteError::OtherBoard),
            None => NO_POINT,
        };
        bytes.extend([place, flags.into_iter().filter(|flag| flag.1).map(|flag| flag.0).sum()]);
        if !self.label.is_empty() {
            bytes.extend([0, flag::LABEL]);
        }
        // The format has no escapes for its own two signs.
        let plain = |text: &str| text.replace(['\0', TITLE_END], " ");
        if !self.comment.is_empty() {
            let lines = ["", "\n"][usize::from(self.marks.untitled)].to_owned() + &plain(&self.comment);
            let text = lines.replacen('\n', TITLE_END.encode_utf8(&mut [0]), 1).replace('\n', "\r\n");
            write_text(bytes, &encoding.encode(&text).0);
        }
        if !self.label.is_empty() {
            write_text(bytes, &encoding.encode(&plain(self.label)).0);
        }
        Ok(())
    }
}

fn write_text(bytes: &mut Vec<u8>, text: &[u8]) {
    bytes.extend(text);
    bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
}
