//! A game as the formats hold it in which the order of the moves gives their colour.

use crate::record::error::WriteError;
use crate::record::tree::Record;
use crate::rules::{Action, Side};

pub(super) struct TimedMove {
    pub action: Action,
    /// 0 if that is not known.
    pub millis: u32,
}

/// The set-up stones, and then the moves of the main line.
pub(super) fn alternating_moves(record: &Record) -> Result<Vec<TimedMove>, WriteError> {
    let stones = record.setup();
    let mut setup = Side::BOTH.map(|side| stones.iter().filter(move |(_, owner)| *owner == side));
    let mut moves = Vec::new();
    while let Some(&(point, _)) = setup[moves.len() % 2].next() {
        moves.push(TimedMove { action: Action::Place(point), millis: 0 });
    }
    if moves.len() != stones.len() || Side::BOTH[moves.len() % 2] != record.starter() {
        return Err(WriteError::NotAlternating);
    }
    for node in record.main_line().map(|id| &record[id]) {
        let Some(action) = node.action.filter(|action| action.is_move()) else { continue };
        if node.side.is_some_and(|side| side != Side::BOTH[moves.len() % 2]) {
            return Err(WriteError::NotAlternating);
        }
        moves.push(TimedMove { action, millis: node.millis });
    }
    Ok(moves)
}
