//! Solving a puzzle: the solver must keep a proven win against the most stubborn defence, or else stop one.

use super::{computer, lesson, progress, turns};
use crate::coach::progress::Ending;
use crate::coach::puzzle::{
    Attempt, DefenceAttempt, Miss, Solution, Task, attempt, attempt_defence, block_four, longest_defence,
};
use crate::console::commands::values::notation::TypedAction;
use crate::console::state::{
    CommandError, CommandResult, Console, Context, PuzzleSession, PuzzleSource, Subject,
};
use crate::engine::Engine;
use crate::output::{Event, Problem};
use crate::rules::{Action, Point};

/// Shows a puzzle that has just been posed.
pub fn introduce(console: &mut Console, solving: &mut PuzzleSession) {
    solving.session.autosave(console);
    let PuzzleSession { session, puzzle, source, .. } = &*solving;
    let posed = Event::PuzzleStarted {
        task: puzzle.task(),
        moves: puzzle.moves,
        is_shortest: puzzle.is_shortest,
        place: source.place(),
    };
    console.show(&session.settings, Event::Started(session.game()));
    console.show(&session.settings, posed);
    console.show(&session.settings, Event::NewPosition(session.game()));
    if let PuzzleSource::Made { level, is_raised: true, .. } = *source {
        console.show(&session.settings, Event::PuzzleLevel(puzzle.task(), level));
    }
    state_task(console, solving);
}

pub fn show_position(console: &mut Console, solving: &PuzzleSession) {
    console.show(&solving.session.settings, Event::Position(solving.session.game()));
    state_task(console, solving);
}

/// Plays a move if it is right, and otherwise says what is wrong with it.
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

/// The computer's move.
pub fn answer(console: &mut Console, solving: &mut PuzzleSession) -> Result<(), CommandError> {
    match solving.puzzle.task() {
        Task::Win => resist(console, solving),
        Task::Defend => block(console, solving),
    }
}

fn resist(console: &mut Console, solving: &mut PuzzleSession) -> Result<(), CommandError> {
    let defence = longest_defence(console.engines.built_in(), solving.session.game(), &solving.known_proof());
    solving.continue_proof(&defence);
    let length_before = solving.length_before_detour.take();
    computer::take_turn(console, &mut solving.session, defence.line.first().copied().map(Action::Place))?;
    // A solver who has taken a longer way is told how long it is now.
    let moves = solving.known_proof().moves;
    if length_before.is_some_and(|before| moves >= before) {
        console.show(&solving.session.settings, Event::SlowerWin { moves });
    }
    Ok(())
}

/// The attacker only ever moves to block a four of the solver's.
fn block(console: &mut Console, solving: &mut PuzzleSession) -> Result<(), CommandError> {
    let block = block_four(console.engines.built_in(), solving.session.game());
    if let Some(block) = &block
        && !block.still_threatens
    {
        stop_after(solving, block.point);
    }
    computer::take_turn(console, &mut solving.session, block.map(|block| Action::Place(block.point)))?;
    state_task(console, solving);
    Ok(())
}

/// Ends the puzzle as soon as this move has been played.
fn stop_after(solving: &mut PuzzleSession, point: Point) {
    let mut next = solving.session.game().clone();
    if next.play(Action::Place(point)).is_ok() {
        solving.session.stops_at = Some(next.board().clone());
    }
}

/// Counts a puzzle that has ended, and congratulates the solver.
pub fn conclude(console: &mut Console, solving: &mut PuzzleSession) {
    let game = solving.session.game();
    let solver = game.starter();
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    let has_defended = solving.puzzle.task() == Task::Defend && winner.is_none();
    if has_defended {
        console.show(&solving.session.settings, Event::Defended { attacker: solver.opponent() });
    } else if winner != Some(solver) {
        progress::count_puzzle(console, solving, Ending::Lost);
        return;
    }
    progress::count_puzzle(console, solving, Ending::Won { helped: solving.session.scoring.was_helped });
    console.show(&solving.session.settings, Event::Solved);
    console.show(&solving.session.settings, Event::Tally(console.puzzle_results));
}

/// Shows the way on from here, or else from the puzzle's start.
pub fn show_solution(context: &mut Context<'_>) -> CommandResult {
    if let Subject::Lesson(session) = &context.subject {
        return lesson::show_solution(context.console, session);
    }
    let Subject::Puzzle(solving) = &mut context.subject else { return Err(Problem::NoPuzzle.into()) };
    let console = &mut *context.console;
    let PuzzleSession { session, puzzle, .. } = &**solving;
    let known = solving.known_proof();
    let defences = if session.is_over() { Vec::new() } else { solving.defences(console.engines.built_in()) };
    let event = match &puzzle.solution {
        Solution::Win(solution) if known.line.is_empty() || session.is_over() => {
            Event::Solution(&puzzle.game, &solution.line)
        }
        Solution::Win(_) => Event::Solution(session.game(), &known.line),
        Solution::Defences(at_start) if defences.is_empty() => Event::Defences(&puzzle.game, at_start),
        Solution::Defences(_) => Event::Defences(session.game(), &defences),
    };
    console.show(&session.settings, event);
    solving.session.scoring.was_helped = true;
    progress::count_puzzle(console, solving, Ending::Lost);
    Ok(None)
}

/// Says what is left to do.
fn state_task(console: &mut Console, solving: &PuzzleSession) {
    let PuzzleSession { session, puzzle, source, .. } = solving;
    let game = session.game();
    let known = solving.known_proof();
    let task = puzzle.task();
    let (moves, is_shortest) = match task {
        Task::Win if known.line.is_empty() => return,
        // After a detour the rest is not known to be the shortest.
        Task::Win => (known.moves, puzzle.is_shortest && known.moves + game.moves() / 2 == puzzle.moves),
        Task::Defend if session.is_over() => return,
        Task::Defend if game.moves() > 0 => {
            let attacker = game.starter().opponent();
            return console.show(&session.settings, Event::StillThreatened { attacker });
        }
        Task::Defend => (puzzle.moves, puzzle.is_shortest),
    };
    let event = Event::PuzzleTask { task, side: game.to_move(), moves, is_shortest, place: source.place() };
    console.show(&session.settings, event);
}

/// Whether a move is to be played. The solver is told what is wrong with one that is not.
fn judge(console: &mut Console, solving: &mut PuzzleSession, point: Point) -> bool {
    console.flush();
    let engine = console.engines.built_in();
    let task = solving.puzzle.task();
    let judged = match task {
        Task::Win => judge_attack(engine, solving, point),
        Task::Defend => judge_defence(engine, solving, point),
    };
    let Err(miss) = judged else { return true };
    let game = solving.session.game();
    console.show(&solving.session.settings, Event::Refuted { task, game, miss: &miss });
    progress::count_puzzle(console, solving, Ending::Lost);
    false
}

fn judge_attack(engine: &mut Engine, solving: &mut PuzzleSession, point: Point) -> Result<(), Box<Miss>> {
    let known = solving.known_proof();
    match attempt(engine, solving.session.game(), point, &known) {
        Attempt::Keeps(rest) => {
            let is_detour = known.line.first().is_some_and(|&better| better != point);
            solving.length_before_detour = is_detour.then_some(known.moves);
            solving.continue_proof(&rest.preceded(point, true));
            Ok(())
        }
        Attempt::Refuted(miss) => Err(miss),
    }
}

fn judge_defence(engine: &mut Engine, solving: &mut PuzzleSession, point: Point) -> Result<(), Box<Miss>> {
    let game = solving.session.game();
    let at_start = match &solving.puzzle.solution {
        Solution::Defences(defences) => &defences[..],
        Solution::Win(_) => &[],
    };
    match attempt_defence(engine, game, point, at_start) {
        DefenceAttempt::Stops => stop_after(solving, point),
        DefenceAttempt::Forces => {}
        DefenceAttempt::Loses(miss) => return Err(miss),
    }
    Ok(())
}
