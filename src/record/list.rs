//! Plain move lists: `x y` lines, or strings like `h8i9j10`.

use super::{Cause, Entry, ReadError, Record};
use crate::rules::notation::{self, Order};
use crate::rules::{Action, Choice, Point, Size};

/// Lines of prose that may stand above the moves.
const MAX_TITLE_LINES: usize = 3;

pub(super) fn read(text: &str, size: Size) -> Result<Record, ReadError> {
    let mut record = Record::default();
    let mut titles = Vec::new();
    for (line, number) in text.lines().map(notation::content).zip(1..) {
        let mut add = |action| record.entries.push(Entry { line: number, ..Entry::new(action) });
        if let Some(action) = spelt_action(line) {
            add(action);
            continue;
        }
        match notation::parse(&without_move_numbers(line), Order::ColumnFirst) {
            Ok(notation::Entry::Moves(moves)) => {
                moves.iter().for_each(|written| add(Action::Place(Point::new(written.column, written.row))));
                record.lettered |= moves.iter().any(|written| written.lettered);
            }
            Err(notation::SyntaxError::Empty) => {}
            _ => {
                let error = Cause::NotAMove(line.to_owned()).at(number);
                if !record.entries.is_empty() || titles.len() == MAX_TITLE_LINES || !is_title(line) {
                    return Err(error);
                }
                titles.push(error);
            }
        }
    }
    if record.entries.is_empty() {
        return Err(titles.into_iter().next().unwrap_or(Cause::Empty.at(0)));
    }
    // As at the prompt, all of a list means one set of labels.
    for entry in record.entries.iter_mut().filter(|_| record.lettered) {
        if let Action::Place(point) = &mut entry.action {
            point.y = size.height() + 1 - point.y;
        }
    }
    Ok(record)
}

fn spelt_action(line: &str) -> Option<Action> {
    let plain = [("pass", Action::Pass), ("resign", Action::Resign)];
    let found = plain.into_iter().find(|(name, _)| line.eq_ignore_ascii_case(name));
    found.map(|(_, action)| action).or_else(|| line.parse::<Choice>().ok().map(Action::Choose))
}

/// `1. h8 2. i9` and `1.h8` without their numbers. `8.5` stays, to be refused.
fn without_move_numbers(line: &str) -> String {
    let strip = |word: &'_ str| match word.split_once('.') {
        Some((number, rest))
            if number.parse::<u16>().is_ok() && !rest.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            rest.to_owned()
        }
        _ => word.to_owned(),
    };
    if line.contains('.') {
        line.split(' ').map(strip).collect::<Vec<_>>().join(" ")
    } else {
        line.to_owned()
    }
}

/// Prose, as opposed to a line of moves with a slip in it.
fn is_title(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_prose = |word: &str| {
        !word.is_ascii() && word.contains(char::is_alphabetic)
            || word.bytes().take_while(u8::is_ascii_alphabetic).count() >= 3
    };
    let starts_with_move = matches!(
        notation::parse(words.clone().next().unwrap_or(""), Order::ColumnFirst),
        Ok(notation::Entry::Moves(_))
    );
    !line.contains(|c: char| c.is_ascii_digit()) || !starts_with_move && words.by_ref().take(2).any(is_prose)
}

pub(super) fn write(moves: &[Action]) -> String {
    let line =
        |action: &Action| action.point().map_or("pass\n".to_owned(), |Point { x, y }| format!("{x} {y}\n"));
    moves.iter().map(line).collect()
}
