//! The values that follow a verb: a count, a level, a game or a setting.

pub(super) mod file_name;
pub(crate) mod notation;
pub(super) mod review;
pub(super) mod study;

use std::num::IntErrorKind;

use crate::coach::lesson::LESSONS;
use crate::coach::puzzle::Task;
use crate::engine::Level;
use crate::i18n::{Language, Verb, is_name, is_verb, normalise, split_word};
use crate::output::{LessonProblem, Problem};
use crate::rules::notation::{is_space, narrow};
use crate::settings::{GAMES, Key, NamedGame, Setting, Settings};

/// A game to start. What it leaves open is as in the settings.
#[derive(Clone, Copy, Default)]
pub(in crate::console) struct GameChoice {
    pub game: Option<NamedGame>,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Default)]
pub(in crate::console) enum Opponent {
    #[default]
    AsInSettings,
    Computer(Option<Level>),
}

/// A puzzle to make.
#[derive(Clone, Copy, Default)]
pub(in crate::console) struct PuzzleChoice {
    pub task: Task,
    pub level: Option<Level>,
}

#[derive(Clone)]
pub(in crate::console) enum SetRequest {
    List,
    Show(&'static Setting),
    Change(&'static Setting, String),
}

#[derive(Clone, Copy)]
pub(in crate::console) enum ResumeChoice {
    Latest,
    List,
    /// From 1.
    Number(usize),
}

#[derive(Clone, Copy)]
pub(in crate::console) enum LessonChoice {
    FirstNotDone,
    List,
    /// From 1.
    Number(usize),
}

/// What `analyze` is asked for.
#[derive(Clone, Copy)]
pub(in crate::console) struct AnalysisRequest {
    pub lines: Option<usize>,
    /// It goes on until Ctrl-C.
    pub is_endless: bool,
}

impl SetRequest {
    /// Without a value, the setting is only shown.
    pub fn new(setting: &'static Setting, value: &str) -> Self {
        if value.is_empty() { Self::Show(setting) } else { Self::Change(setting, value.to_owned()) }
    }
}

/// A spreadsheet writes an empty row as bare separators.
pub(in crate::console::commands) fn is_blank(text: &str) -> bool {
    text.chars().all(|character| matches!(character, ',' | ';') || is_space(character))
}

/// A number of moves, which is 1 if it is left out.
pub(in crate::console::commands) fn count(text: &str) -> Result<usize, Problem> {
    if is_blank(text) {
        return Ok(1);
    }
    match text.chars().map(narrow).collect::<String>().parse::<usize>() {
        Ok(count) if count > 0 => Ok(count),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err(Problem::BadCount(text.to_owned())),
    }
}

/// A number from 1, unless it is left out.
pub(in crate::console::commands) fn number(text: &str) -> Result<Option<usize>, Problem> {
    if is_blank(text) {
        return Ok(None);
    }
    count(text).map(Some).map_err(|_| Problem::BadNumber(text.to_owned()))
}

pub(in crate::console::commands) fn analysis_request(text: &str) -> Result<AnalysisRequest, Problem> {
    let is_infinite = |word: &&str| Language::all().any(|words| is_name(word, &words.infinite_words()));
    let (infinite, others): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(is_infinite);
    Ok(AnalysisRequest { lines: number(&others.join(" "))?, is_endless: !infinite.is_empty() })
}

pub(in crate::console::commands) fn level(text: &str) -> Result<Option<Level>, Problem> {
    Ok(as_setting(Key::Level, text)?.map(|settings| settings.level))
}

/// A level, the word for defending, or both in either order.
pub(in crate::console::commands) fn puzzle_choice(text: &str) -> Result<PuzzleChoice, Problem> {
    let is_defend = |word: &str| Language::all().any(|words| is_name(word, &words.defend_words()));
    // Chinese is typed without spaces, so the word may touch the number.
    let is_in_level = |next: char| next.is_numeric() || is_space(next);
    let (task, number) = if is_defend(text.trim_start_matches(is_in_level)) {
        (Task::Defend, text.trim_end_matches(|next: char| !next.is_numeric()))
    } else if is_defend(text.trim_end_matches(is_in_level)) {
        (Task::Defend, text.trim_start_matches(|next: char| !next.is_numeric()))
    } else {
        (Task::Win, text)
    };
    Ok(PuzzleChoice { task, level: level(number)? })
}

pub(in crate::console::commands) fn resume_choice(text: &str) -> Result<ResumeChoice, Problem> {
    if Language::all().any(|words| is_name(text, &words.list_word())) {
        return Ok(ResumeChoice::List);
    }
    match number(text) {
        Ok(Some(number)) => Ok(ResumeChoice::Number(number)),
        Ok(None) => Ok(ResumeChoice::Latest),
        Err(_) => Err(Problem::NotKept),
    }
}

pub(in crate::console::commands) fn lesson_choice(text: &str) -> Result<LessonChoice, Problem> {
    if Language::all().any(|words| is_name(text, &words.list_word())) {
        return Ok(LessonChoice::List);
    }
    match number(text) {
        Ok(None) => Ok(LessonChoice::FirstNotDone),
        Ok(Some(number)) if number <= LESSONS.len() => Ok(LessonChoice::Number(number)),
        Ok(Some(_)) | Err(_) => Err(LessonProblem::NoSuchLesson(text.to_owned()).into()),
    }
}

/// A game by its name, and perhaps the computer with its level: `tictactoe 4 c 1`.
pub(in crate::console::commands) fn named_game_choice(text: &str) -> Result<GameChoice, Problem> {
    let (name, opponent) = split_opponent(text)?;
    Ok(GameChoice { game: named_game(name)?, opponent })
}

/// The same with the game's number in the list. `None` if there is no text.
pub(in crate::console) fn listed_game_choice(text: &str) -> Result<Option<GameChoice>, Problem> {
    if is_blank(text) {
        return Ok(None);
    }
    let (number, opponent) = split_opponent(text)?;
    let index = normalise(number).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    match index.and_then(|index| GAMES.get(index)) {
        Some(&game) => Ok(Some(GameChoice { game: Some(game), opponent })),
        None => Err(Problem::NotOnList { text: number.to_owned(), last: GAMES.len() }),
    }
}

/// A level, a game, or the two in that order.
pub(in crate::console::commands) fn level_and_game(text: &str) -> Result<GameChoice, Problem> {
    let (first_word, rest) = split_word(text);
    let (level, name) = if NamedGame::starting(text).is_some() {
        (None, text)
    } else if NamedGame::starting(rest).is_some() {
        (level(first_word)?, rest)
    } else {
        (level(text)?, "")
    };
    Ok(GameChoice { game: named_game(name)?, opponent: Opponent::Computer(level) })
}

pub(in crate::console::commands) fn set_request(text: &str) -> Result<SetRequest, Problem> {
    if is_blank(text) {
        return Ok(SetRequest::List);
    }
    let (setting, value) = setting_and_value(text)?;
    Ok(SetRequest::new(setting, value))
}

/// The setting that starts a text, and the value after it.
pub(in crate::console) fn setting_and_value(text: &str) -> Result<(&'static Setting, &str), Problem> {
    if let Some(found) = Setting::starting(text) {
        return Ok(found);
    }
    let is_gap = |next: char| next == '=' || is_space(next);
    let (name, value) = text.split_once(is_gap).unwrap_or((text, ""));
    match Setting::named(name) {
        Some(setting) => Ok((setting, value.trim_matches(is_gap))),
        None => Err(Problem::UnknownSetting(name.to_owned())),
    }
}

/// At a prompt, `Ann Bo` and `Ann and Bo` are two people. Quotes or a comma keep a name whole.
pub(in crate::console::commands) fn names(typed: &str) -> String {
    if typed.contains(|next| ",;\"".contains(narrow(next))) {
        return typed.to_owned();
    }
    let is_link = |word| Language::all().any(|words| is_name(word, &words.between_names()));
    match Vec::from_iter(typed.split_whitespace())[..] {
        [first, second] if !second.contains(char::is_numeric) => format!("{first},{second}"),
        [first, link, second] if is_link(link) => format!("{first},{second}"),
        _ => typed.to_owned(),
    }
}

/// The default settings with one changed to the text, if there is a text.
fn as_setting(key: Key, text: &str) -> Result<Option<Settings>, Problem> {
    if text.is_empty() {
        return Ok(None);
    }
    let setting = Setting::of(key);
    let mut settings = Settings::default();
    match setting.apply(&mut settings, text) {
        Some(()) => Ok(Some(settings)),
        None => Err(Problem::BadValue { setting, text: text.to_owned() }),
    }
}

/// A game's name, perhaps with a size.
fn named_game(text: &str) -> Result<Option<NamedGame>, Problem> {
    if text.is_empty() {
        return Ok(None);
    }
    let Some((preset, size)) = NamedGame::starting(text) else {
        return Err(Problem::BadValue { setting: Setting::of(Key::Game), text: text.to_owned() });
    };
    let size = as_setting(Key::Size, size)?.and_then(|settings| settings.size);
    Ok(Some(NamedGame { preset, size }))
}

/// Parts a text at a `c` or a `computer`, after which a level may stand.
fn split_opponent(text: &str) -> Result<(&str, Opponent), Problem> {
    for (at, _) in text.match_indices(is_space) {
        let (word, rest) = split_word(text[at..].trim_start_matches(is_space));
        if is_name(word, "c") || is_verb(word, Verb::Computer) {
            return Ok((&text[..at], Opponent::Computer(level(rest)?)));
        }
    }
    Ok((text, Opponent::AsInSettings))
}
