//! The Gomocup protocol: as an engine, and as the manager of another engine.

pub(crate) mod external;
mod info;
mod points;
mod process;
mod queue;
mod reporter;
mod request;
pub(crate) mod searcher;
pub(crate) mod server;
mod soosyrv;
mod stones;
mod swap2;
