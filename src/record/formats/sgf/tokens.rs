//! SGF text as a flat run of tokens, so that no nesting can overflow the stack.

use crate::record::error::{Cause, ReadError};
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
pub(in crate::record) fn game_start(text: &str) -> Option<usize> {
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
        let start = self.offset;
        let line = self.line;
        let name = self.advance(self.rest().bytes().take_while(u8::is_ascii_alphanumeric).count());
        let mut end = start;
        self.skip_space();
        while !name.is_empty() && self.rest().starts_with('[') {
            self.advance(closing_bracket(self.rest()).ok_or(Cause::Unclosed('[').at(self.line))? + 1);
            end = self.offset;
            self.skip_space();
        }
        if end == start {
            let found = self.text[start..].chars().take_while(|&c| c != '\n').take(20).collect();
            return Err(Cause::Unexpected(found).at(line));
        }
        Ok(Property { name, source: &self.text[start..end], line })
    }
}

/// The bracket that ends the value whose opening bracket starts the text. Some writers do not escape brackets, as in `PB[Ann[3d]]`, so one that
/// pairs with a bracket in the text does not count if no SGF could follow it.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let mut open = 0_usize;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => {}
            b'[' if at > 0 => open += 1,
            b']' if open == 0 || can_follow_value(&text[at + 1..]) => return Some(at),
            b']' => open -= 1,
            _ => {}
        }
        is_escaped = !is_escaped && byte == b'\\';
    }
    None
}

fn can_follow_value(text: &str) -> bool {
    let text = text.trim_start_matches(is_space);
    let after_name = text.trim_start_matches(|next: char| next.is_ascii_alphanumeric());
    text.is_empty()
        || text.starts_with([')', ';'])
        || text.strip_prefix('(').is_some_and(|tree| tree.trim_start_matches(is_space).starts_with(';'))
        || after_name.trim_start_matches(is_space).starts_with('[')
}

impl<'a> Property<'a> {
    /// The values, still escaped.
    pub fn values(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut rest = self.source;
        std::iter::from_fn(move || {
            let opened = &rest[rest.find('[')?..];
            let (value, after) = opened.split_at(closing_bracket(opened)?);
            rest = after;
            Some(&value[1..])
        })
    }

    /// Whether a value has a closing bracket that is not escaped.
    pub fn has_bare_bracket(&self) -> bool {
        self.values()
            .any(|value| value.contains(']') && value.replace("\\\\", "").replace("\\]", "").contains(']'))
    }

    pub fn value(&self) -> &'a str {
        self.values().next().unwrap_or_default().trim()
    }

    /// The values as text, one a line; `None` if that is blank.
    pub fn text(&self) -> Option<String> {
        let text = self.values().map(unescaped).collect::<Vec<_>>().join("\n");
        Some(text).filter(|text| !text.trim().is_empty())
    }
}

pub(super) fn unescaped(value: &str) -> String {
    let mut text = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            // An escaped line end only folds the file's line.
            '\\' => text.extend(characters.next().filter(|&next| next != '\n')),
            _ => text.push(character),
        }
    }
    text
}
