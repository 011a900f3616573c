//! A review's searches, within its effort.

use super::effort::Effort;
use crate::coach::moves::after;
use crate::engine::{Analysis, Engine, Value, Wanted};
use crate::rules::{Action, Game, Point};

/// How many moves are checked before a position is given up.
const TRIES: usize = 3;

pub(super) struct Searcher<'a> {
    pub engine: &'a mut Engine,
    pub effort: Effort,
}

/// The looks for the searches that seek the cause of one loss.
#[derive(Clone, Copy)]
pub(super) struct Inquiry {
    /// For the check on a move that is to be offered.
    check: u32,
    /// The most on whose estimate a move has been given up. No move is offered on less.
    deepest: u32,
}

impl Searcher<'_> {
    pub fn inquiry(&self) -> Inquiry {
        Inquiry { check: self.effort.check(), deepest: 1 }
    }

    pub fn look(&mut self, game: &Game) -> Analysis {
        self.engine.analyze(game, self.effort.looks(1), &mut |_| {})
    }

    /// A position is worth at least what the move played made of it, which `next` tells.
    pub fn look_before(&mut self, before: &Game, played: Action, next: &Analysis) -> Analysis {
        match played.point().map(|stone| next.preceded(stone)) {
            Some(own) if own.value == Value::Win => {
                // The game's own way to the win may be a long one.
                let found = self.engine.prove_win(before, self.effort.looks(1).divided(2));
                let shorter = found.filter(|proof| !proof.line.is_empty() && proof.moves < own.moves_to_win);
                shorter.map_or(own, |proof| Analysis::proven(Value::Win, proof))
            }
            own => {
                let found = self.look(before);
                let own = own.filter(|own| found.value == Value::Unknown && own.score > found.score);
                own.map_or(found, |own| Analysis { value: Value::Unknown, ..own })
            }
        }
    }

    pub fn closer_look(&mut self, game: &Game, wanted: Wanted<'_>, looks: u32) -> Analysis {
        let ranking = self.engine.rank(game, wanted, self.effort.looks(looks), &mut |_| {});
        self.effort.spend(looks, ranking.analysis.nodes, ranking.analysis.elapsed);
        ranking.candidates.into_iter().next().unwrap_or(ranking.analysis)
    }

    /// The position with the first move of a line forced, looked at from after that move.
    pub fn check(&mut self, game: &Game, found: Analysis, looks: u32) -> Analysis {
        let Some((point, next)) = found.line.first().and_then(|&point| Some((point, after(game, point)?)))
        else {
            return found;
        };
        self.closer_look(&next, Wanted::Best(1), looks).preceded(point)
    }

    /// A move other than the one played that keeps the score above `floor`; or else the best score that was seen.
    pub fn rescue(
        &mut self,
        game: &Game,
        played: Option<Point>,
        floor: i32,
        inquiry: &mut Inquiry,
    ) -> Result<Analysis, i32> {
        let (mut failed, mut best) = (Vec::from_iter(played), i32::MIN);
        for _ in 0..TRIES {
            let mut looks = self.effort.affordable(inquiry.check / 10);
            let mut found = self.closer_look(game, Wanted::BestExcept(&failed), looks);
            let Some(&point) = found.line.first() else { break };
            let short = self.effort.affordable(inquiry.check / 5).max(looks);
            let full = self.effort.affordable(inquiry.check).max(inquiry.deepest);
            // Once the effort is spent only a clear defence is worth a check, and only a short one. But a
            // move that leaves its side ahead is always checked, or the defeat would run back to the first move.
            let is_promising = match self.effort.affords(inquiry.check) || found.score >= 0 {
                true => found.score > floor,
                false => found.score > floor / 2 && (full <= inquiry.check / 5 || self.effort.affords(full)),
            };
            // Most moves that fail do so in the short check.
            for stage in [short].into_iter().chain((full > short).then_some(full)) {
                if is_promising && found.score > floor && found.value == Value::Unknown {
                    (found, looks) = (self.check(game, found, stage), stage);
                }
            }
            if is_promising && found.score > floor {
                return Ok(found);
            }
            if found.value == Value::Unknown {
                inquiry.deepest = inquiry.deepest.max(looks);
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
