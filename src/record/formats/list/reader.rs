//! From the lines of a list to its game.

use super::NO_MOVES;
use super::title::is_title;
use crate::record::assumption::Assumption;
use crate::record::error::{Cause, ReadError};
use crate::record::formats::position;
use crate::record::tree::{Node, NodeId, Record};
use crate::rules::notation::{self, MoveLine, Order, SyntaxError, is_space};
use crate::rules::{Action, Point, Rule, Size};

/// Lines of prose that may stand above the moves.
const MAX_TITLE_LINES: usize = 3;
/// Words that may stand, with a colon, before the moves of a line.
const LABELS: [&str; 6] = ["moves", "move", "棋谱", "着法", "ходы", "ход"];

/// What one line says.
#[derive(Default)]
pub(super) struct Line<'a> {
    /// With their rows as written.
    pub actions: Vec<Action>,
    pub has_letters: bool,
    pub remark: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// Reads a line of a list that is known to be sound, where what is no move is the title.
    pub fn of(whole: &'a str) -> Self {
        match read_line(notation::content(whole)) {
            Ok(line) => Self { remark: comment_in(whole), ..line },
            Err(_) => Self { remark: Some(whole.trim_matches(is_space)), ..Self::default() },
        }
    }
}

fn comment_in(line: &str) -> Option<&str> {
    let comment = line.split_once(['#', '＃'])?.1.trim_matches(is_space);
    if comment.is_empty() || line == NO_MOVES { None } else { Some(comment) }
}

/// Stops after about `limit` moves.
pub(in crate::record) fn read(text: &str, size: Size, limit: usize) -> Result<Record, ReadError> {
    let mut record = Record::default();
    let mut last = NodeId::ROOT;
    // Why each line of the title is no move.
    let mut titles = Vec::new();
    for (whole, number) in text.lines().zip(1..) {
        let content = notation::content(whole);
        let start = shortened(content, limit);
        let remark = match read_line(start) {
            Ok(line) => {
                for action in line.actions {
                    let mut node = Node::new(action, None);
                    node.line = number as u32;
                    last = record.prepend(last, node);
                }
                record.header.lettered |= line.has_letters;
                comment_in(whole)
            }
            Err(_) => {
                let error = Cause::NotAMove(start.to_owned()).at(number);
                if last != NodeId::ROOT || titles.len() == MAX_TITLE_LINES || !is_title(whole) {
                    return Err(error);
                }
                titles.push(error);
                Some(whole.trim_matches(is_space))
            }
        };
        if let Some(remark) = remark {
            record[last].add_comment(remark);
        }
        if record.len() > limit || start.len() < content.len() {
            break;
        }
    }
    if last == NodeId::ROOT && text.lines().all(|line| line != NO_MOVES) {
        return Err(titles.into_iter().next().unwrap_or(Cause::Empty.at(0)));
    }
    record.header.from_list = true;
    // No other rule allows a pass.
    if record.main_line().any(|id| record[id].action == Some(Action::Pass)) {
        record.header.assume_rule(Rule::Renju);
    }
    if record.header.lettered {
        count_rows_from_bottom(&mut record, size);
        if text.lines().take(limit).filter_map(position::unspaced_string).nth(1).is_some() {
            record.header.assumptions.push(Assumption::OneGame);
        }
    }
    Ok(record)
}

/// As at the prompt, all of a list means one set of labels, so this turns its numbers too.
fn count_rows_from_bottom(record: &mut Record, size: Size) {
    let mut next = Some(NodeId::ROOT);
    while let Some(id) = next {
        record[id].action = record[id].action.map(|action| position::on_board(action, size));
        next = record.children(id).next();
    }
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

/// Reads a line that has no comment.
fn read_line(line: &str) -> Result<Line<'static>, SyntaxError> {
    let line = match line.split_once([':', '：']) {
        Some((label, moves)) if LABELS.contains(&&*label.trim().to_lowercase()) => moves.trim(),
        _ => line,
    };
    if let Some(action) = spelt_action(line) {
        return Ok(Line { actions: vec![action], ..Line::default() });
    }
    let words: Vec<&str> = line.split(' ').map(without_move_number).collect();
    match notation::parse(&words.join(" "), Order::ColumnFirst) {
        Ok(MoveLine::Moves(moves)) => Ok(Line {
            actions: moves
                .iter()
                .map(|written| Action::Place(Point::new(written.column, written.row)))
                .collect(),
            has_letters: moves.iter().any(|written| written.lettered),
            remark: None,
        }),
        Ok(MoveLine::Number(_)) => Err(SyntaxError::Incomplete(line.to_owned())),
        Err(SyntaxError::Empty) => Ok(Line::default()),
        Err(error) => match position::moves(line) {
            Some(actions) => Ok(Line { actions, has_letters: true, remark: None }),
            None => Err(error),
        },
    }
}

fn spelt_action(word: &str) -> Option<Action> {
    if word.eq_ignore_ascii_case("pass") {
        Some(Action::Pass)
    } else if word.eq_ignore_ascii_case("resign") {
        Some(Action::Resign)
    } else {
        word.parse().ok().map(Action::Choose)
    }
}

/// `1.` and `1.h8` without their number. `8.5` stays, to be refused.
fn without_move_number(word: &str) -> &str {
    let is_numbered = |(number, rest): &(&str, &str)| {
        number.parse::<u16>().is_ok() && !rest.starts_with(|c: char| c.is_ascii_digit())
    };
    word.split_once('.').filter(is_numbered).map_or(word, |(_, rest)| rest)
}
