//! The names of shapes, in the form that follows "makes" or "blocks".

use super::English;
use crate::i18n::catalog::original;

original! { ShapeMessages for English:
    a_five() "five in a row"
    an_open_four() "an open four"
    a_double_four() "a double four"
    a_four_three() "a four-three"
    a_double_three() "a double three"
    a_four() "a four"
    an_open_three() "an open three"
    a_broken_three() "a broken three"
    in_brackets(shape) "{shape} (in brackets)"
    with_stones(shape, stones) "{shape} ({stones})"

    // For games in which a line of another length wins.
    a_winning_line() "a winning line"
    a_threat() "a threat"
    an_open_line() "an open line"
    a_fork() "a fork"
}
