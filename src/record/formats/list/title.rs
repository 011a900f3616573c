//! Telling a title from a line of moves.

use crate::rules::Size;
use crate::rules::notation::{self, narrow};

/// Prose with nothing in it that could be a move, not even after a `#`, where a link has them.
pub(crate) fn is_title(line: &str) -> bool {
    let line: String = line.chars().map(narrow).collect();
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(2);
    let is_prose = |word: &str| {
        !word.is_ascii() && word.contains(char::is_alphabetic)
            || word.bytes().take_while(u8::is_ascii_alphabetic).count() >= 3
    };
    let has_move = has_lettered_move(&line) || has_numbered_move(&line) || line.contains("B[");
    !has_move && (!line.contains(|c: char| c.is_ascii_digit()) || words.any(is_prose))
}

fn is_coordinate(digits: &str) -> bool {
    digits.parse().is_ok_and(|number| (1..=Size::MAX).contains(&number))
}

/// A single letter and a number, as in `黑h8`; but not `Game1`, `第1局` or `15x15`.
fn has_lettered_move(line: &str) -> bool {
    // Of any alphabet, since a Cyrillic е looks like an e.
    let is_letter = |c: char| c.is_alphabetic() && c < '\u{2000}';
    line.match_indices(is_letter).any(|(at, letter)| {
        let before = &line[..at];
        let after = &line[at + letter.len()..];
        let is_size = "xXхХ".contains(letter) && before.ends_with(|c: char| c.is_ascii_digit());
        let number = after.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        !before.ends_with(is_letter) && !is_size && is_coordinate(number)
    })
}

/// Two numbers in a row, as in `Black8,8`; but not a date or a time.
fn has_numbered_move(line: &str) -> bool {
    let fields = line.split(|c| notation::is_space(c) || ",;=()[]\"'".contains(c));
    let fields: Vec<&str> = fields.filter(|field| !["", "x", "y"].contains(field)).collect();
    let is_label = |c: char| c.is_alphabetic() || c == ':';
    fields.windows(2).any(|pair| {
        is_coordinate(pair[0].trim_start_matches(is_label))
            && is_coordinate(pair[1].split(char::is_alphabetic).next().unwrap_or_default())
            && !pair[1].contains(['x', 'х'])
    })
}
