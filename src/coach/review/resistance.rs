//! How well a side resisted in a game that was lost already.
//!
//! No move changes the chance of winning there, so moves are compared by how long they hold out.

use super::explanation::{is_far_away, stops_threats, three_to_block};
use super::mistake::{Appraisal, Kind, Mistake, PlayedMove};
use super::report::Review;
use super::search::Searcher;
use crate::coach::moves::game_after;
use crate::engine::board::{Cell, Threat};
use crate::engine::eval::MAX_EVALUATION;
use crate::engine::{Analysis, Engine, Value, Wanted};
use crate::rules::{Game, Point};

/// A side is taken for lost once the opponent's score is this high, which leaves it a chance of 6%.
const LOST_SCORE: i32 = 500;
/// A longer proof is too loose a bound to be compared. It counts as this many moves, and so does
/// the worst score that has no proof.
const LONG_LOSS: f64 = 10.0;
/// A win in so many moves starts from a four or an open three that is on the board.
const PLAIN_THREAT: usize = 2;
/// How many moves are tried in the place of one that may have given in.
const TRIES: usize = 3;

/// How much sooner a move must lose than the better one, to have given in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Margin {
    /// For a move that is far from the play, or ignores a four or an open three. Anybody can see what
    /// is wrong with it.
    Any,
    /// For a block of an open three, which has only one or two others to be compared with.
    Clear,
    Wide,
}

impl Margin {
    /// The least number of moves by which the better move holds out longer.
    fn moves(self) -> usize {
        match self {
            Self::Any => 1,
            Self::Clear => 2,
            Self::Wide => 3,
        }
    }

    /// `best` is the position with the better move, and `reply` the opponent's after the move played.
    fn is_met(self, best: &Analysis, reply: &Analysis) -> bool {
        let (most_share, least_score) = match self {
            Self::Any => (0.9, LOST_SCORE),
            Self::Clear => (0.75, 2 * LOST_SCORE),
            Self::Wide => (0.67, 2 * LOST_SCORE),
        };
        let (longest, played) = (moves_to_lose(best), moves_to_win(reply));
        reply.score >= least_score
            && played <= longest * most_share
            && longest - played >= self.moves() as f64
    }
}

/// A move that may have given in, by the first searches.
struct Suspect<'a> {
    before: Game,
    appraisal: &'a Appraisal,
    margin: Margin,
}

/// The share of the longest resistance that a move kept, from 0 to 1. It is 1 unless the game is lost.
pub(super) fn share_kept(appraisal: &Appraisal) -> f64 {
    if appraisal.reply.score < LOST_SCORE {
        return 1.0;
    }
    (moves_to_win(&appraisal.reply) / moves_to_lose(&appraisal.best).max(1.0)).min(1.0)
}

/// About how many moves the side to move needs for its win.
fn moves_to_win(analysis: &Analysis) -> f64 {
    length(analysis.value == Value::Win, analysis.moves_to_win, analysis.score)
}

/// About how many moves its opponent needs.
fn moves_to_lose(analysis: &Analysis) -> f64 {
    length(analysis.value == Value::Loss, analysis.moves_to_win, -analysis.score)
}

/// Puts proofs and scores on one scale, on which a quarter of the winner's score is twice as long.
/// It is for comparing moves, and is never shown.
fn length(is_proven: bool, moves: usize, score: i32) -> f64 {
    if is_proven {
        return (moves as f64).min(LONG_LOSS);
    }
    LONG_LOSS * (f64::from(MAX_EVALUATION) / f64::from(score.max(1))).sqrt()
}

/// Checks the suspects, the plainest first, for as long as the budget lasts and `may_go_on` allows.
pub(super) fn add_moves_that_gave_in(
    review: &mut Review,
    appraisals: &[Option<Appraisal>],
    mut searcher: Searcher<'_>,
    mut may_go_on: impl FnMut() -> bool,
) {
    searcher.budget.add_resistance_reserve();
    for suspect in suspects(searcher.engine, review, appraisals) {
        if searcher.budget.is_spent() {
            break;
        }
        let found = confirm(&mut searcher, &suspect);
        // A search that was cut short is no ground for a verdict.
        if !may_go_on() {
            break;
        }
        if let Some(mistake) = found {
            review.replace(mistake);
        }
    }
}

fn suspects<'a>(
    engine: &mut Engine,
    review: &Review,
    appraisals: &'a [Option<Appraisal>],
) -> Vec<Suspect<'a>> {
    let mut suspects = Vec::new();
    for (index, appraisal) in appraisals.iter().enumerate().skip(review.opening) {
        let Some(appraisal) = appraisal else { continue };
        let Appraisal { played, best, reply } = appraisal;
        if reply.score < LOST_SCORE || review.has_mistake_at(index + 1) {
            continue;
        }
        let before = review.game.after_move(index);
        let margin = margin(engine, &before, appraisal);
        // The solver does not count moves, so on its boards only a plain threat tells how soon a move loses.
        if Engine::solves(before.rules()) && !leaves_plain_threat(reply) {
            continue;
        }
        // A first search may not have found how to resist, so a move far away gets a second look anyway.
        let is_stray = played.point().is_some_and(|point| is_far_away(engine, &before, point));
        if margin.is_met(best, reply) || (is_stray && best.value != Value::Loss) {
            suspects.push(Suspect { before, appraisal, margin });
        }
    }
    suspects.sort_by(|a, b| {
        a.margin.cmp(&b.margin).then(share_kept(a.appraisal).total_cmp(&share_kept(b.appraisal)))
    });
    suspects
}

fn leaves_plain_threat(reply: &Analysis) -> bool {
    reply.value == Value::Win && reply.moves_to_win <= PLAIN_THREAT
}

fn margin(engine: &mut Engine, before: &Game, appraisal: &Appraisal) -> Margin {
    let Some(point) = appraisal.played.point() else { return Margin::Any };
    if leaves_plain_threat(&appraisal.reply) || is_far_away(engine, before, point) {
        Margin::Any
    } else if three_to_block(engine, before).is_some() && stops_threats(engine, before, point) {
        Margin::Clear
    } else {
        Margin::Wide
    }
}

/// Looks deeper at the move played, and then for a move that still holds out longer after a check.
fn confirm(searcher: &mut Searcher<'_>, suspect: &Suspect<'_>) -> Option<Mistake> {
    let Suspect { before, appraisal, margin } = suspect;
    let made = PlayedMove::new(before, appraisal.played);
    let units = searcher.budget.resistance_units();
    let mut reply = appraisal.reply.clone();
    if reply.value != Value::Win {
        reply = searcher.deeper_search(&made.after, Wanted::Best(1), units / 2);
    }
    let mut tried = idle_fours(searcher.engine, before);
    tried.extend(made.played.point());
    let mut found = appraisal.best.clone();
    for _ in 0..TRIES {
        if found.line.first().is_none_or(|point| tried.contains(point)) {
            found = searcher.deeper_search(before, Wanted::BestExcept(&tried), units / 2);
        }
        let &point = found.line.first()?;
        if !margin.is_met(&found, &reply) {
            return None;
        }
        let checked = searcher.check(before, found.clone(), units);
        if margin.is_met(&checked, &reply) && !loses_as_soon(searcher, suspect, point, &reply) {
            return Some(Mistake::new(searcher.engine, Kind::GaveIn, &made, &checked, &reply));
        }
        if searcher.budget.is_spent() {
            return None;
        }
        tried.push(point);
    }
    None
}

/// The points where the side to move makes a four, other than to block. Such a four puts any loss off
/// by a move, so there is nothing to learn from it.
fn idle_fours(engine: &mut Engine, game: &Game) -> Vec<Point> {
    let side = game.to_move();
    let position = engine.position(game);
    let is_idle_four = |&point: &Point| {
        let cell = Cell::of(point);
        matches!(position.threat(cell, side), Threat::Four | Threat::FourAndSeed)
            && position.threat(cell, side.opponent()) < Threat::Four
    };
    game.legal_points().filter(is_idle_four).collect()
}

/// A proof need not be the shortest. So a win after the better move is also sought by its length alone.
fn loses_as_soon(
    searcher: &mut Searcher<'_>,
    suspect: &Suspect<'_>,
    better: Point,
    reply: &Analysis,
) -> bool {
    let Some(after) = game_after(&suspect.before, better) else { return true };
    let too_soon = reply.moves_to_win + suspect.margin.moves() - 1;
    let units = searcher.budget.resistance_units() / 2;
    reply.value == Value::Win && searcher.wins_within(&after, too_soon, units)
}
