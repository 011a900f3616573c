//! A file's content, whose games are read one at a time, when they are wanted.

use encoding_rs::{Encoding, UTF_8};

use super::assumption::Assumption;
use super::decode::decode;
use super::error::{Cause, ReadError};
use super::format::{Format, MAX_BYTES, MAX_GAMES};
use super::formats::renlib::{self, Library};
use super::formats::span::Span;
use super::formats::{diagram, list, playok, position, psq, rec, rif, sav, sgf};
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
    /// Empty for a library.
    text: String,
    format: Format,
    /// The encoding, if neither the file nor the user named it and it is not UTF-8.
    guessed: Option<&'static Encoding>,
    spans: Vec<Span>,
    list_size: Size,
    tables: rif::Tables,
    library: Option<Library>,
}

impl Source {
    /// A move list names no board, and its letters count rows from the bottom: it is read for `list_size`.
    pub fn new(bytes: &[u8], named: Option<&'static Encoding>, list_size: Size) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge.at(0));
        }
        let library = renlib::is_library(bytes).then(|| Library::new(bytes, named)).transpose()?;
        let (text, encoding) = match &library {
            Some(library) => (String::new(), library.encoding),
            None => decode(bytes, named)?,
        };
        let guessed = (named.is_none() && encoding.output_encoding() != UTF_8).then_some(encoding);
        let (format, spans, tables) = (Format::default(), Vec::new(), rif::Tables::default());
        let mut source = Self { text, format, guessed, spans, list_size, tables, library };
        (source.format, source.spans) = source.recognise()?;
        match source.spans.get(MAX_GAMES) {
            Some(extra) => Err(Cause::TooManyGames.at(extra.line)),
            None if source.spans.is_empty() => Err(Cause::Empty.at(0)),
            None => Ok(source),
        }
    }

    /// The format, and where its games stand. Those with a signature are tried first.
    fn recognise(&mut self) -> Result<(Format, Vec<Span>), ReadError> {
        let text = self.text.as_str();
        let whole = |format| Ok((format, vec![Span::new(0..text.len(), 1)]));
        if self.library.is_some() {
            return whole(Format::RenLib);
        }
        if rif::is_rif(text) {
            let spans;
            (self.tables, spans) = rif::index(text)?;
            return Ok((Format::Rif, spans));
        }
        if psq::header_line(text).is_some() {
            return whole(Format::Psq);
        }
        let games = sgf::spans(text)?;
        if !games.is_empty() {
            return Ok((Format::Sgf, games));
        }
        let is_list = || list::read(text, self.list_size, START_ITEMS).is_ok();
        match position::spans(text, list::is_title) {
            positions if !positions.is_empty() => Ok((Format::Positions, positions)),
            // A list could take its tags for a title.
            _ if playok::has_tags(text) && playok::read(text, 1, START_ITEMS).is_ok() => {
                Ok((Format::PlayOk, playok::spans(text)))
            }
            _ if is_list() => whole(Format::Moves),
            _ if playok::is_playok(text) => Ok((Format::PlayOk, playok::spans(text))),
            _ if sav::is_sav(text) => whole(Format::Sav),
            _ if rec::is_rec(text) => whole(Format::Rec),
            _ => match diagram::spans(text) {
                // What is nothing else is told why it is no list.
                boards if boards.is_empty() => whole(Format::Moves),
                boards => Ok((Format::Diagram, boards)),
            },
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
        let text = &self.text[span.range.clone()];
        if let Some(fault) = &span.fault {
            return Err(ReadError::clone(fault));
        }
        let mut tree = match self.format {
            Format::Sgf => sgf::read(text, span.line, limit),
            Format::Psq => psq::read(text, limit),
            Format::Moves => list::read(text, self.list_size, limit),
            Format::RenLib => self.library.as_ref().ok_or(Cause::Empty.at(0))?.read(),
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
        Ok(tree)
    }

    /// Whether another encoding could mend a fault. UTF-16 with no mark reads as text full of NULs.
    pub fn may_be_misread(&self) -> bool {
        self.guessed.is_some() || self.text.contains('\0')
    }

    pub fn assumed_encoding(&self) -> Option<Assumption> {
        self.guessed.map(|encoding| Assumption::Encoding(encoding.name()))
    }

    /// Whether its last game breaks off, so that anything written after it would be part of it.
    pub fn ends_broken(&self) -> bool {
        self.spans.last().is_some_and(|span| span.fault.is_some())
    }

    /// The title and the comments of a format that has no place for them in a game.
    pub fn remarks(&self) -> String {
        match self.format {
            Format::Moves => list::remarks(&self.text),
            Format::Psq => {
                let title =
                    self.text.split_inclusive('\n').take(psq::header_line(&self.text).unwrap_or(1) - 1);
                title.filter(|line| !line.trim().is_empty()).collect()
            }
            _ => String::new(),
        }
    }

    /// The text to write before, between and after some games, so that the file keeps all else that it holds.
    pub fn around(&self, games: &[usize]) -> Vec<String> {
        if !self.format.is_writable() {
            return Vec::new();
        }
        let (mut parts, mut part, mut end) = (Vec::new(), self.remarks(), 0);
        let add =
            |part: &mut String, text: &str| part.extend(text.trim().lines().flat_map(|line| [line, "\n"]));
        for (index, span) in self.spans.iter().enumerate() {
            add(&mut part, &self.text[end..span.range.start]);
            if games.contains(&index) {
                parts.push(std::mem::take(&mut part));
            } else {
                add(&mut part, &sgf::relabelled(&self.text[span.range.clone()]));
            }
            end = span.range.end;
        }
        add(&mut part, &self.text[end..]);
        parts.push(part);
        parts
    }
}
