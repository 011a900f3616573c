//! A lock that lets one running copy at a time read a file, change it and write it back.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::atomic::TEMPORARY_PREFIX;
use super::places::{folder_of, follow_links};

/// A lock file that vanishes this often in a row is not being used by copies of this program.
const MAX_ATTEMPTS: usize = 10_000;

/// Each save replaces the file itself, and a lock on it would go with it. So the lock is on another
/// file in the same folder, which is removed when the lock is dropped.
pub(super) struct WriteLock {
    path: PathBuf,
    _file: File,
}

impl WriteLock {
    /// Waits for the lock. `None` where there can be none: beside a device, in a folder that cannot
    /// be written, or on a system without locks. The write itself then shows whether that matters.
    pub fn acquire(target: &Path) -> Option<Self> {
        if fs::metadata(target).is_ok_and(|target| !target.is_file()) {
            return None;
        }
        let path = folder_of(&follow_links(target)).join(format!("{TEMPORARY_PREFIX}lock"));
        for _ in 0..MAX_ATTEMPTS {
            let file = match File::create_new(&path) {
                Ok(file) => file,
                Err(error) if error.kind() == ErrorKind::AlreadyExists => match File::open(&path) {
                    Ok(file) => file,
                    Err(_) => continue,
                },
                Err(_) => return None,
            };
            match file.lock() {
                Ok(()) => {}
                // A signal has cut the wait short.
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                // Nobody can hold a lock here, so the file is nobody's.
                Err(_) => {
                    let _ = fs::remove_file(&path);
                    return None;
                }
            }
            // Whoever held the lock has removed its file, and a third copy may have made another.
            if is_still_at(&file, &path) {
                return Some(Self { path, _file: file });
            }
        }
        None
    }
}

impl Drop for WriteLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Whether a path still names a file that was opened by it.
pub(super) fn is_still_at(file: &File, path: &Path) -> bool {
    match (file.try_clone().and_then(Handle::from_file), Handle::from_path(path)) {
        (Ok(opened), Ok(named)) => opened == named,
        _ => false,
    }
}
