//! What the surroundings say about how to talk to the player.

use std::io::{self, IsTerminal};

use super::window::Window;
use crate::i18n::Language;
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
        let watched = io::stdout().is_terminal();
        let utf8 = is_utf8();
        let locale = sys_locale::get_locale().filter(|_| utf8);
        Self {
            interactive: io::stdin().is_terminal(),
            watched,
            colour: watched && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            glyphs: if utf8 { Glyphs::Stones } else { Glyphs::Ascii },
            window: if watched { Window::of_terminal() } else { Window::default() },
            language: locale.and_then(|name| name.split('-').next()?.parse().ok()).unwrap_or_default(),
        }
    }
}

/// Windows consoles take Unicode whatever the code page, and set no locale variables.
fn is_utf8() -> bool {
    let mut values = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locale = values.find(|value| !value.is_empty());
    locale.map_or(cfg!(windows), |name| name.to_lowercase().replace('-', "").contains("utf8"))
}
