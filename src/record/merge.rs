//! Merging one game's lines into another's tree, as a library holds them.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::tree::{Node, NodeId, Record};
use crate::rules::Action;

impl Record {
    /// Whether both start from the same board and stones, with the same side to move.
    pub(crate) fn starts_like(&self, other: &Self) -> bool {
        self.header.board() == other.header.board()
            && BTreeMap::from_iter(self.setup()) == BTreeMap::from_iter(other.setup())
            && self.starter() == other.starter()
    }

    /// Adds the lines, comments and labels of another tree, where this one does not have them.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.merge_from(NodeId::ROOT, other, NodeId::ROOT);
    }

    /// The same from a node of this tree and a node of the other, which stand for one position.
    pub(super) fn merge_from(&mut self, own: NodeId, other: &Self, theirs: NodeId) {
        let mut waiting = vec![(own, theirs)];
        while let Some((own, theirs)) = waiting.pop() {
            self.absorb(own, &other[theirs]);
            for child in other.children(theirs).filter(|&child| !other[child].is_damaged()) {
                waiting.push((self.counterpart(own, &other[child]), child));
            }
        }
    }

    /// The node after `parent` that has the same move as a node of another tree, added if need be.
    /// A node with no move belongs to `parent` itself.
    fn counterpart(&mut self, parent: NodeId, node: &Node) -> NodeId {
        let Some(action) = node.action.filter(|action| action.is_move()) else { return parent };
        if let Some(known) = self.find_move(parent, action) {
            return known;
        }
        let mut new = Node::new(action, node.side);
        new.marks = node.marks;
        self.append(parent, new)
    }

    /// Looks among the moves that can follow a node, also behind nodes that have no move.
    pub(super) fn find_move(&self, after: NodeId, action: Action) -> Option<NodeId> {
        let mut parent = after;
        let mut waiting = Vec::new();
        loop {
            for id in self.children(parent).filter(|&id| !self[id].is_damaged()) {
                if self[id].action == Some(action) {
                    return Some(id);
                }
                if !self[id].action.is_some_and(Action::is_move) {
                    waiting.push(id);
                }
            }
            parent = waiting.pop()?;
        }
    }

    /// Takes on what is said of the same move elsewhere.
    fn absorb(&mut self, id: NodeId, other: &Node) {
        if let Some(comment) = other.comment() {
            self.absorb_comment(id, comment);
        }
        // A label may be held by the node before its point is played, or by the move to that point.
        if let Some(notes) = other.notes.as_ref().filter(|notes| !notes.labels.is_empty()) {
            let mut known: BTreeSet<_> =
                self.labels(id).map(|(point, text)| (point, text.to_owned())).collect();
            let own = &mut self[id].notes_mut().labels;
            known.extend(own.iter().cloned());
            own.extend(notes.labels.iter().filter(|new| !known.contains(new)).cloned());
        }
        if let (None, Some(label), Some(point)) = (&self[id].label, &other.label, other.point()) {
            let before = self.parent(id).unwrap_or(id);
            if !self.labels(before).any(|shown| shown == (point, label.as_str())) {
                self[id].label.clone_from(&other.label);
            }
        }
        let marks = &mut self[id].marks;
        marks.marked |= other.marks.marked;
        marks.start |= other.marks.start;
        marks.label_only &= other.marks.label_only;
    }

    /// Adds the lines that the turn's comment does not have.
    fn absorb_comment(&mut self, id: NodeId, comment: &str) {
        let own: Vec<&str> = self.turn(id).filter_map(|id| self[id].comment()).collect();
        // Merging a database piles up remarks of one line, and a search is much faster than a set of them all.
        let is_new_line = !comment.contains('\n') && !own.iter().any(|own| own.contains(comment));
        if own.is_empty() || is_new_line {
            self[id].add_comment(comment);
            return;
        }
        let known: HashSet<&str> = own.iter().flat_map(|own| own.split('\n')).collect();
        let is_wanted = |line: &&str| line.trim().is_empty() || !known.contains(line);
        let new = comment.split('\n').filter(is_wanted).collect::<Vec<_>>().join("\n");
        if !new.trim().is_empty() {
            // Blank lines that stood between known lines have nothing to separate.
            self[id].add_comment(new.trim_matches('\n'));
        }
    }
}
