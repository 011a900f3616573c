//! Naming the shape that a stone makes. Hints, warnings, reviews, puzzles and lessons all ask here.

use super::threats::{Kind, Threat, threats, threats_after};
use crate::engine::Engine;
use crate::engine::board::{Cell, Pattern};
use crate::rules::{DIRECTIONS, Game, Point, Side};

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
            Kind::Four if threat.is_open_four => ShapeKind::OpenFour,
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
    let is_forbidden =
        || side == Side::First && game.forbidden_points().iter().any(|&(other, _)| other == point);
    if game.outcome().is_some() || !game.board().is_free(point) || is_forbidden() {
        return None;
    }
    let position = engine.position(game);
    for (line, direction) in DIRECTIONS.into_iter().enumerate() {
        if position.pattern(Cell::of(point), side, line) == Pattern::Five {
            let stones = game.board().run(point, direction, side).points().collect();
            return Some(Shape { kind: ShapeKind::Five, side, stones });
        }
    }
    let mut made = threats_after(engine, game, point, side);
    made.retain(|threat| threat.stones.contains(&point));
    strongest(&made)
}

/// The strongest of a side's fours and open threes on the board.
pub(crate) fn strongest_on_board(engine: &mut Engine, game: &Game, side: Side) -> Option<Shape> {
    let found = threats(engine, game);
    let shapes = found.iter().filter(|threat| threat.side == side).map(Shape::of);
    shapes.min_by_key(|shape| shape.kind)
}

/// The strongest of the opponent's fours and open threes that the side to move would block on a point.
pub(crate) fn blocked_by(engine: &mut Engine, game: &Game, point: Point) -> Option<Shape> {
    let side = game.to_move();
    let left = threats_after(engine, game, point, side);
    let is_blocked = |threat: &&Threat| {
        threat.side != side
            && (threat.points.contains(&point) || left.iter().all(|other| other.stones != threat.stones))
    };
    threats(engine, game).iter().filter(is_blocked).map(Shape::of).min_by_key(|shape| shape.kind)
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

#[cfg(test)]
mod tests {
    use super::ShapeKind::*;
    use super::*;
    use crate::rules::{Rule, Rules, Size};

    /// Black is to move, with these stones in row 8 from column 1.
    fn row(signs: &str, rule: Rule) -> Game {
        let rules = Rules::new(Size::square(15), 5).unwrap().with_rule(rule).unwrap();
        let stones = signs.chars().zip(1..).filter_map(|(sign, x)| match sign {
            'X' => Some((Point::new(x, 8), Side::First)),
            'O' => Some((Point::new(x, 8), Side::Second)),
            _ => None,
        });
        Game::with_setup(rules, &Vec::from_iter(stones), Side::First).unwrap()
    }

    #[test]
    fn a_shape_has_the_same_name_from_either_end() {
        let mut engine = Engine::new();
        for (signs, rule, kind) in [
            (".......XX!XX...", Rule::Freestyle, Some(Five)),
            ("....X.XX!X.....", Rule::Freestyle, Some(OpenFour)),
            ("....X.XX!X.....", Rule::Standard, Some(Four)),
            ("....X.X!X.X....", Rule::Freestyle, Some(DoubleFour)),
            ("....X.X!X.X....", Rule::Renju, None),
            ("....O.XXX!.....", Rule::Freestyle, Some(OpenFour)),
            ("....O.XXX!.....", Rule::Caro, Some(Four)),
            ("....X.X!.X.....", Rule::Freestyle, Some(BrokenThree)),
            ("...O.XX!..O....", Rule::Freestyle, Some(OpenThree)),
            ("...O.XX!.O.....", Rule::Freestyle, None),
        ] {
            for signs in [signs.to_owned(), signs.chars().rev().collect()] {
                let point = Point::new(signs.find('!').unwrap() as i32 + 1, 8);
                let made = made_by(&mut engine, &row(&signs, rule), point, Side::First);
                assert_eq!(made.map(|shape| shape.kind), kind, "{signs} under {rule}");
            }
        }
    }

    #[test]
    fn a_block_names_the_three_that_it_blocks() {
        let game = row("..OOO....OO.O..", Rule::Freestyle);
        let blocked = |x| blocked_by(&mut Engine::new(), &game, Point::new(x, 8)).map(|shape| shape.kind);
        assert_eq!(
            [6, 8, 12, 14].map(blocked),
            [Some(OpenThree), None, Some(BrokenThree), Some(BrokenThree)]
        );
    }
}
