//! The player's progress: TOML with a version, and a table for each level of each game and of the puzzles.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};

use super::atomic;
use super::error::{Fault, FileError};
use super::places::folder_of;
use super::toml_file::{Toml, read_text};
use crate::coach::progress::{Activity, CountedResult, Progress, Results};
use crate::engine::Level;

const VERSION: i64 = 1;
const COUNTS: [&str; 5] = ["won", "helped", "drawn", "helped-draws", "lost"];

pub(crate) struct ProgressFile(pub PathBuf);

impl ProgressFile {
    /// A missing file holds nothing. One with anything that is not understood is refused whole,
    /// since writing it again would drop that.
    pub fn read(&self) -> Result<Progress, FileError> {
        let Some(text) = read_text(&self.0)? else { return Ok(Progress::default()) };
        let toml = Toml { path: &self.0, text: &text };
        let (document, mut progress) = (toml.parse()?, Progress::default());
        match field(toml, &document, "version", |item| item.as_integer().filter(|&version| version >= 1))? {
            VERSION => {}
            later => return Err(Fault::LaterVersion(later).at(&self.0, 0)),
        }
        only(toml, &document, &["version", "games", "puzzles"])?;
        for name in ["games", "puzzles"].into_iter().filter(|name| document.contains_key(name)) {
            for table in field(toml, &document, name, Item::as_array_of_tables)? {
                let (activity, level, results) = row(toml, table, name == "games")?;
                // Two tables for one level: neither can be preferred.
                if std::mem::replace(progress.results_mut(activity, level), results).played() > 0 {
                    return Err(toml.at(table.span(), Fault::BadField("level".into())));
                }
            }
        }
        Ok(progress)
    }

    /// Counts a result. The file is read afresh under a lock, so that another running copy's are kept.
    pub fn count(&self, entry: CountedResult, replaced: Option<CountedResult>) -> Result<(), FileError> {
        let failed = |error| Fault::Io(error).at(&self.0, 0);
        let _lock = self.lock().map_err(failed)?;
        let mut progress = self.read()?;
        progress.count(entry, replaced);
        atomic::replace(&self.0, text_of(&progress).as_bytes()).map_err(failed)
    }

    /// The file itself is replaced at each write, and a lock on it would go with it.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(folder_of(&self.0))?;
        let lock = File::create(self.0.with_extension("lock"))?;
        lock.lock().map(|()| lock)
    }
}

fn field<'a, T>(
    toml: Toml<'_>,
    table: &'a Table,
    key: &str,
    read: impl Fn(&'a Item) -> Option<T>,
) -> Result<T, FileError> {
    let span = table.key(key).and_then(|key| key.span()).or(table.span());
    table.get(key).and_then(read).ok_or_else(|| toml.at(span, Fault::BadField(key.to_owned())))
}

fn only(toml: Toml<'_>, table: &Table, known: &[&str]) -> Result<(), FileError> {
    let mut unknown = table.iter().filter(|(key, _)| !known.contains(key));
    unknown.try_for_each(|(key, _)| field(toml, table, key, |_| None))
}

fn row(
    toml: Toml<'_>,
    table: &Table,
    is_game: bool,
) -> Result<(Activity, Option<Level>, Results), FileError> {
    let rules: &[&str] = if is_game { &["size", "win", "rule"] } else { &[] };
    only(toml, table, &[rules, &["level"], &COUNTS].concat())?;
    let activity = match is_game {
        true => Activity::Game {
            size: field(toml, table, "size", |item| item.as_str()?.parse().ok())?,
            win: field(toml, table, "win", |item| item.as_integer()?.try_into().ok())?,
            rule: field(toml, table, "rule", |item| item.as_str()?.parse().ok())?,
        },
        false => Activity::Puzzles,
    };
    if is_game {
        field(toml, table, "win", |_| activity.rules())?;
    }
    let level = || field(toml, table, "level", |item| Level::new(item.as_integer()?.try_into().ok()?));
    let level = (is_game || table.contains_key("level")).then(level).transpose()?;
    let [won, helped, drawn, helped_draws, lost] =
        COUNTS.map(|key| field(toml, table, key, |item| item.as_integer()?.try_into().ok()));
    Ok((
        activity,
        level,
        Results { won: won?, helped: helped?, drawn: drawn?, helped_draws: helped_draws?, lost: lost? },
    ))
}

fn text_of(progress: &Progress) -> String {
    let (mut games, mut puzzles) = (ArrayOfTables::new(), ArrayOfTables::new());
    for ladder in &progress.0 {
        for (level, &Results { won, helped, drawn, helped_draws, lost }) in &ladder.levels {
            let mut table = Table::new();
            if let Activity::Game { size, win, rule } = ladder.activity {
                table.extend([
                    ("size", value(size.to_string())),
                    ("win", value(i64::from(win))),
                    ("rule", value(rule.to_string())),
                ]);
            }
            table.extend(level.map(|level| ("level", value(i64::from(level.number())))));
            table.extend(
                COUNTS
                    .into_iter()
                    .zip([won, helped, drawn, helped_draws, lost].map(|count| value(i64::from(count)))),
            );
            if ladder.activity == Activity::Puzzles { puzzles.push(table) } else { games.push(table) }
        }
    }
    let mut document = DocumentMut::new();
    document.extend([("version", value(VERSION)), ("games", games.into()), ("puzzles", puzzles.into())]);
    document.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::progress::Ending;

    #[test]
    fn writers_at_the_same_time_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let file = || ProgressFile(folder.path().join("new/progress.toml"));
        let entry = CountedResult { activity: Activity::Puzzles, level: Level::new(2), ending: Ending::Lost };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..10).for_each(|_| assert!(file().count(entry, None).is_ok())));
            }
        });
        let mut progress = file().read().ok().unwrap();
        assert_eq!(
            *progress.results_mut(entry.activity, entry.level),
            Results { lost: 40, ..Results::default() }
        );
    }
}
