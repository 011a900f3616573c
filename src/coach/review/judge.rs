//! The verdict on each move, given all that is known of the moves after it.

use super::budget::WorkBudget;
use super::mistake::{Appraisal, Kind, Mistake, PlayedMove};
use super::search::{CheckSizes, Searcher};
use crate::coach::oversight::oversight;
use crate::engine::eval::MAX_EVALUATION;
use crate::engine::{Analysis, Engine, Limits, Proof, Value, Wanted};
use crate::rules::{Action, Game, Side};

/// To blame a move for a loss, the review needs a defence: another move that leaves the opponent less
/// than this score.
const HOLDING_SCORE: i32 = 400;
/// Less is asked of a defence after a plain blunder, and from a side that has been behind all game, as
/// White is after a free first stone. It may then leave the opponent up to this score.
const SURVIVING_SCORE: i32 = 1000;
/// A score near that limit tends to pass it in a deeper search, so a short check leaves a margin.
const SHORT_CHECK_SURVIVING_SCORE: i32 = 650;
/// Such a defence must still be better than the move played by this much.
const GAP: i32 = 300;
/// A side is in the game once a quick search puts it no further behind than this.
const BEHIND_SCORE: i32 = 250;
const QUICK_NODES: u64 = 2000;
/// A win of at most so many moves is a plain one, which a player can be expected to see.
const PLAIN_WIN: usize = 4;
/// A first search that is this far below what would hold is believed.
const HOPELESS_MARGIN: i32 = 450;
/// The fall in the chance of winning that makes a move weak, and the units that confirm it.
const WEAK_FALL: f64 = 0.25;
const WEAK_UNITS: u32 = 3;

pub(super) struct Judgement {
    pub appraisal: Appraisal,
    pub is_exact: bool,
    pub mistake: Option<Mistake>,
}

/// A loss that lies ahead, and whose cause is still sought.
struct Defeat {
    loser: Side,
    sizes: CheckSizes,
}

pub(super) struct Judge<'a> {
    searcher: Searcher<'a>,
    opening: usize,
    /// For each side, the first move before which it was not far behind.
    first_even_move: [Option<usize>; 2],
    /// The position after the move that is judged next.
    next: Analysis,
    /// The loss that follows from there, for as long as no move has been blamed for it.
    defeat: Option<Defeat>,
}

impl<'a> Judge<'a> {
    /// `game` stands after its last move.
    pub fn new(engine: &'a mut Engine, game: &Game, opening: usize, limits: Limits) -> Self {
        let first_even_move = Side::BOTH.map(|side| first_even_move(engine, game, opening, side));
        let mut searcher = Searcher { engine, budget: WorkBudget::new(game, limits) };
        let next = searcher.first_search(game);
        // A game that was given up or broken off may be lost without a proof.
        let loser = if next.score > 0 { game.to_move().opponent() } else { game.to_move() };
        let defeat =
            (next.score.abs() >= SURVIVING_SCORE).then(|| Defeat { loser, sizes: searcher.check_sizes() });
        Self { searcher, opening, first_even_move, next, defeat }
    }

    pub fn judge(&mut self, before: &Game, played: Action) -> Judgement {
        let side = before.to_move();
        let made = PlayedMove::new(before, played);
        let mut current = self.searcher.first_search_before(before, played, &self.next);
        if self.next.value == Value::Win && !self.is_losing(side) {
            self.defeat = Some(Defeat { loser: side, sizes: self.searcher.check_sizes() });
        }
        let kind = self.classify(&made, &mut current);
        let is_blamed = matches!(kind, Some(Kind::LosingMove | Kind::MissedWin));
        if self.is_losing(side) && (is_blamed || matches!(current.value, Value::Win | Value::Draw)) {
            self.defeat = None;
        }
        let mistake = kind.map(|kind| Mistake::new(self.searcher.engine, kind, &made, &current, &self.next));
        let is_exact = current.value != Value::Unknown;
        let reply = std::mem::replace(&mut self.next, current.clone());
        Judgement { appraisal: Appraisal { played, best: current, reply }, is_exact, mistake }
    }

    /// The engine, and what is left of the budget.
    pub fn into_searcher(self) -> Searcher<'a> {
        self.searcher
    }

    fn is_losing(&self, side: Side) -> bool {
        self.defeat.as_ref().is_some_and(|defeat| defeat.loser == side)
    }

    /// What was wrong with a move. `current` is brought up to date with what the searches for that find.
    fn classify(&mut self, made: &PlayedMove<'_>, current: &mut Analysis) -> Option<Kind> {
        let side = made.before.to_move();
        let has_won = made.after.outcome().is_some_and(|end| end.winner() == Some(side));
        match current.value {
            Value::Win if current.moves_to_win == 1 && !has_won => Some(Kind::MissedWin),
            _ if made.before.moves() < self.opening => None,
            Value::Win => self.missed_win(made, current),
            Value::Loss => {
                oversight(self.searcher.engine, made.before, made.played).map(|_| Kind::AlreadyLost)
            }
            Value::Draw => (self.next.value == Value::Win).then_some(Kind::LosingMove),
            Value::Unknown if self.is_losing(side) && made.before.pass_draws() => {
                *current = Analysis::proven(Value::Draw, Proof::default());
                Some(Kind::LosingMove)
            }
            Value::Unknown if self.is_losing(side) => self.losing_move(made, current),
            Value::Unknown => self.weak_move(made, current),
        }
    }

    /// Whether a move let a proven win go.
    fn missed_win(&mut self, made: &PlayedMove<'_>, win: &Analysis) -> Option<Kind> {
        let played = made.played.point();
        if played.is_some() && win.line.first().copied() == played && self.next.value == Value::Unknown {
            self.next = Analysis::proven(Value::Loss, win.proof().advanced());
        }
        // In place of a long win, any move will do after which the opponent never had a defence.
        let any_move_will_do = win.moves_to_win > PLAIN_WIN && self.is_losing(made.after.to_move());
        let threshold = if any_move_will_do { -HOLDING_SCORE } else { -MAX_EVALUATION };
        let is_kept = |next: &Analysis| next.score <= threshold;
        if self.next.value == Value::Unknown && !is_kept(&self.next) {
            let units = self.searcher.budget.affordable(self.searcher.budget.check_units() / 8);
            let deeper = self.searcher.deeper_search(&made.after, Wanted::Best(1), units);
            // A reply that has been offered in its turn has had a longer search than this.
            if deeper.value != Value::Unknown || deeper.nodes > self.next.nodes {
                self.next = deeper;
            }
        }
        (!is_kept(&self.next)).then_some(Kind::MissedWin)
    }

    /// The move played leads to a loss. It is to blame if another holds.
    fn losing_move(&mut self, made: &PlayedMove<'_>, current: &mut Analysis) -> Option<Kind> {
        let floor = self.score_floor(made.before);
        let played_score = -self.next.score;
        let sizes = &mut self.defeat.as_mut()?.sizes;
        let defence = if current.score > floor - HOPELESS_MARGIN {
            self.searcher.find_defence(made.before, made.played.point(), floor, sizes)
        } else {
            Err(current.score)
        };
        match defence {
            Ok(found) => {
                *current = found;
                Some(if current.value == Value::Win { Kind::MissedWin } else { Kind::LosingMove })
            }
            Err(best) => {
                current.score = best.max(played_score).min(-HOLDING_SCORE);
                (self.next.value == Value::Win).then_some(Kind::AlreadyLost)
            }
        }
    }

    /// The score that a move must stay above, to be offered in place of one that loses.
    fn score_floor(&self, before: &Game) -> i32 {
        let has_been_even =
            self.first_even_move[before.to_move() as usize].is_some_and(|first| first <= before.moves());
        let surviving =
            if self.searcher.budget.has_short_check { SHORT_CHECK_SURVIVING_SCORE } else { SURVIVING_SCORE };
        match (self.next.value, self.next.moves_to_win) {
            // Against a three or a four, any block is the lesson unless it too is seen to lose.
            (Value::Win, ..=2) => -MAX_EVALUATION,
            (Value::Win, ..=PLAIN_WIN) => -surviving,
            _ if has_been_even => -HOLDING_SCORE,
            _ => (GAP - self.next.score).clamp(-surviving, -HOLDING_SCORE),
        }
    }

    /// Looks at the best move and the one played alike.
    fn weak_move(&mut self, made: &PlayedMove<'_>, current: &mut Analysis) -> Option<Kind> {
        let falls = |best: &Analysis, next: &Analysis| best.chance() - (1.0 - next.chance()) >= WEAK_FALL;
        if current.line.first().is_none_or(|&best| Some(best) == made.played.point())
            || !falls(current, &self.next)
        {
            return None;
        }
        let units = self.searcher.budget.affordable(WEAK_UNITS);
        let reply = self.searcher.deeper_search(&made.after, Wanted::Best(1), units);
        if reply.value == Value::Win {
            self.next = reply;
            self.defeat = Some(Defeat { loser: made.before.to_move(), sizes: self.searcher.check_sizes() });
            return self.losing_move(made, current);
        }
        let checked = self.searcher.check(made.before, current.clone(), units);
        if checked.value == Value::Win {
            *current = checked;
            return self.missed_win(made, current);
        }
        let is_weak = falls(&checked, &reply) && falls(&checked, &self.next);
        // One move that fails proves nothing of the position.
        *current = Analysis { value: Value::Unknown, score: checked.score.max(-self.next.score), ..checked };
        is_weak.then_some(Kind::Weak)
    }
}

/// The first move after the opening before which a side was not far behind.
fn first_even_move(engine: &mut Engine, game: &Game, opening: usize, side: Side) -> Option<usize> {
    let mut position = game.restarted();
    for turn in game.history() {
        let is_judged = turn.side == side && turn.action.is_move() && position.moves() >= opening;
        if is_judged
            && engine.analyze(&position, Limits::nodes(QUICK_NODES), &mut |_| {}).score > -BEHIND_SCORE
        {
            return Some(position.moves());
        }
        // The action has been accepted once.
        let _ = position.play_recorded(turn.action);
    }
    None
}
