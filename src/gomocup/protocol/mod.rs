//! The Gomocup protocol: as an engine, and as the manager of another engine.

pub(crate) mod brain;
pub(crate) mod external;
mod info;
mod points;
mod process;
mod queue;
mod reporter;
mod request;
mod soosyrv;
mod stones;
mod swap2;
pub(crate) mod thinker;
