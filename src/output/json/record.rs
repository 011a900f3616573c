//! The events of records: replaying one, saving one, and the moves as a string.

use std::path::Path;

use serde::Serialize;

use super::lines::Lines;
use super::{game, rejected};
use crate::output::event::Extent;
use crate::output::problem::Problem;
use crate::storage::Loaded;

pub(super) fn replay(out: &mut Lines, loaded: &Loaded, extent: Extent) {
    let game = &loaded.after(extent.last_move);
    game::start(out, game);
    if let Some(rejection) = &loaded.replay.rejection
        && let Some(problem) = Problem::in_record(Path::new(""), loaded, extent.last_move)
    {
        rejected::recorded_move(out, &problem, rejection.entry.line, game.moves() + 1);
    }
    game::end(out, game, loaded.verdict_after(game).as_ref());
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "saved")]
struct SavedEvent<'a> {
    file: &'a str,
}

pub(super) fn saved(out: &mut Lines, path: &Path) {
    out.push(SavedEvent { file: &path.to_string_lossy() });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "position")]
struct PositionEvent<'a> {
    moves: &'a str,
}

pub(super) fn position(out: &mut Lines, moves: &str) {
    out.push(PositionEvent { moves });
}
