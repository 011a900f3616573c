//! The library's view of a game tree: its main line, in plain fields.

use super::error::{ReadError, WriteError};
use super::format::Format;
use super::header::{Header, Verdict};
use super::referee::{self, Entry, Replay};
use super::source::Source;
use super::tree::{Later, Node, NodeId, Record};
use super::writer::{Written, write_records};
use crate::rules::{Game, Illegal, Opening, Point, Rule, Rules, RulesError, Side, Size, Turn};

/// One game as a file tells it. Nothing in it has been refereed.
///
/// Variations and properties that have no field here are kept for as long as their moves are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FlatRecord {
    /// The board.
    pub size: Option<Size>,
    /// The length of a winning line.
    pub win: Option<i32>,
    /// Which lines win.
    pub rule: Option<Rule>,
    /// The opening rule.
    pub opening: Option<Opening>,
    /// Whether the game was played with the early draw.
    pub early_draw: bool,
    /// The stones on the board before the first move.
    pub setup: Vec<(Point, Side)>,
    /// Who moves first, where the file says.
    pub first_to_move: Option<Side>,
    /// The main line.
    pub entries: Vec<Entry>,
    /// The names of Black and White.
    pub players: [Option<String>; 2],
    /// The result that the file claims.
    pub result: Option<Verdict>,
    /// A comment on the game as a whole.
    pub comment: Option<String>,
    /// The moves were written with letters.
    pub lettered: bool,
    /// The game as it was read. The fields above win where they differ.
    tree: Record,
}

/// What a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Collection {
    /// The format, as recognised from the content.
    pub format: Format,
    /// At least one game or error. A game that cannot be read does not hide those before it.
    pub games: Vec<Result<FlatRecord, ReadError>>,
}

/// Reads a file of any format, in the encoding that it seems to have.
///
/// A move list names no board, and its letters count rows from the bottom: it is read for `list_size`.
pub fn read(bytes: &[u8], list_size: Size) -> Collection {
    match Source::new(bytes, None, list_size) {
        Ok(source) => {
            let games = (0..source.games()).map(|index| source.game(index).map(FlatRecord::from_tree));
            Collection { format: source.format(), games: games.collect() }
        }
        Err(error) => Collection { format: Format::default(), games: vec![Err(error)] },
    }
}

/// Writes games. SGF holds them all, a library merges them, and any other format holds the first.
pub fn write(records: &[FlatRecord], format: Format) -> Result<Written, WriteError> {
    write_records(&records.iter().map(FlatRecord::to_tree).collect::<Vec<_>>(), format)
}

impl FlatRecord {
    /// The record of a game.
    pub fn of(game: &Game) -> Self {
        Self::default().continued(game)
    }

    /// The record of a game that began as this one. Names stay, and so do the comments and
    /// variations of the moves that the two share.
    pub fn continued(&self, game: &Game) -> Self {
        let history = game.history();
        let shared =
            self.entries.iter().zip(history).take_while(|(entry, turn)| entry.action == turn.action).count();
        let entry = |(index, turn): (usize, &Turn)| Entry {
            side: Some(turn.side),
            ..self.entries[..shared].get(index).cloned().unwrap_or(Entry::new(turn.action))
        };
        let unchanged = shared == self.entries.len() && shared == history.len();
        let is_set_up = !game.setup().is_empty() || game.starter() == Side::Second;
        Self {
            setup: game.setup().to_vec(),
            first_to_move: is_set_up.then_some(game.starter()),
            entries: history.iter().enumerate().map(entry).collect(),
            result: self.result.clone().filter(|_| unchanged).or(Verdict::of(game)),
            ..self.clone().under(game.rules())
        }
    }

    /// The record, naming these rules in place of its own.
    pub fn under(self, rules: Rules) -> Self {
        Self {
            size: Some(rules.size()),
            win: Some(rules.win()),
            rule: Some(rules.rule()),
            opening: Some(rules.opening()),
            early_draw: rules.early_draw(),
            ..self
        }
    }

    /// The rules that the record names. What it leaves out is 15x15 freestyle, with the usual
    /// line, a free opening and no early draw.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        self.header().rules()
    }

    /// Plays the main line. It fails only if the set-up stones do not fit the board.
    pub fn replay(&self, rules: Rules) -> Result<Replay, Illegal> {
        let starter = self.entries.first().and_then(|entry| entry.side).or(self.first_to_move);
        let game = Game::with_setup(rules, &self.setup, starter.unwrap_or(Side::First))?;
        Ok(referee::replay(game, self.entries.iter().cloned()))
    }

    /// Adds a line of stones, `first`'s first, that could have been played in place of an entry.
    pub fn add_variation(&mut self, index: usize, first: Side, line: &[Point], comment: &str) {
        if line.is_empty() {
            return;
        }
        self.tree = self.to_tree();
        let before = self.tree.main_line().filter(|&id| self.tree[id].action.is_some()).take(index).last();
        self.tree.add_variation(before.unwrap_or(NodeId::ROOT), first, line, comment);
    }

    fn from_tree(tree: Record) -> Self {
        let Header { size, win, rule, opening, early_draw, lettered, .. } = tree.header;
        Self {
            size,
            win,
            rule,
            opening,
            early_draw,
            lettered,
            setup: tree.setup(),
            first_to_move: tree.first_to_move(),
            entries: tree.entries().collect(),
            players: tree.header.players.clone(),
            result: tree.header.verdict(),
            comment: tree.comment(NodeId::ROOT),
            tree,
        }
    }

    fn header(&self) -> Header {
        let Self { size, win, rule, opening, early_draw, lettered, .. } = *self;
        let (players, read) = (self.players.clone(), self.tree.header.clone());
        let mut header = Header { size, win, rule, opening, early_draw, lettered, players, ..read };
        if header.verdict() != self.result {
            header.result = self.result.as_ref().map(Verdict::text);
            header.in_branch.retain(|name| name != "RE");
        }
        header
    }

    fn to_tree(&self) -> Record {
        let mut tree = self.tree.clone();
        tree.header = self.header();
        if tree.setup() != self.setup || tree.first_to_move() != self.first_to_move {
            tree.set_up(&self.setup, self.first_to_move);
        }
        let mut at = NodeId::ROOT;
        tree.set_comment(at, self.comment.clone());
        for entry in &self.entries {
            let fork = tree.fork(at);
            let next = tree.children(fork).next().filter(|&next| tree[next].action == Some(entry.action));
            at = next.unwrap_or_else(|| {
                tree.cut_first_child(fork);
                tree.prepend(fork, Node::new(entry.action, None))
            });
            tree[at].side = entry.side;
            tree.set_comment(at, entry.comment.clone());
        }
        tree.end_at(tree.fork(at), Later::Dropped);
        tree
    }
}
