//! A player's stored results.

use super::English;
use crate::i18n::catalog::original;

original! { ProgressMessages for English:
    no_progress() "Nothing is stored yet. Games against the computer and puzzles count, when played at a terminal."
    progress_game(game) "{game}, against the computer"
    progress_puzzles() "Puzzles"
    at_level(number) "Level {number}"
    of_files() "From files"
    game_results(won, drawn, lost) "won {won}, drawn {drawn}, lost {lost}"
    solved_of(solved, all) "solved {solved} of {all}"
    with_help(text, count) "{text} ({count} with help)"
    suggested_level(number) "Try level {number} next."
    progress_unread(problem) "{problem} The file is left as it is: mend it, or remove it to start afresh."
    progress_not_stored(problem) "{problem} The file is left as it is, and this result is not stored."
    bad_field(key) "{key} is missing, unknown or wrong."
    later_version(version) "A later inarow wrote this, in format {version}."
}
