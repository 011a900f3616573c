//! Running a review, for the prompt and for `inarow review`.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crate::coach::review::{Kind, Review, review};
use crate::engine::Engine;
use crate::output::{Event, Output};
use crate::record::Cursor;
use crate::rules::Game;
use crate::settings::Settings;
use crate::signals;

const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);

/// Reviews a game and shows the result, and says whether Ctrl-C cut it short.
pub(crate) fn run(output: &mut Output, settings: &Settings, game: &Game, paged: bool) -> (Review, bool) {
    let (stop, mut told) = (signals::stop_flag(), Instant::now());
    let mut engine = Engine::with_stop(stop.clone());
    let (review, interrupted) = signals::stoppable(|| {
        review(&mut engine, game, settings.limits(), |done| {
            if stop.load(Ordering::Relaxed) {
                return ControlFlow::Break(());
            }
            if output.environment.watched && (done == 1 || told.elapsed() >= PROGRESS_INTERVAL) {
                told = Instant::now();
                output.show(settings, Event::Reviewing { done, total: game.moves() });
                output.flush();
            }
            ControlFlow::Continue(())
        })
    });
    output.show(settings, Event::Review { review: &review, complete: !interrupted, paged });
    (review, interrupted)
}

/// Writes a review into its game, as comments and variations. A move that an earlier review has
/// annotated is left as it is.
pub(crate) fn annotate(output: &Output, settings: &Settings, game: &mut Cursor, review: &Review) {
    for mistake in &review.mistakes {
        let (turn, side) = (mistake.before.history().len(), mistake.before.to_move());
        let Some(notes) = output.annotation(settings, mistake, game.comment(turn).as_deref()) else {
            continue;
        };
        game.add_comment(turn, &notes.comment);
        match mistake.kind {
            Kind::MissedWin => game.add_variation(turn, side, &mistake.forcing.line, &notes.wins),
            Kind::Weak => game.add_variation(turn, side, mistake.better.as_slice(), &notes.better),
            Kind::LosingMove => {
                game.add_variation(turn, side, mistake.better.as_slice(), &notes.better);
                game.add_variation(turn + 1, side.opponent(), &mistake.forcing.line, &notes.wins);
            }
        }
    }
}
