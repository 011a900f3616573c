//! What must hold for every row of the table.

use super::*;
use crate::i18n::Language;

#[test]
fn every_label_and_value_on_the_screen_can_be_typed_back() {
    for (words, setting) in Language::all().flat_map(|words| SETTINGS.iter().map(move |row| (words, row))) {
        let line = format!("{} 4", (setting.label)(words));
        assert_eq!(Setting::starting(&line).map(|(found, rest)| (found.key, rest)), Some((setting.key, "4")));
        for choice in setting.choices() {
            let shown = [value_name, about_value].map(|word| word(words, setting.key, &choice));
            for typed in shown.iter().filter(|typed| !typed.is_empty()) {
                let mut settings = Settings::default();
                assert_eq!(setting.apply(&mut settings, typed), Some(()), "{typed}");
                assert_eq!((setting.read)(&settings), choice, "{typed}");
            }
        }
    }
}

#[test]
fn every_value_that_is_a_word_is_translated() {
    let words = Language::Russian.words();
    for setting in SETTINGS.iter().filter(|setting| setting.key != Key::Language) {
        for choice in setting.choices().iter().filter(|choice| choice.len() > 2) {
            assert_ne!(&value_name(words, setting.key, choice), choice);
        }
    }
}

#[test]
fn auto_gives_every_setting_its_default() {
    for setting in SETTINGS {
        let mut settings = Settings::default();
        let values = setting.choices().into_iter().chain(["4".into(), "Ann".into()]);
        let mut changes =
            values.filter_map(|value| setting.apply(&mut settings, &value).map(|()| settings.clone()));
        let mut changed = changes.find(|changed| *changed != Settings::default()).unwrap();
        assert_eq!(setting.apply(&mut changed, "авто"), Some(()), "{}", setting.name);
        assert_eq!(changed, Settings::default());
    }
}
