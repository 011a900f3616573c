//! What the surroundings say about how to talk to the player.

use std::io::{self, IsTerminal};

use super::words::Words;
use crate::named::Named;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Environment {
    /// Somebody is typing: standard input is a terminal.
    pub interactive: bool,
    /// Somebody is watching: standard output is a terminal.
    pub watched: bool,
    /// Colour is wanted unless a setting says otherwise.
    pub colour: bool,
    pub utf8: bool,
    pub language: Words,
}

impl Environment {
    pub fn detect() -> Self {
        let watched = io::stdout().is_terminal();
        // Windows consoles take Unicode whatever the code page, and set no locale variables.
        let utf8 = locale("LC_CTYPE").map_or(cfg!(windows), |name| name.replace('-', "").contains("utf8"));
        let language = locale("LC_MESSAGES").or_else(system_language).filter(|_| utf8);
        Self {
            interactive: io::stdin().is_terminal(),
            watched,
            colour: watched && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            utf8,
            language: language
                .and_then(|name| Words::from_name(name.split(['_', '-', '.']).next()?))
                .unwrap_or_default(),
        }
    }
}

/// The locale of one category, in lower case.
fn locale(category: &str) -> Option<String> {
    let mut values = ["LC_ALL", category, "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    values.find(|value| !value.is_empty()).map(|value| value.to_lowercase())
}

#[cfg(windows)]
use sys_locale::get_locale as system_language;

#[cfg(not(windows))]
fn system_language() -> Option<String> {
    None
}
