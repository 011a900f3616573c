//! The engine's searches, within a manager's conditions.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::conditions::Conditions;
use super::inbox::Inbox;
use super::reporter::Reporter;
use crate::engine::{Analysis, Engine, Level, Limits, Progress};
use crate::rules::{Action, Game, Point, Rule, Rules, Size};

/// The stones in a row that win.
pub(super) const LINE: i32 = 5;
/// Yixin-Board's usual level has no limit, and in an opening it shows no sign that the engine is thinking.
const OPENING_TIME: Duration = Duration::from_secs(2);
const GAME_OVER: &str = "the game is over";

/// How the engine plays where the manager does not say.
pub(crate) struct Character {
    pub level: Level,
    pub limits: Limits,
    pub threads: usize,
    pub rule: Rule,
    pub seed: u64,
}

/// How much of the turn a search may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Share {
    Whole,
    /// Half of what is left, since more searches may follow.
    Half,
    /// As `Half`, and only a moment: for a step of one of Yixin-Board's openings.
    Brief,
}

pub(super) struct Thinker<'a> {
    character: Character,
    engine: Engine,
    stop: Arc<AtomicBool>,
    pub conditions: Conditions,
    pub reporter: Reporter<'a>,
    /// When the clock for the current command started.
    pub asked: Instant,
}

impl<'a> Thinker<'a> {
    pub fn new(character: Character, output: &'a mut dyn Write, inbox: &'a Inbox) -> Self {
        Self {
            character,
            engine: Engine::with_stop(inbox.stop.clone()),
            reporter: Reporter::new(output, inbox),
            stop: inbox.stop.clone(),
            conditions: Conditions::default(),
            asked: Instant::now(),
        }
    }

    /// Drops what earlier searches have learnt.
    pub fn forget(&mut self) {
        self.engine = Engine::with_stop(self.stop.clone());
    }

    pub fn rules(&self, size: Size) -> Result<Rules, String> {
        let rule = self.conditions.rule(self.character.rule)?;
        Rules::new(size, LINE).and_then(|rules| rules.with_rule(rule)).map_err(|cause| cause.to_string())
    }

    /// An action at the engine's level.
    pub fn choose(&mut self, game: &Game, share: Share) -> Result<Action, String> {
        self.decide(game, share).map(|actions| actions[0])
    }

    /// As [`choose`](Self::choose), with all the offers where those are due. There is at least one action.
    pub fn decide(&mut self, game: &Game, share: Share) -> Result<Vec<Action>, String> {
        let (level, seed, size) = (self.character.level, self.character.seed, game.rules().size());
        let (detail, mut last) = (self.conditions.detail(), None);
        let actions = self.search(share, |engine, limits, reporter| {
            engine.decide(
                game,
                level,
                limits,
                seed,
                &mut |Progress { best, score, depth, nodes, elapsed }| {
                    let line =
                        Analysis { line: vec![best], score, depth, nodes, elapsed, ..Analysis::default() };
                    reporter.progress(std::slice::from_ref(last.insert(line)), size, detail);
                },
            )
        })?;
        let action = actions.first().ok_or(GAME_OVER)?;
        // An unfinished depth may have changed the move, which then has no score.
        if let Some(line) =
            last.filter(|last| detail.is_wanted() && last.line.first() == action.point().as_ref())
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
        share: Share,
    ) -> Result<Vec<Analysis>, String> {
        let (detail, size) = (self.conditions.detail(), game.rules().size());
        let lines = self.search(share, |engine, limits, reporter| {
            engine.multi_pv(game, among, count, limits, &mut |lines| {
                if share == Share::Whole {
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
        share: Share,
    ) -> Result<Point, String> {
        let lines = self.lines(game, among, None, share)?;
        let nearest = lines.iter().min_by_key(|line| line.score.abs_diff(target));
        Ok(nearest.ok_or(GAME_OVER)?.line[0])
    }

    fn search<T>(
        &mut self,
        share: Share,
        run: impl FnOnce(&mut Engine, Limits, &mut Reporter<'_>) -> T,
    ) -> Result<T, String> {
        let whole = self.conditions.limits(self.character.limits, self.asked.elapsed())?;
        let limits = match share {
            Share::Whole => whole,
            Share::Half => whole.divided(2),
            Share::Brief => whole.divided(2).and(Limits::time(OPENING_TIME)),
        };
        self.engine.offer_table(self.conditions.table_bytes()?);
        self.engine.set_threads(self.conditions.threads(self.character.threads)?);
        let started = Instant::now();
        let found = run(&mut self.engine, limits, &mut self.reporter);
        self.conditions.used += started.elapsed();
        Ok(found)
    }
}
