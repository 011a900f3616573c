//! Chance, and moves and comments that have not been used before.

use super::sgf::Token;
use crate::engine::rng::Rng;

const BOARD_SIDE: u8 = 15;

pub struct Supply {
    rng: Rng,
    unused_points: Vec<Token>,
    last_number: usize,
}

impl Supply {
    pub fn new(seed: u64) -> Self {
        let mut unused_points = Vec::new();
        for column in 0..BOARD_SIDE {
            // With a gap in any five points of a line, no game is ever won.
            for row in (0..BOARD_SIDE).filter(|row| !(column + 2 * row).is_multiple_of(5)) {
                unused_points.push(token_of(column, row));
            }
        }
        let mut rng = Rng::new(seed);
        rng.shuffle(&mut unused_points);
        Self { rng, unused_points, last_number: 0 }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.rng.below(bound)
    }

    pub fn one_in(&mut self, cases: usize) -> bool {
        self.below(cases) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn point(&mut self) -> Token {
        self.unused_points.pop().expect("a scenario is too short to fill the board")
    }

    /// A word that is no part of any other.
    pub fn word(&mut self, start: &str) -> Token {
        self.last_number += 1;
        format!("{start}{}x", self.last_number)
    }
}

fn token_of(column: u8, row_from_top: u8) -> Token {
    format!("{}{}", char::from(b'a' + column), char::from(b'a' + row_from_top))
}

/// A point as it is typed, such as `h8`.
pub fn typed_point(token: &str) -> String {
    let &[column, row] = token.as_bytes() else { panic!("{token} is no point") };
    format!("{}{}", char::from(column), BOARD_SIDE - (row - b'a'))
}

/// The points of an answer to `position`, such as `h8i9`. A refusal has none.
pub fn points_of_position(answer: &str) -> Vec<Token> {
    let answer = answer.trim();
    if answer.contains(' ') {
        return Vec::new();
    }
    let columns = answer.bytes().filter(u8::is_ascii_lowercase);
    let rows = answer.split(char::is_alphabetic).skip(1).map(|row| row.parse::<u8>().unwrap());
    columns.zip(rows).map(|(column, row)| token_of(column - b'a', BOARD_SIDE - row)).collect()
}
