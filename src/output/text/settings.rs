//! The settings screen, and the answers of `set`.

use textwrap::core::display_width;

use super::layout::padded;
use super::page::Page;
use crate::i18n::Words;
use crate::output::theme::Theme;
use crate::settings::{Glyphs, Key, SETTINGS, Section, Setting, Settings, Values, about_value, value_name};

/// `set` alone. The English names are given in every language, since flags and files use them.
pub(super) fn values(page: &mut Page<'_>) {
    let (words, settings, is_narrow) = (page.words, page.theme.settings, page.theme.window().is_narrow());
    page.table(SETTINGS.iter().map(|setting| {
        let name = if words.is_english() || is_narrow { "" } else { setting.name };
        [name.to_owned(), setting.title(words), setting.shown(words, settings)]
    }));
}

pub(super) fn screen(page: &mut Page<'_>, section: Section) {
    let (theme, words) = (&page.theme.clone(), page.words);
    page.say_all([String::new(), theme.bold(&section.title(words))]);
    let settings = Vec::from_iter(section.settings());
    let values =
        settings.iter().map(|setting| (setting.shown(words, theme.settings), about_setting(theme, setting)));
    let rows = settings.iter().zip(explained(theme, values.collect())).zip(1..);
    let rows =
        rows.map(|((setting, value), number): (_, usize)| row(theme, number, (setting.label)(words), value));
    let linked = Section::LINKED.into_iter().filter(|_| section == Section::Main).map(|(linked, letter)| {
        let about = if theme.window().is_narrow() { String::new() } else { about_section(words, linked) };
        row(theme, letter, linked.title(words), about)
    });
    page.table(rows.chain(linked).chain([row(theme, 0, words.back(), String::new())]));
}

pub(super) fn changed(page: &mut Page<'_>, setting: &Setting) {
    let (words, value) = (page.words, setting.shown(page.words, page.theme.settings));
    page.say(words.named((setting.label)(words), value) + &words.full_stop());
}

/// What a setting can be changed to.
pub(super) fn choices(page: &mut Page<'_>, setting: &Setting) {
    let (theme, words) = (&page.theme.clone(), page.words);
    if let Values::Typed(_, describe) = setting.values {
        return page.say(words.named((setting.label)(words), describe(words)) + &words.full_stop());
    }
    page.table(setting.choices().iter().zip(1..).map(|(choice, number)| {
        let name = Some(value_name(words, setting.key, choice)).filter(|name| *name != number.to_string());
        row(theme, number, name.unwrap_or_default(), about(theme, setting.key, choice))
    }));
}

fn row(theme: &Theme<'_>, key: impl std::fmt::Display, name: String, text: String) -> [String; 3] {
    [theme.bold(&format!("{key:>2}")), name, text]
}

/// Each value with what it means beside it, where there is room for that.
fn explained(theme: &Theme<'_>, values: Vec<(String, String)>) -> Vec<String> {
    let with_meaning = values.iter().filter(|(_, about)| !about.is_empty());
    let width = with_meaning.map(|(value, _)| display_width(value)).max().unwrap_or(0);
    let explain = |(value, about): (String, String)| match about.is_empty() || theme.window().is_narrow() {
        true => value,
        false => padded(&value, width + 2) + &about,
    };
    values.into_iter().map(explain).collect()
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
