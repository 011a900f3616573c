//! What `analyze` and `compare` advise.

use crate::engine::{Engine, Limits, Progress, Ranking, Wanted};
use crate::rules::{Action, Choice, Game, Restriction};

/// What the player who is to act should be after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    BestMove,
    /// The best of the moves that the player named.
    Comparison,
    /// The other player will pick a colour, so the candidates are those that leave the game most even.
    Balance,
    /// To take this colour. The candidates are White's, who moves next whoever takes it.
    Colour(Choice),
}

pub(crate) struct Advice {
    pub aim: Aim,
    pub ranking: Ranking,
}

pub(crate) fn advise(
    engine: &mut Engine,
    game: &Game,
    wanted: Wanted<'_>,
    limits: Limits,
    progress: &mut dyn FnMut(Progress),
) -> Advice {
    let mut rank = |game: &Game, wanted: Wanted<'_>| engine.rank(game, wanted, limits, progress);
    match (wanted, game.restriction()) {
        (Wanted::Best(_), Some(Restriction::Choose(_))) if game.outcome().is_none() => {
            let mut as_white = game.clone();
            let _ = as_white.play(Action::Choose(Choice::White));
            let ranking = rank(&as_white, wanted);
            let choice = if ranking.analysis.score >= 0 { Choice::White } else { Choice::Black };
            Advice { aim: Aim::Colour(choice), ranking }
        }
        _ if game.colours_are_open() && game.outcome().is_none() => {
            let points = if let Wanted::Named(points) = wanted {
                points.to_vec()
            } else {
                game.legal_points().collect()
            };
            let mut ranking = rank(game, Wanted::Named(&points));
            ranking.candidates.sort_by_key(|candidate| candidate.score.abs());
            ranking.candidates.truncate(wanted.lines());
            if let Some(best) = ranking.candidates.first() {
                (ranking.analysis.line, ranking.analysis.score) = (best.line.clone(), best.score);
            }
            Advice { aim: Aim::Balance, ranking }
        }
        (Wanted::Named(_), _) => Advice { aim: Aim::Comparison, ranking: rank(game, wanted) },
        _ => Advice { aim: Aim::BestMove, ranking: rank(game, wanted) },
    }
}
