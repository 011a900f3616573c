//! Who plays: their names, and their seats.

use std::fmt;
use std::str::FromStr;

use unicode_width::UnicodeWidthStr;

use super::values::Computer;
use crate::i18n::{Language, Words, is_name};
use crate::platform::text::is_unsafe;
use crate::rules::Seat;
use crate::rules::notation::is_space;

/// The columns that a name may take, so that a prompt with it fits a narrow window.
pub(super) const LONGEST_NAME: usize = 20;

/// Somebody whom a score can follow from one side to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Named(String),
    /// One of two people who have given no name.
    Numbered(usize),
    /// The computer's opponent, who has given no name.
    You,
    Computer,
    /// One side of the computer that plays itself.
    NumberedComputer(usize),
}

impl Player {
    pub fn given_name(&self) -> Option<&str> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }

    pub fn name(&self, words: Words) -> String {
        match self {
            Self::Named(name) => name.clone(),
            Self::Numbered(number) => words.player(number),
            Self::You => words.you(),
            Self::Computer => words.computer(),
            Self::NumberedComputer(number) => format!("{} {number}", words.computer()),
        }
    }

    /// `usual` is the number of somebody whose name is left out.
    fn parse(text: &str, usual: usize) -> Option<Self> {
        let name = text.trim_matches(|character| is_space(character) || character == '"');
        let is_numbered = |number: &usize| {
            name == number.to_string() || Language::all().any(|words| is_name(name, &words.player(number)))
        };
        if let Some(number) = [1, 2].into_iter().find(is_numbered) {
            return Some(Self::Numbered(number));
        }
        if name.is_empty() {
            return Some(Self::Numbered(usual));
        }
        let fits = (1..=LONGEST_NAME).contains(&name.width());
        let is_number = name.parse::<i64>().is_ok();
        if !fits || is_number || name.contains(is_unsafe) {
            return None;
        }
        Some(Self::Named(name.to_owned()))
    }
}

/// The two people at the table, the first mover first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Names(pub [Player; 2]);

impl Default for Names {
    fn default() -> Self {
        Self([1, 2].map(Player::Numbered))
    }
}

impl Names {
    /// The names that a record gives the two seats. One that could not be typed as a name is left out.
    pub fn from_record(names: [Option<&str>; 2]) -> Self {
        let player = |seat: usize| {
            let named = names[seat]
                .filter(|name| !name.contains([',', ';']))
                .and_then(|name| Player::parse(name, seat + 1));
            named.filter(|player| player.given_name().is_some()).unwrap_or(Player::Numbered(seat + 1))
        };
        let players = [player(0), player(1)];
        if players[0] == players[1] { Self::default() } else { Self(players) }
    }

    /// Who has each seat. Where only one of the two has a name, that one faces the computer.
    pub(super) fn seated(&self, computer: Computer) -> [Player; 2] {
        let person = |seat: usize| match self.0[seat].given_name().or(self.0[1 - seat].given_name()) {
            Some(name) => Player::Named(name.to_owned()),
            None => Player::You,
        };
        match computer {
            Computer::None => self.0.clone(),
            Computer::First => [Player::Computer, person(Seat::Responder as usize)],
            Computer::Second => [person(Seat::Opener as usize), Player::Computer],
            Computer::Both => [1, 2].map(Player::NumberedComputer),
        }
    }
}

/// `Ann,Bo`, or `Ann` alone.
impl FromStr for Names {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let parts = Vec::from_iter(text.split([',', ';']));
        let player = |seat: usize| Player::parse(parts.get(seat).unwrap_or(&""), seat + 1).ok_or(());
        let players = [player(0)?, player(1)?];
        if text.is_empty() || parts.len() > 2 || players[0] == players[1] {
            return Err(());
        }
        Ok(Self(players))
    }
}

impl fmt::Display for Names {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.0.each_ref().map(|player| player.name(Language::English.words()));
        write!(out, "{first},{second}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_people_write_them_and_read_back_the_same() {
        for (typed, read) in [
            ("Ann,Bo", "Ann,Bo"),
            ("\"Ann\", \"Bo\"", "Ann,Bo"),
            ("Mary Jane, Bo", "Mary Jane,Bo"),
            ("Mary Jane", "Mary Jane,Player 2"),
            ("小明", "小明,Player 2"),
            (",Боря", "Player 1,Боря"),
            ("Игрок 2, Игрок 1", "Player 2,Player 1"),
        ] {
            let names: Names = typed.parse().unwrap();
            assert_eq!((names.to_string().as_str(), read.parse()), (read, Ok(names)));
        }
        for typed in ["", "Ann,Ann", "Ann,Bo,Cy", "0", "A\x1b[2J,Bo", "Wolfeschlegelsteinhausen"] {
            assert_eq!(typed.parse::<Names>(), Err(()), "{typed}");
        }
    }
}
