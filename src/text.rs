//! Making foreign text safe to show, and laying text out.

use textwrap::{Options, WordSeparator, WordSplitter, core::Word};
use unicode_width::UnicodeWidthStr;

/// The width of the narrowest terminal that the program is laid out for.
pub(crate) const COLUMNS: usize = 80;

/// Whether a terminal would act on the character instead of showing it.
pub(crate) fn is_unsafe(character: char) -> bool {
    let reorders =
        matches!(character, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders
}

/// The text with its control characters spelt out, as `^[` or `<U+009B>`.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push(' '),
            '\0'..='\x1f' | '\x7f' => shown.extend(['^', char::from(character as u8 ^ 0x40)]),
            _ if is_unsafe(character) => shown += &format!("<U+{:04X}>", character as u32),
            _ => shown.push(character),
        }
    }
    shown
}

/// A name or a comment from a file, without its control characters.
pub(crate) fn plain_line(text: &str) -> String {
    text.replace(['\n', '\t'], " ").replace(is_unsafe, "")
}

pub(crate) fn shown_path(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy())
}

/// The first `limit` characters, safe to show.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// What somebody typed, for use in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 24))
}

/// The text, followed by enough spaces to fill `width` columns.
pub(crate) fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// Breaks a line so that it fits the terminal.
pub(crate) fn wrapped(line: &str) -> String {
    let options = Options::new(COLUMNS).word_separator(WordSeparator::Custom(words));
    textwrap::fill(line, options.word_splitter(WordSplitter::NoHyphenation).break_words(false))
}

/// Chinese has no spaces, so its punctuation ends a word too. The space in a point such as `8 3` does not.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut previous = ' ';
    let ends_word = move |next: char| {
        let after_digit = std::mem::replace(&mut previous, next).is_ascii_digit();
        next == ' ' && !after_digit || "，。、；：".contains(next)
    };
    Box::new(line.split_inclusive(ends_word).map(Word::from))
}
