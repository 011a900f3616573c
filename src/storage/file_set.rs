//! The games of several files as one collection. Only their cards stay in memory.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use encoding_rs::Encoding;
use rayon::prelude::*;

use super::error::{Fault, FileError};
use super::listing::real_path;
use super::record_file::RecordFile;
use crate::record::{Card, Catalogue, MAX_GAMES};
use crate::rules::Size;
use crate::settings::Overrides;

pub(super) struct FileSet {
    members: Vec<Member>,
    catalogue: Rc<Catalogue>,
    /// What the command line says of its games.
    pub flags: Overrides,
    /// The board that a move list is read for.
    pub list_size: Size,
}

/// One of its files.
struct Member {
    path: PathBuf,
    real_path: PathBuf,
    games: usize,
    /// That of the file's bytes when its cards were made.
    fingerprint: u64,
}

/// A game's file, and its number there from 1.
pub(super) struct Location<'a> {
    pub path: &'a Path,
    pub number: usize,
}

impl FileSet {
    /// Reads the files on all cores. Those that cannot be read are left out, and their errors are added to `faults`.
    pub fn read(
        files: &[PathBuf],
        encoding: Option<&'static Encoding>,
        list_size: Size,
        flags: Overrides,
        faults: &mut Vec<FileError>,
    ) -> Result<Self, FileError> {
        let games = AtomicUsize::new(0);
        let read_file = |path: &PathBuf| {
            if games.load(Ordering::Relaxed) > MAX_GAMES {
                return Err(Fault::TooManyGamesInAll.at(path, 0));
            }
            let file = RecordFile::open(path, encoding, list_size)?;
            if games.fetch_add(file.source.games(), Ordering::Relaxed) + file.source.games() > MAX_GAMES {
                return Err(Fault::TooManyGamesInAll.at(path, 0));
            }
            let cards = file.cards()?;
            let member = Member {
                path: path.clone(),
                real_path: real_path(path),
                games: cards.len(),
                fingerprint: file.fingerprint,
            };
            Ok((member, cards))
        };
        let mut members = Vec::new();
        let mut all_cards = Vec::new();
        for result in files.par_iter().map(read_file).collect::<Vec<_>>() {
            match result {
                Ok((member, cards)) => {
                    members.push(member);
                    all_cards.extend(cards);
                }
                Err(error @ FileError { fault: Fault::TooManyGamesInAll, .. }) => return Err(error),
                Err(error) => faults.push(error),
            }
        }
        Ok(Self { members, catalogue: Rc::new(Catalogue::new(all_cards)), flags, list_size })
    }

    pub fn catalogue(&self) -> Rc<Catalogue> {
        self.catalogue.clone()
    }

    pub fn games(&self) -> usize {
        self.catalogue.cards().len()
    }

    /// Where the game with this number, from 1, is.
    pub fn locate(&self, number: usize) -> Option<Location<'_>> {
        let mut before = 0;
        for member in &self.members {
            if (before + 1..=before + member.games).contains(&number) {
                return Some(Location { path: &member.path, number: number - before });
            }
            before += member.games;
        }
        None
    }

    /// How many games come before those of a file. `None` if the file is not part of the set.
    pub fn games_before(&self, path: &Path) -> Option<usize> {
        Some(self.games_before_member(self.index_of(path)?))
    }

    /// Makes a file's cards again, if it is part of the set and has changed.
    pub fn update(&mut self, file: &RecordFile) {
        let Some(index) = self.index_of(&file.path) else { return };
        if self.members[index].fingerprint == file.fingerprint {
            return;
        }
        let first = self.games_before_member(index);
        let member = &mut self.members[index];
        let mut cards = self.catalogue.cards().to_vec();
        cards.splice(first..first + member.games, Card::all_of(&file.source));
        member.games = file.source.games();
        member.fingerprint = file.fingerprint;
        self.catalogue = Rc::new(Catalogue::new(cards));
    }

    fn index_of(&self, path: &Path) -> Option<usize> {
        let real_path = real_path(path);
        self.members.iter().position(|member| member.real_path.as_os_str() == real_path.as_os_str())
    }

    fn games_before_member(&self, index: usize) -> usize {
        self.members[..index].iter().map(|member| member.games).sum()
    }
}
