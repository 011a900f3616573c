//! What a player can choose: the rules, the players and the display.

mod model;
mod table;
mod values;

pub(crate) use model::{Settings, fresh_seed};
pub(crate) use table::{Key, MAX_THREADS, Overrides, SETTINGS, Scope, Setting, Values, seconds, threads};
pub(crate) use values::{Colour, Computer, Glyphs, Labels, Mark, Preset, Switch, names};
