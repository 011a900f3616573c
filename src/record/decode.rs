//! From bytes to text. This comes before parsing, because a GBK trail byte can be `]` or `\`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much of a file is looked at to guess its encoding.
const SAMPLE_BYTES: usize = 1 << 16;

/// The encodings that the bytes may be in, the likeliest first.
pub(super) fn candidates(bytes: &[u8]) -> Vec<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return vec![encoding];
    }
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => return vec![UTF_16LE],
        [0, 1..=127, 0, 1..=127, ..] => return vec![UTF_16BE],
        _ if std::str::from_utf8(bytes).is_ok() => return vec![UTF_8],
        _ => {}
    }
    let foreign = &bytes[bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0)..];
    let sample = &foreign[..foreign.len().min(SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // Accents stand alone among ASCII letters. Otherwise a few bytes say little, and most such
    // records come from China.
    let lone_accents = !sample.windows(2).any(|pair| !pair[0].is_ascii() && !pair[1].is_ascii());
    let guess = detector.guess((!lone_accents).then_some(b"cn"), Utf8Detection::Deny);
    let labelled = label(bytes).filter(|&encoding| encoding != WINDOWS_1252 || lone_accents);
    let fits = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    labelled.into_iter().chain([guess, GBK, WINDOWS_1252]).filter(fits).collect()
}

/// What an SGF's `CA[]` names, which is often wrong.
fn label(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).take(SAMPLE_BYTES).position(|window| window == b"CA[")? + 3;
    let name = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(name).filter(|encoding| encoding.is_ascii_compatible())
}

/// The text, with every line ended by LF.
pub(super) fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}
