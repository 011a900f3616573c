//! A file's text, whose games are read one at a time, when they are wanted.

use encoding_rs::{Encoding, UTF_8};

use super::decode::decode;
use super::error::{Cause, ReadError};
use super::format::{Format, MAX_BYTES};
use super::sgf::Span;
use super::tree::Tree;
use super::{list, psq, sgf};
use crate::rules::{Rule, Size};

/// Far more text than the main line of a game needs.
const START_BYTES: usize = 256 << 10;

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
        (self.spans.get(index)?.range.len() > START_BYTES).then(|| self.read(index, START_BYTES))
    }

    fn read(&self, index: usize, bytes: usize) -> Result<Tree, ReadError> {
        let span = self.spans.get(index).ok_or(Cause::Empty.at(0))?;
        let text = &self.text[span.range.clone()];
        let (start, is_cut) = (&text[..text.floor_char_boundary(bytes)], bytes < text.len());
        match (self.format, &span.fault) {
            (_, Some(fault)) => Err(ReadError::clone(fault)),
            (Format::Sgf, None) => sgf::read(text, span.line, bytes),
            (Format::Psq, None) => {
                psq::read(start.rsplit_once('\n').filter(|_| is_cut).map_or(text, |cut| cut.0))
            }
            (Format::Moves, None) if is_cut => list::read_start(start, self.list_size),
            (Format::Moves, None) => list::read(text, self.list_size),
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

    /// The text to write before and after a game, so that the file keeps all else that it holds.
    pub fn around(&self, index: usize) -> [String; 2] {
        let mut around = [String::new(), String::new()];
        match self.format {
            Format::Moves => around[0] = list::remarks(&self.text),
            Format::Psq => {
                let title =
                    self.text.split_inclusive('\n').take(psq::header_line(&self.text).unwrap_or(1) - 1);
                around[0] = title.filter(|line| !line.trim().is_empty()).collect();
            }
            Format::Sgf => {
                let prose =
                    |text: &str| text.trim().lines().flat_map(|line| [line, "\n"]).collect::<String>();
                let mut end = 0;
                for (other, span) in self.spans.iter().enumerate() {
                    let text = &mut around[usize::from(other > index)];
                    *text += &prose(&self.text[end..span.range.start]);
                    end = span.range.end;
                    if other != index {
                        *text +=
                            &self.rewritten(other).unwrap_or_else(|| prose(&self.text[span.range.clone()]));
                    }
                }
                around[1] += &prose(&self.text[end..]);
            }
        }
        around
    }

    /// Another game of the file, which must now say that it is in UTF-8. `None` to leave it as written.
    fn rewritten(&self, index: usize) -> Option<String> {
        let has_room = self.text.len() < MAX_BYTES / 8;
        sgf::write(&has_room.then(|| self.game(index))?.ok()?, sgf::Style::Full).ok()
    }
}
