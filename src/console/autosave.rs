//! Unfinished games, kept through a kill or a closed window.
//!
//! Each game has a file of its own, and beside it a lock that the playing process holds. The
//! system lets go of the lock however the process ends, so a free one marks a game to resume.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files;

/// How many abandoned games are kept.
const KEPT_GAMES: usize = 20;

/// One game's file, which no other running copy will touch.
pub(crate) struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    pub fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        abandoned(folder).skip(KEPT_GAMES).for_each(Self::discard);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self::claim(folder.join(format!("{}-{}.sgf", now.as_micros(), std::process::id())))
    }

    fn claim(path: PathBuf) -> io::Result<Self> {
        // The game's own file is replaced at each save, and a lock on it would go with it.
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, text: &str) -> io::Result<()> {
        files::replace(&self.path, text.as_bytes())
    }

    pub fn discard(self) {
        // At worst the game is offered once more.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

/// The games that nobody is playing, the latest first.
pub(crate) fn abandoned(folder: &Path) -> impl Iterator<Item = Slot> + use<> {
    let mut games: Vec<(SystemTime, PathBuf)> = (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "sgf"))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    games.sort();
    games.into_iter().rev().filter_map(|(_, path)| Slot::claim(path).ok())
}
