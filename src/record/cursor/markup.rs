//! Marks and labels on moves.

use std::sync::Arc;

use super::Cursor;
use super::edit::Deleted;
use crate::record::tree::NodeId;

impl Cursor {
    /// Marks the last move. False at the start, where there is none.
    pub fn mark(&mut self) -> bool {
        if self.path.is_empty() {
            return false;
        }
        if !self.marks().marked {
            self.set_mark(self.node(), true);
        }
        true
    }

    /// False if the last move has no mark.
    pub fn delete_mark(&mut self) -> bool {
        if !self.marks().marked {
            return false;
        }
        self.set_mark(self.node(), false);
        self.remember_deletion(self.nodes_of_path(), Deleted::Mark);
        true
    }

    /// The text that the board shows on the last move's point, before that move is played.
    pub fn label(&self) -> Option<String> {
        self.label_of_move(self.node())
    }

    /// Gives the last move a label, in place of any that it has. False if it has no point.
    pub fn set_label(&mut self, text: &str) -> bool {
        if self.record[self.node()].point().is_none() {
            return false;
        }
        // As a deletion, the old label can be put back by `undo`.
        self.delete_label();
        self.replace_label(self.node(), Some(text));
        true
    }

    /// False if the last move has no label.
    pub fn delete_label(&mut self) -> bool {
        let Some(label) = self.label() else { return false };
        self.replace_label(self.node(), None);
        self.remember_deletion(self.nodes_of_path(), Deleted::Label(label));
        true
    }

    pub(super) fn label_of_move(&self, node: NodeId) -> Option<String> {
        let point = self.record[node].point()?;
        let mut labels = self.nodes_before(node).into_iter().flat_map(|before| self.record.labels(before));
        labels.find(|label| label.0 == point).map(|(_, text)| text.to_owned())
    }

    pub(super) fn set_mark(&mut self, node: NodeId, is_marked: bool) {
        self.record[node].marks.marked = is_marked;
        self.revision += 1;
        self.commit();
    }

    pub(super) fn replace_label(&mut self, node: NodeId, text: Option<&str>) {
        // A library keeps a label with its move, and an SGF with the position before the move.
        let point = self.record[node].point();
        for before in self.nodes_before(node) {
            if let Some(notes) = &mut self.record[before].notes {
                notes.labels.retain(|(labelled, _)| Some(*labelled) != point);
            }
        }
        self.record[node].label = text.map(|text| Arc::new(text.to_owned()));
        self.revision += 1;
        self.commit();
    }

    /// The nodes above a step that have the position in which it is played.
    fn nodes_before(&self, node: NodeId) -> Vec<NodeId> {
        let mut nodes = Vec::new();
        for above in self.record.ancestry(node).skip(1) {
            nodes.push(above);
            if !self.lines().is_idle(above) {
                break;
            }
        }
        nodes
    }
}
