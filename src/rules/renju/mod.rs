//! Black's forbidden points.

mod explanation;

pub(crate) use explanation::{
    BadCompletion, Explanation, LineKind, LineShape, explain, has_two_threes, points_that_decide,
};

use super::point::Direction;
use super::{Board, DIRECTIONS, Point, Side};

/// Why Black may not play a point under renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    /// It makes two open threes.
    DoubleThree,
    /// It makes two fours, perhaps on one line.
    DoubleFour,
    /// It makes six or more in a row.
    Overline,
}

/// What forbids a black stone at `point`, whether or not it is on the board yet.
pub(crate) fn forbidden(board: &Board, point: Point) -> Option<Forbidden> {
    match judge(board, point, &mut Vec::new()) {
        Verdict::Forbidden(kind) => Some(kind),
        Verdict::Five | Verdict::Allowed => None,
    }
}

/// Every forbidden point, row by row.
pub(crate) fn forbidden_points(board: &Board) -> Vec<(Point, Forbidden)> {
    // Counting the black stones in sight of each point spares most points the full judgement.
    let mut in_sight = vec![[0_u8; DIRECTIONS.len()]; board.size().area()];
    for (stone, _) in board.stones().filter(|&(_, side)| side == Side::First) {
        for (line, direction) in DIRECTIONS.into_iter().enumerate() {
            for sign in [-1, 1] {
                let ray = (1..REACH).map(|steps| stone.step(direction, sign * steps));
                let open = ray.take_while(|&point| board.get(point) != Some(Side::Second));
                for index in open.map_while(|point| board.index(point)) {
                    in_sight[index][line] += 1;
                }
            }
        }
    }
    let suspects = board.size().points().zip(in_sight).filter(|&(_, counts)| may_foul(counts));
    suspects
        .filter(|&(point, _)| board.is_free(point))
        .filter_map(|(point, _)| Some((point, forbidden(board, point)?)))
        .collect()
}

/// A foul or a five needs four more stones in sight on one line, or two on each of two.
fn may_foul(in_sight: [u8; DIRECTIONS.len()]) -> bool {
    in_sight.iter().map(|count| count / 2).sum::<u8>() >= 2
}

#[derive(PartialEq)]
enum Verdict {
    Five,
    Forbidden(Forbidden),
    Allowed,
}

/// `imagined` are black stones that outer calls have tried, and that are not on the board.
fn judge(board: &Board, point: Point, imagined: &mut Vec<Point>) -> Verdict {
    let lines = DIRECTIONS.map(|direction| Line::through(board, imagined, point, direction));
    if !may_foul(lines.map(|line| line.black.count_ones() as u8 - 1)) {
        return Verdict::Allowed;
    }
    if lines.iter().any(|line| line.run_length() == 5) {
        return Verdict::Five;
    }
    if lines.iter().any(|line| line.run_length() > 5) {
        return Verdict::Forbidden(Forbidden::Overline);
    }
    if lines.iter().map(|line| line.fours()).sum::<usize>() >= 2 {
        return Verdict::Forbidden(Forbidden::DoubleFour);
    }
    if lines.iter().filter(|line| line.straight_four_points().next().is_some()).count() < 2 {
        return Verdict::Allowed;
    }
    // A three counts only if Black may really turn it into a straight four. As in Gomocup, a
    // point that makes a five elsewhere does not count: it ends the game instead.
    imagined.push(point);
    let is_three = |(line, direction): &(&Line, Direction)| {
        line.straight_four_points()
            .any(|steps| judge(board, point.step(*direction, steps), imagined) == Verdict::Allowed)
    };
    let threes = lines.iter().zip(DIRECTIONS).filter(is_three).count();
    imagined.pop();
    if threes >= 2 { Verdict::Forbidden(Forbidden::DoubleThree) } else { Verdict::Allowed }
}

/// The points of a line within five steps of a black stone and short of any obstacle, a bit each.
#[derive(Clone, Copy)]
struct Line {
    black: u16,
    empty: u16,
}

const REACH: i32 = 5;

const fn bit(steps: i32) -> u16 {
    1 << (steps + REACH)
}

impl Line {
    fn through(board: &Board, imagined: &[Point], centre: Point, direction: Direction) -> Self {
        // With no branch on what a point holds, since a library has a million moves to judge.
        let mut black = 0;
        let mut empty = 0;
        for (steps, stone) in board.line_through(centre, direction, REACH) {
            black |= bit(steps) * u16::from(stone == Some(Side::First));
            empty |= bit(steps) * u16::from(stone.is_none());
        }
        black |= bit(0);
        for &stone in imagined {
            if let Some(steps) = (-REACH..=REACH).find(|&steps| centre.step(direction, steps) == stone) {
                black |= bit(steps);
            }
        }
        let open = black | empty;
        let ahead = (open >> REACH).trailing_ones();
        let behind = (open << (16 - REACH)).leading_ones();
        let in_sight = ((1 << (ahead + behind)) - 1) << (REACH as u32 - behind);
        Self { black: black & in_sight, empty: empty & !black & in_sight }
    }

    /// The length of the unbroken run through the middle.
    fn run_length(self) -> u32 {
        (self.black >> REACH).trailing_ones() + (self.black << (16 - REACH)).leading_ones()
    }

    /// The line after each stone that Black could add, if it has `stones` already.
    fn extensions(self, stones: u32) -> impl Iterator<Item = (i32, Self)> {
        let reach = if self.black.count_ones() >= stones { REACH } else { 0 };
        (1 - reach..reach).filter(move |&steps| self.empty & bit(steps) != 0).map(move |steps| {
            (steps, Self { black: self.black | bit(steps), empty: self.empty & !bit(steps) })
        })
    }

    /// The points, one on each side at most, that make exactly five through the middle.
    fn five_points(self) -> (Option<i32>, Option<i32>) {
        let mut points =
            self.extensions(4).filter(|(_, line)| line.run_length() == 5).map(|(steps, _)| steps);
        (points.next(), points.next())
    }

    fn is_straight_four(self) -> bool {
        matches!(self.five_points(), (Some(before), Some(after)) if after - before == 5)
    }

    /// A straight four has two ways to five, but is one four.
    fn fours(self) -> usize {
        match self.five_points() {
            (None, _) => 0,
            (Some(before), Some(after)) if after - before != 5 => 2,
            _ => 1,
        }
    }

    fn straight_four_points(self) -> impl Iterator<Item = i32> {
        let is_four = self.fours() > 0;
        self.extensions(3)
            .filter(move |(_, line)| !is_four && line.is_straight_four())
            .map(|(steps, _)| steps)
    }
}
