//! One game of a collection in brief: its players, its result and the stones of its main line.

use rayon::prelude::*;

use super::formats::sgf;
use super::header::Verdict;
use super::source::Source;
use super::tree::Record;
use crate::rules::{Point, Side, Size};

/// What a list of games and the opening book need of one game. A game that cannot be read has a blank card.
#[derive(Clone, Default)]
pub(crate) struct Card {
    /// Black and White.
    pub players: [Option<String>; 2],
    /// Their names in their own scripts, where a database has those too.
    native_names: [Option<String>; 2],
    pub result: Option<Verdict>,
    pub date: Option<String>,
    pub moves: usize,
    /// `None` if it cannot be read.
    pub size: Option<Size>,
    /// Those that were set up, and then those of the main line.
    stones: Box<[Stone]>,
    /// How many of the stones were set up.
    set_up: usize,
}

/// A database has millions, so it is smaller than a [`Point`] and a [`Side`].
#[derive(Clone, Copy)]
struct Stone {
    x: u8,
    y: u8,
    side: Side,
}

/// The words that a player's name must hold, in any order and any letter case.
pub(crate) struct NameWords(Vec<String>);

impl NameWords {
    pub fn new(name: &str) -> Self {
        Self(name.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect())
    }

    fn are_whole_words_of(&self, name: &str) -> bool {
        let Self(words) = Self::new(name);
        self.0.iter().all(|word| words.contains(word))
    }

    fn are_in(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        self.0.iter().all(|word| name.contains(word))
    }
}

impl Stone {
    fn unpacked(&self) -> (Point, Side) {
        (Point::new(self.x.into(), self.y.into()), self.side)
    }
}

impl Card {
    /// One for each game of a file.
    pub fn all_of(source: &Source) -> Vec<Self> {
        let card = |index| source.game(index).map(|tree| Self::of(&tree)).unwrap_or_default();
        (0..source.games()).into_par_iter().map(card).collect()
    }

    pub fn of(tree: &Record) -> Self {
        let size = tree.header.board();
        let setup = tree.setup();
        let moves = || tree.main_line().filter_map(|id| tree[id].action).filter(|action| action.is_move());
        let played = moves()
            .zip(tree.starter().alternating())
            .filter_map(|(action, side)| Some((action.point()?, side)));
        let on_board = setup
            .iter()
            .copied()
            .chain(played)
            .take(size.area())
            .take_while(|&(point, _)| size.contains(point));
        let stones: Box<[Stone]> =
            on_board.map(|(Point { x, y }, side)| Stone { x: x as u8, y: y as u8, side }).collect();
        Self {
            players: tree.header.players.clone(),
            native_names: sgf::NATIVE_NAMES.map(|name| sgf::detail(tree, name)),
            result: tree.header.verdict().or_else(|| result_on_board(tree)),
            date: sgf::detail(tree, "DT"),
            moves: moves().count(),
            size: Some(size),
            set_up: setup.len().min(stones.len()),
            stones,
        }
    }

    pub fn is_readable(&self) -> bool {
        self.size.is_some()
    }

    /// Whether the player of a side has this name.
    pub fn has_player(&self, side: Side, name: &NameWords) -> bool {
        self.names(side).any(|known| name.are_in(known))
    }

    /// The sides whose players have this name. Between Ann and Joanna, `ann` means Ann.
    pub fn sides_of(&self, name: &NameWords) -> Vec<Side> {
        let sides = Vec::from_iter(Side::BOTH.into_iter().filter(|&side| self.has_player(side, name)));
        let has_whole_words = |side: &Side| self.names(*side).any(|known| name.are_whole_words_of(known));
        let closer = Vec::from_iter(sides.iter().copied().filter(has_whole_words));
        if closer.is_empty() { sides } else { closer }
    }

    fn names(&self, side: Side) -> impl Iterator<Item = &String> {
        [&self.players[side as usize], &self.native_names[side as usize]].into_iter().flatten()
    }

    pub(super) fn set_up_stones(&self) -> impl Iterator<Item = (Point, Side)> {
        self.stones[..self.set_up].iter().map(Stone::unpacked)
    }

    pub(super) fn played_stones(&self) -> impl Iterator<Item = (Point, Side)> {
        self.stones[self.set_up..].iter().map(Stone::unpacked)
    }

    /// The stones that were on the board when there were so many. `None` if there never were.
    pub(super) fn first_stones(&self, count: usize) -> Option<impl Iterator<Item = (Point, Side)> + Clone> {
        let stones = self.stones.get(..count).filter(|_| count >= self.set_up)?;
        Some(stones.iter().map(Stone::unpacked))
    }

    /// The stone that was played when so many were on the board.
    pub(super) fn stone_after(&self, count: usize) -> Option<(Point, Side)> {
        self.stones.get(count).map(Stone::unpacked)
    }
}

fn result_on_board(tree: &Record) -> Option<Verdict> {
    let replay = tree.replay(tree.rules().ok()?).ok()?;
    Verdict::of(&replay.game)
}
