//! Unfinished games and unsaved studies, kept through a kill, a closed window or a `restart`.
//!
//! Each game has a file of its own, and beside it a lock that the playing process holds. The
//! system lets go of the lock however the process ends, so a free one marks a game to resume.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::{Fault, Notice};
use super::game_file::save_all;
use super::noted::Rating;
use super::record_file::{Loaded, RecordFile};
use super::{atomic, noted};
use crate::record::{Cursor, Later, Record};
use crate::settings::{Overrides, Settings};

/// How many abandoned games are kept.
const KEPT_GAMES: usize = 20;
/// A larger tree is a library, which is safe in its own file and too slow to write at every move.
const KEPT_NODES: usize = 100_000;

#[derive(Default)]
pub(crate) struct Autosave {
    /// None in a script.
    folder: Option<PathBuf>,
    slot: Option<Slot>,
    /// A failure has been told, and no write has succeeded since.
    failing: bool,
}

/// A game that nobody is playing.
pub(crate) struct Unfinished {
    pub cursor: Cursor,
    pub settings: Settings,
    pub rating: Rating,
    pub slot: Slot,
}

/// One game's file, which no other running copy will touch.
pub(crate) struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Autosave {
    pub fn new(folder: Option<PathBuf>) -> Self {
        folder.as_deref().inspect(|folder| atomic::clear_leftovers(folder));
        Self { folder, ..Self::default() }
    }

    /// Goes on with another game, in its slot if it has one. The last stays to be resumed.
    pub fn switch(&mut self, slot: Option<Slot>) {
        self.slot = slot;
    }

    /// Whether the game in play could be resumed by another run.
    pub fn holds_game(&self) -> bool {
        self.slot.is_some() && !self.failing
    }

    /// Writes the game, or removes it once it is finished. A failure is told once.
    pub fn keep(&mut self, cursor: &Cursor, played_as: (&Settings, Rating)) -> Option<Notice> {
        // A record that is only looked through is safe in its own file.
        self.folder.as_ref().filter(|_| self.slot.is_some() || cursor.has_grown())?;
        let mut ahead =
            if cursor.tree().len() > KEPT_NODES { cursor.without_variations() } else { cursor.clone() };
        let mut undone = std::iter::from_fn(|| ahead.redo().then_some(())).count();
        if cursor.game().outcome().is_some() || ahead.game().history().is_empty() {
            self.discard();
            return None;
        }
        // An empty board is nothing to come back to, so such a game resumes where it had got to.
        if cursor.game().history().is_empty() {
            undone = usize::from(ahead.game().outcome().is_some());
        }
        let mut tree = ahead.tree_to(&ahead.bookmark(), Later::Variation);
        noted::note_for_resume(&mut tree.header, played_as, undone);
        self.store(|| Cow::Owned(tree))
    }

    pub(super) fn discard(&mut self) {
        self.slot.take().into_iter().for_each(Slot::discard);
        self.failing = false;
    }

    /// Writes a tree, if there is a folder. A failure is told once.
    pub(super) fn store<'a>(&mut self, tree: impl FnOnce() -> Cow<'a, Record>) -> Option<Notice> {
        let folder = self.folder.as_ref()?;
        let slot = self.slot.take().map_or_else(|| Slot::create(folder), Ok);
        let slot = slot.map_err(|error| Fault::Io(error).at(folder, 0));
        let result =
            slot.and_then(|slot| save_all(&self.slot.insert(slot).path, std::slice::from_ref(&tree())));
        let told = std::mem::replace(&mut self.failing, result.is_err());
        result.err().filter(|_| !told).map(Notice::NotAutosaved)
    }

    /// Whether there is anything that no running copy has open.
    pub fn has_abandoned(folder: &Path) -> bool {
        abandoned(folder).next().is_some()
    }

    /// The latest of those that can be read.
    pub(super) fn latest(&self, base: &Settings) -> Option<(Loaded, Slot)> {
        abandoned(self.folder.as_deref()?).find_map(|slot| {
            let file = RecordFile::open(&slot.path, None, base.size()).ok()?;
            Some((file.load_whole(1, base, &Overrides::default()).ok()?, slot))
        })
    }

    /// The latest unfinished game that no running copy is playing.
    pub fn unfinished(&self, base: &Settings) -> Option<Unfinished> {
        let (Loaded { tree, mut settings, replay, .. }, slot) = self.latest(base)?;
        let undone = noted::resume(&tree.header, &mut settings).min(replay.game.history().len());
        let rating = noted::rating(&tree.header);
        let mut cursor = Cursor::open(tree, replay.game);
        (0..undone).for_each(|_| cursor.undo());
        Some(Unfinished { cursor, settings, rating, slot })
    }
}

impl Slot {
    fn create(folder: &Path) -> io::Result<Self> {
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

    fn discard(self) {
        // At worst the game is offered once more.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

/// The games that nobody is playing, the latest first.
fn abandoned(folder: &Path) -> impl Iterator<Item = Slot> + use<> {
    let mut games: Vec<(SystemTime, PathBuf)> = (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "sgf"))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    games.sort();
    games.into_iter().rev().filter_map(|(_, path)| Slot::claim(path).ok())
}
