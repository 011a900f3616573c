//! What the rest of the program asks of a command's word. The English catalog declares the words.

use super::en::verbs::Verb;
use super::language::Language;
use super::typing::{find_name, find_whole};
use crate::rules::{Action, Choice};

impl Verb {
    /// Its name in English, which is the one that JSON gives.
    pub fn name(self) -> &'static str {
        Language::English.words().verb(self)
    }

    /// The command for an action that is not a stone.
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Place(_) | Action::Timeout => None,
            Action::Declare(_) => Some(Self::Declare),
            Action::Offer(_) => Some(Self::Offer),
            Action::Pass => Some(Self::Pass),
            Action::Draw => Some(Self::Draw),
            Action::Resign => Some(Self::Resign),
            Action::Choose(Choice::Black) => Some(Self::Black),
            Action::Choose(Choice::White) => Some(Self::White),
            Action::Choose(Choice::Two) => Some(Self::Two),
        }
    }

    fn names_in_every_language(self) -> impl Iterator<Item = ((), &'static str)> {
        Language::all().flat_map(move |words| words.verb_names(self)).map(|&name| ((), name))
    }
}

/// Whether a whole text is a name of this verb, in any language.
pub(crate) fn is_verb(text: &str, verb: Verb) -> bool {
    find_whole(text, verb.names_in_every_language()).is_some()
}

/// What follows a name of this verb, if the text starts with one.
pub(crate) fn after_verb(text: &str, verb: Verb) -> Option<&str> {
    let ((), rest) = find_name(text, verb.names_in_every_language())?;
    Some(rest)
}
