//! Which settings there are, and how they are grouped.

use super::table::{SETTINGS, Setting};
use crate::i18n::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Game,
    Size,
    Win,
    Rule,
    Opening,
    Labels,
    EarlyDraw,
    First,
    Computer,
    Level,
    Time,
    Nodes,
    Seed,
    Threads,
    Glyphs,
    Order,
    Colour,
    Board,
    Language,
    Names,
    Warn,
    Numbers,
    Clock,
}

/// What a setting is about. Only the rules cannot change in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Rules,
    Players,
    Display,
}

impl Key {
    pub fn scope(self) -> Scope {
        match self {
            Self::Game | Self::Size | Self::Win | Self::Rule => Scope::Rules,
            Self::Opening | Self::EarlyDraw | Self::First | Self::Clock => Scope::Rules,
            Self::Computer | Self::Level | Self::Names | Self::Warn => Scope::Players,
            Self::Time | Self::Nodes | Self::Seed | Self::Threads => Scope::Players,
            Self::Glyphs | Self::Labels | Self::Order | Self::Colour | Self::Board => Scope::Display,
            Self::Language | Self::Numbers => Scope::Display,
        }
    }

    pub fn section(self) -> Section {
        match self {
            Self::Game | Self::Size | Self::Win | Self::Computer | Self::Level => Section::Main,
            Self::Language | Self::Names | Self::Warn => Section::Main,
            Self::Rule | Self::Opening | Self::EarlyDraw | Self::First | Self::Clock => Section::Rules,
            Self::Glyphs | Self::Labels | Self::Order | Self::Colour | Self::Board => Section::Display,
            Self::Numbers => Section::Display,
            Self::Time | Self::Nodes | Self::Seed | Self::Threads => Section::Engine,
        }
    }
}

/// A page of the settings screen. The first has what a casual player changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Main,
    Rules,
    Display,
    Engine,
}

impl Section {
    /// The pages behind the first, each with the letter that opens it.
    pub const LINKED: [(Self, &str); 3] = [(Self::Rules, "r"), (Self::Display, "d"), (Self::Engine, "e")];

    /// Its rows, which are numbered from 1.
    pub fn settings(self) -> impl Iterator<Item = &'static Setting> {
        SETTINGS.iter().filter(move |setting| setting.key.section() == self)
    }

    pub fn title(self, words: Words) -> String {
        match self {
            Self::Main => words.menu_settings(),
            Self::Rules => words.section_rules(),
            Self::Display => words.section_display(),
            Self::Engine => words.section_engine(),
        }
    }
}
