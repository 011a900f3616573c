//! A review's searches, within its budget.

use std::time::Instant;

use super::budget::WorkBudget;
use crate::coach::moves::game_after;
use crate::engine::{Analysis, Engine, Value, Wanted};
use crate::rules::{Action, Game, Point};

/// How many moves are checked before a position is given up.
const TRIES: usize = 3;

pub(super) struct Searcher<'a> {
    pub engine: &'a mut Engine,
    pub budget: WorkBudget,
}

/// The units of work for the searches that seek the cause of one loss.
#[derive(Clone, Copy)]
pub(super) struct CheckSizes {
    /// For the check on a move that is to be offered.
    check: u32,
    /// The longest search that has rejected a move. No move is offered after a shorter one.
    deepest: u32,
}

impl Searcher<'_> {
    pub fn check_sizes(&self) -> CheckSizes {
        CheckSizes { check: self.budget.check_units(), deepest: 1 }
    }

    pub fn first_search(&mut self, game: &Game) -> Analysis {
        self.engine.analyze(game, self.budget.limits(1), &mut |_| {})
    }

    /// A position is worth at least what the move played made of it, which `next` tells.
    pub fn first_search_before(&mut self, before: &Game, played: Action, next: &Analysis) -> Analysis {
        let Some(stone) = played.point() else { return self.first_search(before) };
        let as_played = next.preceded(stone);
        if as_played.value == Value::Win {
            // The game's own way to the win may be a long one.
            return match self.engine.prove_win(before, self.budget.limits(1).divided(2)) {
                Some(proof) if !proof.line.is_empty() && proof.moves < as_played.moves_to_win => {
                    Analysis::proven(Value::Win, proof)
                }
                _ => as_played,
            };
        }
        let found = self.first_search(before);
        if found.value == Value::Unknown && as_played.score > found.score {
            Analysis { value: Value::Unknown, ..as_played }
        } else {
            found
        }
    }

    pub fn deeper_search(&mut self, game: &Game, wanted: Wanted<'_>, units: u32) -> Analysis {
        let ranking = self.engine.rank(game, wanted, self.budget.limits(units), &mut |_| {});
        self.budget.spend(units, ranking.analysis.nodes, ranking.analysis.elapsed);
        ranking.candidates.into_iter().next().unwrap_or(ranking.analysis)
    }

    /// The position with the first move of a line forced, looked at from after that move.
    pub fn check(&mut self, game: &Game, found: Analysis, units: u32) -> Analysis {
        let Some(&point) = found.line.first() else { return found };
        let Some(next) = game_after(game, point) else { return found };
        self.deeper_search(&next, Wanted::Best(1), units).preceded(point)
    }

    /// Whether the side to move is proven to win within so many moves.
    pub fn wins_within(&mut self, game: &Game, moves: usize, units: u32) -> bool {
        let started = Instant::now();
        let proof = self.engine.prove_win_within(game, moves, self.budget.limits(units));
        self.budget.spend(units, self.engine.nodes(), started.elapsed());
        proof.is_some()
    }

    /// A move other than the one played that keeps the score above `floor`; or else the best score that was seen.
    pub fn find_defence(
        &mut self,
        game: &Game,
        played: Option<Point>,
        floor: i32,
        sizes: &mut CheckSizes,
    ) -> Result<Analysis, i32> {
        let mut failed = Vec::from_iter(played);
        let mut best = i32::MIN;
        for _ in 0..TRIES {
            let mut units = self.budget.affordable(sizes.check / 10);
            let mut found = self.deeper_search(game, Wanted::BestExcept(&failed), units);
            let Some(&point) = found.line.first() else { break };
            let short = self.budget.affordable(sizes.check / 5).max(units);
            let full = self.budget.affordable(sizes.check).max(sizes.deepest);
            // Once the budget is spent only a clear defence is worth a check, and only a short one. But a
            // move that leaves its side ahead is always checked, or the defeat would run back to the first move.
            let is_promising = if self.budget.affords(sizes.check) || found.score >= 0 {
                found.score > floor
            } else {
                found.score > floor / 2 && (full <= sizes.check / 5 || self.budget.affords(full))
            };
            // Most moves that fail do so in the short check.
            let stages: &[u32] = if full > short { &[short, full] } else { &[short] };
            for &stage in stages {
                if is_promising && found.score > floor && found.value == Value::Unknown {
                    found = self.check(game, found, stage);
                    units = stage;
                }
            }
            if is_promising && found.score > floor {
                return Ok(found);
            }
            if found.value == Value::Unknown {
                sizes.deepest = sizes.deepest.max(units);
            }
            best = best.max(found.score);
            if !is_promising {
                break;
            }
            failed.push(point);
        }
        Err(best)
    }
}
