//! Lines from any stream of bytes, in constant memory.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub text: String,
    /// The line was over the limit, and only its start is kept.
    pub too_long: bool,
}

pub(crate) const MAX_LINE_BYTES: usize = 64 * 1024;
const CHUNK_BYTES: usize = 8 * 1024;

pub(crate) struct Lines<R> {
    source: R,
    /// Reads UTF-8, or what a byte order mark names. `None` once the source has ended.
    /// `encoding_rs_io` would wait for a third byte, and so stall a live first line of `1`.
    decoder: Option<Decoder>,
    text: String,
    consumed: usize,
    /// The last line ended in CR. Waiting to see whether LF follows would stall a live pipe.
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, decoder: Some(UTF_8.new_decoder()), text: String::new(), consumed: 0, after_cr: false }
    }

    fn unread(&self) -> &str {
        let text = &self.text[self.consumed..];
        if self.after_cr { text.strip_prefix('\n').unwrap_or(text) } else { text }
    }

    /// Decodes the next chunk in place of the last. False at the end of the source.
    fn refill(&mut self) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let mut bytes = [0; CHUNK_BYTES];
        let length = loop {
            match self.source.read(&mut bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.text.clear();
        self.consumed = 0;
        self.text.reserve(decoder.max_utf8_buffer_length(length).unwrap_or(4 * CHUNK_BYTES));
        // The room reserved is enough for all of it, and malformed bytes become U+FFFD.
        let _ = decoder.decode_to_string(&bytes[..length], &mut self.text, length == 0);
        if length == 0 {
            self.decoder = None;
        }
        Ok(true)
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        let mut line = String::new();
        let mut too_long = false;
        loop {
            if self.consumed == self.text.len() {
                if self.refill()? {
                    continue;
                }
                if line.is_empty() {
                    return Ok(None);
                }
                break;
            }
            let unread = self.unread();
            let end = line_end(unread);
            let piece = &unread[..end.unwrap_or(unread.len())];
            too_long |= line.len() + piece.len() > MAX_LINE_BYTES;
            if !too_long {
                line += piece;
            }
            let left = match end {
                Some(end) => unread.len() - (end + 1),
                None => 0,
            };
            self.after_cr = end.is_some_and(|end| unread.as_bytes()[end] == b'\r');
            self.consumed = self.text.len() - left;
            if end.is_some() {
                break;
            }
        }
        Ok(Some(Line { text: line, too_long }))
    }

    /// Whether the next line can be had without waiting.
    pub fn has_line(&self) -> bool {
        line_end(self.unread()).is_some()
    }
}

fn line_end(text: &str) -> Option<usize> {
    text.bytes().position(|byte| byte == b'\n' || byte == b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn read_all(source: impl Read) -> Vec<Line> {
        let mut lines = Lines::new(source);
        std::iter::from_fn(|| lines.next_line().unwrap()).collect()
    }

    #[test]
    fn encodings_and_line_ends_read_alike_however_they_arrive() {
        let text = "８ 3\r\n\r\nb\rc\n\nd";
        let expected =
            ["８ 3", "", "b", "c", "", "d"].map(|line| Line { text: line.into(), too_long: false });
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(read_all(bytes), expected);
            assert_eq!(read_all(Trickle(bytes)), expected);
        }
    }

    #[test]
    fn a_short_first_line_does_not_wait_for_more() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
        assert_eq!(Lines::new(b"1\n".chain(Silent)).next_line().unwrap().unwrap().text, "1");
    }

    #[test]
    fn the_limit_is_exact_and_a_long_line_is_one_line() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        let lines = read_all(format!("{longest}\n{longest}x\nnext").as_bytes());
        assert!(
            matches!(&lines[..], [a, b, c] if a.text == longest && !a.too_long && b.too_long && c.text == "next")
        );
    }
}
