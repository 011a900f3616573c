//! Why a point is forbidden to Black, or why it is not.

use super::{Forbidden, Line, REACH, Verdict, bit, judge};
use crate::rules::point::Direction;
use crate::rules::{Action, Board, DIRECTIONS, Game, Illegal, Point, Side, winning_line};

/// What a black stone on a point would make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    pub forbidden: Option<Forbidden>,
    /// The shapes that decide it.
    pub shapes: Vec<LineShape>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineShape {
    pub kind: LineKind,
    /// From one end to the other, with the point itself.
    pub stones: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Five,
    Overline,
    Four,
    OpenThree,
    /// It looks like an open three, but does not count, because of the points that would make it an open four.
    FalseThree(Vec<BadCompletion>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BadCompletion {
    pub point: Point,
    /// Why Black may not play it. `None` if it makes five on another line, and so ends the game instead.
    pub forbidden: Option<Forbidden>,
}

impl Game {
    /// Where a line of play ends with White's five on a point that Black was forbidden to block: that point, and why.
    pub(crate) fn forbidden_block_in(&self, line: &[Point]) -> Option<(Point, Forbidden)> {
        let [before @ .., _, five] = line else { return None };
        let mut game = self.clone();
        for &point in before {
            game.play(Action::Place(point)).ok()?;
        }
        let Err(Illegal::Forbidden(kind)) = game.check(Action::Place(*five)) else { return None };
        winning_line(game.rules(), game.board(), *five, Side::Second).map(|_| (*five, kind))
    }
}

/// Explains the referee's verdict on a free point.
pub(crate) fn explain(board: &Board, point: Point) -> Explanation {
    let forbidden = super::forbidden(board, point);
    let mut shapes =
        Vec::from_iter(DIRECTIONS.into_iter().flat_map(|direction| shapes_on_line(board, point, direction)));
    let has_five = shapes.iter().any(|shape| shape.kind == LineKind::Five);
    shapes.retain(|shape| match forbidden {
        Some(Forbidden::Overline) => shape.kind == LineKind::Overline,
        Some(Forbidden::DoubleFour) => shape.kind == LineKind::Four,
        Some(Forbidden::DoubleThree) => shape.kind == LineKind::OpenThree,
        None => !has_five || shape.kind == LineKind::Five,
    });
    Explanation { forbidden, shapes }
}

/// Whether a black stone on a point would make two lines that look like open threes, real or false.
pub(crate) fn has_two_threes(board: &Board, point: Point) -> bool {
    count_threes(&DIRECTIONS.map(|direction| Line::through(board, &[], point, direction))) >= 2
}

/// Every point that the referee may look at to judge this one. A stone anywhere else leaves the verdict as it is.
pub(crate) fn points_that_decide(board: &Board, point: Point) -> Vec<Point> {
    let mut points = Vec::new();
    add_points_that_decide(board, point, &mut Vec::new(), &mut points);
    points
}

fn add_points_that_decide(board: &Board, point: Point, imagined: &mut Vec<Point>, points: &mut Vec<Point>) {
    for direction in DIRECTIONS {
        points.extend((-REACH..=REACH).map(|steps| point.step(direction, steps)));
    }
    let lines = DIRECTIONS.map(|direction| Line::through(board, imagined, point, direction));
    if count_threes(&lines) < 2 {
        return;
    }
    imagined.push(point);
    for (line, direction) in lines.into_iter().zip(DIRECTIONS) {
        for steps in line.straight_four_points() {
            add_points_that_decide(board, point.step(direction, steps), imagined, points);
        }
    }
    imagined.pop();
}

fn count_threes(lines: &[Line]) -> usize {
    lines.iter().filter(|line| line.straight_four_points().next().is_some()).count()
}

fn shapes_on_line(board: &Board, point: Point, direction: Direction) -> Vec<LineShape> {
    let line = Line::through(board, &[], point, direction);
    // The stones of the unbroken run that one more stone would make, without that one.
    let stones_with = |added: i32| {
        let is_black = |steps: &i32| steps.abs() <= REACH && (line.black | bit(added)) & bit(*steps) != 0;
        let first = (-REACH..=0).rev().take_while(is_black).last().unwrap_or(0);
        let run = (first..).take_while(is_black).filter(|&steps| line.black & bit(steps) != 0);
        run.map(|steps| point.step(direction, steps)).collect()
    };
    let shape = |kind, added| LineShape { kind, stones: stones_with(added) };
    match (line.run_length(), line.five_points()) {
        (5, _) => return vec![shape(LineKind::Five, 0)],
        (6.., _) => return vec![shape(LineKind::Overline, 0)],
        (_, (Some(first), Some(second))) if line.fours() == 2 => {
            return vec![shape(LineKind::Four, first), shape(LineKind::Four, second)];
        }
        (_, (Some(five), _)) => return vec![shape(LineKind::Four, five)],
        _ => {}
    }
    let mut bad_completions = Vec::new();
    for steps in line.straight_four_points() {
        let completion = point.step(direction, steps);
        let forbidden = match judge(board, completion, &mut vec![point]) {
            Verdict::Allowed => return vec![shape(LineKind::OpenThree, steps)],
            Verdict::Five => None,
            Verdict::Forbidden(kind) => Some(kind),
        };
        bad_completions.push(BadCompletion { point: completion, forbidden });
    }
    let first = line.straight_four_points().next();
    Vec::from_iter(first.map(|steps| shape(LineKind::FalseThree(bad_completions), steps)))
}
