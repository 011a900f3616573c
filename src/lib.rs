//! Tic-tac-toe, gomoku and their relatives: the library under the `inarow` program.
//!
//! [`rules`] is the referee, [`record`] reads and writes games, and [`engine`] plays and analyses.

mod cli;
mod coach;
mod console;
pub mod engine;
mod gomocup;
mod i18n;
mod output;
mod platform;
pub mod record;
pub mod rules;
mod settings;
mod solve;
mod storage;
#[cfg(feature = "train")]
mod train;

// For the binary alone: these two are not part of the library's promised interface.
#[doc(hidden)]
pub use {cli::run, platform::failure::Failure};
