//! A game in progress: which actions are legal, what they do, and how the game ends.

use std::ops::RangeInclusive;

use super::opening_state::OpeningState;
use super::win::NearMiss;
use super::{
    Action, Board, Forbidden, Illegal, NamedOpening, Opening, Outcome, Point, Restriction, Rule, Rules, Seat,
    Side, Turn, draw, images_in_shape, renju, win,
};

/// A game with its history, which can be taken back and played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    setup: Vec<(Point, Side)>,
    board: Board,
    to_move: Side,
    history: Vec<Turn>,
    moves: usize,
    /// What was taken back, the next to redo last.
    undone: Vec<Action>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game on the empty board.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            setup: Vec::new(),
            board: Board::new(rules.size()),
            to_move: Side::First,
            history: Vec::new(),
            moves: 0,
            undone: Vec::new(),
            outcome: None,
        }
    }

    /// A game that starts from set-up stones, which stand in for any opening.
    pub fn with_setup(rules: Rules, stones: &[(Point, Side)], to_move: Side) -> Result<Self, Illegal> {
        let is_usual = stones.is_empty() && to_move == Side::First;
        let rules = if is_usual { rules } else { rules.with_opening(Opening::Free).unwrap_or(rules) };
        let mut game = Self { setup: stones.to_vec(), to_move, ..Self::new(rules) };
        for &(point, side) in stones {
            game.check_free(point)?;
            game.board.set(point, Some(side));
        }
        let win = stones.iter().find_map(|&(point, side)| game.win_through(point, side));
        game.outcome = win.or_else(|| game.draw_outcome());
        Ok(game)
    }

    /// The game as it began.
    pub(crate) fn restarted(&self) -> Self {
        // The same set-up has been accepted once.
        Self::with_setup(self.rules, &self.setup, self.starter()).unwrap_or_else(|_| Self::new(self.rules))
    }

    /// The game as it stood after a move, or as it stands if it has not got further.
    pub(crate) fn after_move(&self, number: usize) -> Self {
        let mut game = self.clone();
        while game.moves() > number {
            game.undo();
        }
        game
    }

    /// The stones as they stand, as a set-up with no history.
    pub(crate) fn as_setup(&self) -> Option<Self> {
        self.with_turn(self.to_move)
    }

    /// The same, with a given side to move.
    pub(crate) fn with_turn(&self, side: Side) -> Option<Self> {
        Self::with_setup(self.rules, &self.board.stones().collect::<Vec<_>>(), side).ok()
    }

    /// The same moves with no opening rule, so that any stone may follow.
    pub(crate) fn without_opening(&self) -> Self {
        let rules = self.rules.with_opening(Opening::Free).unwrap_or(self.rules);
        let mut game = Self { rules, ..self.restarted() };
        for turn in self.history.iter().filter(|turn| turn.action.is_move()) {
            // A freer rule allows them all.
            let _ = game.play_recorded(turn.action);
        }
        game
    }

    /// The stones that were there before the first move.
    pub fn setup(&self) -> &[(Point, Side)] {
        &self.setup
    }

    /// The colour of the first move.
    pub fn starter(&self) -> Side {
        self.history.first().map_or(self.to_move, |turn| turn.side)
    }

    /// The player who is to act.
    pub fn to_act(&self) -> Seat {
        self.actor_at(self.opening_state())
    }

    fn actor_at(&self, opening_state: OpeningState) -> Seat {
        opening_state.actor().unwrap_or(opening_state.owner(self.to_move))
    }

    fn opening_state(&self) -> OpeningState {
        OpeningState::of(self.rules, &self.history)
    }

    /// The player who has a colour.
    pub fn owner(&self, side: Side) -> Seat {
        self.opening_state().owner(side)
    }

    /// A player's colour; the nominal one while the colours are open.
    pub(crate) fn side_of(&self, seat: Seat) -> Side {
        if self.owner(Side::First) == seat { Side::First } else { Side::Second }
    }

    /// Whether a choice of colour is still to come, so that nobody has one for good.
    pub fn colours_are_open(&self) -> bool {
        self.swaps_left() > 0
    }

    /// Whether the turn at an index of the history changed the colours.
    pub(crate) fn was_swap(&self, index: usize) -> bool {
        let black = |turns: usize| OpeningState::of(self.rules, &self.history[..turns]).owner(Side::First);
        black(index) != black(index + 1)
    }

    /// How many choices of colour may still come.
    pub(crate) fn swaps_left(&self) -> usize {
        self.opening_state().swaps_left()
    }

    /// The fifth moves that are on offer, until one is picked.
    pub fn offers(&self) -> Vec<Point> {
        let mut offers = Vec::from_iter(self.history.iter().rev().map_while(|turn| turn.action.offer()));
        offers.reverse();
        offers
    }

    /// Whether some fifth moves have been offered, and more are wanted.
    pub(crate) fn is_amid_offers(&self) -> bool {
        matches!(self.restriction(), Some(Restriction::Offer { made: 1.., .. }))
    }

    /// The numbers of fifth moves that Black may come to offer; none if there will be no offers.
    pub(crate) fn offer_counts(&self) -> Option<RangeInclusive<u8>> {
        self.opening_state().offer_counts()
    }

    /// Which of the 26 the game began with, under a rule that has them.
    pub(crate) fn named_opening(&self) -> Option<NamedOpening> {
        let mut stones = self.history.iter().filter_map(|turn| turn.action.point());
        let first_three = [stones.next()?, stones.next()?, stones.next()?];
        NamedOpening::of(first_three).filter(|_| self.rules.opening().has_offers())
    }

    /// The points that renju forbids to Black, whoever is to move.
    pub fn forbidden_points(&self) -> Vec<(Point, Forbidden)> {
        if self.rules.rule() != Rule::Renju {
            return Vec::new();
        }
        renju::forbidden_points(&self.board)
    }

    /// Why the last move did not win, although it made a line that is long enough.
    pub(crate) fn near_miss(&self) -> Option<NearMiss> {
        if self.outcome.as_ref().is_some_and(|outcome| outcome.winner().is_some()) {
            return None;
        }
        let turn = self.history.last()?;
        win::near_miss(self.rules, &self.board, turn.action.point()?, turn.side)
    }

    /// Whether the opponent has just passed, so that a pass would draw.
    pub(crate) fn pass_draws(&self) -> bool {
        self.history.last().is_some_and(|turn| turn.action == Action::Pass)
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour of the next stone.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// Everything that has been done and not taken back, in order.
    pub fn history(&self) -> &[Turn] {
        &self.history
    }

    /// What [`redo`](Self::redo) would play, in order.
    pub fn undone(&self) -> impl Iterator<Item = Action> {
        self.undone.iter().rev().copied()
    }

    /// The number of moves played.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The stone played last.
    pub fn last_stone(&self) -> Option<Point> {
        self.history.iter().rev().find_map(|turn| turn.action.point())
    }

    /// How the game ended; none while it goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// What the opening demands of the next action, if it has a say.
    pub fn restriction(&self) -> Option<Restriction> {
        self.opening_state().restriction()
    }

    /// Whether [`play`](Self::play) would accept the action.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        self.check_under(self.restriction(), action)
    }

    fn check_under(&self, restriction: Option<Restriction>, action: Action) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        match (action, restriction) {
            (Action::Place(point), _) => self.check_stone(restriction, point),
            (Action::Resign | Action::Draw | Action::Timeout, _) => Ok(()),
            (Action::Pass, _) if self.rules.rule() != Rule::Renju => Err(Illegal::NoPass),
            (Action::Pass, None) => Ok(()),
            (Action::Choose(choice), Some(restriction @ Restriction::Choose(choices))) => {
                if choices.contains(&choice) { Ok(()) } else { Err(Illegal::Opening(restriction)) }
            }
            (Action::Choose(_), _) if self.rules.opening().is_basic() => Err(Illegal::NoChoice),
            (Action::Declare(count), Some(Restriction::Declare { most })) if (1..=most).contains(&count) => {
                Ok(())
            }
            (Action::Offer(point), Some(restriction)) if restriction.offers_wanted().is_some() => {
                self.check_offer(point)
            }
            (_, Some(restriction)) => Err(Illegal::Opening(restriction)),
            (_, None) => Err(Illegal::NoStep),
        }
    }

    /// Every point where the side to move may put a stone.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        let restriction = self.restriction();
        self.rules
            .size()
            .points()
            .filter(move |&point| self.check_under(restriction, Action::Place(point)).is_ok())
    }

    /// As much of a line of stones as can be played from here.
    pub(crate) fn legal_start_of<'a>(&self, line: &'a [Point]) -> &'a [Point] {
        let mut played = self.clone();
        &line[..line.iter().take_while(|&&point| played.play(Action::Place(point)).is_ok()).count()]
    }

    /// Plays an action. A refusal changes nothing.
    ///
    /// What was taken back can still be redone as long as play repeats it.
    pub fn play(&mut self, action: Action) -> Result<Turn, Illegal> {
        self.check(action)?;
        Ok(self.play_checked(action, None))
    }

    /// Plays an action from a record or a match, where a forbidden move stands and loses.
    pub fn play_recorded(&mut self, action: Action) -> Result<Turn, Illegal> {
        self.play_under(self.restriction(), action)
    }

    /// As [`play_recorded`](Self::play_recorded), for a record that may have left out steps of the opening.
    pub(crate) fn play_skipping(&mut self, action: Action) -> Result<Turn, Illegal> {
        self.play_under(self.opening_state().skipping_to(action).restriction(), action)
    }

    fn play_under(&mut self, restriction: Option<Restriction>, action: Action) -> Result<Turn, Illegal> {
        match self.check_under(restriction, action) {
            Ok(()) => Ok(self.play_checked(action, None)),
            Err(Illegal::Forbidden(kind)) => Ok(self.play_checked(action, Some(kind))),
            Err(cause) => Err(cause),
        }
    }

    /// Takes back the last action, and returns it.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.history.pop()?;
        if let Some(point) = turn.action.point() {
            self.board.set(point, None);
        }
        if turn.action.is_move() {
            self.moves -= 1;
            self.to_move = turn.side;
        }
        self.outcome = None;
        self.undone.push(turn.action);
        Some(turn)
    }

    /// Plays again the action that was taken back last, and returns it.
    pub fn redo(&mut self) -> Option<Turn> {
        let action = self.undone.pop()?;
        let foul = action.point().and_then(|point| self.forbidden(point, self.to_move));
        Some(self.apply(action, foul))
    }

    fn check_free(&self, point: Point) -> Result<(), Illegal> {
        if !self.rules.size().contains(point) {
            return Err(Illegal::OffBoard);
        }
        if self.board.is_free(point) { Ok(()) } else { Err(Illegal::Occupied) }
    }

    /// Black has two stones, so no offer can be a forbidden point.
    fn check_offer(&self, point: Point) -> Result<(), Illegal> {
        self.check_free(point)?;
        let stones: Vec<_> = self.board.stones().collect();
        let offers = self.offers();
        match images_in_shape(&stones, point).find(|image| offers.contains(image)) {
            Some(offer) => Err(Illegal::EqualOffer(offer)),
            None => Ok(()),
        }
    }

    fn check_stone(&self, restriction: Option<Restriction>, point: Point) -> Result<(), Illegal> {
        self.check_free(point)?;
        if let Some(restriction) = restriction {
            let is_allowed = match restriction {
                Restriction::Pick => self.offers().contains(&point),
                _ => restriction.allows(self.rules.size(), point),
            };
            if !is_allowed {
                return Err(Illegal::Opening(restriction));
            }
        }
        match self.forbidden(point, self.to_move) {
            Some(kind) => Err(Illegal::Forbidden(kind)),
            None => Ok(()),
        }
    }

    fn forbidden(&self, point: Point, side: Side) -> Option<Forbidden> {
        if self.rules.rule().restricts(side) { renju::forbidden(&self.board, point) } else { None }
    }

    /// Plays an action that has been checked. Any but the next to redo drops what was taken back.
    fn play_checked(&mut self, action: Action, foul: Option<Forbidden>) -> Turn {
        if self.undone.pop() != Some(action) {
            self.undone.clear();
        }
        self.apply(action, foul)
    }

    fn apply(&mut self, action: Action, foul: Option<Forbidden>) -> Turn {
        let seat = self.actor_at(self.opening_state().skipping_to(action));
        // While the colours are open, a player who ends the game does so with their nominal one.
        let side = if action.ends_game() { self.side_of(seat) } else { self.to_move };
        let turn = Turn { side, seat, action };
        if let Some(point) = action.point() {
            self.board.set(point, Some(turn.side));
        }
        if action.is_move() {
            self.moves += 1;
            self.to_move = turn.side.opponent();
        }
        self.outcome = match foul {
            Some(kind) => Some(Outcome::Forbidden(kind)),
            None => self.outcome_after(turn),
        };
        self.history.push(turn);
        turn
    }

    /// The outcome once `turn` is on the board and before it is in the history.
    fn outcome_after(&self, Turn { side, action, .. }: Turn) -> Option<Outcome> {
        match action {
            Action::Choose(_) | Action::Declare(_) | Action::Offer(_) => None,
            Action::Pass => self.pass_draws().then_some(Outcome::Passes),
            Action::Resign => Some(Outcome::Resigned { winner: side.opponent() }),
            Action::Timeout => Some(Outcome::Timeout { winner: side.opponent() }),
            Action::Draw => Some(Outcome::Agreed),
            Action::Place(point) => self.win_through(point, side).or_else(|| self.draw_outcome()),
        }
    }

    fn win_through(&self, point: Point, side: Side) -> Option<Outcome> {
        let line = win::winning_line(self.rules, &self.board, point, side)?;
        Some(Outcome::Line { winner: side, line })
    }

    fn draw_outcome(&self) -> Option<Outcome> {
        if self.board.empty_points() == 0 {
            return Some(Outcome::Full);
        }
        let dead = self.rules.early_draw() && draw::is_dead(self.rules, &self.board, self.to_move);
        dead.then_some(Outcome::Dead)
    }
}
