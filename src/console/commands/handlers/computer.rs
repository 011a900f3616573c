//! The computer's turns, and its answer to the offer of a draw.

use std::time::{Duration, Instant};

use super::{clock, turns};
use crate::console::state::{CommandError, Console, GameSession};
use crate::engine::{Engine, Level, Limits, Progress, Value, needs_plan};
use crate::gomocup::protocol::external::{ExternalEngine, Fault};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::record::NewMove;
use crate::rules::Action;
use crate::settings::{Computer, Settings};

/// For the move of an engine that would not stop: the player has asked for no more waiting.
const STAND_IN_NODES: u64 = 10_000;
/// By nodes, so that asking again gets the same answer.
const DRAW_NODES: u64 = 300_000;
/// The least time that a person has to see their own move on the board, before the answer replaces it.
const LEAST_DELAY: Duration = Duration::from_millis(500);

/// What a search has found.
pub struct Searched<T> {
    pub found: T,
    /// Ctrl-C cut it short.
    pub was_interrupted: bool,
}

/// Makes the computer's move: `known` if it has one, and otherwise what its engine chooses.
pub fn take_turn(
    console: &mut Console,
    session: &mut GameSession,
    known: Option<Action>,
) -> Result<(), CommandError> {
    console.dialogue.output.check()?;
    let started = Instant::now();
    let decision = match known {
        Some(action) => Searched { found: vec![action], was_interrupted: false },
        None => decide(console, session)?,
    };
    // An engine that has been replaced leaves the turn to be taken again.
    if decision.found.is_empty() || turns::end_if_out_of_time(console, session) {
        return Ok(());
    }
    let was_interrupted =
        decision.was_interrupted || wait(console, LEAST_DELAY.saturating_sub(started.elapsed()));
    clock::skip_elapsed(console, session);

    let before = session.game().history().len();
    for action in decision.found {
        let played = session
            .with_cursor(&mut console.document, |cursor| cursor.play_recorded(action, NewMove::MainLine));
        // Asking again would only get the same answer.
        if played.is_err() {
            let fault = action.point().map_or(Fault::Passed, Fault::Illegal);
            return Err(give_up(console, &session.settings, fault));
        }
    }
    session.names_computer = true;
    if known.is_none() && session.settings.level.is_held_back_by(session.settings.limits()) {
        session.scoring.was_helped = true;
    }
    turns::finish_turn(console, session, before);
    if was_interrupted && session.settings.computer == Computer::Both {
        session.is_paused = true;
        console.show(&session.settings, Event::Paused);
    }
    Ok(())
}

/// The computer takes a draw only when it does not stand better, at whatever level it plays.
pub fn accepts_draw(console: &mut Console, session: &GameSession) -> Result<bool, CommandError> {
    let game = session.game();
    if needs_plan(game) {
        return Ok(false);
    }
    console.flush();
    let analysis = search(console, &session.settings, |engine, progress| {
        Some(engine.analyze(game, Limits::nodes(DRAW_NODES), progress))
    })?;
    // The analysis is for the side to move, which has made the offer.
    Ok(match analysis.found.value {
        Value::Win | Value::Draw => true,
        Value::Loss => false,
        Value::Unknown => analysis.found.score >= 0 && !analysis.was_interrupted,
    })
}

/// Asks the built-in engine something, with progress and Ctrl-C. `ask` gives `None` in a finished game.
pub fn search<T>(
    console: &mut Console,
    settings: &Settings,
    ask: impl FnOnce(&mut Engine, &mut dyn FnMut(Progress)) -> Option<T>,
) -> Result<Searched<T>, CommandError> {
    let is_interactive = console.dialogue.is_interactive();
    let mut progress = console.dialogue.output.progress(settings);
    let engine = console.engines.built_in();
    engine.set_threads(settings.threads());
    let (found, was_interrupted) = signals::stoppable(|| ask(engine, &mut progress));
    // Puzzles share the engine, and are to be judged alike every time.
    engine.set_threads(1);
    if was_interrupted && !is_interactive {
        return Err(Failure::Interrupted.into());
    }
    Ok(Searched { found: found.ok_or(Problem::GameOver)?, was_interrupted })
}

/// Holds a move back from somebody who is watching, and says whether they pressed Ctrl-C.
fn wait(console: &mut Console, time: Duration) -> bool {
    // Whoever has pasted the next line is not waiting for this one.
    if !console.has_screen() || console.dialogue.is_ready() {
        return false;
    }
    console.flush();
    let ((), was_interrupted) = signals::stoppable(|| (console.sleep)(time));
    was_interrupted
}

fn decide(console: &mut Console, session: &GameSession) -> Result<Searched<Vec<Action>>, CommandError> {
    let game = session.game();
    let settings = &session.settings;
    // The lower levels answer so quickly that a script's output need not be brought up to date first.
    if settings.level == Level::STRONGEST || console.engines.has_external() {
        console.flush();
    }
    // Other engines know no opening rules, so those moves are made for them.
    let is_external_turn = game.restriction().is_none() && ExternalEngine::can_play(game.rules());
    let Some(external) = console.engines.external.as_mut().filter(|_| is_external_turn) else {
        return decide_built_in(console, session, settings.level.within(settings.limits()));
    };

    let clock = session.timer.as_ref().map(|timer| timer.clock.of(game.to_act()));
    external.threads = settings.threads();
    let asked = (console.now)();
    let (answer, was_interrupted) =
        signals::stoppable(|| external.choose(game, (settings.limits(), clock), &signals::stop_flag()));
    let is_interactive = console.dialogue.is_interactive();
    let is_out_of_time = || clock.is_some_and(|clock| (console.now)() - asked >= clock.left);
    match answer {
        Ok(_) | Err(Fault::Abandoned) if was_interrupted && !is_interactive => {
            Err(Failure::Interrupted.into())
        }
        Ok(action) => Ok(Searched { found: vec![action], was_interrupted }),
        Err(Fault::Late) if is_out_of_time() => {
            Ok(Searched { found: vec![Action::Timeout], was_interrupted })
        }
        Err(Fault::Abandoned) => {
            console.show(settings, Event::EngineAbandoned);
            let decision = decide_built_in(console, session, Limits::nodes(STAND_IN_NODES))?;
            Ok(Searched { was_interrupted: true, ..decision })
        }
        // A player keeps the game, and the built-in engine takes over. A script fails.
        Err(fault) if is_interactive => {
            console.engines.external = None;
            console.show(settings, Event::EngineFailed { fault: &fault, is_replaced: true });
            Ok(Searched { found: Vec::new(), was_interrupted: false })
        }
        Err(fault) => Err(give_up(console, settings, fault)),
    }
}

fn decide_built_in(
    console: &mut Console,
    session: &GameSession,
    limits: Limits,
) -> Result<Searched<Vec<Action>>, CommandError> {
    let game = session.game();
    let clock = session.timer.as_ref().map(|timer| timer.clock.of(game.to_act()));
    search(console, &session.settings, |engine, progress| {
        let actions =
            engine.decide(game, session.settings.level, limits.on_clock(clock), session.seed(), progress);
        (!actions.is_empty()).then_some(actions)
    })
}

/// Ends the program for an engine's fault.
fn give_up(console: &mut Console, settings: &Settings, fault: Fault) -> CommandError {
    console.show(settings, Event::EngineFailed { fault: &fault, is_replaced: false });
    console.fail(Problem::Engine(fault)).into()
}
