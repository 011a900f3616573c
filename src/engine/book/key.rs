//! A position of the book, and its move.

use crate::rules::{Board, Point, Rules, Side, Size, Symmetry};

const SIDE_LENGTH: i32 = 15;

/// A position with Black to move, turned so that all its mirror images are the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct BookKey(pub(super) Vec<u8>);

/// A move that is proven to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BookMove {
    pub point: Point,
    /// The most moves that Black needs, this one included.
    pub moves: u32,
}

/// The rules that a book is for.
pub(crate) fn book_rules() -> Rules {
    Rules::new(Size::square(SIDE_LENGTH), 5).expect("five in a row fits the board")
}

fn byte_of(point: Point) -> u8 {
    ((point.y - 1) * SIDE_LENGTH + point.x - 1) as u8
}

fn point_of(byte: u8) -> Point {
    Point::new(i32::from(byte) % SIDE_LENGTH + 1, i32::from(byte) / SIDE_LENGTH + 1)
}

impl BookKey {
    /// The key, and the symmetry that takes the board to it. `None` unless the sides have equally many stones.
    pub fn of(board: &Board) -> Option<(Self, Symmetry)> {
        let mut stones = [Vec::new(), Vec::new()];
        for (point, side) in board.stones() {
            stones[side as usize].push(point);
        }
        if stones[0].len() != stones[1].len() {
            return None;
        }
        let turned = |symmetry: Symmetry| {
            let mut bytes =
                Vec::from_iter(stones.iter().flatten().map(|&point| byte_of(symmetry.apply(point))));
            let (black, white) = bytes.split_at_mut(stones[0].len());
            black.sort_unstable();
            white.sort_unstable();
            (Self(bytes), symmetry)
        };
        Symmetry::all(board.size()).map(turned).min_by(|a, b| a.0.cmp(&b.0))
    }

    /// How many moves Black has made.
    pub fn black_moves(&self) -> usize {
        self.0.len() / 2
    }

    pub fn stones(&self) -> Vec<(Point, Side)> {
        let side_at = |index: usize| if index < self.black_moves() { Side::First } else { Side::Second };
        self.0.iter().enumerate().map(|(index, &byte)| (point_of(byte), side_at(index))).collect()
    }
}

impl BookMove {
    pub(super) fn turned(self, symmetry: Symmetry) -> Self {
        Self { point: symmetry.apply(self.point), ..self }
    }

    pub(super) fn turned_back(self, symmetry: Symmetry) -> Self {
        Self { point: symmetry.revert(self.point), ..self }
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        Self { point: point_of(bytes[0]), moves: bytes[1].into() }
    }

    pub(super) fn to_bytes(self) -> [u8; 2] {
        // No game on this board has more moves than a byte can count.
        [byte_of(self.point), self.moves as u8]
    }
}
