//! Drawing a position, in the layout that suits the game and the window.

mod canvas;
mod goban;
mod highlights;
mod pieces;
mod squares;

pub(super) use highlights::{Highlights, Note};
pub(super) use pieces::forbidden_glyph;

use super::theme::Theme;
use crate::rules::Board;

/// The board with its labels, each line ended by a newline.
pub(super) fn draw(theme: &Theme<'_>, board: &Board, highlights: &Highlights) -> String {
    let canvas = if squares::suit(theme, board.size()) {
        squares::draw(theme, board, highlights)
    } else {
        goban::draw(theme, board, highlights)
    };
    canvas.render(theme)
}

/// Whether the points have only one column between them.
pub(super) fn is_cramped(theme: &Theme<'_>, board: &Board) -> bool {
    !squares::suit(theme, board.size()) && goban::pitch(theme, board.size()) < 3
}

/// The columns that a board needs, if the window has fewer.
pub(super) fn lacking_room(theme: &Theme<'_>, board: &Board) -> Option<usize> {
    Some(goban::least_columns(board.size())).filter(|&least| least > theme.window().columns)
}
