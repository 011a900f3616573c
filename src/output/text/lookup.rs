//! What a file knows of a position or a text in other places, in words.

use super::collection::shortened;
use super::page::Page;
use crate::output::theme::Theme;
use crate::output::{FoundLine, View};
use crate::platform::text::plain_line;
use crate::rules::Action;

/// With its heading and the prompt, the list fits the classic window.
const LINES_LISTED: usize = 18;
/// The columns of a row that its number and the gaps take.
const COLUMNS_BESIDE_TEXT: usize = 10;

/// Says that the file has the position in other places too.
pub(super) fn elsewhere(page: &mut Page<'_>, view: &View) {
    let words = page.words;
    match (view.other_places, view.is_turned_elsewhere) {
        (0, _) => {}
        (_, true) => page.say(words.known_turned()),
        (_, false) => page.say(words.known_elsewhere()),
    }
}

/// The answer to `find`. `text` is empty if it was asked for the position.
pub(super) fn found(page: &mut Page<'_>, text: &str, lines: &[FoundLine], total: usize) {
    let theme = page.theme;
    let words = page.words;
    page.say(match (text.is_empty(), total) {
        (true, 0) => words.no_other_way(),
        (true, _) => words.other_ways(total),
        (false, 0) => words.text_not_found(words.quoted(text)),
        (false, _) => words.text_found(words.quoted(text), total),
    });
    let listed = &lines[..lines.len().min(LINES_LISTED)];
    let columns = theme.window().columns.saturating_sub(COLUMNS_BESIDE_TEXT);
    // Where the moves are the answer, they get most of the row.
    let room_for_moves = if text.is_empty() { columns * 3 / 4 } else { columns / 2 };
    let moves = Vec::from_iter(listed.iter().map(|line| last_moves(&theme, &line.moves, room_for_moves)));
    let widest = moves.iter().map(|moves| moves.chars().count()).max().unwrap_or(0);
    let room_for_text = columns.saturating_sub(widest);
    let mut rows = Vec::new();
    for ((number, line), moves) in (1..).zip(listed).zip(moves) {
        let labels = line.labels.iter().map(|label| words.in_quotes(label));
        let notes = Vec::from_iter(labels.chain(line.comment.clone())).join(" ");
        rows.push([
            format!("{number}"),
            moves,
            shortened(&from_match(&notes, text, room_for_text), room_for_text),
        ]);
    }
    page.table(rows);
    if total > listed.len() {
        page.say(words.more_found(total - listed.len()));
    }
    if total > 0 {
        page.say(words.how_to_go_to_found());
    }
}

/// As many of a line's last moves as there is room for.
fn last_moves(theme: &Theme<'_>, moves: &[Action], room: usize) -> String {
    if moves.is_empty() {
        return theme.words.at_the_start();
    }
    let names = Vec::from_iter(moves.iter().map(|&action| super::study::name(theme, Some(action))));
    let mut line = theme.point_list(names.iter().cloned());
    for skipped in 1..names.len() {
        if line.chars().count() <= room {
            break;
        }
        line = format!("... {}", theme.point_list(names[skipped..].iter().cloned()));
    }
    line
}

/// A text from a little before the match, if the match would otherwise be cut off.
fn from_match(text: &str, wanted: &str, room: usize) -> String {
    let text = plain_line(text);
    let lowercase = text.to_lowercase();
    let before = lowercase.find(&wanted.to_lowercase()).map_or(0, |byte| lowercase[..byte].chars().count());
    if before + wanted.chars().count() + "...".len() <= room {
        return text;
    }
    format!("...{}", String::from_iter(text.chars().skip(before.saturating_sub(room / 4))))
}
