//! A book that is being made.

use std::collections::BTreeMap;

use super::format::{self, Book};
use super::key::{BookKey, BookMove};
use super::play::positions_below;
use crate::rules::{Board, Game};

/// Each move is turned as its key is.
#[derive(Default)]
pub(crate) struct BookEntries(BTreeMap<BookKey, BookMove>);

impl BookEntries {
    pub fn of(book: Book<'_>) -> Self {
        Self(book.stored_entries().collect())
    }

    /// Black is to move.
    pub fn get(&self, board: &Board) -> Option<BookMove> {
        let (key, symmetry) = BookKey::of(board)?;
        Some(self.0.get(&key)?.turned_back(symmetry))
    }

    /// Keeps the entry that is there, since the lengths of other entries may rest on it.
    pub fn insert(&mut self, board: &Board, winning: BookMove) {
        if let Some((key, symmetry)) = BookKey::of(board) {
            self.0.entry(key).or_insert(winning.turned(symmetry));
        }
    }

    /// Drops the positions that play by the book cannot reach from a game.
    pub fn keep_only_below(&mut self, game: &Game) {
        let reached = positions_below(game, &|board| self.get(board), usize::MAX);
        self.0.retain(|key, _| reached.contains(key));
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        format::to_bytes(self.0.iter())
    }
}
