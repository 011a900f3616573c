//! From a library's nodes to a tree.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};
use rustc_hash::FxHashMap;

use super::nodes::{Nodes, Stored};
use super::text::{Text, lines_in_code_page};
use super::{SIZE, TITLE_END, flag, header, lacks_header};
use crate::record::assumption::Assumption;
use crate::record::decode::{SAMPLE_BYTES, guess};
use crate::record::error::{Cause, ReadError};
use crate::record::format::{MAX_DEPTH, MAX_NODES};
use crate::record::tree::{Marks, Node, NodeId, Record};
use crate::rules::{Action, Rule};

/// A library whose structure is sound.
pub(in crate::record) struct Library {
    pub bytes: Vec<u8>,
    nodes: usize,
    /// It ends although a node says that more follow. RenLib saves a position that way.
    lacks_moves: bool,
    /// The file does not name it: RenLib writes in the code page of its author's Windows.
    pub encoding: &'static Encoding,
}

impl Library {
    /// Goes through all of it, so that a fault is found before a tree takes up memory.
    pub fn new(bytes: &[u8], named: Option<&'static Encoding>) -> Result<Self, ReadError> {
        let bytes = if lacks_header(bytes) { [&header(), bytes].concat() } else { bytes.to_vec() };
        let mut stored = Nodes::new(&bytes);
        let mut sample = Vec::new();
        let mut nodes = 0;
        // The depth of each node that is still to come.
        let mut waiting = vec![0];
        while !stored.is_at_end()
            && let Some(depth) = waiting.pop()
        {
            if depth > MAX_DEPTH || nodes == MAX_NODES {
                let cause = if depth > MAX_DEPTH { Cause::TooDeep } else { Cause::TooManyNodes };
                return Err(cause.at_byte(stored.offset));
            }
            let node = stored.next()?;
            nodes += 1;
            if node.has(flag::SIBLING_LATER) {
                waiting.push(depth);
            }
            if !node.has(flag::NO_CHILD) {
                waiting.push(depth + 1);
            }
            for text in [node.comment, node.label] {
                if sample.len() < SAMPLE_BYTES && !text.is_ascii() {
                    for line in lines_in_code_page(text) {
                        sample.extend(line.iter().map(|&byte| byte.max(b' ')));
                        sample.push(b'\n');
                    }
                }
            }
        }
        // Old transfers pad a file with zeros or with end-of-file marks.
        if !stored.is_at_end() && stored.rest().iter().any(|byte| !matches!(byte, 0 | 0x1a)) {
            return Err(Cause::Damaged.at_byte(stored.offset));
        }
        let lacks_moves = nodes > 0 && !waiting.is_empty();
        Ok(Self { bytes, nodes, lacks_moves, encoding: named.unwrap_or_else(|| guess(&sample)) })
    }

    pub fn read(&self) -> Result<Record, ReadError> {
        let mut builder = Builder {
            tree: Record::default(),
            encoding: self.encoding,
            labels: FxHashMap::default(),
            garbled: 0,
        };
        builder.tree.reserve(self.nodes);
        let mut stored = Nodes::new(&self.bytes);
        // The parent and the elder sibling of each node that is still to come.
        let mut waiting = vec![(NodeId::ROOT, None)];
        while !stored.is_at_end()
            && let Some((parent, elder)) = waiting.pop()
        {
            let node = stored.next()?;
            let id =
                if node.is_root { Some(builder.set_root(&node)) } else { builder.add(parent, elder, &node) };
            if node.has(flag::SIBLING_LATER) {
                waiting.push((parent, id.or(elder)));
            }
            if let Some(id) = id
                && !node.has(flag::NO_CHILD)
            {
                waiting.push((id, None));
            }
        }
        let Builder { mut tree, garbled, .. } = builder;
        let header = &mut tree.header;
        header.size = Some(SIZE);
        header.lettered = true;
        header.encoding = Some(self.encoding).filter(|&encoding| encoding != UTF_8);
        header.assume_rule(Rule::Renju);
        if self.lacks_moves {
            header.assumptions.push(Assumption::MissingMoves);
        }
        if garbled > 0 {
            header.assumptions.push(Assumption::Garbled(garbled, self.encoding.name()));
        }
        Ok(tree)
    }
}

struct Builder<'a> {
    tree: Record,
    encoding: &'static Encoding,
    labels: FxHashMap<&'a [u8], Arc<String>>,
    /// The texts with bytes that the encoding does not have. Merged libraries mix encodings.
    garbled: usize,
}

impl<'a> Builder<'a> {
    fn set_root(&mut self, stored: &Stored<'a>) -> NodeId {
        self.tree[NodeId::ROOT] = self.node(stored, None);
        NodeId::ROOT
    }

    /// `None` if it is no more than a label.
    fn add(&mut self, parent: NodeId, elder: Option<NodeId>, stored: &Stored<'a>) -> Option<NodeId> {
        let node = self.node(stored, Some(stored.point.map_or(Action::Pass, Action::Place)));
        let is_bare = node.marks == Marks { label_only: true, ..Marks::default() } && node.notes.is_none();
        if let Some(point) = stored.point.filter(|_| is_bare && stored.has(flag::NO_CHILD)) {
            let label = node.label.as_deref().cloned().unwrap_or_default();
            self.tree[parent].notes_mut().labels.push((point, label));
            return None;
        }
        Some(self.tree.insert(parent, elder, node))
    }

    fn node(&mut self, stored: &Stored<'a>, action: Option<Action>) -> Node {
        let mut node = Node::default();
        node.action = action;
        node.marks = Marks {
            marked: stored.has(flag::MARK),
            start: stored.has(flag::START),
            label_only: stored.has(flag::LABEL_ONLY),
            untitled: false,
        };
        if !stored.comment.is_empty() || !stored.old_comment.is_empty() {
            let is_old = !stored.old_comment.is_empty();
            let text = if is_old { Text::decode_old(stored.old_comment) } else { self.text(stored.comment) };
            let lines = text.comment();
            if !lines.is_empty() {
                node.marks.untitled = text.text.starts_with(TITLE_END);
                node.notes_mut().comment = Some(lines);
            }
        }
        if !stored.label.is_empty() {
            let label = self.label(stored.label);
            if stored.point.is_some() { node.label = Some(label) } else { node.add_comment(&label) }
        }
        node
    }

    fn label(&mut self, bytes: &'a [u8]) -> Arc<String> {
        self.labels.get(bytes).cloned().unwrap_or_else(|| {
            let label = Arc::new(self.text(bytes).text);
            self.labels.insert(bytes, Arc::clone(&label));
            label
        })
    }

    fn text(&mut self, bytes: &[u8]) -> Text {
        let text = Text::decode(bytes, self.encoding);
        self.garbled += usize::from(text.is_garbled);
        text
    }
}
