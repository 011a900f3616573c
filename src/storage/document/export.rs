//! Writing a whole file of games that are not open: the result of `convert`, or of a match.

use std::path::Path;

use super::overwrite::Overwrite;
use super::save::SaveError;
use super::source_file::OnDisk;
use super::{Document, FileId};
use crate::rules::Size;
use crate::storage::atomic;
use crate::storage::error::{Fault, Notice};
use crate::storage::lock::WriteLock;
use crate::storage::places::{self, unused_beside};

/// A file that is being exported to, perhaps again and again.
pub(crate) struct Export {
    file: FileId,
    /// What the file may hold when it is next written.
    expected: OnDisk,
}

impl Document {
    /// Refuses a file that holds anything, unless `--force` allows it. That never allows an input.
    pub fn begin_export(&mut self, path: &Path) -> Result<Export, SaveError> {
        let id = self.file_id(path);
        let on_disk = self.refresh(id, Size::square(Size::MAX))?;
        let file = &self.files[&id];
        if on_disk != OnDisk::Nothing && (!self.options.force || file.is_input()) {
            return Err(Overwrite::of_other_file(file, on_disk, false, file.is_input()).into());
        }
        // This keeps the file in the document for as long as the export lasts.
        self.file_mut(id).is_protected = true;
        Ok(Export { file: id, expected: on_disk })
    }

    /// Begins an export that goes on with the work in a file. Since that may have been edited, a copy is kept.
    pub fn resume_export(&mut self, path: &Path) -> Result<Export, SaveError> {
        let id = self.file_id(path);
        let on_disk = self.refresh(id, Size::square(Size::MAX))?;
        let backup = atomic::back_up(path).map_err(|error| Fault::Io(error).at(path, 0))?;
        self.notices.push(Notice::BackedUp { path: path.to_owned(), backup });
        self.file_mut(id).is_protected = true;
        Ok(Export { file: id, expected: on_disk })
    }

    /// Writes the file. If something else has changed it meanwhile, the export goes on beside it.
    pub fn export(&mut self, export: &mut Export, bytes: &[u8]) -> Result<(), SaveError> {
        let mut path = self.files[&export.file].path.clone();
        let _lock = WriteLock::acquire(&path);
        let on_disk = OnDisk::of(&path)?;
        if on_disk != export.expected && on_disk != OnDisk::Nothing {
            let beside = unused_beside(&path);
            *export = self.begin_export(&beside)?;
            self.notices.push(Notice::ChangedOnDisk { path, beside: beside.clone() });
            path = beside;
        }
        atomic::replace(&path, bytes).map_err(|error| Fault::Io(error).at(&path, 0))?;
        export.expected = OnDisk::holding(bytes);
        Ok(())
    }

    /// Whether a path names this file.
    pub fn is_same_file(&self, path: &Path, file: FileId) -> bool {
        let file = &self.files[&file];
        file.is_on_disk && places::is_same_file(&file.path, path)
    }
}
