use super::{Board, Opening, Outcome, Point, Restriction, Rules, Side, draw, win};

/// Something that a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Puts a stone on the board.
    Place(Point),
    /// Gives up the game.
    Resign,
}

impl Action {
    /// The point where a stone goes, if one does.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            _ => None,
        }
    }

    /// Whether the action has a move number and hands the turn to the other colour.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Place(_))
    }
}

/// One entry in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The side that acted.
    pub side: Side,
    /// What it did.
    pub action: Action,
}

/// Why the referee refuses an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The point is not on the board.
    #[error("the point is off the board")]
    OffBoard,
    /// The point has a stone.
    #[error("the point is taken")]
    Occupied,
    /// The opening wants the stone elsewhere.
    #[error("the opening does not allow it")]
    Opening(Restriction),
}

/// A game with its history, which can be taken back and played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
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
            board: Board::new(rules.size()),
            to_move: Side::First,
            history: Vec::new(),
            moves: 0,
            undone: Vec::new(),
            outcome: None,
        }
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

    /// Where the opening lets the next stone go, if it has a say.
    pub fn restriction(&self) -> Option<Restriction> {
        (self.rules.opening() == Opening::Centre && self.moves == 0).then_some(Restriction::Centre)
    }

    /// Whether [`play`](Self::play) would accept the action.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        match action {
            Action::Place(point) => self.check_stone(point),
            Action::Resign => Ok(()),
        }
    }

    /// Every point where the side to move may put a stone.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.rules.size().points().filter(|&point| self.check(Action::Place(point)).is_ok())
    }

    /// Plays an action. A refusal changes nothing.
    ///
    /// What was taken back can still be redone as long as play repeats it.
    pub fn play(&mut self, action: Action) -> Result<Turn, Illegal> {
        self.check(action)?;
        if self.undone.pop() != Some(action) {
            self.undone.clear();
        }
        Ok(self.apply(action))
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
        Some(self.apply(action))
    }

    fn check_stone(&self, point: Point) -> Result<(), Illegal> {
        let size = self.rules.size();
        if !size.contains(point) {
            return Err(Illegal::OffBoard);
        }
        if !self.board.is_free(point) {
            return Err(Illegal::Occupied);
        }
        if let Some(restriction) = self.restriction().filter(|limit| !limit.allows(size, point)) {
            return Err(Illegal::Opening(restriction));
        }
        Ok(())
    }

    fn apply(&mut self, action: Action) -> Turn {
        let turn = Turn { side: self.to_move, action };
        if let Some(point) = action.point() {
            self.board.set(point, Some(turn.side));
        }
        if action.is_move() {
            self.moves += 1;
            self.to_move = turn.side.opponent();
        }
        self.outcome = self.judge(turn);
        self.history.push(turn);
        turn
    }

    /// The outcome once `turn` is on the board and before it is in the history.
    fn judge(&self, Turn { side, action }: Turn) -> Option<Outcome> {
        match action {
            Action::Resign => Some(Outcome::Resigned { winner: side.opponent() }),
            Action::Place(point) => match win::winning_line(self.rules, &self.board, point, side) {
                Some(line) => Some(Outcome::Line { winner: side, line }),
                None => self.draw(),
            },
        }
    }

    fn draw(&self) -> Option<Outcome> {
        if self.board.empty_points() == 0 {
            return Some(Outcome::Full);
        }
        let dead = self.rules.early_draw() && draw::is_dead(self.rules, &self.board, self.to_move);
        dead.then_some(Outcome::Dead)
    }
}
