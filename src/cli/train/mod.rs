//! `inarow train`, in builds with the `train` feature.

mod folder;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::context::print;
use super::groups::counting_number;
use super::setting_flags::{SettingFlags, SettingKeys};
use crate::engine::cores;
use crate::platform::failure::Failure;
use crate::settings::{Key, Settings};
use crate::train::{self, Plan, RunResult};
use folder::RunFolder;

const NODES: u64 = 400;
/// A new network gains more from many games than from well-played ones.
const NODES_FROM_SCRATCH: u64 = 150;
const SEED: u64 = 1;

#[derive(Args)]
#[command(
    mut_arg("nodes", |flag| flag.help(format!("Nodes for each move [default: {NODES}, or {NODES_FROM_SCRATCH} from scratch]"))),
    mut_arg("seed", |flag| flag.help(format!("The same seed gives the same files [default: {SEED}]"))),
    mut_arg("threads", |flag| flag.help("Games that are played at once [default: one for each core]")),
)]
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
    #[arg(long, value_name = "N", default_value_t = Plan::USUAL_EPOCHS, value_parser = counting_number)]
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
    pub fn run(self) -> Result<(), Failure> {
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
        let mut folder = RunFolder::open(self.folder, &plan)?;
        if let RunResult::Unchanged = train::run(&plan, &mut folder)? {
            print(
                b"No new network won its match, so the best one is still the one that the run began with.\n",
            )?;
        }
        let best = folder.path(plan.generations, "best.bin");
        print(format!("The best network is {}.\n", best.display()).as_bytes())
    }
}
