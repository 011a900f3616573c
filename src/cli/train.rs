//! `inarow train`, in builds with the `train` feature.

use std::path::PathBuf;

use clap::Args;

use crate::Failure;
use crate::console::files;
use crate::train::{self, Plan};

#[derive(Args)]
pub(super) struct Train {
    /// The file to write after each generation
    output: PathBuf,
    /// Rounds of playing and fitting
    #[arg(long, default_value_t = 6)]
    generations: usize,
    /// Games in each generation
    #[arg(long, default_value_t = 2000)]
    games: usize,
    /// Nodes for each move
    #[arg(long, default_value_t = 4000)]
    move_nodes: u64,
    /// The seed of the openings
    #[arg(long, default_value_t = 1)]
    training_seed: u64,
}

impl Train {
    pub fn run(self) -> Result<(), Failure> {
        let plan = Plan {
            generations: self.generations,
            games: self.games,
            nodes: self.move_nodes,
            seed: self.training_seed,
        };
        train::run(&plan, |generation| {
            files::replace(&self.output, generation.weights).map_err(Failure::output)?;
            let (number, positions, [value, policy]) =
                (generation.number, generation.positions, generation.losses);
            super::print(format!("generation {number}: {positions} positions, value loss {value:.4}, policy loss {policy:.4}\n").as_bytes())
        })
    }
}
