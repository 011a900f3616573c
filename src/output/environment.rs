//! What the surroundings say about how to talk to the player.

use std::io::{self, IsTerminal};

use super::window::Window;
use crate::i18n::Language;
use crate::platform::environment;
use crate::settings::Glyphs;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Environment {
    /// Somebody is typing: standard input is a terminal.
    pub interactive: bool,
    /// Somebody is watching: standard output is a terminal.
    pub watched: bool,
    /// Colour is wanted unless a setting says otherwise.
    pub colour: bool,
    /// The glyphs that `auto` stands for.
    pub glyphs: Glyphs,
    pub language: Language,
    pub window: Window,
}

impl Environment {
    pub fn detect() -> Self {
        let interactive = io::stdin().is_terminal();
        let watched = io::stdout().is_terminal();
        let is_utf8 = environment::is_utf8(watched);
        let may_misalign = watched && environment::may_widen_symbols();
        Self {
            interactive,
            watched,
            colour: environment::wants_colour(),
            glyphs: if is_utf8 && !may_misalign { Glyphs::Stones } else { Glyphs::Ascii },
            window: if watched { Window::of_terminal() } else { Window::default() },
            language: if is_utf8 { language(interactive && watched) } else { Language::default() },
        }
    }
}

/// The first of the user's languages that has a catalog.
fn language(at_terminal: bool) -> Language {
    environment::languages(at_terminal).iter().find_map(|code| code.parse().ok()).unwrap_or_default()
}
