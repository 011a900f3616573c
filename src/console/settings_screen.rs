//! The settings screen: pick a row, give a value, and go back.

use super::command;
use super::context::Console;
use super::dialogue::{Halt, Leave};
use super::next::Next;
use super::set;
use super::table::Table;
use crate::i18n::{Language, Verb, find_verb, normalise, split_word};
use crate::output::{Event, Problem, Prompt};
use crate::rules::notation;
use crate::settings::{SETTINGS, Scope, Setting};

pub(super) struct SettingsScreen<'a> {
    pub console: &'a mut Console,
    /// The game in play, or the last one.
    pub table: Option<&'a mut Table>,
}

/// A line on this screen.
enum Choice {
    Back,
    /// A row, and its value unless that is to be asked for.
    Row(&'static Setting, String),
}

impl SettingsScreen<'_> {
    /// Goes back to the menu, or to the game if one is `in_play`.
    pub fn run(mut self, in_play: bool) -> Result<Next, Leave> {
        let before = self.console.settings.clone();
        self.console.tell(Event::SettingsScreen);
        loop {
            let step = self.choose().and_then(|choice| match choice {
                Choice::Back => Ok(Some(())),
                Choice::Row(setting, value) => self.change(setting, &value).map(|()| None),
            });
            if self.console.settle(None, step)?.is_some() {
                break;
            }
        }
        let Some(table) = self.table.filter(|_| in_play) else { return Ok(Next::Menu) };
        let has_new_rules =
            self.console.settings != before && self.console.settings.rules() != Ok(table.game().rules());
        let step =
            set::take_effect(self.console, table, if has_new_rules { Scope::Rules } else { Scope::Display });
        Ok(self.console.settle(Some(table), step)?.unwrap_or(Next::PlayOn))
    }

    fn choose(&mut self) -> Result<Choice, Halt> {
        let Some(answer) = self.answer(|| Prompt::Settings)? else { return Ok(Choice::Back) };
        let (name, value) = match split_word(&answer) {
            (verb, rest) if find_verb(verb) == Some(Verb::Set) => split_word(rest),
            words => words,
        };
        let setting = match normalise(name).parse::<usize>() {
            Ok(0) => return Ok(Choice::Back),
            Ok(number) => SETTINGS.get(number - 1).ok_or_else(|| Problem::NotOnList(name.to_owned()))?,
            Err(_) => command::setting(name)?,
        };
        Ok(Choice::Row(setting, value.to_owned()))
    }

    fn change(&mut self, setting: &'static Setting, value: &str) -> Result<(), Halt> {
        match value {
            "" => self.ask_value(setting)?,
            value => set::change(self.console, self.table.as_deref_mut(), setting, value)?,
        }
        self.console.tell(Event::SettingsScreen);
        Ok(())
    }

    /// Asks until the answer is a value that fits, or the player goes back.
    fn ask_value(&mut self, setting: &'static Setting) -> Result<(), Halt> {
        let choices = setting.choices();
        self.console.tell(Event::SettingChoices(setting));
        while let Some(answer) = self.answer(|| Prompt::Value(setting))? {
            let value = match normalise(&answer).parse::<usize>() {
                Ok(0) if !choices.is_empty() => break,
                Ok(number @ 1..) => choices.get(number - 1).unwrap_or(&answer),
                _ => &answer,
            };
            let changed = set::change(self.console, self.table.as_deref_mut(), setting, value);
            if self
                .console
                .settle(None, changed.map(Some).map_err(Halt::from))
                .map_err(Halt::Leave)?
                .is_some()
            {
                break;
            }
        }
        Ok(())
    }

    /// The next answer; `None` to go back. A script's blank lines are skipped, as everywhere.
    fn answer(&mut self, prompt: impl Fn() -> Prompt<'static>) -> Result<Option<String>, Halt> {
        while let Some(line) = self.console.ask(None, prompt())? {
            let answer = notation::content(&line);
            match find_verb(answer) {
                Some(Verb::Quit) => return Err(Halt::Leave(Leave::Quit)),
                Some(Verb::Menu) => break,
                _ if answer.is_empty() && !self.console.dialogue.is_interactive() => {}
                _ if answer.is_empty()
                    || Language::all().any(|words| words.back().to_lowercase() == normalise(answer)) =>
                {
                    break;
                }
                _ => return Ok(Some(answer.to_owned())),
            }
        }
        Ok(None)
    }
}
