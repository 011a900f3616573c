//! Changing the game in view, or the place in it, so that the change is saved before it is shown.

use super::show;
use crate::console::state::{Console, StudySession};
use crate::output::{Problem, View};
use crate::record::Cursor;

/// Does something with the cursor and saves any change. Then shows the position, unless the action
/// was refused before it had moved.
pub fn change_and_show<T>(
    console: &mut Console,
    study: &mut StudySession,
    action: impl FnOnce(&mut Cursor, &View) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let cursor = &mut console.document[study.id].cursor;
    let before = cursor.game().clone();
    let result = action(cursor, &study.view);
    let has_moved = before.history() != cursor.game().history();
    autosave(console, study);
    if result.is_ok() || has_moved {
        show::position_after(console, study, &before);
    }
    result
}

/// Saves a change before it is shown, so that what is on the screen is safe from a kill.
pub fn autosave(console: &mut Console, study: &StudySession) {
    console.document.studied(study.id, &study.settings);
    console.sync_files();
}
