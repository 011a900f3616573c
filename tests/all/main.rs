//! The integration tests, as one program so that they link once.

mod club;
mod coach;
mod engine;
mod gomocup;
mod imports;
mod languages;
mod opponent;
mod records;
mod referee;
mod released;
mod saving;
mod scripts;
mod settings;
mod support;
// The scripts cover Windows; its pseudo-terminal redraws the screen in its own way.
#[cfg(unix)]
mod terminal;
mod trees;
