//! What a review has found.

use super::mistake::{Kind, Mistake};
use crate::engine::Limits;
use crate::rules::{Action, Game, Seat, Side};

/// How many of each side's weak moves are reported.
const WEAK_MOVES: usize = 3;
/// A swap2 colour with less chance than this was the wrong one.
const POOR_CHOICE: f64 = 0.25;

pub(crate) struct Review {
    /// The game as it was reviewed.
    pub game: Game,
    /// Black's chance of winning after each move; none where the review did not get to it.
    pub chances: Vec<Option<f64>>,
    /// Of each side, from 0 to 1; none if it made no move that could be judged.
    pub(super) accuracies: [Option<f64>; 2],
    /// In the order of play, with the moves that came when the game was already lost.
    pub findings: Vec<Mistake>,
    /// The first moves, which set an opening and are not judged.
    pub opening: usize,
    /// Every position was solved.
    pub exact: bool,
    /// The limits that the player had set for each position.
    pub limits: Limits,
    /// The side of the person who played against the computer.
    pub player: Option<Side>,
}

/// How one side played.
pub(crate) struct Summary {
    pub side: Side,
    /// From 0 to 1; none if it made no move that could be judged.
    pub accuracy: Option<f64>,
    pub mistakes: [(Kind, usize); 4],
}

impl Review {
    /// The steps from an even game to a won one.
    pub const GRADES: i32 = 3;

    pub(super) fn new(game: &Game, opening: usize, limits: Limits) -> Self {
        Self {
            game: game.clone(),
            chances: vec![None; game.moves()],
            accuracies: [None; 2],
            findings: Vec::new(),
            opening,
            exact: true,
            limits,
            player: None,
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

    /// Takes a finding in the place of any other on the same move.
    pub(super) fn replace(&mut self, found: Mistake) {
        self.findings.retain(|other| other.number() != found.number());
        let index = self.findings.partition_point(|other| other.number() < found.number());
        self.findings.insert(index, found);
    }

    pub(super) fn drop_lesser_weak_moves(&mut self) {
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
        let earlier = self.mistakes().filter(|made| made.number() < later.number());
        let own = earlier.filter(|made| made.side() == later.side() && made.kind != Kind::GaveIn);
        own.last().filter(|made| made.kind != Kind::Weak)
    }

    /// In the order of play, except that the moves which gave in come last. Scripts that knew nothing
    /// of those rely on the places of the others.
    pub fn findings_as_numbered(&self) -> impl Iterator<Item = &Mistake> {
        let gave_in = self.findings.iter().filter(|found| found.kind == Kind::GaveIn);
        self.findings.iter().filter(|found| found.kind != Kind::GaveIn).chain(gave_in)
    }

    /// In the order in which `retry` counts them.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.findings_as_numbered().filter(|found| found.kind != Kind::AlreadyLost)
    }

    /// Whether a move of this number is among the mistakes.
    pub(super) fn has_mistake_at(&self, number: usize) -> bool {
        self.mistakes().any(|mistake| mistake.number() == number)
    }

    /// `None` if the game was drawn, or has not ended.
    pub fn loser(&self) -> Option<Side> {
        Some(self.game.outcome()?.winner()?.opponent())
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
                accuracy: self.accuracies[side as usize],
                mistakes: Kind::COUNTED.map(|kind| (kind, count(kind))),
            }
        })
    }

    /// Black's lead after each move, in grades.
    pub fn leads(&self) -> Vec<Option<i32>> {
        let lead = |chance: f64| ((chance - 0.5) * 2.0 * f64::from(Self::GRADES)).round() as i32;
        self.chances.iter().map(|chance| chance.map(lead)).collect()
    }
}
