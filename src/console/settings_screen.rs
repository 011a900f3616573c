//! The settings screen: pick a row, give a value, and go back.

use super::arguments;
use super::context::Console;
use super::dialogue::{Halt, Leave};
use super::next::Next;
use super::set;
use super::table::Table;
use crate::i18n::{Language, Verb, find_verb, find_whole, normalise, split_word};
use crate::output::{Event, Problem, Prompt};
use crate::settings::{Key, SETTINGS, Scope, Section, Setting};

pub(super) struct SettingsScreen<'a> {
    pub console: &'a mut Console,
    /// The game in play, or the last one.
    pub table: Option<&'a mut Table>,
}

/// A line on this screen.
enum Choice {
    Back,
    Page(Section),
    /// A row, and its value unless that is to be asked for.
    Row(&'static Setting, String),
}

impl SettingsScreen<'_> {
    /// Goes back to the menu, or to the game if one is `in_play`.
    pub fn run(mut self, in_play: bool) -> Result<Next, Leave> {
        let before = self.console.settings.clone();
        let mut page = Some(Section::Main);
        while let Some(section) = page {
            self.console.tell(Event::SettingsScreen(section));
            page = loop {
                let step = self.choose().and_then(|choice| self.carry_out(choice, section));
                if let Some(next) = self.console.settle(None, step.map(Some))? {
                    break next;
                }
            };
        }
        let Some(table) = self.table.filter(|_| in_play) else { return Ok(Next::Menu) };
        let has_new_rules =
            self.console.settings != before && self.console.settings.rules() != Ok(table.game().rules());
        let step =
            set::take_effect(self.console, table, if has_new_rules { Scope::Rules } else { Scope::Display });
        Ok(self.console.settle(Some(table), step)?.unwrap_or(Next::PlayOn))
    }

    /// Any row can be picked from any page.
    fn choose(&mut self) -> Result<Choice, Halt> {
        let Some(answer) = self.console.answer(Prompt::Settings)? else { return Ok(Choice::Back) };
        let pages = Section::LINKED.into_iter().flat_map(|(section, letter)| {
            Language::all().map(move |words| (section, format!("{letter}|{}", section.title(words))))
        });
        if let Some(section) = find_whole(&answer, pages) {
            return Ok(Choice::Page(section));
        }
        let line = match split_word(&answer) {
            (verb, rest) if find_verb(verb) == Some(Verb::Set) => rest,
            _ => &answer,
        };
        let (word, rest) = split_word(line);
        let unlisted = || Problem::NotOnList(word.to_owned(), SETTINGS.len());
        let (setting, value) = match normalise(word).parse::<usize>() {
            Ok(0) => return Ok(Choice::Back),
            Ok(number) => (SETTINGS.get(number - 1).ok_or_else(unlisted)?, rest),
            Err(_) => arguments::setting(line)?,
        };
        Ok(Choice::Row(setting, value.to_owned()))
    }

    /// The page to show next; `None` to leave.
    fn carry_out(&mut self, choice: Choice, page: Section) -> Result<Option<Section>, Halt> {
        let (setting, value) = match choice {
            Choice::Back => return Ok((page != Section::Main).then_some(Section::Main)),
            Choice::Page(section) => return Ok(Some(section)),
            Choice::Row(setting, value) => (setting, value),
        };
        match value.as_str() {
            "" => self.ask_value(setting)?,
            value => self.change(setting, value)?,
        }
        Ok(Some(page))
    }

    fn change(&mut self, setting: &'static Setting, value: &str) -> Result<(), Halt> {
        set::change(self.console, self.table.as_deref_mut(), setting, value)?;
        self.console.tell(Event::SettingChanged(setting));
        Ok(())
    }

    /// Asks until the answer is a value that fits, or the player goes back.
    fn ask_value(&mut self, setting: &'static Setting) -> Result<(), Halt> {
        let choices = setting.choices();
        self.console.tell(Event::SettingChoices(setting));
        while let Some(answer) = self.console.answer(Prompt::Value(setting))? {
            let value = match normalise(&answer).parse::<usize>() {
                Ok(0) if setting.key != Key::Seed => break,
                Ok(number @ 1..) => choices.get(number - 1).unwrap_or(&answer),
                _ => &answer,
            };
            let changed = self.change(setting, value).map(Some);
            if self.console.settle(None, changed).map_err(Halt::Leave)?.is_some() {
                break;
            }
        }
        Ok(())
    }
}
