//! Guessing which command a line that was not understood was meant to be.

use super::parser;
use super::row::{Group, Row};
use crate::console::state::ModeKind;
use crate::i18n::{Verb, nearest, normalise, split_word};
use crate::output::{Guess, UnknownLine};

pub(super) fn unknown_line(line: &str, mode: ModeKind) -> UnknownLine {
    UnknownLine { text: line.to_owned(), guess: guess(line, mode) }
}

fn guess(line: &str, mode: ModeKind) -> Option<Guess> {
    if parser::split_verb(line, ModeKind::Study).is_some_and(|(row, _)| row.is_only_for_study()) {
        return Some(Guess::OnlyInStudy);
    }
    let (word, _) = split_word(line);
    if word.contains(char::is_numeric) {
        return None;
    }
    let offered = parser::names(mode).filter(|(row, name)| !makes_a_move(row) && name.chars().count() > 1);
    nearest(&normalise(word), offered.map(|(_, name)| name)).map(Guess::Command)
}

/// No such command is suggested, since a wrong guess would cost the player a turn.
fn makes_a_move(row: &Row) -> bool {
    matches!(row.group, Group::Opening(_)) || matches!(row.verb, Verb::Go | Verb::Pass)
}
