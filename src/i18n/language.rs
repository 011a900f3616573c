//! The languages, and phrases that are put together alike in all of them.

use strum::VariantArray;

use super::en::verbs::Verb;
use super::en::{Catalog, English};
use super::ru::Russian;
use super::zh::Chinese;
use crate::platform::text::excerpt;
use crate::rules::NamedOpening;

/// The characters of a typed text that a message repeats.
const QUOTED_LENGTH: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Language {
    #[default]
    #[strum(to_string = "en")]
    English,
    #[strum(to_string = "zh")]
    Chinese,
    #[strum(to_string = "ru")]
    Russian,
}

impl Language {
    pub fn words(self) -> Words {
        Words(match self {
            Self::English => &English,
            Self::Chinese => &Chinese,
            Self::Russian => &Russian,
        })
    }

    /// Every catalog, since what is typed is understood in any language.
    pub fn all() -> impl Iterator<Item = Words> {
        Self::VARIANTS.iter().map(|language| language.words())
    }
}

/// The messages of one language.
#[derive(Clone, Copy)]
pub(crate) struct Words(pub(super) &'static dyn Catalog);

impl Words {
    pub fn is_english(self) -> bool {
        self.own_name() == Language::English.words().own_name()
    }

    /// A command's name, and then its aliases.
    pub fn verb_names(self, verb: Verb) -> &'static [&'static str] {
        self.0.verb(verb).names
    }

    pub fn verb(self, verb: Verb) -> &'static str {
        self.verb_names(verb).first().unwrap_or(&"")
    }

    pub fn verb_help(self, verb: Verb) -> &'static str {
        self.0.verb(verb).help
    }

    pub fn list(self, items: impl IntoIterator<Item = impl Into<String>>) -> String {
        joined(items, &self.between_items())
    }

    /// `black, white or two`.
    pub fn one_of(self, verbs: &[Verb]) -> String {
        let mut names: Vec<&str> = verbs.iter().map(|&verb| self.verb(verb)).collect();
        let last = names.pop().unwrap_or_default();
        self.either(self.list(names), last)
    }

    /// What somebody typed, for use in a message.
    pub fn quoted(self, typed: &str) -> String {
        self.in_quotes(excerpt(typed, QUOTED_LENGTH))
    }

    pub fn clauses(self, clauses: impl IntoIterator<Item = impl Into<String>>) -> String {
        joined(clauses, &self.between_clauses())
    }

    /// A list whose items may have lists in them.
    pub fn groups(self, groups: impl IntoIterator<Item = impl Into<String>>) -> String {
        joined(groups, &self.between_groups())
    }

    pub fn sentences(self, sentences: impl IntoIterator<Item = impl Into<String>>) -> String {
        joined(sentences, &self.between_sentences())
    }

    pub fn game_length(self, count: usize) -> String {
        self.counted(count, &self.noun_moves_played())
    }

    /// The length of a forced win.
    pub fn moves(self, count: usize) -> String {
        self.counted(count, &self.noun_moves_to_win())
    }

    pub fn losing_moves(self, count: usize) -> String {
        self.counted(count, &self.noun_losing_moves())
    }

    pub fn moves_that_gave_in(self, count: usize) -> String {
        self.counted(count, &self.noun_moves_that_gave_in())
    }

    pub fn missed_wins(self, count: usize) -> String {
        self.counted(count, &self.noun_missed_wins())
    }

    pub fn weak_moves(self, count: usize) -> String {
        self.counted(count, &self.noun_weak_moves())
    }

    pub fn opening_name(self, opening: NamedOpening) -> String {
        self.opening_names().split('|').nth(opening.index()).unwrap_or_default().to_owned()
    }

    pub fn fifth_moves(self, count: usize) -> String {
        self.counted(count, &self.noun_fifth_moves())
    }

    pub fn other_games(self, count: usize) -> String {
        self.counted(count, &self.noun_other_games())
    }

    pub fn stones(self, count: usize) -> String {
        self.counted(count, &self.noun_stones())
    }

    pub fn marks(self, count: usize) -> String {
        self.counted(count, &self.noun_marks())
    }

    fn counted(self, count: usize, forms: &str) -> String {
        format!("{count} {}", forms.split('|').nth(self.0.plural_form(count)).unwrap_or(forms))
    }
}

fn joined(items: impl IntoIterator<Item = impl Into<String>>, separator: &str) -> String {
    items.into_iter().map(Into::into).collect::<Vec<String>>().join(separator)
}
