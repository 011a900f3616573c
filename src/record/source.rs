//! A file's text, whose games are read one at a time, when they are wanted.

use encoding_rs::{Encoding, UTF_8};

use super::decode::decode;
use super::error::{Cause, ReadError};
use super::format::{Format, MAX_BYTES};
use super::sgf::Span;
use super::tree::Tree;
use super::{list, psq, sgf};
use crate::rules::{Rule, Size};

/// A game with more text than this is refereed by its start first.
const LARGE_BYTES: usize = 256 << 10;
/// That start, in moves or tokens: far more than the main line of a game needs.
const START_ITEMS: usize = 50_000;

pub(crate) struct Source {
    text: String,
    format: Format,
    /// The encoding, if neither the file nor the user named it and it is not UTF-8.
    guessed: Option<&'static Encoding>,
    spans: Vec<Span>,
    list_size: Size,
}

/// What a file left open, and how it was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    Encoding(&'static str),
    /// The rule has a name that is not understood.
    UnknownRule(String),
    /// A caro game goes on past a six.
    CaroExact,
}

impl Source {
    /// A move list names no board, and its letters count rows from the bottom: it is read for `list_size`.
    pub fn new(bytes: &[u8], named: Option<&'static Encoding>, list_size: Size) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge.at(0));
        }
        let (text, encoding) = decode(bytes, named)?;
        let whole = || vec![Span { range: 0..text.len(), line: 1, fault: None }];
        let (format, spans) = match psq::header_line(&text) {
            Some(_) => (Format::Psq, whole()),
            None => match sgf::spans(&text)? {
                spans if spans.is_empty() => (Format::Moves, whole()),
                spans => (Format::Sgf, spans),
            },
        };
        let guessed = (named.is_none() && encoding.output_encoding() != UTF_8).then_some(encoding);
        Ok(Self { text, format, guessed, spans, list_size })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// At least one, though it may not be readable.
    pub fn games(&self) -> usize {
        self.spans.len()
    }

    /// A game, from 0.
    pub fn game(&self, index: usize) -> Result<Tree, ReadError> {
        self.read(index, usize::MAX)
    }

    /// The start of a game that is large, so that a fault there is found before all of it takes up memory.
    pub fn start_of_large_game(&self, index: usize) -> Option<Result<Tree, ReadError>> {
        (self.spans.get(index)?.range.len() > LARGE_BYTES).then(|| self.read(index, START_ITEMS))
    }

    fn read(&self, index: usize, limit: usize) -> Result<Tree, ReadError> {
        let span = self.spans.get(index).ok_or(Cause::Empty.at(0))?;
        let text = &self.text[span.range.clone()];
        match (self.format, &span.fault) {
            (_, Some(fault)) => Err(ReadError::clone(fault)),
            (Format::Sgf, None) => sgf::read(text, span.line, limit),
            (Format::Psq, None) => psq::read(text, limit),
            (Format::Moves, None) => list::read(text, self.list_size, limit),
        }
    }

    /// Whether another encoding could mend a fault. UTF-16 with no mark reads as text full of NULs.
    pub fn may_be_misread(&self) -> bool {
        self.guessed.is_some() || self.text.contains('\0')
    }

    pub fn assumed_encoding(&self) -> Option<Assumption> {
        self.guessed.map(|encoding| Assumption::Encoding(encoding.name()))
    }

    pub fn assumed_rule(&self, game: &Tree) -> Option<Assumption> {
        match (game.header.rule, &game.header.rule_name) {
            (None, Some(name)) => Some(Assumption::UnknownRule(name.clone())),
            (Some(Rule::CaroExact), _) if self.format == Format::Psq => Some(Assumption::CaroExact),
            _ => None,
        }
    }

    /// Whether its last game breaks off, so that anything written after it would be part of it.
    pub fn ends_broken(&self) -> bool {
        self.spans.last().is_some_and(|span| span.fault.is_some())
    }

    /// The title and the comments of a format that has no place for them in a game.
    pub fn remarks(&self) -> String {
        match self.format {
            Format::Sgf => String::new(),
            Format::Moves => list::remarks(&self.text),
            Format::Psq => {
                let title =
                    self.text.split_inclusive('\n').take(psq::header_line(&self.text).unwrap_or(1) - 1);
                title.filter(|line| !line.trim().is_empty()).collect()
            }
        }
    }

    /// The text to write before and after a game, so that the file keeps all else that it holds.
    pub fn around(&self, index: usize) -> [String; 2] {
        let (mut around, mut end) = ([self.remarks(), String::new()], 0);
        let mut add = |is_after: bool, text: &str| {
            around[usize::from(is_after)].extend(text.trim().lines().flat_map(|line| [line, "\n"]))
        };
        for (other, span) in self.spans.iter().enumerate() {
            add(other > index, &self.text[end..span.range.start]);
            if other != index {
                add(other > index, &sgf::relabelled(&self.text[span.range.clone()]));
            }
            end = span.range.end;
        }
        add(true, &self.text[end..]);
        around
    }
}
