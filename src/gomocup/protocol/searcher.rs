//! The engine's searches, within the limits that a manager has set.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::info::Info;
use super::queue::RequestQueue;
use super::reporter::Reporter;
use crate::engine::{Analysis, Engine, Level, Limits, Progress};
use crate::rules::{Action, Game, Point, Rule, Rules, Size};

/// The stones in a row that win.
pub(super) const WIN_LENGTH: i32 = 5;
/// Yixin-Board's usual level has no limit, and in an opening it shows no sign that the engine is thinking.
const OPENING_TIME: Duration = Duration::from_secs(2);
const GAME_OVER: &str = "the game is over";

/// How the engine plays where the manager does not say.
pub(crate) struct EngineDefaults {
    pub level: Level,
    pub limits: Limits,
    pub threads: usize,
    pub rule: Rule,
    pub seed: u64,
}

/// How much of the turn a search may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TimeShare {
    Whole,
    /// Half of what is left, since more searches may follow.
    Half,
    /// As `Half`, and only a moment: for a step of one of Yixin-Board's openings.
    Brief,
}

pub(super) struct Searcher<'a> {
    defaults: EngineDefaults,
    engine: Engine,
    stop: Arc<AtomicBool>,
    pub info: Info,
    pub reporter: Reporter<'a>,
    /// When the clock for the current command started.
    pub asked_at: Instant,
}

impl<'a> Searcher<'a> {
    pub fn new(defaults: EngineDefaults, output: &'a mut dyn Write, queue: &'a RequestQueue) -> Self {
        Self {
            defaults,
            engine: Engine::with_stop(queue.stop.clone()),
            reporter: Reporter::new(output, queue),
            stop: queue.stop.clone(),
            info: Info::default(),
            asked_at: Instant::now(),
        }
    }

    /// Drops what earlier searches have learnt.
    pub fn clear_tables(&mut self) {
        self.engine = Engine::with_stop(self.stop.clone());
    }

    pub fn rules(&self, size: Size) -> Result<Rules, String> {
        let rule = self.info.rule(self.defaults.rule)?;
        Rules::new(size, WIN_LENGTH)
            .and_then(|rules| rules.with_rule(rule))
            .map_err(|cause| cause.to_string())
    }

    /// An action at the engine's level.
    pub fn choose(&mut self, game: &Game, share: TimeShare) -> Result<Action, String> {
        self.decide(game, share).map(|actions| actions[0])
    }

    /// As [`choose`](Self::choose), with all the offers where those are due. There is at least one action.
    pub fn decide(&mut self, game: &Game, share: TimeShare) -> Result<Vec<Action>, String> {
        let EngineDefaults { level, seed, .. } = self.defaults;
        let size = game.rules().size();
        let detail = self.info.detail();
        let mut last_line = None;
        let actions = self.search(share, |engine, limits, reporter| {
            let mut on_progress = |Progress { best, score, depth, nodes, elapsed, .. }| {
                let line = Analysis { line: vec![best], score, depth, nodes, elapsed, ..Analysis::default() };
                reporter.progress(std::slice::from_ref(&line), size, detail);
                last_line = Some(line);
            };
            engine.decide(game, level, limits, seed, &mut on_progress)
        })?;
        let action = actions.first().ok_or(GAME_OVER)?;
        // An unfinished depth may have changed the move, which then has no score.
        if detail.is_wanted()
            && let Some(line) = last_line
            && line.line.first().copied() == action.point()
        {
            self.reporter.result(&[line], size, detail);
        }
        Ok(actions)
    }

    /// The best `count` of some legal points, or all that are worth a look, at full strength. The best
    /// comes first, and no line is empty.
    pub fn lines(
        &mut self,
        game: &Game,
        among: &[Point],
        count: Option<usize>,
        share: TimeShare,
    ) -> Result<Vec<Analysis>, String> {
        let size = game.rules().size();
        let detail = self.info.detail();
        let lines = self.search(share, |engine, limits, reporter| {
            engine.multi_pv(game, among, count, limits, &mut |lines| {
                if share == TimeShare::Whole {
                    reporter.progress(lines, size, detail);
                }
            })
        })?;
        if lines.is_empty() { Err(GAME_OVER.into()) } else { Ok(lines) }
    }

    /// The point whose score is nearest to `target`.
    pub fn balance(
        &mut self,
        game: &Game,
        among: &[Point],
        target: i32,
        share: TimeShare,
    ) -> Result<Point, String> {
        let lines = self.lines(game, among, None, share)?;
        let nearest = lines.iter().min_by_key(|line| line.score.abs_diff(target));
        Ok(nearest.ok_or(GAME_OVER)?.line[0])
    }

    fn search<T>(
        &mut self,
        share: TimeShare,
        run: impl FnOnce(&mut Engine, Limits, &mut Reporter<'_>) -> T,
    ) -> Result<T, String> {
        let whole = self.info.limits(self.defaults.limits, self.asked_at.elapsed())?;
        let limits = match share {
            TimeShare::Whole => whole,
            TimeShare::Half => whole.divided(2),
            TimeShare::Brief => whole.divided(2).and(Limits::time(OPENING_TIME)),
        };
        self.engine.offer_table(self.info.table_bytes()?);
        self.engine.set_threads(self.info.threads(self.defaults.threads)?);
        let started = Instant::now();
        let found = run(&mut self.engine, limits, &mut self.reporter);
        self.info.time_used += started.elapsed();
        Ok(found)
    }
}
