//! A game with its variations.

use std::collections::BTreeSet;
use std::iter::successors;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::header::Header;
use super::referee::{self, Entry, Replay};
use crate::rules::{Action, Game, Illegal, Point, Rules, Side};

/// The nodes stand in one list and link by number, so that no length of line can overflow the stack.
/// A node's first child goes on with its line; from the root, that is the main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub header: Header,
    nodes: Vec<Node>,
}

/// Nodes are numbered in the order in which they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(NonZeroU32);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node {
    pub action: Option<Action>,
    /// The colour, where the file gives it.
    pub side: Option<Side>,
    /// The line of the file, from 1; 0 if it came from no file.
    pub line: u32,
    /// How long the move took; 0 if that is not known.
    pub millis: u32,
    /// What the board shows on its point before it is played. A library has millions, most of them alike.
    pub label: Option<Arc<String>>,
    pub marks: Marks,
    /// Most nodes have none.
    pub notes: Option<Box<Notes>>,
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
    pub const ROOT: Self = Self(NonZeroU32::MIN);
}

impl Node {
    pub fn new(action: Action, side: Option<Side>) -> Self {
        Self { action: Some(action), side, ..Self::default() }
    }

    pub fn point(&self) -> Option<Point> {
        self.action?.point()
    }

    pub fn comment(&self) -> Option<&str> {
        self.notes.as_ref()?.comment.as_deref()
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }

    pub fn add_comment(&mut self, text: &str) {
        let comment = &mut self.notes_mut().comment;
        *comment = Some(comment.take().map_or(text.to_owned(), |earlier| earlier + "\n" + text));
    }

    pub fn is_annotated(&self) -> bool {
        let says_something =
            |notes: &Notes| notes.comment.is_some() || !notes.labels.is_empty() || !notes.unknown.is_empty();
        self.label.is_some() || self.marks.marked || self.notes.as_deref().is_some_and(says_something)
    }

    pub fn is_damaged(&self) -> bool {
        self.notes.as_ref().is_some_and(|notes| notes.damaged)
    }

    /// Takes on what is said of the same move elsewhere.
    fn absorb(&mut self, other: &Self) {
        let comment = other.comment().filter(|&new| self.comment().is_none_or(|old| !old.contains(new)));
        comment.inspect(|comment| self.add_comment(comment));
        if let Some(notes) = other.notes.as_ref().filter(|notes| !notes.labels.is_empty()) {
            let known = BTreeSet::from_iter(self.notes_mut().labels.clone());
            self.notes_mut().labels.extend(notes.labels.iter().filter(|new| !known.contains(new)).cloned());
        }
        self.label = self.label.take().or_else(|| other.label.clone());
        self.marks.marked |= other.marks.marked;
        self.marks.start |= other.marks.start;
        self.marks.label_only &= other.marks.label_only;
    }

    /// Whether play can pass through it: it changes the position by its action alone.
    pub fn is_playable(&self) -> bool {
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

/// The shape.
impl Record {
    /// A game of one line, with the line of the file that has each action.
    pub(super) fn of_line(actions: impl IntoIterator<Item = (Action, usize)>) -> Self {
        let (mut tree, mut last) = (Self::default(), NodeId::ROOT);
        for (action, line) in actions {
            last = tree.prepend(last, Node { line: line as u32, ..Node::new(action, None) });
        }
        tree
    }

    /// How many nodes it has had, the root among them.
    pub fn len(&self) -> usize {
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

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self[id].parent
    }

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

    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line(NodeId::ROOT)
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self[id].next_sibling
    }

    pub fn has_variations(&self) -> bool {
        self.main_line().any(|id| self[id].next_sibling.is_some())
    }

    pub fn newest(&self) -> NodeId {
        NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32 - 1))
    }

    /// Adds a child after another, or before all of them.
    pub fn insert(&mut self, parent: NodeId, after: Option<NodeId>, node: Node) -> NodeId {
        self.nodes.push(Node { parent: Some(parent), ..node });
        let id = self.newest();
        self[id].next_sibling = self.link(parent, after).replace(id);
        id
    }

    pub fn prepend(&mut self, parent: NodeId, node: Node) -> NodeId {
        self.insert(parent, None, node)
    }

    pub fn append(&mut self, parent: NodeId, node: Node) -> NodeId {
        self.insert(parent, self.children(parent).last(), node)
    }

    /// Adds a node between a parent and all its children.
    pub fn interpose(&mut self, parent: NodeId, node: Node) -> NodeId {
        let children: Vec<NodeId> = self.children(parent).collect();
        let first_child = self[parent].first_child.take();
        let id = self.prepend(parent, Node { first_child, ..node });
        children.into_iter().for_each(|child| self[child].parent = Some(id));
        id
    }

    pub fn remove_newest(&mut self) {
        self.unlink(self.newest());
        self.nodes.pop();
    }

    pub fn cut_first_child(&mut self, parent: NodeId) {
        self[parent].first_child = self[parent].first_child.and_then(|first| self[first].next_sibling);
    }

    /// Makes the main line lead to a node and end there.
    pub fn end_at(&mut self, end: NodeId, later: Later) {
        let path: Vec<NodeId> = self.ancestry(end).collect();
        path.into_iter().for_each(|id| self.put_first(id));
        if later == Later::Dropped {
            self.cut_first_child(end);
        }
        // Without an empty first branch, a variation after the last move would become the main line.
        if self[end].first_child.is_some() {
            self.prepend(end, Node::default());
        }
    }

    /// Makes a node the first of its parent's children.
    pub(super) fn put_first(&mut self, id: NodeId) {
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

/// The game.
impl Record {
    /// A node with those after it that have no action, and so belong to the same turn.
    pub fn turn(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.line(id)
            .take_while(move |&next| next == id || self[next].action.is_none() && !self[next].is_damaged())
    }

    /// The node from which the next action hangs.
    pub fn fork(&self, id: NodeId) -> NodeId {
        self.turn(id).last().unwrap_or(id)
    }

    fn notes(&self, id: NodeId) -> impl Iterator<Item = &Notes> {
        self.turn(id).filter_map(|id| self[id].notes.as_deref())
    }

    /// The comments on a turn; at the root, on the game.
    pub fn comment(&self, id: NodeId) -> Option<String> {
        self.notes(id).filter_map(|notes| notes.comment.clone()).reduce(|all, next| all + "\n" + &next)
    }

    pub fn set_comment(&mut self, id: NodeId, comment: Option<String>) {
        if self.comment(id) != comment {
            self.clear(id, |notes| notes.comment = None);
            self[id].notes_mut().comment = comment;
        }
    }

    /// The text on the board at a node: its own, and that of the moves that can follow.
    pub fn labels(&self, id: NodeId) -> impl Iterator<Item = (Point, &str)> {
        let own = self[id].notes.iter().flat_map(|notes| &notes.labels).filter(|label| !label.1.is_empty());
        let ahead = self.children(id).map(|child| &self[child]);
        let ahead = ahead.filter_map(|child| Some((child.point()?, child.label.as_ref()?.as_str())));
        ahead.chain(own.map(|(point, text)| (*point, text.as_str())))
    }

    /// The stones on the board before the first action of the main line.
    pub fn setup(&self) -> Vec<(Point, Side)> {
        let mut stones = Vec::new();
        for &(point, stone) in self.notes(NodeId::ROOT).flat_map(|notes| &notes.setup) {
            stones.retain(|&(other, _)| other != point);
            stones.extend(stone.map(|side| (point, side)));
        }
        stones
    }

    pub fn set_up(&mut self, stones: &[(Point, Side)], to_move: Option<Side>) {
        self.clear(NodeId::ROOT, |notes| (notes.setup, notes.to_move) = (Vec::new(), None));
        let root = self[NodeId::ROOT].notes_mut();
        (root.setup, root.to_move) =
            (stones.iter().map(|&(point, side)| (point, Some(side))).collect(), to_move);
    }

    fn clear(&mut self, id: NodeId, clear: fn(&mut Notes)) {
        for id in self.turn(id).collect::<Vec<_>>() {
            self[id].notes.as_deref_mut().map(clear);
        }
    }

    pub fn first_to_move(&self) -> Option<Side> {
        self.notes(NodeId::ROOT).filter_map(|notes| notes.to_move).last()
    }

    pub fn starter(&self) -> Side {
        let first = self.main_line().map(|id| &self[id]).find(|node| node.action.is_some());
        first.and_then(|node| node.side).or(self.first_to_move()).unwrap_or(Side::First)
    }

    /// The actions of the main line.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.main_line().filter_map(|id| {
            let Node { action, side, line, .. } = self[id];
            Some(Entry { action: action?, side, line: line as usize, comment: self.comment(id) })
        })
    }

    /// Plays the main line. It fails only if the set-up stones do not fit the board.
    pub fn replay(&self, rules: Rules) -> Result<Replay, Illegal> {
        Ok(referee::replay(Game::with_setup(rules, &self.setup(), self.starter())?, self.entries()))
    }

    /// Adds the lines of another tree, where this one does not have them.
    pub(super) fn merge(&mut self, other: &Self) {
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((own, theirs)) = waiting.pop() {
            self[own].absorb(&other[theirs]);
            for child in other.children(theirs).filter(|&child| !other[child].is_damaged()) {
                let Node { action, side, marks, .. } = other[child];
                let twin = match action.filter(|action| action.is_move()) {
                    Some(action) => {
                        let is_it = |&id: &NodeId| self[id].action == Some(action) && !self[id].is_damaged();
                        let known = self.children(own).find(is_it);
                        known.unwrap_or_else(|| self.append(own, Node { marks, ..Node::new(action, side) }))
                    }
                    None => own,
                };
                waiting.push((twin, child));
            }
        }
    }

    /// Adds a line of stones that could have followed a turn.
    pub fn add_variation(&mut self, after: NodeId, first: Side, line: &[Point], comment: &str) {
        let mut at = self.fork(after);
        for (index, (&point, side)) in line.iter().zip(first.alternating()).enumerate() {
            let mut node = Node::new(Action::Place(point), Some(side));
            if index == 0 {
                node.notes_mut().comment = (!comment.is_empty()).then(|| comment.to_owned());
                // After the last move, it must not become the main line.
                if self[at].first_child.is_none() {
                    self.prepend(at, Node::default());
                }
            }
            at = self.append(at, node);
        }
    }
}
