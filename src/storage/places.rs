//! Where the program keeps things.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

const FOLDER: &str = "inarow";

pub(crate) fn settings_path() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join(FOLDER).join("settings.toml"))
}

/// The folder for what the player did not write. Windows has no state folder.
fn state_folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join(FOLDER))
}

pub(crate) fn unfinished_folder() -> Option<PathBuf> {
    Some(state_folder()?.join("unfinished"))
}

pub(crate) fn studies_folder() -> Option<PathBuf> {
    Some(state_folder()?.join("studies"))
}

pub(crate) fn progress_path() -> Option<PathBuf> {
    Some(state_folder()?.join("progress.toml"))
}

/// The file of typed lines, in a folder that exists.
pub(crate) fn history_path() -> Option<PathBuf> {
    state_folder()
        .filter(|folder| std::fs::create_dir_all(folder).is_ok())
        .map(|folder| folder.join("history"))
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Where a save goes that has been given no name.
pub(super) fn unused_name() -> PathBuf {
    unused_beside(Path::new("inarow.sgf"))
}

/// The first of `name-1.ext`, `name-2.ext`... that does not exist.
pub(super) fn unused_beside(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = stem.rsplit_once('-').and_then(|(base, number)| Some((base, number.parse::<u32>().ok()?)));
    // Counting on from this file's own number keeps a long series of files from taking ever longer.
    let (base, last) = numbered.filter(|&(_, number)| number < 1 << 20).unwrap_or((&stem, 0));
    let extension = path.extension().map(|extension| format!(".{}", extension.display())).unwrap_or_default();
    let mut names =
        (last + 1..u32::MAX).map(|number| path.with_file_name(format!("{base}-{number}{extension}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}
