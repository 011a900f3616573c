//! Writing a file whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// No file of a user's has such a name, so one that a killed run has left can be removed.
const TEMPORARY: &str = ".inarow-writing-";

/// The files that this run has written.
static WRITTEN: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub(super) fn has_written(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| WRITTEN.lock().is_ok_and(|written| written.contains(&path)))
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link would replace the link, not the file that it points to.
    let target = follow_links(path);
    let existing = match fs::metadata(path) {
        // A device or a pipe must be written to, not renamed over.
        Ok(existing) if !existing.is_file() => return fs::write(path, bytes),
        Ok(existing) if existing.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        existing => existing.ok(),
    };
    let folder = folder_of(&target);
    clear_leftovers(folder);
    let mut temporary =
        tempfile::Builder::new().prefix(TEMPORARY).make_in(folder, |name| File::create_new(name))?;
    let file = temporary.as_file_mut();
    // The lock tells another running copy that this is no leftover.
    let _ = file.try_lock();
    if let Some(existing) = existing {
        // Some file systems have no permissions.
        let _ = file.set_permissions(existing.permissions());
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    temporary.persist(&target)?;
    let _ = WRITTEN.lock().map(|mut written| written.extend(target.canonicalize()));
    Ok(())
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."))
}

/// Removes what killed runs have left in a folder, the first time that this run writes there.
pub(super) fn clear_leftovers(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned())) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(TEMPORARY)) {
            let _ = File::open(entry.path())
                .and_then(|file| Ok(file.try_lock()?).and_then(|()| fs::remove_file(entry.path())));
        }
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}
