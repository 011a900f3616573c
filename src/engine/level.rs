use std::time::Duration;

use super::novice::Carelessness;
use super::time::Limits;

/// How strongly the computer plays, from 1 (a beginner can beat it) to 6 (full strength).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// How a level finds its move.
pub(super) enum Method {
    /// One look at the board, which may overlook a threat.
    Glance(Carelessness),
    /// A search with this much error in its evaluation.
    Search { limits: Limits, noise: u32 },
}

impl Level {
    pub(crate) const WEAKEST: Self = Self(1);
    /// Full strength.
    pub const STRONGEST: Self = Self(6);

    /// The level with this number, if it is from 1 to 6.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    /// The level's number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The limits that a player's settings put on this level. Only the strongest uses the clock,
    /// so that at the others a seed always gives the same game.
    pub(crate) fn within(self, limits: Limits) -> Limits {
        Limits { time: limits.time.filter(|_| self == Self::STRONGEST), ..limits }
    }

    /// Whether a player's limits make it play below its usual strength.
    pub(crate) fn is_held_back_by(self, limits: Limits) -> bool {
        /// About what the strongest level searches in its second.
        const STRONGEST_NODES: u64 = 500_000;
        let Method::Search { limits: own, .. } = self.method() else { return false };
        let has_less_time = self.within(limits).time.is_some_and(|time| Some(time) < own.time);
        has_less_time || limits.nodes.is_some_and(|nodes| nodes < own.nodes.unwrap_or(STRONGEST_NODES))
    }

    /// The nodes for one decision of an opening, which takes many searches; none for the strongest level.
    pub(super) fn planning_nodes(self) -> Option<u64> {
        [2_000, 2_000, 10_000, 20_000, 50_000].get(usize::from(self.0) - 1).copied()
    }

    pub(crate) fn searches(self) -> bool {
        matches!(self.method(), Method::Search { .. })
    }

    pub(super) fn method(self) -> Method {
        let nodes = |nodes, depth| Limits { depth, ..Limits::nodes(nodes) };
        match self.0 {
            1 => Method::Glance(Carelessness { fours: [0, 25, 50, 65, 80], threes: [40, 70, 85, 90, 95] }),
            2 => Method::Glance(Carelessness { fours: [0; 5], threes: [2, 7, 14, 20, 30] }),
            3 => Method::Search { limits: nodes(400, Some(1)), noise: 1300 },
            4 => Method::Search { limits: nodes(400, Some(3)), noise: 820 },
            5 => Method::Search { limits: nodes(3000, None), noise: 470 },
            _ => Method::Search { limits: Limits::time(Duration::from_secs(1)), noise: 4 },
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

#[cfg(test)]
#[test]
fn only_a_limit_below_a_levels_own_holds_it_back() {
    let limits =
        [Limits::default(), Limits::nodes(1), Limits::nodes(3000), Limits::time(Duration::from_millis(50))];
    let held_back = |number| limits.map(|limits| Level(number).is_held_back_by(limits));
    assert_eq!(
        [2, 5, 6].map(held_back),
        [[false; 4], [false, true, false, false], [false, true, true, true]]
    );
}
