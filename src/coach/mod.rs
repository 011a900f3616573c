//! The coach: threats, hints, analysis, warnings, reviews, puzzles and a player's progress. It states
//! as fact only what the engine has proven.

pub(crate) mod analysis;
pub(crate) mod cause;
pub(crate) mod diagram;
pub(crate) mod endless;
pub(crate) mod glossary;
pub(crate) mod hint;
pub(crate) mod lesson;
mod moves;
mod oversight;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod shape;
pub(crate) mod threats;
pub(crate) mod warning;
