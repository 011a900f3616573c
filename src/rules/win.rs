//! Whether a stone wins.

use super::board::Run;
use super::{Board, DIRECTIONS, Point, Rules, Side};

/// Why a line that is long enough does not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NearMiss {
    TooLong,
    Blocked,
}

/// The winning line that a stone of `side` at `point` is part of.
pub(crate) fn winning_line(rules: Rules, board: &Board, point: Point, side: Side) -> Option<Vec<Point>> {
    let mut runs = long_runs(rules, board, point, side);
    runs.find(|&run| why_no_win(rules, board, run, side).is_none()).map(|run| run.points().collect())
}

pub(super) fn near_miss(rules: Rules, board: &Board, point: Point, side: Side) -> Option<NearMiss> {
    long_runs(rules, board, point, side).find_map(|run| why_no_win(rules, board, run, side))
}

fn long_runs(rules: Rules, board: &Board, point: Point, side: Side) -> impl Iterator<Item = Run> {
    let runs = DIRECTIONS.into_iter().map(move |direction| board.run(point, direction, side));
    runs.filter(move |run| run.length >= rules.win())
}

fn why_no_win(rules: Rules, board: &Board, run: Run, side: Side) -> Option<NearMiss> {
    if run.length > rules.win() {
        return (!rules.rule().overline_wins(side)).then_some(NearMiss::TooLong);
    }
    // The edge of the board is no block.
    let blocked = |steps| board.get(run.start.step(run.direction, steps)) == Some(side.opponent());
    (rules.rule().has_blocks() && blocked(-1) && blocked(run.length)).then_some(NearMiss::Blocked)
}
