//! Moves as people type them: `8 3`, `(8, 3)`, `x=8 y=3`, `h3`, `h8i9j10`.

use std::iter::Peekable;
use std::ops::Range;
use std::str::CharIndices;

/// Which of two bare numbers comes first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum Order {
    #[default]
    #[strum(to_string = "xy")]
    ColumnFirst,
    #[strum(to_string = "yx")]
    RowFirst,
}

impl Order {
    /// Turns two numbers as typed into column and row, and back again.
    pub fn arrange<T>(self, first: T, second: T) -> (T, T) {
        match self {
            Self::ColumnFirst => (first, second),
            Self::RowFirst => (second, first),
        }
    }
}

/// A move as it was written. Which row the number means depends on the board's labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub column: i32,
    pub row: i32,
    /// The column was a letter.
    pub lettered: bool,
    /// Where it stands in the line, in bytes.
    pub span: Range<usize>,
}

/// What a line of moves holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveLine {
    Moves(Vec<Written>),
    /// Half a move.
    Number(i32),
}

/// Why a line is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SyntaxError {
    /// A character that no move contains.
    Character(char),
    /// Several letters in a row.
    Word(String),
    /// A column without its row, or the other way round.
    Incomplete(String),
    /// Nothing but punctuation.
    Empty,
}

/// Maps the full-width forms and the punctuation of Chinese keyboards to ASCII.
///
/// Unicode's compatibility mapping would also turn `2²` into `22`.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '“' | '”' | '‘' | '’' => '"',
        other => other,
    }
}

/// The line without its comment and surrounding space. Joined files leave byte order marks behind.
pub(crate) fn content(line: &str) -> &str {
    let before_comment = line.split(['#', '＃']).next().unwrap_or_default();
    before_comment.trim_matches(is_space)
}

pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// Reads a whole line of moves, whose comment has been removed.
pub(crate) fn parse(line: &str, order: Order) -> Result<MoveLine, SyntaxError> {
    let tokens = Tokens { line, characters: line.char_indices().peekable() };
    let tokens: Vec<Token> = tokens.collect::<Result<_, _>>()?;
    match tokens[..] {
        [] => return Err(SyntaxError::Empty),
        [Token { kind: Kind::Number(number), .. }] => return Ok(MoveLine::Number(number)),
        _ => {}
    }
    let mut moves = Vec::new();
    let mut rest = &tokens[..];
    while let Some(first) = rest.first() {
        let Some((column, row, length)) = leading_move(rest, order) else {
            return Err(SyntaxError::Incomplete(line[first.span.start..].to_owned()));
        };
        let span = first.span.start..rest[length - 1].span.end;
        moves.push(Written {
            column,
            row,
            lettered: length == 2 && matches!(first.kind, Kind::Letter(_)),
            span,
        });
        rest = &rest[length..];
    }
    Ok(MoveLine::Moves(moves))
}

/// The column, the row and the number of tokens of the move that `tokens` start with.
fn leading_move(tokens: &[Token], order: Order) -> Option<(i32, i32, usize)> {
    use Kind::{Equals, Letter, Number};
    match std::array::from_fn(|index| tokens.get(index).map_or(Kind::End, |token| token.kind)) {
        [Letter('x'), Equals, Number(x), Letter('y'), Equals, Number(y)]
        | [Letter('y'), Equals, Number(y), Letter('x'), Equals, Number(x)] => Some((x, y, 6)),
        [Letter(letter), Number(row), ..] => Some((letter as i32 - 'a' as i32 + 1, row, 2)),
        [Number(first), Number(second), ..] => {
            let (column, row) = order.arrange(first, second);
            Some((column, row, 2))
        }
        _ => None,
    }
}

struct Token {
    kind: Kind,
    span: Range<usize>,
}

#[derive(Clone, Copy)]
enum Kind {
    Number(i32),
    Letter(char),
    Equals,
    End,
}

struct Tokens<'a> {
    line: &'a str,
    characters: Peekable<CharIndices<'a>>,
}

impl Tokens<'_> {
    fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let (_, character) = self.characters.next_if(|&(_, character)| wanted(narrow(character)))?;
        Some(narrow(character))
    }

    fn offset(&mut self) -> usize {
        self.characters.peek().map_or(self.line.len(), |&(offset, _)| offset)
    }

    /// A number too large for any board stays too large: it never wraps to a small one.
    fn number(&mut self, first: char) -> Kind {
        let value = |digit: char| digit as i32 - '0' as i32;
        let mut number = value(first);
        while let Some(digit) = self.next_if(|next| next.is_ascii_digit()) {
            number = number.saturating_mul(10).saturating_add(value(digit));
        }
        Kind::Number(number)
    }

    fn letter(&mut self, first: char, start: usize) -> Result<Kind, SyntaxError> {
        let mut alone = true;
        while self.next_if(char::is_alphabetic).is_some() {
            alone = false;
        }
        if alone {
            Ok(Kind::Letter(first.to_ascii_lowercase()))
        } else {
            Err(SyntaxError::Word(self.line[start..self.offset()].to_owned()))
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Result<Token, SyntaxError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.next_if(|next| is_space(next) || ",;()[]\"'".contains(next)).is_some() {}
        let (start, typed) = self.characters.next()?;
        let kind = match narrow(typed) {
            digit @ '0'..='9' => Ok(self.number(digit)),
            letter if letter.is_ascii_alphabetic() => self.letter(letter, start),
            '=' => Ok(Kind::Equals),
            _ => Err(SyntaxError::Character(typed)),
        };
        Some(kind.map(|kind| Token { kind, span: start..self.offset() }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(line: &str, order: Order) -> Vec<(i32, i32)> {
        match parse(content(line), order) {
            Ok(MoveLine::Moves(moves)) => moves.iter().map(|m| (m.column, m.row)).collect(),
            other => panic!("{line:?} gave {other:?}"),
        }
    }

    #[test]
    fn every_form_names_the_same_point() {
        let forms = "8 3|8,3|8, 3|8;3|(8, 3)|8\t3|08 03|\"8\",\"3\"|x=8 y=3|y = 3, x = 8|h3|H 3|\
            ８，３|８　３|8、3|8 3 # a comment|（８，３）|ｈ３|8\u{a0}3|\u{feff}8 3";
        for form in forms.split('|') {
            assert_eq!(moves(form, Order::ColumnFirst), [(8, 3)], "{form}");
        }
    }

    #[test]
    fn a_line_holds_several_moves() {
        assert_eq!(moves("h8i9j10 1 2,x3", Order::ColumnFirst), [(8, 8), (9, 9), (10, 10), (1, 2), (24, 3)]);
    }

    #[test]
    fn the_order_affects_bare_numbers_only() {
        assert_eq!(moves("3 8 h3 x=8 y=3", Order::RowFirst), [(8, 3); 3]);
    }

    #[test]
    fn nothing_is_guessed() {
        for line in
            ["8 3 1", "8.5 3", "-1 3", "2² 3", "a", "8h", "hh8", "x=8", "x=8 x=3", "1e1 3", ",", "8 8 ?"]
        {
            assert!(parse(line, Order::ColumnFirst).is_err(), "{line}");
        }
    }

    #[test]
    fn huge_numbers_do_not_wrap() {
        assert_eq!(moves("4294967304 3", Order::ColumnFirst), [(i32::MAX, 3)]);
    }
}
