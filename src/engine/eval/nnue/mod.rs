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
pub(crate) mod limits;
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

/// A row of sums that could overflow 16 bits, in two halves. For a line these are Black's view and
/// White's. For the whole board they are the 32 features of one view.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct WideRow([[i32; HALF]; 2]);

/// A point's numbers from Black's view and from White's, each [`interleaved`].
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

/// A row's two halves, taking turns. One instruction multiplies two neighbours and adds the products,
/// and in this order that folds the halves together.
#[inline(always)]
fn interleaved<T: Copy>(row: [T; WIDTH]) -> [T; WIDTH] {
    std::array::from_fn(|at| row[at / 2 + at % 2 * HALF])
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
    [Row(interleaved(black.0)), Row(interleaved(white.0))]
}

impl Network {
    pub fn from_bytes(file: &[u8]) -> Result<Self, FileError> {
        let (windows, wide) = FORMAT.read(file)?;
        let windows = windows.as_chunks::<WIDTH>().0;
        let both = |(black, white): (&[u8; WIDTH], u16)| {
            WindowRows([*black, windows[usize::from(white)]].map(|row| interleaved(row.map(u8::cast_signed))))
        };
        let rows = Vec::from_iter(wide.as_chunks().0.iter().copied().map(Row));
        for (row, number) in rows.iter().zip(THREAT_ROWS..) {
            let largest = row.0.iter().fold(0, |largest, weight| weight.unsigned_abs().max(largest));
            if largest > limits::weight_limit(number).unsigned_abs() {
                return Err(FileError::WeightTooLarge);
            }
        }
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
