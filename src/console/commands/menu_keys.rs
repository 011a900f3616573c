//! What the menu takes besides commands: its numbers and letters, and the words that it shows.

use super::parser;
use super::table::Command;
use super::values::notation;
use super::values::{self, GameChoice, PuzzleChoice, SetRequest};
use crate::coach::puzzle::Task;
use crate::console::state::ModeKind;
use crate::i18n::{Language, Verb, find_whole, is_name, normalise, split_word, yes_or_no};
use crate::output::Problem;
use crate::rules::notation::{MoveLine, Order, content, parse};
use crate::settings::{Computer, Key, Labels, NamedGame, Setting, Settings};

/// A letter on the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MenuKey {
    Games,
    Computer,
    Puzzle,
    Learn,
}

/// The menu's numbers and letters. On a lettered board `c 3` is a point; here it is a level, and `c3`
/// is a left-over move. So is `g 3`, in a script that has played a game.
pub(in crate::console) fn menu_choice(
    whole_line: &str,
    may_be_left_over: bool,
) -> Option<Result<Command, Problem>> {
    let line = content(whole_line);
    match parse(line, Order::default()) {
        Ok(MoveLine::Number(1)) => return Some(Ok(Command::NewGame(GameChoice::default()))),
        Ok(MoveLine::Number(2)) => return Some(Ok(Command::Settings(SetRequest::List))),
        Ok(MoveLine::Number(3)) => return Some(Ok(Command::Quit)),
        _ => {}
    }
    match split_key(line)? {
        (MenuKey::Computer, text) => Some(values::level_and_game(text).map(Command::NewGame)),
        (MenuKey::Puzzle, text) => Some(values::puzzle_choice(text).map(Command::Puzzle)),
        (MenuKey::Games | MenuKey::Learn, text) if may_be_left_over && !text.is_empty() => None,
        (MenuKey::Learn, text) => Some(values::lesson_choice(text).map(Command::Learn)),
        (MenuKey::Games, text) => Some(values::listed_game_choice(text).map(Command::Games)),
    }
}

/// `c1` as `c 1`, if the line is a letter of the menu with a number straight after it.
pub(in crate::console) fn with_space_after_key(line: &str) -> Option<String> {
    let (key, number) = content(line).split_at_checked(1)?;
    let spaced = format!("{key} {number}");
    (number.parse::<u8>().is_ok() && split_key(&spaced).is_some()).then_some(spaced)
}

/// What the menu mentions can be typed there as it stands: a game, a setting, or `two players`.
pub(in crate::console) fn menu_word(whole_line: &str) -> Option<Result<Command, Problem>> {
    let line = content(whole_line);
    if NamedGame::starting(line).is_some() {
        return Some(values::named_game_choice(line).map(Command::NewGame));
    }
    if Language::all().any(|words| is_name(line, &words.two_players())) {
        return Some(Ok(Command::Set(SetRequest::new(
            Setting::of(Key::Computer),
            &Computer::None.to_string(),
        ))));
    }
    let (setting, value) = Setting::starting(line)?;
    // `board size` is a setting, but `board` is a command: the longer name wins.
    let is_command =
        parser::split_verb(line, ModeKind::Menu).is_some_and(|(_, rest)| rest.len() <= value.len());
    if is_command || setting.key == Key::Names {
        return None;
    }
    Some(Ok(Command::Set(SetRequest::new(setting, value))))
}

/// The command that a letter or a yes stands for, at the question that follows a game.
pub(in crate::console) fn key_after_game(whole_line: &str) -> Option<Verb> {
    let line = content(whole_line);
    if yes_or_no(line) == Some(true) {
        return Some(Verb::Again);
    }
    find_whole(line, [(Verb::Again, "a"), (Verb::Swap, "s"), (Verb::Review, "r"), (Verb::Menu, "m")])
}

/// In a puzzle, `p 1` asks for another, unless it is a point of the board.
pub(in crate::console) fn puzzle_key(
    whole_line: &str,
    settings: &Settings,
) -> Option<Result<Command, Problem>> {
    let line = content(whole_line);
    let (MenuKey::Puzzle, text) = split_key(line)? else { return None };
    let is_level = settings.labels() == Labels::Numbers && is_key_with_level(line);
    let choice = values::puzzle_choice(text);
    let is_defence = choice.as_ref().is_ok_and(|choice| choice.task == Task::Defend);
    let is_point = !text.is_empty() && !is_level && !is_defence && notation::column("p", settings).is_some();
    if is_point { None } else { Some(choice.map(Command::Puzzle)) }
}

/// Why `c 2` or `p 2` is not a move. They belong to the menu, so they never give a game letter labels.
pub(super) fn refusal_in_game(line: &str, settings: &Settings) -> Option<Problem> {
    if !is_key_with_level(line) {
        return None;
    }
    let has_numbers = settings.labels() == Labels::Numbers;
    let cause = if has_numbers {
        Problem::LetterOnNumbers(line.to_owned())
    } else {
        Problem::OffBoard(line.to_owned())
    };
    if let Some(Ok(Command::Puzzle(PuzzleChoice { level: Some(level), .. }))) = puzzle_key(line, settings) {
        return Some(Problem::MenuKeyInGame {
            verb: Verb::Puzzle,
            level: level.number(),
            cause: Box::new(cause),
        });
    }
    match split_key(line)? {
        (MenuKey::Computer, text) if has_numbers => {
            let level = values::level(text).ok()??.number();
            Some(Problem::MenuKeyInGame { verb: Verb::Computer, level, cause: Box::new(cause) })
        }
        _ => has_numbers.then_some(cause),
    }
}

/// Whether a line is like `c 2` or `p 2`.
fn is_key_with_level(line: &str) -> bool {
    match split_key(line) {
        Some((MenuKey::Computer | MenuKey::Puzzle, text)) => matches!(values::level(text), Ok(Some(_))),
        Some((MenuKey::Games | MenuKey::Learn, _)) | None => false,
    }
}

/// The letter that starts a line, and the rest of the line.
fn split_key(line: &str) -> Option<(MenuKey, &str)> {
    let (word, rest) = split_word(line);
    if normalise(word).chars().count() != 1 {
        return None;
    }
    // The Cyrillic р looks like a p, though it is on another key.
    let keys = [
        (MenuKey::Games, "g"),
        (MenuKey::Computer, "c"),
        (MenuKey::Puzzle, "p"),
        (MenuKey::Puzzle, "р"),
        (MenuKey::Learn, "l"),
    ];
    Some((find_whole(word, keys)?, rest))
}
