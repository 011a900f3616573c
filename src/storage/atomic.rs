//! Writing a file whole or not at all, in the way that a text editor does.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::NamedTempFile;

use super::places::{folder_of, follow_links, unused_beside};

/// No file of a user's has such a name, so one that a killed run has left can be removed.
pub(super) const TEMPORARY_PREFIX: &str = ".inarow-writing-";

/// Gives a file new content. It keeps its permissions, its owner and its links.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        // A device or a pipe must be written to, not renamed over.
        if !existing.is_file() {
            return fs::write(path, bytes);
        }
        if existing.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // Renaming needs no right to write the file itself, so that right is checked here.
        OpenOptions::new().write(true).open(path)?;
    }
    // Renaming over a symbolic link would replace the link, not the file that it points to.
    let target = follow_links(path);
    let temporary = temporary_beside(&target, existing.as_ref())?;
    if existing.is_some_and(|existing| !can_stand_in_for(temporary.as_file(), &existing)) {
        drop(temporary);
        return overwrite_in_place(&target, bytes);
    }
    write_and_rename(temporary, &target, bytes)
}

/// Copies a file to an unused name that ends in `.bak`, and returns that name.
pub(super) fn back_up(path: &Path) -> io::Result<PathBuf> {
    let backup = unused_beside(&path.with_added_extension("bak"));
    let temporary = temporary_beside(&backup, Some(&fs::metadata(path)?))?;
    write_and_rename(temporary, &backup, &fs::read(path)?)?;
    Ok(backup)
}

/// An empty file in the folder of `target`, with the permissions of the file that it will replace.
fn temporary_beside(target: &Path, replaced: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let folder = folder_of(target);
    clear_leftovers(folder);
    let temporary =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, |name| File::create_new(name))?;
    // The lock tells another running copy that this is no leftover.
    let _ = temporary.as_file().try_lock();
    if let Some(replaced) = replaced {
        // Some file systems have no permissions.
        let _ = temporary.as_file().set_permissions(replaced.permissions());
    }
    Ok(temporary)
}

fn write_and_rename(mut temporary: NamedTempFile, target: &Path, bytes: &[u8]) -> io::Result<()> {
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(target)?;
    // The new name outlasts a power cut only once its folder is synced. Windows cannot open a folder.
    if let Ok(folder) = File::open(folder_of(target)) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// Gives a new file the owner of an old one. False if that is not allowed, or if the old file has
/// other names, which would keep the old text after a rename.
#[cfg(unix)]
fn can_stand_in_for(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    let has_same_owner = new.metadata().is_ok_and(|new| new.uid() == old.uid() && new.gid() == old.gid());
    old.nlink() <= 1 && (has_same_owner || fchown(new, Some(old.uid()), Some(old.gid())).is_ok())
}

#[cfg(not(unix))]
fn can_stand_in_for(_new: &File, _old: &Metadata) -> bool {
    true
}

/// This is not atomic, so a backup holds the old content until the new content is on the disk.
fn overwrite_in_place(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let backup = back_up(target)?;
    let written = write_over(target, bytes);
    let is_whole = written.is_ok() || fs::read(&backup).and_then(|old| write_over(target, &old)).is_ok();
    if is_whole {
        let _ = fs::remove_file(backup);
    }
    written
}

/// The file is cut to length last, so that a full disk still has room for the old content.
fn write_over(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = OpenOptions::new().write(true).open(target)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

/// Removes what killed runs have left in a folder, the first time that this run writes there.
pub(super) fn clear_leftovers(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let is_first_time = CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned()));
    if !is_first_time {
        return;
    }
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX)
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
            && super::lock::is_still_at(&file, &entry.path())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
