//! Analysis with no limit on its time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::analysis::{Advice, Aim, advise};
use crate::engine::{Analysis, Engine, Limits, Progress, Value, Wanted};
use crate::rules::Game;

const FIRST_ROUND: Duration = Duration::from_secs(1);

/// Analyses until the result is proven or `stop` is set, which must be the engine's own flag.
/// `progress` hears of each depth that has not been reached before.
///
/// The prover and the search each get a share of an analysis. So it is repeated, with twice the time each round.
pub(crate) fn advise_until_stopped(
    engine: &mut Engine,
    game: &Game,
    wanted: Wanted<'_>,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(Progress),
) -> Advice {
    let started = Instant::now();
    let mut deepest = 0;
    let mut nodes = 0;
    let mut round = |time: Duration| {
        let mut advice = advise(engine, game, wanted, Limits::time(time), &mut |search| {
            if search.depth > deepest {
                deepest = search.depth;
                progress(Progress { elapsed: started.elapsed(), ..search });
            }
        });
        nodes += advice.ranking.analysis.nodes;
        advice.ranking.analysis.nodes = nodes;
        advice
    };
    let mut time = FIRST_ROUND;
    let mut best = round(time);
    while !is_proven(&best) && !stop.load(Relaxed) {
        time = time.saturating_mul(2);
        let latest = round(time);
        best.ranking.analysis.nodes = latest.ranking.analysis.nodes;
        // A round that was cut short may not have got as far as the one before it.
        let is_deeper = latest.ranking.analysis.depth > best.ranking.analysis.depth;
        if is_proven(&latest) || is_deeper || !stop.load(Relaxed) {
            best = latest;
        }
    }
    best.ranking.analysis.elapsed = started.elapsed();
    best
}

/// Whether more thought could change nothing.
fn is_proven(advice: &Advice) -> bool {
    let is_proven = |analysis: &Analysis| analysis.value != Value::Unknown;
    is_proven(&advice.ranking.analysis)
        || advice.aim == Aim::Comparison && advice.ranking.candidates.iter().all(is_proven)
        || advice.ranking.candidates.is_empty() && !matches!(advice.aim, Aim::Opening(..))
}
