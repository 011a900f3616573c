//! One autosaved game's file.
//!
//! Beside each is a lock that the running program holds. The system lets go of the lock however the
//! program ends, so a free one marks a game that can be resumed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::storage::atomic;

/// The folders, in the state folder, of what was first kept from play and from study.
const PLAY_FOLDER: &str = "unfinished";
const STUDY_FOLDER: &str = "studies";

/// A file that no other running copy will touch.
pub(in crate::storage) struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    pub fn create(state_folder: &Path, is_study: bool) -> io::Result<Self> {
        let folder = state_folder.join(if is_study { STUDY_FOLDER } else { PLAY_FOLDER });
        fs::create_dir_all(&folder)?;
        let mut micros = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        loop {
            let path = folder.join(format!("{micros}-{}.sgf", std::process::id()));
            // A coarse clock can give two games the same time.
            if !path.exists() {
                return Self::lock(path);
            }
            micros += 1;
        }
    }

    /// `None` if a running copy has it open, or it is gone.
    pub fn claim(path: &Path) -> Option<Self> {
        let slot = Self::lock(path.to_owned()).ok()?;
        if path.exists() {
            return Some(slot);
        }
        let _ = slot.remove();
        None
    }

    fn lock(path: PathBuf) -> io::Result<Self> {
        // The game's own file is replaced at each save, and a lock on it would go with it.
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_in_study_folder(&self) -> bool {
        self.path.parent().is_some_and(|folder| folder.ends_with(STUDY_FOLDER))
    }

    /// When the game was last changed or left.
    pub fn modified(&self) -> SystemTime {
        modified(&self.path)
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        atomic::replace(&self.path, bytes)?;
        // The system's own file times are too coarse to order games that are left in quick succession.
        let _ = File::options().write(true).open(&self.path).map(|file| file.set_modified(SystemTime::now()));
        Ok(())
    }

    pub fn remove(self) -> io::Result<()> {
        let removed = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
        removed
    }
}

/// The slots that no running copy has open, the latest first. Each is locked for as long as it is held.
pub(in crate::storage) fn free_slots(state_folder: &Path) -> impl Iterator<Item = Slot> + use<> {
    let mut files = Vec::new();
    for folder in [PLAY_FOLDER, STUDY_FOLDER] {
        let Ok(entries) = fs::read_dir(state_folder.join(folder)) else { continue };
        for path in entries.flatten().map(|entry| entry.path()) {
            if path.extension().is_some_and(|extension| extension == "sgf") {
                files.push((modified(&path), path));
            }
        }
    }
    files.sort();
    files.into_iter().rev().filter_map(|(_, path)| Slot::claim(&path))
}

fn modified(path: &Path) -> SystemTime {
    fs::metadata(path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}
