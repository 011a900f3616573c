//! The kinds of mistake that come up most often in the reviews of many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::explanation::Fault;
use super::mistake::Mistake;
use super::report::Review;
use crate::coach::cause::Cause;

/// A kind of mistake, broad enough to recur and to be practised against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Habit {
    MissedFive,
    MissedForcedWin,
    LeftFour,
    LeftOpenThree,
    PlayedForbiddenPoint,
    PlayedFarAway,
    BlockedWrongPoint,
    AllowedFork,
    AllowedWinByFours,
    AllowedForcedWin,
    WastedThreat,
    GaveUpInitiative,
}

/// A move of one of the games.
#[derive(Clone, Copy)]
pub(crate) struct Example {
    /// The game's number in its collection.
    pub game: usize,
    pub move_number: usize,
}

/// The mistakes of many games, by kind.
#[derive(Default)]
pub(crate) struct Habits {
    /// How many games have been counted.
    pub games: usize,
    examples: BTreeMap<Habit, Vec<Example>>,
}

impl Habit {
    fn of(mistake: &Mistake) -> Self {
        use Cause::*;
        match (&mistake.explanation.cause, &mistake.explanation.fault) {
            (MissedFive(_), _) => Self::MissedFive,
            (MissedOpenFour(_) | MissedFours(_) | MissedThreats(_), _) => Self::MissedForcedWin,
            (LeftFour(_), _) => Self::LeftFour,
            (LeftOpenThree(_), _) => Self::LeftOpenThree,
            (Forbidden, _) => Self::PlayedForbiddenPoint,
            (_, Some(Fault::FarAway)) => Self::PlayedFarAway,
            (_, Some(Fault::WrongEnd(_) | Fault::WrongBlock(_))) => Self::BlockedWrongPoint,
            (AllowedDoubleFour(_) | AllowedFourThree(_) | AllowedDoubleThree(_), None) => Self::AllowedFork,
            (AllowedFours(_), None) => Self::AllowedWinByFours,
            (AllowedThreats(_), None) => Self::AllowedForcedWin,
            (WastedFour(_) | WastedThree(_), None) => Self::WastedThreat,
            (AllowedThree(_) | AllowedAttack(_) | Passive, None) => Self::GaveUpInitiative,
        }
    }
}

impl Habits {
    /// Counts the mistakes of the review's player, or of both sides if it has none.
    pub fn add(&mut self, game: usize, review: &Review) {
        self.games += 1;
        for mistake in review.mistakes() {
            if review.player.is_none_or(|player| player == mistake.side()) {
                let example = Example { game, move_number: mistake.number() };
                self.examples.entry(Habit::of(mistake)).or_default().push(example);
            }
        }
    }

    /// Each kind with all the moves of that kind, the commonest first.
    pub fn commonest(&self) -> Vec<(Habit, &[Example])> {
        let mut habits =
            Vec::from_iter(self.examples.iter().map(|(&habit, moves)| (habit, moves.as_slice())));
        habits.sort_by_key(|(_, moves)| Reverse(moves.len()));
        habits
    }
}
