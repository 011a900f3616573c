//! Drawing a position, in the layout that suits the game and the window.

mod canvas;
mod goban;
mod highlights;
mod pieces;
mod squares;

pub(super) use highlights::{Highlights, Note, OFFER_MARK};
pub(super) use pieces::forbidden_glyph;

use super::theme::Theme;
use crate::rules::Board;
use crate::settings::OptIn;

/// The board with its labels, each line ended by a newline.
pub(super) fn draw(theme: &Theme<'_>, board: &Board, highlights: &Highlights) -> String {
    let has_room = columns_needed_for_numbers(theme, board, highlights).is_none();
    let digits = if has_room { digits(theme, highlights) } else { 0 };
    let canvas = if squares::fit_with_numbers(theme, board.size(), digits) {
        squares::draw(theme, board, highlights, digits)
    } else {
        goban::draw(theme, board, highlights, digits)
    };
    canvas.render(theme)
}

/// The digits of the highest move number to show; 0 for none. A numbered line of play takes their place.
fn digits(theme: &Theme<'_>, highlights: &Highlights) -> usize {
    let has_line = highlights.notes.iter().any(|(_, _, note)| matches!(note, Note::Number(_)));
    if has_line || theme.settings.numbers != OptIn::On {
        return 0;
    }
    highlights.numbers.last().map_or(0, |(_, number)| number.to_string().len())
}

/// The columns that a board needs with its move numbers, if the window has fewer.
pub(super) fn columns_needed_for_numbers(
    theme: &Theme<'_>,
    board: &Board,
    highlights: &Highlights,
) -> Option<usize> {
    let digits = digits(theme, highlights);
    let needs_room = digits > 0 && !squares::fit_with_numbers(theme, board.size(), digits);
    let columns = goban::numbered_columns(theme, board.size(), digits);
    if needs_room && columns > theme.window().columns { Some(columns) } else { None }
}

/// Whether the points have only one column between them.
pub(super) fn is_cramped(theme: &Theme<'_>, board: &Board) -> bool {
    !squares::fit(theme, board.size()) && goban::pitch(theme, board.size()) < 3
}

/// The columns that a board needs, if the window has fewer.
pub(super) fn columns_needed(theme: &Theme<'_>, board: &Board) -> Option<usize> {
    let columns = goban::least_columns(board.size());
    if columns > theme.window().columns { Some(columns) } else { None }
}
