//! One file that a game is written to.

use std::fs;
use std::path::{Path, PathBuf};

use super::atomic;
use super::error::{Fault, FileError};
use super::places::unused_beside;
use super::record_file::{RecordFile, fingerprint, read_bytes};
use crate::record::{Bookmark, Cursor, Dropped, Format, Later, Tree, check_limits, write_trees};

pub(crate) struct GameFile {
    pub path: PathBuf,
    pub(super) format: Format,
    role: Role,
    /// The text before the game, the game, and the text after it.
    parts: [String; 3],
    pub other_games: usize,
    /// What the file held when it was last read or written here.
    seen: Option<u64>,
}

/// What a file is to its game, and so what it does with moves that have been taken back.
enum Role {
    /// It holds the game as it stands.
    Copy,
    /// The player has saved to it: what was taken back since stays, as a variation.
    Saved,
    /// The game came from it. Its main line ends here, until play leaves that line.
    Source(Bookmark),
}

/// Whether writing to `path` would replace anything.
pub(crate) fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second
        || first.canonicalize().is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}

/// Writes games in the format that the extension names, or else as SGF.
pub(crate) fn save_all(path: &Path, games: &[Tree]) -> Result<Vec<Dropped>, FileError> {
    let written = write_trees(games, Format::of_path(path).unwrap_or_default());
    let written = written.map_err(|error| Fault::Unwritable(error).at(path, 0))?;
    atomic::replace(path, written.text.as_bytes()).map_err(|error| Fault::Io(error).at(path, 0))?;
    Ok(written.dropped)
}

impl GameFile {
    pub fn new(path: PathBuf) -> Self {
        let format = Format::of_path(&path).unwrap_or_default();
        Self { path, format, role: Role::Copy, parts: Default::default(), other_games: 0, seen: None }
    }

    /// The file from which game `number` has just been opened. It keeps its format, whatever its name.
    pub fn source(file: &RecordFile, number: usize, game: &Cursor) -> Self {
        let [before, after] = file.source.around(number - 1);
        Self {
            path: file.path.clone(),
            format: file.source.format(),
            role: Role::Source(game.bookmark()),
            parts: [before, String::new(), after],
            other_games: file.source.games() - 1,
            seen: Some(file.fingerprint),
        }
    }

    /// Its path, unless it holds other games too.
    pub(super) fn path_if_alone(&self) -> Option<PathBuf> {
        (self.other_games == 0).then(|| self.path.clone())
    }

    /// Whether the file holds something that was not read from it or written to it here.
    pub(super) fn is_foreign(&self) -> bool {
        has_content(&self.path) && (self.seen.is_none() || self.seen != self.on_disk())
    }

    /// Lets the next write replace what the file holds now.
    pub(super) fn claim(&mut self) {
        self.seen = has_content(&self.path).then(|| self.on_disk()).flatten();
    }

    fn on_disk(&self) -> Option<u64> {
        read_bytes(&self.path).ok().map(|bytes| fingerprint(&bytes))
    }

    /// Whether play has left the file's own moves, and its format has no variations to keep them in.
    pub(super) fn would_lose_moves(&self, game: &Cursor) -> bool {
        let has_left = |end| !game.leads_to(end) && !game.has_passed(end);
        self.format != Format::Sgf && matches!(&self.role, Role::Source(end) if has_left(end))
    }

    /// Whether the file is to keep its game even if that is left unfinished.
    pub(super) fn is_its_own(&self) -> bool {
        !matches!(self.role, Role::Copy)
    }

    fn end(&self, game: &Cursor) -> Bookmark {
        match &self.role {
            Role::Source(end) if game.leads_to(end) => end.clone(),
            _ => game.bookmark(),
        }
    }

    /// Readies the text to write, and returns what the format drops.
    pub(super) fn update(&mut self, game: &Cursor) -> Result<Vec<Dropped>, FileError> {
        let tree =
            game.tree_to(&self.end(game), if self.is_its_own() { Later::Variation } else { Later::Dropped });
        let written =
            write_trees(&[tree], self.format).map_err(|error| Fault::Unwritable(error).at(&self.path, 0))?;
        self.parts[1] = written.text;
        Ok(written.dropped)
    }

    pub(super) fn bytes(&self) -> usize {
        self.parts.iter().map(String::len).sum()
    }

    pub(super) fn write(&mut self) -> Result<(), FileError> {
        check_limits(self.bytes(), self.other_games + 1)
            .map_err(|error| Fault::Unwritable(error).at(&self.path, 0))?;
        let text = self.parts.concat();
        atomic::replace(&self.path, text.as_bytes()).map_err(|error| Fault::Io(error).at(&self.path, 0))?;
        self.seen = Some(fingerprint(text.as_bytes()));
        Ok(())
    }

    /// A save that the player asked for: no later one takes anything from it.
    pub fn save(&mut self, game: &mut Cursor) -> Result<Vec<Dropped>, FileError> {
        let dropped = self.update(game)?;
        self.write()?;
        game.keep();
        self.role =
            if matches!(self.role, Role::Source(_)) { Role::Source(self.end(game)) } else { Role::Saved };
        Ok(dropped)
    }

    /// Makes room for another game after all that the file holds.
    pub(super) fn start_next_game(&mut self) {
        let [before, game, after] = std::mem::take(&mut self.parts);
        self.parts[0] = before + &game + &after;
        (self.other_games, self.role) = (self.other_games + 1, Role::Copy);
    }

    /// Goes on under an unused name, and leaves the file as it is.
    pub(super) fn divert(&mut self) {
        (self.path, self.seen) = (unused_beside(&self.path), None);
        if self.format != Format::Sgf {
            self.role = Role::Copy;
        }
    }
}
