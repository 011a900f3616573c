//! A game that is asked for by name, and the list of games to pick from.

use strum::VariantArray;

use super::keys::Key;
use super::model::Settings;
use super::values::Preset;
use super::wording::spellings;
use crate::i18n::find_name;
use crate::rules::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedGame {
    pub preset: Preset,
    /// In place of the game's usual board.
    pub size: Option<Size>,
}

/// Scripts pick these by number, so a new one goes last.
pub(crate) const GAMES: [NamedGame; 8] = [
    usual(Preset::TicTacToe),
    NamedGame { preset: Preset::TicTacToe, size: Some(Size::square(4)) },
    NamedGame { preset: Preset::TicTacToe, size: Some(Size::square(5)) },
    usual(Preset::Gomoku),
    usual(Preset::Gomoku19),
    usual(Preset::Standard),
    usual(Preset::Renju),
    usual(Preset::Caro),
];

const fn usual(preset: Preset) -> NamedGame {
    NamedGame { preset, size: None }
}

impl NamedGame {
    /// The game whose name, in any language, starts the text; and the rest of the text.
    pub fn starting(text: &str) -> Option<(Preset, &str)> {
        find_name(
            text,
            Preset::VARIANTS.iter().map(|&preset| (preset, spellings(Key::Game, &preset.to_string()))),
        )
    }

    pub fn over(self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        settings.choose_game(self.preset);
        settings.resize(self.size);
        settings
    }
}
