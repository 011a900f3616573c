//! Fitting text to a width: wrapped lines, and tables.

use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthChar;

use crate::platform::text::is_han;

/// The space between the columns of a table.
const GAP: usize = 2;
/// Text that is wrapped to fewer columns than this is hard to read.
const NARROWEST_TEXT: usize = 16;
/// Chinese is broken no sooner than this many columns after a stop, which keeps a command's name whole.
const HAN_RUN: usize = 8;
const END_OF_STYLE: &str = "\x1b[0m";
const STONES: &str = "●○⚫⚪";

/// The text, followed by enough spaces to fill `width` columns.
pub(super) fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(display_width(text)))
}

pub(super) fn fits(line: &str, columns: usize) -> bool {
    line.len() <= columns || display_width(line) <= columns
}

/// Breaks a line so that it fits. A word that is too long, such as a path, stays whole to be copied.
pub(in crate::output) fn wrapped(line: &str, columns: usize) -> String {
    if fits(line, columns) {
        return line.to_owned();
    }
    let options = Options::new(columns).word_separator(WordSeparator::Custom(words));
    textwrap::fill(line, options.word_splitter(WordSplitter::NoHyphenation).break_words(false))
}

/// Rows of cells, each column as wide as its widest. The last column wraps in its own place or, if
/// that is narrow, goes under the second.
pub(super) fn table<const N: usize>(rows: &[[String; N]], columns: usize) -> Vec<String> {
    let mut widths = [0; N];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = display_width(cell).max(*width);
        }
    }
    let mut starts = [GAP; N];
    for index in 1..N {
        // An empty column takes no gap.
        let width = widths[index - 1];
        starts[index] = starts[index - 1] + if width > 0 { width + GAP } else { 0 };
    }
    let last = N - 1;
    let is_beside = columns.saturating_sub(starts[last]) >= widths[last].min(NARROWEST_TEXT);
    let indent = if is_beside { starts[last] } else { 3 * GAP + 1 };

    let mut lines = Vec::new();
    for row in rows {
        let mut line = String::new();
        for (cell, &start) in row[..last].iter().zip(&starts) {
            line = padded(&line, start) + cell;
        }
        if !is_beside {
            lines.push(wrapped(line.trim_end(), columns));
            line.clear();
        }
        for part in wrapped(&row[last], columns.saturating_sub(indent)).lines() {
            lines.push(padded(&line, indent) + part);
            line.clear();
        }
        if !line.is_empty() {
            lines.push(line.trim_end().to_owned());
        }
    }
    lines
}

/// The visible characters of a line, each with its offset, or that of the style that opens before it.
fn visible(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(END_OF_STYLE);
        let start = line.len() - rest.len();
        let mut letters = if rest.starts_with('\x1b') { rest.split_once('m')?.1 } else { rest }.chars();
        let next = letters.next()?;
        rest = letters.as_str();
        Some((start, next))
    })
}

/// Splits a line wherever it may break.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let letters = Vec::from_iter(visible(line).filter(|&(_, letter)| letter != ' '));
    let mut words = Vec::new();
    let mut start = 0;
    for (&(previous, before), &(at, next)) in letters.iter().zip(letters.iter().skip(1)) {
        let word = &line[start..at];
        let spaced = line[previous..at].contains(' ');
        let is_quoted = word.rfind('“') > word.rfind('”');
        let is_short = !spaced && is_han(before) && display_width(word) < HAN_RUN;
        // In a line of play, a stone stays with its point.
        let is_stone = is_piece(before) && Some(display_width(word.trim())) == before.width();
        if !is_quoted && !is_short && !is_stone && may_break(before, spaced, next) {
            words.push(Word::from(word));
            start = at;
        }
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

fn is_piece(letter: char) -> bool {
    STONES.contains(letter) || "XO".contains(letter)
}

/// Chinese has no spaces, and breaks between any two characters. A number stays with the word or the
/// number before it, as in `row 3` and `8 3`, and a stone with its side's name.
fn may_break(before: char, spaced: bool, next: char) -> bool {
    let is_named_stone = is_piece(next) && before.is_alphabetic();
    let clings = is_named_stone
        || next == '.' && !spaced && before != '、'
        || ",;:>—，。、；：？！）”".contains(next)
        || "（“".contains(before);
    let is_chinese = |letter: char| is_han(letter) || "，。、；：？！（）“”".contains(letter);
    let is_numbered = (before.is_alphanumeric() || STONES.contains(before)) && next.is_ascii_digit();
    let is_counted = before.is_ascii_digit() && is_han(next);
    !clings && !is_numbered && !is_counted && (spaced || is_chinese(before) || is_chinese(next))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_belongs_together_stays_on_one_line() {
        assert_eq!(wrapped("from 10 8 to 14 12.", 15), "from 10 8\nto 14 12.");
        assert_eq!(wrapped("Move 1: Black ● plays", 14), "Move 1:\nBlack ● plays");
        assert_eq!(
            wrapped("双方轮流在空位上落子、规则、第 8 行", 12),
            "双方轮流\n在空位上\n落子、规则、\n第 8 行"
        );
        assert_eq!(wrapped(".sgf、.lib、.psq", 12), ".sgf、.lib、\n.psq");
        assert_eq!(wrapped("● f2, ○ i3, ● g3", 13), "● f2, ○ i3,\n● g3");
        assert_eq!(wrapped("⚫ f2, ⚪ i3, ⚫ g3", 16), "⚫ f2, ⚪ i3,\n⚫ g3");
        let patch = "Black \x1b[48;5;137m X \x1b[0m";
        assert_eq!(wrapped(&format!("So {patch} wins"), 10), format!("So\n{patch}\nwins"));
    }

    #[test]
    fn the_last_column_of_a_table_wraps_beside_the_others_or_under_them() {
        let rows =
            [["1", "Play", "a game of five in a row"], ["10", "Quit", ""]].map(|row| row.map(String::from));
        assert_eq!(table(&rows, 30), ["  1   Play  a game of five in", "            a row", "  10  Quit"]);
        assert_eq!(
            table(&rows, 24),
            ["  1   Play", "       a game of five in", "       a row", "  10  Quit"]
        );
    }
}
