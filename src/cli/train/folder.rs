//! The folder that holds the files of a run.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Instant;

use crate::cli::context::print;
use crate::engine::eval::file::FileError;
use crate::output::{ProgressBar, Window};
use crate::platform::failure::Failure;
use crate::platform::text::printable;
use crate::storage;
use crate::train::{GamesError, NewFile, Plan, ReportProgress, Store, Unusable};

const REFIT: &str = "to fit new networks to this run's games, move its files that end in best.bin or network.bin to another folder";

pub(super) struct RunFolder {
    folder: PathBuf,
}

impl RunFolder {
    /// Makes the folder if it is not there. One that holds a run with another plan is refused.
    pub fn open(folder: PathBuf, plan: &Plan) -> Result<Self, Failure> {
        if folder.is_file() {
            return Err(Failure::at(&folder, "this is a file; give a folder for the run"));
        }
        std::fs::create_dir_all(&folder).map_err(|cause| Failure::at(&folder, cause))?;
        let mut opened = Self { folder };
        opened.check_same_run(plan)?;
        Ok(opened)
    }

    /// Keeps a run from going on with the files of a different one.
    fn check_same_run(&mut self, plan: &Plan) -> Result<(), Failure> {
        let flags = flags_of(plan);
        let plan_path = self.path(0, "plan.txt");
        let no_plan = || {
            let advice = format!("if the files beside it belong to this command, write `{flags}` into it");
            Failure::at(&plan_path, format!("the run has no plan; {advice}, or else give a new folder"))
        };
        if !plan_path.exists() && self.path(0, "best.bin").exists() {
            return Err(no_plan());
        }
        let file = self.read_or_make(0, "plan.txt", |_| NewFile {
            bytes: flags.clone().into(),
            remark: flags.clone(),
        })?;
        let (text, ..) = encoding_rs::UTF_8.decode(&file);
        let recorded_flags = printable(text.trim());
        if recorded_flags.is_empty() {
            return Err(no_plan());
        }
        if in_any_order(&recorded_flags) == in_any_order(&flags) {
            return Ok(());
        }
        Err(Failure::at(
            &self.folder,
            format!(
                "this run was begun with {recorded_flags}, and not with {flags}; give the same flags as then, or a new folder"
            ),
        ))
    }

    pub fn path(&self, generation: usize, name: &str) -> PathBuf {
        self.folder.join(format!("{generation}-{name}"))
    }
}

/// The flags that decide what the files of a run hold.
fn flags_of(plan: &Plan) -> String {
    let mut flags = format!("--games {} --nodes {} --seed {}", plan.games, plan.nodes, plan.seed);
    if plan.is_from_scratch {
        flags += " --from-scratch";
    } else if plan.has_fresh_fits {
        flags += " --fresh-fits";
    }
    if plan.epochs != Plan::USUAL_EPOCHS.get() {
        flags += &format!(" --epochs {}", plan.epochs);
    }
    flags
}

/// Each flag with its value, for comparing plans that a person may have typed.
fn in_any_order(flags: &str) -> BTreeSet<Vec<&str>> {
    flags.split("--").map(|flag| flag.split_whitespace().collect()).collect()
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

impl Store for RunFolder {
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
                // A folder that cannot be written should be found before any work is done.
                tempfile::tempfile_in(&self.folder).map_err(|cause| Failure::at(&path, cause))?;
                let NewFile { bytes, remark } = with_progress_bar(&format!("{generation}-{name}"), make);
                storage::replace(&path, &bytes).map_err(|cause| Failure::at(&path, cause))?;
                (bytes, format!("{remark}, in {} s", started.elapsed().as_secs()))
            }
            Err(cause) => return Err(Failure::at(&path, cause)),
        };
        print(format!("{}: {remark}\n", path.display()).as_bytes())?;
        Ok(bytes)
    }

    fn unusable(&self, generation: usize, name: &str, cause: Unusable) -> Failure {
        const MOVE_IT: &str = "move it to another folder to have it made again";
        // Only a damaged file should be removed. The others are of use to another build or another run.
        let message = match cause {
            Unusable::Weights(cause @ FileError::OtherFormat { .. }) => {
                let advice = if name == "patterns.bin" { MOVE_IT } else { REFIT };
                format!("{cause}; {advice}")
            }
            Unusable::Games(cause @ GamesError::OtherVersion(_)) => format!("{cause}; {MOVE_IT}"),
            Unusable::OtherGameCount { found, expected } => format!(
                "the file holds {found} games, and this run needs {expected}; give the flags that it was made with, or {MOVE_IT}"
            ),
            Unusable::Weights(_) | Unusable::Games(GamesError::Damaged) => {
                "the file is damaged; remove it to have it made again".into()
            }
        };
        Failure::at(&self.path(generation, name), message)
    }
}
