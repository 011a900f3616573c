//! What Tab offers.

use super::argument::Argument;
use super::parser::find_row;
use super::row::Group;
use super::table::TABLE;
use crate::coach::glossary::TERMS;
use crate::console::input::Completion;
use crate::console::state::ModeKind;
use crate::i18n::Language;
use crate::settings::{Key, SETTINGS, Setting};

/// What the last word of a line may become.
pub(in crate::console) fn complete(line: &str, mode: ModeKind) -> Completion {
    let start = line.rfind(' ').map_or(0, |space| space + 1);
    let earlier_words: Vec<&str> = line[..start].split_whitespace().collect();
    let argument = earlier_words.first().and_then(|word| find_row(word, mode)).map(|row| &row.argument);
    let mut candidates = match (argument, &earlier_words[..]) {
        (_, []) => verbs(line, mode),
        (Some(Argument::File(_) | Argument::OptionalFile(_) | Argument::Review(_)), _) => {
            return Completion::FileName;
        }
        (Some(Argument::Game(_)), [_]) => Setting::of(Key::Game).choices(),
        (Some(Argument::Topic(_)), [_]) => help_topics(),
        (Some(Argument::Analysis(_)), [_]) => Language::all().map(|words| words.infinite_word()).collect(),
        (Some(Argument::Puzzle(_)), [_]) => Language::all().map(|words| words.defend_word()).collect(),
        (Some(Argument::KeptWork(_) | Argument::Lesson(_)), [_]) => {
            Language::all().map(|words| words.list_word()).collect()
        }
        (Some(Argument::Setting(_) | Argument::OptionalSetting(_)), [_]) => {
            SETTINGS.iter().map(|setting| setting.name.to_owned()).collect()
        }
        (Some(Argument::Setting(_) | Argument::OptionalSetting(_)), [_, name]) => {
            Setting::named(name).map(Setting::choices).unwrap_or_default()
        }
        _ => Vec::new(),
    };
    let begun = line[start..].to_lowercase();
    candidates.retain(|candidate| candidate.starts_with(&begun));
    Completion::Words { start, candidates }
}

/// What may follow `help`, besides a command.
fn help_topics() -> Vec<String> {
    let mut topics = Vec::new();
    for words in Language::all() {
        topics.push(words.all());
        topics.extend(TERMS.iter().map(|term| term.name(words)));
    }
    topics
}

/// The commands that the mode takes.
fn verbs(begun: &str, mode: ModeKind) -> Vec<String> {
    let mut names = Vec::new();
    for words in Language::all().filter(|words| words.is_english() || !begun.is_empty()) {
        for row in TABLE.iter().filter(|row| row.modes.contains(&mode)) {
            // The steps of an opening would crowd the plain game's list, and so take a few letters.
            let is_hidden = matches!(row.group, Group::Opening(_)) && begun.chars().count() < 2;
            let name = words.verb(row.verb).to_owned();
            if !is_hidden && !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(line: &str, mode: ModeKind) -> Vec<String> {
        match complete(line, mode) {
            Completion::Words { candidates, .. } => candidates,
            Completion::FileName => vec!["a file".to_owned()],
        }
    }

    #[test]
    fn only_what_the_mode_takes_is_offered() {
        assert_eq!(offered("pro", ModeKind::Play), ["progress"]);
        assert_eq!(offered("pro", ModeKind::Study), ["progress", "promote"]);
        assert_eq!(offered("resume l", ModeKind::Menu), ["list"]);
        assert_eq!(offered("save my ga", ModeKind::Puzzle), ["a file"]);
    }
}
