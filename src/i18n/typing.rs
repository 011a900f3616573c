//! Words as people type them, in any of the languages.

use strum::VariantArray;

use super::language::Language;
use super::verb::Verb;
use crate::rules::notation::{is_space, narrow};

/// The first word of a line, and the rest.
pub(crate) fn split_word(line: &str) -> (&str, &str) {
    // Chinese is typed without spaces: 悔棋2.
    let after_han = line.trim_start_matches(|letter| ('\u{4e00}'..='\u{9fff}').contains(&letter));
    let (word, rest) = if after_han.len() < line.len() && after_han.starts_with(char::is_alphanumeric) {
        line.split_at(line.len() - after_han.len())
    } else {
        line.split_once(is_space).unwrap_or((line, ""))
    };
    (word, rest.trim_matches(is_space))
}

/// A word as the catalogs spell it. Spreadsheets quote their cells and pad their rows.
pub(crate) fn normalise(word: &str) -> String {
    let word: String = word.chars().map(narrow).collect();
    word.trim_matches(['"', ',', ';']).to_lowercase()
}

fn names() -> impl Iterator<Item = (Verb, &'static str)> {
    let names =
        |verb| Language::all().flat_map(move |words| words.verb_names(verb)).map(move |name| (verb, name));
    Verb::VARIANTS.iter().copied().flat_map(names)
}

pub(crate) fn find_verb(word: &str) -> Option<Verb> {
    // Russian is often typed without its ё.
    let plain = |letter| if letter == 'ё' { 'е' } else { letter };
    // Most lines are moves, and no name has a digit.
    let word = Some(normalise(word)).filter(|word| !word.contains(|c: char| c.is_ascii_digit()))?;
    names().find(|(_, name)| name.chars().map(plain).eq(word.chars().map(plain))).map(|(verb, _)| verb)
}

pub(crate) fn is_yes(answer: &str) -> bool {
    Language::all().any(|words| words.yes().split('|').any(|yes| yes == normalise(answer.trim())))
}

/// The command that a word is most likely a slip for.
pub(crate) fn nearest_verb(word: &str) -> Option<&'static str> {
    nearest(word, names().map(|(_, name)| name))
}

/// The candidate that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_SLIP: usize = 24;
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    if !(2..=LONGEST_SLIP).contains(&length) {
        return None;
    }
    let distance = |candidate: &str| {
        if candidate.starts_with(&typed) { 1 } else { strsim::osa_distance(&typed, candidate) }
    };
    let best = candidates.into_iter().min_by_key(|candidate| distance(candidate))?;
    (distance(best) <= if length <= 4 { 1 } else { 2 }).then_some(best)
}
