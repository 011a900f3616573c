//! The verdict on each move, given all that is known of the moves after it.

use super::effort::Effort;
use super::report::{Kind, Mistake};
use super::search::{Inquiry, Searcher};
use crate::coach::cause;
use crate::engine::eval::MAX_EVALUATION;
use crate::engine::{Analysis, Engine, Limits, Proof, Value, Wanted};
use crate::rules::{Action, Game, Side};

/// A move holds if it leaves the opponent less than this score.
const HOLDS: i32 = 400;
/// That asks too much after a plain blunder, and of a side that has been behind all game, as White
/// is after a free first stone. Then a move must survive, and beat the one played by the gap.
const SURVIVES: i32 = 1000;
const GAP: i32 = 300;
/// A side is in the game once a glance puts it no further behind than this.
const BEHIND: i32 = 250;
const GLANCE_NODES: u64 = 2000;
/// A win of at most so many moves is a plain one, which a player can be expected to see.
const PLAIN_WIN: usize = 4;
/// A first look that is this far below what would hold is believed.
const BEYOND_DOUBT: i32 = 450;
/// The fall in the chance of winning that makes a move weak, and the looks that confirm it.
const WEAK_FALL: f64 = 0.25;
const WEAK_LOOKS: u32 = 3;
/// A move that gives up this much of the chance, as from even to lost, has no accuracy at all.
const WHOLE_FALL: f64 = 0.5;

pub(super) struct Judgement {
    /// The player's chance after the move.
    pub chance: f64,
    /// From 0 to 1, unless the game was lost already.
    pub accuracy: Option<f64>,
    pub is_exact: bool,
    pub mistake: Option<Mistake>,
}

/// A move of the game.
struct Move<'a> {
    before: &'a Game,
    played: Action,
    after: Game,
}

pub(super) struct Judge<'a> {
    searcher: Searcher<'a>,
    opening: usize,
    /// For each side, the first move before which it was not far behind.
    in_the_game: [Option<usize>; 2],
    /// The position after the move that is judged next.
    next: Analysis,
    /// The side that goes on to lose from there, for as long as no move has been blamed for that.
    defeat: Option<(Side, Inquiry)>,
}

impl<'a> Judge<'a> {
    /// `game` stands after its last move.
    pub fn new(engine: &'a mut Engine, game: &Game, opening: usize, limits: Limits) -> Self {
        let in_the_game = Side::BOTH.map(|side| first_level(engine, game, opening, side));
        let mut searcher = Searcher { engine, effort: Effort::new(game, limits) };
        let next = searcher.look(game);
        // A game that was given up or broken off may be lost without a proof.
        let loser = if next.score > 0 { game.to_move().opponent() } else { game.to_move() };
        let defeat = (next.score.abs() >= SURVIVES).then(|| (loser, searcher.inquiry()));
        Self { searcher, opening, in_the_game, next, defeat }
    }

    pub fn judge(&mut self, before: &Game, played: Action) -> Judgement {
        let (mut made, side) = (Move { before, played, after: before.clone() }, before.to_move());
        // The move has been played once, though it may have been a forbidden one.
        let _ = made.after.play_recorded(played);
        let mut current = self.searcher.look_before(before, played, &self.next);
        if self.next.value == Value::Win && !self.is_losing(side) {
            self.defeat = Some((side, self.searcher.inquiry()));
        }
        let kind = self.fault(&made, &mut current);
        let is_blamed = matches!(kind, Some(Kind::LosingMove | Kind::MissedWin));
        if self.is_losing(side) && (is_blamed || matches!(current.value, Value::Win | Value::Draw)) {
            self.defeat = None;
        }
        let chance = 1.0 - self.next.chance();
        let accuracy = match current.line.first().copied() {
            _ if is_blamed => Some(0.0),
            _ if self.is_losing(side) || current.value == Value::Loss => None,
            best if best == played.point() => Some(1.0),
            _ => Some((1.0 - (current.chance() - chance) / WHOLE_FALL).clamp(0.0, 1.0)),
        };
        let (mistake, is_exact) =
            (kind.map(|kind| self.mistake(kind, &made, &current)), current.value != Value::Unknown);
        self.next = current;
        Judgement { chance, accuracy, is_exact, mistake }
    }

    fn is_losing(&self, side: Side) -> bool {
        self.defeat.is_some_and(|(loser, _)| loser == side)
    }

    /// What was wrong with a move. `current` is brought up to date with what the searches for that find.
    fn fault(&mut self, made: &Move<'_>, current: &mut Analysis) -> Option<Kind> {
        let side = made.before.to_move();
        let has_won = made.after.outcome().is_some_and(|end| end.winner() == Some(side));
        match current.value {
            Value::Win if current.moves_to_win == 1 && !has_won => Some(Kind::MissedWin),
            _ if made.before.moves() < self.opening => None,
            Value::Win => self.missed_win(made, current),
            Value::Loss => {
                cause::oversight(self.searcher.engine, made.before, made.played).map(|_| Kind::AlreadyLost)
            }
            Value::Draw => (self.next.value == Value::Win).then_some(Kind::LosingMove),
            Value::Unknown if self.is_losing(side) && made.before.pass_draws() => {
                *current = Analysis::proven(Value::Draw, Proof::default());
                Some(Kind::LosingMove)
            }
            Value::Unknown if self.is_losing(side) => self.blame(made, current),
            Value::Unknown => self.weakness(made, current),
        }
    }

    fn mistake(&mut self, kind: Kind, made: &Move<'_>, current: &Analysis) -> Mistake {
        let (engine, reply) = (&mut *self.searcher.engine, self.next.clone());
        let allowed = cause::allowed(engine, &made.after, &reply);
        let (cause, loss) = match kind {
            Kind::MissedWin => (
                cause::missed(engine, made.before, &current.proof()),
                Some(allowed).filter(|_| reply.value == Value::Win),
            ),
            _ => (allowed, None),
        };
        let better = (kind != Kind::AlreadyLost).then(|| current.clone());
        Mistake {
            kind,
            cause,
            loss,
            value: current.value,
            before: made.before.clone(),
            played: made.played,
            better,
            reply,
        }
    }

    /// Whether a move let a proven win go.
    fn missed_win(&mut self, made: &Move<'_>, win: &Analysis) -> Option<Kind> {
        let played = made.played.point();
        if played.is_some() && win.line.first().copied() == played && self.next.value == Value::Unknown {
            self.next = Analysis::proven(Value::Loss, win.proof().advanced());
        }
        // In place of a long win, any move will do after which the opponent never had a defence.
        let will_do = win.moves_to_win > PLAIN_WIN && self.is_losing(made.after.to_move());
        let is_kept = |next: &Analysis| next.score <= if will_do { -HOLDS } else { -MAX_EVALUATION };
        if self.next.value == Value::Unknown && !is_kept(&self.next) {
            let looks = self.searcher.effort.affordable(self.searcher.effort.check() / 8);
            let closer = self.searcher.closer_look(&made.after, Wanted::Best(1), looks);
            // A reply that has been offered in its turn has had a longer search than this.
            if closer.value != Value::Unknown || closer.nodes > self.next.nodes {
                self.next = closer;
            }
        }
        (!is_kept(&self.next)).then_some(Kind::MissedWin)
    }

    /// The move played leads to a loss. It is to blame if another holds.
    fn blame(&mut self, made: &Move<'_>, current: &mut Analysis) -> Option<Kind> {
        let (floor, played) = (self.floor(made.before), -self.next.score);
        let inquiry = &mut self.defeat.as_mut()?.1;
        let rescue = match current.score > floor - BEYOND_DOUBT {
            true => self.searcher.rescue(made.before, made.played.point(), floor, inquiry),
            false => Err(current.score),
        };
        match rescue {
            Ok(found) => {
                *current = found;
                Some(if current.value == Value::Win { Kind::MissedWin } else { Kind::LosingMove })
            }
            Err(best) => {
                current.score = best.max(played).min(-HOLDS);
                (self.next.value == Value::Win).then_some(Kind::AlreadyLost)
            }
        }
    }

    /// The score that a move must stay above, to be offered in place of one that loses.
    fn floor(&self, before: &Game) -> i32 {
        let has_been_level =
            self.in_the_game[before.to_move() as usize].is_some_and(|first| first <= before.moves());
        match (self.next.value, self.next.moves_to_win) {
            // Against a three or a four, any block is the lesson unless it too is seen to lose.
            (Value::Win, ..=2) => -MAX_EVALUATION,
            (Value::Win, ..=PLAIN_WIN) => -SURVIVES,
            _ if has_been_level => -HOLDS,
            _ => (GAP - self.next.score).clamp(-SURVIVES, -HOLDS),
        }
    }

    /// Looks at the best move and the one played alike.
    fn weakness(&mut self, made: &Move<'_>, current: &mut Analysis) -> Option<Kind> {
        let falls = |best: &Analysis, next: &Analysis| best.chance() - (1.0 - next.chance()) >= WEAK_FALL;
        if current.line.first().is_none_or(|&best| Some(best) == made.played.point())
            || !falls(current, &self.next)
        {
            return None;
        }
        let looks = self.searcher.effort.affordable(WEAK_LOOKS);
        let reply = self.searcher.closer_look(&made.after, Wanted::Best(1), looks);
        if reply.value == Value::Win {
            (self.next, self.defeat) = (reply, Some((made.before.to_move(), self.searcher.inquiry())));
            return self.blame(made, current);
        }
        let checked = self.searcher.check(made.before, current.clone(), looks);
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
fn first_level(engine: &mut Engine, game: &Game, opening: usize, side: Side) -> Option<usize> {
    let mut position = game.restarted();
    game.history().iter().find_map(|turn| {
        let is_judged = turn.side == side && turn.action.is_move() && position.moves() >= opening;
        let is_level =
            is_judged && engine.analyze(&position, Limits::nodes(GLANCE_NODES), &mut |_| {}).score > -BEHIND;
        let number = position.moves();
        let _ = position.play_recorded(turn.action);
        is_level.then_some(number)
    })
}
