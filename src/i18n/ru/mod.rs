//! Russian.

mod coach;
mod common;
mod computer;
mod course;
mod game;
mod glossary;
mod learning;
mod menu;
mod progress;
mod proofs;
mod puzzles;
mod records;
mod refusals;
mod review;
mod shapes;
mod study;
mod tournament;
mod verbs;

use super::catalog::Grammar;
use super::en::Catalog;
use crate::platform::text::capitalised;

pub(super) struct Russian;

impl Catalog for Russian {}

impl Grammar for Russian {
    fn plural_form(&self, count: usize) -> usize {
        match (count % 100, count % 10) {
            (11..=14, _) => 2,
            (_, 1) => 0,
            (_, 2..=4) => 1,
            _ => 2,
        }
    }

    /// The sides have no capital, unless they begin a sentence or a prompt.
    fn finish(&self, template: &str, message: String) -> String {
        let is_sentence = template.starts_with("{side}") && template.ends_with(['.', ' ']);
        if is_sentence { capitalised(&message) } else { message }
    }
}
