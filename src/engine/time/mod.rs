//! How much a search may do: its limits, their use, and their share of a clock.

mod budget;
mod limits;
mod manager;

pub(crate) use budget::Budget;
pub use limits::Limits;
