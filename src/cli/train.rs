//! `inarow train`, in builds with the `train` feature.

use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;

use super::context::print;
use super::groups::counting_number;
use super::setting_flags::{SettingFlags, SettingKeys};
use crate::engine::cores;
use crate::platform::failure::Failure;
use crate::platform::text::printable;
use crate::settings::{Key, Settings};
use crate::storage;
use crate::train::{self, Plan, Store};

const NODES: u64 = 400;
const SEED: u64 = 1;

#[derive(Args)]
#[command(after_help = format!(
     "The defaults here are --nodes {NODES}, --seed {SEED} and a thread for each core."
))]
pub(super) struct Train {
    /// The folder for each generation's games and weights. A run goes on from the files that are there
    folder: PathBuf,
    /// Rounds of playing, fitting and testing
    #[arg(long, value_name = "N", default_value = "9", value_parser = counting_number)]
    generations: NonZeroUsize,
    /// Games in each generation
    #[arg(long, value_name = "N", default_value = "30000", value_parser = counting_number)]
    games: NonZeroUsize,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Train {
    const KEYS: &[&[Key]] = &[&[Key::Nodes, Key::Seed, Key::Threads]];
}

impl Train {
    pub fn run(mut self) -> Result<(), Failure> {
        let settings = self.settings.overrides.over(Settings::default());
        let plan = Plan {
            generations: self.generations.get(),
            games: self.games.get(),
            nodes: settings.nodes.unwrap_or(NODES),
            seed: settings.seed.unwrap_or(SEED),
            threads: settings.threads.unwrap_or(usize::MAX).min(cores()),
        };
        std::fs::create_dir_all(&self.folder).map_err(|cause| failure(&self.folder, cause))?;
        self.check_same_run(&plan)?;
        train::run(&plan, &mut self)
    }

    /// Keeps a run from going on with the files of a different one.
    fn check_same_run(&mut self, Plan { games, nodes, seed, .. }: &Plan) -> Result<(), Failure> {
        let flags = format!("--games {games} --nodes {nodes} --seed {seed}");
        let first = self.cache(0, "plan.txt", || (flags.clone().into(), flags.clone()))?;
        if first == flags.as_bytes() {
            return Ok(());
        }
        let first = printable(&String::from_utf8_lossy(&first));
        Err(failure(&self.folder, format!("this run was begun with {first}; give those, or a new folder")))
    }

    fn path(&self, generation: usize, name: &str) -> PathBuf {
        self.folder.join(format!("{generation}-{name}"))
    }
}

fn failure(path: &std::path::Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Failed(format!("{}: {cause}", path.display()))
}

impl Store for Train {
    type Error = Failure;

    fn cache(
        &mut self,
        generation: usize,
        name: &str,
        make: impl FnOnce() -> (Vec<u8>, String),
    ) -> Result<Vec<u8>, Failure> {
        let path = self.path(generation, name);
        let started = Instant::now();
        let (bytes, remark) = match std::fs::read(&path) {
            Ok(bytes) => (bytes, "kept".into()),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                let (bytes, remark) = make();
                storage::replace(&path, &bytes).map_err(|cause| failure(&path, cause))?;
                (bytes, format!("{remark}, in {} s", started.elapsed().as_secs()))
            }
            Err(cause) => return Err(failure(&path, cause)),
        };
        print(format!("{}: {remark}\n", path.display()).as_bytes())?;
        Ok(bytes)
    }

    fn damaged(&self, generation: usize, name: &str) -> Failure {
        failure(&self.path(generation, name), "the file is damaged; remove it to have it made again")
    }
}
