//! The settings file: TOML with one key for each setting that was changed.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use toml_edit::{Document, DocumentMut, Item, Value};

use crate::console::files;
use crate::i18n::Words;
use crate::rules::RulesError;
use crate::settings::{SETTINGS, Setting, Settings};
use crate::text::{printable, quoted};

/// Far more than a settings file needs, and an end to reading a device.
const MAX_BYTES: u64 = 1 << 20;

pub(crate) struct SettingsFile {
    path: PathBuf,
}

pub(crate) enum FileProblem {
    Io(io::Error),
    Syntax { line: usize, cause: String },
    Value { line: usize, setting: &'static Setting, text: String },
    Conflict { line: usize, cause: RulesError },
}

/// What a sound file holds.
pub(crate) struct Stored {
    pub settings: Settings,
    /// Keys that this version does not know, with their lines. They stay in the file.
    pub unknown: Vec<(usize, String)>,
    document: DocumentMut,
}

impl SettingsFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A missing file holds the defaults.
    pub fn read(&self) -> Result<Stored, FileProblem> {
        let mut bytes = Vec::new();
        match File::open(&self.path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 == MAX_BYTES => {
                Err(FileProblem::Io(io::ErrorKind::FileTooLarge.into()))
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(FileProblem::Io(error)),
            _ => {
                // Windows editors save with a byte order mark, or as UTF-16.
                let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
                match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
                    Some(at) => {
                        Err(FileProblem::Syntax { line: line_at(&text, at), cause: "invalid UTF-8".into() })
                    }
                    None => parse(&text),
                }
            }
        }
    }

    /// Stores one setting, and drops the keys that it resets. The file is read afresh, so that
    /// comments, and changes by another running copy, are kept; a damaged file is left alone.
    pub fn store(&self, changed: &Setting, text: &str) -> Result<(), FileProblem> {
        let Stored { settings: before, mut document, .. } = self.read()?;
        let mut after = before.clone();
        changed.apply(&mut after, text);
        after.rules().map_err(|cause| FileProblem::Conflict { line: 0, cause })?;
        for setting in SETTINGS {
            let spelt = document.iter().map(|(key, _)| key).find(|key| is_key_of(setting, key));
            let key = spelt.unwrap_or(setting.name).to_owned();
            match setting.stored(&after) {
                None => drop(document.remove(&key)),
                Some(value) if setting.key == changed.key => assign(&mut document, &key, &value),
                Some(_) => {}
            }
        }
        files::create_parent(&self.path)
            .and_then(|()| files::replace(&self.path, document.to_string().as_bytes()))
            .map_err(FileProblem::Io)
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

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn parse(text: &str) -> Result<Stored, FileProblem> {
    let document = Document::parse(text.to_owned()).map_err(|error| FileProblem::Syntax {
        line: line_at(text, error.span().map_or(0, |span| span.start)),
        cause: error.message().to_owned(),
    })?;
    let line_of =
        |key: &str| line_at(text, document.key(key).and_then(|key| key.span()).map_or(0, |span| span.start));
    let mut settings = Settings::default();
    let mut conflict_line = None;
    for setting in SETTINGS {
        for (key, item) in document.iter().filter(|(key, _)| is_key_of(setting, key)) {
            let text = match item.as_value() {
                Some(Value::String(string)) => string.value().clone(),
                Some(Value::Integer(number)) => number.value().to_string(),
                Some(Value::Float(number)) => number.value().to_string(),
                Some(Value::Boolean(switch)) => switch.value().to_string(),
                _ => item.type_name().to_owned(),
            };
            if setting.apply(&mut settings, &text).is_none() {
                return Err(FileProblem::Value { line: line_of(key), setting, text });
            }
            conflict_line = settings.rules().err().map(|_| conflict_line.unwrap_or(line_of(key)));
        }
    }
    if let Err(cause) = settings.rules() {
        return Err(FileProblem::Conflict { line: conflict_line.unwrap_or(1), cause });
    }
    let unknown = document.iter().filter(|(key, _)| Setting::named(key).is_none());
    let unknown = unknown.map(|(key, _)| (line_of(key), key.to_owned())).collect();
    Ok(Stored { settings, unknown, document: document.into_mut() })
}

impl FileProblem {
    /// The path, the line where there is one, and the cause.
    pub fn describe(&self, path: &Path, words: Words) -> String {
        let (line, cause) = match self {
            Self::Io(error) => (0, words.io_error(error)),
            Self::Syntax { line, cause } => (*line, printable(cause)),
            Self::Value { line, setting, text } => {
                (*line, words.bad_value(quoted(text), setting.name, setting.accepted(words)))
            }
            Self::Conflict { line, cause } => (*line, words.conflict(*cause)),
        };
        words.in_file(path, line, &cause)
    }
}
