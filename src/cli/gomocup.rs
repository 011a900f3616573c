//! `inarow gomocup`.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use crate::Failure;
use crate::engine::Level;
use crate::protocol::brain::{self, Character};
use crate::settings::fresh_seed;
use crate::settings::{Overrides, Settings};

/// Managers find engines by their file names, and pass them no arguments.
pub(super) fn is_engine_name(program: &OsStr) -> bool {
    Path::new(program)
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

/// Stored settings are for playing at the prompt; here only the flags count.
pub(super) fn run(flags: &Overrides) -> Result<(), Failure> {
    let mut settings = Settings { level: Level::STRONGEST, ..Settings::default() };
    settings = flags.over(settings);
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
