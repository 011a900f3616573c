//! The one table of commands, which drives parsing, help, completion and suggestions.

pub(crate) use crate::i18n::Argument;
use crate::i18n::{Language, Verb, Words};
use crate::rules::Choice;
use crate::rules::notation::{is_space, narrow};
use crate::settings::{SETTINGS, Setting, Values};
use crate::text::{nearest, padded};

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

pub(crate) struct Entry {
    pub command: Command,
    pub verb: Verb,
    /// Where `help` lists it.
    listed: &'static [Topic],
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

const fn entry(command: Command, verb: Verb, listed: &'static [Topic]) -> Entry {
    Entry { command, verb, listed }
}

#[rustfmt::skip]
static COMMANDS: &[Entry] = &[
    entry(Command::Play, Verb::Play, MENU),
    entry(Command::Computer, Verb::Computer, MENU),
    entry(Command::Again, Verb::Again, MENU),
    entry(Command::Resume, Verb::Resume, MENU),
    entry(Command::Undo, Verb::Undo, BOTH),
    entry(Command::Redo, Verb::Redo, GAME),
    entry(Command::Hint, Verb::Hint, GAME),
    entry(Command::Go, Verb::Go, GAME),
    entry(Command::Threats, Verb::Threats, GAME),
    entry(Command::Review, Verb::Review, BOTH),
    entry(Command::Puzzle, Verb::Puzzle, MENU),
    entry(Command::Solution, Verb::Solution, PUZZLE),
    entry(Command::Next, Verb::Next, PUZZLE),
    entry(Command::Last, Verb::Last, READING),
    entry(Command::Row, Verb::Row, READING),
    entry(Command::Column, Verb::Column, READING),
    entry(Command::Stones, Verb::Stones, READING),
    entry(Command::Restart, Verb::Restart, GAME),
    entry(Command::Resign, Verb::Resign, GAME),
    entry(Command::Board, Verb::Board, GAME),
    entry(Command::Moves, Verb::Moves, GAME),
    entry(Command::Rules, Verb::Rules, BOTH),
    entry(Command::Save, Verb::Save, BOTH),
    entry(Command::Load, Verb::Load, BOTH),
    entry(Command::Forbidden, Verb::Forbidden, RENJU),
    entry(Command::Pass, Verb::Pass, RENJU),
    entry(Command::Choose(Choice::Black), Verb::Black, CHOICE),
    entry(Command::Choose(Choice::White), Verb::White, CHOICE),
    entry(Command::Choose(Choice::Two), Verb::Two, CHOICE),
    entry(Command::Set, Verb::Set, BOTH),
    entry(Command::Settings, Verb::Settings, MENU),
    entry(Command::Menu, Verb::Menu, GAME),
    entry(Command::Help, Verb::Help, BOTH),
    entry(Command::Quit, Verb::Quit, BOTH),
];

impl Entry {
    pub fn name(&self, words: Words) -> &'static str {
        words.verb(self.verb)
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        Language::all().flat_map(|words| words.verb_names(self.verb))
    }

    /// In another language the English name is given too, since it needs no change of keyboard.
    fn usage(&self, words: Words) -> String {
        let argument = match self.verb.argument() {
            Argument::None => String::new(),
            Argument::Number => "[N]".to_owned(),
            Argument::Label => "N".to_owned(),
            Argument::Game => words.argument_game(),
            Argument::File => words.argument_file(),
            Argument::OptionalFile => format!("[{}]", words.argument_file()),
            Argument::Setting => words.argument_setting(),
        };
        let usage = format!("{} {argument}", self.name(words));
        match self.name(words).is_ascii() {
            true => padded(&usage, 18),
            _ => padded(self.name(crate::i18n::Language::English.words()), 10) + &padded(&usage, 21),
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
        .find(|entry| entry.names().any(|name| name.chars().map(plain).eq(word.chars().map(plain))))
}

pub(crate) fn name(command: Command, words: Words) -> &'static str {
    COMMANDS.iter().find(|entry| entry.command == command).map_or("", |entry| entry.name(words))
}

pub(crate) fn suggest(word: &str) -> Option<&'static str> {
    nearest(word, COMMANDS.iter().flat_map(Entry::names))
}

/// One line for each command of these topics.
pub(crate) fn help(topics: &[Topic], words: Words) -> impl Iterator<Item = String> {
    let listed = COMMANDS.iter().filter(|entry| entry.listed.iter().any(|topic| topics.contains(topic)));
    listed.map(move |entry| format!("  {} {}", entry.usage(words), words.verb_help(entry.verb)))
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
    entry.is_some_and(|entry| matches!(entry.verb.argument(), Argument::File | Argument::OptionalFile))
}

/// Where the word being typed starts, and what it may become.
pub(crate) fn complete(line: &str) -> (usize, Vec<String>) {
    let start = line.rfind(' ').map_or(0, |space| space + 1);
    let values = |name| match Setting::named(name).map(|setting| setting.values) {
        Some(Values::Choice(names)) => names(),
        _ => Vec::new(),
    };
    let before: Vec<&str> = line[..start].split_whitespace().collect();
    let argument = before.first().and_then(|word| find(word)).map(|entry| entry.verb.argument());
    let candidates: Vec<String> = match (argument, &before[..]) {
        (_, []) if line.is_ascii() => {
            COMMANDS.iter().map(|entry| entry.name(crate::i18n::Language::English.words()).into()).collect()
        }
        (_, []) => {
            COMMANDS.iter().flat_map(|entry| Language::all().map(|words| entry.name(words).into())).collect()
        }
        (Some(Argument::Game), [_]) => values("game"),
        (Some(Argument::Setting), [_]) => SETTINGS.iter().map(|setting| setting.name.into()).collect(),
        (Some(Argument::Setting), [_, name]) => values(name),
        _ => Vec::new(),
    };
    let typed = line[start..].to_lowercase();
    let matching = candidates.into_iter().filter(|candidate| candidate.starts_with(&typed));
    (start, matching.collect())
}
