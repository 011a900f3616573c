//! Counting a player's results: the score, the puzzles of this session, and all that is stored.

use crate::coach::progress::{Activity, CountedResult, Ending, Progress};
use crate::console::state::{CommandResult, Console, Context, GameSession, PuzzleSession, Subject};
use crate::output::{Event, Problem, Score};
use crate::rules::Outcome;

pub fn show_progress(context: &mut Context<'_>) -> CommandResult {
    let progress = match &context.console.progress_file {
        Some(file) => file.read().map_err(Problem::ProgressUnread)?,
        None => Progress::default(),
    };
    context.console.tell(Event::Progress(&progress));
    Ok(None)
}

pub fn show_score(context: &mut Context<'_>) -> CommandResult {
    let event = if context.subject.is_puzzle() {
        Event::Tally(context.console.puzzle_results)
    } else {
        Event::Score(score(context))
    };
    context.console.tell(event);
    Ok(None)
}

/// The score between the players of the game, or else between those of the next.
pub fn score(context: &Context<'_>) -> Score {
    let settings = match context.subject {
        Subject::Puzzle(_) => &context.console.settings,
        _ => context.settings(),
    };
    context.console.scores.between(settings.players())
}

/// Notes that the player has had help, in the game that is kept for `resume` too.
pub fn note_help(console: &mut Console, session: &mut GameSession) {
    let is_news = !session.scoring.was_helped;
    session.scoring.was_helped = true;
    if is_news && session.is_rated() {
        session.autosave(console);
    }
}

/// Counts a game against the built-in engine that has just ended.
pub fn count_game(console: &mut Console, session: &mut GameSession) {
    let game = session.game();
    let Some(outcome) = game.outcome() else { return };
    if !session.is_rated() || console.engines.has_external() {
        return;
    }
    let helped = session.scoring.was_helped;
    let ending = match outcome.winner() {
        Some(side) if session.is_opponent(game.owner(side)) => Ending::Lost,
        Some(_) => Ending::Won { helped },
        None => Ending::Drawn { helped: helped || *outcome == Outcome::Agreed },
    };
    let result =
        CountedResult { activity: Activity::game(game.rules()), level: Some(session.settings.level), ending };
    store(console, session, result);
}

/// Counts a puzzle. Once it has been solved, nothing changes that.
pub fn count_puzzle(console: &mut Console, puzzle: &mut PuzzleSession, ending: Ending) {
    let counted = puzzle.session.scoring.counted;
    if counted.is_some_and(|counted| matches!(counted.ending, Ending::Won { .. })) {
        return;
    }
    // It has stood as unsolved since it was posed.
    console.puzzle_results.add(Ending::Lost, -1);
    console.puzzle_results.add(ending, 1);
    let result = CountedResult { activity: Activity::Puzzles, level: puzzle.source.level(), ending };
    store(console, &mut puzzle.session, result);
}

/// A later ending of the same game takes the place of an earlier one.
fn store(console: &mut Console, session: &mut GameSession, result: CountedResult) {
    let replaced = session.scoring.counted.replace(result);
    if console.dialogue.is_interactive()
        && let Some(file) = &console.progress_file
        && let Err(error) = file.count(result, replaced)
    {
        console.warn(Problem::ProgressNotStored(error));
    }
}
