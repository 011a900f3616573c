//! The settings file: TOML with one key for each setting that was changed.

use std::fs;
use std::path::PathBuf;

use toml_edit::{DocumentMut, Item, RawString, Value};

use super::atomic;
use super::error::{Fault, FileError};
use super::toml_file::{Toml, read_text};
use crate::settings::{Key, SETTINGS, Setting, Settings, is_auto};

pub(crate) struct SettingsFile {
    path: PathBuf,
}

/// The contents of a valid settings file.
pub(crate) struct StoredSettings {
    pub settings: Settings,
    /// Keys that this version does not know. They stay in the file.
    pub unknown: Vec<FileError>,
    document: DocumentMut,
}

impl SettingsFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    /// A missing file holds the defaults.
    pub fn read(&self) -> Result<StoredSettings, FileError> {
        self.parse(&read_text(&self.path)?.unwrap_or_default())
    }

    /// Stores one setting, and drops the keys that it resets. The file is read afresh, so that
    /// comments, and changes by another running copy, are kept; a damaged file is left alone.
    pub fn store(&self, changed: &Setting, text: &str) -> Result<(), FileError> {
        let StoredSettings { mut settings, mut document, .. } = self.read()?;
        changed.apply(&mut settings, text);
        settings.rules().map_err(|cause| Fault::Conflict(cause).at(&self.path, 0))?;
        for setting in SETTINGS {
            let spelt = document.iter().map(|(key, _)| key).find(|key| is_key_of(setting, key));
            let key = spelt.unwrap_or(setting.name).to_owned();
            let is_reset = setting.key == changed.key && is_auto(text);
            match setting.stored(&settings).filter(|_| !is_reset) {
                None => remove(&mut document, &key),
                Some(value) if setting.key == changed.key => assign(&mut document, &key, &value),
                Some(_) => {}
            }
        }
        let failed = |error| Fault::Io(error).at(&self.path, 0);
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder).map_err(failed)?;
        }
        atomic::replace(&self.path, document.to_string().as_bytes()).map_err(failed)
    }

    fn parse(&self, text: &str) -> Result<StoredSettings, FileError> {
        let toml = Toml { path: &self.path, text };
        let document = toml.parse()?;
        let at_key = |key: &str, fault| toml.at(document.key(key).and_then(|key| key.span()), fault);
        let mut settings = Settings::default();
        // The key that brought the rules into conflict, unless a later key has resolved that.
        let mut conflicting_key = None;
        for setting in SETTINGS {
            for (key, item) in document.iter().filter(|(key, _)| is_key_of(setting, key)) {
                let Some(text) = value_as_text(setting, item) else {
                    let text = item.type_name().to_owned();
                    return Err(at_key(key, Fault::BadValue { setting, text }));
                };
                if setting.apply(&mut settings, &text).is_none() {
                    return Err(at_key(key, Fault::BadValue { setting, text }));
                }
                if settings.rules().is_ok() {
                    conflicting_key = None;
                } else if conflicting_key.is_none() {
                    conflicting_key = Some(key);
                }
            }
        }
        if let Err(cause) = settings.rules() {
            return Err(at_key(conflicting_key.unwrap_or_default(), Fault::Conflict(cause)));
        }
        let unknown = document.iter().filter(|(key, _)| Setting::named(key).is_none());
        let unknown = unknown.map(|(key, _)| at_key(key, Fault::UnknownKey(key.to_owned()))).collect();
        Ok(StoredSettings { settings, unknown, document: document.into_mut() })
    }
}

/// Returns a TOML value as it would be typed after `set`, or `None` if its type does not suit the setting.
fn value_as_text(setting: &Setting, item: &Item) -> Option<String> {
    match item.as_value()? {
        Value::String(string) => Some(string.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(switch) if setting.key != Key::Names => Some(switch.value().to_string()),
        Value::Array(names) if setting.key == Key::Names => {
            let names: Option<Vec<&str>> = names.iter().map(Value::as_str).collect();
            Some(names?.join(","))
        }
        Value::Boolean(_) | Value::Array(_) | Value::Datetime(_) | Value::InlineTable(_) => None,
    }
}

fn is_key_of(setting: &Setting, key: &str) -> bool {
    Setting::named(key).is_some_and(|named| named.key == setting.key)
}

fn assign(document: &mut DocumentMut, key: &str, text: &str) {
    let mut value = text.parse::<i64>().map_or_else(|_| Value::from(text), Value::from);
    if let Some(old) = document.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    document[key] = Item::Value(value);
}

/// Removes a key, but not the comments above and beside it, which the library counts as its own.
fn remove(document: &mut DocumentMut, key: &str) {
    let next = document
        .iter()
        .skip_while(|&(other, _)| other != key)
        .skip(1)
        .find(|(_, item)| item.is_value())
        .map(|(next, _)| next.to_owned());
    let Some((key, item)) = document.remove_entry(key) else { return };
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let beside = text(item.as_value().and_then(|value| value.decor().suffix()));
    let line_end = if beside.contains('#') { "\n" } else { "" };
    let above = text(key.leaf_decor().prefix());
    let comments = above.trim_end_matches([' ', '\t']).to_owned() + beside.trim() + line_end;
    if let Some(mut next) = next.and_then(|next| document.key_mut(&next)) {
        let prefix = comments + &text(next.leaf_decor().prefix());
        next.leaf_decor_mut().set_prefix(prefix);
    } else {
        let trailing = comments + &text(Some(document.trailing()));
        document.set_trailing(trailing);
    }
}
