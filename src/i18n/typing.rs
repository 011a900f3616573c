//! Words as people type them: in any of the languages, and on the wrong keyboard layout too.

use super::language::Language;
use crate::platform::text::is_han;
use crate::rules::notation::{is_space, narrow};

/// The letters of the Russian layout on the keys from a to z.
const RUSSIAN_KEYS: &str = "фисвуапршолдьтщзйкыегмцчня";

/// The first word of a line, and the rest.
pub(crate) fn split_word(line: &str) -> (&str, &str) {
    // Chinese is typed without spaces: 悔棋2.
    let after_han = line.trim_start_matches(is_han);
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

/// Makes a letter narrow and lower case, and turns ё into е, as Russian is often typed.
fn fold(letter: char) -> char {
    let lower = narrow(letter).to_lowercase().next().unwrap_or(letter);
    if lower == 'ё' { 'е' } else { lower }
}

/// Whether a character is ignored in a name, such as a space or a hyphen.
fn is_filler(character: char) -> bool {
    is_space(character) || "-_'\"«»(),;".contains(narrow(character))
}

fn latin_key(letter: char) -> Option<char> {
    RUSSIAN_KEYS.chars().zip('a'..='z').find(|&(russian, _)| russian == letter).map(|(_, latin)| latin)
}

/// What follows a name at the start of a text, if the text starts with it.
fn after_name<'a>(typed: &'a str, name: &str) -> Option<&'a str> {
    let mut rest = typed;
    let mut last = None;
    for (at, wanted) in name.char_indices().filter(|&(_, letter)| !is_filler(letter)) {
        // `gomoku 19 13` is not `gomoku19 13`.
        let is_attached = wanted.is_numeric() && !name[..at].ends_with(is_filler);
        let wanted = fold(wanted);
        if !is_attached {
            rest = rest.trim_start_matches(is_filler);
        }
        let mut letters = rest.chars();
        let next = fold(letters.next()?);
        if next != wanted && latin_key(next) != Some(wanted) {
            return None;
        }
        rest = letters.as_str();
        last = Some(wanted);
    }
    let last = last?;
    let continues_word =
        |next: char| next.is_alphabetic() && !is_han(next) || next.is_numeric() && last.is_numeric();
    let is_gap = |next: char| is_space(next) || "=:)\"»".contains(narrow(next));
    if !is_han(last) && rest.starts_with(continues_word) {
        return None;
    }
    Some(rest.trim_start_matches(is_gap))
}

/// The thing whose name starts the text, and the rest of the text. The longest name wins.
///
/// A thing's names are separated by `|`. A name such as `Язык (Language)` also matches by either part.
pub(crate) fn find_name<T: Copy, N: AsRef<str>>(
    typed: &str,
    named: impl IntoIterator<Item = (T, N)>,
) -> Option<(T, &str)> {
    let rest_after = |names: &str| {
        let names = names.split('|').flat_map(|name| name.split(" (").chain([name]));
        names.filter_map(|name| after_name(typed, name)).min_by_key(|rest| rest.len())
    };
    let found = named.into_iter().filter_map(|(thing, names)| Some((thing, rest_after(names.as_ref())?)));
    found.min_by_key(|(_, rest)| rest.len())
}

/// The thing that the whole text names.
pub(crate) fn find_whole<T: Copy, N: AsRef<str>>(
    typed: &str,
    named: impl IntoIterator<Item = (T, N)>,
) -> Option<T> {
    find_name(typed, named).filter(|(_, rest)| rest.chars().all(is_filler)).map(|(thing, _)| thing)
}

/// Whether the text is one of these names, which are separated by `|`.
pub(crate) fn is_name(typed: &str, names: &str) -> bool {
    find_whole(typed, [((), names)]).is_some()
}

/// Whether an answer is yes or no, if it is either.
pub(crate) fn yes_or_no(answer: &str) -> Option<bool> {
    // No comes first, because the н of нет is on the key of y.
    let noes = Language::all().map(|words| (false, words.no()));
    find_whole(answer, noes.chain(Language::all().map(|words| (true, words.yes()))))
}

/// The candidate that `typed` is most likely a typo for.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_TYPO: usize = 24;
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    if !(2..=LONGEST_TYPO).contains(&length) {
        return None;
    }
    let distance = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        if candidate.starts_with(&typed) { 1 } else { strsim::osa_distance(&typed, &candidate) }
    };
    let best = candidates.into_iter().min_by_key(|candidate| distance(candidate))?;
    let max_distance = if length <= 4 { 1 } else { 2 };
    if distance(best) <= max_distance { Some(best) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_ends_where_its_word_does() {
        let names = [(1, "board"), (2, "Board size"), (3, "棋盘大小"), (4, "Язык (Language)")];
        for (typed, found) in [
            ("board off", Some((1, "off"))),
            ("BOARD-SIZE = 4", Some((2, "4"))),
            ("ищфкв ышяу 4", Some((2, "4"))),
            ("棋盘大小4", Some((3, "4"))),
            ("язык -1", Some((4, "-1"))),
            ("Язык (Language) zh", Some((4, "zh"))),
            ("boards", None),
        ] {
            assert_eq!(find_name(typed, names), found, "{typed}");
        }
    }

    #[test]
    fn a_russian_no_is_not_taken_for_the_key_of_yes() {
        let answers = ["н", "нет", "no", "否", "Y", "нуы", "да", "是", "maybe", ""].map(yes_or_no);
        assert_eq!(answers, [[Some(false); 4], [Some(true); 4], [None; 4]].concat()[..10]);
    }
}
