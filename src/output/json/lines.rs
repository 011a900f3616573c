//! Writing events as lines of JSON that are safe to show on a terminal.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use crate::platform::text::is_unsafe;

#[derive(Default)]
pub(super) struct Lines {
    bytes: Vec<u8>,
}

impl Lines {
    pub fn push(&mut self, event: impl Serialize) {
        let mut serializer = Serializer::with_formatter(&mut self.bytes, SafeFormatter);
        event.serialize(&mut serializer).expect("an event has only strings for keys");
        self.bytes.push(b'\n');
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// JSON itself requires only the characters below U+0020 to be escaped, but a terminal acts on others too.
struct SafeFormatter;

impl Formatter for SafeFormatter {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        let mut rest = fragment;
        while let Some((index, character)) = rest.char_indices().find(|&(_, character)| is_unsafe(character))
        {
            writer.write_all(&rest.as_bytes()[..index])?;
            for unit in character.encode_utf16(&mut [0; 2]) {
                write!(writer, "\\u{unit:04x}")?;
            }
            rest = &rest[index + character.len_utf8()..];
        }
        writer.write_all(rest.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_reads_back_and_none_is_left_unsafe() {
        let text: String = ('\0'..=char::MAX).collect();
        let mut lines = Lines::default();
        lines.push(&text);
        let printed = String::from_utf8(lines.into_bytes()).unwrap();
        let line = printed.strip_suffix('\n').unwrap();
        assert!(!line.contains(is_unsafe));
        assert!(serde_json::from_str::<String>(line).unwrap() == text);
    }
}
