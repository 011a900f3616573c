//! Every word that a player reads or types: a catalog for each language, with a file for each topic.

mod catalog;
mod en;
mod language;
mod ru;
mod typing;
mod verb;
mod zh;

pub(crate) use en::verbs::Verb;
pub(crate) use language::{Language, Words};
pub(crate) use typing::{find_name, find_whole, is_name, nearest, normalise, split_word, yes_or_no};
pub(crate) use verb::{after_verb, is_verb};
