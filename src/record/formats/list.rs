//! Plain move lists: `x y` lines, or strings like `h8i9j10`.

use super::position;
use crate::record::assumption::Assumption;
use crate::record::error::{Cause, ReadError};
use crate::record::tree::Record;
use crate::rules::notation::{self, MoveLine, Order, SyntaxError, narrow};
use crate::rules::{Action, Point, Size};

/// Lines of prose that may stand above the moves.
const MAX_TITLE_LINES: usize = 3;
/// Words that may stand, with a colon, before the moves of a line.
const LABELS: [&str; 6] = ["moves", "move", "棋谱", "着法", "ходы", "ход"];
/// A game with no moves, since an empty file is no game.
const NO_MOVES: &str = "# no moves";

/// Stops after about `limit` moves.
pub(in crate::record) fn read(text: &str, size: Size, limit: usize) -> Result<Record, ReadError> {
    let (mut actions, mut titles, mut lettered) = (Vec::new(), Vec::new(), false);
    for (whole, number) in text.lines().zip(1..) {
        let content = notation::content(whole);
        let line = shortened(content, limit);
        match read_line(line) {
            Ok((found, has_letters)) => {
                actions.extend(found.into_iter().map(|action| (action, number)));
                lettered |= has_letters;
            }
            Err(_) => {
                let error = Cause::NotAMove(line.to_owned()).at(number);
                if !actions.is_empty() || titles.len() == MAX_TITLE_LINES || !is_title(whole) {
                    return Err(error);
                }
                titles.push(error);
            }
        }
        if actions.len() >= limit || line.len() < content.len() {
            break;
        }
    }
    if actions.is_empty() && text.lines().all(|line| line != NO_MOVES) {
        return Err(titles.into_iter().next().unwrap_or(Cause::Empty.at(0)));
    }
    // As at the prompt, all of a list means one set of labels.
    let placed = |action| if lettered { position::on_board(action, size) } else { action };
    let mut tree = Record::of_line(actions.into_iter().map(|(action, line)| (placed(action), line)));
    tree.header.lettered = lettered;
    let could_be_positions =
        lettered && text.lines().take(limit).filter_map(position::unspaced_string).nth(1).is_some();
    tree.header.assumptions.extend(could_be_positions.then_some(Assumption::OneGame));
    Ok(tree)
}

/// The whole moves in the first so many bytes of a line that is longer.
fn shortened(line: &str, bytes: usize) -> &str {
    if line.len() <= bytes {
        return line;
    }
    let start = line[..line.floor_char_boundary(bytes)].trim_end_matches(|c: char| !c.is_ascii_digit());
    match read_line(start) {
        _ if start.is_empty() => line,
        Err(SyntaxError::Incomplete(rest)) => start.strip_suffix(&rest).unwrap_or(start),
        _ => start,
    }
}

/// The actions in a line, and whether any has a letter.
fn read_line(line: &str) -> Result<(Vec<Action>, bool), SyntaxError> {
    let labelled =
        line.split_once([':', '：']).filter(|(label, _)| LABELS.contains(&&*label.trim().to_lowercase()));
    let line = labelled.map_or(line, |(_, moves)| moves.trim());
    let plain = [("pass", Action::Pass), ("resign", Action::Resign)];
    let spelt =
        plain.into_iter().find_map(|(name, action)| line.eq_ignore_ascii_case(name).then_some(action));
    if let Some(action) = spelt.or(line.parse().ok().map(Action::Choose)) {
        return Ok((vec![action], false));
    }
    let words: Vec<&str> = line.split(' ').map(without_move_number).collect();
    match notation::parse(&words.join(" "), Order::ColumnFirst) {
        Ok(MoveLine::Moves(moves)) => Ok((
            moves.iter().map(|written| Action::Place(Point::new(written.column, written.row))).collect(),
            moves.iter().any(|written| written.lettered),
        )),
        Ok(MoveLine::Number(_)) => Err(SyntaxError::Incomplete(line.to_owned())),
        Err(SyntaxError::Empty) => Ok((Vec::new(), false)),
        Err(error) => position::moves(line).map(|moves| (moves, true)).ok_or(error),
    }
}

/// `1.` and `1.h8` without their number. `8.5` stays, to be refused.
fn without_move_number(word: &str) -> &str {
    let is_numbered = |(number, rest): &(&str, &str)| {
        number.parse::<u16>().is_ok() && !rest.starts_with(|c: char| c.is_ascii_digit())
    };
    word.split_once('.').filter(is_numbered).map_or(word, |(_, rest)| rest)
}

/// Prose with nothing in it that could be a move, not even after a `#`, where a link has them.
pub(crate) fn is_title(line: &str) -> bool {
    let line: String = line.chars().map(narrow).collect();
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(2);
    let is_prose = |word: &str| {
        !word.is_ascii() && word.contains(char::is_alphabetic)
            || word.bytes().take_while(u8::is_ascii_alphabetic).count() >= 3
    };
    let has_move = has_lettered_move(&line) || has_numbered_move(&line) || line.contains("B[");
    !has_move && (!line.contains(|c: char| c.is_ascii_digit()) || words.any(is_prose))
}

fn is_coordinate(digits: &str) -> bool {
    digits.parse().is_ok_and(|number| (1..=Size::MAX).contains(&number))
}

/// A single letter and a number, as in `黑h8`; but not `Game1`, `第1局` or `15x15`.
fn has_lettered_move(line: &str) -> bool {
    // Of any alphabet, since a Cyrillic е looks like an e.
    let is_letter = |c: char| c.is_alphabetic() && c < '\u{2000}';
    line.match_indices(is_letter).any(|(at, letter)| {
        let (before, after) = (&line[..at], &line[at + letter.len()..]);
        let is_size = "xXхХ".contains(letter) && before.ends_with(|c: char| c.is_ascii_digit());
        let number = after.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        !before.ends_with(is_letter) && !is_size && is_coordinate(number)
    })
}

/// Two numbers in a row, as in `Black8,8`; but not a date or a time.
fn has_numbered_move(line: &str) -> bool {
    let fields = line.split(|c| notation::is_space(c) || ",;=()[]\"'".contains(c));
    let fields: Vec<&str> = fields.filter(|field| !["", "x", "y"].contains(field)).collect();
    let is_label = |c: char| c.is_alphabetic() || c == ':';
    fields.windows(2).any(|pair| {
        is_coordinate(pair[0].trim_start_matches(is_label))
            && is_coordinate(pair[1].split(char::is_alphabetic).next().unwrap_or_default())
            && !pair[1].contains(['x', 'х'])
    })
}

/// The title and the comments of a list, which a save over it keeps above the moves.
pub(in crate::record) fn remarks(text: &str) -> String {
    let remark = |line: &'_ str| match read_line(notation::content(line)) {
        Ok(_) => line.find(['#', '＃']).map(|comment| format!("{}\n", &line[comment..])),
        Err(_) => Some(format!("{line}\n")),
    };
    text.lines().filter(|&line| line != NO_MOVES).filter_map(remark).collect()
}

pub(in crate::record) fn write(moves: &[(Action, u32)]) -> String {
    // A list has no minus sign, and 0 is off the board too.
    let line = |(action, _): &(Action, u32)| {
        action.point().map_or("pass\n".to_owned(), |Point { x, y }| format!("{} {}\n", x.max(0), y.max(0)))
    };
    if moves.is_empty() { format!("{NO_MOVES}\n") } else { moves.iter().map(line).collect() }
}
