//! A move, and the reason for it.

use super::analysis::{Advice, Aim, advise};
use super::shape::{self, Shape, ShapeKind};
use crate::engine::board::{Cell, Threat};
use crate::engine::rng::mix;
use crate::engine::{Analysis, Engine, Goal, Level, Limits, Progress, Proof, Value, Wanted};
use crate::rules::{Action, Game, Point};

/// On a board with no longer side than this, a square of nine points would narrow down too little.
const SMALL_BOARD: i32 = 5;

/// How much of a hint is given. A person gets a little more each time they ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintStep {
    Idea,
    Area,
    Move,
}

impl HintStep {
    pub fn next(self) -> Self {
        match self {
            Self::Idea => Self::Area,
            Self::Area | Self::Move => Self::Move,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Wins,
    BlocksFour,
    /// It blocks a four, but the opponent still wins at this point.
    Delays(Point),
    TwoThreats,
    ForcedWin,
    BlocksThree,
    MakesFour,
    MakesThree,
    PreventsFork,
    /// It stops a forced win, in a way that no one shape explains.
    Defends,
    /// It takes a point at which the opponent would make an open three.
    PreventsThree,
    /// It makes so many open twos.
    MakesTwos(usize),
    /// It is the first stone, in the centre.
    TakesCentre,
    /// Nothing more definite can be said.
    LooksBest,
    Opening(Goal),
}

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    /// One action, or all the fifth moves to offer.
    pub actions: Vec<Action>,
    pub purpose: Purpose,
    /// The shape that the move makes, or the opponent's shape that it stops.
    pub shape: Option<Shape>,
    /// How the game stands for the player.
    pub outlook: Analysis,
}

impl Hint {
    /// The next move of a win that is already proven.
    pub fn of_proof(engine: &mut Engine, game: &Game, proof: Proof) -> Option<Self> {
        let first = *proof.line.first()?;
        Some(Self {
            actions: vec![Action::Place(first)],
            purpose: Purpose::ForcedWin,
            shape: shape::made_by(engine, game, first, game.to_move()),
            outlook: Analysis::proven(Value::Win, proof),
        })
    }

    /// Finds the reason for a move that has been chosen.
    pub fn of_move(engine: &mut Engine, game: &Game, point: Point, outlook: Analysis) -> Self {
        let moves_to_win = (outlook.value == Value::Win).then_some(outlook.moves_to_win);
        let (purpose, shape) = purpose(engine, game, point, moves_to_win);
        Self { actions: vec![Action::Place(point)], purpose, shape, outlook }
    }

    /// A move that is known to stop a forced win. Whatever else it does is beside the point.
    pub fn of_defence(engine: &mut Engine, game: &Game, point: Point) -> Self {
        let hint = Self::of_move(engine, game, point, Analysis::default());
        match hint.purpose {
            Purpose::BlocksFour | Purpose::BlocksThree | Purpose::PreventsFork => hint,
            _ => Self { purpose: Purpose::Defends, shape: None, ..hint },
        }
    }

    /// The move, if there is something to find: a stone that has a reason, among other legal ones.
    pub fn point_to_find(&self, game: &Game) -> Option<Point> {
        if matches!(self.purpose, Purpose::Opening(_)) || game.legal_points().nth(1).is_none() {
            return None;
        }
        self.actions.first()?.point()
    }

    /// Some legal points, with the move among them: a square of nine, or a row of a small board.
    pub fn area(&self, game: &Game) -> Vec<Point> {
        let Some(point) = self.point_to_find(game) else { return Vec::new() };
        let size = game.rules().size();
        if size.longer_side() <= SMALL_BOARD {
            return game.legal_points().filter(|other| other.y == point.y).collect();
        }
        // The square is shifted, or its middle would always be the answer.
        let shift = (mix((game.board().empty_points() as u64) << 8 | point.x as u64) % 9) as i32;
        let middle = Point::new(
            (point.x + shift % 3 - 1).clamp(2, size.width() - 1),
            (point.y + shift / 3 - 1).clamp(2, size.height() - 1),
        );
        game.legal_points().filter(|other| other.distance(middle) <= 1).collect()
    }
}

/// `None` once the game is over.
pub(crate) fn hint(
    engine: &mut Engine,
    game: &Game,
    limits: Limits,
    seed: u64,
    progress: &mut dyn FnMut(Progress),
) -> Option<Hint> {
    let Advice { aim, ranking } = advise(engine, game, Wanted::Best(1), limits, progress);
    if let Aim::Opening(goal, actions) = aim {
        // The analysis is a colour's, which may not be the player's in the end.
        let outlook = Analysis::default();
        return Some(Hint { actions, purpose: Purpose::Opening(goal), shape: None, outlook });
    }
    let outlook = ranking.analysis;
    // Only `Engine::choose` weighs a pass, and solves tic-tac-toe whatever the limits.
    let needs_solving = outlook.value == Value::Unknown && Engine::solves(game.rules());
    let is_sure = outlook.value == Value::Win || (!game.pass_draws() && !needs_solving);
    let action = match outlook.line.first() {
        Some(&best) if is_sure => Action::Place(best),
        _ => engine.choose(game, Level::STRONGEST, limits.divided(2), seed, progress)?,
    };
    Some(match action.point() {
        Some(point) => Hint::of_move(engine, game, point, outlook),
        None => Hint { actions: vec![action], purpose: Purpose::LooksBest, shape: None, outlook },
    })
}

/// What a move is for, and the shape that this is about. The most urgent reason comes first.
fn purpose(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    moves_to_win: Option<usize>,
) -> (Purpose, Option<Shape>) {
    let opponent = game.to_move().opponent();
    let made = shape::made_by(engine, game, point, game.to_move());
    let blocked = shape::blocked_by(engine, game, point);
    let prevented = shape::made_by(engine, game, point, opponent);
    let is = |shape: &Option<Shape>, test: fn(ShapeKind) -> bool| {
        shape.as_ref().is_some_and(|shape| test(shape.kind))
    };

    if is(&made, |kind| kind == ShapeKind::Five) {
        return (Purpose::Wins, made);
    }
    if is(&blocked, |kind| !kind.is_three()) {
        let position = engine.position(game);
        return match position.after(Cell::of(point), |next| next.find(opponent, Threat::Five)) {
            Some(five) => (Purpose::Delays(five.point()), blocked),
            None => (Purpose::BlocksFour, blocked),
        };
    }
    // A fork wins in three moves. Where the proof is longer, the fork is not the whole reason.
    if is(&made, ShapeKind::is_fork) && moves_to_win.is_none_or(|moves| moves <= 3) {
        return (Purpose::TwoThreats, made);
    }
    if moves_to_win.is_some() {
        return (Purpose::ForcedWin, made);
    }
    if blocked.is_some() {
        return (Purpose::BlocksThree, blocked);
    }
    if is(&prevented, |kind| kind == ShapeKind::DoubleFour) {
        return (Purpose::PreventsFork, prevented);
    }
    if made.is_some() {
        let purpose = if is(&made, ShapeKind::is_three) { Purpose::MakesThree } else { Purpose::MakesFour };
        return (purpose, made);
    }
    if is(&prevented, ShapeKind::is_fork) {
        return (Purpose::PreventsFork, prevented);
    }
    if is(&prevented, ShapeKind::is_three) {
        return (Purpose::PreventsThree, prevented);
    }
    (quiet_purpose(engine, game, point), None)
}

/// What a move that neither makes nor stops a threat is for.
fn quiet_purpose(engine: &mut Engine, game: &Game, point: Point) -> Purpose {
    if game.board().stones().next().is_none() && point == game.rules().size().centre() {
        return Purpose::TakesCentre;
    }
    match shape::open_twos(engine, game, point) {
        twos @ 1.. if game.rules().win() == 5 => Purpose::MakesTwos(twos),
        _ => Purpose::LooksBest,
    }
}
