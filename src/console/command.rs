//! A typed line, parsed once.

use std::num::IntErrorKind;
use std::path::PathBuf;

use crate::engine::Level;
use crate::i18n::{
    Argument, Language, Verb, find_verb, find_whole, is_name, normalise, split_verb, split_word,
};
use crate::output::{Problem, Topic};
use crate::record::Format;
use crate::rules::notation::{self, Entry, Order, SyntaxError, is_space, narrow};
use crate::rules::{Action, Choice};
use crate::settings::{GAMES, Key, NamedGame, Setting, Settings};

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
    Draw,
    Help(Topic),
    Rules,
    Set(Set),
    General(General),
}

/// The commands that do the same at the menu and in a game.
pub(crate) enum General {
    Play(Option<NamedGame>),
    Games,
    Computer(Option<Level>, Option<NamedGame>),
    Puzzle(Option<Level>),
    Again,
    Swap,
    Score,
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
        Some(match split_verb(line) {
            Some((verb, argument)) => (Some(verb), with_verb(verb, argument, whole, settings)),
            None => (None, Ok(Self::moves(line, settings))),
        })
    }

    /// A line that is not a command.
    pub fn moves(line: &str, settings: &Settings) -> Self {
        let line = &with_commas(line);
        match notation::parse(line, settings.order) {
            Ok(Entry::Moves(moves)) => Self::Act(Vec::from_iter(moves.into_iter().map(|written| {
                (Action::Place(settings.point_at(written.column, written.row)), line[written.span].to_owned())
            }))),
            Ok(Entry::Number(number)) => Self::Number(number, line.to_owned()),
            Err(error) => Self::Unknown(line.to_owned(), error),
        }
    }

    /// The move that two numbers make, in the order in which they were typed.
    pub fn point(first: i32, second: i32, typed: String, settings: &Settings) -> Self {
        let (column, row) = settings.order.arrange(first, second);
        Self::Act(vec![(Action::Place(settings.point_at(column, row)), typed)])
    }

    /// `22` as `2 2`, on a board where it can mean nothing else.
    pub fn parted(self, settings: &Settings) -> Self {
        match self {
            Self::Number(number @ 10..=99, typed) if settings.size().longer_side() <= 9 => {
                Self::point(number / 10, number % 10, typed, settings)
            }
            command => command,
        }
    }

    /// The menu's numbers and letters. In a game `c 3` is a point; here it is a level, and `c3` a
    /// left-over move. So is `g 3`, in a script that has played a game.
    pub(super) fn menu_choice(whole: &str, may_be_left_over: bool) -> Option<Result<General, Problem>> {
        let line = notation::content(whole);
        Some(match (MenuKey::starting(line), notation::parse(line, Order::default())) {
            (_, Ok(Entry::Number(1))) => Ok(General::Play(None)),
            (_, Ok(Entry::Number(2))) => Ok(General::Settings),
            (_, Ok(Entry::Number(3))) => Ok(General::Quit),
            (Some((MenuKey::Computer, argument)), _) => challenge(argument),
            (Some((MenuKey::Puzzle, argument)), _) => level(argument).map(General::Puzzle),
            (Some((MenuKey::Games, argument)), _) if argument.is_empty() || !may_be_left_over => {
                games(argument)
            }
            _ => return None,
        })
    }

    /// A line that starts with a game's name, which starts that game from the menu.
    pub(super) fn game_name(whole: &str) -> Option<Result<General, Problem>> {
        let line = notation::content(whole);
        NamedGame::starting(line).map(|_| game(line).map(General::Play))
    }
}

/// A letter on the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MenuKey {
    Games,
    Computer,
    Puzzle,
}

impl MenuKey {
    /// The letter that starts a line, and the rest of the line.
    pub fn starting(line: &str) -> Option<(Self, &str)> {
        let (word, rest) = split_word(line);
        // The Cyrillic р looks like a p, though it is on another key.
        let key = find_whole(word, [(Self::Games, "g"), (Self::Computer, "c"), (Self::Puzzle, "p|р")]);
        key.filter(|_| normalise(word).chars().count() == 1).map(|key| (key, rest))
    }

    /// `p 1` asks for another puzzle, unless the board has a column p.
    pub fn in_puzzle(line: &str, settings: &Settings) -> Option<Result<General, Problem>> {
        let (key, argument) = Self::starting(notation::content(line))?;
        let is_point = !argument.is_empty() && column("p", settings).is_some();
        (key == Self::Puzzle && !is_point).then(|| level(argument).map(General::Puzzle))
    }
}

/// The Russian layout has б and ж on the keys of the comma and the semicolon.
fn with_commas(line: &str) -> String {
    let is_comma = |at: usize, letter: char| {
        "бжБЖ".contains(letter) && line[..at].ends_with(|before: char| before.is_ascii_digit())
    };
    line.char_indices().map(|(at, letter)| if is_comma(at, letter) { ',' } else { letter }).collect()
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
        Verb::Draw => Command::Draw,
        Verb::Help => Command::Help(topic(argument)?),
        Verb::Rules => Command::Rules,
        Verb::Settings if is_blank(argument) => general(General::Settings),
        Verb::Set | Verb::Settings => Command::Set(set(argument)?),
        Verb::Names => Command::Set(change(Setting::of(Key::Names), argument)),
        Verb::Play => general(General::Play(game(argument)?)),
        Verb::Games => general(games(argument)?),
        Verb::Computer => general(challenge(argument)?),
        Verb::Swap => general(General::Swap),
        Verb::Score => general(General::Score),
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

/// A game's name, perhaps with a size.
fn game(argument: &str) -> Result<Option<NamedGame>, Problem> {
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

fn games(argument: &str) -> Result<General, Problem> {
    Ok(if is_blank(argument) { General::Games } else { General::Play(Some(listed_game(argument)?)) })
}

/// A level, a game, or the two in that order.
fn challenge(argument: &str) -> Result<General, Problem> {
    let (level, named) = match split_word(argument) {
        _ if NamedGame::starting(argument).is_some() => (None, argument),
        (number, rest) if NamedGame::starting(rest).is_some() => (level(number)?, rest),
        _ => (level(argument)?, ""),
    };
    Ok(General::Computer(level, game(named)?))
}

fn topic(argument: &str) -> Result<Topic, Problem> {
    match find_verb(argument) {
        _ if is_blank(argument) => Ok(Topic::Brief),
        _ if Language::all().any(|words| is_name(argument, &words.all())) => Ok(Topic::All),
        verb => verb.map(Topic::Command).ok_or_else(|| Problem::NoSuchTopic(argument.to_owned())),
    }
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

/// The setting that starts a text, and the value after it.
pub(super) fn setting(text: &str) -> Result<(&'static Setting, &str), Problem> {
    let (name, value) = text.split_once(|next| next == '=' || is_space(next)).unwrap_or((text, ""));
    let by_key = || Some((Setting::named(name)?, value.trim_matches(|next| next == '=' || is_space(next))));
    Setting::starting(text).or_else(by_key).ok_or_else(|| Problem::UnknownSetting(name.to_owned()))
}

fn set(argument: &str) -> Result<Set, Problem> {
    if argument.is_empty() {
        Ok(Set::List)
    } else {
        setting(argument).map(|(setting, value)| change(setting, value))
    }
}

fn change(setting: &'static Setting, value: &str) -> Set {
    if value.is_empty() { Set::Show(setting) } else { Set::Change(setting, value.to_owned()) }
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
