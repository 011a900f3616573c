//! `inarow convert IN OUT.svg`.

use std::path::{Path, PathBuf};

use super::context::Context;
use crate::output::{Event, Picture};
use crate::platform::failure::Failure;
use crate::record::{NodeId, Record};
use crate::rules::Action;
use crate::storage::CollectedGame;

/// Draws the game that `--game` picks, as it stands after `last_move` or at its end.
pub(super) fn draw(
    mut context: Context,
    inputs: &[PathBuf],
    output: &Path,
    last_move: Option<usize>,
) -> Result<(), Failure> {
    context.collect(inputs)?;
    let CollectedGame { file, number } = context.picked_game()?;
    let loaded = context.legal_game_with_number(&file.contents, number, last_move)?;
    let game = loaded.after(last_move);
    let record = &loaded.record;
    let node = node_of_move(record, game.moves());
    let picture = Picture {
        game: &game,
        labels: record.labels_of_turn(node).collect(),
        players: &record.header.players,
        comment: record.comment(node),
    };
    let svg = context.output.svg(&loaded.settings, &picture);
    context.export(output, svg.as_bytes())?;
    if let Some(games @ 2..) = context.document.games_in_collection()
        && context.record.game_number.is_none()
    {
        context.tell(Event::FirstGameDrawn { games });
    }
    context.report_save(Vec::new());
    context.output.finish()
}

/// The node of a move of the main line, counted from 1. Move 0 is the root.
fn node_of_move(record: &Record, number: usize) -> NodeId {
    let moves = record.main_line().filter(|&id| record[id].action.is_some_and(Action::is_move));
    moves.take(number).last().unwrap_or(NodeId::ROOT)
}
