//! Scores of won and lost positions.

/// The score of having won.
pub(crate) const WIN: i32 = 30_000;
/// Scores beyond this are wins or losses.
pub(crate) const DECISIVE: i32 = WIN - 2000;

pub(super) const fn win_in(plies: i32) -> i32 {
    WIN - plies
}

pub(super) const fn loss_in(plies: i32) -> i32 {
    plies - WIN
}

pub(super) const fn is_decisive(score: i32) -> bool {
    score.abs() >= DECISIVE
}
