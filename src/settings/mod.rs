//! What a player can choose: the rules, the players and the display.

mod games;
mod keys;
mod model;
mod players;
mod table;
#[cfg(test)]
mod tests;
mod values;
mod wording;

pub(crate) use games::{GAMES, NamedGame};
pub(crate) use keys::{Key, Scope, Section};
pub(crate) use model::{Settings, fresh_seed};
pub(crate) use players::{Names, Player};
pub(crate) use table::{MAX_THREADS, Overrides, SETTINGS, Setting, Values, is_auto, seconds, threads};
pub(crate) use values::{Colour, Computer, Glyphs, Labels, Mark, OptIn, Preset, Switch, names};
pub(crate) use wording::{about_value, value_name};
