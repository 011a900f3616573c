//! Which findings a reader is shown.

use std::cmp::Reverse;

use super::explanation::Fault;
use super::mistake::{Kind, Mistake};
use super::report::Review;
use crate::rules::Side;

/// How many of a side's mistakes a brief review shows.
const MISTAKES_SHOWN: usize = 3;
/// How many findings of a full review get a board. The others get a sentence.
const DIAGRAMS: usize = 4;
/// A missed win of more moves than this teaches little.
const INSTRUCTIVE_WIN: usize = 7;

/// How much of a review is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The few mistakes that the player can learn most from.
    Brief,
    /// The graph, and every finding of both sides with its line of play.
    Full,
}

/// Why a mistake is worth a beginner's time, from the best reason down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// The side never recovered from it.
    Decisive,
    /// It is put right by a habit: to play near the other stones.
    FarAway,
    /// It could be seen without looking ahead.
    Oversight,
    /// It turns on one shape, or on where to block one.
    Shape,
    Ordinary,
    LongWinMissed,
}

impl Review {
    /// The sides that a brief review speaks to: the person who played the computer, or else both,
    /// with the one that lost or stands worse first.
    pub fn readers(&self) -> Vec<Side> {
        if let Some(player) = self.player {
            return vec![player];
        }
        let is_black_ahead = self.chances.last().copied().flatten().is_some_and(|chance| chance > 0.5);
        let first = self.loser().unwrap_or(if is_black_ahead { Side::Second } else { Side::First });
        vec![first, first.opponent()]
    }

    /// The mistakes that a side can learn most from, in the order of their numbers.
    pub fn most_useful(&self, side: Side) -> Vec<&Mistake> {
        let mut ranked: Vec<&Mistake> = self.mistakes().filter(|mistake| mistake.side() == side).collect();
        ranked.sort_by(|a, b| self.worth(a).cmp(&self.worth(b)).then(b.fall().total_cmp(&a.fall())));
        let mut chosen: Vec<&Mistake> = Vec::new();
        for mistake in ranked {
            // A threat that is overlooked move after move is one lesson.
            let is_repeat = |other: &&Mistake| {
                other.explanation.cause == mistake.explanation.cause && !is_far_away(mistake)
            };
            if chosen.len() < MISTAKES_SHOWN && !chosen.iter().any(is_repeat) {
                chosen.push(mistake);
            }
        }
        chosen.sort_by_key(|mistake| self.mistake_number(mistake));
        chosen
    }

    fn worth(&self, mistake: &Mistake) -> Worth {
        let is_fork = mistake.explanation.shape.as_ref().is_some_and(|shape| shape.kind.is_fork());
        if self.is_decisive(mistake) {
            Worth::Decisive
        } else if is_far_away(mistake) {
            Worth::FarAway
        } else if mistake.explanation.cause.is_oversight() {
            Worth::Oversight
        } else if is_long_win_missed(mistake) {
            Worth::LongWinMissed
        } else if is_fork || mistake.explanation.fault.is_some() {
            Worth::Shape
        } else {
            Worth::Ordinary
        }
    }

    fn is_decisive(&self, mistake: &Mistake) -> bool {
        let losing = self.mistakes().filter(|made| made.kind == Kind::LosingMove || made.loss.is_some());
        self.loser() == Some(mistake.side())
            && losing.last().is_some_and(|last| last.number() == mistake.number())
    }

    /// The findings that get a board, in the order in which they are shown.
    pub fn illustrated(&self, detail: Detail) -> Vec<&Mistake> {
        match detail {
            Detail::Brief => self.readers().into_iter().flat_map(|side| self.most_useful(side)).collect(),
            Detail::Full => self.turning_points(),
        }
    }

    fn turning_points(&self) -> Vec<&Mistake> {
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
            Kind::MissedWin => is_long_win_missed(found),
            Kind::Weak | Kind::GaveIn | Kind::AlreadyLost => true,
        };
        chosen.sort_by_key(|found| (is_minor(found), Reverse(found.number())));
        chosen.truncate(DIAGRAMS);
        chosen.sort_by_key(|found| found.number());
        chosen
    }
}

fn is_far_away(mistake: &Mistake) -> bool {
    mistake.explanation.fault == Some(Fault::FarAway)
}

fn is_long_win_missed(mistake: &Mistake) -> bool {
    mistake.kind == Kind::MissedWin && mistake.win().is_some_and(|win| win.moves_to_win > INSTRUCTIVE_WIN)
}
