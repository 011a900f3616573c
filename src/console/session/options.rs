//! Changing settings: the `set` command and the settings screen.

use std::io::Write;

use super::Session;
use crate::console::commands::{self, Command, Place, normalise, split_word};
use crate::console::dialogue::{Halt, Leave, refuse};
use crate::console::input::Input;
use crate::rules::notation;
use crate::settings::{Key, SETTINGS, Scope, Setting, Settings, Values};
use crate::text::{nearest, padded, quoted};

impl<I: Input, W: Write> Session<I, W> {
    pub(super) fn set(&mut self, argument: &str) -> Result<(), Halt> {
        let words = self.words();
        if argument.is_empty() {
            for setting in SETTINGS {
                self.say(format!("  {} {}", padded(setting.name, 11), (setting.read)(&self.settings)));
            }
            return Ok(());
        }
        let argument = argument.replacen('=', " ", 1);
        let (name, value) = split_word(&argument);
        let setting = self.setting_named(name)?;
        if value.is_empty() {
            self.say(words.setting_is(setting.name, (setting.read)(&self.settings), setting.accepted(words)));
            return Ok(());
        }
        self.change(setting, value)?;
        self.say(self.words().setting_changed(setting.name, (setting.read)(&self.settings)));
        if self.place == Place::Game {
            self.take_effect(setting.key)?;
        }
        Ok(())
    }

    fn setting_named(&self, name: &str) -> Result<&'static Setting, Halt> {
        let names = || SETTINGS.iter().map(|setting| setting.name);
        Setting::named(name).map_or_else(
            || match nearest(name, names()) {
                Some(meant) => refuse(self.words().did_you_mean(quoted(name), meant)),
                None => refuse(self.words().unknown_setting(quoted(name), self.words().list(names()))),
            },
            Ok,
        )
    }

    /// Brings a change to the game in play. New rules never spoil a game that has moves.
    fn take_effect(&mut self, key: Key) -> Result<(), Halt> {
        if key.scope() == Scope::Computer {
            self.keep();
        } else if key.scope() == Scope::Display {
            self.show_position()?;
        } else if self.game.board().stones().next().is_none() && self.game.undone().next().is_none() {
            self.new_game();
        } else {
            self.say(self.words().applies_next_game());
        }
        Ok(())
    }

    /// The settings with one of them changed, if the result can be played.
    pub(super) fn changed(&self, setting: &Setting, value: &str) -> Result<Settings, Halt> {
        let words = self.words();
        let mut settings = self.settings.clone();
        if setting.apply(&mut settings, value).is_none() {
            return refuse(words.bad_value(quoted(value), setting.name, setting.accepted(words)));
        }
        match settings.rules() {
            Ok(_) => Ok(settings),
            Err(cause) => refuse(words.conflict(cause)),
        }
    }

    fn change(&mut self, setting: &Setting, value: &str) -> Result<(), Halt> {
        self.settings = self.changed(setting, value)?;
        // A finished game stays in the score of those who played it.
        if setting.key == Key::Computer && self.game.outcome().is_some() {
            self.score = self.score_so_far();
            self.played = false;
        }
        if setting.key.scope() == Scope::Computer || setting.key.scope() == Scope::Display {
            setting.apply(&mut self.begun_with, value);
        } else {
            self.rematch = false;
        }
        if let Some(file) = &self.file
            && let Err(problem) = file.store(setting, value)
        {
            let words = self.words();
            let warning = words.setting_not_stored(problem.describe(file.path(), words));
            self.dialogue.screen.warn(&warning);
        }
        Ok(())
    }

    pub(super) fn settings_screen(&mut self) -> Result<(), Halt> {
        let before = self.settings.clone();
        self.list_settings();
        loop {
            match self.settings_step() {
                Ok(Step::Back) => break,
                result => self.settle(result.map(drop))?,
            }
        }
        if self.place == Place::Menu {
            self.go_to_menu();
        } else if self.settings == before {
            self.show_position()?;
        } else {
            let rules_changed = self.next_rules() != self.game.rules();
            self.take_effect(if rules_changed { Key::Game } else { Key::Glyphs })?;
        }
        Ok(())
    }

    fn list_settings(&mut self) {
        let look = self.next_look();
        let words = look.words;
        self.say("");
        self.say(look.bold(&words.menu_settings()));
        for (index, setting) in SETTINGS.iter().enumerate() {
            let (label, value) = (padded(&(setting.label)(words), 24), (setting.read)(&self.settings));
            // What a game's name stands for is no longer true once it has been altered.
            let Settings { size, win, rule, .. } = self.settings;
            let altered = setting.key == Key::Game && (size.is_some() || win.is_some() || rule.is_some());
            let about = if altered { String::new() } else { look.about_value(setting.key, &value) };
            let number = look.bold(&format!("{:>3}", index + 1));
            self.say(format!("{number}  {label}{}{about}", padded(&value, 12)).trim_end());
        }
        self.say(format!("{}  {}", look.bold("  0"), words.back()));
    }

    /// The next answer on the settings screen; `None` to go back.
    fn settings_answer(&mut self, prompt: &str) -> Result<Option<String>, Halt> {
        loop {
            let Some(line) = self.dialogue.ask(prompt, self.words())? else { return Ok(None) };
            let answer = notation::content(&line);
            match commands::find(answer).map(|entry| entry.command) {
                Some(Command::Quit) => return Err(Leave::Quit.into()),
                Some(Command::Menu) => return Ok(None),
                _ if answer.is_empty() && !self.dialogue.environment.interactive => {}
                _ if answer.is_empty()
                    || ["back".to_owned(), self.words().back().to_lowercase()]
                        .contains(&normalise(answer)) =>
                {
                    return Ok(None);
                }
                _ => return Ok(Some(answer.to_owned())),
            }
        }
    }

    fn settings_step(&mut self) -> Result<Step, Halt> {
        let words = self.words();
        let Some(answer) = self.settings_answer(&words.settings_prompt())? else { return Ok(Step::Back) };
        let (mut name, mut value) = split_word(&answer);
        if commands::find(name).is_some_and(|entry| entry.command == Command::Set) {
            (name, value) = split_word(value);
        }
        let setting = match normalise(name).parse::<usize>() {
            Ok(0) => return Ok(Step::Back),
            Ok(number) if number <= SETTINGS.len() => &SETTINGS[number - 1],
            Ok(_) => return refuse(words.choose_from(quoted(name), SETTINGS.len())),
            Err(_) => self.setting_named(name)?,
        };
        if value.is_empty() {
            self.ask_value(setting)?;
        } else {
            self.change(setting, value)?;
        }
        self.list_settings();
        Ok(Step::Stay)
    }

    /// Asks until the answer is a value that fits, or the player goes back.
    fn ask_value(&mut self, setting: &Setting) -> Result<(), Halt> {
        let look = self.next_look();
        let words = look.words;
        let (choices, hint) = match setting.values {
            Values::Choice(names) => (names(), format!("1-{}", names().len())),
            Values::Typed(_, describe) => (Vec::new(), describe(words)),
        };
        for (index, name) in choices.iter().enumerate() {
            let number = look.bold(&format!("{:>3}", index + 1));
            self.say(
                format!("{number}  {}{}", padded(name, 12), look.about_value(setting.key, name)).trim_end(),
            );
        }
        let prompt = format!("{} ({hint})> ", (setting.label)(words));
        while let Some(answer) = self.settings_answer(&prompt)? {
            let number = normalise(&answer).parse::<usize>().ok();
            if number == Some(0) && !choices.is_empty() {
                break;
            }
            let chosen = number.and_then(|number| choices.get(number.wrapping_sub(1)).map(String::as_str));
            match self.change(setting, chosen.unwrap_or(&answer)) {
                Ok(()) => break,
                refused => self.settle(refused)?,
            }
        }
        Ok(())
    }
}

enum Step {
    Stay,
    Back,
}
