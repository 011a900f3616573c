//! A line that was not understood: the part at fault, and what may have been meant.

use crate::i18n::{Verb, Words, nearest, split_word};
use crate::output::problem::{Guess, UnknownLine};
use crate::output::theme::Theme;
use crate::platform::text::{excerpt, is_han};
use crate::record::link_in;
use crate::rules::notation::{self, MoveLine, Order, SyntaxError, is_space};
use crate::settings::{Key, NamedGame, Preset, SETTINGS, Setting, names, value_name};

const LONGEST_COMMAND: usize = 40;

/// The command that the line was probably meant to be.
pub(super) fn suggestion(words: Words, line: &UnknownLine) -> Option<String> {
    let text = &line.text;
    let with_verb_before = |verb| words.to_do_that(words.verb(verb), excerpt(text, LONGEST_COMMAND));
    if link_in(text).is_some() {
        return Some(words.paste_the_link(words.verb(Verb::Paste)));
    }
    if NamedGame::starting(text).is_some() {
        return Some(with_verb_before(Verb::Play));
    }
    if Setting::starting(text).is_some_and(|(_, value)| !value.is_empty()) {
        return Some(with_verb_before(Verb::Set));
    }
    let (word, _) = split_word(text);
    let meant = match line.guess {
        Some(Guess::OnlyInStudy) => return Some(words.only_in_study(words.verb(Verb::Study))),
        Some(Guess::Command(name)) => name.to_owned(),
        None => nearest_game(words, word)?,
    };
    Some(words.did_you_mean(words.quoted(word), meant))
}

fn nearest_game(words: Words, word: &str) -> Option<String> {
    let games = Vec::from_iter(
        names::<Preset>().iter().map(|game| value_name(words, Key::Game, game).to_lowercase()),
    );
    nearest(word, games.iter().map(String::as_str).chain(["tictactoe"])).map(str::to_owned)
}

pub(super) fn syntax(theme: &Theme<'_>, line: &str, error: &SyntaxError) -> String {
    let words = theme.words;
    let (word, _) = split_word(line);
    let cause = match *error {
        SyntaxError::Character(char::REPLACEMENT_CHARACTER) => words.not_utf8(),
        // A Cyrillic р may be the key of h, or be taken for a p, so it is not guessed at.
        SyntaxError::Character(letter) if is_non_latin_column(letter, line) => {
            words.not_latin(words.quoted(&letter.to_string()))
        }
        // The parser knows only the letters of columns, and takes any other for a stray sign.
        SyntaxError::Character(_) if word.chars().all(char::is_alphabetic) && !word.is_ascii() => {
            words.unknown_word(words.quoted(word))
        }
        SyntaxError::Character(character) => words.stray_character(words.quoted(&character.to_string())),
        SyntaxError::Word(ref word) => words.unknown_word(words.quoted(word)),
        SyntaxError::Incomplete(ref rest) => match tokens(line).find(|token| is_mistyped(token)) {
            Some(token) => words.not_a_number(words.quoted(token)),
            None => words.half_a_move(words.quoted(rest)),
        },
        SyntaxError::Empty => words.no_move_in_line(),
    };
    words.sentences([cause, theme.how_to_move()])
}

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| is_space(character) || ",;()[]\"'".contains(character))
}

/// Whether a token has a letter where a digit was meant, as in `1o` and `l0`.
fn is_mistyped(token: &str) -> bool {
    let is_mixed =
        token.contains(char::is_numeric) && token.contains(char::is_alphabetic) && !token.contains('=');
    let is_points = matches!(notation::parse(token, Order::ColumnFirst),
        Ok(MoveLine::Moves(moves)) if moves.iter().all(|written| written.row > 0));
    is_mixed && !is_points
}

/// Whether a letter of another alphabet stands where the letter of a column would.
fn is_non_latin_column(letter: char, line: &str) -> bool {
    let letters = |token: &str| token.chars().filter(|letter| letter.is_alphabetic()).count();
    let is_alone = tokens(line).any(|token| token.starts_with(letter) && letters(token) == 1);
    letter.is_alphabetic() && !is_han(letter) && is_alone && line.contains(char::is_numeric)
}

/// Refuses a number such as `810`, and suggests each way to split it into a point on the board.
pub(super) fn run_together(theme: &Theme<'_>, typed: &str) -> String {
    let words = theme.words;
    let size = theme.settings.size();
    let digits: String = typed.chars().map(notation::narrow).filter(char::is_ascii_digit).collect();
    let (highest_first, highest_second) = theme.settings.order.arrange(size.width(), size.height());
    let is_label =
        |text: &str, highest| !text.starts_with('0') && text.parse().is_ok_and(|label: i32| label <= highest);
    let mut points = Vec::new();
    for at in 1..digits.len().min(3) {
        let (first, second) = digits.split_at(at);
        if is_label(first, highest_first) && is_label(second, highest_second) {
            points.push(format!("{first} {second}"));
        }
    }
    let advice = match points.into_iter().reduce(|one, other| words.either(one, other)) {
        Some(meant) => words.meant(meant),
        None => theme.how_to_move(),
    };
    words.sentences([words.off_board(words.quoted(typed)), advice])
}

pub(super) fn unknown_setting(words: Words, name: &str) -> String {
    let titles = Vec::from_iter(SETTINGS.iter().map(|setting| setting.title(words)));
    let known = SETTINGS.iter().map(|setting| setting.name).chain(titles.iter().map(String::as_str));
    match nearest(name, known) {
        Some(meant) => words.did_you_mean(words.quoted(name), meant),
        None => words.unknown_setting(words.quoted(name), words.list(&titles)),
    }
}
