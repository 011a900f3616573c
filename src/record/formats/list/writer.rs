//! From a game to a new list, or to the changes that its own list needs.

use std::ops::Range;

use super::NO_MOVES;
use super::reader::Line;
use crate::record::error::WriteError;
use crate::record::formats::alternating::alternating_moves;
use crate::record::formats::span::{Edit, Span};
use crate::record::formats::{position, sgf};
use crate::record::tree::Record;
use crate::rules::notation::is_space;
use crate::rules::{Action, Point, Size};

/// A list is a run of these.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item<'a> {
    Action(Action),
    Remark(&'a str),
}

#[derive(Clone, Copy)]
enum Notation {
    Numbers,
    /// Rows count from the bottom of this board.
    Letters(Size),
}

/// Whether a line of a comment can stand in a list. With the start of a game in it, the file would be SGF.
pub(in crate::record) fn holds_remark(line: &str) -> bool {
    sgf::game_start(line).is_none()
}

/// A new list. It has comments only if the game was read from a list.
pub(in crate::record) fn write(record: &Record) -> Result<String, WriteError> {
    let mut items = items(record)?;
    if !record.header.from_list {
        items.retain(|item| matches!(item, Item::Action(_)));
    }
    let mut text = Notation::Numbers.lines(&items)?;
    if !items.iter().any(Item::is_move) {
        text += &format!("{NO_MOVES}\n");
    }
    Ok(text)
}

/// The edits that make a list hold a game. A game that names no board has one of `list_size`.
pub(in crate::record) fn edits(
    text: &str,
    record: &Record,
    list_size: Size,
) -> Result<Vec<Edit>, WriteError> {
    let items = items(record)?;
    let notation = if text.lines().any(|line| Line::of(line).has_letters) {
        Notation::Letters(record.header.size.unwrap_or(list_size))
    } else {
        Notation::Numbers
    };
    let mut revision = Revision::new(&items, notation, true).of(text)?;
    // Once the last letter is gone, rows in numbers would be counted from the top.
    if matches!(notation, Notation::Letters(_)) && !revision.has_letters {
        revision = Revision::new(&items, notation, false).of(text)?;
    }
    Ok(revision.edits)
}

/// The set-up and the main line, with their comments.
fn items(record: &Record) -> Result<Vec<Item<'_>>, WriteError> {
    let moves = alternating_moves(record)?;
    let mut setup = &moves[..record.setup().len()];
    let mut items = Vec::new();
    for node in record.main_line().map(|id| &record[id]) {
        if let Some(action) = node.action {
            items.extend(std::mem::take(&mut setup).iter().map(|stone| Item::Action(stone.action)));
            items.push(Item::Action(action));
        }
        for line in node.comment().unwrap_or_default().split(['\n', '\r']) {
            let remark = line.trim_matches(is_space);
            if !remark.is_empty() && holds_remark(remark) {
                items.push(Item::Remark(remark));
            }
        }
    }
    items.extend(setup.iter().map(|stone| Item::Action(stone.action)));
    Ok(items)
}

impl Item<'_> {
    fn is_move(&self) -> bool {
        matches!(self, Self::Action(action) if action.is_move())
    }

    fn is_stone(&self) -> bool {
        matches!(self, Self::Action(Action::Place(_)))
    }
}

impl Notation {
    /// The action that is meant by one as it is written.
    fn meaning(self, written: Action) -> Action {
        match self {
            Self::Numbers => written,
            Self::Letters(size) => position::on_board(written, size),
        }
    }

    fn word(self, action: Action) -> Result<String, WriteError> {
        let word = match (self, action.point()) {
            (_, None) => "pass".to_owned(),
            (Self::Numbers, Some(Point { x, y })) => format!("{x} {y}"),
            (Self::Letters(size), Some(_)) => {
                position::lettered(action, size).ok_or(WriteError::UnnamedPoint)?
            }
        };
        // A list has no minus sign, for one.
        match Line::of(&word).actions[..] {
            [written] if self.meaning(written) == action => Ok(word),
            _ => Err(WriteError::UnnamedPoint),
        }
    }

    /// A line for each move, with the first line of its comment. Other actions are left out.
    fn lines(self, items: &[Item<'_>]) -> Result<String, WriteError> {
        let mut text = String::new();
        let mut after_move = false;
        for item in items {
            match *item {
                Item::Action(action) if action.is_move() => text += &format!("{}\n", self.word(action)?),
                Item::Action(_) => {}
                Item::Remark(remark) if after_move => {
                    text.pop();
                    text += &format!(" # {remark}\n");
                }
                Item::Remark(remark) => text += &format!("# {remark}\n"),
            }
            after_move = item.is_move();
        }
        Ok(text)
    }
}

/// Goes through a list and a game side by side, and keeps each line that is still true.
struct Revision<'a> {
    /// What is not in the list yet.
    rest: &'a [Item<'a>],
    notation: Notation,
    keeps_numbers: bool,
    edits: Vec<Edit>,
    /// Whether the revised list has a move with a letter.
    has_letters: bool,
    /// Whether it has any action, or says that there is none.
    is_game: bool,
}

impl<'a> Revision<'a> {
    fn new(items: &'a [Item<'a>], notation: Notation, keeps_numbers: bool) -> Self {
        Self { rest: items, notation, keeps_numbers, edits: Vec::new(), has_letters: false, is_game: false }
    }

    fn of(mut self, text: &str) -> Result<Self, WriteError> {
        let has_moves = self.rest.iter().any(Item::is_move);
        let mut end = text.len();
        for (span, whole) in Span::lines(text) {
            let whole = whole.trim_end_matches('\n');
            if whole == NO_MOVES && has_moves {
                self.replace(span.range, 0)?;
            } else if whole == NO_MOVES {
                self.is_game = true;
            } else if !self.revise(span.range.clone(), &Line::of(whole))? {
                end = span.range.start;
                break;
            }
        }
        let is_last_line_kept = self.edits.last().is_none_or(|edit| edit.range.end < end);
        let mut ending = self.take(self.rest.len())?;
        if !self.is_game {
            ending += &format!("{NO_MOVES}\n");
        }
        if is_last_line_kept && !ending.is_empty() && end > 0 && !text[..end].ends_with('\n') {
            ending.insert(0, '\n');
        }
        self.edits.push(Edit { range: end..text.len(), text: ending });
        Ok(self)
    }

    /// Keeps a line, or writes its moves anew. False if the game has other moves here.
    fn revise(&mut self, range: Range<usize>, line: &Line<'_>) -> Result<bool, WriteError> {
        let actions: Vec<Item<'_>> =
            line.actions.iter().map(|&written| Item::Action(self.notation.meaning(written))).collect();
        if let Some(first) = actions.first() {
            // New remarks on the move before go above this line.
            let before = self.rest.iter().take_while(|item| *item != first && !item.is_move()).count();
            if self.rest.get(before) != Some(first) {
                return Ok(false);
            }
            self.replace(range.start..range.start, before)?;
        }
        let items: Vec<Item<'_>> = actions.iter().copied().chain(line.remark.map(Item::Remark)).collect();
        let may_stay = self.keeps_numbers || !actions.iter().any(Item::is_stone);
        if may_stay && self.rest.starts_with(&items) {
            self.rest = &self.rest[items.len()..];
            self.has_letters |= line.has_letters;
            self.is_game |= !actions.is_empty();
            return Ok(true);
        }
        let Some(count) = self.items_with(&actions) else { return Ok(false) };
        self.replace(range, count)?;
        Ok(true)
    }

    /// How many of the next items hold these actions and the remark on their line. `None` if the game has others.
    fn items_with(&self, actions: &[Item<'_>]) -> Option<usize> {
        let mut count = 0;
        for action in actions {
            count += self.rest[count..].iter().position(|item| item == action || item.is_move())? + 1;
            if self.rest[count - 1] != *action {
                return None;
            }
        }
        let has_remark = count > 0 && matches!(self.rest.get(count), Some(Item::Remark(_)));
        Some(count + usize::from(has_remark))
    }

    /// Writes so many of the next items in place of a part of the list.
    fn replace(&mut self, range: Range<usize>, count: usize) -> Result<(), WriteError> {
        let text = self.take(count)?;
        if !range.is_empty() || !text.is_empty() {
            self.edits.push(Edit { range, text });
        }
        Ok(())
    }

    /// The lines for so many of the next items.
    fn take(&mut self, count: usize) -> Result<String, WriteError> {
        let (items, rest) = self.rest.split_at(count);
        self.rest = rest;
        self.has_letters |= items.iter().any(Item::is_stone);
        self.is_game |= items.iter().any(Item::is_move);
        self.notation.lines(items)
    }
}
