//! An efficiently updatable network in integers, for five in a row. All of it up to the head is
//! worked out twice, from each side's view.
//!
//! 1. An empty point's four windows and its threats each pick a row. The positive part of their
//!    sum is the point's features.
//! 2. Each line sums the features of its points, each times a gate that the point's patterns on
//!    that line pick. So the points that could join up along a line are seen together. The two
//!    halves of the sum are added, which loses next to nothing and halves the work that follows.
//! 3. A head, picked by who has the initiative, takes the features of all points, and the squares
//!    and peaks of all lines' positive parts. Two layers give the logits of a win and a loss, and how
//!    far a search is likely to move the value up and down.
//! 4. A move's policy comes from its own features, by weights from the head, from its four
//!    lines, and from how near it is to the last two moves.

mod accumulator;
mod head;
pub(crate) mod initiative;
pub(crate) mod layout;
pub(crate) mod line_numbers;
#[cfg(test)]
mod tests;
pub(crate) mod window;

pub(crate) use accumulator::Accumulator;
use head::Head;
use layout::*;

use super::file::FileError;
use crate::rules::{Rule, Rules, Side};

/// One cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// A point's numbers from both views. Each row has half of Black's and then the same half of
/// White's, so adding the two rows folds both views at once.
type Views = [Row; 2];

/// A window's [`Views`]. As bytes they share a cache line, which saves much waiting.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct WindowRows([[i8; WIDTH]; 2]);

/// By a pair of patterns or threats, with Black's in the low nibble.
type ByPair<T> = [T; PAIRS];

pub(crate) struct Network {
    windows: Vec<WindowRows>,
    /// For each role, from its own view.
    threats: Vec<Row>,
    gates: Box<[ByPair<Views>; KINDS]>,
    /// For each side to move.
    line_policy: [Box<[ByPair<Row>; KINDS]>; 2],
    heads: Vec<Head>,
}

/// The first halves of two rows side by side, and then their second halves.
#[inline(always)]
fn side_by_side<T: Copy>(rows: [[T; WIDTH]; 2]) -> [[T; WIDTH]; 2] {
    let mut halves = rows;
    halves[0][HALF..].copy_from_slice(&rows[1][..HALF]);
    halves[1][..HALF].copy_from_slice(&rows[0][HALF..]);
    halves
}

/// Tables whose entry for a pair is made from its index as Black sees it, and as White does.
fn by_pair<T: Copy + Default, const N: usize>(entry: impl Fn(usize, usize) -> T) -> Box<[ByPair<T>; N]> {
    let mut tables = Box::new([[T::default(); PAIRS]; N]);
    for (index, place) in tables.as_flattened_mut().iter_mut().enumerate() {
        *place = entry(index, index / PAIRS * PAIRS + usize::from((index as u8).rotate_left(4)));
    }
    tables
}

fn views(black: Row, white: Row) -> Views {
    side_by_side([black.0, white.0]).map(Row)
}

impl Network {
    pub fn from_bytes(file: &[u8]) -> Result<Self, FileError> {
        let (windows, wide) = FORMAT.read(file)?;
        let windows = windows.as_chunks::<WIDTH>().0;
        let both = |(black, white): (&[u8; WIDTH], u16)| {
            WindowRows(
                side_by_side([*black, windows[usize::from(white)]]).map(|row| row.map(u8::cast_signed)),
            )
        };
        let row = |row: &[i16; WIDTH]| Row(row.map(|weight| weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT)));
        let rows = Vec::from_iter(wide.as_chunks().0.iter().map(row));
        let from = |start: usize| &rows[start - THREAT_ROWS..];
        let (gates, line_policy) = (from(GATES), from(LINE_POLICY));
        let swapped = |Row(row): Row| Row(std::array::from_fn(|at| row[(at + HALF) % WIDTH]));
        Ok(Self {
            windows: windows.iter().zip(window::other_views()).map(both).collect(),
            threats: rows[..ROLES * PAIRS].into(),
            gates: by_pair(|black, white| views(gates[black], gates[white])),
            line_policy: [
                by_pair(|black, _| line_policy[black]),
                by_pair(|_, white| swapped(line_policy[white])),
            ],
            heads: from(HEADS).chunks(HEAD).map(Head::new).collect(),
        })
    }

    /// Its windows mean nothing at any other length of line.
    pub fn suits(rules: Rules) -> bool {
        rules.win() == 5
    }

    fn threat_rows(&self, rule: Rule) -> Box<[ByPair<Views>; 1]> {
        let rows = Side::BOTH.map(|side| &self.threats[role(rule, side) * PAIRS..]);
        by_pair(|black, white| views(rows[0][black], rows[1][white]))
    }
}
