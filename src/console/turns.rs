//! Making moves and taking them back, on the clock if there is one.

use super::command::{About, Command, General};
use super::context::{Console, Home};
use super::dialogue::Halt;
use super::practice;
use super::table::Table;
use crate::output::{Event, Problem, Prompt};
use crate::rules::{Action, Game, Illegal, Restriction};
use crate::settings::Computer;

/// Asks the player to move. A number alone and the one after it make a move together, and
/// Enter alone shows the board again.
pub(super) fn read(console: &mut Console, table: &mut Table) -> Result<Option<Command>, Halt> {
    let first = table.half_move.take();
    let (game, timer) = (table.game(), table.timer.as_ref());
    let prompt =
        Prompt::Move { game, half_move: first, times: timer.map(|timer| timer.clock.facing(game.to_act())) };
    let Some(line) = console.ask(Some(table), prompt)? else { return Ok(None) };
    let in_puzzle = table.solving().is_some();
    Ok(match (console.parse(&mut table.settings, in_puzzle, &line)?, first) {
        (Some(Command::Number(second, text)), Some(first)) => {
            Some(Command::point(first, second, format!("{first} {text}"), &mut table.settings)?)
        }
        (None, _) => {
            table.half_move = first;
            console.has_screen().then_some(Command::General(General::About(About::Board)))
        }
        (Some(command), _) => Some(command.parted(&mut table.settings)?),
    })
}

/// Takes a number alone as the first half of a move.
pub(super) fn begin_move(table: &mut Table, number: i32, text: String) -> Result<(), Problem> {
    let size = table.settings.size();
    if let Some(step @ (Restriction::Choose(_) | Restriction::Offer { .. })) = table.game().restriction() {
        return Err(Problem::illegal(table.game(), Action::Pass, &text, Illegal::Opening(step)));
    }
    if !(1..=table.settings.order.arrange(size.width(), size.height()).0).contains(&number) {
        return Err(Problem::RunTogether(text));
    }
    table.half_move = (!table.is_over()).then_some(number);
    Ok(())
}

/// Plays actions up to the first that the rules refuse.
pub(super) fn act(
    console: &mut Console,
    table: &mut Table,
    actions: Vec<(Action, String)>,
) -> Result<(), Problem> {
    // A hint or a question may have taken the last of the time.
    if flag_falls(console, table) {
        return Err(Problem::TooLate);
    }
    let before = table.game().history().len();
    let result = actions.into_iter().try_for_each(|(action, typed)| {
        // A line of several moves can play for the computer too.
        table.standing.helped |= table.is_opponent(table.game().to_act()) && !table.is_over();
        table.cursor.play(action).map_err(|cause| Problem::illegal(table.game(), action, &typed, cause))
    });
    report(console, table, before);
    result
}

/// Starts the time of the player who is to act, unless it is running.
pub(super) fn start_clock(console: &mut Console, table: &mut Table) {
    let game = table.cursor.game();
    if let Some(timer) = table.timer.as_mut().filter(|_| !table.paused)
        && timer.start(game.to_act(), (console.now)())
    {
        console.dialogue.output.show(&table.settings, Event::ClockStarted(game, &timer.clock));
    }
}

/// Stops the clock of a game that is being left, and keeps its times.
pub(super) fn stop_clock(console: &mut Console, table: &mut Table) {
    if table.timer.as_mut().is_some_and(|timer| timer.stop((console.now)())) {
        console.keep(table);
    }
}

/// Charges nobody for the time since the flag was last looked at.
pub(super) fn excuse_time(console: &Console, table: &mut Table) {
    table.timer.iter_mut().for_each(|timer| timer.excuse((console.now)()));
}

/// Ends the game if the player who is to act has run out of time, and says whether it has.
pub(super) fn flag_falls(console: &mut Console, table: &mut Table) -> bool {
    let Some(timer) = &mut table.timer else { return false };
    if !timer.charge((console.now)()) {
        return false;
    }
    // Whoever takes the loss back needs time to go on with.
    timer.wind_to(table.cursor.game());
    let before = table.game().history().len();
    let _ = table.cursor.play(Action::Timeout);
    announce(console, table, before);
    true
}

/// Presses the clock for the turns after the first `before`, keeps them, and tells of them.
pub(super) fn report(console: &mut Console, table: &mut Table, before: usize) {
    if let Some(timer) = table.timer.as_mut().filter(|_| table.cursor.game().history().len() > before) {
        timer.press(table.cursor.game(), before);
    }
    announce(console, table, before);
}

fn announce(console: &mut Console, table: &mut Table, before: usize) {
    if table.game().history().len() > before {
        // Stepping to the end of a record wins nobody a game.
        let was_played = !table.is_exercise() && table.cursor.has_grown();
        if let Some(outcome) = table.game().outcome().filter(|_| was_played) {
            console
                .scores
                .record(table.settings.players(), outcome.winner().map(|side| table.game().owner(side)));
        }
        practice::count_result(console, table);
        console.keep(table);
        console.show(table, Event::Played(table.game(), before));
        conclude(console, table);
    }
}

/// Announces the result, if the game has one.
pub(super) fn conclude(console: &mut Console, table: &Table) {
    let (game, is_puzzle) = (table.game(), table.solving().is_some());
    let Some(outcome) = game.outcome() else { return };
    console.dialogue.told_game_over = false;
    console.show(table, Event::Ended(game));
    if is_puzzle && outcome.winner() == Some(game.starter()) {
        console.show(table, Event::Solved);
        console.show(table, Event::Tally(console.puzzles));
    }
    let score = console.score(Some(table));
    if console.home == Home::Menu && !table.is_exercise() && !score.is_blank() {
        console.show(table, Event::RunningScore(score));
    }
}

/// How many turns stay after an undo. Against the computer only the player's own count, so that
/// the turn comes back to them.
pub(super) fn left_by_undo(table: &Table, count: usize) -> Result<usize, Problem> {
    let history = table.game().history();
    // Offers that are complete were one decision.
    let is_whole = !table.game().is_amid_offers();
    let goes_on = |index: usize| {
        is_whole && index > 0 && history[index - 1..=index].iter().all(|turn| turn.action.offer().is_some())
    };
    let own =
        (0..history.len()).rev().filter(|&index| !table.is_opponent(history[index].seat) && !goes_on(index));
    own.take(count).last().ok_or(Problem::NothingToUndo)
}

pub(super) fn undo(console: &mut Console, table: &mut Table, count: usize) -> Result<(), Problem> {
    (left_by_undo(table, count)?..table.game().history().len()).for_each(|_| table.cursor.undo());
    table.wind_clock();
    table.paused = table.settings.computer == Computer::Both;
    table.standing.helped = true;
    console.scores.take_back();
    console.keep(table);
    console.show(table, Event::TakenBack(table.game()));
    Ok(())
}

pub(super) fn can_redo(table: &Table) -> Result<(), Problem> {
    table.game().undone().next().map(drop).ok_or(Problem::NothingToRedo)
}

fn redo_completes_offers(game: &Game) -> bool {
    let undone = game.undone().map_while(Action::offer).count();
    game.is_amid_offers() && game.restriction().and_then(Restriction::offers_wanted) == Some(undone)
}

pub(super) fn redo(console: &mut Console, table: &mut Table, count: usize) -> Result<(), Problem> {
    can_redo(table)?;
    let before = table.game().history().len();
    for _ in 0..count {
        if !table.cursor.redo() {
            break;
        }
        let goes_on =
            |table: &Table| table.is_opponent(table.game().to_act()) || redo_completes_offers(table.game());
        while goes_on(table) && table.cursor.redo() {}
    }
    table.wind_clock();
    announce(console, table, before);
    Ok(())
}
