//! From a typed line to its command: by its verb, or by the menu's numbers and letters.

use super::arguments::{
    column, count, file, game, is_blank, level, listed_game, ordinal, row, setting, spelt_point, topic,
};
use super::command::{About, Command, General, OpeningStep, Set};
use crate::i18n::{Argument, Language, Verb, find_whole, is_name, normalise, split_verb, split_word};
use crate::output::Problem;
use crate::platform::text::is_han;
use crate::rules::notation::{self, MoveLine, Order, is_space};
use crate::rules::{Action, Choice};
use crate::settings::{Computer, Key, Labels, NamedGame, Setting, Settings};

/// How many moves `analyze` shows unless it is told.
const USUAL_LINES: usize = 3;

/// The verb that starts a line, if one does, and the line's command under the labels of
/// `settings`. `None` for a blank line.
pub(super) fn command(
    whole: &str,
    settings: &mut Settings,
) -> Option<(Option<Verb>, Result<Command, Problem>)> {
    let line = Some(notation::content(whole)).filter(|line| !is_blank(line))?;
    let verb = split_verb(line);
    let may_be_point = matches!(verb, Some((Verb::Column | Verb::Row, _))) || line.starts_with(is_han);
    if let Some(point) = may_be_point.then(|| spelt_point(line, settings)).flatten() {
        return Some((None, point.map(|point| Command::Act(vec![(Action::Place(point), line.to_owned())]))));
    }
    Some(match verb {
        Some((verb, argument)) => (Some(verb), with_verb(verb, argument, whole, settings)),
        None if settings.labels() == Labels::Numbers && MenuKey::has_level(line) => {
            (None, Err(Problem::LetterOnNumbers(line.to_owned())))
        }
        None => (None, Command::moves(line, settings)),
    })
}

fn with_verb(verb: Verb, argument: &str, whole: &str, settings: &mut Settings) -> Result<Command, Problem> {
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
        Verb::Stay => Command::Step(OpeningStep::Stay),
        Verb::Declare | Verb::Offer | Verb::Pick if is_blank(argument) => {
            return Err(Problem::NeedsArgument(verb));
        }
        Verb::Declare => {
            let count = normalise(argument).parse::<i128>().map_err(|_| Problem::NeedsArgument(verb))?;
            // No opening allows 0, and the referee says what it does allow.
            act(Action::Declare(u8::try_from(count).unwrap_or(0)))
        }
        Verb::Offer => Command::Step(OpeningStep::Offer(Command::stones(argument, settings)?)),
        Verb::Pick => {
            let [stone] =
                Command::stones(argument, settings)?.try_into().map_err(|_| Problem::NeedsArgument(verb))?;
            Command::Step(OpeningStep::Pick(stone))
        }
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
        Verb::Play => general(play(argument, game)?),
        Verb::Games => general(games(argument)?),
        Verb::Computer => general(challenge(argument)?),
        Verb::Swap => general(General::Swap),
        Verb::Score => general(General::Score),
        Verb::Next if is_blank(argument) => general(General::NextPuzzle),
        Verb::Retry => general(General::Retry(ordinal(argument)?)),
        Verb::Progress => general(General::Progress),
        Verb::Analyze => about(About::Analyze(ordinal(argument)?.unwrap_or(USUAL_LINES))),
        Verb::Compare if is_blank(argument) => return Err(Problem::NeedsMoves),
        Verb::Compare => about(About::Compare(Command::stones(argument, settings)?)),
        Verb::Puzzle | Verb::Next => general(General::Puzzle(level(argument)?)),
        Verb::Again | Verb::Restart => general(General::Again),
        Verb::Load => general(General::Load(file(whole, "load")?.ok_or(Problem::NeedsFile("load"))?)),
        Verb::Study => general(General::Study(file(whole, "study")?)),
        // A link has its moves after a `#`.
        Verb::Paste => {
            general(General::Paste((!is_blank(argument)).then(|| split_word(whole.trim()).1.to_owned())))
        }
        Verb::Position => about(About::Position),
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

/// A game, and perhaps the computer with its level: `tictactoe 4 c 1`. `game` reads the first part.
fn play(text: &str, game: fn(&str) -> Result<Option<NamedGame>, Problem>) -> Result<General, Problem> {
    let opponent = text.match_indices(is_space).find_map(|(at, _)| {
        let rest = text[at..].trim_start_matches(is_space);
        let by_key =
            MenuKey::starting(rest).filter(|&(key, _)| key == MenuKey::Computer).map(|(_, level)| level);
        let by_verb = || split_verb(rest).filter(|&(verb, _)| verb == Verb::Computer).map(|(_, level)| level);
        Some((&text[..at], by_key.or_else(by_verb)?))
    });
    Ok(match opponent {
        Some((named, number)) => General::Computer(level(number)?, game(named)?),
        None => General::Play(game(text)?),
    })
}

/// The list of games, or one of them by its number.
pub(super) fn games(argument: &str) -> Result<General, Problem> {
    if is_blank(argument) {
        Ok(General::Games)
    } else {
        play(argument, |number| listed_game(number).map(Some))
    }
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

/// The menu's numbers and letters. On a lettered board `c 3` is a point; here it is a level, and `c3` a
/// left-over move. So is `g 3`, in a script that has played a game.
pub(super) fn menu_choice(whole: &str, may_be_left_over: bool) -> Option<Result<General, Problem>> {
    let line = notation::content(whole);
    Some(match (MenuKey::starting(line), notation::parse(line, Order::default())) {
        (_, Ok(MoveLine::Number(1))) => Ok(General::Play(None)),
        (_, Ok(MoveLine::Number(2))) => Ok(General::Settings),
        (_, Ok(MoveLine::Number(3))) => Ok(General::Quit),
        (Some((MenuKey::Computer, argument)), _) => challenge(argument),
        (Some((MenuKey::Puzzle, argument)), _) => level(argument).map(General::Puzzle),
        (Some((MenuKey::Games, argument)), _) if argument.is_empty() || !may_be_left_over => games(argument),
        _ => return None,
    })
}

/// What the menu mentions can be typed there as it stands: a game, a setting, or `two players`.
pub(super) fn menu_word(whole: &str) -> Option<Result<Command, Problem>> {
    let line = notation::content(whole);
    if NamedGame::starting(line).is_some() {
        return Some(play(line, game).map(Command::General));
    }
    if Language::all().any(|words| is_name(line, &words.two_players())) {
        return Some(Ok(Command::Set(change(Setting::of(Key::Computer), &Computer::None.to_string()))));
    }
    // `board size` is a setting, but `board` is a command.
    let after_verb = split_verb(line).map_or(usize::MAX, |(_, rest)| rest.len());
    let named = Setting::starting(line)
        .filter(|(setting, value)| value.len() < after_verb && setting.key != Key::Names);
    named.map(|(setting, value)| Ok(Command::Set(change(setting, value))))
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

    /// `c 2` and `p 2` are the menu's, so they are never the move that gives a game letter labels.
    fn has_level(line: &str) -> bool {
        matches!(Self::starting(line), Some((Self::Computer | Self::Puzzle, rest)) if matches!(level(rest), Ok(Some(_))))
    }

    /// `p 1` asks for another puzzle, unless the board has a column p.
    pub fn in_puzzle(line: &str, settings: &Settings) -> Option<Result<General, Problem>> {
        let (key, argument) = Self::starting(notation::content(line))?;
        let is_level = settings.labels() == Labels::Numbers && Self::has_level(notation::content(line));
        let is_point = !argument.is_empty() && !is_level && column("p", settings).is_some();
        (key == Self::Puzzle && !is_point).then(|| level(argument).map(General::Puzzle))
    }
}
