//! All that is open in study: the game in view, others with unsaved work, and where a save goes.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::destination::{Destination, has_content, is_same_file};
use super::error::{Fault, FileError, Notice};
use super::places::{unused_beside, unused_name};
use super::sheet::Sheet;
use super::shelf::Shelf;
use crate::record::{Dropped, Format, Record, write_records};

pub(crate) struct Desk {
    pub sheet: Sheet,
    /// Those that were left with changes, the first left first.
    others: Vec<Sheet>,
    /// The file opened last. Its games stay at hand when a position is set up or pasted.
    pub shelf: Option<Rc<RefCell<Shelf>>>,
    /// The file that `--save` names, and the revision of `sheet` that it holds.
    followed: Option<(Destination, Option<usize>)>,
}

/// What a file is to the sheet in view, which decides what a save writes there.
enum Target {
    /// Its own file takes all the games that were changed there.
    Source(Rc<RefCell<Shelf>>),
    /// The file of `--save` takes every game that was changed, unless it is under study itself.
    Followed,
    /// Any other takes the sheet alone.
    Copy,
}

impl Desk {
    pub fn new(sheet: Sheet) -> Self {
        Self { shelf: sheet.shelf().cloned(), sheet, others: Vec::new(), followed: None }
    }

    /// Brings another sheet into view, and keeps the last if it has changes that its own file lacks.
    pub fn switch(&mut self, sheet: Sheet) {
        let left = self.replace(sheet);
        let is_elsewhere = left.editor.revision() > 0 && (self.followed.is_some() || left.copy.is_some());
        self.others.extend((left.is_unsaved() || is_elsewhere).then_some(left));
    }

    /// Brings another sheet into view, and gives up the last.
    pub fn replace(&mut self, sheet: Sheet) -> Sheet {
        let is_lasting = |shelf: &Shelf| shelf.path().is_some() || shelf.is_collection();
        self.shelf = sheet.shelf().filter(|shelf| is_lasting(&shelf.borrow())).cloned().or(self.shelf.take());
        self.followed.iter_mut().for_each(|(_, held)| *held = None);
        std::mem::replace(&mut self.sheet, sheet)
    }

    /// Whether the sheet is this game of the shelf.
    pub fn shows_game(&self, number: usize) -> bool {
        self.shelf.as_ref().is_some_and(|shelf| self.sheet.is_game(shelf, number))
    }

    /// Takes out a game of the shelf that was left with changes.
    pub fn take_game(&mut self, number: usize) -> Option<Sheet> {
        let shelf = self.shelf.as_ref()?;
        self.others
            .iter()
            .position(|sheet| sheet.is_game(shelf, number))
            .map(|index| self.others.remove(index))
    }

    /// Takes out the sheet that was last left with unsaved work.
    pub fn take_latest_unsaved(&mut self) -> Option<Sheet> {
        self.others.iter().rposition(Sheet::is_unsaved).map(|index| self.others.remove(index))
    }

    pub fn take_earliest_unsaved(&mut self) -> Option<Sheet> {
        self.others.iter().position(Sheet::is_unsaved).map(|index| self.others.remove(index))
    }

    pub fn has_other_unsaved(&self) -> bool {
        self.others.iter().any(Sheet::is_unsaved)
    }

    /// Whether another run could resume any of it.
    pub fn is_kept(&self) -> bool {
        self.others.iter().chain([&self.sheet]).any(Sheet::is_kept)
    }

    fn target(&self, path: &Path) -> Target {
        let is_followed = self.followed.as_ref().is_some_and(|(file, _)| is_same_file(&file.path, path));
        match self.sheet.shelf().filter(|shelf| shelf.borrow().is_at(path)) {
            Some(shelf) => Target::Source(shelf.clone()),
            None if is_followed && !self.is_under_study(path) => Target::Followed,
            None => Target::Copy,
        }
    }

    fn is_under_study(&self, path: &Path) -> bool {
        let shelves = self.others.iter().filter_map(Sheet::shelf);
        shelves.chain(&self.shelf).any(|shelf| shelf.borrow().is_at(path))
    }

    /// Whether a save there leaves out the other games of the sheet's file.
    pub fn is_excerpt(&self, path: &Path) -> bool {
        matches!(self.target(path), Target::Copy)
            && self.sheet.shelf().is_some_and(|shelf| shelf.borrow().is_collection())
    }

    /// Where `save` goes when it is given no name: never to a file that could not hold the tree.
    pub fn default_path(&self) -> PathBuf {
        let source = self.sheet.shelf().map(|shelf| shelf.borrow()).filter(|shelf| shelf.holds_trees());
        let followed = self.followed.as_ref().map(|(file, _)| file);
        let copy = self
            .sheet
            .copy
            .as_ref()
            .or(followed.filter(|file| !matches!(self.target(&file.path), Target::Copy)));
        let path = copy.map(|copy| copy.path.as_path()).or(source.as_ref().and_then(|shelf| shelf.path()));
        path.map_or_else(unused_name, Path::to_owned)
    }

    /// Whether a save would replace something that is not this sheet's.
    pub fn would_replace(&self, path: &Path) -> bool {
        match self.target(path) {
            Target::Source(shelf) if !shelf.borrow().file.source.format().is_writable() => false,
            Target::Source(shelf) if !shelf.borrow().holds_trees() => true,
            _ => self.is_foreign(path),
        }
    }

    /// Whether a file holds anything but what was last read from it or written to it for this sheet.
    fn is_foreign(&self, path: &Path) -> bool {
        match (self.target(path), &self.followed, &self.sheet.copy) {
            (Target::Source(shelf), ..) => shelf.borrow().is_foreign(),
            (Target::Followed, Some((file, _)), _) => file.is_foreign(),
            (Target::Copy, _, Some(copy)) if is_same_file(&copy.path, path) => copy.is_foreign(),
            _ => has_content(path),
        }
    }

    pub fn save(&mut self, path: &Path) -> Result<Vec<Dropped>, FileError> {
        self.sheet.editor.keep();
        self.write(path)
    }

    fn write(&mut self, path: &Path) -> Result<Vec<Dropped>, FileError> {
        match self.target(path) {
            Target::Source(shelf) => {
                self.sheet.copy = None;
                self.write_back(&shelf)
            }
            Target::Followed => self.write_followed(),
            Target::Copy => self.write_copy(path),
        }
    }

    fn write_copy(&mut self, path: &Path) -> Result<Vec<Dropped>, FileError> {
        let mut copy = Destination::new(path.to_owned());
        let dropped = write(&mut copy, [&*self.sheet.editor.to_save()])?;
        if loses_no_work(&dropped) {
            self.sheet.copy = Some(copy);
            self.sheet.mark_saved();
        }
        Ok(dropped)
    }

    fn write_back(&mut self, shelf: &Rc<RefCell<Shelf>>) -> Result<Vec<Dropped>, FileError> {
        let number = |sheet: &Sheet| {
            sheet.origin.as_ref().filter(|origin| origin.is_on(shelf)).map(|origin| origin.number)
        };
        let all = self.others.iter_mut().chain([&mut self.sheet]);
        let mut sheets = Vec::from_iter(all.filter_map(|sheet| Some((number(sheet)?, sheet))));
        sheets.sort_by_key(|(number, _)| *number);
        let trees = Vec::from_iter(sheets.iter().map(|(number, sheet)| (*number, sheet.editor.to_save())));
        let dropped = shelf
            .borrow_mut()
            .write(&Vec::from_iter(trees.iter().map(|(number, tree)| (*number, &**tree))))?;
        sheets.into_iter().filter(|_| loses_no_work(&dropped)).for_each(|(_, sheet)| sheet.mark_saved());
        Ok(dropped)
    }

    fn write_followed(&mut self) -> Result<Vec<Dropped>, FileError> {
        let Some((file, _)) = &mut self.followed else { return Ok(Vec::new()) };
        let trees =
            Vec::from_iter(self.others.iter().chain([&self.sheet]).map(|sheet| sheet.editor.to_save()));
        let dropped = write(file, trees.iter().map(|tree| &**tree))?;
        let sheets = self.others.iter_mut().chain([&mut self.sheet]);
        sheets.filter(|_| loses_no_work(&dropped)).for_each(Sheet::mark_saved);
        Ok(dropped)
    }

    /// From now on every change is written to this file, over whatever it holds.
    pub fn follow(&mut self, path: &Path) -> Result<Vec<Dropped>, FileError> {
        self.followed = Some((Destination::new(path.to_owned()), Some(self.sheet.editor.revision())));
        self.write(path)
    }

    /// Writes a change wherever the work is kept as it is done.
    pub fn keep(&mut self) -> Vec<Notice> {
        let mut notices = Vec::new();
        if let Some(path) = self.next_followed_write(&mut notices) {
            notices.extend(self.write(&path).err().map(Notice::NotSaved));
        }
        notices.extend(self.sheet.keep());
        notices
    }

    /// Where `--save` is to write now, if anywhere.
    fn next_followed_write(&mut self, notices: &mut Vec<Notice>) -> Option<PathBuf> {
        let revision = Some(self.sheet.editor.revision());
        let (file, held) = self.followed.as_mut().filter(|(_, held)| *held != revision)?;
        *held = revision;
        let path = file.path.clone();
        match (self.target(&path), &self.sheet.copy) {
            (Target::Copy, _) if !self.sheet.is_unsaved() => None,
            (Target::Copy, Some(copy)) if !copy.is_foreign() => Some(copy.path.clone()),
            (Target::Copy, _) => {
                let beside = unused_beside(&path.with_extension("sgf"));
                notices.push(Notice::KeptBeside(path, beside.clone()));
                Some(beside)
            }
            _ if self.is_foreign(&path) => {
                let (file, _) = self.followed.as_mut()?;
                file.divert();
                notices.push(Notice::ChangedElsewhere(path, file.path.clone()));
                Some(file.path.clone())
            }
            _ => Some(path),
        }
    }
}

/// In the format that the extension names, or else as SGF.
fn write<'a>(
    file: &mut Destination,
    trees: impl IntoIterator<Item = &'a Record>,
) -> Result<Vec<Dropped>, FileError> {
    let written = write_records(trees, Format::of_path(&file.path).unwrap_or_default());
    let written = written.map_err(|error| Fault::Unwritable(error).at(&file.path, 0))?;
    file.write(written.bytes()).map(|()| written.dropped)
}

fn loses_no_work(dropped: &[Dropped]) -> bool {
    !dropped.iter().any(|what| matches!(what, Dropped::Variations | Dropped::Comments | Dropped::OtherGames))
}
