//! The names of shapes, in the form that follows "makes" or "blocks".

use super::Chinese;
use crate::i18n::catalog::translation;
use crate::i18n::en::shapes::ShapeMessages;

translation! { ShapeMessages for Chinese:
    a_five() "五连"
    an_open_four() "活四"
    a_double_four() "双四"
    a_four_three() "四三"
    a_double_three() "双三"
    a_four() "冲四"
    an_open_three() "活三"
    a_broken_three() "跳活三"
    in_brackets(shape) "{shape}（方括号内）"
    with_stones(shape, stones) "{shape}（{stones}）"

    // For games in which a line of another length wins.
    a_winning_line() "获胜的连线"
    a_threat() "威胁"
    an_open_line() "两头空的连子"
    a_fork() "双重威胁"
}
