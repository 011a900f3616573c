//! Simplified Chinese.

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
use crate::platform::text::is_han;

pub(super) struct Chinese;

impl Catalog for Chinese {}

impl Grammar for Chinese {
    fn plural_form(&self, _: usize) -> usize {
        0
    }

    /// Only the filled message shows where a space belongs: `小明胜`, but `Ann 胜` and `轮到 X 方`.
    fn finish(&self, template: &str, mut message: String) -> String {
        let mut at = 0;
        for text in template.split(['{', '}']).step_by(2).filter(|text| !text.is_empty()) {
            let Some(found) = message[at..].find(text) else { break };
            at += found;
            if text.starts_with(is_han) && ends_in_latin(&message[..at]) {
                message.insert(at, ' ');
                at += 1;
            }
            at += text.len();
            if text.ends_with(is_han) && starts_in_latin(&message[at..]) {
                message.insert(at, ' ');
                at += 1;
            }
        }
        message
    }
}

/// Whether a text ends in a word or a number of its own, which the stone of `黑方X` is not.
fn ends_in_latin(text: &str) -> bool {
    let before = text.trim_end_matches(is_latin);
    before.len() < text.len() && !before.ends_with(is_han) && !before.ends_with("\x1b[")
}

/// Whether a text starts with a letter or a digit, after any colours.
fn starts_in_latin(text: &str) -> bool {
    match text.strip_prefix('\x1b').and_then(|style| style.split_once('m')) {
        Some((_, rest)) => starts_in_latin(rest),
        None => text.starts_with(is_latin),
    }
}

/// Cyrillic is spaced as Latin is.
fn is_latin(character: char) -> bool {
    character.is_alphanumeric() && !is_han(character)
}
