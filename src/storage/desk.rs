//! All that is open in study: the game in view, others with unsaved work, and where a save goes.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::destination::{Destination, has_content, is_same_file};
use super::error::{Fault, FileError, Notice};
use super::places::unused_name;
use super::sheet::Sheet;
use super::shelf::Shelf;
use crate::record::{Dropped, Format, Tree, write_trees};

pub(crate) struct Desk {
    pub sheet: Sheet,
    /// Those that were left with changes, the first left first.
    others: Vec<Sheet>,
    /// The file opened last. Its games stay at hand when a position is set up or pasted.
    pub shelf: Option<Rc<RefCell<Shelf>>>,
    /// The file that `--save` names, and the revision of `sheet` that it holds.
    followed: Option<(Destination, Option<usize>)>,
}

impl Desk {
    pub fn new(sheet: Sheet) -> Self {
        let shelf = sheet.origin.as_ref().map(|origin| origin.shelf.clone());
        Self { sheet, others: Vec::new(), shelf, followed: None }
    }

    /// Brings another sheet into view.
    pub fn switch(&mut self, sheet: Sheet) {
        let is_collection = |shelf: &Rc<RefCell<Shelf>>| {
            shelf.borrow().path().is_some() || shelf.borrow().file.source.games() > 1
        };
        let shelf = sheet.origin.as_ref().map(|origin| origin.shelf.clone());
        self.shelf = shelf.filter(is_collection).or(self.shelf.take());
        let left = std::mem::replace(&mut self.sheet, sheet);
        let is_followed = self.followed.is_some() && left.editor.revision() > 0;
        self.others.extend((left.is_unsaved() || is_followed).then_some(left));
        self.followed.iter_mut().for_each(|(_, held)| *held = None);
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
    pub fn take_unsaved(&mut self) -> Option<Sheet> {
        self.others.iter().rposition(Sheet::is_unsaved).map(|index| self.others.remove(index))
    }

    /// Whether another run could resume any of it.
    pub fn is_kept(&self) -> bool {
        self.others.iter().chain([&self.sheet]).any(Sheet::is_kept)
    }

    /// The shelf of the sheet, if that is the file at `path`.
    fn source_at(&self, path: &Path) -> Option<Rc<RefCell<Shelf>>> {
        self.sheet
            .origin
            .as_ref()
            .map(|origin| origin.shelf.clone())
            .filter(|shelf| shelf.borrow().is_at(path))
    }

    /// Where `save` goes when it is given no name: never to a file that could not hold the tree.
    pub fn default_path(&self) -> PathBuf {
        let source = self.sheet.origin.as_ref().map(|origin| origin.shelf.borrow());
        let source = source.as_ref().filter(|shelf| shelf.holds_trees()).and_then(|shelf| shelf.path());
        let copy = self.sheet.copy.as_ref().or(self.followed.as_ref().map(|(file, _)| file));
        copy.map(|copy| copy.path.as_path()).or(source).map_or_else(unused_name, Path::to_owned)
    }

    /// Whether a save would replace something that is not this sheet's.
    pub fn would_replace(&self, path: &Path) -> bool {
        let mut own = self.sheet.copy.iter().chain(self.followed.iter().map(|(file, _)| file));
        match (self.source_at(path), own.find(|own| is_same_file(&own.path, path))) {
            (Some(shelf), _) if !shelf.borrow().file.source.format().is_writable() => false,
            (Some(shelf), _) => shelf.borrow().is_foreign() || !shelf.borrow().holds_trees(),
            (None, Some(own)) => own.is_foreign(),
            (None, None) => has_content(path),
        }
    }

    /// To the sheet's own file go all the games that were changed there; to any other, the sheet alone.
    pub fn save(&mut self, path: &Path) -> Result<Vec<Dropped>, FileError> {
        self.sheet.editor.keep();
        if let Some(shelf) = self.source_at(path) {
            self.sheet.copy = None;
            return self.write_back(&shelf);
        }
        if self.followed.as_ref().is_some_and(|(file, _)| is_same_file(&file.path, path)) {
            return self.write_followed();
        }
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

    /// From now on every change is written to this file, over whatever it holds.
    pub fn follow(&mut self, path: PathBuf) -> Result<Vec<Dropped>, FileError> {
        self.followed = Some((Destination::new(path), None));
        self.write_followed()
    }

    /// The shelf that is the followed file itself, as under `inarow study FILE --save FILE`.
    fn followed_shelf(&self) -> Option<Rc<RefCell<Shelf>>> {
        let (file, _) = self.followed.as_ref()?;
        let origins = self.others.iter().chain([&self.sheet]).filter_map(|sheet| sheet.origin.as_ref());
        origins
            .map(|origin| &origin.shelf)
            .chain(&self.shelf)
            .rfind(|shelf| shelf.borrow().is_at(&file.path))
            .cloned()
    }

    fn write_followed(&mut self) -> Result<Vec<Dropped>, FileError> {
        let shelf = self.followed_shelf();
        let Some((file, held)) = &mut self.followed else { return Ok(Vec::new()) };
        *held = Some(self.sheet.editor.revision());
        if let Some(shelf) = shelf {
            return self.write_back(&shelf);
        }
        let trees =
            Vec::from_iter(self.others.iter().chain([&self.sheet]).map(|sheet| sheet.editor.to_save()));
        let dropped = write(file, trees.iter().map(|tree| &**tree))?;
        let sheets = self.others.iter_mut().chain([&mut self.sheet]);
        sheets.filter(|_| loses_no_work(&dropped)).for_each(Sheet::mark_saved);
        Ok(dropped)
    }

    /// Writes a change wherever the work is kept as it is done.
    pub fn keep(&mut self) -> Vec<Notice> {
        let mut notices = Vec::new();
        let revision = self.sheet.editor.revision();
        if let Some((file, _)) = self.followed.as_ref().filter(|(_, held)| *held != Some(revision)) {
            let path = file.path.clone();
            let is_changed =
                self.followed_shelf().map_or_else(|| file.is_foreign(), |shelf| shelf.borrow().is_foreign());
            for (file, _) in self.followed.iter_mut().filter(|_| is_changed) {
                file.divert();
                notices.push(Notice::ChangedElsewhere(path.clone(), file.path.clone()));
            }
            notices.extend(self.write_followed().err().map(Notice::NotSaved));
        }
        notices.extend(self.sheet.keep());
        notices
    }
}

/// In the format that the extension names, or else as SGF.
fn write<'a>(
    file: &mut Destination,
    trees: impl IntoIterator<Item = &'a Tree>,
) -> Result<Vec<Dropped>, FileError> {
    let written = write_trees(trees, Format::of_path(&file.path).unwrap_or_default());
    let written = written.map_err(|error| Fault::Unwritable(error).at(&file.path, 0))?;
    file.write(written.bytes()).map(|()| written.dropped)
}

fn loses_no_work(dropped: &[Dropped]) -> bool {
    !dropped.iter().any(|what| matches!(what, Dropped::Variations | Dropped::Comments | Dropped::OtherGames))
}
