//! The weights, read from a file into the tables that the engine looks them up in.

use std::array;

use super::head::Head;
use super::initiative::INITIATIVES;
use super::layout::*;
use super::limits::weight_limit;
use super::rows::{ByteRow, Row, TwoByteRows, interleaved};
use super::window;
use crate::engine::eval::file::FileError;
use crate::rules::{Rule, Rules, Side};

/// By a pair of patterns or of threats.
pub(super) type ByPair<T> = [T; PAIRS];
/// By a kind of line and a pair of patterns.
pub(super) type ByPatterns<T> = [ByPair<T>; LINE_KINDS];

/// A point's numbers from Black's view and from White's, each [`interleaved`]. A table of these is
/// looked up from Black's view.
pub(super) type Views = TwoByteRows;

/// The tables that `layout` describes.
pub(crate) struct Network {
    pub(super) windows: Vec<Views>,
    /// For each role as Black, together with its opponent.
    threat_rows: Box<[ByPair<Views>; ROLES]>,
    pub(super) gates: Box<ByPatterns<Views>>,
    /// For each initiative.
    pub(super) line_policy: [Box<ByPatterns<ByteRow>>; INITIATIVES],
    /// For the side to move, and for its opponent.
    pub(super) threat_weights: [Box<ByPatterns<TwoByteRows>>; 2],
    pub(super) threat_biases: [Box<[ByPair<Row>; ROLES]>; 2],
    pub(super) policy_factors: Box<[ByPair<Row>; ROLES]>,
    pub(super) heads: Vec<Head>,
}

/// Several tables, whose entries are numbered on from one table to the next.
fn tables<T: Copy + Default, const N: usize>(entry: impl Fn(usize) -> T) -> Box<[ByPair<T>; N]> {
    let mut tables = Box::new([[T::default(); PAIRS]; N]);
    for (number, place) in tables.as_flattened_mut().iter_mut().enumerate() {
        *place = entry(number);
    }
    tables
}

/// The number of the same entry of the same table, from the other side's view.
fn other_view(number: usize) -> usize {
    number / PAIRS * PAIRS + usize::from((number as u8).rotate_left(4))
}

fn views(black: ByteRow, white: ByteRow) -> Views {
    TwoByteRows([ByteRow(interleaved(black.0)), ByteRow(interleaved(white.0))])
}

/// The rows as a file has them.
struct FileRows<'a> {
    narrow: &'a [[u8; WIDTH]],
    wide: &'a [[i16; WIDTH]],
}

impl FileRows<'_> {
    fn narrow(&self, number: usize) -> ByteRow {
        ByteRow(self.narrow[number].map(u8::cast_signed))
    }

    fn wide(&self, number: usize) -> Row {
        Row(self.wide[number - self.narrow.len()])
    }

    fn check_limits(&self) -> Result<(), FileError> {
        for number in 0..LENGTH {
            let row = if number < self.narrow.len() {
                self.narrow(number).0.map(i16::from)
            } else {
                self.wide(number).0
            };
            let largest = row.iter().fold(0, |largest, weight| weight.unsigned_abs().max(largest));
            if largest > weight_limit(number).unsigned_abs() {
                return Err(FileError::WeightTooLarge);
            }
        }
        Ok(())
    }

    fn windows(&self) -> Vec<Views> {
        let others = window::other_views().into_iter().enumerate();
        others.map(|(black, white)| views(self.narrow(black), self.narrow(white.into()))).collect()
    }

    fn threat_rows(&self) -> Box<[ByPair<Views>; ROLES]> {
        // Only under renju do the two sides have different roles.
        let black_in_renju = role(Rule::Renju, Side::First);
        let white_in_renju = role(Rule::Renju, Side::Second);
        tables(|black| {
            let mut white = other_view(black);
            if black / PAIRS == black_in_renju {
                white = white_in_renju * PAIRS + white % PAIRS;
            }
            views(self.narrow(THREATS_START + black), self.narrow(THREATS_START + white))
        })
    }

    fn gates(&self) -> Box<ByPatterns<Views>> {
        tables(|number| match number % PAIRS {
            // Neither side can make five through the point, so it adds nothing. `limits` relies on that.
            0 => Views::default(),
            _ => views(self.narrow(GATES_START + number), self.narrow(GATES_START + other_view(number))),
        })
    }

    fn threat_weights(&self, side: usize) -> Box<ByPatterns<TwoByteRows>> {
        let start = THREAT_WEIGHTS_START + 2 * side * BY_PATTERNS;
        tables(|number| TwoByteRows([self.narrow(start + number), self.narrow(start + BY_PATTERNS + number)]))
    }
}

impl Network {
    pub fn from_bytes(file: &[u8]) -> Result<Self, FileError> {
        let (narrow, wide) = FORMAT.read(file)?;
        let rows = FileRows { narrow: narrow.as_chunks().0, wide: wide.as_chunks().0 };
        rows.check_limits()?;
        let biases =
            |side: usize| tables(|number| rows.wide(THREAT_BIASES_START + side * BY_THREATS + number));
        let line_policy = |initiative: usize| {
            tables(|number| rows.narrow(LINE_POLICY_START + initiative * BY_PATTERNS + number))
        };
        Ok(Self {
            windows: rows.windows(),
            threat_rows: rows.threat_rows(),
            gates: rows.gates(),
            line_policy: array::from_fn(line_policy),
            threat_weights: array::from_fn(|side| rows.threat_weights(side)),
            threat_biases: array::from_fn(biases),
            policy_factors: tables(|number| rows.wide(POLICY_FACTORS_START + number)),
            heads: rows.wide[HEADS_START - THREAT_BIASES_START..]
                .chunks(ROWS_PER_HEAD)
                .map(Head::new)
                .collect(),
        })
    }

    /// Its windows mean nothing at any other length of line.
    pub fn suits(rules: Rules) -> bool {
        rules.win() == 5
    }

    pub(super) fn threat_rows(&self, rule: Rule) -> &ByPair<Views> {
        &self.threat_rows[role(rule, Side::First)]
    }
}
