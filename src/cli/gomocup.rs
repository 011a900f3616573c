//! `inarow gomocup`.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use clap::Args;

use super::setting_flags::{SEARCH, SettingFlags, SettingKeys};
use crate::engine::Level;
use crate::gomocup::protocol::searcher::EngineDefaults;
use crate::gomocup::protocol::server;
use crate::platform::failure::Failure;
use crate::settings::{Key, Settings, fresh_seed, is_auto};

pub(super) const NAME: &str = "gomocup";

/// The fork of Yixin-Board passes this on Windows. The engine reads and writes nothing else.
pub(super) const FORCE_UTF8: &str = "--force-utf8";

/// Managers find engines by their file names, and name no command.
pub(super) fn is_engine_name(program: &OsStr) -> bool {
    let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with("pbrain-") || name == "engine" || name == "engine.exe"
}

#[derive(Args)]
pub(super) struct Gomocup {
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Gomocup {
    const KEYS: &[&[Key]] = &[SEARCH, &[Key::Rule, Key::Level, Key::Seed]];
}

impl Gomocup {
    /// Stored settings are for playing at the prompt; here only the flags count.
    pub fn run(self) -> Result<(), Failure> {
        // Here the level's default is not the usual one.
        let mut flags = self.settings.overrides;
        flags.0.retain(|(_, value)| !is_auto(value));
        let settings = flags.over(Settings { level: Level::STRONGEST, ..Settings::default() });
        let seed = settings.seed.unwrap_or_else(fresh_seed);
        let defaults = EngineDefaults {
            level: settings.level,
            limits: settings.limits(),
            threads: settings.threads(),
            rule: settings.rule(),
            seed,
        };
        server::serve(io::stdin(), io::stdout(), defaults).map_err(Failure::output)
    }
}
