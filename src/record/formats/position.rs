//! Positions as sites and chats write them: `h8i9j10`, `h8_i9`, or a link that holds such a string.

use std::collections::BTreeSet;

use super::alternating::alternating_moves;
use super::link::{self, Linked, link_in};
use super::span::Span;
use crate::record::assumption::Assumption;
use crate::record::error::{Cause, ReadError};
use crate::record::header::USUAL_SIZE;
use crate::record::tree::Record;
use crate::rules::notation::{is_space, narrow};
use crate::rules::{Action, Game, Point, Rule, Side, Size};

const PASS: &str = "pass";
/// In bytes: more than the largest board takes, even in full-width letters.
const LONGEST_POSITION: usize = 1 << 14;

/// The moves of a string, with their rows as written: from the bottom.
pub(super) fn moves(text: &str) -> Option<Vec<Action>> {
    let mut rest = text.trim_matches(is_space).as_bytes();
    let mut moves = Vec::new();
    while let Some((letter, after)) = rest.split_first() {
        let digits = after.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (action, length) = match rest.get(..PASS.len()) {
            Some(word) if word.eq_ignore_ascii_case(PASS.as_bytes()) => (Action::Pass, PASS.len()),
            _ if letter.is_ascii_alphabetic() && (1..=2).contains(&digits) => {
                let row = after[..digits].iter().fold(0, |row, digit| row * 10 + i32::from(digit - b'0'));
                (
                    Action::Place(Point::new(i32::from(letter.to_ascii_lowercase() - b'a') + 1, row)),
                    1 + digits,
                )
            }
            _ => return None,
        };
        moves.push(action);
        // One sign at most: `--` is a pass to some programs, and skipping it would swap the colours.
        rest = match rest[length..].trim_ascii_start() {
            [b'_' | b'-' | b'+' | b',', after @ ..] => after.trim_ascii_start(),
            after => after,
        };
    }
    Some(moves)
}

/// A move whose row was written from the bottom, on a board. It is its own reverse.
pub(super) fn on_board(action: Action, size: Size) -> Action {
    match action.point() {
        Some(Point { x, y }) => Action::Place(Point::new(x, (size.height() + 1).saturating_sub(y))),
        None => action,
    }
}

/// A single stone such as `h8`.
pub(super) fn stone(word: &str, size: Size) -> Option<Action> {
    match moves(word)?[..] {
        [stone @ Action::Place(_)] => Some(on_board(stone, size)),
        _ => None,
    }
}

/// The small letter that names a line, from `a` for 1.
pub(super) fn letter(line: i32) -> Option<char> {
    ('a'..='z').nth(usize::try_from(line).ok()?.checked_sub(1)?)
}

/// A move as `h8`. `None` if no letter names its column.
pub(super) fn lettered(action: Action, size: Size) -> Option<String> {
    match on_board(action, size).point() {
        Some(Point { x, y }) => Some(format!("{}{y}", letter(x)?)),
        None => Some(PASS.to_owned()),
    }
}

/// A game's stones as `h8i9j10`. `None` if no order of moves gives its set-up.
pub(crate) fn position_string(game: &Game) -> Option<String> {
    let moves = alternating_moves(&Record::of(game)).ok()?;
    move_string(moves.iter().map(|timed| timed.action), game.rules().size())
}

/// Moves as `h8i9j10`. `None` if no letter names one of their columns.
pub(crate) fn move_string(moves: impl IntoIterator<Item = Action>, size: Size) -> Option<String> {
    moves.into_iter().map(|action| lettered(action, size)).collect()
}

fn string_in(line: &str) -> Option<Vec<Action>> {
    moves(&line.split('#').next()?.chars().map(narrow).collect::<String>())
}

/// The moves of a line that could be a whole position: several, written without a space.
pub(super) fn unspaced_string(line: &str) -> Option<Vec<Action>> {
    let string = line.split('#').next()?.trim_matches(is_space);
    if string.len() > LONGEST_POSITION || string.contains(is_space) {
        return None;
    }
    string_in(line).filter(|moves| moves.len() > 2)
}

/// The lines of a text that has a position on each, apart from its prose. Empty for any other text.
///
/// A game's moves may be wrapped over lines too, but then no point comes twice.
pub(in crate::record) fn spans(text: &str, is_prose: fn(&str) -> bool) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut seen = BTreeSet::new();
    let mut has_strings = false;
    let mut overlap = false;
    for (span, line) in Span::lines(text).filter(|(_, line)| !line.trim_start().starts_with('#')) {
        let found = match link_in(line) {
            Some(link) if is_prose(&line.replacen(link, " ", 1)) => link::read(link).unwrap_or_default(),
            None if is_prose(line) => continue,
            _ => match unspaced_string(line) {
                Some(moves) => {
                    has_strings = true;
                    Linked::of_moves(moves)
                }
                None => return Vec::new(),
            },
        };
        overlap |= found.points().any(|point| seen.contains(&point));
        seen.extend(found.points());
        spans.push(span);
    }
    if has_strings && !overlap { Vec::new() } else { spans }
}

/// A position that names no board is read for `size`, unless only the usual board has room for it.
pub(in crate::record) fn read(line: &str, number: usize, size: Size) -> Result<Record, ReadError> {
    let found = link_in(line).map_or_else(|| string_in(line).map(Linked::of_moves), link::read);
    let found = found.ok_or(Cause::LinkWithoutMoves.at(number))?;
    let fits = |size: Size| found.points().all(|point| size.contains(point));
    let size = found.size.unwrap_or(if !fits(size) && fits(USUAL_SIZE) { USUAL_SIZE } else { size });

    let mut tree = Record::of_line(found.moves.iter().map(|&action| (on_board(action, size), number)));
    set_up(&mut tree, &found, size);
    match found.size {
        Some(named) => tree.header.size = Some(named),
        None => tree.header.assume_size(size),
    }
    if found.moves.contains(&Action::Pass) {
        tree.header.assume_rule(Rule::Renju);
    }
    if !found.unread.is_empty() {
        tree.header.assumptions.push(Assumption::UnreadFields(found.unread.join(", ")));
    }
    tree.header.lettered = true;
    Ok(tree)
}

/// The sites start any moves with Black. Without moves, the counts of the stones say whose turn it is.
fn set_up(tree: &mut Record, found: &Linked, size: Size) {
    let [black, white] = &found.stones;
    let mut stones = Vec::new();
    for (points, side) in [(black, Side::First), (white, Side::Second)] {
        let placed = points.iter().filter_map(|&point| on_board(Action::Place(point), size).point());
        stones.extend(placed.map(|point| (point, side)));
    }
    if found.is_reversed {
        tree.set_up(&stones, Some(Side::Second));
        return;
    }
    if stones.is_empty() {
        return;
    }
    let to_move =
        if found.moves.is_empty() && black.len() > white.len() { Side::Second } else { Side::First };
    tree.set_up(&stones, Some(to_move));
    if found.moves.is_empty() {
        tree.header.assumptions.push(Assumption::ToMove(to_move));
    }
}
