//! The values of settings in each language: what is shown, and so what can be typed.
//!
//! Files and flags keep the English names of [`table`](super::table).

use super::keys::Key;
use crate::i18n::{Language, Words};

/// The value that hands a setting back to its default.
pub(super) const AUTO: &str = "auto";

/// What players call a setting besides its label, separated by bars.
pub(super) fn aliases(words: Words, key: Key) -> String {
    match key {
        Key::Size => words.also_size(),
        Key::Computer => words.also_computer(),
        Key::Level => words.also_level(),
        Key::Warn => words.also_warn(),
        _ => String::new(),
    }
}

/// A value's name.
pub(crate) fn value_name(words: Words, key: Key, value: &str) -> String {
    let names = names(words, key, value);
    names.split('|').next().unwrap_or_default().to_owned()
}

/// Every way to type a value, separated by bars.
pub(super) fn spellings(key: Key, value: &str) -> String {
    let mut all = vec![value.to_owned()];
    for words in Language::all() {
        all.push(names(words, key, value));
        all.push(about_value(words, key, value));
    }
    all.join("|")
}

/// A value's name and its aliases, separated by bars.
fn names(words: Words, key: Key, value: &str) -> String {
    match (key, value) {
        (_, AUTO) => words.value_auto(),
        (Key::Game, "tictactoe") => format!("{}|{}", words.tictactoe(), words.also_tictactoe()),
        (Key::Game, "gomoku") => format!("{}|{}", words.gomoku(), words.also_gomoku()),
        (Key::Game, "gomoku19") => format!("{} 19x19", words.gomoku()),
        (Key::Game, "standard") => words.standard(),
        (Key::Game, "renju") => format!("{}|{}", words.renju(), words.value_renju()),
        (Key::Game, "caro") => words.caro(),
        (Key::Computer, "none") => words.value_none(),
        (Key::Computer, "first") => words.value_first(),
        (Key::Computer, "second") => words.value_second(),
        (Key::Computer, "both") => words.value_both(),
        (Key::Rule, "freestyle") => words.value_freestyle(),
        (Key::Rule, "standard") => words.value_standard(),
        (Key::Rule, "renju") => words.value_renju(),
        (Key::Rule, "caro") => words.value_caro(),
        (Key::Rule, "caro-exact") => words.value_caro_exact(),
        (Key::Opening, "free") => words.value_free(),
        (Key::Opening, "centre") => words.value_centre(),
        (Key::Opening, "pro") => words.value_pro(),
        (Key::Opening, "long-pro") => words.value_long_pro(),
        (Key::Opening, "swap2") => words.value_swap2(),
        (Key::Opening, "swap1") => words.value_swap1(),
        (Key::Opening, "rif") => words.value_rif(),
        (Key::Opening, "yamaguchi") => words.value_yamaguchi(),
        (Key::Opening, "soosyrv8") => words.value_soosyrv8(),
        (Key::Opening, "taraguchi10") => words.value_taraguchi10(),
        (Key::Clock, "off") => words.value_off(),
        (Key::EarlyDraw | Key::Board | Key::Warn | Key::Numbers, "on") => words.value_on(),
        (Key::EarlyDraw | Key::Board | Key::Warn | Key::Numbers, "off") => words.value_off(),
        (Key::First, "x") => words.value_x(),
        (Key::First, "o") => words.value_o(),
        (Key::Glyphs, "stones") => words.value_stones(),
        (Key::Glyphs, "wide") => words.value_wide(),
        (Key::Glyphs, "ascii") => words.value_ascii(),
        (Key::Glyphs, "large") => words.value_large(),
        (Key::Labels, "numbers") => words.value_numbers(),
        (Key::Labels, "letters") => words.value_letters(),
        (Key::Colour, "always") => words.value_always(),
        (Key::Colour, "never") => words.value_never(),
        _ => value.to_owned(),
    }
}

/// What a value means, where its name does not say.
pub(crate) fn about_value(words: Words, key: Key, value: &str) -> String {
    match (key, value) {
        (Key::Game, "tictactoe") => words.about_tictactoe(),
        (Key::Game, "gomoku") => words.about_gomoku(),
        (Key::Game, "gomoku19") => words.about_gomoku19(),
        (Key::Computer, "none") => words.about_no_computer(),
        (Key::Computer, "first") => words.about_computer_first(),
        (Key::Computer, "second") => words.about_computer_second(),
        (Key::Computer, "both") => words.about_computer_both(),
        (Key::Level, "1") => words.about_level_1(),
        (Key::Level, "2") => words.about_level_2(),
        (Key::Level, "3") => words.about_level_3(),
        (Key::Level, "4") => words.about_level_4(),
        (Key::Level, "5") => words.about_level_5(),
        (Key::Level, "6") => words.about_level_6(),
        (Key::Board, "off") => words.about_board_off(),
        (Key::Warn, "on") => words.about_warn(),
        // Each language goes by its own name too, for somebody who cannot read the current one.
        (Key::Language, _) => value.parse().map_or(String::new(), |own: Language| own.words().own_name()),
        (Key::Rule, "freestyle") => words.about_freestyle(),
        (Key::Game | Key::Rule, "standard") => words.about_standard(),
        (Key::Game | Key::Rule, "renju") => words.about_renju(),
        (Key::Game | Key::Rule, "caro") => words.about_caro(),
        (Key::Rule, "caro-exact") => words.about_caro_exact(),
        (Key::Opening, "free") => words.about_free(),
        (Key::Opening, "centre") => words.brief_centre(),
        (Key::Opening, "pro") => words.about_pro(5),
        (Key::Opening, "long-pro") => words.about_pro(7),
        (Key::Opening, "swap2") => words.about_swap2(),
        (Key::Opening, "swap1") => words.about_swap1(),
        (Key::Opening, "rif") => words.about_rif(),
        (Key::Opening, "yamaguchi") => words.about_yamaguchi(),
        (Key::Opening, "soosyrv8") => words.about_soosyrv8(),
        (Key::Opening, "taraguchi10") => words.about_taraguchi10(),
        (Key::Labels, "letters") => words.about_letters(),
        (Key::EarlyDraw, "on") => words.about_early_draw(),
        (Key::EarlyDraw, "off") => words.about_no_early_draw(),
        (Key::Glyphs, "wide") => words.about_wide(),
        (Key::Glyphs, "ascii") => words.about_ascii(),
        (Key::Glyphs, "large") => words.about_large(),
        (Key::Order, "xy") => words.about_xy(),
        (Key::Order, "yx") => words.about_yx(),
        _ => String::new(),
    }
}
