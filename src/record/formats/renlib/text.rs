//! The bytes of a library's comments and labels.
//!
//! A library names no encoding. A line that its code page cannot hold is UTF-8, and starts with a byte order mark.

use encoding_rs::Encoding;

use super::TITLE_END;
use crate::record::decode::encode;

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";

/// No code page has these within a character.
pub(super) fn is_line_end(byte: &u8) -> bool {
    matches!(char::from(*byte), '\r' | '\n' | TITLE_END)
}

/// The lines of a text that tell something of the code page.
pub(super) fn lines_in_code_page(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(is_line_end).filter(|line| !line.is_ascii() && !line.starts_with(UTF8_MARK))
}

pub(super) struct Text {
    /// Every line is ended by LF, but for the title.
    pub text: String,
    /// It has bytes that the encoding does not have.
    pub is_garbled: bool,
}

impl Text {
    pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> Self {
        let mut text = String::new();
        let mut is_garbled = false;
        for line in bytes.split_inclusive(is_line_end) {
            let (decoded, has_errors) = match line.strip_prefix(UTF8_MARK) {
                Some(line) => encoding_rs::UTF_8.decode_without_bom_handling(line),
                None => encoding.decode_without_bom_handling(line),
            };
            text += &decoded;
            is_garbled |= has_errors;
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Self { text, is_garbled }
    }

    /// The first versions wrote seven-bit Swedish, and marked the last byte with the eighth bit.
    pub fn decode_old(bytes: &[u8]) -> Self {
        let letter = |byte: &u8| match char::from(byte & 0x7f) {
            '}' => 'å',
            '{' => 'ä',
            '|' => 'ö',
            ']' => 'Å',
            '[' => 'Ä',
            '\\' => 'Ö',
            other => other,
        };
        let text: String = bytes.iter().map(letter).filter(|&letter| letter != '\0').collect();
        Self::decode(text.as_bytes(), encoding_rs::UTF_8)
    }

    /// The text as a comment, whose title is its first line. It is empty if it says nothing.
    pub fn comment(&self) -> String {
        let lines = self.text.trim_matches(TITLE_END).replace(TITLE_END, "\n");
        if lines.trim().is_empty() { String::new() } else { lines }
    }
}

/// A new line, in the code page if there is one that holds it.
pub(super) fn encode_line(line: &str, code_page: Option<&'static Encoding>) -> Vec<u8> {
    // The format has no escapes for its own two signs.
    let line = line.replace(['\0', TITLE_END], " ");
    if line.is_ascii() {
        return line.into_bytes();
    }
    let encoded = code_page.and_then(|encoding| encode(&line, encoding));
    encoded.unwrap_or_else(|| [UTF8_MARK, line.as_bytes()].concat())
}
