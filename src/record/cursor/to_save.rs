//! The tree as a file should hold it.

use std::borrow::Cow;

use super::Cursor;
use crate::record::formats::sgf;
use crate::record::lines::Lines;
use crate::record::tree::{Later, Node, NodeId, Record};

impl Cursor {
    /// All of the tree, with its main line as it is.
    pub fn whole_record(&self) -> Cow<'_, Record> {
        let mut record = Cow::Borrowed(&self.record);
        self.place_results(&mut record);
        // A reader puts up with a fault in a variation only, so the main line ends before one.
        let damaged = record.main_line().find(|&node| record[node].is_damaged());
        if let Some(parent) = damaged.and_then(|node| record.parent(node)) {
            record.to_mut().prepend(parent, Node::default());
        }
        record
    }

    /// The tree with the game up to the cursor as its main line.
    pub fn record_up_to_here(&self, later: Later) -> Cow<'_, Record> {
        let mut record = self.record.clone();
        record.end_at(self.last_node_of_position(), later);
        // A copy of the game as it stands has no use for a result that play has gone on past.
        let is_overtaken =
            self.node() != self.recorded_end && record.main_line().any(|node| node == self.recorded_end);
        if later == Later::Dropped && is_overtaken {
            sgf::take_result(&mut record.header);
        }
        let mut record = Cow::Owned(record);
        self.place_results(&mut record);
        record
    }

    /// Keeps a recorded result with the line that it ended, and gives the header that of the main line.
    fn place_results(&self, record: &mut Cow<'_, Record>) {
        let lines = Lines(record);
        let end = lines.end(lines.start());
        if record.header.result.is_some() && end != self.recorded_end {
            move_result_to(record.to_mut(), self.recorded_end);
        }
        if let Some(finish) = &self.finish
            && finish.node == end
            && record.header.result.is_none()
        {
            record.to_mut().header.result = Some(finish.verdict.text());
        }
    }
}

/// Takes the result from the header, and writes it after the last move of its own line.
fn move_result_to(record: &mut Record, end: NodeId) {
    let Some(result) = sgf::take_result(&mut record.header) else { return };
    let is_empty = |&node: &NodeId| {
        record[node].action.is_none()
            && record[node].notes.is_none()
            && record.children(node).next().is_none()
    };
    let empty_branch = record.children(end).find(is_empty);
    match empty_branch {
        Some(node) => record[node].notes = result.notes,
        None => {
            record.append(end, result);
        }
    }
}
