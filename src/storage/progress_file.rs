//! The player's progress: TOML with a version, the lessons that are done, and a table for each level of
//! each game and of the puzzles.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, value};

use super::atomic;
use super::error::{Fault, FileError};
use super::places::folder_of;
use super::toml_file::{Toml, read_text};
use crate::coach::progress::{Activity, CountedResult, Progress, Results};
use crate::engine::Level;

/// Version 1 is the same without `lessons`.
const VERSION: i64 = 2;
const COUNTS: [&str; 5] = ["won", "helped", "drawn", "helped-draws", "lost"];

pub(crate) struct ProgressFile {
    path: PathBuf,
}

impl ProgressFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    /// A missing file holds nothing. One with anything that is not understood is refused whole,
    /// since writing it again would drop that.
    pub fn read(&self) -> Result<Progress, FileError> {
        let Some(text) = read_text(&self.path)? else { return Ok(Progress::default()) };
        let toml = Toml { path: &self.path, text: &text };
        let document = toml.parse()?;
        let version =
            field(toml, &document, "version", |item| item.as_integer().filter(|&version| version >= 1))?;
        if version > VERSION {
            return Err(Fault::LaterVersion(version).at(&self.path, 0));
        }
        refuse_unknown_keys(toml, &document, &["version", "lessons", "games", "puzzles"])?;
        let mut progress = Progress::default();
        if document.contains_key("lessons") {
            progress.lessons = field(toml, &document, "lessons", |item| {
                item.as_array()?.iter().map(|key| key.as_str().map(str::to_owned)).collect()
            })?;
        }
        for name in ["games", "puzzles"].into_iter().filter(|name| document.contains_key(name)) {
            for table in field(toml, &document, name, Item::as_array_of_tables)? {
                let (activity, level, results) = read_level_table(toml, table, name == "games")?;
                let stored = progress.results_mut(activity, level);
                // If two tables are for the same level, neither can be preferred.
                if stored.played() > 0 {
                    return Err(toml.at(table.span(), Fault::BadField("level".into())));
                }
                *stored = results;
            }
        }
        Ok(progress)
    }

    pub fn count(&self, result: CountedResult, replaced: Option<CountedResult>) -> Result<(), FileError> {
        self.update(|progress| progress.count(result, replaced))
    }

    pub fn add_lesson(&self, key: &str) -> Result<(), FileError> {
        self.update(|progress| {
            progress.lessons.insert(key.to_owned());
        })
    }

    /// The file is read afresh under a lock, so that another running copy's results are kept.
    fn update(&self, change: impl FnOnce(&mut Progress)) -> Result<(), FileError> {
        let failed = |error| Fault::Io(error).at(&self.path, 0);
        let _lock = self.lock().map_err(failed)?;
        let mut progress = self.read()?;
        change(&mut progress);
        atomic::replace(&self.path, to_toml(&progress).as_bytes()).map_err(failed)
    }

    /// Locks a separate file. The progress file is replaced at each write, so a lock on it would be lost.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(folder_of(&self.path))?;
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.lock()?;
        Ok(lock)
    }
}

/// Reads the value of a key with `read`. It is an error if the key is missing or `read` returns `None`.
fn field<'a, T>(
    toml: Toml<'_>,
    table: &'a Table,
    key: &str,
    read: impl Fn(&'a Item) -> Option<T>,
) -> Result<T, FileError> {
    table.get(key).and_then(read).ok_or_else(|| bad_field(toml, table, key))
}

fn bad_field(toml: Toml<'_>, table: &Table, key: &str) -> FileError {
    let span = table.key(key).and_then(|key| key.span()).or(table.span());
    toml.at(span, Fault::BadField(key.to_owned()))
}

fn refuse_unknown_keys(toml: Toml<'_>, table: &Table, known: &[&str]) -> Result<(), FileError> {
    match table.iter().find(|(key, _)| !known.contains(key)) {
        Some((key, _)) => Err(bad_field(toml, table, key)),
        None => Ok(()),
    }
}

fn read_level_table(
    toml: Toml<'_>,
    table: &Table,
    is_game: bool,
) -> Result<(Activity, Option<Level>, Results), FileError> {
    let rules: &[&str] = if is_game { &["size", "win", "rule"] } else { &[] };
    refuse_unknown_keys(toml, table, &[rules, &["level"], &COUNTS].concat())?;
    let activity = if is_game { read_game_activity(toml, table)? } else { Activity::Puzzles };
    let level = if is_game || table.contains_key("level") {
        Some(field(toml, table, "level", |item| Level::new(item.as_integer()?.try_into().ok()?))?)
    } else {
        None
    };
    let [won, helped, drawn, helped_draws, lost] =
        COUNTS.map(|key| field(toml, table, key, |item| item.as_integer()?.try_into().ok()));
    let results =
        Results { won: won?, helped: helped?, drawn: drawn?, helped_draws: helped_draws?, lost: lost? };
    Ok((activity, level, results))
}

fn read_game_activity(toml: Toml<'_>, table: &Table) -> Result<Activity, FileError> {
    let activity = Activity::Game {
        size: field(toml, table, "size", |item| item.as_str()?.parse().ok())?,
        win: field(toml, table, "win", |item| item.as_integer()?.try_into().ok())?,
        rule: field(toml, table, "rule", |item| item.as_str()?.parse().ok())?,
    };
    if activity.rules().is_none() {
        return Err(bad_field(toml, table, "win"));
    }
    Ok(activity)
}

fn to_toml(progress: &Progress) -> String {
    let mut games = ArrayOfTables::new();
    let mut puzzles = ArrayOfTables::new();
    for ladder in &progress.activities {
        for (level, results) in &ladder.levels {
            let table = level_table(ladder.activity, *level, results);
            if ladder.activity == Activity::Puzzles {
                puzzles.push(table);
            } else {
                games.push(table);
            }
        }
    }
    let mut document = DocumentMut::new();
    document.extend([
        ("version", value(VERSION)),
        ("lessons", value(Array::from_iter(&progress.lessons))),
        ("games", games.into()),
        ("puzzles", puzzles.into()),
    ]);
    document.to_string()
}

fn level_table(activity: Activity, level: Option<Level>, results: &Results) -> Table {
    let mut table = Table::new();
    if let Activity::Game { size, win, rule } = activity {
        table.insert("size", value(size.to_string()));
        table.insert("win", value(i64::from(win)));
        table.insert("rule", value(rule.to_string()));
    }
    if let Some(level) = level {
        table.insert("level", value(i64::from(level.number())));
    }
    let counts = [results.won, results.helped, results.drawn, results.helped_draws, results.lost];
    for (key, count) in COUNTS.into_iter().zip(counts) {
        table.insert(key, value(i64::from(count)));
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::progress::Ending;

    #[test]
    fn writers_at_the_same_time_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let file = || ProgressFile::new(folder.path().join("new/progress.toml"));
        let result =
            CountedResult { activity: Activity::Puzzles, level: Level::new(2), ending: Ending::Lost };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    for _ in 0..10 {
                        assert!(file().count(result, None).is_ok());
                    }
                });
            }
        });
        let mut progress = file().read().ok().unwrap();
        assert_eq!(
            *progress.results_mut(result.activity, result.level),
            Results { lost: 40, ..Results::default() }
        );
    }
}
