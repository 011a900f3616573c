//! An efficiently updatable network in integers, for five in a row. All of it up to the head is
//! worked out twice, from each side's view.
//!
//! 1. An empty point's four windows and its threats each pick a row. The positive part of their
//!    sum is the point's features.
//! 2. Each line sums the features of its points, each times a gate that the point's patterns on
//!    that line pick. So the points that could join up along a line are seen together.
//! 3. The head takes the features of all points and the squares of all lines' positive parts,
//!    and gives the logits of a win and a loss.
//! 4. A move's policy comes from its own features, by weights from the head, from its four
//!    lines, and from how near it is to the last two moves.

mod accumulator;
mod head;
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

/// From Black's view, and from White's.
type Views = [Row; 2];

/// A window's row from each side's view. As bytes they share a cache line, which saves much waiting.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct WindowRows([[i8; WIDTH]; 2]);

/// Rows by a pair of patterns or threats, with Black's in the low nibble.
type ByPair = [Views; PAIRS];

pub(crate) struct Network {
    windows: Vec<WindowRows>,
    /// For each role, from its own view.
    threats: Vec<Row>,
    gates: Box<[ByPair; KINDS]>,
    /// For each side to move.
    line_policy: [Box<[ByPair; KINDS]>; 2],
    heads: Vec<Head>,
}

/// Puts side by side the rows that each view has for the same pair.
fn by_pair<const N: usize>([black, white]: [&[Row]; 2]) -> Box<[ByPair; N]> {
    let mut tables = Box::new([[Views::default(); PAIRS]; N]);
    for (index, views) in tables.as_flattened_mut().iter_mut().enumerate() {
        *views = [black[index], white[index / PAIRS * PAIRS + usize::from((index as u8).rotate_left(4))]];
    }
    tables
}

impl Network {
    pub fn from_bytes(file: &[u8]) -> Result<Self, FileError> {
        let (windows, wide) = FORMAT.read(file)?;
        let windows = windows.as_chunks::<WIDTH>().0;
        let both = |(black, white): (&[u8; WIDTH], u16)| {
            WindowRows([*black, windows[usize::from(white)]].map(|row| row.map(u8::cast_signed)))
        };
        let row = |row: &[i16; WIDTH]| Row(row.map(|weight| weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT)));
        let rows = Vec::from_iter(wide.as_chunks().0.iter().map(row));
        let from = |start: usize| &rows[start - THREAT_ROWS..];
        let [own, other] = [LINE_POLICY, LINE_POLICY + KINDS * PAIRS].map(from);
        Ok(Self {
            windows: windows.iter().zip(window::other_views()).map(both).collect(),
            threats: rows[..ROLES * PAIRS].into(),
            gates: by_pair([from(GATES); 2]),
            line_policy: [[own, other], [other, own]].map(by_pair),
            heads: from(HEADS).chunks(HEAD).map(Head::new).collect(),
        })
    }

    /// Its windows mean nothing at any other length of line.
    pub fn suits(rules: Rules) -> bool {
        rules.win() == 5
    }

    fn threat_rows(&self, rule: Rule) -> Box<[ByPair; 1]> {
        by_pair(Side::BOTH.map(|side| &self.threats[role(rule, side) * PAIRS..]))
    }
}
