//! Running a review, paging through it and writing it into its game, for the prompt and for `inarow review`.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::study::{lookup, orientation};
use super::{progress, save};
use crate::coach::review::{self, Detail, Kind, Review};
use crate::console::commands::values::review::ReviewRequest;
use crate::console::state::{
    CommandError, CommandResult, Console, Context, GameSession, StudySession, Subject, is_computers_name,
};
use crate::engine::Engine;
use crate::output::{Event, Output, Problem, Prompt};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::record::Cursor;
use crate::rules::Side;
use crate::settings::Settings;

const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);

/// `review`, perhaps in full, or with a file to write it to.
pub fn review(context: &mut Context<'_>, request: ReviewRequest) -> CommandResult {
    let ReviewRequest { detail, path } = request;
    let id = save::prepare(context)?;
    if let Subject::Study(study) = &mut context.subject {
        orientation::restore_view(context.console, study);
    }
    let settings = context.settings().clone();
    let cursor = &context.console.document[id].cursor;
    let reviews_whole_line =
        matches!(context.subject, Subject::Study(_)) && cursor.game().history().is_empty();
    let moves = if reviews_whole_line { cursor.last_move() } else { cursor.game().moves() };
    if moves == 0 {
        return Err(Problem::NoMoves.into());
    }
    // A question about the file comes before the wait.
    let mut consent = None;
    if let Some(path) = &path {
        ((), consent) = save::with_consent(context.console, &settings, None, |document, consent| {
            document.check_save(id, path, consent)
        })?;
    }
    context.console.flush();
    // `review all` shows the rest of the last review. A new one might number the mistakes otherwise.
    let latest = context.subject.review().filter(|_| detail == Detail::Full).cloned();
    let review = match &mut context.subject {
        Subject::Study(study) => review_in_study(context.console, study, latest, reviews_whole_line),
        subject => {
            let session = subject.session_mut().ok_or(Problem::NoGame)?;
            review_in_play(context.console, session, latest, path.is_some())
        }
    };

    let paged = context.console.dialogue.output.has_screen(&settings);
    if !paged {
        context.console.show(&settings, Event::Review { review: &review, detail, paged });
    }
    // The save does not wait for the reader, who may leave at any page.
    let saved = match &path {
        Some(path) => save::write(context, id, path, consent),
        None => Ok(()),
    };
    let console = &mut *context.console;
    if paged {
        page_through(console, &settings, &review, detail)?;
    }
    if detail == Detail::Brief && !console.dialogue.has_line_put_back() {
        console.show(&settings, Event::FullReviewOffered { at_prompt: true });
    }
    let is_interactive = console.dialogue.is_interactive();
    if is_interactive && !console.dialogue.has_line_put_back() && review.mistakes().next().is_some() {
        console.show(&settings, Event::RetryOffered);
    }
    saved?;
    if !review.is_complete() && !is_interactive {
        return Err(Failure::Interrupted.into());
    }
    Ok(None)
}

/// Reviews the game up to a cursor, until it is done or Ctrl-C is pressed.
pub fn review_game(output: &mut Output, settings: &Settings, cursor: &Cursor) -> Review {
    let stop = signals::stop_flag();
    let game = cursor.game();
    let mut engine = Engine::with_stop(stop.clone());
    let mut last_told = Instant::now();
    let progress = |done| {
        if stop.load(Ordering::Relaxed) {
            return ControlFlow::Break(());
        }
        if output.environment.watched && (done == 1 || last_told.elapsed() >= PROGRESS_INTERVAL) {
            last_told = Instant::now();
            output.show(settings, Event::Reviewing { done, total: game.moves() });
            output.flush();
        }
        ControlFlow::Continue(())
    };
    let (mut review, _) = signals::stoppable(|| {
        review::review(&mut engine, (game, cursor.preset_moves()), settings.limits(), progress)
    });
    review.player = computers_opponent(cursor);
    review
}

/// The one side that the record does not name as the computer, if there is just one.
pub fn computers_opponent(cursor: &Cursor) -> Option<Side> {
    let names = &cursor.record().header.players;
    match names.each_ref().map(|name| name.as_deref().is_some_and(is_computers_name)) {
        [false, true] => Some(Side::First),
        [true, false] => Some(Side::Second),
        _ => None,
    }
}

/// `latest` if it is a whole review of the game up to the cursor under the same limits, and otherwise a new one.
fn reuse_or_review(
    latest: Option<Rc<Review>>,
    output: &mut Output,
    settings: &Settings,
    cursor: &Cursor,
) -> Rc<Review> {
    latest
        .filter(|review| {
            review.is_complete() && review.game == *cursor.game() && review.limits == settings.limits()
        })
        .unwrap_or_else(|| Rc::new(review_game(output, settings, cursor)))
}

/// Writes a review into its game, as comments and variations. A move that an earlier review has
/// annotated is left as it is.
pub fn annotate(output: &Output, settings: &Settings, cursor: &mut Cursor, review: &Review) {
    for found in &review.findings {
        let turn = found.before.history().len();
        let side = found.side();
        let comment = cursor.comment_of_turn(turn);
        let Some(notes) = output.annotation(settings, review, found, comment.as_deref()) else { continue };
        cursor.comment_on_turn(turn, &notes.comment);
        if found.kind == Kind::MissedWin {
            cursor.add_variation(turn, side, found.winning_line(), &notes.wins);
        } else {
            cursor.add_variation(turn, side, found.better_move().as_slice(), &notes.better);
            cursor.add_variation(turn + 1, side.opponent(), found.winning_line(), &notes.wins);
        }
    }
}

/// Shows the findings a screenful at a time, and then their boards. False if the reader stops early.
pub fn page_through(
    console: &mut Console,
    settings: &Settings,
    review: &Review,
    detail: Detail,
) -> Result<bool, CommandError> {
    let mut screenful = 0;
    while console.dialogue.output.show_screenful(
        settings,
        Event::Review { review, detail, paged: true },
        screenful,
    ) {
        if !console.pause(settings, Prompt::More)? {
            return Ok(false);
        }
        screenful += 1;
    }
    for found in review.illustrated(detail) {
        if !console.pause(settings, Prompt::Diagram { move_number: found.number() })? {
            return Ok(false);
        }
        console.show(settings, Event::Mistake(review, found, detail));
    }
    Ok(true)
}

/// The findings go into the game only if it is to be saved with them.
fn review_in_play(
    console: &mut Console,
    session: &mut GameSession,
    latest: Option<Rc<Review>>,
    will_save: bool,
) -> Rc<Review> {
    let output = &mut console.dialogue.output;
    let cursor = &mut console.document[session.id].cursor;
    let review = reuse_or_review(latest, output, &session.settings, cursor);
    if will_save {
        annotate(output, &session.settings, cursor, &review);
        session.autosave(console);
    }
    if !session.is_over() {
        progress::note_help(console, session);
    }
    session.review = Some(review.clone());
    review
}

/// Reviews the moves up to here, or else the whole line, and writes the findings into the tree.
fn review_in_study(
    console: &mut Console,
    study: &mut StudySession,
    latest: Option<Rc<Review>>,
    whole_line: bool,
) -> Rc<Review> {
    let output = &mut console.dialogue.output;
    let cursor = &mut console.document[study.id].cursor;
    if whole_line {
        cursor.go_to_end();
    }
    let review = reuse_or_review(latest, output, &study.settings, cursor);
    annotate(output, &study.settings, cursor, &review);
    if whole_line {
        cursor.go_to_start();
    }
    study.view = lookup::view(console, study);
    study.review = Some(review.clone());
    console.document.studied(study.id, &study.settings);
    console.sync_files();
    review
}
