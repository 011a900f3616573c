//! From bytes to text. This comes before parsing, because a GBK trail byte can be `]` or `\`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::error::{Cause, ReadError};

/// How much the guess sees, from the first byte that is not ASCII. All of a large file takes seconds.
pub(super) const SAMPLE_BYTES: usize = 1 << 16;

/// The text with every line ended by LF, and the encoding that it was read in. Bytes that are not
/// of that encoding are refused, since a save would lose them.
pub(crate) fn decode(
    bytes: &[u8],
    named: Option<&'static Encoding>,
) -> Result<(String, &'static Encoding), ReadError> {
    let mut decoder = named.unwrap_or_else(|| guess(bytes)).new_decoder();
    let (mut text, mut malformed) = (Vec::new(), false);
    // In pieces, since decoding at once takes room for three bytes a byte.
    for piece in bytes.chunks(SAMPLE_BYTES).chain([&[][..]]) {
        let mut decoded =
            String::with_capacity(decoder.max_utf8_buffer_length(piece.len()).unwrap_or_default());
        malformed |= decoder.decode_to_string(piece, &mut decoded, piece.is_empty()).2;
        text.extend(decoded.as_bytes());
    }
    let encoding = decoder.encoding();
    // In place, since the text may be tens of megabytes.
    let mut previous = 0;
    text.retain_mut(|byte| {
        let after_cr = std::mem::replace(&mut previous, *byte) == b'\r';
        *byte = if previous == b'\r' { b'\n' } else { previous };
        !(after_cr && previous == b'\n')
    });
    let text = String::from_utf8(text).unwrap_or_default();
    if malformed {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Cause::Encoding(encoding.name()).at(1 + sound.matches('\n').count()));
    }
    Ok((text, encoding))
}

pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
