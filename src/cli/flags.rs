//! The flags that the table of settings gives.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::i18n::Language;
use crate::settings::{Key, Overrides, SETTINGS, Setting, Settings, Values};

/// The game is named by an argument, not by a flag.
fn flagged() -> impl Iterator<Item = &'static Setting> {
    SETTINGS.iter().filter(|setting| setting.key != Key::Game)
}

impl Args for Overrides {
    fn augment_args(command: Command) -> Command {
        command.args(flagged().map(|setting| {
            let placeholder = match setting.values {
                Values::Choice(_) => "VALUE",
                Values::Typed(placeholder, _) => placeholder,
            };
            Arg::new(setting.name)
                .long(setting.name)
                .value_name(placeholder)
                .help(setting.help)
                .help_heading("Settings, for this run only")
                .global(true)
                .allow_negative_numbers(true)
                .value_parser(SettingValue(setting))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Overrides {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            flagged().filter_map(|setting| Some((setting, matches.get_one::<String>(setting.name)?.clone())));
        Ok(Self(given.collect()))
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
        let (setting, text) = (self.0, value.to_string_lossy());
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
