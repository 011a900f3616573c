//! A position as the network sees it: the rows that its points pick.

use std::ops::Range;
use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use super::parts::bare_windows;
use crate::engine::board::{Cell, Position};
use crate::engine::eval::nnue::initiative::Initiative;
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::line_numbers::LineNumbers;
use crate::engine::eval::nnue::window;
use crate::train::game::{SIZES, size_index};
use crate::train::targets::Targets;

/// Each field but the last is from the view of the side to move, and then from the other's.
#[derive(Clone, Copy)]
pub(super) struct PointInputs {
    /// Its four windows and its threats.
    pub rows: [[u16; 5]; 2],
    /// For each direction, its row in a table that goes by patterns.
    pub patterns: [[u16; 4]; 2],
    pub lines: [u8; 4],
}

impl PointInputs {
    /// Its row in a table that goes by threats, from the view of the side to move.
    pub fn threats(&self) -> usize {
        usize::from(self.rows[0][4]) - THREATS_START
    }
}

/// One is filled again and again, to save allocating it.
#[derive(Default)]
pub(in crate::train) struct Sample {
    /// The moves come first.
    pub(super) points: Vec<PointInputs>,
    /// The points that the threat layer takes, for the side to move and for its opponent.
    pub(super) threatening: [Vec<PointInputs>; 2],
    /// For each move, its offsets from the last two.
    pub moves: Vec<[usize; 2]>,
    /// The numbers of each kind of line.
    pub lines: [Range<usize>; LINE_KINDS],
    /// Where its head's rows start, and its table of the lines' weights in the policy.
    pub head: usize,
    pub line_policy: usize,
    pub targets: Targets,
}

impl Sample {
    /// Sets everything but the targets. The policy chooses among `moves`.
    pub fn fill(&mut self, position: &Position, moves: &[Cell]) {
        static OTHER_VIEWS: LazyLock<Vec<u16>> = LazyLock::new(window::other_views);
        static LINE_NUMBERS: LazyLock<[LineNumbers; SIZES.len()]> =
            LazyLock::new(|| SIZES.map(LineNumbers::new));
        let other_views = &OTHER_VIEWS[..];
        let lines = &LINE_NUMBERS[size_index(position.rules().size())];
        let bare = bare_windows();
        let sides = [position.to_move(), position.to_move().opponent()];
        let roles = sides.map(|side| role(position.rules().rule(), side));
        let windows = |cell: Cell| {
            let row = |direction| {
                let (line, place) = position.lines().through(cell, direction);
                window::row(line, place, direction)
            };
            (cell, [row(0), row(1), row(2), row(3)])
        };
        let point = |(cell, windows): (Cell, [u16; 4])| {
            let spot = position.spot(cell);
            let mut point =
                PointInputs { rows: [[0; 5]; 2], patterns: [[0; 4]; 2], lines: lines.through[cell] };
            for view in 0..2 {
                for (direction, pair) in spot.pairs_seen_by(sides[view]).into_iter().enumerate() {
                    let row = windows[direction];
                    point.rows[view][direction] = [row, other_views[usize::from(row)]][sides[view] as usize];
                    point.patterns[view][direction] = (direction / 2 * PAIRS + usize::from(pair)) as u16;
                }
                let threats = usize::from(spot.threats_seen_by(sides[view]));
                point.rows[view][4] = (THREATS_START + roles[view] * PAIRS + threats) as u16;
            }
            point
        };
        let mut others = *position.empty();
        for &cell in moves {
            others.toggle_if(cell, true);
        }
        // A point that sees no stone has no features.
        let sees_a_stone = |(_, rows): &(Cell, [u16; 4])| !rows.iter().all(|&row| bare[usize::from(row)]);
        self.points.clear();
        self.points.extend(moves.iter().copied().map(windows).map(point));
        self.points.extend(others.iter().map(windows).filter(sees_a_stone).map(point));
        for (threatening, side) in self.threatening.iter_mut().zip(sides) {
            let cells = dispatch!(Level::new(), simd => position.threatening(simd, side, LEAST_THREAT));
            threatening.clear();
            threatening.extend(cells.iter().map(windows).map(point));
        }
        self.moves.clear();
        let [last, before] = position.recent();
        self.moves.extend(moves.iter().map(|cell| [cell.offset(last), cell.offset(before)]));
        self.lines = [0..lines.first_diagonal, lines.first_diagonal..lines.count];
        self.head = HEADS_START + head_index(position) * ROWS_PER_HEAD;
        self.line_policy = LINE_POLICY_START + Initiative::of(position).number() * BY_PATTERNS;
    }
}
