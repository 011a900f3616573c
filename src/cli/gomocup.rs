//! `inarow gomocup`.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use super::options::Uses;
use crate::engine::Level;
use crate::failure::Failure;
use crate::protocol::brain::{self, Character};
use crate::settings::{Overrides, Settings, fresh_seed, is_auto};

pub(super) const USES: Uses = &["rule level time nodes seed threads"];

/// Managers find engines by their file names, and pass them no arguments.
pub(super) fn is_engine_name(program: &OsStr) -> bool {
    Path::new(program)
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

/// Stored settings are for playing at the prompt; here only the flags count.
pub(super) fn run(flags: &Overrides) -> Result<(), Failure> {
    // Here the level's default is not the usual one.
    let flags = Overrides(flags.0.iter().filter(|(_, value)| !is_auto(value)).cloned().collect());
    let settings = flags.over(Settings { level: Level::STRONGEST, ..Settings::default() });
    let seed = settings.seed.unwrap_or_else(fresh_seed);
    let character = Character {
        level: settings.level,
        limits: settings.limits(),
        threads: settings.threads(),
        rule: settings.rule(),
        seed,
    };
    brain::serve(io::stdin(), io::stdout(), character).map_err(Failure::output)
}
