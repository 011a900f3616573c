//! The Gomocup protocol: as an engine, and as the manager of another engine.

pub(crate) mod brain;
mod conditions;
pub(crate) mod external;
mod inbox;
mod points;
mod process;
mod reporter;
mod request;
mod soosyrv;
mod stones;
mod swap2;
pub(crate) mod thinker;
