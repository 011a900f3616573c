//! A text file that can be changed in places, while all its other bytes stay as they were.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Decoder, Encoding, ISO_2022_JP, UTF_8};

use super::decode::{Decoded, SAMPLE_BYTES, encode};
use super::formats::span::Edit;

/// One byte of input can complete a character or two, but no more than this many bytes of them.
const MOST_TEXT_PER_BYTE: usize = 8;
/// Takes ISO-2022-JP back to ASCII.
const BACK_TO_ASCII: &[u8] = b"\x1b(B";

pub(super) struct TextFile {
    decoded: Decoded,
    byte_order_mark: Vec<u8>,
    /// The bytes after the mark, unless the text gives them again.
    body: Option<Vec<u8>>,
}

impl TextFile {
    /// A file that is never written has no need of its bytes.
    pub fn read_only(decoded: Decoded) -> Self {
        Self { decoded, byte_order_mark: Vec::new(), body: None }
    }

    pub fn writable(decoded: Decoded, bytes: &[u8]) -> Self {
        let mark_length = Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
        let (mark, body) = bytes.split_at(mark_length);
        let text = decoded.text.as_bytes();
        let is_all_crlf = || body.len() == text.len() + text.iter().filter(|&&byte| byte == b'\n').count();
        let follows_from_text = decoded.encoding == UTF_8 && (body == text || is_all_crlf());
        let body = if follows_from_text { None } else { Some(body.to_vec()) };
        Self { decoded, byte_order_mark: mark.to_vec(), body }
    }

    /// Every line is ended by LF.
    pub fn text(&self) -> &str {
        &self.decoded.text
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoded.encoding
    }

    /// The file after some edits, which are in order. `None` if its encoding cannot hold them.
    pub fn edited(&self, edits: &[Edit]) -> Option<Vec<u8>> {
        let Some(body) = &self.body else { return Some(self.edited_as_utf8(edits)) };
        let mut bytes = self.byte_order_mark.clone();
        let mut walk = Walk::new(body, self.encoding());
        let mut kept_from = 0;
        for edit in edits {
            bytes.extend(&body[kept_from..walk.byte_offset(edit.range.start)]);
            bytes.extend(encode(&self.with_line_ends(&edit.text), self.encoding())?);
            kept_from = walk.byte_offset(edit.range.end);
        }
        bytes.extend(&body[kept_from..]);
        Some(bytes)
    }

    /// The file after some edits, which are in order, with all its text in UTF-8.
    pub fn edited_as_utf8(&self, edits: &[Edit]) -> Vec<u8> {
        let kept = |range: Range<usize>| self.with_line_ends(&self.text()[range]);
        let mut bytes = if self.encoding() == UTF_8 { self.byte_order_mark.clone() } else { Vec::new() };
        let mut kept_from = 0;
        for edit in edits {
            bytes.extend(kept(kept_from..edit.range.start).as_bytes());
            bytes.extend(self.with_line_ends(&edit.text).as_bytes());
            kept_from = edit.range.end;
        }
        bytes.extend(kept(kept_from..self.text().len()).as_bytes());
        bytes
    }

    fn with_line_ends<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.decoded.line_end {
            "\n" => text.into(),
            line_end => text.replace('\n', line_end).into(),
        }
    }
}

/// Decodes a file once more, to find which of its bytes gave which part of the text.
struct Walk<'a> {
    bytes: &'a [u8],
    decoder: Decoder,
    encoded_lf: Vec<u8>,
    bytes_read: usize,
    text_length: usize,
    after_cr: bool,
}

impl<'a> Walk<'a> {
    fn new(bytes: &'a [u8], encoding: &'static Encoding) -> Self {
        Self {
            bytes,
            decoder: encoding.new_decoder_without_bom_handling(),
            encoded_lf: encode("\n", encoding).unwrap_or_default(),
            bytes_read: 0,
            text_length: 0,
            after_cr: false,
        }
    }

    /// Where an offset of the text is in the bytes. Offsets must be asked for in rising order.
    fn byte_offset(&mut self, text_offset: usize) -> usize {
        while self.text_length < text_offset && self.bytes_read < self.bytes.len() {
            let safe_step = (text_offset - self.text_length) / MOST_TEXT_PER_BYTE;
            self.read(safe_step.clamp(1, SAMPLE_BYTES));
        }
        // These give no text, and belong to what stands before them.
        let rest = &self.bytes[self.bytes_read..];
        if self.after_cr && rest.starts_with(&self.encoded_lf) {
            self.read(self.encoded_lf.len());
        } else if self.decoder.encoding() == ISO_2022_JP && rest.starts_with(BACK_TO_ASCII) {
            self.read(BACK_TO_ASCII.len());
        }
        self.bytes_read
    }

    fn read(&mut self, count: usize) {
        let piece = &self.bytes[self.bytes_read..self.bytes.len().min(self.bytes_read + count)];
        let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(count).unwrap_or_default());
        self.bytes_read += self.decoder.decode_to_string(piece, &mut text, false).1;
        for byte in text.bytes() {
            if !(self.after_cr && byte == b'\n') {
                self.text_length += 1;
            }
            self.after_cr = byte == b'\r';
        }
    }
}
