//! Solving a puzzle: the solver must keep a proven win, against the most stubborn defence.

use super::{computer, progress, turns};
use crate::coach::cause;
use crate::coach::progress::Ending;
use crate::coach::puzzle::{Attempt, attempt, longest_defence};
use crate::console::commands::values::notation::TypedAction;
use crate::console::state::{CommandError, CommandResult, Console, Context, PuzzleSession, Subject};
use crate::engine::Value;
use crate::output::{Event, Problem};
use crate::rules::{Action, Point};

/// How much of a refutation is shown when it proves nothing.
const REFUTATION_SHOWN: usize = 4;

/// Shows a puzzle that has just been posed.
pub fn introduce(console: &mut Console, solving: &mut PuzzleSession) {
    solving.session.autosave(console);
    let PuzzleSession { session, puzzle, source, .. } = &*solving;
    let posed = Event::PuzzleStarted {
        moves: puzzle.solution.moves,
        is_shortest: puzzle.is_shortest,
        place: source.place(),
    };
    console.show(&session.settings, Event::Started(session.game()));
    console.show(&session.settings, posed);
    console.show(&session.settings, Event::NewPosition(session.game()));
    state_task(console, solving);
}

pub fn show_position(console: &mut Console, solving: &PuzzleSession) {
    console.show(&solving.session.settings, Event::Position(solving.session.game()));
    state_task(console, solving);
}

/// Plays a move if it keeps the win, and otherwise shows its refutation.
pub fn try_move(
    console: &mut Console,
    solving: &mut PuzzleSession,
    actions: &[TypedAction],
) -> Result<(), Problem> {
    // The defence is the computer's, so a line holds one move.
    if let Some(second) = actions.get(1) {
        return Err(Problem::OneMoveOnly(second.text.clone()));
    }
    // The referee explains an illegal move, as in a game.
    let legal = actions
        .first()
        .map(|typed| typed.action)
        .filter(|&action| solving.session.game().check(action).is_ok());
    match legal {
        Some(Action::Pass) => Err(Problem::MustBeStone),
        Some(Action::Place(point)) if !judge(console, solving, point) => Ok(()),
        _ => turns::play(console, &mut solving.session, actions),
    }
}

pub fn defend(console: &mut Console, solving: &mut PuzzleSession) -> Result<(), CommandError> {
    let defence = longest_defence(console.engines.built_in(), solving.session.game(), &solving.known_proof());
    solving.learn(&defence);
    let length_before = solving.length_before_detour.take();
    computer::take_turn(console, &mut solving.session, defence.line.first().copied().map(Action::Place))?;
    // A solver who has taken a longer way is told how long it is now.
    let moves = solving.known_proof().moves;
    if length_before.is_some_and(|before| moves >= before) {
        console.show(&solving.session.settings, Event::SlowerWin { moves });
    }
    Ok(())
}

/// Counts a puzzle whose game has ended, and congratulates the solver.
pub fn conclude(console: &mut Console, solving: &mut PuzzleSession) {
    let game = solving.session.game();
    if game.outcome().and_then(|outcome| outcome.winner()) != Some(game.starter()) {
        progress::count_puzzle(console, solving, Ending::Lost);
        return;
    }
    progress::count_puzzle(console, solving, Ending::Won { helped: solving.session.scoring.was_helped });
    console.show(&solving.session.settings, Event::Solved);
    console.show(&solving.session.settings, Event::Tally(console.puzzle_results));
}

/// Shows the way on from here, or else from the puzzle's start.
pub fn show_solution(context: &mut Context<'_>) -> CommandResult {
    let Subject::Puzzle(solving) = &mut context.subject else { return Err(Problem::NoPuzzle.into()) };
    let known = solving.known_proof();
    let event = if known.line.is_empty() || solving.session.is_over() {
        Event::Solution(&solving.puzzle.game, &solving.puzzle.solution.line)
    } else {
        Event::Solution(solving.session.game(), &known.line)
    };
    context.console.show(&solving.session.settings, event);
    solving.session.scoring.was_helped = true;
    progress::count_puzzle(context.console, solving, Ending::Lost);
    Ok(None)
}

/// Says what is left to do.
fn state_task(console: &mut Console, solving: &PuzzleSession) {
    let known = solving.known_proof();
    if known.line.is_empty() {
        return;
    }
    let PuzzleSession { session, puzzle, source, .. } = solving;
    // After a detour the rest is not known to be the shortest.
    let is_shortest = puzzle.is_shortest && known.moves + session.game().moves() / 2 == puzzle.solution.moves;
    let side = session.game().to_move();
    console.show(
        &session.settings,
        Event::PuzzleTask { side, moves: known.moves, is_shortest, place: source.place() },
    );
}

/// Whether a move keeps the win. One that does not is shown its refutation.
fn judge(console: &mut Console, solving: &mut PuzzleSession, point: Point) -> bool {
    let game = solving.session.game();
    let known = solving.known_proof();
    let better = known.line.first().copied();
    console.flush();
    match attempt(console.engines.built_in(), game, point, &known) {
        Attempt::Keeps(rest) => {
            let is_detour = better.is_some_and(|better| better != point);
            solving.length_before_detour = is_detour.then_some(known.moves);
            solving.learn(&rest.preceded(point, true));
            true
        }
        Attempt::Refuted(analysis) => {
            let value = analysis.value;
            let shown = if value == Value::Win { usize::MAX } else { REFUTATION_SHOWN };
            let line: Vec<Point> = std::iter::once(point).chain(analysis.line).take(shown).collect();
            let cause = &cause::missed(console.engines.built_in(), game, &known);
            console
                .show(&solving.session.settings, Event::Refuted { game, line: &line, value, better, cause });
            progress::count_puzzle(console, solving, Ending::Lost);
            false
        }
    }
}
