//! The flags that the table of settings gives.

use std::ffi::OsStr;
use std::marker::PhantomData;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::i18n::Language;
use crate::settings::{Key, Overrides, SETTINGS, Setting, Settings, Values};

/// The flags that choose the rules. The game itself is named by an argument, not by a flag.
pub(super) const RULES: &[Key] = &[Key::Size, Key::Win, Key::Rule, Key::Opening, Key::EarlyDraw];
/// The flags that say how a board is drawn, and what its points and sides are called.
pub(super) const DISPLAY: &[Key] =
    &[Key::First, Key::Glyphs, Key::Labels, Key::Order, Key::Board, Key::Numbers, Key::Names];
/// The flags that say how much work a search does.
pub(super) const SEARCH: &[Key] = &[Key::Time, Key::Nodes, Key::Threads];

/// Names the settings that a command takes as flags.
pub(super) trait SettingKeys {
    const KEYS: &[&[Key]];
}

/// A group with a flag for each of the settings that `T` names.
#[derive(Clone)]
pub(super) struct SettingFlags<T> {
    pub overrides: Overrides,
    keys: PhantomData<fn() -> T>,
}

impl<T: SettingKeys> SettingFlags<T> {
    pub fn new(overrides: Overrides) -> Self {
        Self { overrides, keys: PhantomData }
    }

    /// In the order of the table, which is the order in which they must be applied.
    fn settings() -> impl Iterator<Item = &'static Setting> {
        SETTINGS.iter().filter(|setting| T::KEYS.iter().any(|keys| keys.contains(&setting.key)))
    }
}

fn flag(setting: &'static Setting) -> Arg {
    let placeholder = match setting.values {
        Values::Choice(_) => "VALUE",
        Values::Typed(placeholder, _) => placeholder,
    };
    Arg::new(setting.name)
        .long(setting.name)
        .value_name(placeholder)
        .help(setting.help)
        .help_heading("Settings, for this run only")
        .allow_negative_numbers(true)
        .value_parser(SettingValue(setting))
}

impl<T: SettingKeys> Args for SettingFlags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::settings().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: SettingKeys> FromArgMatches for SettingFlags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for setting in Self::settings() {
            if let Some(value) = matches.get_one::<String>(setting.name) {
                given.push((setting, value.clone()));
            }
        }
        Ok(Self::new(Overrides(given)))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// Accepts what `set` accepts.
#[derive(Clone)]
pub(super) struct SettingValue(pub &'static Setting);

impl TypedValueParser for SettingValue {
    type Value = String;

    fn parse_ref(&self, command: &Command, _: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        let setting = self.0;
        let text = value.to_string_lossy();
        if setting.apply(&mut Settings::default(), &text).is_some() {
            return Ok(text.into_owned());
        }
        let message = setting.refusal(Language::English.words(), &text);
        Err(clap::Error::raw(ErrorKind::InvalidValue, message).with_cmd(command))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let Values::Choice(names) = self.0.values else { return None };
        Some(Box::new(names().into_iter().map(PossibleValue::new)))
    }
}
