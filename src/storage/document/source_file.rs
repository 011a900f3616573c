//! The files that the document's games come from and are saved to.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use encoding_rs::Encoding;

use super::collection::Collection;
use super::open_game::Place;
use super::{Document, GameId};
use crate::record::Format;
use crate::rules::Size;
use crate::settings::Overrides;
use crate::storage::error::{Fault, FileError};
use crate::storage::places::{has_content, is_same_file, is_standard_input, is_standard_stream};
use crate::storage::record_file::{RecordFile, fingerprint, read_bytes};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FileId(u64);

pub(super) struct SourceFile {
    /// As the user first named it.
    pub path: PathBuf,
    /// False for text that was pasted or piped in, whose path is only a name for messages.
    pub is_on_disk: bool,
    /// This run has opened it, or is exporting to it, so no other game may replace what it holds.
    pub is_protected: bool,
    /// The encoding to read it in. `None` leaves that to a guess.
    pub encoding: Option<&'static Encoding>,
    /// What it held when it was last read or written here, if that was a record.
    pub contents: Option<Rc<RecordFile>>,
    /// What the command line says of its games.
    pub flags: Overrides,
    /// The open games that have been changed, by their numbers in the file.
    pub worked_on: BTreeMap<usize, GameId>,
}

/// A file whose games can be read.
#[derive(Clone)]
pub(crate) struct OpenedFile {
    pub id: FileId,
    pub contents: Rc<RecordFile>,
    pub flags: Overrides,
}

/// What is at a file's path at the moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OnDisk {
    /// No file, an empty one, or a device.
    Nothing,
    Content {
        fingerprint: u64,
        bytes: usize,
    },
}

impl OnDisk {
    pub fn holding(bytes: &[u8]) -> Self {
        Self::Content { fingerprint: fingerprint(bytes), bytes: bytes.len() }
    }

    pub fn of(path: &Path) -> Result<Self, FileError> {
        Ok(if has_content(path) { Self::holding(&read_bytes(path)?) } else { Self::Nothing })
    }
}

impl SourceFile {
    /// A file keeps the format that it has, whatever its name.
    pub fn format(&self) -> Format {
        match &self.contents {
            Some(contents) => contents.source.format(),
            None => self.format_of_name(),
        }
    }

    pub fn is_writable(&self) -> bool {
        self.contents.as_ref().is_none_or(|contents| contents.source.is_writable())
    }

    pub fn format_of_name(&self) -> Format {
        Format::of_path(&self.path).unwrap_or_default()
    }

    /// Whether this run has read from it, so that `--force` must not replace it.
    pub fn is_input(&self) -> bool {
        self.is_protected || is_standard_input(&self.path)
    }
}

impl Document {
    /// Reads a file. A move list names no board, and is read for `list_size`.
    pub fn open_file(
        &mut self,
        path: &Path,
        list_size: Size,
        flags: Overrides,
    ) -> Result<OpenedFile, FileError> {
        self.flush();
        if is_standard_stream(path) {
            let contents = RecordFile::open(path, self.options.encoding, list_size)?;
            return Ok(self.open_text(contents, flags));
        }
        let id = self.file_id(path);
        let file = &self.files[&id];
        // What has been written here is in the encoding that it was written in, whatever the flag says.
        let is_known = file.is_protected || file.contents.is_some() || file.encoding.is_some();
        let encoding = if is_known { file.encoding } else { self.options.encoding };
        let contents = Rc::new(RecordFile::open(path, encoding, list_size)?);
        self.set_contents(id, Some(contents.clone()));
        let file = self.file_mut(id);
        file.encoding = encoding;
        file.is_protected = true;
        file.flags = flags.clone();
        Ok(OpenedFile { id, contents, flags })
    }

    /// Takes in text that is no file.
    pub fn open_text(&mut self, contents: RecordFile, flags: Overrides) -> OpenedFile {
        let contents = Rc::new(contents);
        let id = self.add_file(&contents.path);
        let file = self.file_mut(id);
        file.is_on_disk = false;
        file.contents = Some(contents.clone());
        file.flags = flags.clone();
        OpenedFile { id, contents, flags }
    }

    /// Notes a file that the command reads for some other purpose, so that nothing replaces it.
    pub fn protect(&mut self, path: &Path) {
        let id = self.file_id(path);
        self.file_mut(id).is_protected = true;
    }

    /// A file as it was last read or written here.
    pub fn opened_file(&self, id: FileId) -> Option<OpenedFile> {
        Some(OpenedFile { id, contents: self.contents(id)?, flags: self.files.get(&id)?.flags.clone() })
    }

    /// Whether a game was read from a file, and was not pasted, set up or played.
    pub fn is_from_file(&self, id: GameId) -> bool {
        let file = self[id].origin().and_then(|origin| self.files.get(&origin.file));
        file.is_some_and(|file| file.contents.as_ref().is_none_or(|contents| !contents.is_pasted))
    }

    /// The file on disk that a game was last saved to, or else the one that it came from.
    pub fn path_of(&self, id: GameId) -> Option<&Path> {
        let game = &self[id];
        let candidates = [game.latest_file, game.live_file, game.source_link().map(|link| link.file)];
        let mut files = candidates.into_iter().flatten().map(|file| &self.files[&file]);
        files.find(|file| file.is_on_disk).map(|file| file.path.as_path())
    }

    pub(super) fn contents(&self, id: FileId) -> Option<Rc<RecordFile>> {
        self.files.get(&id)?.contents.clone()
    }

    pub(super) fn file_mut(&mut self, id: FileId) -> &mut SourceFile {
        self.files.get_mut(&id).expect("a file stays in the document while a game is linked to it")
    }

    /// The one id of a file, by whatever path it is named.
    pub(super) fn file_id(&mut self, path: &Path) -> FileId {
        let known = self.files.iter().find(|(_, file)| file.is_on_disk && is_same_file(&file.path, path));
        match known {
            Some((&id, _)) => id,
            None => self.add_file(path),
        }
    }

    fn add_file(&mut self, path: &Path) -> FileId {
        self.forget_unused_files();
        self.next_id += 1;
        let id = FileId(self.next_id);
        // A file of the open folder has been read, even if none of its games has been opened.
        let was_read = self.is_in_file_set(path);
        let file = SourceFile {
            path: path.to_owned(),
            is_on_disk: true,
            is_protected: was_read,
            encoding: self.options.encoding.filter(|_| was_read),
            contents: None,
            flags: Overrides::default(),
            worked_on: BTreeMap::new(),
        };
        self.files.insert(id, file);
        id
    }

    /// A long script may go through thousands of files.
    fn forget_unused_files(&mut self) {
        let mut used = BTreeSet::from_iter(self.live_files());
        if let Some(Collection::File(file)) = self.collection {
            used.insert(file);
        }
        for game in self.games.values() {
            used.extend(game.links.iter().map(|link| link.file));
            used.extend(game.live_file);
            used.extend(game.latest_file);
        }
        self.files.retain(|id, file| {
            if used.contains(id) {
                return true;
            }
            file.contents = None;
            file.is_protected || file.encoding.is_some()
        });
    }

    /// Looks at a file on disk, and reads it again if it has changed. A file that is gone keeps its
    /// last contents, so that a save brings all of it back.
    pub(super) fn refresh(&mut self, id: FileId, list_size: Size) -> Result<OnDisk, FileError> {
        let file = &self.files[&id];
        if !has_content(&file.path) {
            return Ok(OnDisk::Nothing);
        }
        let bytes = read_bytes(&file.path)?;
        let fingerprint = fingerprint(&bytes);
        let known = file.contents.as_ref();
        if known.is_none_or(|known| known.fingerprint != fingerprint) {
            let list_size = known.map_or(list_size, |known| known.source.list_size());
            let contents = match RecordFile::parse(&file.path, &bytes, file.encoding, list_size) {
                Ok(contents) => contents.holds_games().then(|| Rc::new(contents)),
                Err(FileError { fault: Fault::Unreadable { .. }, .. }) => None,
                Err(error) => return Err(error),
            };
            self.set_contents(id, contents);
        }
        Ok(OnDisk::Content { fingerprint, bytes: bytes.len() })
    }

    /// Takes what somebody else may have written to a file.
    fn set_contents(&mut self, id: FileId, contents: Option<Rc<RecordFile>>) {
        self.file_mut(id).contents = contents;
        self.find_moved_games(id);
        self.update_file_set(id);
    }

    /// Follows the games that have moved within a file, because others were added or removed before them.
    pub(super) fn find_moved_games(&mut self, id: FileId) {
        let Some(contents) = self.contents(id) else { return };
        // Most links are still right, and then a large file need not be indexed.
        let indices = LazyCell::new(|| indices_by_fingerprint(&contents));
        let mut moved = Vec::new();
        for (&game_id, game) in &mut self.games {
            for link in &mut game.links {
                if link.file != id || link.place.index_in(&contents).is_some() {
                    continue;
                }
                let Place::At { index, fingerprint } = &mut link.place else { continue };
                if let Some(found) = indices.get(fingerprint).copied().flatten() {
                    *index = found;
                    moved.push(game_id);
                }
            }
        }
        for game_id in moved {
            self.index_by_origin(game_id);
        }
    }
}

/// A fingerprint that several games share has no index, since it is not clear which is meant.
fn indices_by_fingerprint(contents: &RecordFile) -> HashMap<u64, Option<usize>> {
    let mut indices = HashMap::new();
    for index in 0..contents.source.games() {
        let fingerprint = contents.source.game_fingerprint(index);
        indices.entry(fingerprint).and_modify(|shared| *shared = None).or_insert(Some(index));
    }
    indices
}
