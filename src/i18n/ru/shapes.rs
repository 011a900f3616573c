//! The names of shapes, in the form that follows "makes" or "blocks".

use super::Russian;
use crate::i18n::catalog::translation;
use crate::i18n::en::shapes::ShapeMessages;

translation! { ShapeMessages for Russian:
    a_five() "пятёрку"
    an_open_four() "открытую четвёрку"
    a_double_four() "вилку 4x4"
    a_four_three() "вилку 4x3"
    a_double_three() "вилку 3x3"
    a_four() "четвёрку"
    an_open_three() "открытую тройку"
    a_broken_three() "тройку с разрывом"
    in_brackets(shape) "{shape} (в скобках)"
    with_stones(shape, stones) "{shape} ({stones})"

    // For games in which a line of another length wins.
    a_winning_line() "выигрышный ряд"
    a_threat() "угрозу"
    an_open_line() "открытый ряд"
    a_fork() "вилку"
}
