//! From a typed line to a command of study.

use crate::console::arguments::{count, is_blank, ordinal};
use crate::console::command::Command;
use crate::i18n::{
    Language, StudyVerb, Verb, find_verb, is_name, normalise, split_study_verb, split_verb, split_word,
};
use crate::output::{Problem, StudyProblem};
use crate::rules::notation::{self, is_space};
use crate::rules::{Action, Side};
use crate::settings::Settings;

pub(super) enum StudyCommand {
    Walk(Walk),
    Variations,
    /// Nothing, to see the comment.
    Comment(String),
    Promote,
    Delete(Deleted),
    Undo(usize),
    /// Stones with the text that named each, and the side to move.
    Setup(Vec<(Action, String, Side)>, Option<Side>),
    /// A player's name or nothing, and a page from 1.
    Games(String, usize),
    /// `None` if it is no number.
    Game(Option<usize>),
    Discard,
    Help(Option<StudyVerb>),
}

pub(super) enum Walk {
    Next(usize),
    Back(usize),
    To(usize),
    ToEnd,
    Into(Named),
    Main,
}

/// A continuation as it was named.
#[derive(Clone, Copy)]
pub(super) enum Named {
    /// From 1; 0 if it was not named at all.
    Number(usize),
    Letter(char),
}

pub(super) enum Deleted {
    FromHere,
    Continuation(Named),
    Comment,
}

/// The verb's name and the command, if the line is one of study's own.
pub(super) fn parse(
    whole: &str,
    settings: &mut Settings,
) -> Option<(&'static str, Result<StudyCommand, Problem>)> {
    let line = notation::content(whole);
    if let Some((verb, argument)) = split_study_verb(line) {
        return Some((verb.into(), with_verb(verb, argument, whole, settings)));
    }
    match (split_verb(line), named(line)) {
        (Some((Verb::Help, topic)), _) => {
            let verb = split_study_verb(topic).map(|(verb, _)| verb);
            (verb.is_some() || is_blank(topic)).then(|| (Verb::Help.into(), Ok(StudyCommand::Help(verb))))
        }
        (None, letter @ Named::Letter(_)) => {
            Some((StudyVerb::Variation.into(), Ok(StudyCommand::Walk(Walk::Into(letter)))))
        }
        _ => None,
    }
}

fn with_verb(
    verb: StudyVerb,
    argument: &str,
    whole: &str,
    settings: &mut Settings,
) -> Result<StudyCommand, Problem> {
    let bare = |command| match is_blank(argument) {
        true => Ok(command),
        false => Err(StudyProblem::TakesNoArgument(verb, argument.to_owned())),
    };
    Ok(match verb {
        StudyVerb::Next => StudyCommand::Walk(Walk::Next(count(argument)?)),
        StudyVerb::Back => StudyCommand::Walk(Walk::Back(count(argument)?)),
        StudyVerb::Goto => StudyCommand::Walk(place(argument).ok_or(StudyProblem::NeedsMoveNumber)?),
        StudyVerb::Variations if is_blank(argument) => StudyCommand::Variations,
        StudyVerb::Variation | StudyVerb::Variations => StudyCommand::Walk(Walk::Into(named(argument))),
        StudyVerb::Main => bare(StudyCommand::Walk(Walk::Main))?,
        // A `#` is part of it.
        StudyVerb::Comment => {
            let text = split_study_verb(whole.trim_matches(is_space)).map_or(argument, |(_, text)| text);
            StudyCommand::Comment(text.to_owned())
        }
        StudyVerb::Promote => bare(StudyCommand::Promote)?,
        StudyVerb::Delete => StudyCommand::Delete(match split_study_verb(argument) {
            _ if is_blank(argument) => Deleted::FromHere,
            Some((StudyVerb::Comment, "")) => Deleted::Comment,
            Some((StudyVerb::Variation, which)) => Deleted::Continuation(named(which)),
            _ => Deleted::Continuation(named(argument)),
        }),
        StudyVerb::Undo => StudyCommand::Undo(count(argument)?),
        StudyVerb::Setup => setup(argument, settings)?,
        StudyVerb::Games => {
            let (name, last) = argument.rsplit_once(is_space).unwrap_or(("", argument));
            match ordinal(last) {
                Ok(page) => StudyCommand::Games(name.trim_matches('"').to_owned(), page.unwrap_or(1)),
                Err(_) => StudyCommand::Games(argument.trim_matches('"').to_owned(), 1),
            }
        }
        StudyVerb::Game => StudyCommand::Game(ordinal(argument).ok().flatten()),
        StudyVerb::Discard => bare(StudyCommand::Discard)?,
    })
}

fn place(argument: &str) -> Option<Walk> {
    match normalise(argument).parse() {
        Ok(number) => Some(Walk::To(number)),
        _ if Language::all().any(|words| is_name(argument, &words.line_end())) => Some(Walk::ToEnd),
        _ => Language::all().any(|words| is_name(argument, &words.line_start())).then_some(Walk::To(0)),
    }
}

fn named(text: &str) -> Named {
    match normalise(text).as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Named::Letter(char::from(letter)),
        _ => Named::Number(normalise(text).parse().unwrap_or(0)),
    }
}

fn colour(word: &str, settings: &Settings) -> Option<Side> {
    let by_mark = Side::BOTH
        .into_iter()
        .find(|&side| settings.mark(side).is_some_and(|mark| is_name(word, &mark.to_string())));
    match find_verb(word) {
        Some(Verb::Black) => Some(Side::First),
        Some(Verb::White) => Some(Side::Second),
        _ => by_mark,
    }
}

/// `black MOVE... white MOVE... turn white`, in any order.
fn setup(mut rest: &str, settings: &mut Settings) -> Result<StudyCommand, Problem> {
    let (mut groups, mut to_move) = (Vec::<(Side, String)>::new(), None);
    if is_blank(rest) {
        return Err(StudyProblem::BadSetup.into());
    }
    while !rest.is_empty() {
        let word;
        (word, rest) = split_word(rest);
        if Language::all().any(|words| is_name(word, &words.turn_word())) {
            let side;
            (side, rest) = split_word(rest);
            to_move = Some(colour(side, settings).ok_or(StudyProblem::BadSetup)?);
        } else if let Some(side) = colour(word.trim_end_matches(':'), settings) {
            groups.push((side, String::new()));
        } else {
            groups.last_mut().ok_or(StudyProblem::BadSetup)?.1.extend([word, " "]);
        }
    }
    let mut stones = Vec::new();
    for (side, text) in groups.iter().filter(|(_, text)| !is_blank(text)) {
        stones.extend(
            Command::stones(text.trim_end(), settings)?
                .into_iter()
                .map(|(action, typed)| (action, typed, *side)),
        );
    }
    Ok(StudyCommand::Setup(stones, to_move))
}
