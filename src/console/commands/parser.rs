//! From a typed line to its command.

use super::argument::Typed;
use super::row::{ALL, NOT_MENU, Row};
use super::table::{Command, TABLE};
use super::values::is_blank;
use super::values::notation;
use super::values::study::{self as study_values, ContinuationName};
use super::{menu_keys, typo};
use crate::console::state::ModeKind;
use crate::i18n::{Language, Verb, find_name, find_whole, normalise, split_word};
use crate::output::Problem;
use crate::platform::text::is_han;
use crate::rules::notation::{content, is_space};
use crate::settings::Settings;

/// A line that is not blank.
pub(in crate::console) struct Parsed {
    /// The word that it starts with, to name in a refusal.
    pub verb: Option<Verb>,
    /// The modes that take it.
    pub modes: &'static [ModeKind],
    pub command: Result<Command, Problem>,
}

impl Parsed {
    /// A command that was given by a key, a number of the menu, or Enter.
    pub fn without_verb(command: Result<Command, Problem>) -> Self {
        Self { verb: None, modes: ALL, command }
    }

    pub fn moves(command: Command) -> Self {
        Self { verb: None, modes: NOT_MENU, command: Ok(command) }
    }
}

/// The command in a line, under the labels of `settings`. `None` if the line is blank.
pub(in crate::console) fn parse(whole_line: &str, settings: &Settings, mode: ModeKind) -> Option<Parsed> {
    let line = content(whole_line);
    if is_blank(line) {
        return None;
    }
    let found = split_verb(line, mode);
    let may_be_spelt_point = line.starts_with(is_han)
        || found.is_some_and(|(row, _)| matches!(row.verb, Verb::Column | Verb::Row));
    if may_be_spelt_point && let Some(point) = notation::spelt_point(line, settings) {
        return Some(Parsed::moves(Command::Moves(vec![point])));
    }
    if let Some((row, text)) = found {
        let typed =
            Typed { verb: row.verb, text, raw_text: raw_argument(whole_line, line, text), settings, mode };
        return Some(Parsed { verb: Some(row.verb), modes: row.modes, command: row.argument.parse(&typed) });
    }
    if mode == ModeKind::Study
        && let letter @ ContinuationName::Letter(_) = study_values::continuation(line)
    {
        return Some(Parsed { verb: Some(Verb::Variation), ..Parsed::moves(Command::Variation(letter)) });
    }
    if mode != ModeKind::Menu
        && let Some(problem) = menu_keys::refusal_in_game(line, settings)
    {
        return Some(Parsed::without_verb(Err(problem)));
    }
    Some(parse_moves(line, settings, mode))
}

/// A line that has no verb.
pub(in crate::console) fn parse_moves(line: &str, settings: &Settings, mode: ModeKind) -> Parsed {
    Parsed::moves(match notation::read_line(line, settings) {
        Ok(notation::Line::Moves(moves)) => Command::Moves(moves),
        Ok(notation::Line::Number(number)) => Command::Number { number, text: line.to_owned() },
        Err(error) => Command::Unknown { line: typo::unknown_line(line, mode), error },
    })
}

/// The verb that a whole word names, outside study.
pub(in crate::console) fn find_verb(word: &str) -> Option<Verb> {
    find_row(word, ModeKind::Menu).map(|row| row.verb)
}

/// The row that a whole word names.
pub(super) fn find_row(word: &str, mode: ModeKind) -> Option<&'static Row> {
    // Most lines are moves, and no name has a digit.
    if word.contains(char::is_numeric) {
        return None;
    }
    // Scripts spell their commands exactly, and that is far quicker to see.
    match names(mode).find(|&(_, name)| name == word) {
        Some((row, _)) => Some(row),
        None => find_whole(word, names(mode)),
    }
}

/// The row whose verb starts a line, and what follows the verb.
pub(super) fn split_verb(line: &str, mode: ModeKind) -> Option<(&'static Row, &str)> {
    let (word, rest) = split_word(line);
    // A phrase such as `play again` comes before its first word.
    if !rest.is_empty()
        && !line.contains(char::is_numeric)
        && let Some(row) = find_whole(line, names(mode).filter(|(_, name)| name.contains(' ')))
    {
        return Some((row, ""));
    }
    // `q 8` is a point.
    let is_column =
        normalise(word).chars().count() == 1 && !word.contains(is_han) && rest.contains(char::is_numeric);
    if !is_column && let Some(row) = find_row(word, mode) {
        return Some((row, rest));
    }
    if !line.starts_with(is_han) {
        return None;
    }
    find_name(line, names(mode).filter(|(row, _)| row.argument.may_touch_its_verb()))
}

/// Each name that a mode understands, in any language. In study, its own names come first.
pub(super) fn names(mode: ModeKind) -> impl Iterator<Item = (&'static Row, &'static str)> {
    let of_study = TABLE.iter().filter(move |row| mode == ModeKind::Study && row.is_only_for_study());
    let others = TABLE.iter().filter(|row| !row.is_only_for_study());
    of_study.chain(others).flat_map(|row| {
        Language::all().flat_map(move |words| words.verb_names(row.verb).iter().map(move |&name| (row, name)))
    })
}

/// All that follows the verb. `line` is the whole line without its comment, and ends with `argument`.
fn raw_argument<'a>(whole_line: &'a str, line: &str, argument: &str) -> &'a str {
    let verb_length = line.len() - argument.len();
    whole_line.trim_matches(is_space).get(verb_length..).unwrap_or_default().trim_start_matches(is_space)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_verb_has_one_row() {
        for &verb in Verb::VARIANTS {
            assert_eq!(TABLE.iter().filter(|row| row.verb == verb).count(), 1, "{verb:?}");
        }
    }

    #[test]
    fn every_name_means_its_own_verb_alone() {
        for (row, name) in names(ModeKind::Study) {
            let mode = if row.is_only_for_study() { ModeKind::Study } else { ModeKind::Play };
            for line in [name.to_owned(), format!("\"{name}\"")] {
                let found = split_verb(&line, mode).map(|(row, rest)| (row.verb, rest));
                assert_eq!(found, Some((row.verb, "")), "{line}");
            }
        }
    }
}
