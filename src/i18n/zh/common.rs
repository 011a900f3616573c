//! Punctuation, and the small words that other messages are made of.

use super::Chinese;
use crate::i18n::catalog::translation;
use crate::i18n::en::common::CommonMessages;

translation! { CommonMessages for Chinese:
    // A bar separates the forms of a noun, and words that mean the same.
    own_name() "Chinese (中文)"
    between_items() "、"
    between_clauses() "，"
    between_groups() "；"
    between_points() "、"
    between_names() "和|对|与|跟|对战"
    between_sentences() ""
    full_stop() "。"
    in_quotes(text) "“{text}”"
    named(name, text) "{name}：{text}"
    noun_moves_played() "手"
    noun_moves_to_win() "步"
    noun_stones() "子"
    noun_marks() "子"
    yes() "是|是的|好|好的|同意|可以|确定"
    no() "否|不|不是|不要|不行|不同意|拒绝"
    all() "全部"
}
