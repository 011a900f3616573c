//! The coach during play: hints, analysis, and the warning before a move that loses at once.

use super::computer::consult;
use super::context::{Console, Question};
use super::dialogue::Halt;
use super::practice;
use super::table::Table;
use crate::coach::analysis::advise;
use crate::coach::cause::oversight;
use crate::coach::hint::{self, Hint};
use crate::engine::{Limits, Wanted};
use crate::output::{Event, Problem, Prompt};
use crate::rules::{Action, Game, Point, Restriction};
use crate::settings::OptIn;

/// A hint is limited by nodes, so that it is the same each time.
const HINT_NODES: u64 = 600_000;

/// The next move of a puzzle's proof, or else the best for the player. With `will_play`, a hint
/// that Ctrl-C cut short is as good as any: it is the one that the player has seen.
pub(super) fn hint(console: &mut Console, table: &mut Table, will_play: bool) -> Result<Hint, Halt> {
    practice::note_help(console, table);
    if let Some(hint) = Hint::of_proof(table.known_proof()).filter(|hint| hint.outlook.line.len() > 1) {
        return Ok(hint);
    }
    let (limits, seed) = (table.settings.limits().or(Limits::nodes(HINT_NODES)), table.seed());
    let question = Question { game: table.game().clone(), limits, seed, threads: table.settings.threads() };
    if let Some((asked, hint, was_cut_short)) = &console.machine.hint
        && *asked == question
        && (will_play || !was_cut_short)
    {
        return Ok(hint.clone());
    }
    let (hint, interrupted) =
        consult(console, table, |engine, progress| hint::hint(engine, table.game(), limits, seed, progress))?;
    console.machine.hint = Some((question, hint.clone(), interrupted));
    Ok(hint)
}

pub(super) fn analyze(console: &mut Console, table: &mut Table, wanted: Wanted<'_>) -> Result<(), Halt> {
    if table.is_over() {
        return Err(Problem::GameOver.into());
    }
    practice::note_help(console, table);
    let (game, limits) = (table.game(), table.settings.limits());
    let (advice, _) =
        consult(console, table, |engine, progress| Some(advise(engine, game, wanted, limits, progress)))?;
    console.show(table, Event::Analysis { game, advice: &advice, in_play: true });
    Ok(())
}

/// The points that a player has named, each once, if all can be played.
pub(crate) fn legal_points(game: &Game, named: &[(Action, String)]) -> Result<Vec<Point>, Problem> {
    // Fifth moves can be weighed before they are offered.
    let is_offering =
        game.restriction().and_then(Restriction::offers_wanted).is_some() && game.outcome().is_none();
    let (mut points, game) = (Vec::new(), &if is_offering { game.without_opening() } else { game.clone() });
    for (action, typed) in named {
        game.check(*action).map_err(|cause| Problem::illegal(game, *action, typed, cause))?;
        points.extend(action.point().filter(|point| !points.contains(point)));
    }
    Ok(points)
}

/// Whether to play a line of moves. Only a move on its own is questioned: several are a game being set up.
pub(super) fn is_meant(
    console: &mut Console,
    table: &mut Table,
    actions: &[(Action, String)],
) -> Result<bool, Halt> {
    let (&[(action, _)], OptIn::On) = (actions, table.settings.warn) else { return Ok(true) };
    let found = action.is_move().then(|| oversight(console.machine.engine(), table.game(), action));
    let Some(cause) = found.flatten() else { return Ok(true) };
    console.show(table, Event::Warning { game: table.game(), action, cause: &cause });
    let is_meant = console.yes_or_next_line(table, Prompt::Anyway)?;
    if !is_meant {
        practice::note_help(console, table);
    }
    Ok(is_meant)
}
