//! One file that a game is written to.

use std::path::{Path, PathBuf};

use super::destination::{Destination, save};
use super::error::{Fault, FileError};
use super::record_file::RecordFile;
use crate::record::{Bookmark, Cursor, Dropped, Format, Later, Record, check_limits, write_records};

#[derive(Default)]
pub(crate) struct GameFile {
    destination: Destination,
    pub(super) format: Format,
    role: Role,
    /// The text before the game, the game, and the text after it.
    parts: [Vec<u8>; 3],
    pub other_games: usize,
    /// `parts` say something that the file does not.
    is_behind: bool,
    /// Its last game breaks off, so no new one can go after it.
    ends_broken: bool,
}

/// What a file is to its game, and so what it does with moves that have been taken back.
#[derive(Default)]
enum Role {
    /// It holds the game as it stands.
    #[default]
    Copy,
    /// The player has saved to it: in an SGF, what was taken back since stays as a variation.
    Saved,
    /// The game came from it. Its main line ends here, until play leaves that line.
    Source(Bookmark),
}

/// Writes games in the format that the extension names, or else as SGF.
pub(crate) fn save_all(path: &Path, games: &[Record]) -> Result<Vec<Dropped>, FileError> {
    let written = write_records(games, Format::of_path(path).unwrap_or_default());
    let written = written.map_err(|error| Fault::Unwritable(error).at(path, 0))?;
    save(path, written.bytes()).map(|()| written.dropped)
}

impl GameFile {
    pub fn new(path: PathBuf) -> Self {
        let format = Format::of_path(&path).unwrap_or_default();
        Self { destination: Destination::new(path), format, is_behind: true, ..Self::default() }
    }

    /// The file from which game `number` has just been opened. It keeps its format, whatever its name.
    pub fn source(file: &RecordFile, number: usize, game: &Cursor) -> Self {
        let format = file.source.format();
        let mut around = file.source.around(&[number - 1]).into_iter().map(String::into_bytes);
        let mut source = Self {
            destination: Destination::of(file, &game.tree().header),
            format,
            role: Role::Source(game.bookmark()),
            parts: [around.next(), None, around.next()].map(Option::unwrap_or_default),
            other_games: file.source.games() - 1,
            is_behind: false,
            ends_broken: file.source.ends_broken(),
        };
        // A library is too large to write out only to compare.
        source.is_behind = format == Format::RenLib || !format.is_writable() || source.update(game).is_err();
        source
    }

    pub fn path(&self) -> &Path {
        &self.destination.path
    }

    /// Its path, unless it holds other games too or cannot be written.
    pub(super) fn path_if_alone(&self) -> Option<PathBuf> {
        (self.other_games == 0 && self.format.is_writable()).then(|| self.path().to_owned())
    }

    /// Whether the file holds something that was not read from it or written to it here.
    pub(super) fn is_foreign(&self) -> bool {
        self.destination.is_foreign()
    }

    /// Lets the next write replace what the file holds now.
    pub(super) fn claim(&mut self) {
        self.is_behind |= self.is_foreign();
        self.destination.claim();
    }

    /// Whether play has left the file's own moves, and its format has no variations to keep them in.
    pub(super) fn would_lose_moves(&self, game: &Cursor) -> bool {
        let has_left = |end| !game.leads_to(end) && !game.has_passed(end);
        self.format.is_writable()
            && !self.format.holds_variations()
            && matches!(&self.role, Role::Source(end) if has_left(end))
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
        let written = write_records(&[tree], self.format)
            .map_err(|error| Fault::Unwritable(error).at(self.path(), 0))?;
        self.is_behind |= self.parts[1] != written.bytes();
        self.parts[1] = written.bytes().to_vec();
        Ok(written.dropped)
    }

    pub(super) fn bytes(&self) -> usize {
        self.parts.iter().map(Vec::len).sum()
    }

    /// Writes the file, unless it holds all this already.
    pub(super) fn write(&mut self) -> Result<(), FileError> {
        if !self.is_behind && self.destination.is_as_seen() {
            return Ok(());
        }
        let within_limits = check_limits(self.bytes(), self.other_games + 1);
        within_limits.map_err(|error| Fault::Unwritable(error).at(self.path(), 0))?;
        self.destination.write(&self.parts.concat())?;
        self.is_behind = false;
        Ok(())
    }

    /// A save that the player asked for. Its moves stay in the game's tree from now on.
    pub fn save(&mut self, game: &mut Cursor) -> Result<Vec<Dropped>, FileError> {
        let mut dropped = self.update(game)?;
        // The plain formats may hold more than they can be given, so one that is unchanged is left alone.
        self.is_behind |= self.format == Format::Sgf;
        dropped.retain(|_| self.is_behind);
        self.write()?;
        game.keep();
        self.role =
            if matches!(self.role, Role::Source(_)) { Role::Source(self.end(game)) } else { Role::Saved };
        Ok(dropped)
    }

    /// Makes room for another game after all that the file holds.
    pub(super) fn start_next_game(&mut self) {
        let [before, game, after] = &mut self.parts;
        before.append(game);
        if !self.ends_broken {
            before.append(after);
        }
        (self.other_games, self.role) = (self.other_games + 1, Role::Copy);
    }

    /// Goes on under an unused name, and leaves the file as it is.
    pub(super) fn divert(&mut self) {
        self.destination.divert();
        if self.format != Format::Sgf {
            self.role = Role::Copy;
        }
    }
}
