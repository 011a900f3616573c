//! `inarow train`, in builds with the `train` feature.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;

use crate::Failure;
use crate::console::files;
use crate::train::{self, Plan, Store};

#[derive(Args)]
pub(super) struct Train {
    /// The folder for each generation's games and weights. A run goes on from the files that are there
    folder: PathBuf,
    /// Rounds of playing and fitting
    #[arg(long, default_value_t = 10)]
    generations: usize,
    /// Games in each generation after the first few
    #[arg(long, default_value_t = 12_000)]
    games: usize,
    /// Nodes for each move
    #[arg(long, default_value_t = 1500)]
    move_nodes: u64,
    /// The seed of the games and the fits
    #[arg(long, default_value_t = 1)]
    training_seed: u64,
}

impl Train {
    pub fn run(mut self) -> Result<(), Failure> {
        let plan = Plan {
            generations: self.generations,
            games: self.games,
            nodes: self.move_nodes,
            seed: self.training_seed,
        };
        std::fs::create_dir_all(&self.folder).map_err(|cause| failure(&self.folder, cause))?;
        train::run(&plan, &mut self)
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

    fn keep(
        &mut self,
        generation: usize,
        name: &str,
        make: impl FnOnce() -> (Vec<u8>, String),
    ) -> Result<Vec<u8>, Failure> {
        let (path, started) = (self.path(generation, name), Instant::now());
        match std::fs::read(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            read => return read.map_err(|cause| failure(&path, cause)),
        }
        let (bytes, remark) = make();
        files::replace(&path, &bytes).map_err(|cause| failure(&path, cause))?;
        super::print(
            format!("{}: {remark}, in {} s\n", path.display(), started.elapsed().as_secs()).as_bytes(),
        )?;
        Ok(bytes)
    }

    fn damaged(&self, generation: usize, name: &str) -> Failure {
        failure(&self.path(generation, name), "the file is damaged; remove it to have it made again")
    }
}
