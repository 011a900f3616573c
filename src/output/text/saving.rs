//! Saving in words: what was saved, what a save would overwrite, and what the player should know of it.

use std::path::Path;

use super::file_error::file_error;
use super::page::Page;
use super::record;
use crate::i18n::Words;
use crate::platform::text::shown_path;
use crate::storage::{Notice, Overwrite, OverwriteKind, SaveReport, WouldLose};

pub(super) fn saved(page: &mut Page<'_>, path: &Path, report: &SaveReport) {
    let words = page.words;
    page.say(words.saved(shown_path(path)));
    if report.was_added {
        page.say(words.added_to_file(shown_path(path)));
    }
    if !report.dropped.is_empty() {
        page.say(record::dropped(words, &report.dropped));
    }
}

/// Asks a person whether a save may overwrite something.
pub(super) fn question(words: Words, overwrite: &Overwrite) -> String {
    let question = match overwrite.kind {
        OverwriteKind::OwnMoves => return words.replace_moves_prompt(shown_path(&overwrite.path)),
        OverwriteKind::OtherFile { can_add: true, .. } => words.replace_or_add_prompt(),
        OverwriteKind::OtherFile { can_add: false, .. } => words.replace_prompt(),
        OverwriteKind::ChangedOnDisk { .. } => words.keep_both_prompt(),
    };
    format!("{}\n{question}", what_would_be_lost(words, overwrite))
}

/// Explains why a save was refused in a script, where nobody can be asked.
pub(super) fn refusal(words: Words, overwrite: &Overwrite) -> String {
    let advice = match overwrite.kind {
        OverwriteKind::OwnMoves => return words.not_saved(what_would_be_lost(words, overwrite)),
        OverwriteKind::OtherFile { is_input: true, .. } => words.input_is_not_replaced(),
        OverwriteKind::OtherFile { is_input: false, .. } => words.use_force_to_replace(),
        OverwriteKind::ChangedOnDisk { .. } => words.use_force_to_keep_both(),
    };
    words.not_saved(words.sentences([what_would_be_lost(words, overwrite), advice]))
}

pub(super) fn notice(words: Words, notice: &Notice) -> String {
    match notice {
        Notice::Dropped(what) => record::dropped(words, what),
        Notice::NextGameIn(path) => words.follows_in(shown_path(path)),
        Notice::ChangedOnDisk { path, beside } => {
            words.changed_elsewhere(shown_path(path), shown_path(beside))
        }
        Notice::HoldsOtherMoves { path, beside } => {
            words.holds_other_moves(shown_path(path), shown_path(beside))
        }
        Notice::KeptBeside { path, beside } => words.kept_beside(shown_path(path), shown_path(beside)),
        Notice::UnreadableAutosave(path) => words.unreadable_autosave(shown_path(path)),
        Notice::BackedUp { path, backup } => words.backed_up(shown_path(path), shown_path(backup)),
        Notice::NotSaved(error) => words.not_saved(file_error(words, error)),
        Notice::NotAutosaved(error) => words.autosave_failed(file_error(words, error)),
    }
}

/// What the file has that a save would destroy.
fn what_would_be_lost(words: Words, overwrite: &Overwrite) -> String {
    let path = shown_path(&overwrite.path);
    match overwrite.kind {
        OverwriteKind::OtherFile { would_lose, .. } => match would_lose {
            WouldLose::Games(games) => words.holds_games(path, words.other_games(games)),
            WouldLose::Library { moves } => words.holds_library(path, words.game_length(moves)),
            WouldLose::Bytes(bytes) => words.holds_no_game(path, bytes),
        },
        OverwriteKind::ChangedOnDisk { number: Some(number) } => words.game_changed_on_disk(path, number),
        OverwriteKind::ChangedOnDisk { number: None } => words.library_changed_on_disk(path),
        OverwriteKind::OwnMoves => words.would_lose_moves(path),
    }
}
