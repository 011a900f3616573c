//! The one table of commands, which drives parsing, help, completion and suggestions.

use super::settings::{SETTINGS, Setting, Values};
use super::text::{nearest, padded};
use super::words::Words;
use crate::rules::Choice;
use crate::rules::notation::{is_space, narrow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play,
    Computer,
    Hint,
    Go,
    Threats,
    Review,
    Puzzle,
    Solution,
    Next,
    Last,
    Row,
    Column,
    Stones,
    Again,
    Resume,
    Undo,
    Redo,
    Restart,
    Resign,
    Pass,
    Choose(Choice),
    Forbidden,
    Save,
    Load,
    Board,
    Moves,
    Rules,
    Set,
    Settings,
    Menu,
    Help,
    Quit,
}

/// Where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Menu,
    Game,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Argument {
    None,
    Count,
    Line,
    Game,
    OptionalFile,
    File,
    Setting,
}

pub(crate) struct Entry {
    pub command: Command,
    /// The name in English, Chinese and Russian, then any aliases. All are accepted everywhere.
    names: &'static [&'static str],
    pub argument: Argument,
    /// Where `help` lists it.
    listed: &'static [Topic],
    help: fn(Words) -> String,
}

/// A group of commands that `help` lists when they are of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Menu,
    Game,
    Renju,
    Choice,
    Reading,
    Puzzle,
}

const MENU: &[Topic] = &[Topic::Menu];
const GAME: &[Topic] = &[Topic::Game];
const BOTH: &[Topic] = &[Topic::Menu, Topic::Game];
const READING: &[Topic] = &[Topic::Reading];
const PUZZLE: &[Topic] = &[Topic::Puzzle];
const RENJU: &[Topic] = &[Topic::Renju];
const CHOICE: &[Topic] = &[Topic::Choice];

const fn entry(
    command: Command,
    names: &'static [&'static str],
    argument: Argument,
    listed: &'static [Topic],
    help: fn(Words) -> String,
) -> Entry {
    Entry { command, names, argument, listed, help }
}

#[rustfmt::skip]
static COMMANDS: &[Entry] = &[
    entry(Command::Play, &["play", "开始", "играть", "new"], Argument::Game, MENU, Words::help_play),
    entry(Command::Computer, &["computer", "电脑", "компьютер"], Argument::Count, MENU, Words::help_computer),
    entry(Command::Again, &["again", "再来", "ещё"], Argument::None, MENU, Words::help_again),
    entry(Command::Resume, &["resume", "继续", "продолжить"], Argument::None, MENU, Words::help_resume),
    entry(Command::Undo, &["undo", "悔棋", "отмена", "отменить"], Argument::Count, BOTH, Words::help_undo),
    entry(Command::Redo, &["redo", "恢复", "вернуть"], Argument::Count, GAME, Words::help_redo),
    entry(Command::Hint, &["hint", "提示", "подсказка"], Argument::None, GAME, Words::help_hint),
    entry(Command::Go, &["go", "代下", "ходи"], Argument::None, GAME, Words::help_go),
    entry(Command::Threats, &["threats", "威胁", "угрозы"], Argument::None, GAME, Words::help_threats),
    entry(Command::Review, &["review", "复盘", "разбор"], Argument::OptionalFile, BOTH, Words::help_review),
    entry(Command::Puzzle, &["puzzle", "解题", "задача"], Argument::Count, MENU, Words::help_puzzle),
    entry(Command::Solution, &["solution", "答案", "решение", "ответ"], Argument::None, PUZZLE, Words::help_solution),
    entry(Command::Next, &["next", "下一题", "дальше", "далее"], Argument::None, PUZZLE, Words::help_next),
    entry(Command::Last, &["last", "上一手", "последний"], Argument::None, READING, Words::help_last),
    entry(Command::Row, &["row", "行", "строка"], Argument::Line, READING, Words::help_row),
    entry(Command::Column, &["column", "列", "столбец"], Argument::Line, READING, Words::help_column),
    entry(Command::Stones, &["stones", "棋子", "камни"], Argument::None, READING, Words::help_stones),
    entry(Command::Restart, &["restart", "重来", "заново", "reset"], Argument::None, GAME, Words::help_restart),
    entry(Command::Resign, &["resign", "认输", "сдаться"], Argument::None, GAME, Words::help_resign),
    entry(Command::Board, &["board", "棋盘", "доска"], Argument::None, GAME, Words::help_board),
    entry(Command::Moves, &["moves", "棋谱", "ходы"], Argument::None, GAME, Words::help_moves),
    entry(Command::Rules, &["rules", "规则", "правила"], Argument::None, BOTH, Words::help_rules),
    entry(Command::Save, &["save", "保存", "сохранить"], Argument::OptionalFile, BOTH, Words::help_save),
    entry(Command::Load, &["load", "打开", "открыть"], Argument::File, BOTH, Words::help_load),
    entry(Command::Forbidden, &["forbidden", "禁手", "фолы"], Argument::None, RENJU, Words::help_forbidden),
    entry(Command::Pass, &["pass", "停着", "пас"], Argument::None, RENJU, Words::help_pass),
    entry(Command::Choose(Choice::Black), &["black", "执黑", "чёрные"], Argument::None, CHOICE, Words::help_black),
    entry(Command::Choose(Choice::White), &["white", "执白", "белые"], Argument::None, CHOICE, Words::help_white),
    entry(Command::Choose(Choice::Two), &["two", "加两子", "два"], Argument::None, CHOICE, Words::help_two),
    entry(Command::Set, &["set", "设定", "задать"], Argument::Setting, BOTH, Words::help_set),
    entry(Command::Settings, &["settings", "设置", "настройки"], Argument::None, MENU, Words::help_settings),
    entry(Command::Menu, &["menu", "菜单", "меню"], Argument::None, GAME, Words::help_menu),
    entry(Command::Help, &["help", "帮助", "помощь", "справка", "?"], Argument::None, BOTH, Words::help_help),
    entry(Command::Quit, &["quit", "退出", "выход", "exit"], Argument::None, BOTH, Words::help_quit),
];

impl Entry {
    pub fn name(&self, words: Words) -> &'static str {
        self.names[words as usize]
    }

    /// In another language the English name is given too, since it needs no change of keyboard.
    fn usage(&self, words: Words) -> String {
        let argument = match self.argument {
            Argument::None => String::new(),
            Argument::Count => "[N]".to_owned(),
            Argument::Line => "N".to_owned(),
            Argument::Game => words.argument_game(),
            Argument::File => words.argument_file(),
            Argument::OptionalFile => format!("[{}]", words.argument_file()),
            Argument::Setting => words.argument_setting(),
        };
        let usage = format!("{} {argument}", self.name(words));
        match words {
            Words::English => padded(&usage, 18),
            _ => padded(self.name(Words::English), 10) + &padded(&usage, 21),
        }
    }
}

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

/// A word as the tables spell it. Spreadsheets quote their cells and pad their rows.
pub(crate) fn normalise(word: &str) -> String {
    let word: String = word.chars().map(narrow).collect();
    word.trim_matches(['"', ',', ';']).to_lowercase()
}

pub(crate) fn find(word: &str) -> Option<&'static Entry> {
    // Russian is often typed without its ё.
    let plain = |letter| if letter == 'ё' { 'е' } else { letter };
    let word = normalise(word);
    COMMANDS
        .iter()
        .find(|entry| entry.names.iter().any(|name| name.chars().map(plain).eq(word.chars().map(plain))))
}

pub(crate) fn name(command: Command, words: Words) -> &'static str {
    COMMANDS.iter().find(|entry| entry.command == command).map_or("", |entry| entry.name(words))
}

pub(crate) fn suggest(word: &str) -> Option<&'static str> {
    nearest(word, COMMANDS.iter().flat_map(|entry| entry.names.iter().copied()))
}

/// One line for each command of these topics.
pub(crate) fn help(topics: &[Topic], words: Words) -> impl Iterator<Item = String> {
    let listed = COMMANDS.iter().filter(|entry| entry.listed.iter().any(|topic| topics.contains(topic)));
    listed.map(move |entry| format!("  {} {}", entry.usage(words), (entry.help)(words)))
}

/// The file name after a command. A `#` starts a comment only after a space, and not in quotes.
pub(crate) fn file_argument(line: &str) -> &str {
    let (_, rest) = split_word(line.trim_matches(is_space));
    match rest.chars().next() {
        Some('#') => "",
        Some(quote @ ('"' | '\'')) => rest[1..].split(quote).next().unwrap_or_default(),
        _ => rest.split(" #").next().unwrap_or_default().trim_end(),
    }
}

/// Whether the line so far is a command that goes on with a file name.
pub(crate) fn wants_file(line: &str) -> bool {
    let entry = line.trim_start().split_once(' ').and_then(|(word, _)| find(word));
    entry.is_some_and(|entry| matches!(entry.argument, Argument::File | Argument::OptionalFile))
}

/// Where the word being typed starts, and what it may become.
pub(crate) fn complete(line: &str) -> (usize, Vec<String>) {
    let start = line.rfind(' ').map_or(0, |space| space + 1);
    let values = |name| match Setting::named(name).map(|setting| setting.values) {
        Some(Values::Choice(names)) => names(),
        _ => Vec::new(),
    };
    let before: Vec<&str> = line[..start].split_whitespace().collect();
    let argument = before.first().and_then(|word| find(word)).map(|entry| entry.argument);
    let candidates = match (argument, &before[..]) {
        (_, []) if line.is_ascii() => COMMANDS.iter().map(|entry| entry.name(Words::English)).collect(),
        (_, []) => COMMANDS
            .iter()
            .flat_map(|entry| [Words::Chinese, Words::Russian].map(|words| entry.name(words)))
            .collect(),
        (Some(Argument::Game), [_]) => values("game"),
        (Some(Argument::Setting), [_]) => SETTINGS.iter().map(|setting| setting.name).collect(),
        (Some(Argument::Setting), [_, name]) => values(name),
        _ => Vec::new(),
    };
    let typed = line[start..].to_lowercase();
    let matching = candidates.into_iter().filter(|candidate| candidate.starts_with(&typed));
    (start, matching.map(str::to_owned).collect())
}
