//! Every word that a player reads or types: a catalog for each language.

mod catalog;
mod en;
mod language;
mod ru;
mod verb;
mod zh;

pub(crate) use en::Words;
pub(crate) use language::Language;
pub(crate) use verb::{Argument, Verb};
