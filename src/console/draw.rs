//! Offering a draw, and answering the offer.

use super::context::Console;
use super::dialogue::Halt;
use super::table::Table;
use super::{computer, turns};
use crate::output::{Event, Problem, Prompt};
use crate::rules::Action;

/// The player whose turn it is offers a draw. If it is declined, the turn is still theirs.
pub(super) fn offer(console: &mut Console, table: &mut Table) -> Result<(), Halt> {
    if table.solving().is_some() {
        return Err(Problem::NotInPuzzle.into());
    }
    console.show(table, Event::DrawOffered(table.game()));
    let is_for_computer = table.settings.computer.plays(table.game().to_act().other());
    let answer = if is_for_computer {
        computer::accepts_draw(console, table)
    } else {
        console.yes_or_next_line(table, Prompt::Draw(table.game()))
    };
    // Otherwise the opponent could win by being slow to answer.
    turns::excuse_time(console, table);
    if answer? {
        turns::act(console, table, vec![(Action::Draw, String::new())])?;
    } else {
        console.show(table, Event::DrawDeclined(table.game()));
    }
    Ok(())
}
