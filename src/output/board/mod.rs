//! Drawing a position, in the layout that suits the game and the window.

mod canvas;
mod goban;
mod highlights;
mod pieces;
mod squares;
#[cfg(test)]
mod tests;

pub(super) use goban::is_star;
pub(super) use highlights::{Highlights, Note, OFFER_MARK};
pub(super) use pieces::forbidden_glyph;

use super::theme::Theme;
use crate::rules::{Board, Size};
use crate::settings::OptIn;
use pieces::digits_of;

/// The board with its labels, each line ended by a newline.
pub(super) fn draw(theme: &Theme<'_>, board: &Board, highlights: &Highlights) -> String {
    let theme = &theme_with_room(theme, board.size(), highlights);
    let has_room = columns_needed_for_numbers(theme, board, highlights).is_none();
    let digits = if has_room { digits(theme, highlights) } else { 0 };
    let canvas = if squares::fit_with_numbers(theme, board.size(), digits) {
        squares::draw(theme, board, highlights, digits)
    } else {
        goban::draw(theme, board, highlights, digits)
    };
    canvas.render(theme)
}

/// Stones of two columns give way to narrow ones on a board that has no room for them beside its signs.
fn theme_with_room<'a>(theme: &Theme<'a>, size: Size, highlights: &Highlights) -> Theme<'a> {
    let theme = theme.fitted_to(size);
    let line_fits =
        highlights.last_of_line().is_none_or(|last| goban::holds_line(&theme, size, digits_of(last)));
    let shape_fits = highlights.shape.is_empty() || goban::has_gaps(&theme, size);
    if line_fits && shape_fits { theme } else { theme.with_narrow_stones() }
}

/// The digits of the highest move number to show; 0 for none. A numbered line of play takes their place.
fn digits(theme: &Theme<'_>, highlights: &Highlights) -> usize {
    // In a square, a number would take the place of the brackets that the text refers to.
    let needs_brackets = !theme.has_stones() && !highlights.shape.is_empty();
    if highlights.last_of_line().is_some() || needs_brackets || theme.settings.numbers != OptIn::On {
        return 0;
    }
    highlights.numbers.last().map_or(0, |&(_, number)| digits_of(number))
}

/// The columns that a board needs with its move numbers, if the window has fewer.
pub(super) fn columns_needed_for_numbers(
    theme: &Theme<'_>,
    board: &Board,
    highlights: &Highlights,
) -> Option<usize> {
    let theme = &theme_with_room(theme, board.size(), highlights);
    let digits = digits(theme, highlights);
    let needs_room = digits > 0 && !squares::fit_with_numbers(theme, board.size(), digits);
    let columns = goban::numbered_columns(theme, board.size(), digits);
    if needs_room && columns > theme.window().columns { Some(columns) } else { None }
}

/// Whether a line of play has room only for numbers of one digit.
pub(super) fn is_cramped(theme: &Theme<'_>, board: &Board) -> bool {
    !squares::fit(theme, board.size()) && !goban::holds_line(&theme.with_narrow_stones(), board.size(), 2)
}

/// The columns that a board needs, if the window has fewer.
pub(super) fn columns_needed(theme: &Theme<'_>, board: &Board) -> Option<usize> {
    let columns = goban::least_columns(board.size());
    if columns > theme.window().columns { Some(columns) } else { None }
}
