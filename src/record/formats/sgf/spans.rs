//! Finding the games in a text, and checking their grammar.

use super::tokens::{Token, Tokens, game_start};
use crate::record::error::{Cause, ReadError};
use crate::record::format::{MAX_DEPTH, MAX_GAMES, MAX_NODES};
use crate::record::formats::span::Span;

const ROOT_PROPERTIES: [&str; 5] = ["GM", "FF", "CA", "AP", "SZ"];

/// Empty if the text is no SGF.
pub(in crate::record) fn spans(text: &str) -> Result<Vec<Span>, ReadError> {
    let mut tokens = Tokens { text, offset: 0, line: 1 };
    let mut spans = Vec::new();
    // Once one game is broken, each is checked only up to the next root. Otherwise many games
    // that never end would each be read to the end of the file.
    let mut has_broken_game = false;
    while let Some(skipped) = game_start(tokens.rest()) {
        tokens.advance(skipped);
        let Tokens { offset: start, line, .. } = tokens;
        if spans.len() == MAX_GAMES {
            return Err(Cause::TooManyGames.at(line));
        }
        if !has_broken_game && skip_game(&mut tokens).is_ok() {
            spans.push(Span::new(start..tokens.offset, line));
            continue;
        }
        has_broken_game = true;
        let span = game_before_next_root(text, start, line);
        tokens = Tokens { text, offset: start, line };
        tokens.advance(span.range.len());
        spans.push(span);
    }
    Ok(spans)
}

/// The game that starts at an offset, in a text whose brackets cannot be trusted.
fn game_before_next_root(text: &str, start: usize, line: usize) -> Span {
    let end = next_root(text, start).unwrap_or(text.len());
    let mut tokens = Tokens { text: &text[..end], offset: start, line };
    match skip_game(&mut tokens) {
        Ok(()) => Span::new(start..tokens.offset, line),
        Err(ReadError { cause: Cause::Unclosed('('), .. }) => {
            Span { is_unclosed: true, ..Span::new(start..text[..end].trim_end().len(), line) }
        }
        Err(fault) => Span { fault: Some(Box::new(fault)), ..Span::new(start..end, line) },
    }
}

/// Where a later game starts. A variation never has a property that describes the file.
fn next_root(text: &str, start: usize) -> Option<usize> {
    let mut from = start + 1;
    loop {
        let at = from + game_start(&text[from..])?;
        if is_root(&text[at..]) {
            return Some(at);
        }
        from = at + 1;
    }
}

/// Whether the first node of a tree has a property that only a root may have.
fn is_root(tree: &str) -> bool {
    /// Looking further for each of many brackets could take quadratic time.
    const LONGEST_ROOT: usize = 2_000;
    let mut tokens = Tokens { text: &tree[..tree.floor_char_boundary(LONGEST_ROOT)], offset: 0, line: 1 };
    let mut has_properties = false;
    loop {
        match tokens.next() {
            Ok(Token::Property(property)) if ROOT_PROPERTIES.contains(&property.name) => return true,
            Ok(Token::Property(_)) => has_properties = true,
            Ok(Token::Open) if tokens.offset == 1 => {}
            Ok(Token::Node) if !has_properties => {}
            _ => return false,
        }
    }
}

fn skip_game(tokens: &mut Tokens<'_>) -> Result<(), ReadError> {
    let first_line = tokens.line;
    // `closed_to` is the least depth since the main line ended.
    let mut depth = 0;
    let mut closed_to = usize::MAX;
    let mut nodes = 0;
    while closed_to > 0 {
        match tokens.next()? {
            Token::End => return Err(Cause::Unclosed('(').at(first_line)),
            Token::Open if depth == MAX_DEPTH => return Err(Cause::TooDeep.at(tokens.line)),
            Token::Open => depth += 1,
            Token::Close => {
                depth -= 1;
                closed_to = closed_to.min(depth);
            }
            // Play cannot go on after the variations that it branched into.
            Token::Node if depth == closed_to => return Err(Cause::Unexpected(";".into()).at(tokens.line)),
            Token::Node if nodes == MAX_NODES => return Err(Cause::TooManyNodes.at(tokens.line)),
            Token::Node => nodes += 1,
            Token::Property(_) => {}
        }
    }
    Ok(())
}
