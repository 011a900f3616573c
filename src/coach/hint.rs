//! A move, and the reason for it.

use super::analysis::{Advice, Aim, advise};
use super::threats;
use crate::engine::board::{Cell, Threat};
use crate::engine::{Analysis, Engine, Goal, Level, Limits, Progress, Proof, Value, Wanted};
use crate::rules::{Action, Game, Point};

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
    /// Nothing more definite can be said.
    LooksBest,
    Opening(Goal),
}

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    /// One action, or all the fifth moves to offer.
    pub actions: Vec<Action>,
    pub purpose: Purpose,
    /// How the game stands for the player.
    pub outlook: Analysis,
}

impl Hint {
    /// The next move of a win that is already proven.
    pub fn of_proof(proof: Proof) -> Option<Self> {
        let actions = vec![Action::Place(*proof.line.first()?)];
        Some(Self { actions, purpose: Purpose::ForcedWin, outlook: Analysis::proven(Value::Win, proof) })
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
        return Some(Hint { actions, purpose: Purpose::Opening(goal), outlook: Analysis::default() });
    }
    let outlook = ranking.analysis;
    // Only `Engine::choose` weighs a pass, and solves tic-tac-toe whatever the limits.
    let needs_solving = outlook.value == Value::Unknown && Engine::solves(game.rules());
    let is_sure = outlook.value == Value::Win || (!game.pass_draws() && !needs_solving);
    let action = match outlook.line.first() {
        Some(&best) if is_sure => Action::Place(best),
        _ => engine.choose(game, Level::STRONGEST, limits.divided(2), seed, progress)?,
    };
    let moves_to_win = (outlook.value == Value::Win).then_some(outlook.moves_to_win);
    let purpose = match action.point() {
        Some(point) => purpose(engine, game, point, moves_to_win),
        None => Purpose::LooksBest,
    };
    Some(Hint { actions: vec![action], purpose, outlook })
}

fn purpose(engine: &mut Engine, game: &Game, point: Point, moves_to_win: Option<usize>) -> Purpose {
    let is_opposing_three =
        |threat: &threats::Threat| threat.side != game.to_move() && threat.kind == threats::Kind::OpenThree;
    let faces_three = threats::threats(engine, game).iter().any(is_opposing_three);
    let position = engine.position(game);
    let side = game.to_move();
    let cell = Cell::of(point);
    let own = position.threat(cell, side);
    let blocked = position.threat(cell, side.opponent());
    let mut stops = |danger| {
        let before = position.count(side.opponent(), danger);
        position.after(cell, |next| next.count(side.opponent(), danger) < before)
    };
    let stops_four = stops(Threat::Five);
    let stops_unstoppable = stops(Threat::Unstoppable);
    match (own, moves_to_win) {
        (Threat::Five, _) => Purpose::Wins,
        _ if stops_four => match position.after(cell, |next| next.find(side.opponent(), Threat::Five)) {
            Some(five) => Purpose::Delays(five.point()),
            None => Purpose::BlocksFour,
        },
        (Threat::Unstoppable | Threat::FourThree | Threat::DoubleThree, None | Some(..=3)) => {
            Purpose::TwoThreats
        }
        (_, Some(_)) => Purpose::ForcedWin,
        _ if stops_unstoppable && faces_three => Purpose::BlocksThree,
        _ if stops_unstoppable => Purpose::PreventsFork,
        (Threat::Four | Threat::FourAndSeed, _) => Purpose::MakesFour,
        (Threat::Three | Threat::ThreeAndSeed, _) => Purpose::MakesThree,
        _ if matches!(blocked, Threat::FourThree | Threat::DoubleThree) => Purpose::PreventsFork,
        _ => Purpose::LooksBest,
    }
}
