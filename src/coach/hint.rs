//! A move, and the reason for it.

use super::threats;
use crate::engine::position::{Cell, Threat};
use crate::engine::{Engine, Level, Limits, Progress};
use crate::rules::{Action, Game, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Purpose {
    Wins,
    BlocksFour,
    /// It blocks a four, but the opponent still wins at this point.
    #[strum(to_string = "blocks-four")]
    Delays(Point),
    TwoThreats,
    /// Proven, in this many of the player's moves.
    ForcedWin(usize),
    BlocksThree,
    MakesFour,
    MakesThree,
    PreventsFork,
    /// Nothing more definite can be said.
    LooksBest,
}

/// `None` once the game is over.
pub(crate) fn hint(
    engine: &mut Engine,
    game: &Game,
    limits: Limits,
    seed: u64,
    progress: &mut dyn FnMut(Progress),
) -> Option<(Action, Purpose)> {
    let proof = engine.prove_win(game, limits.divided(2)).filter(|proof| !proof.line.is_empty());
    let action = match &proof {
        Some(proof) => Action::Place(proof.line[0]),
        None => engine.choose(game, Level::STRONGEST, limits.divided(2), seed, progress)?,
    };
    Some((
        action,
        action
            .point()
            .map_or(Purpose::LooksBest, |point| purpose(engine, game, point, proof.map(|proof| proof.moves))),
    ))
}

fn purpose(engine: &mut Engine, game: &Game, point: Point, moves_to_win: Option<usize>) -> Purpose {
    let is_opposing_three =
        |threat: &threats::Threat| threat.side != game.to_move() && threat.kind == threats::Kind::OpenThree;
    let faces_three = threats::threats(engine, game).iter().any(is_opposing_three);
    let (position, side, cell) = (engine.position(game), game.to_move(), Cell::of(point));
    let (own, spoilt) = (position.threat(cell, side), position.threat(cell, side.opponent()));
    let dangers = [Threat::Five, Threat::Unstoppable];
    let [stops_four, stops_unstoppable] = dangers.map(|danger| {
        let before = position.count(side.opponent(), danger);
        position.after(cell, |next| next.count(side.opponent(), danger) < before)
    });
    match (own, moves_to_win) {
        (Threat::Five, _) => Purpose::Wins,
        _ if stops_four => match position.after(cell, |next| next.find(side.opponent(), Threat::Five)) {
            Some(five) => Purpose::Delays(five.point()),
            None => Purpose::BlocksFour,
        },
        (Threat::Unstoppable | Threat::FourThree | Threat::DoubleThree, None | Some(..=3)) => {
            Purpose::TwoThreats
        }
        (_, Some(moves)) => Purpose::ForcedWin(moves),
        _ if stops_unstoppable && faces_three => Purpose::BlocksThree,
        _ if stops_unstoppable => Purpose::PreventsFork,
        (Threat::Four | Threat::FourAndSeed, _) => Purpose::MakesFour,
        (Threat::Three | Threat::ThreeAndSeed, _) => Purpose::MakesThree,
        _ if matches!(spoilt, Threat::FourThree | Threat::DoubleThree) => Purpose::PreventsFork,
        _ => Purpose::LooksBest,
    }
}
