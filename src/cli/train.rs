//! `inarow train`, in builds with the `train` feature.

use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Instant;

use clap::Args;

use super::context::print;
use super::groups::counting_number;
use super::setting_flags::{SettingFlags, SettingKeys};
use crate::engine::cores;
use crate::engine::eval::file::FileError;
use crate::output::{ProgressBar, Window};
use crate::platform::failure::Failure;
use crate::platform::text::printable;
use crate::settings::{Key, Settings};
use crate::storage;
use crate::train::{self, NewFile, Plan, ReportProgress, Store};

const NODES: u64 = 400;
/// A new network gains more from many games than from well-played ones.
const NODES_FROM_SCRATCH: u64 = 150;
const SEED: u64 = 1;
const NO_PLAN: &str = "the plan of this run is lost; write its flags into this file, as in `--games 30000 --nodes 400 --seed 1`, or give a new folder";
const REFIT: &str = "to fit new networks to this run's games, move its files that end in best.bin or network.bin to another folder";

#[derive(Args)]
#[command(after_help = format!(
     "The defaults here are --nodes {NODES} ({NODES_FROM_SCRATCH} from scratch), --seed {SEED} and a thread for each core."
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
    /// Passes that a fit makes through its games
    #[arg(long, value_name = "N", default_value = "2", value_parser = counting_number)]
    epochs: NonZeroUsize,
    /// Start from random weights instead of the shipped network, with fewer games in the first five generations
    #[arg(long)]
    from_scratch: bool,
    /// Start each fit from random weights instead of the best network so far. --from-scratch does this too
    #[arg(long)]
    fresh_fits: bool,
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
            nodes: settings.nodes.unwrap_or(if self.from_scratch { NODES_FROM_SCRATCH } else { NODES }),
            epochs: self.epochs.get(),
            is_from_scratch: self.from_scratch,
            has_fresh_fits: self.from_scratch || self.fresh_fits,
            seed: settings.seed.unwrap_or(SEED),
            threads: settings.threads.unwrap_or(usize::MAX).min(cores()),
        };
        std::fs::create_dir_all(&self.folder).map_err(|cause| failure(&self.folder, cause))?;
        self.check_same_run(&plan)?;
        train::run(&plan, &mut self)
    }

    /// Keeps a run from going on with the files of a different one.
    fn check_same_run(&mut self, plan: &Plan) -> Result<(), Failure> {
        let mut flags = format!("--games {} --nodes {} --seed {}", plan.games, plan.nodes, plan.seed);
        if plan.is_from_scratch {
            flags += " --from-scratch";
        } else if plan.has_fresh_fits {
            flags += " --fresh-fits";
        }
        let plan_path = self.path(0, "plan.txt");
        if !plan_path.exists() && self.path(0, "best.bin").exists() {
            return Err(failure(&plan_path, NO_PLAN));
        }
        let file = self.read_or_make(0, "plan.txt", |_| NewFile {
            bytes: flags.clone().into(),
            remark: flags.clone(),
        })?;
        let (text, ..) = encoding_rs::UTF_8.decode(&file);
        let first = printable(text.trim());
        if first == flags {
            return Ok(());
        }
        if first.is_empty() {
            return Err(failure(&plan_path, NO_PLAN));
        }
        Err(failure(&self.folder, format!("this run was begun with {first}; give those, or a new folder")))
    }

    fn path(&self, generation: usize, name: &str) -> PathBuf {
        self.folder.join(format!("{generation}-{name}"))
    }
}

fn failure(path: &std::path::Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Failed(format!("{}: {cause}", path.display()))
}

/// Runs some work, and shows on a terminal how far it has got.
fn with_progress_bar<T>(caption: &str, work: impl FnOnce(ReportProgress<'_>) -> T) -> T {
    let columns = Window::of_terminal().columns;
    let bar = Mutex::new(ProgressBar::default());
    let highest_percent = AtomicU8::new(0);
    let result = work(&|share| {
        let percent = (100.0 * share) as u8;
        if highest_percent.fetch_max(percent, Ordering::Relaxed) < percent
            && let Ok(mut bar) = bar.lock()
        {
            bar.draw(share, caption, columns);
        }
    });
    if let Ok(mut bar) = bar.lock() {
        bar.wipe();
    }
    result
}

impl Store for Train {
    type Error = Failure;

    fn read_or_make(
        &mut self,
        generation: usize,
        name: &str,
        make: impl FnOnce(ReportProgress<'_>) -> NewFile,
    ) -> Result<Vec<u8>, Failure> {
        let path = self.path(generation, name);
        let started = Instant::now();
        let (bytes, remark) = match std::fs::read(&path) {
            Ok(bytes) => (bytes, "kept".into()),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                let NewFile { bytes, remark } = with_progress_bar(&format!("{generation}-{name}"), make);
                storage::replace(&path, &bytes).map_err(|cause| failure(&path, cause))?;
                (bytes, format!("{remark}, in {} s", started.elapsed().as_secs()))
            }
            Err(cause) => return Err(failure(&path, cause)),
        };
        print(format!("{}: {remark}\n", path.display()).as_bytes())?;
        Ok(bytes)
    }

    fn unusable(&self, generation: usize, name: &str, cause: Option<FileError>) -> Failure {
        let path = self.path(generation, name);
        match cause {
            // Another build can still use it, so it should not be removed.
            Some(cause @ FileError::OtherFormat { .. }) => failure(&path, format!("{cause}; {REFIT}")),
            _ => failure(&path, "the file is damaged; remove it to have it made again"),
        }
    }
}
