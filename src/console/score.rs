//! The running score.

use super::table::{Table, scorers};
use crate::output::{Score, Scorer};
use crate::settings::Settings;

/// The results of the games before the current one.
#[derive(Default)]
pub(super) struct Scores(Vec<(Scorer, usize)>);

impl Scores {
    pub fn add(&mut self, scorer: Scorer) {
        match self.0.iter_mut().find(|(known, _)| *known == scorer) {
            Some((_, count)) => *count += 1,
            None => self.0.push((scorer, 1)),
        }
    }

    /// The score between the players of `settings`; `None` before they have finished a game.
    pub fn between(&self, settings: &Settings, current: Option<&Table>) -> Option<Score> {
        let [first, second] = scorers(settings);
        let score = [first, second, Scorer::Nobody].map(|scorer| {
            let earlier = self.0.iter().find(|(known, _)| *known == scorer).map_or(0, |(_, count)| *count);
            (scorer, earlier + usize::from(current.is_some_and(|table| table.winner == Some(scorer))))
        });
        score.iter().any(|&(_, count)| count > 0).then_some(score)
    }
}
