//! Records as files: opening them, the settings that they imply, and saving them safely.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::files;
use crate::i18n::Words;
use crate::record::{self, Collection, Format, MAX_BYTES, ReadError, Record, Replay};
use crate::rules::{Opening, Size};
use crate::settings::{Key, Labels, Overrides, Preset, Setting, Settings, Switch};

/// The settings that a saved game keeps, besides its rules. A file can change no others.
pub(crate) const KEPT: &[Key] = &[Key::First, Key::Labels];
/// An unfinished game also keeps its opponent. Only `resume` reads these.
pub(crate) const RESUMED: &[Key] = &[Key::First, Key::Labels, Key::Computer, Key::Level];

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// A file's bytes: all of them, or enough to show that there are too many.
pub(crate) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// An open record file. Every error is in words and names the file.
pub(crate) struct RecordFile<'a> {
    pub path: &'a Path,
    pub bytes: Vec<u8>,
    pub collection: Collection,
    words: Words,
}

/// A game from a file, refereed.
pub(crate) struct Loaded {
    pub record: Record,
    pub settings: Settings,
    pub replay: Replay,
}

impl<'a> RecordFile<'a> {
    pub fn open(path: &'a Path, list_size: Size, words: Words) -> Result<Self, String> {
        let bytes = read_bytes(path).map_err(|error| words.in_file(path, 0, &words.io_error(&error)))?;
        Ok(Self { path, collection: record::read(&bytes, list_size), bytes, words })
    }

    pub fn games(&self) -> usize {
        self.collection.games.len()
    }

    /// Game `number`, from 1, under the rules that it names over `base`, and `flags` over those.
    pub fn load(&self, number: usize, base: &Settings, flags: &Overrides) -> Result<Loaded, String> {
        let words = self.words;
        let fault = |cause: String| words.in_file(self.path, 0, &cause);
        let unreadable =
            |error: &ReadError| words.in_file(self.path, error.line, &words.unreadable(&error.cause));
        let game = self.collection.games.get(number.wrapping_sub(1));
        let record = game
            .ok_or_else(|| fault(words.no_such_game(number, self.games())))?
            .as_ref()
            .map_err(unreadable)?;
        let mut settings = settings_of(record, base);
        settings = flags.over(settings);
        let rules = settings.rules().map_err(|cause| fault(words.conflict(cause)))?;
        let replay = record.replay(rules).map_err(|_| fault(words.setup_does_not_fit(rules.size())))?;
        Ok(Loaded { record: record.clone(), settings, replay })
    }
}

fn settings_of(record: &Record, base: &Settings) -> Settings {
    let mut settings = base.clone();
    if let Some(size) = record.size.filter(|&size| size != base.size()) {
        settings.choose_game(Preset::Gomoku);
        settings.size = Some(size);
        // A rule that was chosen for a big board says nothing about tic-tac-toe.
        settings.rule = (size.shorter_side() >= 5).then(|| base.rule());
    }
    settings.win = record.win.or(settings.win);
    settings.rule = record.rule.or(settings.rule);
    settings.opening = Some(record.opening.unwrap_or(Opening::Free));
    settings.early_draw = if record.early_draw { Switch::On } else { Switch::Off };
    if record.lettered {
        settings.labels = Labels::Letters;
    }
    for setting in KEPT.iter().map(|&key| Setting::of(key)) {
        noted(record, setting).and_then(|value| setting.apply(&mut settings, value));
    }
    settings
}

fn noted<'a>(record: &'a Record, setting: &Setting) -> Option<&'a str> {
    record.tree.header.settings.iter().find(|(name, _)| name == setting.name).map(|(_, value)| value.as_str())
}

/// Notes in a record the settings that it keeps, where they are not the defaults.
pub(crate) fn keep_settings(record: &mut Record, settings: &Settings, keys: &[Key]) {
    let kept = keys.iter().map(|&key| Setting::of(key));
    let changed = kept.filter(|setting| (setting.read)(settings) != (setting.read)(&Settings::default()));
    record.tree.header.settings =
        changed.map(|setting| (setting.name.to_owned(), (setting.read)(settings))).collect();
}

/// Whether writing to `path` would destroy something other than `own`, a game's last known bytes.
pub(crate) fn would_replace(path: &Path, own: Option<&[u8]>) -> bool {
    let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    has_content && own.is_none_or(|own| read_bytes(path).ok().as_deref() != Some(own))
}

/// What a save wrote.
pub(crate) struct Saved {
    pub bytes: Vec<u8>,
    /// What the format could not hold, in words.
    pub dropped: Option<String>,
}

/// Writes games in the format that the extension names, or else as SGF.
pub(crate) fn save(path: &Path, games: &[Record], words: Words) -> Result<Saved, String> {
    let fault = |cause: String| words.not_saved(words.in_file(path, 0, &cause));
    let written = record::write(games, Format::of_path(path).unwrap_or_default())
        .map_err(|_| fault(words.not_alternating()))?;
    files::replace(path, written.text.as_bytes()).map_err(|error| fault(words.io_error(&error)))?;
    Ok(Saved { bytes: written.text.into_bytes(), dropped: words.dropped(&written.dropped) })
}

/// Brings back how an unfinished game was being played. What it does not note is the default.
pub(crate) fn resume_settings(loaded: &mut Loaded) {
    for setting in RESUMED.iter().map(|&key| Setting::of(key)) {
        let default = (setting.read)(&Settings::default());
        setting.apply(&mut loaded.settings, noted(&loaded.record, setting).unwrap_or(&default));
    }
}
