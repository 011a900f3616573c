//! Piskvork's older record: two names, then `x,y,milliseconds` from 0, and perhaps an error code.

use super::psq::{fields, lines, player, stone};
use crate::record::error::{Cause, ReadError};
use crate::record::tree::{Node, NodeId, Record};
use crate::rules::{Action, Point, Rule, Size};

/// The board of the tournaments that were recorded this way.
const SIZE: Size = Size::square(20);

fn timed_stone(line: &str) -> Option<(Point, u32)> {
    stone(line).filter(|_| fields(line).count() == 3)
}

/// Whether the text starts with two lines that are no moves, and then one that is.
pub(in crate::record) fn is_rec(text: &str) -> bool {
    lines(text).take(3).map(|(line, _)| timed_stone(line).is_some()).eq([false, false, true])
}

/// Stops after `limit` moves.
pub(in crate::record) fn read(text: &str, limit: usize) -> Result<Record, ReadError> {
    let mut lines = lines(text).peekable();
    let mut tree = Record::default();
    let mut last = NodeId::ROOT;
    tree.header.players = [(); 2].map(|()| player(lines.next()?.0));
    while tree.len() <= limit
        && let Some((line, number)) = lines.next()
    {
        if let Some((Point { x, y }, millis)) = timed_stone(line) {
            let mut node =
                Node::new(Action::Place(Point::new(x.saturating_add(1), y.saturating_add(1))), None);
            node.line = number as u32;
            node.millis = millis;
            last = tree.prepend(last, node);
        } else if line.parse::<i64>().is_err() || lines.peek().is_some() {
            return Err(Cause::NotAMove(line.to_owned()).at(number));
        }
    }
    tree.header.assume_size(SIZE);
    tree.header.assume_rule(Rule::Freestyle);
    Ok(tree)
}
