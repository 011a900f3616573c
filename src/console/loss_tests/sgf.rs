//! Just enough of a reader of SGF to say what a file holds, sharing no code with the program.
//!
//! It counts on values that hold no brackets or parentheses.

use std::collections::BTreeSet;
use std::ops::Range;

/// A move as SGF names it, such as `hh`, or one word of a comment. Each is used once in a scenario.
pub type Token = String;

/// A token, at its place in a game's tree.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub token: Token,
    pub after_moves: Vec<Token>,
}

pub fn facts(text: &str) -> BTreeSet<Fact> {
    let mut facts = BTreeSet::new();
    let mut moves: Vec<Token> = Vec::new();
    let mut moves_at_forks = Vec::new();
    for piece in text.split_inclusive(']') {
        let (before, value) = piece.split_once('[').unwrap_or((piece, ""));
        let value = value.trim_end_matches(']');
        for character in before.chars() {
            match character {
                '(' => moves_at_forks.push(moves.len()),
                ')' => moves.truncate(moves_at_forks.pop().expect("the parentheses are balanced")),
                _ => {}
            }
        }
        let fact = |token: &str| Fact { token: token.to_owned(), after_moves: moves.clone() };
        match before.rsplit(|character: char| !character.is_ascii_uppercase()).next() {
            Some("B" | "W") => {
                facts.insert(fact(value));
                moves.push(value.to_owned());
            }
            Some("C") => facts.extend(value.split_whitespace().map(fact)),
            _ => {}
        }
    }
    assert!(moves_at_forks.is_empty(), "a game is cut short: {text}");
    facts
}

pub fn tokens(text: &str) -> BTreeSet<Token> {
    facts(text).into_iter().map(|fact| fact.token).collect()
}

/// Where each game is in a file's text.
pub fn games(text: &str) -> Vec<Range<usize>> {
    let mut games = Vec::new();
    let mut open = Vec::new();
    for (at, character) in text.char_indices() {
        match character {
            '(' => open.push(at),
            ')' if open.len() == 1 => games.push(open.remove(0)..at + 1),
            ')' => open.truncate(open.len() - 1),
            _ => {}
        }
    }
    games
}
