//! The answers of `set`. Keys and values are those of the flags, in every language.

use std::collections::BTreeMap;

use serde::Serialize;

use super::lines::Lines;
use crate::settings::{SETTINGS, Setting, Settings};

#[derive(Serialize)]
#[serde(tag = "event", rename = "settings")]
struct SettingsEvent {
    values: BTreeMap<&'static str, String>,
}

pub(super) fn all(out: &mut Lines, settings: &Settings) {
    let values = SETTINGS.iter().map(|setting| (setting.name, (setting.read)(settings))).collect();
    out.push(SettingsEvent { values });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "setting")]
struct SettingEvent {
    key: &'static str,
    value: String,
}

pub(super) fn one(out: &mut Lines, setting: &Setting, settings: &Settings) {
    out.push(SettingEvent { key: setting.name, value: (setting.read)(settings) });
}
