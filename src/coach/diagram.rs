//! The positions of the glossary and the lessons, written as they look.

use crate::rules::{Game, Point, Rules, Side, Size};

/// Rows of signs with spaces between them: `X` for the first player, `O` for the second, `.` for an
/// empty point, and `!` for an empty point that the text speaks of.
#[derive(Clone, Copy)]
pub(crate) struct Diagram(pub &'static [&'static str]);

impl Diagram {
    /// The position, with five in a row to win, or three on the board of tic-tac-toe.
    pub fn game(self, to_move: Side) -> Option<Game> {
        let width = self.0.first()?.split(' ').count();
        let size = Size::new(width as i32, self.0.len() as i32).ok()?;
        let rules = Rules::new(size, size.longer_side().min(5)).ok()?;
        let black = self.points_with("X").map(|point| (point, Side::First));
        let white = self.points_with("O").map(|point| (point, Side::Second));
        Game::with_setup(rules, &Vec::from_iter(black.chain(white)), to_move).ok()
    }

    pub fn marked_points(self) -> Vec<Point> {
        self.points_with("!").collect()
    }

    fn points_with(self, wanted: &str) -> impl Iterator<Item = Point> {
        self.0.iter().zip(1..).flat_map(move |(row, y)| {
            row.split(' ')
                .zip(1..)
                .filter(move |&(sign, _)| sign == wanted)
                .map(move |(_, x)| Point::new(x, y))
        })
    }
}
