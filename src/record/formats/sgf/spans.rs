//! Finding the games in a text, and checking their grammar.

use super::tokens::{Token, Tokens, game_start};
use crate::record::error::{Cause, ReadError};
use crate::record::format::{MAX_DEPTH, MAX_GAMES, MAX_NODES};
use crate::record::formats::span::Span;

/// Empty if the text is no SGF.
pub(in crate::record) fn spans(text: &str) -> Result<Vec<Span>, ReadError> {
    let mut tokens = Tokens { text, offset: 0, line: 1 };
    let mut spans = Vec::new();
    while let Some(skipped) = game_start(tokens.rest()) {
        tokens.advance(skipped);
        let start = tokens.offset;
        let line = tokens.line;
        if spans.len() == MAX_GAMES {
            return Err(Cause::TooManyGames.at(line));
        }
        let fault = skip_game(&mut tokens).err().map(Box::new);
        // After a fault of grammar there is no telling where the next game starts.
        if fault.is_some() {
            tokens.offset = text.len();
        }
        spans.push(Span { range: start..tokens.offset, line, fault });
    }
    Ok(spans)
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
