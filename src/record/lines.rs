//! A tree as a player sees it: positions, and the actions that lead on from each.
//!
//! A file also has nodes that leave the game as it is. They hold a comment, or end a line before its variations.

use super::referee::RecordedAction;
use super::tree::{Node, NodeId, Record};

#[derive(Clone, Copy)]
pub(super) struct Lines<'a>(pub &'a Record);

impl<'a> Lines<'a> {
    /// The node of the set-up, from which play starts.
    pub fn start(self) -> NodeId {
        self.0.turn(NodeId::ROOT).filter(|&id| !self.0[id].is_playable()).last().unwrap_or(NodeId::ROOT)
    }

    /// Whether a node leaves the game as it is.
    pub fn is_idle(self, id: NodeId) -> bool {
        match self.0[id].action {
            // An option may have taken the opening away.
            Some(step) if step.is_opening_step() => {
                self.0.header.opening.unwrap_or_default().lacks_step(step)
            }
            action => action.is_none() && self.0[id].is_playable(),
        }
    }

    /// A node, and those after it on its line that have the same position.
    pub fn same_position(self, id: NodeId) -> impl Iterator<Item = NodeId> + use<'a> {
        self.0.line(id).take_while(move |&next| next == id || self.is_idle(next))
    }

    /// The step that goes on with a node's line.
    pub fn next(self, id: NodeId) -> Option<NodeId> {
        self.0.line(id).skip(1).find(|&id| !self.is_idle(id))
    }

    /// Every step that can follow a node, the nearest to its own line first.
    pub fn steps(self, id: NodeId) -> impl Iterator<Item = NodeId> + use<'a> {
        let after = move |last: NodeId| {
            let mut above = self.0.ancestry(last).take_while(|&above| above != id);
            let below = self.0.children(last).next().filter(|_| self.is_idle(last));
            below.or_else(|| above.find_map(|above| self.0.next_sibling(above)))
        };
        std::iter::successors(self.0.children(id).next(), move |&last| after(last))
            .filter(move |&id| !self.is_idle(id))
    }

    /// The node from which a new step hangs: not one that is there to end a line before its variations.
    pub fn fork(self, id: NodeId) -> NodeId {
        let is_last = self.next(id).is_none();
        let is_end = |&next: &NodeId| next != id && is_last && self.0.next_sibling(next).is_some();
        self.same_position(id).take_while(|next| !is_end(next)).last().unwrap_or(id)
    }

    /// The steps from the start to a node.
    pub fn path_to(self, id: NodeId) -> Vec<NodeId> {
        let start = self.start();
        let before_play: Vec<NodeId> = self.0.ancestry(start).collect();
        let in_play = self.0.ancestry(id).take_while(|above| !before_play.contains(above));
        let mut path: Vec<NodeId> = in_play.filter(|&step| !self.is_idle(step)).collect();
        path.reverse();
        path
    }

    /// The step that shows a node's comment: the node itself, the step after it if it opens a
    /// variation, or else the step before it.
    pub fn owner_of_comment(self, id: NodeId) -> NodeId {
        if let Some(next) = self.next(id).filter(|&next| self.commented(next).contains(&id)) {
            return next;
        }
        self.path_to(id).last().copied().unwrap_or(self.start())
    }

    /// The last step of a node's line.
    pub fn end(self, id: NodeId) -> NodeId {
        self.0.line(id).filter(|&id| !self.is_idle(id)).last().unwrap_or(id)
    }

    /// The comments on a step: those that start its variation, its own, and those that follow it.
    pub fn comment(self, id: NodeId) -> Option<String> {
        let comments = self.commented(id).into_iter().filter_map(|id| self.0[id].comment());
        comments.map(str::to_owned).reduce(|all, next| all + "\n" + &next)
    }

    /// The nodes whose comments are a step's.
    pub fn commented(self, id: NodeId) -> Vec<NodeId> {
        if self.0[id].action.is_none() && id == self.start() {
            return self
                .0
                .turn(NodeId::ROOT)
                .chain(self.same_position(self.0.fork(NodeId::ROOT)).skip(1))
                .collect();
        }
        let mut nodes: Vec<NodeId> =
            self.0.ancestry(id).skip(1).take_while(|&id| id != NodeId::ROOT && self.is_idle(id)).collect();
        let is_variation =
            |&id: &NodeId| self.0.parent(id).and_then(|parent| self.0.children(parent).next()) != Some(id);
        nodes.truncate(nodes.iter().rposition(is_variation).map_or(0, |top| top + 1));
        nodes.into_iter().rev().chain(self.same_position(id)).collect()
    }

    /// What the referee is given for a step. `None` if it could not be read, or sets up stones.
    pub fn entry(self, id: NodeId) -> Option<RecordedAction> {
        let Node { action, side, line, .. } = self.0[id];
        Some(RecordedAction {
            action: action.filter(|_| self.0[id].is_playable())?,
            side,
            line: line as usize,
            comment: None,
        })
    }
}
