//! Reading a record file, and refereeing its games.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8};

use super::error::{Fault, FileError};
use super::metadata::{seated_as_in, settings_of};
use super::places::is_standard_stream;
use crate::record::{
    self, Assumption, Card, Catalogue, Cause, Format, MAX_BYTES, ReadError, Record, Replay, Source, Verdict,
};
use crate::rules::{Action, Game, Seat, Size};
use crate::settings::{Key, Names, Overrides, Settings};

/// Reads a whole file. Of one that is too large, it reads only enough to show that.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let read = || {
        let source: Box<dyn Read> =
            if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| Fault::Io(error).at(path, 0))
}

/// Returns a hash of a file's bytes, by which a later change to the file can be noticed.
pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// The moves of a record's main line.
pub(super) fn moves_of(record: &Record) -> Vec<Action> {
    record.main_line().filter_map(|node| record[node].action).filter(|action| action.is_move()).collect()
}

fn unreadable(path: &Path, error: ReadError, may_be_misread: bool) -> FileError {
    let may_be_wrong_encoding = may_be_misread || matches!(error.cause, Cause::Encoding(_));
    Fault::Unreadable { cause: error.cause, may_be_wrong_encoding }.at(path, error.line)
}

/// Reads a text file that is not a record, and decodes it as a record would be.
pub(crate) fn read_text(path: &Path, encoding: Option<&'static Encoding>) -> Result<String, FileError> {
    let decoded = record::decode(&read_bytes(path)?, encoding);
    decoded.map(|(text, _)| text).map_err(|error| unreadable(path, error, false))
}

pub(crate) struct RecordFile {
    pub path: PathBuf,
    pub source: Source,
    /// The text was pasted and has no file, so `path` is only its name in messages.
    pub is_pasted: bool,
    pub(super) fingerprint: u64,
    pub(super) bytes: usize,
    /// The index of the games. It is made when it is first wanted, since every game must be read for it.
    catalogue: OnceCell<Rc<Catalogue>>,
}

/// A game from a file, refereed.
pub(crate) struct Loaded {
    /// The game's record. If a large game has an illegal move, this may be only its start.
    pub record: Record,
    pub settings: Settings,
    pub replay: Replay,
    /// What had to be assumed, because neither the file nor a flag says it.
    pub assumptions: Vec<Assumption>,
}

impl Loaded {
    /// The game as it stood after a move, or as far as it is legal.
    pub fn after(&self, last_move: Option<usize>) -> Game {
        self.replay.game.after_move(last_move.unwrap_or(usize::MAX))
    }

    /// The record's own result, if `game` has got to the end of it.
    pub fn verdict_after(&self, game: &Game) -> Option<Verdict> {
        self.record.header.verdict().filter(|_| game.moves() == self.replay.game.moves())
    }
}

impl RecordFile {
    pub fn open(
        path: &Path,
        encoding: Option<&'static Encoding>,
        list_size: Size,
    ) -> Result<Self, FileError> {
        if fs::metadata(path).is_ok_and(|file| file.len() > MAX_BYTES as u64) {
            return Err(
                Fault::Unreadable { cause: Cause::TooLarge, may_be_wrong_encoding: false }.at(path, 0)
            );
        }
        Self::parse(path, &read_bytes(path)?, encoding, list_size)
    }

    pub fn pasted(name: &str, text: &str, list_size: Size) -> Result<Self, FileError> {
        Ok(Self { is_pasted: true, ..Self::parse(name.as_ref(), text.as_bytes(), Some(UTF_8), list_size)? })
    }

    pub(super) fn parse(
        path: &Path,
        bytes: &[u8],
        encoding: Option<&'static Encoding>,
        list_size: Size,
    ) -> Result<Self, FileError> {
        Ok(Self {
            path: path.to_owned(),
            source: Source::new(bytes, encoding, list_size)
                .map_err(|error| unreadable(path, error, false))?,
            is_pasted: false,
            fingerprint: fingerprint(bytes),
            bytes: bytes.len(),
            catalogue: OnceCell::new(),
        })
    }

    pub fn is_collection(&self) -> bool {
        self.source.games() > 1
    }

    pub fn has_catalogue(&self) -> bool {
        self.catalogue.get().is_some()
    }

    pub fn catalogue(&self) -> Rc<Catalogue> {
        self.catalogue.get_or_init(|| Rc::new(Catalogue::new(Card::all_of(&self.source)))).clone()
    }

    /// Its games in brief. If none can be read, the error is that of the first.
    pub(super) fn cards(&self) -> Result<Vec<Card>, FileError> {
        let cards = Card::all_of(&self.source);
        if !cards.iter().any(Card::is_readable)
            && let Err(error) = self.source.game(0)
        {
            return Err(unreadable(&self.path, error, self.source.may_be_misread()));
        }
        Ok(cards)
    }

    /// Whether it is a record at all. Any text that is nothing else is taken for a move list.
    pub(super) fn holds_games(&self) -> bool {
        self.source.format() != Format::Moves || self.source.game(0).is_ok()
    }

    /// The moves of a file whose format holds one line only. Any other has none.
    pub(super) fn moves_of_single_line(&self) -> Vec<Action> {
        let format = self.source.format();
        if format.holds_variations() || !format.is_writable() {
            return Vec::new();
        }
        self.source.game(0).map(|record| moves_of(&record)).unwrap_or_default()
    }

    /// The first part of a large game, or all of a small one.
    pub(super) fn load_start(&self, number: usize, base: &Settings) -> Result<Loaded, FileError> {
        let index = self.index(number)?;
        let start = self.source.start_of_large_game(index).unwrap_or_else(|| self.source.game(index));
        self.referee(start, base, &Overrides::default())
    }

    /// Loads the game with this number, counted from 1. The rules that it names override `base`,
    /// and `flags` override both.
    pub fn load(&self, number: usize, base: &Settings, flags: &Overrides) -> Result<Loaded, FileError> {
        if let Some(start) = self.source.start_of_large_game(self.index(number)?) {
            // If an illegal move comes early, there is no need to read the rest of a large game.
            let start = self.referee(start, base, flags)?;
            if start.replay.rejection.is_some() {
                return Ok(start);
            }
        }
        self.load_whole(number, base, flags)
    }

    /// Like [`load`](Self::load), but reads the whole record even if it has an illegal move.
    pub fn load_whole(&self, number: usize, base: &Settings, flags: &Overrides) -> Result<Loaded, FileError> {
        self.referee(self.source.game(self.index(number)?), base, flags)
    }

    fn index(&self, number: usize) -> Result<usize, FileError> {
        let last = self.source.games();
        if !(1..=last).contains(&number) {
            return Err(Fault::NoSuchGame { number, last }.at(&self.path, 0));
        }
        Ok(number - 1)
    }

    fn referee(
        &self,
        read: Result<Record, ReadError>,
        base: &Settings,
        flags: &Overrides,
    ) -> Result<Loaded, FileError> {
        let record = read.map_err(|error| unreadable(&self.path, error, self.source.may_be_misread()))?;
        let mut settings = flags.over(settings_of(&record.header, base));
        let rules = settings.rules().map_err(|cause| Fault::Conflict(cause).at(&self.path, 0))?;
        let replay =
            record.replay(rules).map_err(|_| Fault::SetupDoesNotFit(rules.size()).at(&self.path, 0))?;
        // Only a flag can say that a game without names is these people's.
        let is_claimed = flags.has(Key::Names) && record.header.players == [None, None];
        settings.names = match seated_as_in(&record.header, &replay.game, &settings.names) {
            Some(seated) => seated,
            None if is_claimed => settings.names,
            None => Names::default(),
        };
        if settings.names == Names::default() {
            let by_seat = [Seat::Opener, Seat::Responder]
                .map(|seat| record.header.players[replay.game.side_of(seat) as usize].as_deref());
            settings.names = Names::from_record(by_seat);
        }
        let is_decided_by_flag = |assumption: &Assumption| match assumption {
            Assumption::Size(_) => flags.has(Key::Size),
            _ => assumption.is_about_rule() && flags.has(Key::Rule),
        };
        let assumptions =
            record.header.assumptions.iter().filter(|each| !is_decided_by_flag(each)).cloned().collect();
        Ok(Loaded { record, settings, replay, assumptions })
    }
}
