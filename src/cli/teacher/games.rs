//! The files of games in some folders.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::platform::failure::Failure;
use crate::train::{GamesFile, SelfPlayGame};

/// A test on more games would take long, and tell no more.
const MOST_HELD_OUT: usize = 2000;

pub(super) struct GameFolders {
    folders: Vec<PathBuf>,
    read: BTreeSet<PathBuf>,
    /// Games that are kept out of the training, to test by.
    pub held_out: Vec<SelfPlayGame>,
}

impl GameFolders {
    pub fn new(folders: &[PathBuf]) -> Self {
        Self { folders: folders.into(), read: BTreeSet::new(), held_out: Vec::new() }
    }

    /// The games to train with, from the files that have not been read before.
    pub fn read_new(&mut self) -> Result<Vec<SelfPlayGame>, Failure> {
        let mut games = Vec::new();
        for folder in &self.folders {
            if !folder.is_dir() {
                return Err(Failure::at(folder, "this is not a folder; give one that inarow train has made"));
            }
            for path in files_of_games(folder).map_err(|cause| Failure::at(folder, cause))? {
                if !self.read.insert(path.clone()) {
                    continue;
                }
                let bytes = std::fs::read(&path).map_err(|cause| Failure::at(&path, cause))?;
                let file = GamesFile::read(&bytes).map_err(|cause| Failure::at(&path, cause))?;
                games.extend(file.training);
                self.held_out.extend(file.held_out);
                self.held_out.truncate(MOST_HELD_OUT);
            }
        }
        Ok(games)
    }

    pub fn no_games() -> Failure {
        Failure::Failed(
            "there are no games to learn from; give a folder in which inarow train has played some".into(),
        )
    }
}

/// Those named like `1-games.bin` or `1-games-2.bin`, in a fixed order.
fn files_of_games(folder: &Path) -> std::io::Result<BTreeSet<PathBuf>> {
    let mut paths = BTreeSet::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(|name| name.contains("-games") && name.ends_with(".bin")) {
            paths.insert(entry.path());
        }
    }
    Ok(paths)
}
