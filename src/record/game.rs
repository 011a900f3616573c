//! A tree as a game: its rules, its set-up, its turns and their comments.

use super::header::Verdict;
use super::lines::Lines;
use super::referee::{self, RecordedAction, Replay};
use super::tree::{Node, NodeId, Notes, Record};
use crate::rules::{Action, Game, Illegal, Point, Rules, RulesError, Side};

impl Record {
    /// The record of a game: its rules, set-up, history and result.
    pub fn of(game: &Game) -> Self {
        let mut record = Self::default();
        record.header.set_rules(game.rules());
        record.header.result = Verdict::of(game).map(|verdict| verdict.text());
        if !game.setup().is_empty() || game.starter() == Side::Second {
            record.set_up(game.setup(), Some(game.starter()));
        }
        let mut last = NodeId::ROOT;
        for turn in game.history() {
            last = record.prepend(last, Node::new(turn.action, Some(turn.side)));
        }
        record
    }

    /// The rules that the record names. What it leaves out is 15x15 freestyle, with the usual
    /// line, a free opening and no early draw.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        self.header.rules()
    }

    /// A node with those after it that have no action, and so belong to the same turn.
    pub(crate) fn turn(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.line(id)
            .take_while(move |&next| next == id || self[next].action.is_none() && !self[next].is_damaged())
    }

    /// The node from which the next action hangs.
    pub(crate) fn fork(&self, id: NodeId) -> NodeId {
        self.turn(id).last().unwrap_or(id)
    }

    /// The nodes that can follow a position, without those between that only hold a comment.
    pub(crate) fn steps(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        Lines(self).steps(id)
    }

    fn notes(&self, id: NodeId) -> impl Iterator<Item = &Notes> {
        self.turn(id).filter_map(|id| self[id].notes.as_deref())
    }

    /// The comments on a turn; at the root, on the game.
    pub fn comment(&self, id: NodeId) -> Option<String> {
        self.notes(id).filter_map(|notes| notes.comment.clone()).reduce(|all, next| all + "\n" + &next)
    }

    /// Replaces the comments on a turn; at the root, on the game.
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

    /// The same for a node, and for those after it that belong to its turn.
    pub(crate) fn labels_of_turn(&self, id: NodeId) -> impl Iterator<Item = (Point, &str)> {
        self.turn(id).flat_map(|id| self.labels(id))
    }

    /// The stones on the board before the first action of the main line.
    pub fn setup(&self) -> Vec<(Point, Side)> {
        let mut stones = Vec::new();
        for &(point, stone) in self.notes(NodeId::ROOT).flat_map(|notes| &notes.setup) {
            stones.retain(|&(other, _)| other != point);
            if let Some(side) = stone {
                stones.push((point, side));
            }
        }
        stones
    }

    pub(crate) fn set_up(&mut self, stones: &[(Point, Side)], to_move: Option<Side>) {
        self.clear(NodeId::ROOT, |notes| {
            notes.setup.clear();
            notes.to_move = None;
        });
        let root = self[NodeId::ROOT].notes_mut();
        root.setup = stones.iter().map(|&(point, side)| (point, Some(side))).collect();
        root.to_move = to_move;
    }

    fn clear(&mut self, id: NodeId, clear: fn(&mut Notes)) {
        for id in self.turn(id).collect::<Vec<_>>() {
            if let Some(notes) = &mut self[id].notes {
                clear(notes);
            }
        }
    }

    /// Who moves first, where the file says so outright.
    pub fn first_to_move(&self) -> Option<Side> {
        self.notes(NodeId::ROOT).filter_map(|notes| notes.to_move).last()
    }

    /// Who moves first.
    pub fn starter(&self) -> Side {
        let first = self.main_line().map(|id| &self[id]).find(|node| node.action.is_some());
        first.and_then(|node| node.side).or(self.first_to_move()).unwrap_or(Side::First)
    }

    /// The actions of the main line.
    pub fn entries(&self) -> impl Iterator<Item = RecordedAction> {
        self.main_line().filter_map(|id| {
            let Node { action, side, line, .. } = self[id];
            Some(RecordedAction { action: action?, side, line: line as usize, comment: self.comment(id) })
        })
    }

    /// Plays the main line. It fails only if the set-up stones do not fit the board.
    pub fn replay(&self, rules: Rules) -> Result<Replay, Illegal> {
        Ok(referee::replay(Game::with_setup(rules, &self.setup(), self.starter())?, self.entries()))
    }

    /// Adds a line of stones that could have followed a turn.
    pub fn add_variation(&mut self, after: NodeId, first: Side, line: &[Point], comment: &str) {
        let mut at = self.fork(after);
        for (index, (&point, side)) in line.iter().zip(first.alternating()).enumerate() {
            let mut node = Node::new(Action::Place(point), Some(side));
            if index == 0 {
                if !comment.is_empty() {
                    node.add_comment(comment);
                }
                // After the last move, it must not become the main line.
                if self.children(at).next().is_none() {
                    self.prepend(at, Node::default());
                }
            }
            at = self.append(at, node);
        }
    }
}
