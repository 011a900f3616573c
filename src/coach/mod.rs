//! The coach: threats, hints with reasons, reviews and puzzles. It states as fact only what the
//! engine has proven.

pub(crate) mod hint;
mod moves;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod threats;
