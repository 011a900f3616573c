//! A game in play: its tree, and the place in it where play stands.

use super::formats::sgf;
use super::header::{Header, Verdict};
use super::lines::Lines;
use super::tree::{Later, Node, NodeId, Record};
use crate::rules::{Action, Game, Illegal, Point, Side, Turn};

/// The one owner of a game. Undo moves it back, and removes no node that a file has held.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    tree: Record,
    /// The referee of the path.
    game: Game,
    /// The node of the set-up, and then one for each turn of `game`.
    path: Vec<NodeId>,
    /// Newer nodes than this have only been played, and go when they are taken back.
    kept: NodeId,
    /// The newest node of the tree as it was opened.
    opened: NodeId,
    /// Where the line ends to which the header's result belongs.
    recorded_end: NodeId,
}

/// A place to which the cursor has been.
#[derive(Clone, Debug)]
pub(crate) struct Bookmark {
    node: NodeId,
    result: Option<Verdict>,
}

/// A game into which a review can be written. Its turns count from 0.
pub(crate) trait Annotate {
    fn comment_of_turn(&self, turn: usize) -> Option<String>;
    fn comment_on_turn(&mut self, turn: usize, text: &str);
    /// Adds a line that could have been played in place of a turn, or after the last.
    fn add_variation(&mut self, turn: usize, first: Side, line: &[Point], comment: &str);
}

impl Cursor {
    /// A game that no file holds.
    pub fn new(game: Game) -> Self {
        let mut tree = Record::default();
        tree.set_up(game.setup(), None);
        Self::open(tree, game)
    }

    /// Stands at the end of a tree's main line, which `game` has played.
    pub fn open(mut tree: Record, game: Game) -> Self {
        let start = Lines(&tree).start();
        if !game.setup().is_empty() || game.starter() == Side::Second {
            tree[start].notes_mut().to_move = Some(game.starter());
        }
        tree.header.set_rules(game.rules());
        let mut cursor = Self {
            tree,
            game: game.clone(),
            path: vec![start],
            kept: start,
            opened: start,
            recorded_end: start,
        };
        for turn in game.history() {
            let fork = cursor.last_in_position(cursor.node());
            let next =
                cursor.tree.children(fork).next().filter(|&id| cursor.tree[id].action == Some(turn.action));
            // Other programs leave out the choices of swap2, and the referee has put one in.
            let next =
                next.unwrap_or_else(|| cursor.tree.interpose(fork, Node::new(turn.action, Some(turn.side))));
            cursor.path.push(next);
        }
        let newest = cursor.tree.newest();
        Self { kept: newest, opened: newest, recorded_end: cursor.node(), ..cursor }
    }

    /// The game alone, with its players.
    pub fn without_variations(&self) -> Self {
        let mut line = Self::new(self.game.clone());
        line.tree.header.players = self.tree.header.players.clone();
        line
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tree(&self) -> &Record {
        &self.tree
    }

    /// Whether the tree holds anything that it was not opened with.
    pub fn has_grown(&self) -> bool {
        self.tree.newest() > self.opened
    }

    /// How many moves a tournament had set before its players began. In a PSQ they take no time.
    pub fn preset_moves(&self) -> usize {
        let moves = self
            .path
            .iter()
            .map(|&id| &self.tree[id])
            .filter(|node| node.action.is_some_and(Action::is_move));
        let noted = self.tree.header.preset().map(|moves| moves.min(self.game.moves()));
        noted.or(moves.map(|node| node.millis).position(|millis| millis > 0)).unwrap_or(0)
    }

    pub fn header_mut(&mut self) -> &mut Header {
        &mut self.tree.header
    }

    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.game.play(action).map(|turn| self.enter(turn))
    }

    /// Plays an engine's action, where a forbidden move stands and loses.
    pub fn play_recorded(&mut self, action: Action) -> Result<(), Illegal> {
        self.game.play_recorded(action).map(|turn| self.enter(turn))
    }

    /// False if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        self.game.redo().map(|turn| self.enter(turn)).is_some()
    }

    pub fn undo(&mut self) {
        if self.game.undo().is_some() && self.path.pop().is_some_and(|left| left > self.kept) {
            self.tree.remove_newest();
        }
    }

    /// From now on, undo leaves the moves so far in the tree.
    pub fn keep(&mut self) {
        self.kept = self.tree.newest();
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { node: self.node(), result: Verdict::of(&self.game) }
    }

    /// Whether the cursor is at a bookmark or on the way to it.
    pub fn leads_to(&self, end: &Bookmark) -> bool {
        self.tree.ancestry(end.node).any(|id| id == self.node())
    }

    pub fn has_passed(&self, place: &Bookmark) -> bool {
        self.path.contains(&place.node)
    }

    /// The tree with the game up to a bookmark as its main line.
    pub fn tree_to(&self, end: &Bookmark, later: Later) -> Record {
        let mut tree = self.tree.clone();
        tree.end_at(self.last_in_position(end.node), later);
        if end.node != self.recorded_end {
            // A result stays with the line that it ended, which a copy of the game has no need of
            // once play has gone on past it.
            let is_overtaken = later == Later::Dropped && tree.main_line().any(|id| id == self.recorded_end);
            if let Some(ending) = sgf::take_result(&mut tree.header).filter(|_| !is_overtaken) {
                tree.append(self.recorded_end, ending);
            }
        }
        tree.header.result = tree.header.result.or(end.result.as_ref().map(Verdict::text));
        tree
    }

    fn node(&self) -> NodeId {
        self.path.last().copied().unwrap_or(NodeId::ROOT)
    }

    fn last_in_position(&self, id: NodeId) -> NodeId {
        Lines(&self.tree).same_position(id).last().unwrap_or(id)
    }

    /// Follows the tree where it has this turn, and otherwise adds it.
    fn enter(&mut self, turn: Turn) {
        let is_turn = |&id: &NodeId| {
            let node = &self.tree[id];
            node.action == Some(turn.action)
                && node.side.is_none_or(|side| side == turn.side)
                && node.is_playable()
        };
        let known = Lines(&self.tree).steps(self.node()).find(is_turn);
        let node = Node::new(turn.action, Some(turn.side));
        let next = known.unwrap_or_else(|| self.tree.append(self.last_in_position(self.node()), node));
        self.path.push(next);
    }
}

impl Annotate for Cursor {
    fn comment_of_turn(&self, turn: usize) -> Option<String> {
        self.tree.comment(*self.path.get(turn + 1)?)
    }

    fn comment_on_turn(&mut self, turn: usize, text: &str) {
        if let Some(&id) = self.path.get(turn + 1) {
            self.tree[id].add_comment(text);
            self.keep();
        }
    }

    fn add_variation(&mut self, turn: usize, first: Side, line: &[Point], comment: &str) {
        if let Some(&id) = self.path.get(turn) {
            self.tree.add_variation(id, first, line, comment);
            self.keep();
        }
    }
}
