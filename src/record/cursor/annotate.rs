//! Writing a review, an analysis or a proof into the tree. Turns are those of the game up to the cursor, counted from 0.

use super::Cursor;
use crate::record::tree::{NodeId, Record};
use crate::rules::{Action, Point, Side};

impl Cursor {
    pub fn comment_of_turn(&self, turn: usize) -> Option<String> {
        self.lines().comment(self.node_after(turn + 1))
    }

    pub fn comment_on_turn(&mut self, turn: usize, text: &str) {
        self.add_comment_to(self.node_after(turn + 1), text);
    }

    /// Adds a line that could have been played in place of a turn, or after the last. As far as the
    /// tree has the line already, that is used.
    pub fn add_variation(&mut self, turn: usize, first: Side, line: &[Point], comment: &str) {
        self.commit();
        let mut node = self.node_after(turn);
        for (index, (&point, side)) in line.iter().zip(first.alternating()).enumerate() {
            let action = Action::Place(point);
            node = match self.continuation_with(node, action, side) {
                Some(known) => known,
                // A suggestion must not lengthen a line that was there before.
                None => self.add_continuation(node, action, side, node <= self.committed),
            };
            if index == 0 && !self.lines().comment(node).unwrap_or_default().contains(comment) {
                self.record[node].add_comment(comment);
                self.revision += 1;
            }
        }
        self.commit();
    }

    /// Adds all that follows `from` in another tree, where it has the position here. The view must not be turned.
    pub fn add_tree(&mut self, other: &Record, from: NodeId) {
        // A suggestion must not lengthen a game, but it may be the first line of a set-up.
        let is_aside = self.has_moves();
        for step in other.steps(from) {
            let (Some(action), Some(side)) = (other[step].action, other[step].side) else { continue };
            let node = match self.continuation_with(self.node(), action, side) {
                Some(known) => known,
                None => self.add_continuation(self.node(), action, side, is_aside),
            };
            self.record.merge_from(node, other, step);
        }
        if let Some(comment) = other[from].comment()
            && !self.comment().unwrap_or_default().contains(comment)
        {
            self.add_comment(comment);
        }
        self.revision += 1;
        self.commit();
    }

    /// The node at which the game stood after so many turns.
    fn node_after(&self, turns: usize) -> NodeId {
        match self.path.iter().rfind(|step| step.turns_before < turns) {
            Some(step) => step.node,
            None => self.lines().start(),
        }
    }
}
