//! From bytes to text, and back. Decoding comes before parsing, because a GBK trail byte can be `]` or `\`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use super::error::{Cause, ReadError};
use super::formats::{rif, sgf};

/// How much the guess sees, from the first byte that is not ASCII. All of a large file takes seconds.
pub(super) const SAMPLE_BYTES: usize = 1 << 16;

pub(super) struct Decoded {
    /// Every line is ended by LF.
    pub text: String,
    pub encoding: &'static Encoding,
    /// What ended the first line.
    pub line_end: &'static str,
}

/// The text with every line ended by LF, and the encoding that it was read in.
pub(crate) fn decode(
    bytes: &[u8],
    named: Option<&'static Encoding>,
) -> Result<(String, &'static Encoding), ReadError> {
    let decoded = Decoded::new(bytes, named)?;
    Ok((decoded.text, decoded.encoding))
}

impl Decoded {
    /// Bytes that are not of the encoding are refused, since a save would lose them.
    pub fn new(bytes: &[u8], named: Option<&'static Encoding>) -> Result<Self, ReadError> {
        let mut decoder = named.unwrap_or_else(|| guess(bytes)).new_decoder();
        let mut text = Vec::new();
        let mut malformed = false;
        // In pieces, since decoding at once takes room for three bytes a byte.
        for piece in bytes.chunks(SAMPLE_BYTES).chain([&[][..]]) {
            let mut decoded =
                String::with_capacity(decoder.max_utf8_buffer_length(piece.len()).unwrap_or_default());
            let is_end = piece.is_empty();
            let (_, _, had_errors) = decoder.decode_to_string(piece, &mut decoded, is_end);
            // A last character that is cut off costs only the game that it is in.
            malformed |= had_errors && !is_end;
            text.extend(decoded.as_bytes());
        }
        let encoding = decoder.encoding();
        let line_end = first_line_end(&text);
        if text.contains(&b'\r') {
            end_lines_with_lf(&mut text);
        }
        let text = String::from_utf8(text).unwrap_or_default();
        if malformed {
            let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            return Err(Cause::Encoding(encoding.name()).at(1 + sound.matches('\n').count()));
        }
        Ok(Self { text, encoding, line_end })
    }
}

fn first_line_end(text: &[u8]) -> &'static str {
    let end = text.iter().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(text.len());
    match text[end..] {
        [b'\r', b'\n', ..] => "\r\n",
        [b'\r', ..] => "\r",
        _ => "\n",
    }
}

/// It works in place, since the text may be tens of megabytes.
fn end_lines_with_lf(text: &mut Vec<u8>) {
    let mut after_cr = false;
    text.retain_mut(|byte| {
        let ends_crlf = after_cr && *byte == b'\n';
        after_cr = *byte == b'\r';
        if after_cr {
            *byte = b'\n';
        }
        !ends_crlf
    });
}

/// The encoding that a file names. Many programs change a file's encoding and leave its label, so the
/// label is not believed of UTF-8, or of bytes that it cannot stand for.
pub(super) fn encoding_named_in_file(bytes: &[u8]) -> Option<&'static Encoding> {
    let as_utf8 = str::from_utf8(bytes).ok();
    if as_utf8.is_some_and(str::is_ascii) {
        return None;
    }
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    let name =
        rif::encoding_name(&start).or_else(|| sgf::encoding_name(&start[sgf::game_start(&start)?..]))?;
    let encoding = encoding_with_name(name).filter(|encoding| encoding.output_encoding() != UTF_8)?;
    // A short Chinese name in GBK may happen to be UTF-8 too, but then for letters of two bytes.
    let is_really_utf8 =
        |text: &str| encoding.is_single_byte() || text.chars().any(|letter| letter.len_utf8() > 2);
    if as_utf8.is_some_and(is_really_utf8) {
        return None;
    }
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(|_| encoding)
}

/// As [`Encoding::for_label`], with the numbers that Windows gives its East Asian code pages.
pub(crate) fn encoding_with_name(name: &str) -> Option<&'static Encoding> {
    match name.to_ascii_lowercase().as_str() {
        "cp932" => Some(SHIFT_JIS),
        "cp936" => Some(GBK),
        "cp949" => Some(EUC_KR),
        "cp950" => Some(BIG5),
        _ => Encoding::for_label_no_replacement(name.as_bytes()),
    }
}

pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Even a whole file may be cut off within a character.
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Allow)
}

/// The bytes that read back as exactly this text, if the encoding has any.
pub(super) fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    // encoding_rs reads UTF-16, but does not write it.
    if encoding == UTF_16LE {
        return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    }
    if encoding == UTF_16BE {
        return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    // Some characters are changed without a warning: Shift_JIS makes a backslash of the yen sign.
    let bytes = encoding.encode(text).0;
    (encoding.decode_without_bom_handling(&bytes).0 == text).then(|| bytes.into_owned())
}
