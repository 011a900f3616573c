//! What the surroundings say about how to talk to the player.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};

use super::window::Window;
use crate::i18n::Language;
use crate::platform::terminal;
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
        let (interactive, watched) = (io::stdin().is_terminal(), io::stdout().is_terminal());
        let utf8 = is_utf8(watched);
        Self {
            interactive,
            watched,
            colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never && terminal::enable_escapes(),
            glyphs: if utf8 && !(watched && may_widen_symbols()) { Glyphs::Stones } else { Glyphs::Ascii },
            window: if watched { Window::of_terminal() } else { Window::default() },
            language: if utf8 { language(interactive && watched) } else { Language::default() },
        }
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The locale of one category, such as `ru_RU.UTF-8`.
fn locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

/// Windows sets no locale variables. Its consoles take Unicode whatever the code page, but what
/// is redirected will be read in that code page.
fn is_utf8(watched: bool) -> bool {
    const UTF8_CODE_PAGE: u32 = 65001;
    match locale("LC_CTYPE") {
        Some(name) => name.to_lowercase().replace('-', "").contains("utf8"),
        None => cfg!(windows) && (watched || terminal::code_page() == Some(UTF8_CODE_PAGE)),
    }
}

/// Under a Japanese, Chinese or Korean code page, the fonts of the legacy Windows console give
/// stones and box lines two columns. Newer terminals give them one but do not always name
/// themselves, so only ASCII is sure to align.
fn may_widen_symbols() -> bool {
    matches!(terminal::code_page(), Some(932 | 936 | 949 | 950))
        && ["WT_SESSION", "TERM_PROGRAM"].into_iter().find_map(variable).is_none()
}

/// A script's language follows the locale alone, which on Windows is the system's. A person may
/// also list languages in `LANGUAGE`, or choose one in the settings of macOS.
fn language(at_terminal: bool) -> Language {
    let parse = |name: &str| name.split(['_', '-', '.', '@']).next()?.parse().ok();
    let listed =
        variable("LANGUAGE").filter(|_| at_terminal).and_then(|list| list.split(':').find_map(parse));
    let of_system = || (at_terminal || cfg!(windows)).then(sys_locale::get_locale)?;
    listed.or_else(|| parse(&locale("LC_MESSAGES").or_else(of_system)?)).unwrap_or_default()
}
