//! The game tree: its nodes, and how they are linked.

use std::iter::successors;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::header::Header;
use crate::rules::{Action, Point, Side};

/// One game with its variations, as a file tells it. Nothing in it has been refereed.
///
/// It is a tree of [`Node`]s, and `record[id]` is the node with that [`NodeId`]. A node's first child
/// goes on with its line, and the others start variations. The line from the root is the main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// What it says of the game as a whole.
    pub header: Header,
    /// The nodes stand in one list and link by number, so that no length of line can overflow the stack.
    nodes: Vec<Node>,
}

/// Names a node of one record. Nodes are numbered in the order in which they were added.
///
/// Indexing another record with it may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

/// One step of a line, with what is said of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// What was done. The root has none, nor has a node that only holds a comment or ends a line.
    pub action: Option<Action>,
    /// The colour, where the file gives it.
    pub side: Option<Side>,
    /// The line of the file, from 1; 0 if it came from no file.
    pub line: u32,
    /// How long the move took; 0 if that is not known.
    pub millis: u32,
    /// What the board shows on its point before it is played. A library has millions, most of them alike.
    pub(crate) label: Option<Arc<String>>,
    pub(crate) marks: Marks,
    /// Most nodes have none.
    pub(crate) notes: Option<Box<Notes>>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// The flags that a node has in a library.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// Its author wants it to be noticed.
    pub marked: bool,
    /// The library opens here.
    pub start: bool,
    /// It is there for its label, and was not meant as a move.
    pub label_only: bool,
    /// The first line of its comment is no title.
    pub untitled: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// Stones that are put on the board or taken off it.
    pub setup: Vec<(Point, Option<Side>)>,
    pub to_move: Option<Side>,
    pub comment: Option<String>,
    /// Text on points of the board. A library may have a label whose text was erased.
    pub labels: Vec<(Point, String)>,
    /// SGF properties that mean nothing here, as they were written.
    pub unknown: String,
    /// One of those would be a fault on the main line, or change its rules or its stones.
    pub damaged: bool,
}

/// What becomes of the moves after the point where a game is made to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Later {
    Dropped,
    Variation,
}

impl NodeId {
    /// The start of every record, before the first move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    pub(super) fn number(self) -> u32 {
        self.0.get()
    }
}

impl Node {
    pub(crate) fn new(action: Action, side: Option<Side>) -> Self {
        Self { action: Some(action), side, ..Self::default() }
    }

    /// Where its stone is placed or offered.
    pub fn point(&self) -> Option<Point> {
        self.action?.point()
    }

    /// The comment on this node alone. [`Record::comment`] gives all that is said of a turn.
    pub fn comment(&self) -> Option<&str> {
        self.notes.as_ref()?.comment.as_deref()
    }

    pub(crate) fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }

    pub(crate) fn add_comment(&mut self, text: &str) {
        match &mut self.notes_mut().comment {
            Some(comment) => {
                comment.push('\n');
                comment.push_str(text);
            }
            none => *none = Some(text.to_owned()),
        }
    }

    /// Whether anything but a comment is said of it.
    pub(super) fn has_markup(&self) -> bool {
        let says_something = |notes: &Notes| !notes.labels.is_empty() || !notes.unknown.is_empty();
        self.label.is_some() || self.marks.marked || self.notes.as_deref().is_some_and(says_something)
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.notes.as_ref().is_some_and(|notes| notes.damaged)
    }

    /// Whether play can pass through it: it changes the position by its action alone.
    pub(crate) fn is_playable(&self) -> bool {
        self.notes
            .as_ref()
            .is_none_or(|notes| notes.setup.is_empty() && notes.to_move.is_none() && !notes.damaged)
    }
}

impl Default for Record {
    fn default() -> Self {
        Self { header: Header::default(), nodes: vec![Node::default()] }
    }
}

impl Index<NodeId> for Record {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0.get() as usize - 1]
    }
}

impl IndexMut<NodeId> for Record {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0.get() as usize - 1]
    }
}

impl Record {
    /// A game of one line, with the line of the file that has each action.
    pub(super) fn of_line(actions: impl IntoIterator<Item = (Action, usize)>) -> Self {
        let mut tree = Self::default();
        let mut last = NodeId::ROOT;
        for (action, line) in actions {
            last = tree.prepend(last, Node { line: line as u32, ..Node::new(action, None) });
        }
        tree
    }

    /// How many nodes it has had, the root among them.
    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve_exact(nodes);
    }

    /// A node and all below it, each before its children.
    pub fn descendants(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(top), move |&id| {
            let above = self.ancestry(id).take_while(|&id| id != top);
            self[id].first_child.or_else(|| above.filter_map(|id| self[id].next_sibling).next())
        })
    }

    /// The node before this one. Only the root has none.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self[id].parent
    }

    /// What can follow a node: first its own line, and then the variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self[id].first_child, |&child| self[child].next_sibling)
    }

    /// A node, and then those above it.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].parent)
    }

    /// A node, and then those that go on with its line.
    pub fn line(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].first_child)
    }

    /// The root, and then the nodes of the game as it was played.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line(NodeId::ROOT)
    }

    /// The next variation that could have been played in place of a node.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self[id].next_sibling
    }

    /// Whether it has any line but the main one.
    pub fn has_variations(&self) -> bool {
        self.main_line().any(|id| self[id].next_sibling.is_some())
    }

    pub(crate) fn newest(&self) -> NodeId {
        NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32 - 1))
    }

    pub(super) fn node_with_number(&self, number: u32) -> Option<NodeId> {
        NonZeroU32::new(number).map(NodeId).filter(|&id| id <= self.newest())
    }

    /// The nodes that were added after this one.
    pub(super) fn nodes_after(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        (id.number() + 1..).map_while(|number| self.node_with_number(number))
    }

    /// Whether a node can be reached from the root. A deleted one cannot.
    pub(super) fn contains(&self, id: NodeId) -> bool {
        let is_linked =
            |id| self.parent(id).is_none_or(|parent| self.children(parent).any(|child| child == id));
        id <= self.newest() && self.ancestry(id).all(is_linked)
    }

    /// Adds a child after another, or before all of them.
    pub(crate) fn insert(&mut self, parent: NodeId, after: Option<NodeId>, node: Node) -> NodeId {
        self.nodes.push(Node { parent: Some(parent), ..node });
        let id = self.newest();
        self[id].next_sibling = self.link(parent, after).replace(id);
        id
    }

    pub(crate) fn prepend(&mut self, parent: NodeId, node: Node) -> NodeId {
        self.insert(parent, None, node)
    }

    pub(crate) fn append(&mut self, parent: NodeId, node: Node) -> NodeId {
        self.insert(parent, self.children(parent).last(), node)
    }

    /// Adds a node between a parent and all its children.
    pub(crate) fn interpose(&mut self, parent: NodeId, node: Node) -> NodeId {
        let children: Vec<NodeId> = self.children(parent).collect();
        let first_child = self[parent].first_child.take();
        let id = self.prepend(parent, Node { first_child, ..node });
        for child in children {
            self[child].parent = Some(id);
        }
        id
    }

    pub(crate) fn remove_newest(&mut self) {
        self.unlink(self.newest());
        self.nodes.pop();
    }

    pub(crate) fn cut_first_child(&mut self, parent: NodeId) {
        self[parent].first_child = self[parent].first_child.and_then(|first| self[first].next_sibling);
    }

    /// Makes the main line lead to a node and end there.
    pub(crate) fn end_at(&mut self, end: NodeId, later: Later) {
        let path: Vec<NodeId> = self.ancestry(end).collect();
        for id in path {
            self.put_first(id);
        }
        if later == Later::Dropped {
            self.cut_first_child(end);
        }
        // Without an empty first branch, a variation after the last move would become the main line.
        if self[end].first_child.is_some() {
            self.prepend(end, Node::default());
        }
    }

    /// Makes a node the first of its parent's children.
    pub(crate) fn put_first(&mut self, id: NodeId) {
        self.unlink(id);
        self.relink(id, None);
    }

    /// Takes a node from among its parent's children, and returns the one that stood before it.
    pub(super) fn unlink(&mut self, id: NodeId) -> Option<NodeId> {
        let parent = self[id].parent?;
        let elder = self.children(parent).take_while(|&child| child != id).last();
        *self.link(parent, elder) = self[id].next_sibling;
        elder
    }

    /// Puts a node back among its parent's children, after another or before all of them.
    pub(super) fn relink(&mut self, id: NodeId, after: Option<NodeId>) {
        if let Some(parent) = self[id].parent {
            self[id].next_sibling = self.link(parent, after).replace(id);
        }
    }

    fn link(&mut self, parent: NodeId, after: Option<NodeId>) -> &mut Option<NodeId> {
        match after {
            Some(sibling) => &mut self[sibling].next_sibling,
            None => &mut self[parent].first_child,
        }
    }
}
