//! How much work a review does, and where.
//!
//! Every position gets a first search of the same size, which is the unit of work whether it is
//! limited by nodes or by time. Deeper searches take several units, from a budget for the whole game.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::engine::{Engine, Limits};
use crate::rules::Game;

/// The default for the first searches of all of a game's positions, and its bounds for one.
const GAME_NODES: u64 = 500_000;
const POSITION_NODES: RangeInclusive<u64> = 12_000..=30_000;
/// Enough for the solver on small boards, which it mostly finishes with far less.
const EXACT_NODES: u64 = 2_000_000;
/// The check on the move that would have saved the game.
const CHECK_NODES: u64 = 2_000_000;
/// By default it has only this many nodes in a game of up to so many moves, whose review should take
/// less than three seconds. Advice from a short check fails more often, so a longer game soon gets it whole.
const SHORT_GAME_CHECK_NODES: u64 = 600_000;
const SHORT_GAME_MOVES: u64 = 40;
const CHECK_NODES_PER_EXTRA_MOVE: u64 = 150_000;
/// The bounds of that check when the player sets the limits, so that a small `--nodes` stays quick.
const CHECK_UNITS: RangeInclusive<u64> = 2..=32;
/// All the deeper searches together are worth so many halves of that check.
const HALF_CHECKS: u32 = 5;
/// The moves of a lost side then get as much as one more check, and at least this many units.
const RESISTANCE_UNITS: u32 = 12;
/// By default a search also ends when it has had the time for its nodes at this speed.
const NODES_PER_SECOND: u32 = 900_000;

pub(super) struct WorkBudget {
    unit: Limits,
    /// The units of the longest check on a suggested move.
    full_check: u32,
    units_left: u32,
    /// The check has been cut below its usual length, to keep a short game's review quick.
    pub has_short_check: bool,
}

impl WorkBudget {
    pub fn new(game: &Game, limits: Limits) -> Self {
        let nodes = GAME_NODES / game.moves().max(1) as u64;
        let nodes = nodes.clamp(*POSITION_NODES.start(), *POSITION_NODES.end());
        let usual = Limits::nodes(nodes).and(Limits::time(Duration::from_secs(nodes) / NODES_PER_SECOND));
        let unit = limits.or(if Engine::solves(game.rules()) { Limits::nodes(EXACT_NODES) } else { usual });
        let nodes_in_time = unit.time.map(|time| (time.as_secs_f64() * f64::from(NODES_PER_SECOND)) as u64);
        let unit_nodes = [unit.nodes, nodes_in_time].into_iter().flatten().min().unwrap_or(CHECK_NODES);
        let full_check = if unit == usual {
            usual_check_nodes(game) / nodes
        } else {
            (CHECK_NODES / unit_nodes.max(1)).clamp(*CHECK_UNITS.start(), *CHECK_UNITS.end())
        };
        let full_check = full_check as u32;
        let has_short_check = unit == usual && usual_check_nodes(game) < CHECK_NODES;
        Self { unit, full_check, has_short_check, units_left: full_check * HALF_CHECKS / 2 }
    }

    pub fn limits(&self, units: u32) -> Limits {
        self.unit.times(units)
    }

    /// The units that the next check on a suggested move may have. The last mistake of a game decided
    /// it, and is judged first, so it gets the most.
    pub fn check_units(&self) -> u32 {
        (self.units_left / 2).clamp(self.min_units(), self.full_check)
    }

    /// Adds the work that is kept for judging how a lost side resisted.
    pub fn add_resistance_reserve(&mut self) {
        self.units_left += self.full_check.max(RESISTANCE_UNITS);
    }

    /// The units for the check on a move that is said to hold out longer.
    pub fn resistance_units(&self) -> u32 {
        (self.full_check / 4).max(2)
    }

    pub fn is_spent(&self) -> bool {
        self.units_left == 0
    }

    pub fn affords(&self, units: u32) -> bool {
        self.units_left >= units / 2 || units <= self.min_units()
    }

    /// So many units, unless far fewer are left: then what is left, or the least that is of use.
    pub fn affordable(&self, units: u32) -> u32 {
        if self.affords(units) { units.max(1) } else { self.units_left.max(self.min_units()) }
    }

    fn min_units(&self) -> u32 {
        (self.full_check / 16).max(1)
    }

    /// Counts a search that was allowed `units`, and took so many nodes and so long.
    pub fn spend(&mut self, units: u32, nodes: u64, elapsed: Duration) {
        let by_nodes = self.unit.nodes.map_or(0, |unit| nodes / unit.max(1));
        let by_time = self.unit.time.map_or(0, |unit| elapsed.div_duration_f64(unit).ceil() as u64);
        let used = by_nodes.max(by_time).min(units.into());
        self.units_left = self.units_left.saturating_sub(used as u32);
    }
}

fn usual_check_nodes(game: &Game) -> u64 {
    let extra_moves = (game.moves() as u64).saturating_sub(SHORT_GAME_MOVES);
    (SHORT_GAME_CHECK_NODES + extra_moves * CHECK_NODES_PER_EXTRA_MOVE).min(CHECK_NODES)
}
