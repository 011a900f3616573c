//! Naming the shape that a stone makes. Hints, warnings, reviews, puzzles and lessons all ask here.

use super::threats::{Kind, Threat, threats};
use crate::engine::Engine;
use crate::engine::board::{Cell, Pattern};
use crate::rules::{Action, DIRECTIONS, Game, Point, Side};

/// From the strongest down. The names are those of five in a row; for other lengths a four is one stone short of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ShapeKind {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Four,
    OpenThree,
    /// An open three with a gap in it.
    BrokenThree,
}

impl ShapeKind {
    pub fn is_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::BrokenThree)
    }

    /// Whether it makes two threats at once.
    pub fn is_fork(self) -> bool {
        matches!(self, Self::OpenFour | Self::DoubleFour | Self::FourThree | Self::DoubleThree)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub kind: ShapeKind,
    pub side: Side,
    pub stones: Vec<Point>,
}

impl Shape {
    /// The shape of one threat that is on the board.
    pub fn of(threat: &Threat) -> Self {
        let has_gap = threat.stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1);
        let kind = match threat.kind {
            Kind::Four if threat.points.len() > 1 => ShapeKind::OpenFour,
            Kind::Four => ShapeKind::Four,
            Kind::OpenThree if has_gap => ShapeKind::BrokenThree,
            Kind::OpenThree => ShapeKind::OpenThree,
        };
        Self { kind, side: threat.side, stones: threat.stones.clone() }
    }

    fn of_two(kind: ShapeKind, one: &Threat, other: &Threat) -> Self {
        let mut stones = one.stones.clone();
        stones.extend(other.stones.iter().filter(|stone| !one.stones.contains(stone)));
        Self { kind, side: one.side, stones }
    }
}

/// The strongest shape that a side would make with a stone on an empty point, whoever is to move.
/// The new stone is among the shape's stones.
pub(crate) fn made_by(engine: &mut Engine, game: &Game, point: Point, side: Side) -> Option<Shape> {
    let stones: Vec<(Point, Side)> = game.board().stones().collect();
    let mut after = Game::with_setup(game.rules(), &stones, side).ok()?;
    after.play(Action::Place(point)).ok()?;
    if let Some(outcome) = after.outcome() {
        let stones = outcome.line().to_vec();
        return (!stones.is_empty()).then_some(Shape { kind: ShapeKind::Five, side, stones });
    }
    let mut made = threats(engine, &after);
    made.retain(|threat| threat.stones.contains(&point));
    strongest(&made)
}

/// The strongest of a side's fours and open threes on the board.
pub(crate) fn strongest_on_board(engine: &mut Engine, game: &Game, side: Side) -> Option<Shape> {
    let found = threats(engine, game);
    let shapes = found.iter().filter(|threat| threat.side == side).map(Shape::of);
    shapes.min_by_key(|shape| shape.kind)
}

/// A point at which a side would win with its next stone.
pub(crate) fn winning_point(engine: &mut Engine, game: &Game, side: Side) -> Option<Point> {
    let four =
        threats(engine, game).into_iter().find(|found| found.side == side && found.kind == Kind::Four)?;
    four.points.first().copied()
}

/// How many open twos the side to move would make with a stone on an empty point.
pub(crate) fn open_twos(engine: &mut Engine, game: &Game, point: Point) -> usize {
    let position = engine.position(game);
    let patterns = (0..DIRECTIONS.len()).map(|line| position.pattern(Cell::of(point), game.to_move(), line));
    patterns.filter(|pattern| (Pattern::OpenTwo..=Pattern::WidestTwo).contains(pattern)).count()
}

/// What the threats through one stone come to. The fours come first among them.
fn strongest(made: &[Threat]) -> Option<Shape> {
    if let Some(open_four) = made.iter().map(Shape::of).find(|shape| shape.kind == ShapeKind::OpenFour) {
        return Some(open_four);
    }
    let (first, others) = made.split_first()?;
    // Two fours on one line need two blocks, but one stone stops any threes that share a line.
    let second = others.iter().find(|other| other.kind == Kind::Four || other.direction != first.direction);
    let Some(second) = second else { return Some(Shape::of(first)) };
    let kind = match (first.kind, second.kind) {
        (Kind::Four, Kind::Four) => ShapeKind::DoubleFour,
        (Kind::Four, Kind::OpenThree) | (Kind::OpenThree, Kind::Four) => ShapeKind::FourThree,
        (Kind::OpenThree, Kind::OpenThree) => ShapeKind::DoubleThree,
    };
    Some(Shape::of_two(kind, first, second))
}
