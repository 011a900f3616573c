//! What Tab offers.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::i18n::{Argument, Language, StudyVerb, Verb, Words, find_verb};
use crate::settings::{Key, SETTINGS, Setting};

/// Whether the line so far is a command that goes on with a file name.
pub(super) fn wants_file(line: &str) -> bool {
    let verb = line.trim_start().split_once(' ').and_then(|(word, _)| find_verb(word));
    verb.is_some_and(|verb| matches!(verb.argument(), Argument::File | Argument::OptionalFile))
}

/// Where the word being typed starts, and what it may become.
pub(super) fn complete(line: &str) -> (usize, Vec<String>) {
    let start = line.rfind(' ').map_or(0, |space| space + 1);
    let before: Vec<&str> = line[..start].split_whitespace().collect();
    let mut candidates =
        match (before.first().and_then(|word| find_verb(word)).map(Verb::argument), &before[..]) {
            (_, []) => {
                let languages = Language::all().filter(|words| words.is_english() || !line.is_empty());
                let mut verbs = BTreeSet::new();
                let named = |words: Words| {
                    // Those of study and of offers would crowd the plain game's list, and so take a few letters.
                    let is_begun = line.chars().count() > 1;
                    let of_study = StudyVerb::VARIANTS.iter().filter(move |_| is_begun);
                    let is_plain =
                        |verb| !matches!(verb, Verb::Stay | Verb::Declare | Verb::Offer | Verb::Pick);
                    let verbs = Verb::VARIANTS.iter().filter(move |&&verb| is_begun || is_plain(verb));
                    verbs
                        .map(move |&verb| words.verb(verb))
                        .chain(of_study.map(move |&verb| words.study_verb(verb)))
                };
                languages.flat_map(named).filter(|&name| verbs.insert(name)).map(str::to_owned).collect()
            }
            (Some(Argument::Game), [_]) => Setting::of(Key::Game).choices(),
            (Some(Argument::Topic), [_]) => Language::all().map(|words| words.all()).collect(),
            (Some(Argument::Setting), [_]) => {
                SETTINGS.iter().map(|setting| setting.name.to_owned()).collect()
            }
            (Some(Argument::Setting), [_, name]) => {
                Setting::named(name).map(Setting::choices).unwrap_or_default()
            }
            _ => Vec::new(),
        };
    candidates.retain(|candidate: &String| candidate.starts_with(&line[start..].to_lowercase()));
    (start, candidates)
}
