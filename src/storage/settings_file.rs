//! The settings file: TOML with one key for each setting that was changed.

use std::fs;
use std::path::PathBuf;

use toml_edit::{DocumentMut, Item, RawString, Value};

use super::atomic;
use super::error::{Fault, FileError};
use super::toml_file::{Toml, read_text};
use crate::settings::{Key, SETTINGS, Setting, Settings, is_auto};

pub(crate) struct SettingsFile(pub PathBuf);

/// What a sound file holds.
pub(crate) struct Stored {
    pub settings: Settings,
    /// Keys that this version does not know. They stay in the file.
    pub unknown: Vec<FileError>,
    document: DocumentMut,
}

impl SettingsFile {
    /// A missing file holds the defaults.
    pub fn read(&self) -> Result<Stored, FileError> {
        self.parse(&read_text(&self.0)?.unwrap_or_default())
    }

    /// Stores one setting, and drops the keys that it resets. The file is read afresh, so that
    /// comments, and changes by another running copy, are kept; a damaged file is left alone.
    pub fn store(&self, changed: &Setting, text: &str) -> Result<(), FileError> {
        let Stored { mut settings, mut document, .. } = self.read()?;
        changed.apply(&mut settings, text);
        settings.rules().map_err(|cause| Fault::Conflict(cause).at(&self.0, 0))?;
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
        (self.0.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| atomic::replace(&self.0, document.to_string().as_bytes()))
            .map_err(|error| Fault::Io(error).at(&self.0, 0))
    }

    fn parse(&self, text: &str) -> Result<Stored, FileError> {
        let toml = Toml { path: &self.0, text };
        let document = toml.parse()?;
        let at_key = |key: &str, fault| toml.at(document.key(key).and_then(|key| key.span()), fault);
        let mut settings = Settings::default();
        // The key since which the rules have not gone together.
        let mut clash = None;
        for setting in SETTINGS {
            for (key, item) in document.iter().filter(|(key, _)| is_key_of(setting, key)) {
                let text = match item.as_value() {
                    Some(Value::String(string)) => string.value().clone(),
                    Some(Value::Integer(number)) => number.value().to_string(),
                    Some(Value::Float(number)) => number.value().to_string(),
                    Some(Value::Boolean(switch)) if setting.key != Key::Names => switch.value().to_string(),
                    Some(Value::Array(names))
                        if setting.key == Key::Names && names.iter().all(Value::is_str) =>
                    {
                        Vec::from_iter(names.iter().filter_map(Value::as_str)).join(",")
                    }
                    _ => return Err(at_key(key, Fault::BadValue(setting, item.type_name().to_owned()))),
                };
                if setting.apply(&mut settings, &text).is_none() {
                    return Err(at_key(key, Fault::BadValue(setting, text)));
                }
                clash = settings.rules().err().map(|_| clash.unwrap_or(key));
            }
        }
        settings.rules().map_err(|cause| at_key(clash.unwrap_or_default(), Fault::Conflict(cause)))?;
        let unknown = document.iter().filter(|(key, _)| Setting::named(key).is_none());
        let unknown = unknown.map(|(key, _)| at_key(key, Fault::UnknownKey(key.to_owned()))).collect();
        Ok(Stored { settings, unknown, document: document.into_mut() })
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
    let later = document.iter().skip_while(|&(other, _)| other != key).skip(1);
    let next = later.filter(|(_, item)| item.is_value()).map(|(next, _)| next.to_owned()).take(1).last();
    let Some((key, item)) = document.remove_entry(key) else { return };
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let beside = text(item.as_value().and_then(|value| value.decor().suffix()));
    let line_end = if beside.contains('#') { "\n" } else { "" };
    let comments =
        text(key.leaf_decor().prefix()).trim_end_matches([' ', '\t']).to_owned() + beside.trim() + line_end;
    if let Some(mut next) = next.and_then(|next| document.key_mut(&next)) {
        let prefix = comments + &text(next.leaf_decor().prefix());
        next.leaf_decor_mut().set_prefix(prefix);
    } else {
        let trailing = comments + &text(Some(document.trailing()));
        document.set_trailing(trailing);
    }
}
