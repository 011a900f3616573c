//! An index of positions, under every symmetry of the board and by any order of moves.
//!
//! It serves the lookup in a tree, the opening book of a database and the search for games by position.

use std::collections::BTreeSet;

use crate::rules::{Point, Side, Size, Symmetry};

/// A hash of the stones on a board, for each way in which the board can be turned or mirrored.
#[derive(Clone, Copy, Default)]
pub(super) struct StoneHashes([u32; 8]);

impl StoneHashes {
    pub fn of(size: Size, stones: impl IntoIterator<Item = (Point, Side)>) -> Self {
        let mut hashes = Self::default();
        for (point, side) in stones {
            hashes.add(size, point, side);
        }
        hashes
    }

    /// Adds a stone that is on the board. A hash is a sum, so the order of the stones does not matter.
    pub fn add(&mut self, size: Size, point: Point, side: Side) {
        // A board that is not square has four symmetries, and each fills two places.
        for (hash, symmetry) in self.0.iter_mut().zip(Symmetry::all(size).cycle()) {
            let Point { x, y } = symmetry.apply(point);
            *hash = hash.wrapping_add(scrambled(x as u32 | (y as u32) << 8 | (side as u32) << 16));
        }
    }

    /// The same for a position and all its images.
    fn key(self) -> u32 {
        self.0.into_iter().fold(u32::MAX, u32::min)
    }
}

/// Spreads a small number over all 32 bits, so that sums of such values seldom coincide.
fn scrambled(number: u32) -> u32 {
    const ODD_MULTIPLIER: u32 = 0x9e37_79b1;
    let mut hash = number;
    for _ in 0..3 {
        hash = hash.wrapping_mul(ODD_MULTIPLIER);
        hash ^= hash >> 15;
    }
    hash
}

/// Says that a place, which is a node of a tree or a game of a database, has certain stones.
///
/// The key is in the high half and the place in the low half, since millions of plain numbers sort fastest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct IndexEntry(u64);

impl IndexEntry {
    pub fn new(stones: StoneHashes, place: u32) -> Self {
        Self(u64::from(stones.key()) << 32 | u64::from(place))
    }

    fn place(self) -> u32 {
        self.0 as u32
    }
}

/// Keys are short, to save memory, so the caller must check each place that is found.
#[derive(Default)]
pub(super) struct PositionIndex {
    sorted: Vec<IndexEntry>,
    /// The entries that came after the index was built.
    added: BTreeSet<IndexEntry>,
}

impl PositionIndex {
    pub fn new(mut entries: Vec<IndexEntry>) -> Self {
        entries.sort_unstable();
        entries.dedup();
        Self { sorted: entries, added: BTreeSet::new() }
    }

    pub fn add(&mut self, entry: IndexEntry) {
        if self.sorted.binary_search(&entry).is_err() {
            self.added.insert(entry);
        }
    }

    /// The places that may have these stones, each once.
    pub fn candidates(&self, stones: StoneHashes) -> impl Iterator<Item = u32> {
        let first = IndexEntry::new(stones, 0);
        let last = IndexEntry::new(stones, u32::MAX);
        let start = self.sorted.partition_point(|&entry| entry < first);
        let end = self.sorted.partition_point(|&entry| entry <= last);
        self.sorted[start..end].iter().chain(self.added.range(first..=last)).map(|entry| entry.place())
    }
}
