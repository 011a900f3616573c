//! A file's content, whose games are read one at a time, when they are wanted.

use std::hash::{DefaultHasher, Hasher};

use encoding_rs::{Encoding, UTF_8};

use super::assumption::Assumption;
use super::decode::{Decoded, encoding_named_in_file, encoding_with_name};
use super::error::{Cause, ReadError};
use super::format::{Format, MAX_BYTES, MAX_GAMES};
use super::formats::renlib::{self, Library};
use super::formats::span::Span;
use super::formats::{diagram, list, playok, position, psq, rec, rif, sav, sgf};
use super::gzip;
use super::text_file::TextFile;
use super::tree::Record;
use crate::rules::Size;

/// A game with more text than this is refereed by its start first.
const LARGE_BYTES: usize = 256 << 10;
/// That start, in moves or tokens: far more than the main line of a game needs.
const START_ITEMS: usize = 50_000;

/// What a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Collection {
    /// The format, as recognised from the content.
    pub format: Format,
    /// At least one game or error. A game that cannot be read does not hide those before it.
    pub games: Vec<Result<Record, ReadError>>,
}

/// Reads a file of any format, in the encoding that it seems to have.
///
/// A move list names no board, and its letters count rows from the bottom: it is read for `list_size`.
pub fn read(bytes: &[u8], list_size: Size) -> Collection {
    match Source::new(bytes, None, list_size) {
        Ok(source) => {
            let games = (0..source.games()).map(|index| source.game(index)).collect();
            Collection { format: source.format(), games }
        }
        Err(error) => Collection { format: Format::default(), games: vec![Err(error)] },
    }
}

pub(crate) struct Source {
    pub(super) content: Content,
    format: Format,
    /// The encoding, if neither the file nor the user named it and it is not UTF-8.
    guessed: Option<&'static Encoding>,
    pub(super) spans: Vec<Span>,
    list_size: Size,
    tables: rif::Tables,
    /// The file is gzip, which is only read.
    is_packed: bool,
}

pub(super) enum Content {
    Text(TextFile),
    Library(Library),
}

/// The format of a file, and where its games stand.
struct Layout {
    format: Format,
    spans: Vec<Span>,
    tables: rif::Tables,
}

impl Layout {
    fn new(format: Format, spans: Vec<Span>) -> Self {
        Self { format, spans, tables: rif::Tables::default() }
    }

    fn one_game(format: Format, text: &str) -> Self {
        Self::new(format, vec![Span::new(0..text.len(), 1)])
    }

    /// Formats with a signature are tried first.
    fn recognise(text: &str, list_size: Size) -> Result<Self, ReadError> {
        if rif::is_rif(text) {
            let (tables, spans) = rif::index(text)?;
            return Ok(Self { format: Format::Rif, spans, tables });
        }
        if psq::header_line(text).is_some() {
            return Ok(Self::one_game(Format::Psq, text));
        }
        let games = sgf::spans(text)?;
        if !games.is_empty() {
            return Ok(Self::new(Format::Sgf, games));
        }
        Ok(Self::recognise_unsigned(text, list_size))
    }

    fn recognise_unsigned(text: &str, list_size: Size) -> Self {
        let positions = position::spans(text, list::is_title);
        if !positions.is_empty() {
            return Self::new(Format::Positions, positions);
        }
        // A list could take its tags for a title.
        if playok::has_tags(text) && playok::read(text, 1, START_ITEMS).is_ok() {
            return Self::new(Format::PlayOk, playok::spans(text));
        }
        if list::read(text, list_size, START_ITEMS).is_ok() {
            return Self::one_game(Format::Moves, text);
        }
        if playok::is_playok(text) {
            return Self::new(Format::PlayOk, playok::spans(text));
        }
        if sav::is_sav(text) {
            return Self::one_game(Format::Sav, text);
        }
        if rec::is_rec(text) {
            return Self::one_game(Format::Rec, text);
        }
        let boards = diagram::spans(text);
        // What is nothing else is told why it is no list.
        if boards.is_empty() {
            Self::one_game(Format::Moves, text)
        } else {
            Self::new(Format::Diagram, boards)
        }
    }
}

impl Source {
    /// A move list names no board, and its letters count rows from the bottom: it is read for `list_size`.
    pub fn new(bytes: &[u8], named: Option<&'static Encoding>, list_size: Size) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge.at(0));
        }
        if gzip::is_packed(bytes) {
            return Ok(Self {
                is_packed: true,
                ..Self::of_content(&gzip::unpack(bytes)?, named, list_size)?
            });
        }
        Self::of_content(bytes, named, list_size)
    }

    fn of_content(
        bytes: &[u8],
        named: Option<&'static Encoding>,
        list_size: Size,
    ) -> Result<Self, ReadError> {
        if renlib::is_binary_position(bytes) {
            return Err(Cause::BinaryPosition.at(0));
        }
        let named = named.or_else(|| encoding_named_in_file(bytes));
        let (content, layout) = if renlib::is_library(bytes) {
            (Content::Library(Library::new(bytes, named)?), Layout::one_game(Format::RenLib, ""))
        } else {
            let decoded = Decoded::new(bytes, named)?;
            let layout = Layout::recognise(&decoded.text, list_size)?;
            let file = if layout.format.is_writable() {
                TextFile::writable(decoded, bytes)
            } else {
                TextFile::read_only(decoded)
            };
            (Content::Text(file), layout)
        };
        let Layout { format, spans, tables } = layout;
        if let Some(extra) = spans.get(MAX_GAMES) {
            return Err(Cause::TooManyGames.at(extra.line));
        }
        if spans.is_empty() {
            return Err(Cause::Empty.at(0));
        }
        let encoding = match &content {
            Content::Text(file) => file.encoding(),
            Content::Library(library) => library.encoding,
        };
        let guessed = (named.is_none() && encoding.output_encoding() != UTF_8).then_some(encoding);
        Ok(Self { content, format, guessed, spans, list_size, tables, is_packed: false })
    }

    /// Empty for a library.
    pub(super) fn text(&self) -> &str {
        match &self.content {
            Content::Text(file) => file.text(),
            Content::Library(_) => "",
        }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn list_size(&self) -> Size {
        self.list_size
    }

    /// At least one, though it may not be readable.
    pub fn games(&self) -> usize {
        self.spans.len()
    }

    /// A game, from 0.
    pub fn game(&self, index: usize) -> Result<Record, ReadError> {
        self.read(index, usize::MAX)
    }

    /// The start of a game that is large, so that a fault there is found before all of it takes up memory.
    pub fn start_of_large_game(&self, index: usize) -> Option<Result<Record, ReadError>> {
        (self.spans.get(index)?.range.len() > LARGE_BYTES).then(|| self.read(index, START_ITEMS))
    }

    fn read(&self, index: usize, limit: usize) -> Result<Record, ReadError> {
        let span = self.spans.get(index).ok_or(Cause::Empty.at(0))?;
        let text = &self.text()[span.range.clone()];
        if let Some(fault) = &span.fault {
            return Err(ReadError::clone(fault));
        }
        let mut tree = match self.format {
            Format::Sgf => sgf::read(text, span.line, limit),
            Format::Psq => psq::read(text, limit),
            Format::Moves => list::read(text, self.list_size, limit),
            Format::RenLib => match &self.content {
                Content::Library(library) => library.read(),
                Content::Text(_) => Err(Cause::Empty.at(0)),
            },
            Format::Sav => sav::read(text, limit),
            Format::Rif => self.tables.game(text, span.line),
            Format::PlayOk => playok::read(text, span.line, limit),
            Format::Rec => rec::read(text, limit),
            Format::Positions => position::read(text, span.line, self.list_size),
            Format::Diagram => diagram::read(text, span.line),
        }?;
        if self.format == Format::Positions && self.games() > 1 {
            tree.header.assumptions.push(Assumption::PositionEachLine);
        }
        tree.header.assumptions.extend(self.other_encoding(text));
        Ok(tree)
    }

    /// A file is read in one encoding, but SGFs that were joined into one may each name their own.
    fn other_encoding(&self, game: &str) -> Option<Assumption> {
        let Content::Text(file) = &self.content else { return None };
        if self.format != Format::Sgf
            || self.games() == 1
            || file.encoding().output_encoding() == UTF_8
            || game.is_ascii()
        {
            return None;
        }
        let named =
            encoding_with_name(sgf::encoding_name(game)?).filter(|&named| named != file.encoding())?;
        Some(Assumption::OtherEncoding { named: named.name(), used: file.encoding().name() })
    }

    /// Whether it can be saved to.
    pub fn is_writable(&self) -> bool {
        self.format.is_writable() && !self.is_packed
    }

    /// Whether another encoding could mend a fault. UTF-16 with no mark reads as text full of NULs.
    pub fn may_be_misread(&self) -> bool {
        self.guessed.is_some() || self.text().contains('\0')
    }

    pub fn assumed_encoding(&self) -> Option<Assumption> {
        self.guessed.map(|encoding| Assumption::Encoding(encoding.name()))
    }

    /// The index that the first added game gets: the end, or before a last game that breaks off.
    pub fn index_of_added_game(&self) -> usize {
        match self.spans.last() {
            Some(last) if self.format == Format::Sgf && (last.fault.is_some() || last.is_unclosed) => {
                self.games() - 1
            }
            _ => self.games(),
        }
    }

    /// Tells whether a game's text is still what it was. It depends only on that game's own text, or a library's bytes.
    pub fn game_fingerprint(&self, index: usize) -> u64 {
        let mut hasher = DefaultHasher::new();
        if let Some(span) = self.spans.get(index) {
            let text = &self.text()[span.range.clone()];
            match &self.content {
                Content::Library(library) => hasher.write(&library.bytes),
                // A game is the same after its file has been turned into UTF-8.
                _ if self.format == Format::Sgf => hasher.write(sgf::relabelled(text).as_bytes()),
                _ => hasher.write(text.as_bytes()),
            }
        }
        hasher.finish()
    }

    /// The title of a PSQ, which has no place in its game.
    pub fn remarks(&self) -> String {
        if self.format != Format::Psq {
            return String::new();
        }
        psq::title(self.text()).split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect()
    }
}
