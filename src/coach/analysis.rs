//! What `analyze` and `compare` advise.

use crate::engine::rng::Rng;
use crate::engine::{Engine, Goal, Limits, Plan, Progress, Ranking, Use, Wanted, needs_plan};
use crate::rules::{Action, Choice, Game, Restriction};

/// What the player who is to act should be after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    BestMove,
    /// The best of the moves that the player named.
    Comparison,
    /// A decision of the opening, with what to do for it.
    Opening(Goal, Vec<Action>),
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
    let restriction = game.restriction().filter(|_| needs_plan(game));
    let mut rank = |game: &Game| engine.advise(game, wanted, limits, progress);
    let purpose = match (wanted, restriction) {
        (Wanted::Named(_), None) => return Advice { aim: Aim::Comparison, ranking: rank(game) },
        (_, None) => return Advice { aim: Aim::BestMove, ranking: rank(game) },
        // Points that cannot be placed are meant as offers.
        (Wanted::Named(points), _)
            if points.iter().any(|&point| game.check(Action::Place(point)).is_err()) =>
        {
            return Advice { aim: Aim::Comparison, ranking: rank(&game.without_opening()) };
        }
        // Plain moves follow whoever takes them, so they can be shown, and proven.
        (_, Some(Restriction::Choose(_))) if game.offer_counts().is_none() => {
            let ranking = rank(&game.without_opening());
            let mover = game.to_move();
            let choice = Choice::of(if ranking.analysis.score >= 0 { mover } else { mover.opponent() });
            return Advice { aim: Aim::Opening(Goal::Colour(choice), vec![Action::Choose(choice)]), ranking };
        }
        (Wanted::Named(points), _) => Use::Comparison(points),
        _ => Use::Advice(wanted.lines()),
    };
    // Advice is the same each time.
    match engine.plan(game, purpose, limits, &mut Rng::new(0)) {
        Some(Plan { goal, actions, outlook, candidates }) => {
            Advice { aim: Aim::Opening(goal, actions), ranking: Ranking { analysis: outlook, candidates } }
        }
        None => Advice { aim: Aim::BestMove, ranking: engine.advise(game, wanted, limits, progress) },
    }
}
