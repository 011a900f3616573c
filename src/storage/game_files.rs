//! The files that hold the current game: where it came from, where it was saved, and `--save`.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::atomic;
use super::destination::{has_content, is_same_file};
use super::error::{FileError, Notice};
use super::game_file::GameFile;
use super::places::{is_standard_stream, unused_beside, unused_name};
use super::record_file::RecordFile;
use crate::record::{Cursor, Dropped, Format};
use crate::rules::Size;

/// While more lines wait, the followed file is rewritten once for each move and this many of its
/// bytes. A small one is thus written at every move, and a long script takes time in proportion.
const BYTES_PER_MOVE: usize = 16 << 10;

#[derive(Default)]
pub(crate) struct GameFiles {
    /// `--force`: any file may be replaced.
    force: bool,
    encoding: Option<&'static Encoding>,
    /// The file that `--save` names.
    followed: Option<GameFile>,
    /// The changes to the game that it does not hold yet.
    unwritten: usize,
    /// A failure to write it has been told, and no write has succeeded since.
    failing: bool,
    others: Vec<GameFile>,
    /// Where `save` goes when it is given no name.
    latest: Option<PathBuf>,
    /// For the caller to take and tell.
    pub notices: Vec<Notice>,
}

impl GameFiles {
    pub fn new(followed: Option<PathBuf>, force: bool, encoding: Option<&'static Encoding>) -> Self {
        Self { force, encoding, followed: followed.map(GameFile::new), ..Self::default() }
    }

    pub fn open(&mut self, path: &Path, list_size: Size) -> Result<RecordFile, FileError> {
        self.catch_up();
        // What has been written here is UTF-8, whatever `--encoding` says.
        RecordFile::open(path, self.encoding.filter(|_| !atomic::has_written(path)), list_size)
    }

    /// Notes the file that the game has come from.
    pub fn adopt(&mut self, file: GameFile) {
        if is_standard_stream(file.path()) {
            return;
        }
        self.latest = file.path_if_alone();
        match &mut self.followed {
            Some(followed) if is_same_file(followed.path(), file.path()) => *followed = file,
            _ => self.others.push(file),
        }
    }

    /// Lets go of a game that is being replaced. The followed file keeps it if it is finished, or only set aside.
    pub fn release(&mut self, game: &Cursor, is_set_aside: bool) {
        self.others.clear();
        self.latest = None;
        let stays = |file: &GameFile| file.is_its_own() || is_set_aside || game.game().outcome().is_some();
        match self.followed.as_mut().filter(|file| stays(file)) {
            Some(file) if file.format == Format::Sgf => {
                // A review may have added to it. If that cannot be written, it stays as it last was.
                let _ = file.update(game);
                file.start_next_game();
            }
            Some(_) => {
                self.catch_up();
                self.followed = self.followed.take().map(|file| GameFile::new(unused_beside(file.path())));
                self.notices.extend(self.followed_path().map(Notice::NextGameIn));
            }
            None => {}
        }
    }

    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.encoding
    }

    /// Hands over the file that `--save` names, which then follows no game.
    pub fn take_followed(&mut self) -> Option<PathBuf> {
        self.followed.take().map(|file| file.path().to_owned())
    }

    pub fn is_forced(&self) -> bool {
        self.force
    }

    pub fn followed_path(&self) -> Option<PathBuf> {
        self.followed.as_ref().map(|file| file.path().to_owned())
    }

    pub fn default_path(&self) -> PathBuf {
        self.latest.clone().unwrap_or_else(unused_name)
    }

    fn known(&self, path: &Path) -> Option<&GameFile> {
        self.followed.iter().chain(&self.others).find(|file| is_same_file(file.path(), path))
    }

    /// Whether a save would replace something that is not this game's.
    pub fn would_replace(&self, path: &Path) -> bool {
        !self.force && self.known(path).map_or_else(|| has_content(path), GameFile::is_foreign)
    }

    /// Whether a save would take moves from the file that the game came from.
    pub fn would_lose_moves(&self, path: &Path, game: &Cursor) -> bool {
        !self.force && self.known(path).is_some_and(|file| file.would_lose_moves(game))
    }

    pub fn save(&mut self, path: &Path, game: &mut Cursor) -> Result<Vec<Dropped>, FileError> {
        if self.known(path).is_none() {
            self.others.push(GameFile::new(path.to_owned()));
        }
        let file =
            self.followed.iter_mut().chain(&mut self.others).find(|file| is_same_file(file.path(), path));
        let dropped = file.map_or(Ok(Vec::new()), |file| file.save(game))?;
        self.latest = Some(path.to_owned());
        Ok(dropped)
    }

    /// Writes the followed file for the first time, over whatever it holds.
    pub fn start_following(&mut self, game: &Cursor) -> Result<(), FileError> {
        let Some(file) = &mut self.followed else { return Ok(()) };
        atomic::clear_leftovers(atomic::folder_of(file.path()));
        file.claim();
        let dropped = file.update(game)?;
        self.notices.extend((!dropped.is_empty() && !file.is_its_own()).then_some(Notice::Dropped(dropped)));
        self.latest = file.path_if_alone().or(self.latest.take());
        self.write_followed()
    }

    /// Brings a change to the followed file, at once unless the file is large.
    pub fn follow(&mut self, game: &Cursor) {
        let Some(file) = &mut self.followed else { return };
        if !self.force && file.would_lose_moves(game) {
            self.catch_up();
            self.divert(Notice::HoldsOtherMoves);
        }
        let Some(file) = &mut self.followed else { return };
        self.unwritten += 1;
        self.latest = file.path_if_alone().or(self.latest.take());
        match file.update(game) {
            Ok(_) if self.unwritten * BYTES_PER_MOVE < file.bytes() => {}
            Ok(_) => self.catch_up(),
            Err(error) => self.fail(error),
        }
    }

    /// Writes what the followed file lacks. A failure is told once, and play goes on.
    pub fn catch_up(&mut self) {
        if std::mem::take(&mut self.unwritten) > 0 {
            match self.write_followed() {
                Ok(()) => self.failing = false,
                Err(error) => self.fail(error),
            }
        }
    }

    /// A script must learn from the exit status that its last save failed.
    pub fn finish(&mut self, game: Option<&Cursor>) -> Result<(), FileError> {
        self.catch_up();
        match self.followed.as_mut().zip(game).filter(|_| self.failing) {
            Some((file, game)) => file.update(game).and_then(|_| self.write_followed()),
            None => Ok(()),
        }
    }

    fn write_followed(&mut self) -> Result<(), FileError> {
        if !self.force && self.followed.as_ref().is_some_and(GameFile::is_foreign) {
            self.divert(Notice::ChangedElsewhere);
        }
        self.followed.as_mut().map_or(Ok(()), GameFile::write)
    }

    fn divert(&mut self, notice: fn(PathBuf, PathBuf) -> Notice) {
        let Some(file) = &mut self.followed else { return };
        let left = file.path().to_owned();
        file.divert();
        self.latest = None;
        self.notices.push(notice(left, file.path().to_owned()));
    }

    fn fail(&mut self, error: FileError) {
        self.unwritten = 0;
        if !std::mem::replace(&mut self.failing, true) {
            self.notices.push(Notice::NotSaved(error));
        }
    }
}
