//! Changing the tree: comments, the order of its lines, deletions and its rules.

use super::Cursor;
use crate::record::tree::{NodeId, Record};
use crate::rules::{Game, Illegal, Rules, Symmetry};

/// Something that `undo` can put back.
pub(super) struct Deletion {
    /// The way to where it was.
    path: Vec<NodeId>,
    what: Deleted,
}

pub(super) enum Deleted {
    Line { first: NodeId, previous_sibling: Option<NodeId> },
    Comment(String),
    Label(String),
    Mark,
}

/// What `undo` did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undone {
    Deletion,
    Move,
}

impl Cursor {
    /// Adds a line to the comment on this position.
    pub fn add_comment(&mut self, text: &str) {
        self.add_comment_to(self.node(), text);
    }

    pub(super) fn add_comment_to(&mut self, step: NodeId, text: &str) {
        let nodes = self.lines().commented(step);
        let last_commented = nodes.into_iter().rfind(|&node| self.record[node].comment().is_some());
        self.record[last_commented.unwrap_or(step)].add_comment(text);
        self.revision += 1;
        self.commit();
    }

    /// Makes the current line the main one. False if it is that already.
    pub fn promote(&mut self) -> bool {
        let furthest = self.ahead.first().copied().unwrap_or(self.node());
        if self.promote_to(furthest).is_empty() {
            return false;
        }
        // A main line that was deleted comes back behind this one.
        for deletion in &mut self.deletions {
            if let Deleted::Line { first, previous_sibling: previous @ None } = &mut deletion.what {
                let parent = self.record.parent(*first);
                *previous = self.record.ancestry(furthest).find(|&node| self.record.parent(node) == parent);
            }
        }
        self.commit();
        true
    }

    /// Removes the last step and all after it, and returns how many moves that is. `None` at the start.
    pub fn delete(&mut self) -> Option<usize> {
        let path = self.nodes_of_path();
        let first = *path.last()?;
        self.back();
        Some(self.delete_line(first, path))
    }

    /// The same for a continuation, counted from 0.
    pub fn delete_continuation(&mut self, index: usize) -> Option<usize> {
        let first = self.lines().steps(self.node()).nth(index)?;
        Some(self.delete_line(first, self.nodes_of_path()))
    }

    fn delete_line(&mut self, first: NodeId, path: Vec<NodeId>) -> usize {
        let previous_sibling = self.record.unlink(first);
        self.ahead.clear();
        self.remember_deletion(path, Deleted::Line { first, previous_sibling });
        self.record.descendants(first).filter(|&node| self.is_move(node)).count()
    }

    /// False if there is no comment here.
    pub fn delete_comment(&mut self) -> bool {
        let Some(comment) = self.comment() else { return false };
        for node in self.lines().commented(self.node()) {
            if let Some(notes) = &mut self.record[node].notes {
                notes.comment = None;
            }
        }
        self.remember_deletion(self.nodes_of_path(), Deleted::Comment(comment));
        true
    }

    pub(super) fn remember_deletion(&mut self, path: Vec<NodeId>, what: Deleted) {
        self.deletions.push(Deletion { path, what });
        self.revision += 1;
        // What it is put back beside must still be there.
        self.commit();
    }

    /// Removes a move that has only just been tried, or else puts back what was deleted last, or
    /// else steps back. `None` if there is nothing to do.
    pub fn undo(&mut self) -> Option<Undone> {
        if !self.is_only_tried()
            && let Some(deletion) = self.deletions.pop()
        {
            self.restore(deletion);
            return Some(Undone::Deletion);
        }
        if self.path.is_empty() {
            return None;
        }
        self.take_back();
        Some(Undone::Move)
    }

    fn restore(&mut self, Deletion { path, what }: Deletion) {
        let node = path.last().copied().unwrap_or(self.lines().start());
        match what {
            Deleted::Line { first, previous_sibling } => self.restore_line(first, previous_sibling),
            Deleted::Comment(comment) => self.add_comment_to(node, &comment),
            Deleted::Label(label) => self.replace_label(node, Some(&label)),
            Deleted::Mark => self.set_mark(node, true),
        }
        self.go_along(&path);
        self.revision += 1;
    }

    /// If its first move has been played again since, the two lines become one.
    fn restore_line(&mut self, first: NodeId, previous_sibling: Option<NodeId>) {
        let action = self.record[first].action;
        let again = self
            .record
            .parent(first)
            .zip(action)
            .and_then(|(parent, action)| self.record.find_move(parent, action));
        self.record.relink(first, previous_sibling);
        let Some(again) = again else { return };
        // The merge would not copy a label that the second move still showed on the board.
        let with_both = self.record.clone();
        self.record.unlink(again);
        self.record.merge_from(first, &with_both, again);
        for deletion in &mut self.deletions {
            if let Deleted::Line { previous_sibling, .. } = &mut deletion.what
                && *previous_sibling == Some(again)
            {
                *previous_sibling = Some(first);
            }
        }
        self.commit();
    }

    /// Puts the tree under other rules, and stands as near to this place as they allow. It fails if
    /// they have no room for the set-up.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Illegal> {
        // The new rules may not allow the game the other way round.
        self.reset_orientation();
        self.index = None;
        let path = self.nodes_of_path();
        self.game = Game::with_setup(rules, self.game.setup(), self.game.starter())?;
        self.orientation = Symmetry::identity(rules.size());
        self.record.header.set_rules(self.game.rules());
        self.path.clear();
        self.finish = None;
        self.revision += 1;
        self.go_along(&path);
        Ok(())
    }

    /// Adds the lines and comments of another version of this record, where the tree lacks them.
    pub fn merge(&mut self, other: &Record) {
        self.record.merge(other);
        self.commit();
    }
}
