//! The statistics of a match, from the first player's side.

use std::collections::HashMap;

#[derive(Default)]
pub(crate) struct Tally {
    /// Losses, draws and wins.
    pub games: [usize; 3],
    /// Pairs of games from one opening, by half points. They vary less than single games do.
    pairs: [usize; 5],
    /// The half points of each game whose partner has not ended, by the number of its pair.
    unpaired: HashMap<usize, usize>,
}

/// A sequential test of "stronger by `elo[1]`" against "by `elo[0]`", wrong one time in twenty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sprt {
    pub elo: [f64; 2],
}

impl Sprt {
    /// The logarithm of 0.95 / 0.05.
    pub const BOUND: f64 = 2.944;
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.001, 0.999);
    400.0 * (score / (1.0 - score)).log10()
}

impl Tally {
    pub fn add(&mut self, pair: usize, half_points: usize) {
        self.games[half_points] += 1;
        match self.unpaired.remove(&pair) {
            Some(other) => self.pairs[half_points + other] += 1,
            None => {
                self.unpaired.insert(pair, half_points);
            }
        }
    }

    pub fn played(&self) -> usize {
        self.games.iter().sum()
    }

    pub fn score(&self) -> f64 {
        if self.played() == 0 {
            return 0.5;
        }
        let [_, draws, wins] = self.games;
        (draws as f64 / 2.0 + wins as f64) / self.played() as f64
    }

    /// The score of the complete pairs alone. A game whose partner is still running is biased by
    /// its opening.
    fn paired_score(&self) -> f64 {
        let half_points: usize = self.pairs.iter().enumerate().map(|(points, count)| points * count).sum();
        match self.pairs.iter().sum::<usize>() {
            0 => 0.5,
            pairs => half_points as f64 / (4 * pairs) as f64,
        }
    }

    /// The variance of that score. A little of every result is assumed, so that a few equal pairs
    /// do not look like certainty.
    fn variance(&self) -> f64 {
        let counts = self.pairs.map(|count| count as f64 + 0.2);
        let total: f64 = counts.iter().sum();
        let deviation = |(half_points, count): (usize, &f64)| {
            count * (half_points as f64 / 4.0 - self.paired_score()).powi(2)
        };
        counts.iter().enumerate().map(deviation).sum::<f64>() / total / total
    }

    /// The difference in Elo, and half the width of its 95% interval.
    pub fn elo(&self) -> (f64, f64) {
        let score = self.score();
        let error = self.score_error();
        (elo(score), (elo(score + error) - elo(score - error)) / 2.0)
    }

    /// Whether that interval has two ends. It has not if the true score could be 0% or 100%.
    pub fn has_bounded_elo(&self) -> bool {
        self.score().min(1.0 - self.score()) > self.score_error()
    }

    /// Half the width of the score's 95% interval.
    fn score_error(&self) -> f64 {
        1.96 * self.variance().sqrt()
    }

    /// The logarithm of the likelihood ratio, by the normal approximation.
    pub fn log_likelihood_ratio(&self, test: Sprt) -> f64 {
        let [low, high] = test.elo.map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * self.paired_score() - low - high) / (2.0 * self.variance())
    }
}

#[cfg(test)]
#[test]
fn three_wins_in_four_are_191_elo() {
    let mut tally = Tally::default();
    for game in 0..400 {
        tally.add(game / 2, if game % 4 == 0 { 0 } else { 2 });
    }
    let (elo, error) = tally.elo();
    assert_eq!((elo.round(), error.round()), (191.0, 32.0));
    assert!(tally.log_likelihood_ratio(Sprt { elo: [0.0, 10.0] }) > Sprt::BOUND);
    assert!(tally.log_likelihood_ratio(Sprt { elo: [300.0, 320.0] }) < -Sprt::BOUND);
}

#[cfg(test)]
#[test]
fn a_few_games_put_no_bound_on_the_elo() {
    let mut tally = Tally::default();
    for (game, half_points) in [2, 2, 0, 0].into_iter().enumerate() {
        tally.add(game / 2, half_points);
    }
    assert!(!tally.has_bounded_elo());
    for game in 4..20 {
        tally.add(game / 2, 1);
    }
    assert!(tally.has_bounded_elo());
}
