//! The values that follow the verbs of study.

use super::is_blank;
use super::notation::{self, WrittenMove};
use crate::i18n::{Language, Verb, after_verb, is_name, is_verb, normalise, split_word};
use crate::output::{PlayerFilter, Problem, StudyProblem};
use crate::rules::Side;
use crate::rules::notation::is_space;
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub(in crate::console) enum MoveNumber {
    /// 0 is the start.
    Number(usize),
    Last,
}

/// A continuation as it was named.
#[derive(Clone, Copy)]
pub(in crate::console) enum ContinuationName {
    Missing,
    /// From 1. A text that is no number counts as 0.
    Number(usize),
    Letter(char),
}

#[derive(Clone, Copy)]
pub(in crate::console) enum Deletion {
    FromHere,
    Continuation(ContinuationName),
    Comment,
    Label,
    Mark,
}

#[derive(Clone)]
pub(in crate::console) struct Setup {
    pub stones: Vec<SetupStone>,
    pub to_move: Option<Side>,
}

#[derive(Clone)]
pub(in crate::console) struct SetupStone {
    pub point: WrittenMove,
    pub side: Side,
}

#[derive(Clone)]
pub(in crate::console) struct GameFilter {
    pub wanted: GamesWanted,
    /// From 1.
    pub page: usize,
}

#[derive(Clone)]
pub(in crate::console) enum GamesWanted {
    AsBefore,
    All,
    /// Those that reach the position on the board.
    Here,
    Of {
        player: PlayerFilter,
        /// The name together with the colour, if the colour could be a surname.
        whole_text: Option<String>,
    },
}

pub(in crate::console::commands) fn move_number(text: &str) -> Result<MoveNumber, StudyProblem> {
    if let Ok(number) = normalise(text).parse() {
        Ok(MoveNumber::Number(number))
    } else if Language::all().any(|words| is_name(text, &words.line_end())) {
        Ok(MoveNumber::Last)
    } else if Language::all().any(|words| is_name(text, &words.line_start())) {
        Ok(MoveNumber::Number(0))
    } else {
        Err(StudyProblem::NeedsMoveNumber)
    }
}

pub(in crate::console::commands) fn continuation(text: &str) -> ContinuationName {
    if is_blank(text) {
        return ContinuationName::Missing;
    }
    let text = normalise(text);
    match *text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => ContinuationName::Letter(char::from(letter)),
        _ => ContinuationName::Number(text.parse().unwrap_or(0)),
    }
}

pub(in crate::console::commands) fn deletion(text: &str) -> Deletion {
    if is_blank(text) {
        Deletion::FromHere
    } else if is_verb(text, Verb::Comment) {
        Deletion::Comment
    } else if is_verb(text, Verb::Label) {
        Deletion::Label
    } else if is_verb(text, Verb::Mark) {
        Deletion::Mark
    } else {
        Deletion::Continuation(continuation(after_verb(text, Verb::Variation).unwrap_or(text)))
    }
}

/// `all`, `here` or a name with perhaps a colour, and then perhaps a page.
pub(in crate::console::commands) fn game_filter(text: &str, settings: &Settings) -> GameFilter {
    let (before_last_word, last_word) = text.rsplit_once(is_space).unwrap_or(("", text));
    let (name, page) = match super::number(last_word) {
        Ok(page) => (before_last_word, page),
        Err(_) => (text, None),
    };
    GameFilter { wanted: games_wanted(name.trim_matches(is_space), settings), page: page.unwrap_or(1) }
}

/// Words in quotes are always a name.
fn games_wanted(text: &str, settings: &Settings) -> GamesWanted {
    let has_quotes = text.contains('"');
    if is_blank(text) {
        return GamesWanted::AsBefore;
    }
    if !has_quotes && Language::all().any(|words| is_name(text, &words.all())) {
        return GamesWanted::All;
    }
    if !has_quotes && Language::all().any(|words| is_name(text, &words.here_word())) {
        return GamesWanted::Here;
    }
    let unquoted = |name: &str| name.trim_matches(is_space).trim_matches('"').to_owned();
    if let Some((name, last_word)) = text.rsplit_once(is_space)
        && !last_word.contains('"')
        && let Some(side) = side_named(last_word, settings)
    {
        let player = PlayerFilter { name: unquoted(name), side: Some(side) };
        return GamesWanted::Of { player, whole_text: (!has_quotes).then(|| text.to_owned()) };
    }
    GamesWanted::Of { player: PlayerFilter { name: unquoted(text), side: None }, whole_text: None }
}

/// `black MOVE... white MOVE... turn white`, in any order.
pub(in crate::console::commands) fn setup(text: &str, settings: &Settings) -> Result<Setup, Problem> {
    if is_blank(text) {
        return Err(StudyProblem::BadSetup.into());
    }
    let mut groups: Vec<(Side, Vec<&str>)> = Vec::new();
    let mut to_move = None;
    let mut rest = text;
    while !rest.is_empty() {
        let (word, after_word) = split_word(rest);
        rest = after_word;
        if Language::all().any(|words| is_name(word, &words.turn_word())) {
            let (colour, after_colour) = split_word(rest);
            rest = after_colour;
            to_move = Some(side_named(colour, settings).ok_or(StudyProblem::BadSetup)?);
        } else if let Some(side) = side_named(word.trim_end_matches(':'), settings) {
            groups.push((side, Vec::new()));
        } else {
            let (_, words) = groups.last_mut().ok_or(StudyProblem::BadSetup)?;
            words.push(word);
        }
    }

    let mut stones = Vec::new();
    for (side, words) in groups {
        let points = words.join(" ");
        if !is_blank(&points) {
            stones.extend(
                notation::whole_moves(&points, settings)?.into_iter().map(|point| SetupStone { point, side }),
            );
        }
    }
    Ok(Setup { stones, to_move })
}

/// A side by its colour, or by its mark in a game with X and O.
fn side_named(word: &str, settings: &Settings) -> Option<Side> {
    if is_verb(word, Verb::Black) {
        return Some(Side::First);
    }
    if is_verb(word, Verb::White) {
        return Some(Side::Second);
    }
    Side::BOTH
        .into_iter()
        .find(|&side| settings.mark(side).is_some_and(|mark| is_name(word, &mark.to_string())))
}
