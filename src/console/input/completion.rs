//! What Tab offers.

use strum::VariantArray;

use crate::i18n::{Argument, Language, Verb, find_verb};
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
                languages
                    .flat_map(|words| Verb::VARIANTS.iter().map(move |&verb| words.verb(verb).to_owned()))
                    .collect()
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
