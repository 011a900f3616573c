//! Making text from files and from the keyboard safe to show.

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

pub(crate) fn is_han(character: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&character)
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
