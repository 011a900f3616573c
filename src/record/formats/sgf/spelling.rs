//! Keeping the way that a file has spelt its text, when one of its games is written again.

use std::collections::HashMap;

use super::tokens::{Property, Token, Tokens, unescaped};

/// The new text of a game, with each value that has not changed escaped as it was in the old text.
///
/// SGF allows a backslash before any character, and reading drops it. But if the encoding was
/// guessed wrongly, that backslash may be half of a Chinese or Japanese character.
pub(in crate::record) fn with_old_escapes(new: String, old: &str) -> String {
    if !old.contains('\\') {
        return new;
    }
    let mut old_spellings = HashMap::new();
    for property in properties(old) {
        for value in property.values().filter(|value| value.contains('\\')) {
            old_spellings.insert(unescaped(value), value);
        }
    }

    let mut text = String::with_capacity(new.len());
    let mut copied = 0;
    for property in properties(&new) {
        for value in property.values() {
            if let Some(old_spelling) = old_spellings.get(&unescaped(value)) {
                let start = value.as_ptr().addr() - new.as_ptr().addr();
                text += &new[copied..start];
                text += old_spelling;
                copied = start + value.len();
            }
        }
    }
    text + &new[copied..]
}

/// A game's `CA` property, which names its encoding.
pub(in crate::record) fn encoding_property(game: &str) -> Option<&str> {
    find_encoding_property(game).map(|property| property.source)
}

/// The value of a game's `CA` property.
pub(in crate::record) fn encoding_name(game: &str) -> Option<&str> {
    find_encoding_property(game).map(|property| property.value())
}

/// A game's text with this in place of its `CA` property, if it has one.
pub(in crate::record) fn with_encoding_property(game: &str, property: &str) -> String {
    match encoding_property(game) {
        Some(old) => game.replacen(old, property, 1),
        None => game.to_owned(),
    }
}

/// A game's text with `CA` naming UTF-8.
pub(in crate::record) fn relabelled(game: &str) -> String {
    with_encoding_property(game, "CA[UTF-8]")
}

fn find_encoding_property(game: &str) -> Option<Property<'_>> {
    // The first two tokens are the bracket and the semicolon that start the game.
    let mut root = tokens(game).skip(2).map_while(|token| match token {
        Token::Property(property) => Some(property),
        _ => None,
    });
    root.find(|property| property.name == "CA")
}

fn properties(game: &str) -> impl Iterator<Item = Property<'_>> {
    tokens(game).filter_map(|token| match token {
        Token::Property(property) => Some(property),
        _ => None,
    })
}

/// They end at the first fault of grammar.
fn tokens(game: &str) -> impl Iterator<Item = Token<'_>> {
    let mut tokens = Tokens { text: game, offset: 0, line: 1 };
    std::iter::from_fn(move || tokens.next().ok().filter(|token| !matches!(token, Token::End)))
}
