//! The names of shapes.

use crate::coach::shape::{Shape, ShapeKind};
use crate::output::theme::Theme;
use crate::rules::{Game, Point};

/// `an open four`, in the form that follows "makes" or "blocks".
pub(super) fn name(theme: &Theme<'_>, kind: ShapeKind) -> String {
    let words = theme.words;
    // Fours and threes are words of five in a row.
    if theme.settings.win() != 5 {
        return match kind {
            ShapeKind::Five => words.a_winning_line(),
            ShapeKind::Four => words.a_threat(),
            ShapeKind::OpenThree | ShapeKind::BrokenThree => words.an_open_line(),
            ShapeKind::OpenFour | ShapeKind::DoubleFour | ShapeKind::FourThree | ShapeKind::DoubleThree => {
                words.a_fork()
            }
        };
    }
    match kind {
        ShapeKind::Five => words.a_five(),
        ShapeKind::OpenFour => words.an_open_four(),
        ShapeKind::DoubleFour => words.a_double_four(),
        ShapeKind::FourThree => words.a_four_three(),
        ShapeKind::DoubleThree => words.a_double_three(),
        ShapeKind::Four => words.a_four(),
        ShapeKind::OpenThree => words.an_open_three(),
        ShapeKind::BrokenThree => words.a_broken_three(),
    }
}

/// The name, and which stones of a game's board it means. Where the board is drawn, they must be marked.
pub(super) fn with_stones(theme: &Theme<'_>, game: &Game, shape: &Shape) -> String {
    let name = name(theme, shape.kind);
    if theme.shows_board {
        return theme.words.in_brackets(name);
    }
    let on_board: Vec<Point> =
        shape.stones.iter().copied().filter(|&stone| !game.board().is_free(stone)).collect();
    theme.words.with_stones(name, theme.points(&on_board))
}
