//! Running a review, for the prompt and for `inarow review`.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crate::coach::review::{Review, review};
use crate::engine::Engine;
use crate::output::{Event, Output};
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
