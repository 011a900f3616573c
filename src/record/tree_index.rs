//! The positions of one tree, indexed.

use super::index::{IndexEntry, PositionIndex, StoneHashes};
use super::lines::Lines;
use super::tree::{NodeId, Record};
use crate::rules::{Game, Side, Size};

pub(super) struct TreeIndex {
    positions: PositionIndex,
    size: Size,
    /// The position before the first move, as the file has it.
    start: LinePosition,
    /// The newest node that has been indexed.
    newest: NodeId,
}

/// A position on the way down a line.
#[derive(Clone, Copy)]
struct LinePosition {
    stones: StoneHashes,
    to_move: Side,
}

impl TreeIndex {
    /// `start` is the game before its first move.
    pub fn new(tree: &Record, start: &Game) -> Self {
        let size = start.rules().size();
        let stones = StoneHashes::of(size, start.board().stones());
        let mut index = Self {
            positions: PositionIndex::default(),
            size,
            start: LinePosition { stones, to_move: start.to_move() },
            newest: tree.newest(),
        };
        let lines = Lines(tree);
        let mut entries = Vec::with_capacity(tree.len());
        entries.push(IndexEntry::new(stones, lines.start().number()));
        // Each node to look at, with the position before it.
        let mut waiting = Vec::from_iter(tree.children(lines.start()).next().map(|id| (id, index.start)));
        while let Some((id, before)) = waiting.pop() {
            if let Some(sibling) = tree.next_sibling(id) {
                waiting.push((sibling, before));
            }
            let after = index.after(before, tree, id);
            if !lines.is_idle(id) {
                entries.push(IndexEntry::new(after.stones, id.number()));
            }
            if let Some(child) = tree.children(id).next() {
                waiting.push((child, after));
            }
        }
        index.positions = PositionIndex::new(entries);
        index
    }

    /// Indexes the nodes that have been added to the tree since the last call.
    pub fn update(&mut self, tree: &Record) {
        for id in tree.nodes_after(self.newest).filter(|&id| !Lines(tree).is_idle(id)) {
            let path = Lines(tree).path_to(id);
            let position = path.into_iter().fold(self.start, |before, step| self.after(before, tree, step));
            self.positions.add(IndexEntry::new(position.stones, id.number()));
        }
        self.newest = tree.newest();
    }

    /// To be called when the tree has lost its newest node, whose number the next one will get.
    pub fn note_removal(&mut self, tree: &Record) {
        self.newest = self.newest.min(tree.newest());
    }

    /// The nodes that may have a game's stones. Some may have been deleted, or lie on an illegal line.
    pub fn candidates<'a>(&'a self, tree: &'a Record, game: &Game) -> impl Iterator<Item = NodeId> + use<'a> {
        let stones = StoneHashes::of(game.rules().size(), game.board().stones());
        self.positions.candidates(stones).filter_map(|number| tree.node_with_number(number))
    }

    fn after(&self, mut position: LinePosition, tree: &Record, id: NodeId) -> LinePosition {
        let Some(action) = tree[id].action.filter(|action| action.is_move()) else { return position };
        if let Some(point) = action.point().filter(|&point| self.size.contains(point)) {
            position.stones.add(self.size, point, position.to_move);
        }
        position.to_move = position.to_move.opponent();
        position
    }
}
