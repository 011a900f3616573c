//! What the games of a match so far add up to.

use super::runner::{MatchConfig, MatchGame, ThinkingTime};
use super::tally::{Sprt, Tally};

#[derive(Default)]
pub(crate) struct Standing {
    pub tally: Tally,
    pub forfeits: [usize; 2],
    /// Each entrant's losses on time, in a match with a clock.
    pub timeouts: Option<[usize; 2]>,
    /// The opener's half points, in a match in which the opening rule is played out.
    openers_half_points: Option<usize>,
    thinking: [ThinkingTime; 2],
    /// The sequential test and its ratio, which stays as it is once it has reached a bound.
    pub test: Option<(Sprt, f64)>,
}

impl Standing {
    pub fn new(config: &MatchConfig, test: Option<Sprt>) -> Self {
        Self {
            timeouts: config.clock.map(|_| [0; 2]),
            openers_half_points: config.rules.opening().has_swaps().then_some(0),
            test: test.map(|test| (test, 0.0)),
            ..Self::default()
        }
    }

    pub fn add(&mut self, played: &MatchGame) {
        if let Some((side, _)) = played.forfeit {
            self.forfeits[played.entrant(side)] += 1;
        }
        if let Some(timeouts) = &mut self.timeouts
            && let Some(entrant) = played.timed_out()
        {
            timeouts[entrant] += 1;
        }
        if let Some(half_points) = &mut self.openers_half_points {
            *half_points += played.openers_half_points();
        }
        self.tally.add(played.number / 2, played.half_points());
        for (in_match, in_game) in self.thinking.iter_mut().zip(played.thinking) {
            in_match.total += in_game.total;
            in_match.moves += in_game.moves;
        }
        if !self.is_decided()
            && let Some((test, ratio)) = &mut self.test
        {
            *ratio = self.tally.log_likelihood_ratio(*test);
        }
    }

    pub fn is_decided(&self) -> bool {
        self.test.is_some_and(|(_, ratio)| ratio.abs() >= Sprt::BOUND)
    }

    /// The share of the points that went to whoever started.
    pub fn openers_score(&self) -> Option<f64> {
        self.openers_half_points
            .map(|half_points| half_points as f64 / (2 * self.tally.played().max(1)) as f64)
    }

    pub fn ms_per_move(&self) -> [f64; 2] {
        self.thinking.map(|time| time.total.as_secs_f64() * 1e3 / f64::from(time.moves.max(1)))
    }
}
