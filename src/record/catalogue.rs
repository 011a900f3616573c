//! The games of a collection in brief, to list them and to see how they went on from a position.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;

use super::card::Card;
use super::header::Verdict;
use super::index::{IndexEntry, PositionIndex, StoneHashes};
use crate::rules::{Game, Point, Symmetry};

/// For fewer games than this, another thread costs more than it saves.
const GAMES_PER_THREAD: usize = 10_000;

pub(crate) struct Catalogue {
    cards: Vec<Card>,
    /// Every position of every main line. A place is the index of a card.
    positions: PositionIndex,
}

/// The games of a catalogue that are being looked at.
#[derive(Clone, Default)]
pub(crate) enum Selection {
    #[default]
    All,
    /// For each game, whether it is among them.
    Only(Vec<bool>),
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

/// A game that reached a position.
struct Visit {
    index: usize,
    /// The move that it went on with, on the board that was looked up.
    next: Option<Point>,
    /// Those of this one game.
    result: Results,
}

impl Selection {
    fn has(&self, index: usize) -> bool {
        match self {
            Self::All => true,
            Self::Only(is_selected) => is_selected.get(index) == Some(&true),
        }
    }
}

impl Results {
    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.wins[0] += other.wins[0];
        self.wins[1] += other.wins[1];
        self.draws += other.draws;
    }

    fn count(&mut self, result: Option<&Verdict>) {
        self.games += 1;
        match result.map(Verdict::winner) {
            Some(Some(side)) => self.wins[side as usize] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }
}

impl Catalogue {
    pub fn new(cards: Vec<Card>) -> Self {
        let mut entries = Vec::with_capacity(cards.iter().map(|card| card.moves + 1).sum());
        for (index, card) in cards.iter().enumerate() {
            let Some(size) = card.size else { continue };
            let mut hashes = StoneHashes::of(size, card.set_up_stones());
            entries.push(IndexEntry::new(hashes, index as u32));
            for (point, side) in card.played_stones() {
                hashes.add(size, point, side);
                entries.push(IndexEntry::new(hashes, index as u32));
            }
        }
        Self { cards, positions: PositionIndex::new(entries) }
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The selected games, with their numbers from 1.
    pub fn games(&self, selection: &Selection) -> Vec<(usize, &Card)> {
        (1..).zip(&self.cards).filter(|(number, _)| selection.has(number - 1)).collect()
    }

    pub fn count(&self, selection: &Selection) -> usize {
        match selection {
            Selection::All => self.cards.len(),
            Selection::Only(is_selected) => is_selected.iter().filter(|&&is_selected| is_selected).count(),
        }
    }

    pub fn select(&self, is_wanted: impl Fn(&Card) -> bool) -> Selection {
        Selection::Only(self.cards.iter().map(is_wanted).collect())
    }

    /// Those of the selected games that reached a position.
    pub fn select_reaching(&self, game: &Game, selection: &Selection) -> Selection {
        let mut is_selected = vec![false; self.cards.len()];
        for visit in self.visits(game, selection) {
            is_selected[visit.index] = true;
        }
        Selection::Only(is_selected)
    }

    /// A position counts however it was reached and whichever way the board was turned. Moves that
    /// its own symmetry makes alike are one move, shown as the first of `preferred` that is among them.
    pub fn book(&self, game: &Game, selection: &Selection, preferred: &[Point]) -> Book {
        let size = game.rules().size();
        let mut reached = Results::default();
        // A table is much quicker than a map, and the first moves of a database are in every game.
        let mut as_played = vec![Results::default(); size.area()];
        for Visit { next, result, .. } in self.visits(game, selection) {
            reached.add(result);
            if let Some(place) = next.and_then(|point| game.board().index(point)) {
                as_played[place].add(result);
            }
        }
        let own_symmetries = game.own_symmetries();
        let rank = |point: &Point| {
            (preferred.iter().position(|each| each == point).unwrap_or(usize::MAX), point.y, -point.x)
        };
        let mut by_point = BTreeMap::<Point, Results>::new();
        for (point, results) in size.points().zip(as_played).filter(|(_, results)| results.games > 0) {
            let images = own_symmetries.iter().map(|symmetry| symmetry.apply(point));
            by_point.entry(images.min_by_key(rank).unwrap_or(point)).or_default().add(results);
        }
        let mut moves = Vec::from_iter(by_point);
        moves.sort_by_key(|(_, results)| Reverse(results.games));
        Book { reached, moves }
    }

    /// Unlike a tree, a collection mixes rules, and its games are not refereed. So only the stones
    /// and the side to move are compared.
    fn visits(&self, game: &Game, selection: &Selection) -> Vec<Visit> {
        let candidates =
            self.positions.candidates(StoneHashes::of(game.rules().size(), game.board().stones()));
        let indices =
            Vec::from_iter(candidates.map(|place| place as usize).filter(|&index| selection.has(index)));
        // The first moves of a database are in nearly every game.
        indices
            .into_par_iter()
            .with_min_len(GAMES_PER_THREAD)
            .filter_map(|index| self.visit(index, game))
            .collect()
    }

    fn visit(&self, index: usize, game: &Game) -> Option<Visit> {
        let size = game.rules().size();
        let stones = size.area() - game.board().empty_points();
        let card = Some(&self.cards[index]).filter(|card| card.size == Some(size))?;
        let before = card.first_stones(stones)?;
        let next = card.stone_after(stones);
        let symmetry = Symmetry::all(size).find(|&symmetry| game.board().holds(before.clone(), symmetry))?;
        // After a pass, the same stones may leave the other side to move.
        if next.is_some_and(|(_, side)| side != game.to_move()) {
            return None;
        }
        let next = next.map(|(point, _)| symmetry.apply(point)).filter(|&point| game.board().is_free(point));
        let mut result = Results::default();
        result.count(card.result.as_ref());
        Some(Visit { index, next, result })
    }
}
