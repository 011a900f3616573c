//! The checker of proofs. It uses only the referee in `rules`, and searches for nothing.
//!
//! It plays the winner's moves against every legal defence. A defence that the proof does not list
//! is answered with the proof's threat. To play that out after each of some 200 moves, at each turn,
//! would take too long. So the threat is checked once as if the defender had passed, which also gives
//! its [`Tolerance`]: where further stones of the defender's cannot harm it. It is then played out
//! again only after the moves that could.

mod position;
#[cfg(test)]
mod tests;
mod tolerance;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(super) use position::Position;
pub(super) use tolerance::Tolerance;

use super::strategy::{Attack, Replies, Strategy};
use crate::rules::{Action, Board, Game, Point, Side};

/// The results for shared parts of a proof are forgotten when there are so many, to bound the memory.
const MOST_CACHED_RESULTS: usize = 10_000;

/// A proof, or a part of one, that has passed.
#[derive(Clone)]
pub(crate) struct Checked {
    /// The most moves that the winner needs.
    pub moves: u32,
    pub(super) tolerance: Tolerance,
}

/// Where and why a proof fails.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    /// The moves that lead there from the start of the proof.
    pub line: Vec<Action>,
    pub kind: GapKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GapKind {
    /// The last move of the line is not legal.
    IllegalMove,
    /// The last move of the line is a defence, and the proof has no answer to it that wins.
    Unanswered,
    /// The defender wins with the last move of the line.
    DefenderWins,
    /// The line ends before the game is won.
    NotWon,
}

/// Checks that a strategy wins a game that is not over, and has no step of an opening left.
pub(crate) fn check(game: &Game, strategy: &Strategy) -> Result<Checked, Gap> {
    match strategy {
        Strategy::WinnerMoves(attack) => Checker::new(game, game.to_move()).attack(attack),
        // A second pass would draw.
        Strategy::LoserMoves(_) if game.pass_draws() => Err(Gap::at(Action::Pass, GapKind::Unanswered)),
        Strategy::LoserMoves(replies) => Checker::new(game, game.to_move().opponent()).replies(replies),
    }
}

pub(super) struct Checker {
    pub position: Position,
    /// By the address of an attack, which the value keeps alive, and the board.
    remembered: FxHashMap<(usize, Board), (Arc<Attack>, Checked)>,
}

impl Gap {
    pub(super) fn at(action: Action, kind: GapKind) -> Self {
        Self { line: vec![action], kind }
    }

    pub(super) fn here(kind: GapKind) -> Self {
        Self { line: Vec::new(), kind }
    }

    /// The same gap, seen from one move earlier.
    pub(super) fn after(self, point: Point) -> Self {
        self.after_action(Action::Place(point))
    }

    pub(super) fn after_action(mut self, action: Action) -> Self {
        self.line.insert(0, action);
        self
    }
}

impl Checked {
    /// Takes in another line that the same position may lead to.
    pub(super) fn include(&mut self, other: &Self) {
        self.moves = self.moves.max(other.moves);
        self.tolerance.tighten_to(&other.tolerance);
    }
}

impl Checker {
    pub fn new(game: &Game, winner: Side) -> Self {
        Self::at(Position::new(game, winner))
    }

    pub fn at(position: Position) -> Self {
        Self { position, remembered: FxHashMap::default() }
    }

    /// Runs a check with a stone on the board, and takes that off again.
    pub fn with_stone<T>(&mut self, point: Point, side: Side, check: impl FnOnce(&mut Self) -> T) -> T {
        self.position.place(point, side);
        let result = check(self);
        self.position.remove(point, side);
        result
    }

    /// The winner is to move. `Some` if a move wins at once.
    pub fn win_at_once(&self) -> Option<(Point, Checked)> {
        let point = self.position.winning_point(self.position.winner)?;
        Some((point, Checked { moves: 1, tolerance: Tolerance::of_winning_move(&self.position, point) }))
    }

    /// The winner is to move.
    pub fn attack(&mut self, attack: &Arc<Attack>) -> Result<Checked, Gap> {
        if let Some((_, checked)) = self.win_at_once() {
            return Ok(checked);
        }
        // Only a shared part of a proof can be met twice, and only a branching one is worth remembering.
        let is_worth_remembering = Arc::strong_count(attack) > 1 && attack.replies.threat.is_some();
        let key = is_worth_remembering.then(|| (Arc::as_ptr(attack) as usize, self.position.board().clone()));
        if let Some((_, checked)) = key.as_ref().and_then(|key| self.remembered.get(key)) {
            return Ok(checked.clone());
        }
        let (point, winner) = (attack.point, self.position.winner);
        if !self.position.is_legal(point, winner) {
            return Err(Gap::at(Action::Place(point), GapKind::IllegalMove));
        }
        let after = self.with_stone(point, winner, |checker| checker.replies(&attack.replies));
        let checked = self.before_move(point, after.map_err(|gap| gap.after(point))?);
        if let Some(key) = key {
            if self.remembered.len() == MOST_CACHED_RESULTS {
                self.remembered.clear();
            }
            self.remembered.insert(key, (attack.clone(), checked.clone()));
        }
        Ok(checked)
    }

    /// What holds before the winner's move, given what holds after it.
    pub fn before_move(&self, point: Point, mut after: Checked) -> Checked {
        after.moves += 1;
        after.tolerance.keep_playable(&self.position, point);
        after
    }

    /// The defender is to move.
    pub fn replies(&mut self, replies: &Replies) -> Result<Checked, Gap> {
        let defender = self.position.winner.opponent();
        let mut checked = self.check_defender_cannot_end_game()?;
        let mut listed = Vec::new();
        for defence in &replies.listed {
            // Where a threat is played out after another move, that move may have taken the point.
            if self.position.is_legal(defence.point, defender) {
                let answered =
                    self.with_stone(defence.point, defender, |checker| checker.attack(&defence.answer));
                checked.include(&answered.map_err(|gap| gap.after(defence.point))?);
                listed.push(defence.point);
            }
        }
        let threat = replies.threat.as_ref();
        let after_pass = self.answer_with(threat);
        if after_pass.is_none() && self.position.allows_pass() {
            return Err(Gap::at(Action::Pass, GapKind::Unanswered));
        }
        for point in self.moves_that_matter(after_pass.as_ref(), &mut checked) {
            if listed.contains(&point) {
                continue;
            }
            if self.position.mirrors_any(point, &listed) {
                // One more stone could spoil the symmetry.
                checked.tolerance = Tolerance::zero(&self.position);
                continue;
            }
            let answered = self.with_stone(point, defender, |checker| checker.answer_with(threat));
            checked.include(&answered.ok_or(Gap::at(Action::Place(point), GapKind::Unanswered))?);
        }
        Ok(checked)
    }

    /// The defender is to move, and must have neither a win nor a draw at once.
    pub fn check_defender_cannot_end_game(&self) -> Result<Checked, Gap> {
        if let Some(point) = self.position.winning_point(self.position.winner.opponent()) {
            return Err(Gap::at(Action::Place(point), GapKind::DefenderWins));
        }
        if self.position.board().empty_points() == 0 {
            return Err(Gap::here(GapKind::NotWon));
        }
        Ok(Checked { moves: 0, tolerance: Tolerance::of_defenders_turn(&self.position) })
    }

    /// The winner is to move, and wins at once or carries out a threat. `None` if neither works.
    pub fn answer_with(&mut self, threat: Option<&Arc<Attack>>) -> Option<Checked> {
        match threat {
            Some(threat) => self.attack(threat).ok(),
            None => self.win_at_once().map(|(_, checked)| checked),
        }
    }

    /// The defender's legal moves that could spoil what wins after a pass, or all of them if nothing
    /// does. The other moves lose as a pass would, so `checked` is changed to cover them.
    pub fn moves_that_matter(&self, after_pass: Option<&Checked>, checked: &mut Checked) -> Vec<Point> {
        let position = &self.position;
        let mut points = match after_pass {
            Some(after_pass) => {
                checked.include(&Checked {
                    moves: after_pass.moves,
                    tolerance: after_pass.tolerance.less_one_stone(),
                });
                after_pass.tolerance.critical_points(position)
            }
            None => {
                // Further stones could use up the defender's moves, and with them the board.
                checked.tolerance = Tolerance::zero(position);
                position.empty_points()
            }
        };
        points.retain(|&point| {
            let is_legal = position.is_legal(point, position.winner.opponent());
            if !is_legal {
                checked.tolerance.keep_forbidden(position, point);
            }
            is_legal
        });
        points
    }
}
