//! A player's results against the computer and at puzzles, the lessons done, and the level to try next.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Level;
use crate::rules::{Rule, Rules, Size};

/// With so many more losses than wins, and no level beaten, an easier one is suggested. Above the
/// usual level, one is enough.
const DEMOTION_MARGIN: u32 = 3;

/// What makes games alike enough to be counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Game { size: Size, win: i32, rule: Rule },
    Puzzles,
}

impl Activity {
    pub fn game(rules: Rules) -> Self {
        Self::Game { size: rules.size(), win: rules.win(), rule: rules.rule() }
    }

    pub fn rules(self) -> Option<Rules> {
        let Self::Game { size, win, rule } = self else { return None };
        Rules::new(size, win).ok()?.with_rule(rule).ok()
    }
}

/// A puzzle is won when it is solved, and lost when it is given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won { helped: bool },
    Drawn { helped: bool },
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub won: u32,
    /// Of the wins, those with the coach's help or a move taken back.
    pub helped: u32,
    pub drawn: u32,
    /// As `helped`, and the draws that were agreed.
    pub helped_draws: u32,
    pub lost: u32,
}

impl Results {
    pub fn played(&self) -> u32 {
        self.won.saturating_add(self.drawn).saturating_add(self.lost)
    }

    /// Counts an ending so many times; -1 takes it back.
    pub fn add(&mut self, ending: Ending, times: i32) {
        let count = |total: &mut u32| *total = total.saturating_add_signed(times);
        match ending {
            Ending::Won { helped } => {
                count(&mut self.won);
                if helped {
                    count(&mut self.helped);
                }
            }
            Ending::Drawn { helped } => {
                count(&mut self.drawn);
                if helped {
                    count(&mut self.helped_draws);
                }
            }
            Ending::Lost => count(&mut self.lost),
        }
    }

    /// Where the best play is a draw, holding the computer to one is all that can be asked.
    fn is_mastered(&self, draws_count: bool) -> bool {
        let mut successes = self.won.saturating_sub(self.helped);
        if draws_count {
            successes = successes.saturating_add(self.drawn.saturating_sub(self.helped_draws));
        }
        successes > self.lost
    }
}

/// One finished game or puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CountedResult {
    pub activity: Activity,
    /// None for a puzzle from a file.
    pub level: Option<Level>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelResults {
    pub activity: Activity,
    pub levels: BTreeMap<Option<Level>, Results>,
}

impl LevelResults {
    /// The level above the highest that is mastered. Before any is, the lowest that was tried, or the one below.
    pub fn suggestion(&self) -> Option<Level> {
        let is_tictactoe =
            matches!(self.activity, Activity::Game { size, win, .. } if win == size.longer_side());
        let mut tried = self.levels.iter().filter_map(|(&level, results)| Some((level?, results)));
        if let Some((mastered, _)) = tried.clone().rfind(|(_, results)| results.is_mastered(is_tictactoe)) {
            return Some(Level::new(mastered.number() + 1).unwrap_or(mastered));
        }
        let (lowest, results) = tried.next()?;
        let margin = if lowest > Level::default() { 1 } else { DEMOTION_MARGIN };
        if results.lost >= results.won.saturating_add(margin) {
            return Some(Level::new(lowest.number() - 1).unwrap_or(lowest));
        }
        Some(lowest)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub activities: Vec<LevelResults>,
    /// The keys of the lessons that are done.
    pub lessons: BTreeSet<String>,
}

impl Progress {
    pub fn results_mut(&mut self, activity: Activity, level: Option<Level>) -> &mut Results {
        let index =
            self.activities.iter().position(|ladder| ladder.activity == activity).unwrap_or_else(|| {
                self.activities.push(LevelResults { activity, levels: BTreeMap::new() });
                self.activities.len() - 1
            });
        self.activities[index].levels.entry(level).or_default()
    }

    /// Counts a result, in place of the one that the same game had before a move was taken back.
    pub fn count(&mut self, result: CountedResult, replaced: Option<CountedResult>) {
        if let Some(old) = replaced {
            self.results_mut(old.activity, old.level).add(old.ending, -1);
        }
        self.results_mut(result.activity, result.level).add(result.ending, 1);
        for ladder in &mut self.activities {
            ladder.levels.retain(|_, results| results.played() > 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Ending::*;
    use super::*;

    #[test]
    fn the_next_level_is_earned_without_help() {
        const WON: Ending = Won { helped: false };
        let [gomoku, tictactoe] = [(15, 5), (3, 3)].map(|(side, win)| Activity::Game {
            size: Size::square(side),
            win,
            rule: Rule::Freestyle,
        });
        for (activity, endings, suggested) in [
            (gomoku, &[(3, WON)][..], 4),
            (gomoku, &[(3, Won { helped: true })], 3),
            (gomoku, &[(3, WON), (3, Lost)], 3),
            (gomoku, &[(2, WON), (5, Lost)], 3),
            (gomoku, &[(3, Lost); 3], 2),
            (gomoku, &[(1, Lost); 3], 1),
            (gomoku, &[(6, WON)], 6),
            (gomoku, &[(6, Lost)], 5),
            (gomoku, &[(3, Drawn { helped: false })], 3),
            (tictactoe, &[(3, Drawn { helped: false })], 4),
            (tictactoe, &[(3, Drawn { helped: true })], 3),
        ] {
            let mut progress = Progress::default();
            for &(level, ending) in endings {
                progress.count(CountedResult { activity, level: Level::new(level), ending }, None);
            }
            assert_eq!(progress.activities[0].suggestion(), Level::new(suggested), "{endings:?}");
        }
    }
}
