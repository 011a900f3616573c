//! A player's folder of records, with the program's state folder inside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// The text of each file, by its name.
pub type Texts = BTreeMap<String, String>;

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        // Every move waits for the disk, so a folder in memory is much faster where there is one.
        Self(tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn state_folder(&self) -> PathBuf {
        self.path("state")
    }

    /// A line such as `load FILE`.
    pub fn command(&self, verb: &str, name: &str) -> String {
        format!("{verb} \"{}\"", self.path(name).display())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// The player's own files, and their backups.
    pub fn records(&self) -> Texts {
        texts_in(self.0.path())
    }

    /// The files of the work that is kept for `resume`.
    pub fn kept_work(&self) -> Texts {
        let mut texts = texts_in(&self.state_folder().join("unfinished"));
        texts.extend(texts_in(&self.state_folder().join("studies")));
        texts
    }
}

fn texts_in(folder: &Path) -> Texts {
    let mut texts = Texts::new();
    for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if name.ends_with(".sgf") || name.ends_with(".bak") {
            texts.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    texts
}
