//! One move that a review has something to say about.

use super::explanation::Explanation;
use crate::coach::cause::{self, Cause};
use crate::engine::{Analysis, Engine, Value};
use crate::rules::{Action, Game, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    MissedWin,
    LosingMove,
    Weak,
    /// The game was lost already, but another move would have held out longer.
    GaveIn,
    /// It looks like the losing move, but nothing would have held. It does not count as a mistake.
    AlreadyLost,
}

impl Kind {
    pub const COUNTED: [Self; 4] = [Self::LosingMove, Self::MissedWin, Self::Weak, Self::GaveIn];
}

/// A move of the game.
pub(super) struct PlayedMove<'a> {
    pub before: &'a Game,
    pub played: Action,
    pub after: Game,
}

impl<'a> PlayedMove<'a> {
    pub fn new(before: &'a Game, played: Action) -> Self {
        let mut after = before.clone();
        // The move has been played once, though it may have been a forbidden one.
        let _ = after.play_recorded(played);
        Self { before, played, after }
    }
}

/// What the searches made of a move.
#[derive(Clone)]
pub(super) struct Appraisal {
    pub played: Action,
    /// The position before the move, with the best move first in its line.
    pub best: Analysis,
    /// The position after the move, for the opponent.
    pub reply: Analysis,
}

impl Appraisal {
    /// The player's chance after the move.
    pub fn chance(&self) -> f64 {
        1.0 - self.reply.chance()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub kind: Kind,
    /// The cause that a full review and JSON give.
    pub cause: Cause,
    /// What a move that missed a win then allowed, if it loses by force.
    pub loss: Option<Cause>,
    /// What a brief review says. Its own cause is the plainer of the two above.
    pub explanation: Explanation,
    /// What was proven before the move, for the side that made it.
    pub value: Value,
    /// The game just before the move.
    pub before: Game,
    /// A stone or a pass.
    pub played: Action,
    /// The position with the move that is offered instead, which starts its line.
    pub better: Option<Analysis>,
    /// The position after the move played, for the opponent.
    pub reply: Analysis,
}

impl Mistake {
    /// `best` is the position before the move, and `reply` the position after it.
    pub(super) fn new(
        engine: &mut Engine,
        kind: Kind,
        made: &PlayedMove<'_>,
        best: &Analysis,
        reply: &Analysis,
    ) -> Self {
        let allowed = cause::allowed(engine, &made.after, reply);
        let (cause, loss) = if kind == Kind::MissedWin {
            let loss = (reply.value == Value::Win).then_some(allowed);
            (cause::missed(engine, made.before, &best.proof()), loss)
        } else {
            (allowed, None)
        };
        let better = (kind != Kind::AlreadyLost).then(|| best.clone());
        let better_move = better.as_ref().and_then(|better| better.line.first().copied());
        // That a move loses is a plainer lesson than a win that takes some finding.
        let is_plain_win = matches!(cause, Cause::MissedFive(_) | Cause::MissedOpenFour(_));
        let lost = loss.as_ref().filter(|_| !is_plain_win);
        let plainest = lost.unwrap_or(&cause).clone();
        Self {
            kind,
            explanation: Explanation::new(engine, made, plainest, reply, better_move),
            cause,
            loss,
            value: best.value,
            before: made.before.clone(),
            played: made.played,
            better,
            reply: reply.clone(),
        }
    }

    pub fn number(&self) -> usize {
        self.before.moves() + 1
    }

    pub fn side(&self) -> Side {
        self.before.to_move()
    }

    pub fn better_move(&self) -> Option<Point> {
        self.better.as_ref()?.line.first().copied()
    }

    /// The win that was missed, from before the move; or the opponent's, from after it.
    pub fn win(&self) -> Option<&Analysis> {
        let analysis = if self.kind == Kind::MissedWin { self.better.as_ref()? } else { &self.reply };
        Some(analysis).filter(|analysis| analysis.value == Value::Win)
    }

    /// The play of that win; empty if there is none.
    pub fn winning_line(&self) -> &[Point] {
        self.win().map_or(&[], |win| &win.line)
    }

    /// The player's chance with the better move, and with the one played.
    pub fn chances(&self) -> (Option<f64>, f64) {
        (self.better.as_ref().map(Analysis::chance), 1.0 - self.reply.chance())
    }

    pub fn fall(&self) -> f64 {
        let (better, played) = self.chances();
        better.map_or(0.0, |better| better - played)
    }
}
