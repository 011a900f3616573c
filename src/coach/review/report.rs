//! What a review has found.

use std::cmp::Reverse;

use crate::coach::cause::Cause;
use crate::engine::{Analysis, Value};
use crate::rules::{Action, Game, Point, Seat, Side};

/// How many of each side's weak moves are reported.
const WEAK_MOVES: usize = 3;
/// How many mistakes get a board. The others get a sentence.
const DIAGRAMS: usize = 4;
/// A missed win of more moves than this teaches little.
const INSTRUCTIVE_WIN: usize = 7;
/// A swap2 colour with less chance than this was the wrong one.
const POOR_CHOICE: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    MissedWin,
    LosingMove,
    Weak,
    /// It looks like the losing move, but nothing would have held. It does not count as a mistake.
    AlreadyLost,
}

impl Kind {
    pub const COUNTED: [Self; 3] = [Self::LosingMove, Self::MissedWin, Self::Weak];
}

#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub kind: Kind,
    pub cause: Cause,
    /// What a move that missed a win then allowed, if it loses by force.
    pub loss: Option<Cause>,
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

pub(crate) struct Review {
    /// The game as it was reviewed.
    pub game: Game,
    /// Black's chance of winning after each move; none where the review did not get to it.
    pub chances: Vec<Option<f64>>,
    /// Of each move; none where the game was lost already, so that any move was as good.
    pub(super) accuracies: Vec<Option<f64>>,
    /// In the order of play, with the moves that came when the game was already lost.
    pub findings: Vec<Mistake>,
    /// The first moves, which set an opening and are not judged.
    pub opening: usize,
    /// Every position was solved.
    pub exact: bool,
}

/// How one side played.
pub(crate) struct Summary {
    pub side: Side,
    /// From 0 to 1; none if it made no move that could be judged.
    pub accuracy: Option<f64>,
    pub mistakes: [(Kind, usize); 3],
}

impl Review {
    /// The steps from an even game to a won one.
    pub const GRADES: i32 = 3;

    pub(super) fn new(game: &Game, opening: usize) -> Self {
        Self {
            game: game.clone(),
            chances: vec![None; game.moves()],
            accuracies: vec![None; game.moves()],
            findings: Vec::new(),
            opening,
            exact: true,
        }
    }

    /// Takes a finding that comes before all the others.
    pub(super) fn add(&mut self, found: Mistake) {
        // Of the moves after which one and the same win is proven, only the first is of note.
        let is_repeat = |later: &Mistake| {
            later.kind == Kind::AlreadyLost && later.side() == found.side() && !later.cause.is_oversight()
        };
        if found.kind != Kind::MissedWin
            && found.win().is_some()
            && self.findings.first().is_some_and(is_repeat)
        {
            self.findings.remove(0);
        }
        self.findings.insert(0, found);
    }

    /// Takes the first moves for a set opening, if they would otherwise be blamed. An oversight is no
    /// way to balance one.
    pub(super) fn treat_as_opening(&mut self, moves: usize) {
        let mut early = self.findings.iter().take_while(|found| found.number() <= moves).peekable();
        if early.peek().is_some() && early.all(|found| !found.cause.is_oversight()) {
            self.findings.retain(|found| found.number() > moves);
            self.opening = moves;
        }
    }

    pub(super) fn finish(mut self) -> Self {
        let mut weak_seen = [0; 2];
        self.findings.sort_by(|a, b| b.fall().total_cmp(&a.fall()));
        self.findings.retain(|found| {
            if found.kind != Kind::Weak {
                return true;
            }
            let seen = &mut weak_seen[found.side() as usize];
            *seen += 1;
            *seen <= WEAK_MOVES
        });
        self.findings.sort_by_key(Mistake::number);
        self
    }

    pub fn is_complete(&self) -> bool {
        self.chances.iter().all(Option::is_some)
    }

    /// The player who picked the worse colour, with that colour and its chance. Where offers follow
    /// the choice, they may be to blame instead.
    pub fn poor_choice(&self) -> Option<(Seat, Side, f64)> {
        let chosen = self.game.history().iter().rfind(|turn| matches!(turn.action, Action::Choose(_)))?;
        let side = self.game.side_of(chosen.seat);
        let last_of_opening = self.opening.checked_sub(1)?;
        let for_black = self.chances.get(last_of_opening).copied().flatten()?;
        let chance = if side == Side::First { for_black } else { 1.0 - for_black };
        let was_final = !self.game.colours_are_open() && !self.game.rules().opening().has_offers();
        (was_final && chance < POOR_CHOICE).then_some((chosen.seat, side, chance))
    }

    /// The mistake that brought about the loss in which a later move was made.
    pub fn blamed_for(&self, later: &Mistake) -> Option<&Mistake> {
        let earlier = self.mistakes().take_while(|made| made.number() < later.number());
        earlier.filter(|made| made.side() == later.side()).last().filter(|made| made.kind != Kind::Weak)
    }

    /// In the order of play, which is how `retry` counts them.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.findings.iter().filter(|found| found.kind != Kind::AlreadyLost)
    }

    /// A finding's place among the mistakes, from 1.
    pub fn mistake_number(&self, found: &Mistake) -> Option<usize> {
        self.mistakes().position(|mistake| mistake.number() == found.number()).map(|index| index + 1)
    }

    pub fn summaries(&self) -> [Summary; 2] {
        Side::BOTH.map(|side| {
            let count =
                |kind| self.mistakes().filter(|made| made.side() == side && made.kind == kind).count();
            Summary {
                side,
                accuracy: self.accuracy(side),
                mistakes: Kind::COUNTED.map(|kind| (kind, count(kind))),
            }
        })
    }

    /// The mean over a side's moves that could be judged.
    fn accuracy(&self, side: Side) -> Option<f64> {
        let moves = self.accuracies.iter().zip(self.game.starter().alternating()).skip(self.opening);
        let own = moves.filter(|&(_, mover)| mover == side);
        let accuracies: Vec<f64> = own.filter_map(|(&accuracy, _)| accuracy).collect();
        if accuracies.is_empty() {
            return None;
        }
        Some(accuracies.iter().sum::<f64>() / accuracies.len() as f64)
    }

    /// Black's lead after each move, in grades.
    pub fn leads(&self) -> Vec<Option<i32>> {
        let lead = |chance: f64| ((chance - 0.5) * 2.0 * f64::from(Self::GRADES)).round() as i32;
        self.chances.iter().map(|chance| chance.map(lead)).collect()
    }

    /// The findings that get a board, in the order of play.
    pub fn illustrated(&self) -> Vec<&Mistake> {
        let mut chosen: Vec<&Mistake> = self.findings.iter().collect();
        // A win that is given away and missed at once would be the same picture twice.
        chosen.dedup_by(|later, earlier| {
            let pair =
                earlier.win().is_some() && earlier.kind != Kind::MissedWin && later.kind == Kind::MissedWin;
            pair && later.number() == earlier.number() + 1
        });
        // What changed the result matters most, and the last mistakes decided the game.
        let is_minor = |found: &Mistake| match found.kind {
            Kind::LosingMove => false,
            Kind::MissedWin => found.win().is_some_and(|win| win.moves_to_win > INSTRUCTIVE_WIN),
            Kind::Weak | Kind::AlreadyLost => true,
        };
        chosen.sort_by_key(|found| (is_minor(found), Reverse(found.number())));
        chosen.truncate(DIAGRAMS);
        chosen.sort_by_key(|found| found.number());
        chosen
    }
}
