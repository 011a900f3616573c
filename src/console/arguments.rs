//! What follows a verb: a count, a level, a game, a label, a setting or a file.

use std::num::IntErrorKind;
use std::path::PathBuf;

use super::command::typed_point;
use crate::engine::Level;
use crate::i18n::{Language, find_verb, is_name, normalise, split_word};
use crate::output::{Problem, Topic};
use crate::record::Format;
use crate::rules::Point;
use crate::rules::notation::{is_space, narrow};
use crate::settings::{GAMES, Key, NamedGame, Setting, Settings};

/// A spreadsheet writes an empty row as bare separators.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|character| matches!(character, ',' | ';') || is_space(character))
}

pub(super) fn count(argument: &str) -> Result<usize, Problem> {
    match argument.chars().map(narrow).collect::<String>().parse::<usize>() {
        _ if is_blank(argument) => Ok(1),
        Ok(count) if count > 0 => Ok(count),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err(Problem::BadCount(argument.to_owned())),
    }
}

/// A number from 1 that counts no moves, if there is an argument.
pub(super) fn ordinal(argument: &str) -> Result<Option<usize>, Problem> {
    let number = (!is_blank(argument)).then(|| count(argument)).transpose();
    number.map_err(|_| Problem::BadNumber(argument.to_owned()))
}

/// The default settings with one changed to the argument, if there is an argument.
fn value(key: Key, argument: &str) -> Result<Option<Settings>, Problem> {
    let (setting, mut settings) = (Setting::of(key), Settings::default());
    match setting.apply(&mut settings, argument) {
        _ if argument.is_empty() => Ok(None),
        Some(()) => Ok(Some(settings)),
        None => Err(Problem::BadValue(setting, argument.to_owned())),
    }
}

pub(super) fn level(argument: &str) -> Result<Option<Level>, Problem> {
    Ok(value(Key::Level, argument)?.map(|settings| settings.level))
}

/// A game's name, perhaps with a size.
pub(super) fn game(argument: &str) -> Result<Option<NamedGame>, Problem> {
    match NamedGame::starting(argument) {
        Some((preset, size)) => {
            Ok(Some(NamedGame { preset, size: value(Key::Size, size)?.and_then(|settings| settings.size) }))
        }
        None if argument.is_empty() => Ok(None),
        None => Err(Problem::BadValue(Setting::of(Key::Game), argument.to_owned())),
    }
}

/// The game with this number in the list.
pub(super) fn listed_game(number: &str) -> Result<NamedGame, Problem> {
    let index = normalise(number).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let game = index.and_then(|index| GAMES.get(index).copied());
    game.ok_or_else(|| Problem::NotOnList(number.to_owned(), GAMES.len()))
}

pub(super) fn topic(argument: &str) -> Result<Topic, Problem> {
    match find_verb(argument) {
        _ if is_blank(argument) => Ok(Topic::Brief),
        _ if Language::all().any(|words| is_name(argument, &words.all())) => Ok(Topic::All),
        verb => verb.map(Topic::Command).ok_or_else(|| Problem::NoSuchTopic(argument.to_owned())),
    }
}

pub(super) fn row(label: &str, settings: &Settings) -> Option<i32> {
    let label =
        normalise(label).parse().ok().filter(|label| (1..=settings.size().height()).contains(label))?;
    Some(settings.row_label(label))
}

pub(super) fn column(label: &str, settings: &Settings) -> Option<i32> {
    let label = normalise(label);
    let column = match *label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(i32::from(letter - b'a') + 1),
        _ => label.parse().ok(),
    };
    column.filter(|x| (1..=settings.size().width()).contains(x))
}

/// At a prompt, `Ann Bo` and `Ann and Bo` are two people. Quotes or a comma keep a name whole.
pub(super) fn names(typed: &str) -> String {
    let is_whole = typed.contains(|next| ",;\"".contains(narrow(next)));
    let is_link = |word| Language::all().any(|words| is_name(word, &words.between_names()));
    match Vec::from_iter(typed.split_whitespace())[..] {
        [first, second] if !is_whole && !second.contains(char::is_numeric) => format!("{first},{second}"),
        [first, link, second] if !is_whole && is_link(link) => format!("{first},{second}"),
        _ => typed.to_owned(),
    }
}

/// A point as the game tells it, such as `column 8, row 3`.
pub(super) fn spelt_point(typed: &str, settings: &mut Settings) -> Option<Result<Point, Problem>> {
    let line = normalise(typed);
    Language::all().find_map(|words| {
        let is_column_first = line.find(&words.column())? < line.find(&words.row())?;
        let labels = line.replace(&words.column(), " ").replace(&words.row(), " ");
        // Chinese has 第 before each number.
        let labels =
            labels.split(|next| is_space(next) || ",;.。第".contains(next)).filter(|label| !label.is_empty());
        let [first, second] = Vec::from_iter(labels)[..] else { return None };
        let (x, y) = if is_column_first { (first, second) } else { (second, first) };
        let row_label = settings.row_label(row(y, settings)?);
        let has_letter = x.contains(char::is_alphabetic);
        Some(typed_point(column(x, settings)?, row_label, has_letter, typed, settings))
    })
}

/// The setting that starts a text, and the value after it.
pub(super) fn setting(text: &str) -> Result<(&'static Setting, &str), Problem> {
    let (name, value) = text.split_once(|next| next == '=' || is_space(next)).unwrap_or((text, ""));
    let by_key = || Some((Setting::named(name)?, value.trim_matches(|next| next == '=' || is_space(next))));
    Setting::starting(text).or_else(by_key).ok_or_else(|| Problem::UnknownSetting(name.to_owned()))
}

/// The file after a verb, as a shell would read it: `~` is the home folder, and `\ ` is a space.
pub(super) fn file(whole: &str, verb: &'static str) -> Result<Option<PathBuf>, Problem> {
    let (_, rest) = split_word(whole.trim_matches(is_space));
    let quoted =
        ['"', '\''].into_iter().find_map(|quote| Some(rest.strip_prefix(quote)?.split_once(quote)?.0));
    let name = quoted.unwrap_or_else(|| without_comment(rest));
    let name = if cfg!(windows) { name.to_owned() } else { name.replace("\\ ", " ") };
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    match name.as_str() {
        "" => Ok(None),
        // Standard input is the dialogue's.
        "-" => Err(Problem::NeedsFile(verb)),
        name => Ok(Some(in_home.unwrap_or(name.into()))),
    }
}

/// A `#` after a space starts a comment, unless the name is not whole yet and goes on, as in
/// `game #1` or `my #best game.sgf`.
fn without_comment(text: &str) -> &str {
    let is_whole = |name: &str| Format::of_path(name.trim_end().as_ref()).is_some();
    let starts_comment = |&at: &usize| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let goes_on = after.starts_with(|c: char| c.is_ascii_digit())
            || !(before.is_empty() && after.starts_with(is_space))
                && is_whole(after.split(" #").next().unwrap_or_default());
        (before.is_empty() || before.ends_with(' ')) && (is_whole(before) || !goes_on)
    };
    text[..text.match_indices('#').map(|(at, _)| at).find(starts_comment).unwrap_or(text.len())].trim_end()
}
