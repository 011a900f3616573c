//! Running a review and paging through it, for the prompt and for `inarow review`.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::context::Console;
use super::dialogue::{Dialogue, Halt};
use super::table::Table;
use super::{practice, saving};
use crate::coach::review::{Kind, Review, review};
use crate::engine::Engine;
use crate::output::{Event, Output, Problem, Prompt};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::record::{Annotate, Cursor};
use crate::settings::Settings;

const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);

/// Reviews a game, up to a Ctrl-C.
pub(crate) fn run(output: &mut Output, settings: &Settings, cursor: &Cursor) -> Review {
    let (stop, game, mut told) = (signals::stop_flag(), cursor.game(), Instant::now());
    let mut engine = Engine::with_stop(stop.clone());
    let progress = |done| {
        if stop.load(Ordering::Relaxed) {
            return ControlFlow::Break(());
        }
        if output.environment.watched && (done == 1 || told.elapsed() >= PROGRESS_INTERVAL) {
            told = Instant::now();
            output.show(settings, Event::Reviewing { done, total: game.moves() });
            output.flush();
        }
        ControlFlow::Continue(())
    };
    signals::stoppable(|| review(&mut engine, (game, cursor.preset_moves()), settings.limits(), progress)).0
}

/// `review`, perhaps with a file to write it to.
pub(super) fn command(console: &mut Console, table: &mut Table, path: Option<PathBuf>) -> Result<(), Halt> {
    if table.game().moves() == 0 {
        return Err(Problem::NoMoves.into());
    }
    path.as_ref().map(|path| saving::confirm(console, table, path)).transpose()?;
    let review = Rc::new(run(&mut console.dialogue.output, &table.settings, &table.cursor));
    table.review = Some(review.clone());
    if !table.is_over() {
        practice::note_help(console, table);
    }
    let settings = table.settings.clone();
    present(console, &settings, &review, |console| {
        path.map_or(Ok(()), |path| {
            annotate(&console.dialogue.output, &table.settings, &mut table.cursor, &review);
            saving::write(console, table, &path)
        })
    })
}

/// Shows a review. `save` does not wait for the reader, who may leave at any page.
pub(super) fn present(
    console: &mut Console,
    settings: &Settings,
    review: &Review,
    save: impl FnOnce(&mut Console) -> Result<(), Problem>,
) -> Result<(), Halt> {
    let paged = console.dialogue.output.has_screen(settings);
    if !paged {
        console.dialogue.output.show(settings, Event::Review { review, paged });
    }
    let saved = save(console);
    if paged {
        page(&mut console.dialogue, settings, review)?;
    }
    if console.dialogue.is_interactive()
        && !console.dialogue.holds_line()
        && review.mistakes().next().is_some()
    {
        console.dialogue.output.show(settings, Event::RetryOffered);
    }
    saved?;
    if review.is_complete() || console.dialogue.is_interactive() {
        Ok(())
    } else {
        Err(Failure::Interrupted.into())
    }
}

/// Shows the findings a screenful at a time, and then their boards. False if the reader stops early.
pub(super) fn page(dialogue: &mut Dialogue, settings: &Settings, review: &Review) -> Result<bool, Halt> {
    for screenful in 0.. {
        if !dialogue.output.show_screenful(settings, Event::Review { review, paged: true }, screenful) {
            break;
        }
        if !dialogue.pause(settings, Prompt::More)? {
            return Ok(false);
        }
    }
    for found in review.illustrated() {
        if !dialogue.pause(settings, Prompt::Diagram(found.number()))? {
            return Ok(false);
        }
        dialogue.output.show(settings, Event::Mistake(review, found));
    }
    Ok(true)
}

/// Writes a review into its game, as comments and variations. A move that an earlier review has
/// annotated is left as it is.
pub(crate) fn annotate(output: &Output, settings: &Settings, game: &mut impl Annotate, review: &Review) {
    for found in &review.findings {
        let (turn, side) = (found.before.history().len(), found.side());
        let Some(notes) = output.annotation(settings, (review, found), game.comment_of_turn(turn).as_deref())
        else {
            continue;
        };
        game.comment_on_turn(turn, &notes.comment);
        let win = found.winning_line();
        if found.kind == Kind::MissedWin {
            game.add_variation(turn, side, win, &notes.wins);
        } else {
            game.add_variation(turn, side, found.better_move().as_slice(), &notes.better);
            game.add_variation(turn + 1, side.opponent(), win, &notes.wins);
        }
    }
}
