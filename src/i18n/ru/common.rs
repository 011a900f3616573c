//! Punctuation, and the small words that other messages are made of.

use super::Russian;
use crate::i18n::catalog::translation;
use crate::i18n::en::common::CommonMessages;

translation! { CommonMessages for Russian:
    // A bar separates the forms of a noun, and words that mean the same.
    own_name() "Russian (русский)"
    between_items() ", "
    between_clauses() ", "
    between_groups() "; "
    between_points() "; "
    between_names() "и|против"
    between_sentences() " "
    full_stop() "."
    in_quotes(text) "«{text}»"
    named(name, text) "{name}: {text}"
    noun_moves_played() "ход|хода|ходов"
    noun_moves_to_win() "ход|хода|ходов"
    noun_stones() "камень|камня|камней"
    noun_marks() "знак|знака|знаков"
    yes() "да|д|ага|ок|согласен|согласна|принимаю"
    no() "нет|н|не"
    all() "все"
}
