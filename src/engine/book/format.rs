//! A book as it is stored.
//!
//! A book has a section for each number of moves that Black has made, from none. A section is a count
//! in four bytes, least significant first, and then that many entries in ascending order. An entry is
//! Black's stones, White's stones, the winning move and the most moves that Black needs. A point is one
//! byte, which counts row by row from the top left. So a book is searched as it lies, and is never loaded.

use super::key::{BookKey, BookMove};
use crate::rules::Board;

static SHIPPED: &[u8] = include_bytes!("gomoku.book");

/// A file that is larger is no book.
pub(crate) const MOST_BOOK_BYTES: usize = 16 << 20;

const COUNT_BYTES: usize = 4;
/// The move and the length, which follow the stones.
const VALUE_BYTES: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Book<'a>(&'a [u8]);

impl<'a> Book<'a> {
    pub fn shipped() -> Self {
        Self(SHIPPED)
    }

    /// `None` if the bytes do not divide into whole sections.
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let book = Self(bytes);
        let length: usize = book.sections().map(|section| COUNT_BYTES + section.len()).sum();
        (length == bytes.len() && length <= MOST_BOOK_BYTES).then_some(book)
    }

    /// Black is to move.
    pub fn get(self, board: &Board) -> Option<BookMove> {
        let (key, symmetry) = BookKey::of(board)?;
        let section = self.sections().nth(key.black_moves())?;
        let width = key.0.len() + VALUE_BYTES;
        let entry = |index: usize| section[index * width..][..width].split_at(key.0.len());
        let (mut low, mut high) = (0, section.len() / width);
        while low < high {
            let middle = low.midpoint(high);
            let (stones, value) = entry(middle);
            match stones.cmp(&key.0) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Greater => high = middle,
                std::cmp::Ordering::Equal => return Some(BookMove::from_bytes(value).turned_back(symmetry)),
            }
        }
        None
    }

    /// Its positions, from the fewest stones to the most.
    pub fn keys(self) -> impl Iterator<Item = BookKey> {
        self.stored_entries().map(|(key, _)| key)
    }

    pub(super) fn stored_entries(self) -> impl Iterator<Item = (BookKey, BookMove)> {
        self.sections().enumerate().flat_map(|(black_moves, section)| {
            section.chunks_exact(2 * black_moves + VALUE_BYTES).map(move |entry| {
                let (stones, value) = entry.split_at(2 * black_moves);
                (BookKey(stones.to_vec()), BookMove::from_bytes(value))
            })
        })
    }

    /// The entries of each section. They end early if the bytes do.
    fn sections(self) -> impl Iterator<Item = &'a [u8]> {
        let mut rest = self.0;
        (0..).map_while(move |black_moves: usize| {
            let (count, after) = rest.split_first_chunk::<COUNT_BYTES>()?;
            let length = (u32::from_le_bytes(*count) as usize).checked_mul(2 * black_moves + VALUE_BYTES)?;
            let (section, after) = after.split_at_checked(length)?;
            rest = after;
            Some(section)
        })
    }
}

/// The entries must be in ascending order.
pub(super) fn to_bytes<'a>(entries: impl Iterator<Item = (&'a BookKey, &'a BookMove)>) -> Vec<u8> {
    let mut sections: Vec<Vec<u8>> = Vec::new();
    for (key, winning) in entries {
        if sections.len() <= key.black_moves() {
            sections.resize(key.black_moves() + 1, Vec::new());
        }
        sections[key.black_moves()].extend(key.0.iter().chain(&winning.to_bytes()));
    }
    let mut bytes = Vec::new();
    for (black_moves, section) in sections.into_iter().enumerate() {
        let count = section.len() / (2 * black_moves + VALUE_BYTES);
        bytes.extend((count as u32).to_le_bytes());
        bytes.extend(section);
    }
    bytes
}
