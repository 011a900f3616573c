//! The game at a prompt: the only layer that chooses words.
//!
//! A line travels one way: bytes (`input`), a command or moves (`commands`, `session`), the game,
//! and then events and words (`report`) on the `screen`.

mod commands;
pub(crate) mod dialogue;
pub(crate) mod environment;
pub(crate) mod files;
pub(crate) mod input;
mod json;
mod look;
mod refusal;
mod report;
mod score;
pub(crate) mod screen;
pub(crate) mod session;
pub(crate) mod settings;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod view;
pub(crate) mod words;
