//! A position as the network sees it: the rows that its points pick.

use std::ops::Range;
use std::sync::LazyLock;

use super::parts::bare_windows;
use crate::engine::board::{Cell, Position};
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::line_numbers::LineNumbers;
use crate::engine::eval::nnue::window;
use crate::rules::Size;
use crate::train::game::{Lesson, RATED};

/// The share of the policy's target that is spread over the rated moves by their scores, and the
/// lead that makes one of them e times as likely as another. The rest goes to the search's move.
const SOFTNESS: f32 = 0.5;
const TEMPERATURE: f32 = 40.0;

/// Each field but the last is from the view of the side to move, and then from the other's.
#[derive(Clone, Copy)]
pub(super) struct Point {
    /// Its four windows and its threats.
    pub rows: [[u16; 5]; 2],
    /// For each direction, its place among the gates.
    pub gates: [[u16; 4]; 2],
    pub lines: [u8; 4],
}

/// One is filled again and again, to save allocating it.
#[derive(Default)]
pub(super) struct Sample {
    /// The moves come first, and the rated ones first of all.
    pub points: Vec<Point>,
    /// For each move, its offsets from the last two.
    pub moves: Vec<[usize; 2]>,
    /// The numbers of each kind of line.
    pub lines: [Range<usize>; KINDS],
    /// Where its head's rows start.
    pub head: usize,
    pub target: f32,
    pub is_drawn: bool,
    pub policy_target: [f32; RATED],
    numbered: Vec<(Size, LineNumbers)>,
}

impl Sample {
    pub fn fill(&mut self, position: &mut Position, lesson: Lesson) {
        let (moves, size) = (lesson.moves(position), position.rules().size());
        let known = self.numbered.iter().position(|&(known, _)| known == size).unwrap_or_else(|| {
            self.numbered.push((size, LineNumbers::new(size)));
            self.numbered.len() - 1
        });
        static OTHER_VIEWS: LazyLock<Vec<u16>> = LazyLock::new(window::other_views);
        let (lines, other_views, bare) = (&self.numbered[known].1, &OTHER_VIEWS[..], bare_windows());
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
            let mut point = Point { rows: [[0; 5]; 2], gates: [[0; 4]; 2], lines: lines.through[cell] };
            for view in 0..2 {
                let seen = |pair: u8| usize::from(pair.rotate_left(4 * sides[view] as u32));
                for (direction, pair) in spot.pairs().into_iter().enumerate() {
                    let row = windows[direction];
                    point.rows[view][direction] = [row, other_views[usize::from(row)]][sides[view] as usize];
                    point.gates[view][direction] = (direction / 2 * PAIRS + seen(pair)) as u16;
                }
                point.rows[view][4] = (THREAT_ROWS + roles[view] * PAIRS + seen(spot.threats())) as u16;
            }
            point
        };
        let mut others = *position.empty();
        moves.iter().for_each(|&cell| others.toggle_if(cell, true));
        // A point that sees no stone has no features.
        let sees_a_stone = |(_, rows): &(Cell, [u16; 4])| !rows.iter().all(|&row| bare[usize::from(row)]);
        self.points.clear();
        self.points.extend(moves.iter().copied().map(windows).map(point));
        self.points.extend(others.iter().map(windows).filter(sees_a_stone).map(point));
        self.moves.clear();
        let [last, before] = position.recent();
        self.moves.extend(moves.iter().map(|cell| [cell.offset(last), cell.offset(before)]));
        self.lines = [0..lines.first_diagonal, lines.first_diagonal..lines.count];
        (self.head, self.target, self.is_drawn) =
            (HEADS + head(position) * HEAD, lesson.target, lesson.is_drawn);
        self.policy_target = policy_target(lesson);
    }
}

fn policy_target(Lesson { rated, .. }: Lesson) -> [f32; RATED] {
    let odds = rated.map(|(cell, score)| match cell {
        Cell::NONE => 0.0,
        _ => ((f32::from(score) - f32::from(rated[0].1)) / TEMPERATURE).clamp(-20.0, 0.0).exp(),
    });
    let mut target = odds.map(|one| SOFTNESS * one / odds.iter().sum::<f32>());
    target[0] += 1.0 - SOFTNESS;
    target
}
