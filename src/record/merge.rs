//! Merging one game's lines into another's tree, as a library holds them.

use std::collections::{BTreeMap, BTreeSet};

use super::tree::{Node, NodeId, Record};

impl Record {
    /// Whether both start from the same board and stones, with the same side to move.
    pub(crate) fn starts_like(&self, other: &Self) -> bool {
        self.header.board() == other.header.board()
            && BTreeMap::from_iter(self.setup()) == BTreeMap::from_iter(other.setup())
            && self.starter() == other.starter()
    }

    /// Adds the lines, comments and labels of another tree, where this one does not have them.
    pub(crate) fn merge(&mut self, other: &Self) {
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((own, theirs)) = waiting.pop() {
            self[own].absorb(&other[theirs]);
            for child in other.children(theirs).filter(|&child| !other[child].is_damaged()) {
                waiting.push((self.counterpart(own, &other[child]), child));
            }
        }
    }

    /// The child of `parent` that has the same move as a node of another tree, added if need be.
    /// A node with no move belongs to `parent` itself.
    fn counterpart(&mut self, parent: NodeId, node: &Node) -> NodeId {
        let Some(action) = node.action.filter(|action| action.is_move()) else { return parent };
        let known =
            self.children(parent).find(|&id| self[id].action == Some(action) && !self[id].is_damaged());
        known.unwrap_or_else(|| {
            let mut new = Node::new(action, node.side);
            new.marks = node.marks;
            self.append(parent, new)
        })
    }
}

impl Node {
    /// Takes on what is said of the same move elsewhere.
    fn absorb(&mut self, other: &Self) {
        if let Some(comment) = other.comment() {
            self.absorb_comment(comment);
        }
        if let Some(notes) = other.notes.as_ref().filter(|notes| !notes.labels.is_empty()) {
            let known = BTreeSet::from_iter(self.notes_mut().labels.clone());
            self.notes_mut().labels.extend(notes.labels.iter().filter(|new| !known.contains(new)).cloned());
        }
        if self.label.is_none() {
            self.label.clone_from(&other.label);
        }
        self.marks.marked |= other.marks.marked;
        self.marks.start |= other.marks.start;
        self.marks.label_only &= other.marks.label_only;
    }

    /// Adds the lines that its own comment does not have.
    fn absorb_comment(&mut self, comment: &str) {
        let known: BTreeSet<&str> = self.comment().unwrap_or_default().lines().collect();
        let is_new = |line: &&str| line.trim().is_empty() || !known.contains(line);
        let new = comment.split('\n').filter(is_new).collect::<Vec<_>>().join("\n");
        if new.trim().is_empty() {
            return;
        }
        // Blank lines that stood between known lines have nothing to separate.
        let new = if known.is_empty() { &new } else { new.trim_matches('\n') };
        self.add_comment(new);
    }
}
