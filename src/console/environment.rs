//! What the surroundings say about how to talk to the player.

use std::io::{self, IsTerminal};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Environment {
    /// Somebody is typing: standard input is a terminal.
    pub interactive: bool,
    /// Somebody is watching: standard output is a terminal.
    pub watched: bool,
    /// Colour is wanted unless a setting says otherwise.
    pub colour: bool,
    pub utf8: bool,
}

impl Environment {
    pub fn detect() -> Self {
        let watched = io::stdout().is_terminal();
        Self {
            interactive: io::stdin().is_terminal(),
            watched,
            colour: watched && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            // Windows consoles take Unicode whatever the code page, and set no locale variables.
            utf8: locale("LC_CTYPE").map_or(cfg!(windows), |name| name.replace('-', "").contains("utf8")),
        }
    }
}

/// The locale of one category, in lower case.
fn locale(category: &str) -> Option<String> {
    let mut values = ["LC_ALL", category, "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    values.find(|value| !value.is_empty()).map(|value| value.to_lowercase())
}
