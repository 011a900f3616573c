//! The game at a prompt: the only layer that chooses words.
//!
//! A line travels one way: bytes (`input`), a command or moves (`commands`, `session`), the game,
//! and then events and words (`report`) on the `screen`.

mod analysis;
mod autosave;
mod coaching;
mod commands;
pub(crate) mod dialogue;
pub(crate) mod environment;
pub(crate) mod files;
pub(crate) mod input;
pub(crate) mod json;
pub(crate) mod look;
mod phrases;
mod reading;
pub(crate) mod records;
pub(crate) mod refusal;
pub(crate) mod replay;
mod report;
pub(crate) mod review;
mod score;
pub(crate) mod screen;
pub(crate) mod session;
pub(crate) mod settings_file;
#[cfg(test)]
mod tests;
mod view;
