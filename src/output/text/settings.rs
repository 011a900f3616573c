//! The settings screen, and the answers of `set`.

use textwrap::core::display_width;

use super::layout::padded;
use super::page::Page;
use crate::i18n::Words;
use crate::output::theme::Theme;
use crate::settings::{Glyphs, Key, SETTINGS, Section, Setting, Settings, Values, about_value, value_name};

/// Lists every setting with its value, for `set` without arguments. The English names are given
/// in every language, since flags and files use them.
pub(super) fn values(page: &mut Page<'_>) {
    let words = page.words;
    let settings = page.theme.settings;
    let is_narrow = page.theme.window().is_narrow();
    page.table(SETTINGS.iter().map(|setting| {
        let name = if words.is_english() || is_narrow { "" } else { setting.name };
        [name.to_owned(), setting.title(words), setting.shown(words, settings)]
    }));
}

pub(super) fn screen(page: &mut Page<'_>, section: Section) {
    let theme = &page.theme.clone();
    let words = page.words;
    page.say_all([String::new(), theme.bold(&section.title(words))]);
    let is_narrow = theme.window().is_narrow();
    let value_width = explained_value_width(theme, section);
    let mut rows = Vec::new();
    for (index, setting) in section.settings().enumerate() {
        let mut value = setting.shown(words, theme.settings);
        let meaning = about_setting(theme, setting);
        if !meaning.is_empty() && !is_narrow {
            value = padded(&value, value_width + 2) + &meaning;
        }
        rows.push(row(theme, index + 1, (setting.label)(words), value));
    }
    if section == Section::Main {
        for (linked, letter) in Section::LINKED {
            let about = if is_narrow { String::new() } else { about_section(words, linked) };
            rows.push(row(theme, letter, linked.title(words), about));
        }
    }
    rows.push(row(theme, 0, words.back(), String::new()));
    page.table(rows);
}

pub(super) fn changed(page: &mut Page<'_>, setting: &Setting) {
    let words = page.words;
    let value = setting.shown(words, page.theme.settings);
    page.say(words.named((setting.label)(words), value) + &words.full_stop());
}

/// Lists the values that a setting can be changed to.
pub(super) fn choices(page: &mut Page<'_>, setting: &Setting) {
    let theme = &page.theme.clone();
    let words = page.words;
    if let Values::Typed(_, describe) = setting.values {
        return page.say(words.named((setting.label)(words), describe(words)) + &words.full_stop());
    }
    page.table(setting.choices().iter().zip(1..).map(|(choice, number)| {
        let mut name = value_name(words, setting.key, choice);
        // A level's name is its number, which the row shows already.
        if name == number.to_string() {
            name.clear();
        }
        row(theme, number, name, about(theme, setting.key, choice))
    }));
}

fn row(theme: &Theme<'_>, key: impl std::fmt::Display, name: String, text: String) -> [String; 3] {
    [theme.bold(&format!("{key:>2}")), name, text]
}

/// Returns the width of the widest value that has an explanation beside it, to line those up.
fn explained_value_width(theme: &Theme<'_>, section: Section) -> usize {
    section
        .settings()
        .filter(|setting| !about_setting(theme, setting).is_empty())
        .map(|setting| display_width(&setting.shown(theme.words, theme.settings)))
        .max()
        .unwrap_or(0)
}

fn about_setting(theme: &Theme<'_>, setting: &Setting) -> String {
    let Settings { size, win, rule, .. } = theme.settings;
    // What a game's name stands for is no longer true once it has been altered.
    let is_altered = setting.key == Key::Game && (size.is_some() || win.is_some() || rule.is_some());
    if is_altered { String::new() } else { about(theme, setting.key, &(setting.read)(theme.settings)) }
}

fn about(theme: &Theme<'_>, key: Key, value: &str) -> String {
    let about = about_value(theme.words, key, value);
    // A language's own name is left out where the terminal could not show it.
    let is_garbled = key == Key::Language && theme.glyphs == Glyphs::Ascii && theme.words.is_english();
    if is_garbled { about.split(' ').next().unwrap_or_default().to_owned() } else { about }
}

fn about_section(words: Words, section: Section) -> String {
    match section {
        Section::Main => words.menu_settings_about(),
        Section::Rules => words.about_rules(),
        Section::Display => words.about_display(),
        Section::Engine => words.about_engine(),
    }
}
