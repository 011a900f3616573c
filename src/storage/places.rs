//! Where the program keeps things, and questions about paths.

use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use same_file::Handle;

const FOLDER: &str = "inarow";

pub(crate) fn settings_path() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join(FOLDER).join("settings.toml"))
}

/// The folder for the program's own files, such as autosaves. Windows has no state folder, so the
/// data folder is used there.
pub(crate) fn state_folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join(FOLDER))
}

pub(crate) fn progress_path() -> Option<PathBuf> {
    Some(state_folder()?.join("progress.toml"))
}

/// Returns the path of the line editor's history, and creates its folder if need be.
pub(crate) fn history_path() -> Option<PathBuf> {
    let folder = state_folder()?;
    fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
}

/// Whether writing to `path` would replace anything. A device or a pipe holds nothing.
pub(super) fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Whether two paths name one file, by whatever links. The file need not exist yet.
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    let first = follow_links(first);
    let second = follow_links(second);
    // The names come first, because another copy may replace the file between the two looks at it.
    let has_same_name = first == second
        || first.file_name() == second.file_name()
            && same_file::is_same_file(folder_of(&first), folder_of(&second)).unwrap_or(false);
    // To compare a pipe would open it, and wait for its other end.
    has_same_name
        || first.is_file() && second.is_file() && same_file::is_same_file(&first, &second).unwrap_or(false)
}

/// Whether standard input has been redirected from this file.
pub(super) fn is_standard_input(path: &Path) -> bool {
    path.is_file()
        && Handle::stdin().is_ok_and(|input| Handle::from_path(path).is_ok_and(|file| file == input))
}

/// A path as the player would type it from here.
pub(super) fn relative_if_inside_working_folder(path: &Path) -> &Path {
    let relative = std::env::current_dir().ok().and_then(|folder| path.strip_prefix(folder).ok());
    relative.filter(|relative| !is_standard_stream(relative)).unwrap_or(path)
}

pub(super) fn folder_of(file: &Path) -> &Path {
    match file.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// Returns a new file name for a save that was given none.
pub(super) fn unused_name() -> PathBuf {
    unused_beside(Path::new("inarow.sgf"))
}

/// The first of `name-1.ext`, `name-2.ext`... that does not exist.
pub(super) fn unused_beside(path: &Path) -> PathBuf {
    /// A larger number at the end of a name is more likely a date than a count.
    const MAX_COUNT: u32 = 1 << 20;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().map(|extension| format!(".{}", extension.display())).unwrap_or_default();
    let mut base = &*stem;
    let mut last = 0;
    // Counting on from this file's own number keeps a long series of files from taking ever longer.
    if let Some((start, number)) = stem.rsplit_once('-')
        && let Ok(number @ ..MAX_COUNT) = number.parse()
    {
        base = start;
        last = number;
    }
    (last + 1..u32::MAX)
        .map(|number| path.with_file_name(format!("{base}-{number}{extension}")))
        .find(|name| !name.exists())
        .unwrap_or_default()
}
