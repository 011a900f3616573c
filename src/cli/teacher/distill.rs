//! `inarow distill`.

use std::path::PathBuf;

use clap::Args;

use super::games::GameFolders;
use super::process::TeacherProcess;
use super::stopwatch::Stopwatch;
use super::{TeacherFlags, print_shipped_losses};
use crate::cli::context::print;
use crate::platform::failure::Failure;
use crate::storage;
use crate::train::teacher::Distillation;

#[derive(Args)]
pub(in crate::cli) struct Distill {
    #[command(flatten)]
    flags: TeacherFlags,
    /// The file for the new network, which must not be there yet
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Distill {
    pub fn run(self) -> Result<(), Failure> {
        let Self { flags, out } = self;
        if out.exists() {
            return Err(Failure::at(&out, "this file is already there; give a new name"));
        }
        // A wrong folder should be found before any work is done.
        tempfile::tempfile_in(out.with_file_name(".")).map_err(|cause| Failure::at(&out, cause))?;
        let mut folders = GameFolders::new(&flags.folders);
        let mut fit = Distillation::new(folders.read_new()?, flags.seed(), flags.threads())
            .ok_or_else(GameFolders::no_games)?;
        let mut teacher = TeacherProcess::start(&flags.teacher)?;
        let mut stopwatch = Stopwatch::start(flags.minutes);
        loop {
            let progress = stopwatch.progress();
            fit.step(&mut teacher, progress)?;
            if let Some(percent) = stopwatch.due_report(progress) {
                storage::replace(&out, &fit.network_file()).map_err(|cause| Failure::at(&out, cause))?;
                let losses = fit.test(&folders.held_out);
                print(format!("{percent}%: {} positions, {losses}\n", fit.positions()).as_bytes())?;
            }
            if progress == 1.0 {
                break;
            }
        }
        print_shipped_losses(&folders.held_out)?;
        print(format!("The new network is {}.\n", out.display()).as_bytes())?;
        Ok(teacher.finish()?)
    }
}
