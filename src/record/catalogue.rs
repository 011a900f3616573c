//! The games of a collection in brief, to list them and to see how they went on from a position.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::formats::sgf;
use super::header::Verdict;
use super::source::Source;
use super::tree::Record;
use crate::rules::{Game, Point, Side, Size, Symmetry};

pub(crate) struct Catalogue(Vec<Card>);

/// One game. That of a game that cannot be read is blank.
#[derive(Default)]
pub(crate) struct Card {
    /// Black and White.
    pub players: [Option<String>; 2],
    pub result: Option<Verdict>,
    pub date: Option<String>,
    pub moves: usize,
    /// `None` if it cannot be read.
    pub size: Option<Size>,
    /// Those that were set up, and then those of the main line.
    stones: Box<[Stone]>,
    set_up: usize,
}

/// A database has millions.
#[derive(Clone, Copy)]
struct Stone {
    x: u8,
    y: u8,
    side: Side,
}

/// How games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    /// With those that name no result.
    pub games: usize,
    /// Black's and White's.
    pub wins: [usize; 2],
    pub draws: usize,
}

/// The games that reached a position, and the moves that they went on with, the most played first.
pub(crate) struct Book {
    pub reached: Results,
    pub moves: Vec<(Point, Results)>,
}

impl Stone {
    fn point(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}

impl Results {
    fn count(&mut self, result: Option<&Verdict>) {
        self.games += 1;
        match result.map(Verdict::winner) {
            Some(Some(side)) => self.wins[side as usize] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }
}

impl Card {
    fn of(tree: &Record) -> Self {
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
        Self {
            players: tree.header.players.clone(),
            result: tree.header.verdict().or_else(|| result_on_board(tree)),
            date: sgf::detail(tree, "DT"),
            moves: moves().count(),
            size: Some(size),
            stones: on_board.map(|(Point { x, y }, side)| Stone { x: x as u8, y: y as u8, side }).collect(),
            set_up: setup.len(),
        }
    }

    /// Whether one of its players has every word in their name. The words are in small letters.
    fn has_player(&self, words: &[String]) -> bool {
        let has_words = |name: &String| words.iter().all(|word| name.to_lowercase().contains(word));
        words.is_empty() || self.players.iter().flatten().any(has_words)
    }
}

fn result_on_board(tree: &Record) -> Option<Verdict> {
    let replay = tree.replay(tree.rules().ok()?).ok()?;
    Verdict::of(&replay.game)
}

/// The same for the same stones in any order.
fn key(stones: impl Iterator<Item = (Point, Side)>) -> u64 {
    // The hasher is linear, and sums of its values alone would collide.
    let mixed = |hash: u64| FxBuildHasher.hash_one(hash ^ hash >> 29);
    stones.fold(0, |key, (point, side)| {
        key.wrapping_add(mixed(FxBuildHasher.hash_one((point.x, point.y, side as u8))))
    })
}

impl Catalogue {
    pub fn of(source: &Source) -> Self {
        let card = |index| match source.game(index) {
            Ok(tree) => Card::of(&tree),
            Err(_) => Card::default(),
        };
        Self((0..source.games()).map(card).collect())
    }

    /// The games of a player, or all of them for no name, with their numbers from 1.
    pub fn games_of(&self, name: &str) -> Vec<(usize, &Card)> {
        let words: Vec<String> =
            name.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
        (1..).zip(&self.0).filter(|(_, card)| card.has_player(&words)).collect()
    }

    /// A position counts however it was reached and whichever way the board was turned. Moves that
    /// its own symmetry makes alike are one move, shown as the first of `preferred` that is among them.
    pub fn book(&self, game: &Game, preferred: &[Point]) -> Book {
        let size = game.rules().size();
        let stones = Vec::from_iter(game.board().stones());
        let image =
            |symmetry: Symmetry| key(stones.iter().map(|&(point, side)| (symmetry.apply(point), side)));
        let images: Vec<(Symmetry, u64)> =
            Symmetry::all(size).map(|symmetry| (symmetry, image(symmetry))).collect();
        let (mut reached, mut moves) = (Results::default(), BTreeMap::<Point, Results>::new());
        for card in self.0.iter().filter(|card| card.size == Some(size) && card.set_up <= stones.len()) {
            let Some((before, after)) = card.stones.split_at_checked(stones.len()) else { continue };
            let wanted = key(before.iter().map(|stone| (stone.point(), stone.side)));
            let is_on_board = |symmetry: &Symmetry| {
                before
                    .iter()
                    .all(|stone| game.board().get(symmetry.revert(stone.point())) == Some(stone.side))
            };
            let mut ways = images
                .iter()
                .filter(|image| image.1 == wanted)
                .map(|image| image.0)
                .filter(is_on_board)
                .peekable();
            if ways.peek().is_none() || after.first().is_some_and(|next| next.side != game.to_move()) {
                continue;
            }
            reached.count(card.result.as_ref());
            let rank = |point: &Point| {
                (preferred.iter().position(|each| each == point).unwrap_or(usize::MAX), point.y, -point.x)
            };
            let next =
                after.first().and_then(|next| ways.map(|way| way.revert(next.point())).min_by_key(rank));
            if let Some(point) = next {
                moves.entry(point).or_default().count(card.result.as_ref());
            }
        }
        let mut moves = Vec::from_iter(moves);
        moves.sort_by_key(|(_, results)| Reverse(results.games));
        Book { reached, moves }
    }
}
