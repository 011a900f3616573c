//! How much work a review does, and where.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::engine::{Engine, Limits};
use crate::rules::Game;

/// The default first look at all of a game's positions, and its bounds for one.
const SURVEY_NODES: u64 = 2_000_000;
const POSITION_NODES: RangeInclusive<u64> = 15_000..=100_000;
/// Enough for the solver on small boards, which it mostly finishes with far less.
const EXACT_NODES: u64 = 2_000_000;
/// The check on the move that would have saved the game.
const CHECK_NODES: u64 = 2_000_000;
/// Where the player sets the first look, that check is so many of them: a small `--nodes` stays quick.
const CHECK_LOOKS: RangeInclusive<u64> = 2..=32;
/// All the closer looks together are worth so many halves of that check.
const HALF_CHECKS: u32 = 5;
/// By default a search also ends when it has had the time for its nodes at this speed.
const NODES_PER_SECOND: u32 = 900_000;

/// Work is counted in first looks, whether those are limited by nodes or by time.
pub(super) struct Effort {
    look: Limits,
    check: u32,
    left: u32,
}

impl Effort {
    pub fn new(game: &Game, limits: Limits) -> Self {
        let share = SURVEY_NODES / game.moves().max(1) as u64;
        let share = share.clamp(*POSITION_NODES.start(), *POSITION_NODES.end());
        let usual = Limits::nodes(share).and(Limits::time(Duration::from_secs(share) / NODES_PER_SECOND));
        let look = limits.or(if Engine::solves(game.rules()) { Limits::nodes(EXACT_NODES) } else { usual });
        let by_time = look.time.map(|time| (time.as_secs_f64() * f64::from(NODES_PER_SECOND)) as u64);
        let looks = CHECK_NODES / look.nodes.into_iter().chain(by_time).min().unwrap_or(CHECK_NODES).max(1);
        let check =
            if look == usual { looks } else { looks.clamp(*CHECK_LOOKS.start(), *CHECK_LOOKS.end()) } as u32;
        Self { look, check, left: check * HALF_CHECKS / 2 }
    }

    /// The limits for so many first looks.
    pub fn looks(&self, count: u32) -> Limits {
        self.look.times(count)
    }

    /// The looks that a check on an offered move may have now. The last mistake of a game decided
    /// it, and is judged first, so it gets the most.
    pub fn check(&self) -> u32 {
        (self.left / 2).clamp(self.least(), self.check)
    }

    pub fn affords(&self, looks: u32) -> bool {
        self.left >= looks / 2 || looks <= self.least()
    }

    /// So many looks, unless far fewer are left: then what is left, or the least that is of use.
    pub fn affordable(&self, looks: u32) -> u32 {
        if self.affords(looks) { looks.max(1) } else { self.left.max(self.least()) }
    }

    fn least(&self) -> u32 {
        (self.check / 16).max(1)
    }

    /// Counts a search that had these looks, and took so many nodes and so long.
    pub fn spend(&mut self, looks: u32, nodes: u64, elapsed: Duration) {
        let by_time = |time: Duration| elapsed.div_duration_f64(time).ceil() as u64;
        let used =
            self.look.nodes.map(|look| nodes / look.max(1)).into_iter().chain(self.look.time.map(by_time));
        self.left = self.left.saturating_sub(used.max().unwrap_or(0).min(looks.into()) as u32);
    }
}
