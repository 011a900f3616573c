//! `inarow teach` and `inarow distill`, in builds with the `train` feature.

mod distill;
mod games;
mod process;
mod stopwatch;
mod teach;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::context::print;
use super::setting_flags::{SettingFlags, SettingKeys};
use crate::engine::cores;
use crate::platform::failure::Failure;
use crate::settings::{self, Key, Settings};
use crate::train::teacher::TeacherError;
use crate::train::{SelfPlayGame, test_shipped};
pub(super) use distill::Distill;
pub(super) use teach::Teach;

const SEED: u64 = 1;

// The flags of both commands. A doc comment here would replace their descriptions.
#[derive(Args)]
#[command(
    mut_arg("seed", |flag| flag.help(format!("The seed of the positions that are chosen [default: {SEED}]"))),
    mut_arg("threads", |flag| flag.help("Threads beside the teacher's own [default: one for each core]")),
)]
struct TeacherFlags {
    /// The folders that train has put its games in
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
    /// The whole command that starts the teacher, in quotes, such as "python3 teacher.py teacher.pt"
    #[arg(long, value_name = "COMMAND")]
    teacher: String,
    /// How long to go on for, such as 10 or 0.5
    #[arg(long, value_name = "N", default_value = "10", value_parser = minutes)]
    minutes: Duration,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for TeacherFlags {
    const KEYS: &[&[Key]] = &[&[Key::Seed, Key::Threads]];
}

impl TeacherFlags {
    fn seed(&self) -> u64 {
        self.settings.overrides.over(Settings::default()).seed.unwrap_or(SEED)
    }

    fn threads(&self) -> usize {
        self.settings.overrides.over(Settings::default()).threads.unwrap_or(usize::MAX).min(cores())
    }
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    // A number of minutes is written like one of seconds.
    let number = settings::seconds(text).ok_or("give a number above 0, and at most 86400")?;
    Ok(60 * number)
}

impl From<TeacherError> for Failure {
    fn from(error: TeacherError) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Prints what the losses of a new network should be compared with.
fn print_shipped_losses(held_out: &[SelfPlayGame]) -> Result<(), Failure> {
    let line = match test_shipped(held_out) {
        Some(losses) => format!("The shipped network: {losses}\n"),
        None => "The shipped network has another shape than this build's, so it cannot be compared.\n".into(),
    };
    print(line.as_bytes())
}
