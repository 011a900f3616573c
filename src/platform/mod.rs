//! What the program needs from the system: signals, the terminal, the environment, lines of input
//! and exit statuses.

pub(crate) mod command;
pub(crate) mod environment;
pub(crate) mod failure;
pub(crate) mod lines;
pub(crate) mod signals;
pub(crate) mod terminal;
pub(crate) mod text;
