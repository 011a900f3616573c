//! The computer's turns, and its answer to the offer of a draw.

use std::time::{Duration, Instant};

use super::context::Console;
use super::dialogue::Halt;
use super::table::Table;
use super::turns;
use crate::engine::{Engine, Limits, Progress, Value, needs_plan};
use crate::gomocup::protocol::external::{External, Fault};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::rules::Action;
use crate::settings::Computer;

/// For the move of an engine that would not stop: the player has asked for no more waiting.
const STAND_IN_NODES: u64 = 10_000;
/// By nodes, so that asking again gets the same answer.
const DRAW_NODES: u64 = 300_000;
/// The least time that a person has to see their own move on the board, before the answer replaces it.
const PACE: Duration = Duration::from_millis(500);

/// Makes the computer's move: `known` if it has one, else what its engine chooses.
pub(super) fn take_turn(console: &mut Console, table: &mut Table, known: Option<Action>) -> Result<(), Halt> {
    console.dialogue.output.check()?;
    let started = Instant::now();
    let (actions, interrupted) =
        known.map_or_else(|| choose(console, table), |action| Ok((vec![action], false)))?;
    // An engine that has been replaced leaves the turn to be taken again.
    if actions.is_empty() || turns::flag_falls(console, table) {
        return Ok(());
    }
    let interrupted = interrupted || wait(console, PACE.saturating_sub(started.elapsed()));
    turns::excuse_time(console, table);
    let before = table.game().history().len();
    for action in actions {
        // Asking again would only get the same answer.
        if table.cursor.play_recorded(action).is_err() {
            let fault = action.point().map_or(Fault::Passed, Fault::Illegal);
            return Err(give_up(console, table, fault));
        }
    }
    table.credits_computer = true;
    table.standing.helped |= known.is_none() && table.settings.level.is_held_back_by(table.settings.limits());
    turns::report(console, table, before);
    if interrupted && table.settings.computer == Computer::Both {
        table.paused = true;
        console.show(table, Event::Paused);
    }
    Ok(())
}

/// Holds a move back from somebody who is watching, and says whether they pressed Ctrl-C.
fn wait(console: &mut Console, time: Duration) -> bool {
    // Whoever has pasted the next line is not waiting for this one.
    if !console.has_screen() || console.dialogue.is_ready() {
        return false;
    }
    console.dialogue.output.flush();
    signals::stoppable(|| (console.sleep)(time)).1
}

/// The computer takes a draw only when it does not stand better, at whatever level it plays.
pub(super) fn accepts_draw(console: &mut Console, table: &Table) -> Result<bool, Halt> {
    if needs_plan(table.game()) {
        return Ok(false);
    }
    let (analysis, interrupted) = consult(console, table, |engine, progress| {
        Some(engine.analyze(table.game(), Limits::nodes(DRAW_NODES), progress))
    })?;
    // The analysis is for the side to move, which has made the offer.
    Ok(match analysis.value {
        Value::Win | Value::Draw => true,
        Value::Loss => false,
        Value::Unknown => analysis.score >= 0 && !interrupted,
    })
}

/// A decision, and whether Ctrl-C cut the search for it short.
fn choose(console: &mut Console, table: &Table) -> Result<(Vec<Action>, bool), Halt> {
    let (game, level, limits) = (table.game(), table.settings.level, table.settings.limits());
    let clock = table.timer.as_ref().map(|timer| timer.clock.of(game.to_act()));
    let think = |console: &mut Console, limits: Limits| {
        consult(console, table, |engine, progress| {
            Some(engine.decide(game, level, limits.on_clock(clock), table.seed(), progress))
                .filter(|actions| !actions.is_empty())
        })
    };
    // Other engines know no opening rules, so those moves are made for them.
    let is_theirs = game.restriction().is_none() && External::can_play(game.rules());
    let Some(external) = console.machine.external.as_mut().filter(|_| is_theirs) else {
        return think(console, level.within(limits));
    };
    console.dialogue.output.flush();
    external.threads = table.settings.threads();
    let asked = (console.now)();
    match signals::stoppable(|| external.choose(game, (limits, clock), &signals::stop_flag())) {
        (Ok(_) | Err(Fault::Abandoned), true) if !console.dialogue.is_interactive() => {
            Err(Failure::Interrupted.into())
        }
        (Ok(action), interrupted) => Ok((vec![action], interrupted)),
        (Err(Fault::Late), interrupted)
            if clock.is_some_and(|clock| (console.now)() - asked >= clock.left) =>
        {
            Ok((vec![Action::Timeout], interrupted))
        }
        (Err(Fault::Abandoned), _) => {
            console.show(table, Event::EngineAbandoned);
            Ok((think(console, Limits::nodes(STAND_IN_NODES))?.0, true))
        }
        // A player keeps the game, and the built-in engine takes over. A script fails.
        (Err(fault), _) if console.dialogue.is_interactive() => {
            console.machine.external = None;
            console.show(table, Event::EngineFailed { fault: &fault, is_replaced: true });
            Ok((Vec::new(), false))
        }
        (Err(fault), _) => Err(give_up(console, table, fault)),
    }
}

/// Ends the program for an engine's fault.
fn give_up(console: &mut Console, table: &Table, fault: Fault) -> Halt {
    console.show(table, Event::EngineFailed { fault: &fault, is_replaced: false });
    Halt::Leave(console.fail(Problem::Engine(fault)))
}

/// Asks the built-in engine something, with progress and Ctrl-C.
pub(super) fn consult<T>(
    console: &mut Console,
    table: &Table,
    ask: impl FnOnce(&mut Engine, &mut dyn FnMut(Progress)) -> Option<T>,
) -> Result<(T, bool), Halt> {
    let interactive = console.dialogue.is_interactive();
    let (mut progress, engine) =
        (console.dialogue.output.progress(&table.settings), console.machine.engine());
    engine.set_threads(table.settings.threads());
    let answer = signals::stoppable(|| ask(engine, &mut progress));
    // Puzzles share the engine, and are to be judged alike every time.
    engine.set_threads(1);
    match answer {
        (_, true) if !interactive => Err(Failure::Interrupted.into()),
        (answer, interrupted) => Ok((answer.ok_or(Problem::GameOver)?, interrupted)),
    }
}
