//! The Gomocup protocol: as an engine, and as the manager of another engine.

pub(crate) mod brain;
mod conditions;
pub(crate) mod external;
mod points;
mod process;
mod stones;
