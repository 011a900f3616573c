//! Punctuation, and the small words that other messages are made of.

use super::English;
use crate::i18n::catalog::original;

original! { CommonMessages for English:
    // A bar separates the forms of a noun, and words that mean the same.
    own_name() "English"
    between_items() ", "
    between_clauses() ", "
    between_groups() "; "
    between_points() "; "
    between_names() "and|&|vs|against"
    between_sentences() " "
    full_stop() "."
    in_quotes(text) "\"{text}\""
    named(name, text) "{name}: {text}"
    noun_moves_played() "move|moves"
    noun_moves_to_win() "move|moves"
    noun_stones() "stone|stones"
    noun_marks() "mark|marks"
    yes() "yes|y|ok"
    no() "no|n"
    all() "all"
}
