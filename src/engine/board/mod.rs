//! The engine's own board, which is tested against the referee's. It knows the rules, and no weights.

mod cell;
mod lines;
mod pattern;
mod position;
mod shape;
mod spot;
#[cfg(test)]
mod tests;
mod threat_map;

pub(crate) use cell::{Cell, CellSet, Grid, OFFSETS};
#[cfg(feature = "train")]
pub(crate) use lines::EMPTY;
pub(crate) use lines::{LEAD, Lines};
#[cfg(feature = "train")]
pub(crate) use pattern::Patterns;
pub(crate) use pattern::{Pattern, bits};
pub(crate) use position::Position;
#[cfg(feature = "train")]
pub(crate) use shape::all_shapes;
pub(crate) use shape::{SHAPES, THREATS, Threat};
pub(crate) use spot::Spot;
