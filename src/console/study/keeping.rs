//! Writing a study to a file, and a review into a study.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::showing;
use crate::coach::review::Review;
use crate::console::context::Console;
use crate::console::dialogue::Halt;
use crate::console::{review, saving};
use crate::output::{Event, Problem, Prompt, Remark};
use crate::record::Cursor;
use crate::storage::{Desk, Notice};

/// Where a save would take something from a file, that takes a yes, or in a script `--force`.
fn confirm(console: &mut Console, desk: &Desk, path: &Path) -> Result<(), Halt> {
    if console.files.is_forced() || !desk.would_replace(path) {
        return Ok(());
    }
    saving::ask_leave(console, path, Problem::Exists(path.to_owned()), Prompt::Replace(path))
}

fn write(console: &mut Console, desk: &mut Desk, path: &Path) -> Result<(), Problem> {
    let dropped = desk.save(path).map_err(Problem::NotSaved)?;
    console.dialogue.output.show(&desk.sheet.settings, Event::Saved(path, &dropped));
    if desk.is_excerpt(path) {
        showing::remark(console, &desk.sheet, Remark::SavedAlone);
    }
    if desk.has_other_unsaved() {
        showing::remark(console, &desk.sheet, Remark::OtherUnsaved);
    }
    Ok(())
}

pub(super) fn save(console: &mut Console, desk: &mut Desk, path: Option<PathBuf>) -> Result<(), Halt> {
    let path = path.unwrap_or_else(|| desk.default_path());
    confirm(console, desk, &path)?;
    Ok(write(console, desk, &path)?)
}

/// `--save`.
pub(in crate::console) fn follow(console: &mut Console, desk: &mut Desk, path: PathBuf) -> Result<(), Halt> {
    confirm(console, desk, &path)?;
    let dropped = desk.follow(&path).map_err(Problem::NotSaved)?;
    console.files.notices.extend((!dropped.is_empty()).then_some(Notice::Dropped(dropped)));
    Ok(())
}

/// Writes a change wherever the work is kept as it is done. Study goes on after a failure.
pub(super) fn keep(console: &mut Console, desk: &mut Desk) {
    console.files.notices.extend(desk.keep());
    console.catch_up();
}

/// Reviews the moves up to here, or at the start the whole line, and writes the findings into the tree.
pub(super) fn review(
    console: &mut Console,
    desk: &mut Desk,
    path: Option<&Path>,
) -> Result<Rc<Review>, Halt> {
    path.map(|path| confirm(console, desk, path)).transpose()?;
    let (editor, settings) = (&mut desk.sheet.editor, &desk.sheet.settings);
    let is_at_start = editor.game().history().is_empty();
    while is_at_start && matches!(editor.forward(), Ok(true)) {}
    let reviewed = (editor.game().moves() > 0).then(|| {
        let review = review::run(&mut console.dialogue.output, settings, &Cursor::new(editor.game().clone()));
        review::annotate(&console.dialogue.output, settings, editor, &review);
        Rc::new(review)
    });
    while is_at_start && editor.back() {}
    let review = reviewed.ok_or(Problem::NoMoves)?;
    // Nothing waits for the reader, who may leave at any page.
    keep(console, desk);
    let settings = desk.sheet.settings.clone();
    review::present(console, &settings, &review, |console| {
        path.map_or(Ok(()), |path| write(console, desk, path))
    })?;
    Ok(review)
}
