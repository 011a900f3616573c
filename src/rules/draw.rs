//! The early draw.

use super::board::Run;
use super::{Board, DIRECTIONS, Rule, Rules, Side};

/// Whether no sequence of moves gives either side a line.
///
/// A side can still win if it has a window of `win` points with no opposing stone and no more
/// empty points than it has moves left. That is exact for freestyle. Every win under the other
/// rules fills such a window too, so there the draw may come late but is never wrong.
pub(super) fn is_dead(rules: Rules, board: &Board, to_move: Side) -> bool {
    let empty = board.empty_points();
    let moves_left = |side| match rules.rule() {
        // The opponent may pass.
        Rule::Renju => empty,
        _ if side == to_move => empty.div_ceil(2),
        _ => empty / 2,
    };
    let can_fill = |window: Run, side: Side| {
        window.points().all(|point| board.get(point) != Some(side.opponent()))
            && window.points().filter(|&point| board.is_free(point)).count() <= moves_left(side)
    };
    !windows(rules).any(|window| Side::BOTH.into_iter().any(|side| can_fill(window, side)))
}

fn windows(rules: Rules) -> impl Iterator<Item = Run> {
    let (size, length) = (rules.size(), rules.win());
    size.points()
        .flat_map(move |start| DIRECTIONS.map(|direction| Run { start, direction, length }))
        .filter(move |window| size.contains(window.start.step(window.direction, length - 1)))
}
