//! A tree under study: a place in it, the line that leads through that place, and changes to it.

use std::borrow::Cow;

use super::audit::{Audit, Flaw, take_step};
use super::cursor::Annotate;
use super::formats::sgf;
use super::header::{Header, Verdict};
use super::lines::Lines;
use super::referee::take_back;
use super::tree::{Marks, Node, NodeId, Record};
use crate::rules::{Action, Game, Illegal, Point, Rules, Side};

/// Unlike a [`Cursor`](super::Cursor), it leaves the main line as it is wherever it goes.
pub(crate) struct Editor {
    tree: Record,
    /// The referee of `path`.
    game: Game,
    /// The steps taken, each with the turns of `game` before it.
    path: Vec<(NodeId, usize)>,
    /// The steps taken back, the next last. They are the current line as far as they reach.
    ahead: Vec<NodeId>,
    /// Where the line ends to which the header's result belongs.
    recorded_end: NodeId,
    /// Newer nodes than this have only been tried, and `undo` removes them.
    kept: NodeId,
    deleted: Vec<Deletion>,
    /// Counts the changes to the tree.
    revision: usize,
}

/// What can be put back, with the steps to where it was.
struct Deletion {
    path: Vec<NodeId>,
    what: Deleted,
}

enum Deleted {
    /// With the sibling that stood before it.
    Line(NodeId, Option<NodeId>),
    Comment(String),
}

/// What `undo` did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undone {
    Deletion,
    Step,
}

/// A step that can follow the position.
pub(crate) struct Continuation {
    /// `None` if it could not be read.
    pub action: Option<Action>,
    pub is_legal: bool,
    /// The current line goes this way.
    pub is_next: bool,
    pub is_marked: bool,
    pub comment: Option<String>,
}

impl Editor {
    /// Stands at the start. It fails only if the set-up stones do not fit the board.
    pub fn open(mut tree: Record, rules: Rules) -> Result<Self, Illegal> {
        let game = Game::with_setup(rules, &tree.setup(), tree.starter())?;
        tree.header.set_rules(game.rules());
        let start = Lines(&tree).start();
        // The first move implied it, and may be deleted.
        if game.starter() == Side::Second {
            tree[start].notes_mut().to_move = Some(Side::Second);
        }
        let (recorded_end, kept) = (Lines(&tree).end(start), tree.newest());
        let (path, ahead, deleted) = (Vec::new(), Vec::new(), Vec::new());
        Ok(Self { tree, game, path, ahead, recorded_end, kept, deleted, revision: 0 })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tree(&self) -> &Record {
        &self.tree
    }

    pub fn header_mut(&mut self) -> &mut Header {
        &mut self.tree.header
    }

    pub fn revision(&self) -> usize {
        self.revision
    }

    pub fn audit(&self) -> Audit {
        Audit::of(&self.tree, self.game.restarted())
    }

    fn lines(&self) -> Lines<'_> {
        Lines(&self.tree)
    }

    fn node(&self) -> NodeId {
        self.path.last().map_or_else(|| self.lines().start(), |step| step.0)
    }

    fn steps_taken(&self) -> Vec<NodeId> {
        self.path.iter().map(|step| step.0).collect()
    }

    /// The steps of the current line that are still to take.
    fn rest(&self) -> impl Iterator<Item = NodeId> {
        let last = self.ahead.first().copied().unwrap_or(self.node());
        let beyond = std::iter::successors(self.lines().next(last), |&id| self.lines().next(id));
        self.ahead.iter().rev().copied().chain(beyond)
    }

    /// The number of the last move of the current line.
    pub fn last_move(&self) -> usize {
        self.game.moves()
            + self.rest().filter(|&id| self.tree[id].action.is_some_and(Action::is_move)).count()
    }

    /// How many of the steps taken are on the main line.
    fn steps_on_main(&self) -> usize {
        let main =
            std::iter::successors(self.lines().next(self.lines().start()), |&id| self.lines().next(id));
        self.path.iter().zip(main).take_while(|(step, id)| step.0 == *id).count()
    }

    pub fn is_on_main(&self) -> bool {
        self.steps_on_main() == self.path.len()
    }

    pub fn comment(&self) -> Option<String> {
        self.lines().comment(self.node())
    }

    pub fn marks(&self) -> Marks {
        self.tree[self.node()].marks
    }

    pub fn labels(&self) -> impl Iterator<Item = (Point, &str)> {
        self.lines().same_position(self.node()).flat_map(|id| self.tree.labels(id))
    }

    /// The record's own result, at the end of the line that it belongs to.
    pub fn verdict(&self) -> Option<Verdict> {
        self.tree.header.verdict().filter(|_| self.node() == self.recorded_end)
    }

    pub fn continuations(&self) -> Vec<Continuation> {
        let (next, mut game) = (self.rest().next(), self.game.clone());
        let continuation = |id| {
            take_back(&mut game, self.game.history().len());
            Continuation {
                action: self.tree[id].action,
                is_legal: take_step(&self.tree, &mut game, id).is_ok(),
                is_next: Some(id) == next,
                is_marked: self.tree[id].marks.marked,
                comment: self.lines().comment(id),
            }
        };
        self.lines().steps(self.node()).map(continuation).collect()
    }

    /// The continuation that each step has taken, from 0. It leads to the same place in a saved copy.
    pub fn route(&self) -> Vec<usize> {
        let parents = [self.lines().start()].into_iter().chain(self.steps_taken());
        let index = |(parent, step): (NodeId, &(NodeId, usize))| {
            self.lines().steps(parent).position(|id| id == step.0)
        };
        parents.zip(&self.path).filter_map(index).collect()
    }

    /// The tree as a file should hold it, where a result stays with the line that it ended.
    pub fn to_save(&self) -> Cow<'_, Record> {
        let mut tree = Cow::Borrowed(&self.tree);
        if self.tree.header.result.is_some() && self.lines().end(self.lines().start()) != self.recorded_end {
            let (tree, end) = (tree.to_mut(), self.recorded_end);
            let is_blank = |&id: &NodeId| {
                tree[id].action.is_none() && tree[id].notes.is_none() && tree.children(id).next().is_none()
            };
            let blank = tree.children(end).find(is_blank);
            match (sgf::take_result(&mut tree.header), blank) {
                (Some(ending), Some(blank)) => tree[blank].notes = ending.notes,
                (ending, _) => _ = ending.map(|ending| tree.append(end, ending)),
            }
        }
        // A fault is put up with in a variation only.
        let damaged = tree.main_line().find(|&id| tree[id].is_damaged());
        if let Some(parent) = damaged.and_then(|id| tree.parent(id)) {
            tree.to_mut().prepend(parent, Node::default());
        }
        tree
    }

    fn enter(&mut self, id: NodeId) -> Result<(), Box<Flaw>> {
        let turns = self.game.history().len();
        take_step(&self.tree, &mut self.game, id)
            .map_err(|kind| Flaw::new(&self.tree, &self.game, id, kind))?;
        self.path.push((id, turns));
        if self.ahead.pop() != Some(id) {
            self.ahead.clear();
        }
        Ok(())
    }

    /// Takes the next step of the current line. False at its end.
    pub fn forward(&mut self) -> Result<bool, Box<Flaw>> {
        let next = self.rest().next();
        next.map_or(Ok(false), |id| self.enter(id).map(|()| true))
    }

    /// False at the start.
    pub fn back(&mut self) -> bool {
        let Some((id, turns)) = self.path.pop() else { return false };
        take_back(&mut self.game, turns);
        self.ahead.push(id);
        true
    }

    /// Takes a continuation, from 0. False if there is no such.
    pub fn take(&mut self, index: usize) -> Result<bool, Box<Flaw>> {
        let step = self.lines().steps(self.node()).nth(index);
        step.map_or(Ok(false), |id| self.enter(id).map(|()| true))
    }

    /// Goes back to where the main line was left, and makes that the current line.
    pub fn return_to_main(&mut self) {
        (self.steps_on_main()..self.path.len()).for_each(|_| _ = self.back());
        self.ahead.clear();
    }

    /// Goes to the node at which a library's author wanted it to open, if there is one.
    pub fn go_to_opening(&mut self) {
        let marked = self.tree.descendants(NodeId::ROOT).find(|&id| self.tree[id].marks.start);
        if let Some(id) = marked {
            let is_step = |&id: &NodeId| self.tree[id].action.is_some() && !self.lines().is_idle(id);
            let mut path: Vec<NodeId> = self.tree.ancestry(id).filter(is_step).collect();
            path.reverse();
            self.go_along(&path);
        }
    }

    /// From the start, as far as the steps are legal.
    fn go_along(&mut self, path: &[NodeId]) {
        while self.back() {}
        self.ahead.clear();
        let _ = path.iter().try_for_each(|&id| self.enter(id));
    }

    /// The same tree under other rules, as near to this place as they allow. It fails if they have no room for the set-up.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Illegal> {
        let game = Game::with_setup(rules, self.game.setup(), self.game.starter())?;
        self.tree.header.set_rules(game.rules());
        let path = self.steps_taken();
        (self.game, self.path, self.revision) = (game, Vec::new(), self.revision + 1);
        self.go_along(&path);
        Ok(())
    }

    fn step_with(&self, from: NodeId, action: Action, side: Side) -> Option<NodeId> {
        let is_it = |node: &Node| {
            node.action == Some(action) && node.side.is_none_or(|own| own == side) && node.is_playable()
        };
        self.lines().steps(from).find(|&id| is_it(&self.tree[id]))
    }

    /// Adds a step after all that a node has. With `is_aside`, it does not lengthen the node's line.
    fn add(&mut self, from: NodeId, action: Action, side: Side, is_aside: bool) -> NodeId {
        let fork = self.lines().fork(from);
        if is_aside && self.tree.children(fork).next().is_none() {
            self.tree.prepend(fork, Node::default());
        }
        self.revision += 1;
        self.tree.append(fork, Node::new(action, Some(side)))
    }

    /// Follows the tree where it has the action, and otherwise adds it as a variation.
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        let known = self.step_with(self.node(), action, self.game.to_move());
        if known.is_some_and(|id| self.enter(id).is_ok()) {
            return Ok(());
        }
        let turns = self.game.history().len();
        let is_for_opening = |cause| matches!(cause, Illegal::Opening(_));
        // Study is about the stones, and most records have no swaps or offers either.
        let skips =
            !self.game.rules().opening().is_basic() && self.game.check(action).is_err_and(is_for_opening);
        let side = if skips { self.game.play_skipping(action) } else { self.game.play(action) }?.side;
        let id = self.add(self.node(), action, side, self.verdict().is_some());
        self.path.push((id, turns));
        self.ahead.clear();
        Ok(())
    }

    pub fn add_comment(&mut self, text: &str) {
        self.comment_on(self.node(), text);
    }

    fn comment_on(&mut self, id: NodeId, text: &str) {
        let last = self.lines().commented(id).into_iter().rfind(|&id| self.tree[id].comment().is_some());
        self.tree[last.unwrap_or(id)].add_comment(text);
        self.revision += 1;
        self.keep();
    }

    /// From now on, `undo` leaves the moves so far in the tree.
    pub fn keep(&mut self) {
        self.kept = self.tree.newest();
    }

    /// Makes the current line the main one. False if it is that already.
    pub fn promote(&mut self) -> bool {
        let last = self.ahead.first().copied().unwrap_or(self.node());
        if self.tree.main_line().any(|id| id == last) {
            return false;
        }
        for id in Vec::from_iter(self.tree.ancestry(last)) {
            self.tree.put_first(id);
            // A main line that was deleted comes back behind this one.
            for deletion in &mut self.deleted {
                if let Deleted::Line(line, elder @ None) = &mut deletion.what {
                    *elder = (self.tree.parent(*line) == self.tree.parent(id)).then_some(id);
                }
            }
        }
        self.revision += 1;
        self.keep();
        true
    }

    /// Removes the last step and all after it, and returns how many moves that is. `None` at the start.
    pub fn delete(&mut self) -> Option<usize> {
        let (path, id) = (self.steps_taken(), self.node());
        self.back().then(|| self.cut(id, path))
    }

    /// The same for a continuation, from 0.
    pub fn delete_continuation(&mut self, index: usize) -> Option<usize> {
        let id = self.lines().steps(self.node()).nth(index)?;
        Some(self.cut(id, self.steps_taken()))
    }

    fn cut(&mut self, id: NodeId, path: Vec<NodeId>) -> usize {
        let elder = self.tree.unlink(id);
        self.ahead.clear();
        self.note_deletion(path, Deleted::Line(id, elder));
        self.tree.descendants(id).filter(|&id| self.tree[id].action.is_some_and(Action::is_move)).count()
    }

    /// False if there is none.
    pub fn delete_comment(&mut self) -> bool {
        let Some(comment) = self.comment() else { return false };
        for id in self.lines().commented(self.node()) {
            self.tree[id].notes.iter_mut().for_each(|notes| notes.comment = None);
        }
        self.note_deletion(self.steps_taken(), Deleted::Comment(comment));
        true
    }

    fn note_deletion(&mut self, path: Vec<NodeId>, what: Deleted) {
        self.deleted.push(Deletion { path, what });
        self.revision += 1;
        // What it is put back beside must still be there.
        self.keep();
    }

    /// Removes a move that has only just been tried, or else puts back what was deleted last, or else steps back.
    pub fn undo(&mut self) -> Option<Undone> {
        let id = self.node();
        if id > self.kept && self.tree.children(id).next().is_none() && self.back() {
            self.tree.unlink(id);
            self.ahead.clear();
            self.revision += 1;
            return Some(Undone::Step);
        }
        let Some(Deletion { path, what }) = self.deleted.pop() else {
            return self.back().then_some(Undone::Step);
        };
        if let Deleted::Line(id, elder) = what {
            self.tree.relink(id, elder);
        }
        self.go_along(&path);
        if let Deleted::Comment(comment) = what {
            self.comment_on(path.last().copied().unwrap_or(self.lines().start()), &comment);
        }
        self.revision += 1;
        Some(Undone::Deletion)
    }

    /// The node that the game stood at after so many turns.
    fn node_after(&self, turns: usize) -> NodeId {
        self.path.iter().rfind(|step| step.1 < turns).map_or_else(|| self.lines().start(), |step| step.0)
    }
}

impl Annotate for Editor {
    fn comment_of_turn(&self, turn: usize) -> Option<String> {
        self.lines().comment(self.node_after(turn + 1))
    }

    fn comment_on_turn(&mut self, turn: usize, text: &str) {
        self.comment_on(self.node_after(turn + 1), text);
    }

    /// As far as the tree has the line already, that is used.
    fn add_variation(&mut self, turn: usize, first: Side, line: &[Point], comment: &str) {
        let mut at = self.node_after(turn);
        for (index, (&point, side)) in line.iter().zip(first.alternating()).enumerate() {
            let (action, is_old) = (Action::Place(point), at <= self.kept);
            at = self.step_with(at, action, side).unwrap_or_else(|| self.add(at, action, side, is_old));
            if index == 0 && !self.lines().comment(at).unwrap_or_default().contains(comment) {
                self.tree[at].add_comment(comment);
                self.revision += 1;
            }
        }
        self.keep();
    }
}
