//! A typed line, parsed once.

use std::num::IntErrorKind;
use std::path::PathBuf;

use crate::engine::Level;
use crate::i18n::{Argument, Verb, find_verb, normalise, split_word};
use crate::output::Problem;
use crate::record::Format;
use crate::rules::notation::{self, Entry, Order, SyntaxError, is_space, narrow};
use crate::rules::{Action, Choice};
use crate::settings::{Key, Preset, Setting, Settings};

/// What a line asks for. Each mode answers these in its own way.
pub(crate) enum Command {
    /// Stones, a pass, a choice or a resignation, each with the text that named it.
    Act(Vec<(Action, String)>),
    /// A number alone, with its text: half a move.
    Number(i32, String),
    Unknown(String, SyntaxError),
    Undo(usize),
    Redo(usize),
    Hint,
    Go,
    Resume,
    Help,
    Rules,
    Set(Set),
    General(General),
}

/// The commands that do the same at the menu and in a game.
pub(crate) enum General {
    Play(Option<Preset>),
    Computer(Option<Level>),
    Puzzle(Option<Level>),
    Again,
    Load(PathBuf),
    Settings,
    Menu,
    Quit,
    About(About),
}

/// The commands that need a game, and make no move in it.
pub(crate) enum About {
    Save(Option<PathBuf>),
    Review(Option<PathBuf>),
    Threats,
    Solution,
    Board,
    Moves,
    Stones,
    Last,
    /// Counted from the top.
    Row(i32),
    Column(i32),
    Forbidden,
}

pub(crate) enum Set {
    List,
    Show(&'static Setting),
    Change(&'static Setting, String),
}

impl Command {
    /// The verb that starts a line, if one does, and the line's command under the labels of
    /// `settings`. `None` for a blank line.
    pub(super) fn parse(whole: &str, settings: &Settings) -> Option<(Option<Verb>, Result<Self, Problem>)> {
        let line = Some(notation::content(whole)).filter(|line| !is_blank(line))?;
        let (word, argument) = split_word(line);
        let verb = find_verb(word);
        Some((
            verb,
            verb.map_or_else(
                || Ok(Self::moves(line, settings)),
                |verb| with_verb(verb, argument, whole, settings),
            ),
        ))
    }

    /// A line that is not a command.
    pub fn moves(line: &str, settings: &Settings) -> Self {
        match notation::parse(line, settings.order) {
            Ok(Entry::Moves(moves)) => Self::Act(Vec::from_iter(moves.into_iter().map(|written| {
                (Action::Place(settings.point_at(written.column, written.row)), line[written.span].to_owned())
            }))),
            Ok(Entry::Number(number)) => Self::Number(number, line.to_owned()),
            Err(error) => Self::Unknown(line.to_owned(), error),
        }
    }

    /// The menu's numbers and letters. In a game `c 3` is a point; here it is a level, and `c3` a
    /// left-over move.
    pub(super) fn menu_choice(whole: &str) -> Option<Result<General, Problem>> {
        let line = notation::content(whole);
        let (word, argument) = split_word(line);
        Some(match (normalise(word).as_str(), notation::parse(line, Order::default())) {
            (_, Ok(Entry::Number(1))) => Ok(General::Play(None)),
            (_, Ok(Entry::Number(2))) => Ok(General::Settings),
            (_, Ok(Entry::Number(3))) => Ok(General::Quit),
            // The second of each is the Cyrillic letter that looks the same.
            ("c" | "с", _) => level(argument).map(General::Computer),
            ("p" | "р", _) => level(argument).map(General::Puzzle),
            _ => return None,
        })
    }
}

fn with_verb(verb: Verb, argument: &str, whole: &str, settings: &Settings) -> Result<Command, Problem> {
    if verb.argument() == Argument::None && !is_blank(argument) {
        return Err(Problem::TakesNoArgument(verb, argument.to_owned()));
    }
    let act = |action| Command::Act(vec![(action, String::new())]);
    let (general, about) = (Command::General, |about| Command::General(General::About(about)));
    Ok(match verb {
        Verb::Resign => act(Action::Resign),
        Verb::Pass => act(Action::Pass),
        Verb::Black => act(Action::Choose(Choice::Black)),
        Verb::White => act(Action::Choose(Choice::White)),
        Verb::Two => act(Action::Choose(Choice::Two)),
        Verb::Undo => Command::Undo(count(argument)?),
        Verb::Redo => Command::Redo(count(argument)?),
        Verb::Hint => Command::Hint,
        Verb::Go => Command::Go,
        Verb::Resume => Command::Resume,
        Verb::Help => Command::Help,
        Verb::Rules => Command::Rules,
        Verb::Set => Command::Set(set(argument)?),
        Verb::Play => general(General::Play(value(Key::Game, argument)?.map(|settings| settings.game))),
        Verb::Computer => general(General::Computer(level(argument)?)),
        Verb::Puzzle | Verb::Next => general(General::Puzzle(level(argument)?)),
        Verb::Again | Verb::Restart => general(General::Again),
        Verb::Load => general(General::Load(file(whole, "load")?.ok_or(Problem::NeedsFile("load"))?)),
        Verb::Save => about(About::Save(file(whole, "save")?)),
        Verb::Review => about(About::Review(file(whole, "review")?)),
        Verb::Threats => about(About::Threats),
        Verb::Solution => about(About::Solution),
        Verb::Board => about(About::Board),
        Verb::Moves => about(About::Moves),
        Verb::Stones => about(About::Stones),
        Verb::Last => about(About::Last),
        Verb::Row => about(About::Row(row(argument, settings).ok_or(Problem::NoSuchRow)?)),
        Verb::Column => about(About::Column(column(argument, settings).ok_or(Problem::NoSuchColumn)?)),
        Verb::Forbidden => about(About::Forbidden),
        Verb::Settings => general(General::Settings),
        Verb::Menu => general(General::Menu),
        Verb::Quit => general(General::Quit),
    })
}

/// A spreadsheet writes an empty row as bare separators.
fn is_blank(text: &str) -> bool {
    text.chars().all(|character| matches!(character, ',' | ';') || is_space(character))
}

fn count(argument: &str) -> Result<usize, Problem> {
    match argument.chars().map(narrow).collect::<String>().parse::<usize>() {
        _ if is_blank(argument) => Ok(1),
        Ok(count) if count > 0 => Ok(count),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err(Problem::BadCount(argument.to_owned())),
    }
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

fn level(argument: &str) -> Result<Option<Level>, Problem> {
    Ok(value(Key::Level, argument)?.map(|settings| settings.level))
}

fn row(label: &str, settings: &Settings) -> Option<i32> {
    let label =
        normalise(label).parse().ok().filter(|label| (1..=settings.size().height()).contains(label))?;
    Some(settings.row_label(label))
}

fn column(label: &str, settings: &Settings) -> Option<i32> {
    let label = normalise(label);
    let column = match *label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(i32::from(letter - b'a') + 1),
        _ => label.parse().ok(),
    };
    column.filter(|x| (1..=settings.size().width()).contains(x))
}

pub(super) fn setting(name: &str) -> Result<&'static Setting, Problem> {
    Setting::named(name).ok_or_else(|| Problem::UnknownSetting(name.to_owned()))
}

fn set(argument: &str) -> Result<Set, Problem> {
    match split_word(&argument.replacen('=', " ", 1)) {
        _ if argument.is_empty() => Ok(Set::List),
        (name, "") => setting(name).map(Set::Show),
        (name, value) => Ok(Set::Change(setting(name)?, value.to_owned())),
    }
}

/// The file after a verb, as a shell would read it: `~` is the home folder, and `\ ` is a space.
fn file(whole: &str, verb: &'static str) -> Result<Option<PathBuf>, Problem> {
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
