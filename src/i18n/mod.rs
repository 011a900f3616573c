//! Every word that a player reads or types: a catalog for each language.

mod catalog;
mod en;
mod language;
mod ru;
mod typing;
mod verb;
mod zh;

pub(crate) use en::Words;
pub(crate) use language::Language;
pub(crate) use typing::{
    find_name, find_verb, find_whole, is_name, nearest, nearest_study_verb, nearest_verb, normalise,
    split_study_verb, split_verb, split_word, yes_or_no,
};
pub(crate) use verb::{Argument, StudyVerb, Verb};
