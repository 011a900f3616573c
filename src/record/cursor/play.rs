//! Making moves, taking them back and making them again.

use super::{Cursor, Finish, Promotion};
use crate::record::header::Verdict;
use crate::record::tree::{Node, NodeId};
use crate::rules::{Action, Game, Illegal, Side, Symmetry, Turn};

/// Where a move goes in the tree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NewMove {
    /// The game up to it becomes the main line, and what stood there becomes a variation.
    MainLine,
    /// It goes after the continuations that are there already.
    Variation,
}

impl Cursor {
    /// Plays an action. Where the tree has it already, that node is used.
    pub fn play(&mut self, action: Action, new_move: NewMove) -> Result<(), Illegal> {
        let turn = self.game.play(action)?;
        self.record_turn(turn, new_move);
        Ok(())
    }

    /// Plays an action as a record may have it: a forbidden move stands and loses, and steps of the
    /// opening may be left out.
    pub fn play_recorded(&mut self, action: Action, new_move: NewMove) -> Result<(), Illegal> {
        let turn = self.game.play_skipping(action)?;
        self.record_turn(turn, new_move);
        Ok(())
    }

    /// Plays again what was taken back last. False if there is nothing.
    pub fn redo(&mut self, new_move: NewMove) -> bool {
        let Some(turn) = self.game.redo() else { return false };
        self.record_turn(turn, new_move);
        true
    }

    /// Steps back, and leaves the tree as it was before that step, unless it has been committed since.
    pub fn take_back(&mut self) {
        let is_only_tried = self.is_only_tried();
        let node = self.node();
        let Some(step) = self.path.last_mut() else { return };
        for promotion in std::mem::take(&mut step.promotions) {
            self.record.unlink(promotion.node);
            self.record.relink(promotion.node, Some(promotion.previous_sibling));
            self.revision += 1;
        }
        self.back();
        if !is_only_tried {
            return;
        }
        if node == self.record.newest() {
            self.record.remove_newest();
            if let Some(index) = &mut self.index {
                index.note_removal(&self.record);
            }
        } else {
            self.record.unlink(node);
        }
        self.finish.take_if(|finish| finish.node == node);
        self.ahead.clear();
        self.revision += 1;
    }

    /// Whether the cursor is off the main line that the record was opened with, or past its end.
    pub fn has_left_record(&self) -> bool {
        let here = self.node();
        !self.record.ancestry(self.recorded_end).any(|node| node == here)
    }

    /// Puts the moves that were taken back into the tree, as the rest of the current line, and commits.
    pub fn commit_with_taken_back_moves(&mut self) {
        let mut redone = 0;
        while self.redo(NewMove::Variation) {
            redone += 1;
        }
        self.commit();
        for _ in 0..redone {
            self.back();
        }
    }

    /// Goes to the position of a game, and takes on its rules and the moves that it can redo. A
    /// set-up or moves that the tree lacks are added.
    pub fn go_to_game(&mut self, game: &Game) {
        self.reset_orientation();
        self.orientation = Symmetry::identity(game.rules().size());
        self.index = None;
        if self.game.setup() != game.setup() || self.game.starter() != game.starter() {
            self.record.set_up(game.setup(), Some(game.starter()));
        }
        self.record.header.set_rules(game.rules());
        self.game = game.restarted();
        self.path.clear();
        self.ahead.clear();
        for turn in game.history() {
            // The referee has accepted each of them once.
            let _ = self.play_recorded(turn.action, NewMove::Variation);
        }
        self.game = game.clone();
        self.note_finish();
    }

    /// Goes from the start to the end of the main line, which `game` has played, with a node for each turn.
    pub(super) fn follow_main_line(&mut self, game: &Game) {
        if !game.setup().is_empty() {
            let start = self.lines().start();
            self.record[start].notes_mut().to_move = Some(game.starter());
        }
        for (turns_before, turn) in game.history().iter().enumerate() {
            let fork = self.last_node_of_position();
            let next = self.record.children(fork).next();
            let node = match next {
                Some(next) if self.record[next].action == Some(turn.action) => next,
                // Other programs leave out the choices of swap2, and the referee has put one in.
                _ => self.record.interpose(fork, Node::new(turn.action, Some(turn.side))),
            };
            self.push_step(node, turns_before);
        }
        self.game = game.clone();
        self.recorded_end = self.node();
        self.commit();
        self.note_finish();
    }

    /// Whether the last step is a move that has not been committed, with nothing after it.
    pub(super) fn is_only_tried(&self) -> bool {
        let node = self.node();
        !self.path.is_empty() && node > self.committed && self.record.children(node).next().is_none()
    }

    /// Adds a continuation after all that a node has. With `is_aside`, it does not lengthen the node's line.
    pub(super) fn add_continuation(
        &mut self,
        from: NodeId,
        action: Action,
        side: Side,
        is_aside: bool,
    ) -> NodeId {
        let fork = self.lines().fork(from);
        if is_aside && self.record.children(fork).next().is_none() {
            // An empty first branch is how a file says that the line ends here.
            self.record.prepend(fork, Node::default());
        }
        self.revision += 1;
        self.record.append(fork, Node::new(self.orientation.revert_action(action), Some(side)))
    }

    /// Brings the tree and the path up to date with a turn that the referee has just played.
    fn record_turn(&mut self, turn: Turn, new_move: NewMove) {
        let node = match (self.continuation_with(self.node(), turn.action, turn.side), new_move) {
            (Some(known), _) => known,
            (None, NewMove::MainLine) => {
                self.revision += 1;
                let node = Node::new(self.orientation.revert_action(turn.action), Some(turn.side));
                self.record.append(self.last_node_of_position(), node)
            }
            (None, NewMove::Variation) => {
                // A line that has a result has ended.
                let is_aside = self.verdict().is_some();
                self.add_continuation(self.node(), turn.action, turn.side, is_aside)
            }
        };
        self.push_step(node, self.game.history().len() - 1);
        if new_move == NewMove::MainLine {
            let promotions = self.promote_to(node);
            if let Some(step) = self.path.last_mut() {
                step.promotions = promotions;
            }
            self.note_finish();
        }
    }

    /// Makes the main line lead through a node.
    pub(super) fn promote_to(&mut self, last: NodeId) -> Vec<Promotion> {
        let mut promotions = Vec::new();
        for node in Vec::from_iter(self.record.ancestry(last)) {
            if let Some(previous_sibling) = self.record.unlink(node) {
                promotions.push(Promotion { node, previous_sibling });
                self.revision += 1;
            }
            self.record.relink(node, None);
        }
        promotions
    }

    fn note_finish(&mut self) {
        if let Some(verdict) = Verdict::of(&self.game) {
            self.finish = Some(Finish { node: self.node(), verdict });
        }
    }
}
