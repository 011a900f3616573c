//! What environment variables and the locale say about the terminal and its user.

use std::io;

use anstream::{AutoStream, ColorChoice};

use super::terminal;

const UTF8_CODE_PAGE: u32 = 65001;
/// Japanese, simplified Chinese, Korean and traditional Chinese.
const EAST_ASIAN_CODE_PAGES: [u32; 4] = [932, 936, 949, 950];

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The locale of one category, such as `ru_RU.UTF-8`.
fn locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

/// Whether standard output takes colour, by what it is and by `NO_COLOR` and its relatives.
pub(crate) fn wants_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never && terminal::enable_escapes()
}

/// Windows sets no locale variables. Its consoles take Unicode whatever the code page, but what
/// is redirected will be read in that code page.
pub(crate) fn is_utf8(output_is_terminal: bool) -> bool {
    match locale("LC_CTYPE") {
        Some(name) => name.to_lowercase().replace('-', "").contains("utf8"),
        None => cfg!(windows) && (output_is_terminal || terminal::code_page() == Some(UTF8_CODE_PAGE)),
    }
}

/// Under an East Asian code page, the fonts of the legacy Windows console give stones and box
/// lines two columns. Newer terminals give them one but do not always name themselves, so only
/// ASCII is sure to align.
pub(crate) fn may_widen_symbols() -> bool {
    let is_east_asian = terminal::code_page().is_some_and(|page| EAST_ASIAN_CODE_PAGES.contains(&page));
    let is_newer_terminal = variable("WT_SESSION").is_some() || variable("TERM_PROGRAM").is_some();
    is_east_asian && !is_newer_terminal
}

/// Language codes such as `ru`, the most wanted first.
///
/// A script's language follows the locale alone, which on Windows is the system's. A person may
/// also list languages in `LANGUAGE`, or choose one in the settings of macOS.
pub(crate) fn languages(at_terminal: bool) -> Vec<String> {
    let mut codes = Vec::new();
    if at_terminal && let Some(list) = variable("LANGUAGE") {
        codes.extend(list.split(':').map(language_code));
    }
    let mut messages = locale("LC_MESSAGES");
    if messages.is_none() && (at_terminal || cfg!(windows)) {
        messages = sys_locale::get_locale();
    }
    if let Some(name) = messages {
        codes.push(language_code(&name));
    }
    codes
}

fn language_code(locale: &str) -> String {
    locale.split(['_', '-', '.', '@']).next().unwrap_or_default().to_owned()
}
