//! SGF text as a flat run of tokens, so that no nesting can overflow the stack.

use crate::record::{Cause, ReadError};
use crate::rules::notation::is_space;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
    End,
}

pub(super) struct Property<'a> {
    pub name: &'a str,
    /// Still escaped.
    pub values: Vec<&'a str>,
    /// The name and the values as written.
    pub source: &'a str,
    pub line: usize,
}

pub(super) struct Tokens<'a> {
    pub text: &'a str,
    pub offset: usize,
    pub line: usize,
}

/// Where the next game starts. Mail headers, titles and signatures surround real ones.
pub(super) fn game_start(text: &str) -> Option<usize> {
    let is_start = |&at: &usize| text[at + 1..].trim_start_matches(is_space).starts_with(';');
    text.match_indices('(').map(|(at, _)| at).find(is_start)
}

impl<'a> Tokens<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let passed = &self.rest()[..bytes];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.offset += bytes;
        passed
    }

    fn skip_space(&mut self) {
        self.advance(self.rest().len() - self.rest().trim_start_matches(is_space).len());
    }

    pub fn next(&mut self) -> Result<Token<'a>, ReadError> {
        self.skip_space();
        let token = match self.rest().bytes().next() {
            None => return Ok(Token::End),
            Some(b'(') => Token::Open,
            Some(b')') => Token::Close,
            Some(b';') => Token::Node,
            Some(_) => return self.property().map(Token::Property),
        };
        self.offset += 1;
        Ok(token)
    }

    fn property(&mut self) -> Result<Property<'a>, ReadError> {
        let (start, line) = (self.offset, self.line);
        let name = self.advance(self.rest().bytes().take_while(u8::is_ascii_alphanumeric).count());
        let (mut values, mut end) = (Vec::new(), start);
        self.skip_space();
        while !name.is_empty() && self.rest().starts_with('[') {
            let mut escaped = false;
            let closes = |byte: u8| {
                let literal = escaped;
                escaped = !literal && byte == b'\\';
                !literal && byte == b']'
            };
            let close = self.rest().bytes().position(closes).ok_or(Cause::Unclosed('[').at(self.line))?;
            values.push(&self.advance(close + 1)[1..close]);
            end = self.offset;
            self.skip_space();
        }
        if values.is_empty() {
            let found = self.text[start..].chars().take_while(|&c| c != '\n').take(20).collect();
            return Err(Cause::Unexpected(found).at(line));
        }
        Ok(Property { name, values, source: &self.text[start..end], line })
    }
}

impl Property<'_> {
    pub fn value(&self) -> &str {
        self.values[0].trim()
    }

    /// The first value as text; `None` if it is blank.
    pub fn text(&self) -> Option<String> {
        let mut text = String::new();
        let mut characters = self.values[0].chars();
        while let Some(character) = characters.next() {
            match character {
                // An escaped line end only folds the file's line.
                '\\' => text.extend(characters.next().filter(|&next| next != '\n')),
                _ => text.push(character),
            }
        }
        Some(text).filter(|text| !text.trim().is_empty())
    }
}
