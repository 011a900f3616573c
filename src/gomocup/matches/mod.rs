//! Matches between engines: their openings, their games and their statistics.

pub(crate) mod opening_list;
mod runner;
mod standing;
mod tally;

pub(crate) use runner::{Entrant, MatchConfig, MatchGame};
pub(crate) use standing::Standing;
pub(crate) use tally::Sprt;
