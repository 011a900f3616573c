//! Counting a player's results: the puzzles of this sitting, and all that is stored.

use super::context::Console;
use super::table::Table;
use crate::coach::progress::{Activity, CountedResult, Ending, Progress};
use crate::output::{Event, Problem};
use crate::rules::Outcome;

/// Counts the game or the puzzle on the table, which has just ended in play.
pub(super) fn count_result(console: &mut Console, table: &mut Table) {
    let Some(outcome) = table.game().outcome() else { return };
    let helped = table.standing.helped;
    let is_own = |side| match table.solving() {
        Some(_) => side == table.game().starter(),
        None => !table.is_opponent(table.game().owner(side)),
    };
    let ending = match outcome.winner() {
        Some(side) if is_own(side) => Ending::Won { helped },
        None if table.solving().is_none() => Ending::Drawn { helped: helped || *outcome == Outcome::Agreed },
        _ => Ending::Lost,
    };
    count(console, table, ending);
}

/// Notes that the player has had help, in the game that is kept for `resume` too.
pub(super) fn note_help(console: &mut Console, table: &mut Table) {
    if !std::mem::replace(&mut table.standing.helped, true) && table.is_rated() {
        console.keep(table);
    }
}

/// A later ending of the same game takes the place of this one, unless this solves a puzzle.
pub(super) fn count(console: &mut Console, table: &mut Table, ending: Ending) {
    let (level, counted) = (Some(table.settings.level), table.standing.counted);
    let is_solved = counted.is_some_and(|counted| matches!(counted.ending, Ending::Won { .. }));
    let entry = match table.solving() {
        Some(_) if is_solved => return,
        Some(solving) => CountedResult { activity: Activity::Puzzles, level: solving.origin.level(), ending },
        None if table.is_rated() && console.machine.external.is_none() => {
            CountedResult { activity: Activity::game(table.game().rules()), level, ending }
        }
        None => return,
    };
    if entry.activity == Activity::Puzzles {
        // It has stood as unsolved since it was posed.
        console.puzzles.add(Ending::Lost, -1);
        console.puzzles.add(ending, 1);
    }
    table.standing.counted = Some(entry);
    let store = console.progress_file.as_ref().filter(|_| console.dialogue.is_interactive());
    if let Some(Err(error)) = store.map(|file| file.count(entry, counted)) {
        console.warn(Problem::ProgressNotStored(error));
    }
}

/// The `progress` command.
pub(super) fn show(console: &mut Console) -> Result<(), Problem> {
    let stored = console.progress_file.as_ref().map(|file| file.read()).transpose();
    let progress: Progress = stored.map_err(Problem::ProgressUnread)?.unwrap_or_default();
    console.tell(Event::Progress(&progress));
    Ok(())
}
