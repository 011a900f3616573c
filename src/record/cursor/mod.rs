//! A place in a game tree, with the referee's view of it. Play, puzzles and study all use this one type.
//!
//! This file has the type and what can be asked of it. The other files move it and change its tree.

mod annotate;
mod edit;
mod lookup;
mod markup;
mod navigate;
mod orientation;
mod play;
mod to_save;

pub(crate) use edit::Undone;
pub(crate) use lookup::{Bookmark, KnownPosition};
pub(crate) use play::NewMove;

use super::audit::{Audit, take_step};
use super::header::{Header, Verdict};
use super::lines::Lines;
use super::referee::take_back;
use super::tree::{Marks, NodeId, Record};
use super::tree_index::TreeIndex;
use crate::rules::{Action, Game, Illegal, Point, Rules, Side, Symmetry};

pub(crate) struct Cursor {
    record: Record,
    /// The position after `path`, as the player sees it.
    game: Game,
    /// It takes the record's points to those of `game`.
    orientation: Symmetry,
    /// It is built when a position is first looked up.
    index: Option<TreeIndex>,
    /// The way from the start to here.
    path: Vec<PathStep>,
    /// The nodes that were stepped back over, the next one last. They say which way `forward` goes.
    ahead: Vec<NodeId>,
    /// The end of the line that the header's result belongs to.
    recorded_end: NodeId,
    /// Where play last reached the end of the game, and how it ended.
    finish: Option<Finish>,
    /// The newest node at the last [`commit`](Self::commit). A newer one is deleted when its move is taken back.
    committed: NodeId,
    /// What `undo` can put back, the latest last.
    deletions: Vec<edit::Deletion>,
    /// Counts the player's changes to the tree.
    revision: usize,
}

struct PathStep {
    node: NodeId,
    /// The length of the game's history before this step.
    turns_before: usize,
    /// The nodes that this step has moved to the main line. Taking it back moves them back.
    promotions: Vec<Promotion>,
}

struct Promotion {
    node: NodeId,
    /// The sibling that stood before it.
    previous_sibling: NodeId,
}

struct Finish {
    node: NodeId,
    verdict: Verdict,
}

/// A move that can follow the position.
pub(crate) struct Continuation {
    /// `None` if it could not be read.
    pub action: Option<Action>,
    pub is_legal: bool,
    /// The current line goes this way.
    pub is_next: bool,
    pub is_marked: bool,
    pub comment: Option<String>,
    /// The file has it in another place, where the same position is reached.
    pub is_elsewhere: bool,
}

impl Cursor {
    /// A game that no file holds, at its present position.
    pub fn new(game: &Game) -> Self {
        Self::at_end(Record::of(game), game)
    }

    /// Stands at the start of a record. It fails only if the set-up stones do not fit the board.
    pub fn at_start(record: Record, rules: Rules) -> Result<Self, Illegal> {
        let start = Game::with_setup(rules, &record.setup(), record.starter())?;
        Ok(Self::starting_from(record, start))
    }

    /// Stands at the end of a record's main line, which `game` has played.
    pub fn at_end(record: Record, game: &Game) -> Self {
        let mut cursor = Self::starting_from(record, game.restarted());
        cursor.follow_main_line(game);
        cursor
    }

    fn starting_from(mut record: Record, game: Game) -> Self {
        record.header.set_rules(game.rules());
        let start = Lines(&record).start();
        // The first move may have implied the side, and it may be deleted.
        if game.starter() == Side::Second {
            record[start].notes_mut().to_move = Some(Side::Second);
        }
        Self {
            orientation: Symmetry::identity(game.rules().size()),
            index: None,
            game,
            path: Vec::new(),
            ahead: Vec::new(),
            recorded_end: Lines(&record).end(start),
            finish: None,
            committed: record.newest(),
            deletions: Vec::new(),
            revision: 0,
            record,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn header_mut(&mut self) -> &mut Header {
        &mut self.record.header
    }

    /// A number that grows from 0 with each change that the player makes to the tree.
    pub fn revision(&self) -> usize {
        self.revision
    }

    /// From now on, the moves so far stay in the tree when they are taken back.
    pub fn commit(&mut self) {
        self.committed = self.record.newest();
        for step in &mut self.path {
            step.promotions.clear();
        }
    }

    /// Whether the tree has any move.
    pub fn has_moves(&self) -> bool {
        self.lines().steps(self.lines().start()).next().is_some()
    }

    /// Whether the tree has neither a move nor a stone that was set up.
    pub fn is_blank(&self) -> bool {
        !self.has_moves() && self.game.setup().is_empty()
    }

    /// Referees every line of the tree.
    pub fn audit(&self) -> Audit {
        Audit::of(&self.record, self.game.restarted(), self.orientation)
    }

    /// The number of the last move of the current line.
    pub fn last_move(&self) -> usize {
        self.game.moves() + self.rest_of_line().filter(|&node| self.is_move(node)).count()
    }

    /// How many moves a tournament had set before its players began. In a PSQ they take no time.
    pub fn preset_moves(&self) -> usize {
        if let Some(moves) = self.record.header.preset() {
            return moves.min(self.game.moves());
        }
        let mut moves = self.path.iter().filter(|step| self.is_move(step.node));
        moves.position(|step| self.record[step.node].millis > 0).unwrap_or(0)
    }

    pub fn is_on_main_line(&self) -> bool {
        self.steps_on_main_line() == self.path.len()
    }

    pub fn comment(&self) -> Option<String> {
        self.lines().comment(self.node())
    }

    pub fn marks(&self) -> Marks {
        self.record[self.node()].marks
    }

    pub fn labels(&self) -> Vec<(Point, String)> {
        self.labels_of(self.node(), self.orientation)
    }

    /// The record's own result, at the end of the line that it belongs to.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.node() == self.recorded_end { self.record.header.verdict() } else { None }
    }

    pub fn continuations(&self) -> Vec<Continuation> {
        self.continuations_of(self.node(), &self.game, self.orientation)
    }

    /// What can follow a node whose position is that of `position`, when turned by `orientation`.
    fn continuations_of(&self, from: NodeId, position: &Game, orientation: Symmetry) -> Vec<Continuation> {
        let next = self.rest_of_line().next();
        let mut game = position.clone();
        let mut continuations = Vec::new();
        for node in self.lines().steps(from) {
            take_back(&mut game, position.history().len());
            continuations.push(Continuation {
                action: self.record[node].action.map(|action| orientation.apply_to_action(action)),
                is_legal: take_step(&self.record, &mut game, node, orientation).is_ok(),
                is_next: Some(node) == next,
                is_marked: self.record[node].marks.marked,
                comment: self.lines().comment(node),
                is_elsewhere: false,
            });
        }
        continuations
    }

    fn labels_of(&self, node: NodeId, orientation: Symmetry) -> Vec<(Point, String)> {
        let labels = self.lines().same_position(node).flat_map(|node| self.record.labels(node));
        labels.map(|(point, text)| (orientation.apply(point), text.to_owned())).collect()
    }

    fn lines(&self) -> Lines<'_> {
        Lines(&self.record)
    }

    /// The node at which the cursor stands.
    fn node(&self) -> NodeId {
        match self.path.last() {
            Some(step) => step.node,
            None => self.lines().start(),
        }
    }

    /// The last of the nodes that have the present position. The others hold only comments.
    fn last_node_of_position(&self) -> NodeId {
        self.lines().same_position(self.node()).last().unwrap_or(self.node())
    }

    fn is_move(&self, node: NodeId) -> bool {
        self.record[node].action.is_some_and(Action::is_move)
    }

    fn nodes_of_path(&self) -> Vec<NodeId> {
        self.path.iter().map(|step| step.node).collect()
    }

    /// The steps of the current line that are still to take.
    fn rest_of_line(&self) -> impl Iterator<Item = NodeId> {
        let furthest = self.ahead.first().copied().unwrap_or(self.node());
        self.ahead.iter().rev().copied().chain(self.line_after(furthest))
    }

    /// The steps that go on from a node, always by the first continuation.
    fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.lines().next(node), |&node| self.lines().next(node))
    }

    /// How many of the steps taken are on the main line.
    fn steps_on_main_line(&self) -> usize {
        let main_line = self.line_after(self.lines().start());
        self.path.iter().zip(main_line).take_while(|(step, node)| step.node == *node).count()
    }
}
