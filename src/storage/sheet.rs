//! One game under study: its tree, where it came from, and the copy that outlasts a kill.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use encoding_rs::Encoding;

use super::autosave::Autosave;
use super::destination::Destination;
use super::error::Notice;
use super::noted::note_settings;
use super::record_file::RecordFile;
use super::shelf::Shelf;
use crate::record::Editor;
use crate::settings::{Overrides, Settings};

/// What the copy notes besides the tree: the file, its fingerprint, the game's number there, and the way to the place.
const NOTES: [&str; 4] = ["study-file", "study-seen", "study-game", "study-route"];

pub(crate) struct Sheet {
    pub editor: Editor,
    /// Its rules, and the display as it is now.
    pub settings: Settings,
    pub origin: Option<Origin>,
    /// The other file that it was last saved to.
    pub(super) copy: Option<Destination>,
    /// The revision of the tree that a file holds, and the one that `autosave` does.
    saved: Option<usize>,
    autosaved: usize,
    autosave: Autosave,
}

#[derive(Clone)]
pub(crate) struct Origin {
    pub shelf: Rc<RefCell<Shelf>>,
    /// From 1.
    pub number: usize,
}

impl Origin {
    pub(super) fn is_on(&self, shelf: &Rc<RefCell<Shelf>>) -> bool {
        Rc::ptr_eq(&self.shelf, shelf)
    }
}

impl Sheet {
    /// `folder` is for the copy; a script has none.
    pub fn new(
        mut editor: Editor,
        settings: Settings,
        origin: Option<Origin>,
        folder: Option<PathBuf>,
    ) -> Self {
        note_settings(editor.header_mut(), &settings);
        let (saved, autosaved) = (Some(editor.revision()), editor.revision());
        Self { editor, settings, origin, copy: None, saved, autosaved, autosave: Autosave::new(folder) }
    }

    /// Takes it as work from the start, as a position that was typed in is.
    pub fn unsaved(self) -> Self {
        Self { saved: None, autosaved: usize::MAX, ..self }
    }

    pub(super) fn shelf(&self) -> Option<&Rc<RefCell<Shelf>>> {
        self.origin.as_ref().map(|origin| &origin.shelf)
    }

    pub(super) fn is_game(&self, shelf: &Rc<RefCell<Shelf>>, number: usize) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.is_on(shelf) && origin.number == number)
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.editor.revision())
    }

    /// Whether another run could resume it.
    pub fn is_kept(&self) -> bool {
        self.autosave.holds_game()
    }

    /// A file holds it now, or it is not wanted.
    pub fn mark_saved(&mut self) {
        (self.saved, self.autosaved) = (Some(self.editor.revision()), self.editor.revision());
        self.autosave.discard();
    }

    /// Brings the copy up to date. A failure is told once.
    pub(super) fn keep(&mut self) -> Option<Notice> {
        if std::mem::replace(&mut self.autosaved, self.editor.revision()) == self.editor.revision() {
            return None;
        }
        let route = Vec::from_iter(self.editor.route().iter().map(usize::to_string)).join(" ");
        let source = self.origin.as_ref().and_then(|Origin { shelf, number }| {
            let shelf = shelf.borrow();
            let path = std::path::absolute(shelf.path()?).ok()?.to_string_lossy().into_owned();
            Some([path, shelf.file.fingerprint.to_string(), number.to_string()])
        });
        let [file, seen, game] = source.unwrap_or_default();
        let notes = NOTES.into_iter().zip([file, seen, game, route]).filter(|(_, value)| !value.is_empty());
        self.editor.header_mut().settings.extend(notes.map(|(name, value)| (name.to_owned(), value)));
        let notice = self.autosave.store(|| self.editor.to_save());
        self.editor.header_mut().settings.retain(|(name, _)| !NOTES.contains(&name.as_str()));
        notice
    }

    /// The latest unsaved work that no running copy has open. It belongs to its file again if that is unchanged.
    pub fn resume(folder: PathBuf, base: &Settings, encoding: Option<&'static Encoding>) -> Option<Self> {
        let (mut loaded, slot) = Autosave::new(Some(folder.clone())).latest(base)?;
        let header = &mut loaded.tree.header;
        let [file, seen, game, route] = NOTES.map(|name| header.noted(name).unwrap_or_default().to_owned());
        header.settings.retain(|(name, _)| !NOTES.contains(&name.as_str()));
        let file = Some(file)
            .filter(|file| !file.is_empty())
            .and_then(|file| RecordFile::open(file.as_ref(), encoding, loaded.settings.size()).ok());
        let origin = file.filter(|file| file.fingerprint.to_string() == seen).and_then(|file| {
            let number = game.parse().ok()?;
            let header = file.load(number, base, &Overrides::default()).ok()?.tree.header;
            Some(Origin {
                shelf: Rc::new(RefCell::new(Shelf::new(file, &header, Overrides::default()))),
                number,
            })
        });
        let mut editor = Editor::open(loaded.tree, loaded.replay.game.rules()).ok()?;
        route.split(' ').map_while(|index| index.parse().ok()).for_each(|index| _ = editor.take(index));
        let mut sheet = Self { saved: None, ..Self::new(editor, loaded.settings, origin, Some(folder)) };
        sheet.autosave.switch(Some(slot));
        Some(sheet)
    }
}
