//! Tic-tac-toe, gomoku and their relatives: the library under the `inarow` program.
//!
//! [`rules`] is the referee, and [`record`] reads and writes games.

mod cli;
mod console;
mod failure;
mod named;
pub mod record;
pub mod rules;

// For the binary alone: these two are not part of the library's promised interface.
#[doc(hidden)]
pub use {cli::run, failure::Failure};
