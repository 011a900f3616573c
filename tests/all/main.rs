//! The integration tests, as one program so that they link once.

mod club;
mod coach;
mod engine;
mod gomocup;
mod imports;
mod languages;
mod opponent;
// The scripts cover Windows; its pseudo-terminal redraws the screen in its own way.
#[cfg(unix)]
mod pty;
mod records;
mod referee;
mod released;
mod saving;
mod scripts;
mod settings;
mod support;
#[cfg(unix)]
mod terminal;
mod trees;
