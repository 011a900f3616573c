//! The game at a prompt. [`sitting`] goes from mode to mode; each mode is a type with a loop.
//!
//! A line travels one way: text (`input`), a `Command`, a handler, events, and one printer.

// The modes.
mod games;
mod menu;
mod mode;
mod play;
mod puzzle;
mod settings_screen;
mod sitting;
mod study;

// The handlers that they share.
pub(crate) mod advice;
mod anywhere;
mod computer;
mod draw;
mod pasting;
pub(crate) mod posing;
mod practice;
pub(crate) mod review;
mod saving;
mod set;
mod start;
mod steps;
mod turns;

// What they work on.
mod arguments;
mod command;
mod context;
mod dialogue;
pub(crate) mod input;
mod next;
mod parse;
mod score;
mod solving;
mod table;
#[cfg(test)]
mod tests;
mod timing;

pub(crate) use command::Command;
pub(crate) use context::Console;
pub(crate) use dialogue::Dialogue;
pub(crate) use sitting::{First, Start, run};
pub(crate) use solving::Collection;
