//! Yixin's saved game: the board's height and width, the number of moves, and `row column` from 0.

use super::alternating::alternating_moves;
use super::psq::{fields, lines};
use crate::record::error::{Cause, ReadError, WriteError};
use crate::record::tree::Record;
use crate::rules::{Action, Point, Rule, Size};

/// Whether the text starts with three numbers, each on a line of its own.
pub(in crate::record) fn is_sav(text: &str) -> bool {
    lines(text).take(3).filter(|(line, _)| line.parse::<usize>().is_ok()).count() == 3
}

/// Stops after `limit` moves.
pub(in crate::record) fn read(text: &str, limit: usize) -> Result<Record, ReadError> {
    let mut lines = lines(text);
    let [height, width, count] = [(); 3].map(|()| lines.next().unwrap_or_default());
    let size = format!("{}x{}", width.0, height.0);
    let size: Size = size.parse().map_err(|_| Cause::BadSize(size).at(height.1))?;
    let stone = |(line, number): (&str, usize)| {
        let coordinates: Option<Vec<u16>> = fields(line).take(3).map(|field| field.parse().ok()).collect();
        match coordinates.as_deref() {
            Some(&[row, column]) => {
                Ok((Action::Place(Point::new(i32::from(column) + 1, i32::from(row) + 1)), number))
            }
            _ => Err(Cause::NotAMove(line.to_owned()).at(number)),
        }
    };
    let moves: Vec<_> = lines.take(limit).map(stone).collect::<Result<_, _>>()?;
    let announced = count.0.parse().unwrap_or_default();
    let found = moves.len();
    if announced != found && found < limit {
        return Err(Cause::Miscounted { announced, found }.at(count.1));
    }
    let mut tree = Record::of_line(moves);
    tree.header.size = Some(size);
    tree.header.assume_rule(Rule::Freestyle);
    Ok(tree)
}

pub(in crate::record) fn write(record: &Record) -> Result<String, WriteError> {
    let size = record.header.board();
    let moves = alternating_moves(record)?;
    let index = |line: i32| u16::try_from(line.saturating_sub(1)).map_err(|_| WriteError::UnnamedPoint);
    let mut text = format!("{}\n{}\n{}\n", size.height(), size.width(), moves.len());
    for timed in moves {
        let Point { x, y } = timed.action.point().ok_or(WriteError::NotAlternating)?;
        text += &format!("{} {}\n", index(y)?, index(x)?);
    }
    Ok(text)
}
