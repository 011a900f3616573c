//! Plain move lists: `x y` lines, or strings like `h8i9j10`.

use super::error::{Cause, ReadError};
use super::tree::{Node, NodeId, Tree};
use crate::rules::notation::{self, Entry, Order, SyntaxError, narrow};
use crate::rules::{Action, Point, Size};

/// Lines of prose that may stand above the moves.
const MAX_TITLE_LINES: usize = 3;
/// Words that may stand, with a colon, before the moves of a line.
const LABELS: [&str; 6] = ["moves", "move", "棋谱", "着法", "ходы", "ход"];
/// A game with no moves, since an empty file is no game.
const NO_MOVES: &str = "# no moves";

pub(super) fn read(text: &str, size: Size) -> Result<Tree, ReadError> {
    let (mut actions, mut titles, mut lettered) = (Vec::new(), Vec::new(), false);
    for (whole, number) in text.lines().zip(1..) {
        let line = notation::content(whole);
        match read_line(line) {
            Ok((found, has_letters)) => {
                actions.extend(found.into_iter().map(|action| (action, number)));
                lettered |= has_letters;
            }
            Err(_) => {
                let error = Cause::NotAMove(line.to_owned()).at(number as usize);
                if !actions.is_empty() || titles.len() == MAX_TITLE_LINES || !is_title(whole) {
                    return Err(error);
                }
                titles.push(error);
            }
        }
    }
    if actions.is_empty() && text.lines().all(|line| line != NO_MOVES) {
        return Err(titles.into_iter().next().unwrap_or(Cause::Empty.at(0)));
    }
    let (mut tree, mut last) = (Tree::default(), NodeId::ROOT);
    tree.header.lettered = lettered;
    for (mut action, line) in actions {
        // As at the prompt, all of a list means one set of labels.
        if let (Action::Place(point), true) = (&mut action, lettered) {
            point.y = size.height() + 1 - point.y;
        }
        last = tree.prepend(last, Node::new(action, None));
        tree[last].line = line;
    }
    Ok(tree)
}

/// Reads a text that is cut short, perhaps in the middle of a move.
pub(super) fn read_start(text: &str, size: Size) -> Result<Tree, ReadError> {
    let text = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    let unfinished = match read_line(notation::content(last_line)) {
        Err(SyntaxError::Incomplete(rest)) => text.strip_suffix(&rest),
        _ => None,
    };
    read(&format!("{}\n{NO_MOVES}", unfinished.unwrap_or(text)), size)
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
        Ok(Entry::Moves(moves)) => Ok((
            moves.iter().map(|written| Action::Place(Point::new(written.column, written.row))).collect(),
            moves.iter().any(|written| written.lettered),
        )),
        Ok(Entry::Number(_)) => Err(SyntaxError::Incomplete(line.to_owned())),
        Err(SyntaxError::Empty) => Ok((Vec::new(), false)),
        Err(error) => Err(error),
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
fn is_title(line: &str) -> bool {
    let line: String = line.chars().map(narrow).collect();
    let is_coordinate = |digits: &str| digits.parse().is_ok_and(|number| (1..=Size::MAX).contains(&number));
    // A letter of any alphabet, since a Cyrillic е looks like an e; but 第1局 is a title.
    let is_lettered = |word: &str| {
        let mut letters = word.chars();
        let is_letter = letters.next().is_some_and(|first| first.is_alphabetic() && first < '\u{2000}');
        is_letter && letters.as_str().split(|c: char| !c.is_ascii_digit()).next().is_some_and(is_coordinate)
    };
    let fields = line.split(|c| notation::is_space(c) || ",;:=()[]\"'".contains(c));
    let numbers: Vec<bool> =
        fields.filter(|field| !["", "x", "y"].contains(field)).map(is_coordinate).collect();
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_prose = |word: &str| {
        !word.is_ascii() && word.contains(char::is_alphabetic)
            || word.bytes().take_while(u8::is_ascii_alphabetic).count() >= 3
    };
    let has_moves = numbers.windows(2).any(|pair| pair == [true, true]) || words.clone().any(is_lettered);
    !has_moves && (!line.contains(|c: char| c.is_ascii_digit()) || words.by_ref().take(2).any(is_prose))
}

/// The title and the comments of a list, which a save over it keeps above the moves.
pub(super) fn remarks(text: &str) -> String {
    let remark = |line: &'_ str| match read_line(notation::content(line)) {
        Ok(_) => line.find(['#', '＃']).map(|comment| format!("{}\n", &line[comment..])),
        Err(_) => Some(format!("{line}\n")),
    };
    text.lines().filter(|&line| line != NO_MOVES).filter_map(remark).collect()
}

pub(super) fn write(moves: &[(Action, u32)]) -> String {
    // A list has no minus sign, and 0 is off the board too.
    let line = |(action, _): &(Action, u32)| {
        action.point().map_or("pass\n".to_owned(), |Point { x, y }| format!("{} {}\n", x.max(0), y.max(0)))
    };
    if moves.is_empty() { format!("{NO_MOVES}\n") } else { moves.iter().map(line).collect() }
}
