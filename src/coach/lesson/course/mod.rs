//! The lessons, with the positions of their exercises. Their words are in the catalogs.
//!
//! Gomoku is taught on 9x9, so that a lesson's text and its board fit one screen together.

mod fives;
mod forcing;
mod forks;
mod opening;
mod threes;

use super::Lesson;

/// In the order of the course.
pub(crate) static LESSONS: &[Lesson] = &[
    fives::FIVE,
    fives::FOUR,
    fives::OPEN_FOUR,
    threes::OPEN_THREE,
    threes::WHICH_END,
    threes::BROKEN_THREE,
    forks::FOUR_THREE,
    forks::DOUBLE_THREE,
    forcing::WIN_BY_FOURS,
    forcing::OWN_FOUR,
    opening::FIRST_MOVES,
    forks::FORK,
];
