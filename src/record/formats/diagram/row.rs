//! One line of a diagram as a row of cells, its labels among them.

use crate::rules::Size;
use crate::rules::notation::{is_space, narrow};

const EMPTY: &str = ".·•∙⋅+,_╋┼┌┬┐├┤└┴┘┏┳┓┣┫┗┻┛┯┠┨┷╭╮╰╯十➕";
const UPRIGHTS: [char; 4] = ['|', '│', '┃', '║'];
/// What joins or brackets points. The last is the selector that makes a circle an emoji.
const BETWEEN: &str = "-─━═=:[])}\u{fe0f}";
/// The brackets that open around the last move.
const LAST: &str = "({";
/// Enough of the signs of stones to tell a full row from words.
const STONES: &str = "●○⚫⚪XO@#*";
/// The widest board with a label on each side.
const MOST_CELLS: usize = Size::MAX as usize + 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell {
    /// A letter is a capital. `None` on an empty point, and under a bare number.
    pub sign: Option<char>,
    pub number: Option<u32>,
    pub is_last: bool,
}

impl Cell {
    pub fn is_empty(&self) -> bool {
        self.sign.is_none() && self.number.is_none()
    }

    /// What it counts as a label, from 1.
    pub fn label(&self) -> Option<u32> {
        match (self.sign, self.number) {
            (None, number) => number,
            (Some(letter @ 'A'..='Z'), None) => Some(letter as u32 - 'A' as u32 + 1),
            _ => None,
        }
    }
}

/// The habits of one text.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The points are ruled squares, where an empty one is blank.
    pub has_squares: bool,
    /// A dash is an empty point, and not a line between two.
    has_dashes: bool,
}

impl Style {
    pub fn of(text: &str) -> Self {
        let empties = text.chars().filter(|&c| EMPTY.contains(c)).count();
        let has_dashes = text.matches('-').count() > empties && !text.contains("+-");
        let squares = Self { has_squares: true, has_dashes: false };
        let has_squares =
            text.lines().filter(|line| squares.row(line).is_some()).nth(Size::MIN as usize - 1).is_some();
        Self { has_squares, has_dashes: has_dashes && !has_squares }
    }

    /// The cells of a line, if it is a row.
    pub fn row(self, line: &str) -> Option<Vec<Cell>> {
        if self.has_squares {
            let square = |field| match self.cells(field)[..] {
                [] => Some(Cell::default()),
                [cell] => Some(cell),
                _ => None,
            };
            let cells: Vec<Cell> =
                line.split(UPRIGHTS).take(MOST_CELLS + 1).map(square).collect::<Option<_>>()?;
            return (cells.len() >= Size::MIN as usize).then_some(cells);
        }
        let cells = self.cells(line);
        let is_plain = |cell: &&Cell| cell.is_empty() || cell.sign.is_some_and(|sign| STONES.contains(sign));
        let plain = cells.iter().filter(is_plain).count();
        let letters = cells.iter().filter(|cell| cell.sign.is_some() && !is_plain(cell)).count();
        // Letters stand alone on a board, and make words in prose.
        let has_word = line
            .split(|c: char| !c.is_alphabetic() || "xoXO".contains(c))
            .any(|word| word.chars().nth(2).is_some());
        // The title in a narrow window, `Gomoku 15x15`, has no such word, since its `o` and `x` could be stones.
        let has_size = line.split_whitespace().any(|word| word.contains('x') && word.parse::<Size>().is_ok());
        // `1. h8 2. i9` and `8,8,0` are moves.
        let stops =
            line.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_digit() && b".,".contains(&pair[1]));
        let is_row = plain > 1 && cells.len() >= Size::MIN as usize && stops.count() < 2;
        (is_row && (plain > 2 * letters || !has_word && !has_size && plain * 4 > letters)).then_some(cells)
    }

    /// Whether a line may stand between two rows: it is blank, or only ruled.
    pub fn may_part_rows(self, line: &str) -> bool {
        let cells = self.cells(line);
        cells.is_empty() || self.has_squares && cells.iter().all(Cell::is_empty)
    }

    /// No more than a few beyond what a board can have.
    pub fn cells(self, line: &str) -> Vec<Cell> {
        let mut cells = Vec::<Cell>::new();
        let mut is_last = false;
        let mut is_joined = false;
        // A mail or a chat may have quoted it.
        let parts = anstream::adapter::strip_str(line.trim_start_matches(['>', ' ']));
        for character in parts.flat_map(str::chars).map(narrow) {
            if cells.len() > 2 * MOST_CELLS {
                break;
            }
            let is_dash = character == '-' && self.has_dashes;
            let open = cells.last_mut().filter(|_| is_joined);
            is_joined = false;
            match (character.to_digit(10), open) {
                (Some(digit), Some(cell)) => {
                    cell.number = Some(cell.number.unwrap_or(0).saturating_mul(10).saturating_add(digit));
                    is_joined = true;
                }
                _ if LAST.contains(character) => is_last = true,
                _ if !is_dash
                    && (is_space(character)
                        || UPRIGHTS.contains(&character)
                        || BETWEEN.contains(character)) => {}
                (number, _) => {
                    let is_sign = number.is_none() && !is_dash && !EMPTY.contains(character);
                    let cell = Cell { sign: is_sign.then(|| usual_sign(character)), number, is_last };
                    is_last = false;
                    is_joined = !cell.is_empty();
                    cells.push(cell);
                }
            }
        }
        cells
    }
}

/// Whether cells are the labels of columns: each counts on from the one before.
pub(super) fn is_labels(cells: &[Cell]) -> bool {
    let labels: Option<Vec<u32>> = cells.iter().map(Cell::label).collect();
    labels.is_some_and(|labels| !labels.is_empty() && labels.is_sorted_by(|a, b| a < b && b - a <= 2))
}

/// One sign for all that look alike.
pub(super) fn usual_sign(sign: char) -> char {
    match sign {
        'х' | 'Х' | '✕' | '✖' | '✗' | '❌' => 'X',
        'о' | 'О' | '⭕' => 'O',
        '⚫' | '⬤' => '●',
        '⚪' | '◯' | '〇' => '○',
        _ => sign.to_ascii_uppercase(),
    }
}
