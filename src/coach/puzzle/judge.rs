//! Judging the solver's moves, and answering them.

use super::length::{Searches, is_whole};
use crate::coach::moves::{after, likely_moves};
use crate::engine::proof::exact::Verdict;
use crate::engine::{Analysis, Engine, Limits, Proof, Value};
use crate::rules::{Game, Point};

const JUDGING_NODES: u64 = 1_200_000;
/// For result out whether a move wins as fast as the known one.
const MATCHING_NODES: u64 = 200_000;
/// For each defence that is looked at.
const DEFENCE_NODES: u64 = 60_000;

pub(crate) enum Attempt {
    /// The move keeps a proven win. This is the play after it, the most stubborn defence first.
    Keeps(Proof),
    /// What the defender makes of the position after the move.
    Refuted(Analysis),
}

/// Judges a legal move. `known` is a proof from this position, with no line if there is none.
pub(crate) fn attempt(engine: &mut Engine, game: &Game, point: Point, known: &Proof) -> Attempt {
    let Some(next) = after(game, point) else { return Attempt::Refuted(Analysis::default()) };
    if known.line.first() == Some(&point) {
        return Attempt::Keeps(known.advanced());
    }
    let left = known.moves.saturating_sub(1) as u32;
    let as_fast = (left > 0 && is_searchable(&next))
        .then(|| Searches::new().loss_within(engine.position(&next), left, MATCHING_NODES));
    if let Some(proof) =
        as_fast.flatten().or_else(|| engine.prove_loss(&next, Limits::nodes(JUDGING_NODES / 3)))
    {
        return Attempt::Keeps(proof);
    }
    let analysis = engine.analyze(&next, Limits::nodes(JUDGING_NODES), &mut |_| {});
    if analysis.value == Value::Loss { Attempt::Keeps(analysis.proof()) } else { Attempt::Refuted(analysis) }
}

/// The defence that holds out longest, with the play after it. `known` is the proof so far: its own
/// defence wins a tie, and its count of moves is a promise to the solver.
pub(crate) fn stubborn_defence(engine: &mut Engine, game: &Game, known: &Proof) -> Proof {
    let proven = (known.moves > 0 && is_searchable(game)).then(|| {
        let (mut searches, moves) = (Searches::new(), known.moves as u32);
        let own = known.line.first().filter(|_| is_whole(game, known)).and_then(|&own| after(game, own));
        let verdict = own.map(|next| searches.verdict(engine.position(&next), moves - 1, DEFENCE_NODES));
        match verdict {
            Some(Verdict::CannotWin(_) | Verdict::OutOfBudget) => Some(known.clone()),
            _ => searches.best_play(engine.position(game), game.to_move().opponent(), moves, DEFENCE_NODES),
        }
    });
    proven.flatten().unwrap_or_else(|| likely_defence(engine, game, known))
}

/// The searches know nothing of openings, nor that a game is over.
fn is_searchable(game: &Game) -> bool {
    game.outcome().is_none() && game.restriction().is_none()
}

/// Of the most natural defences, the one whose shortest known refutation is longest.
fn likely_defence(engine: &mut Engine, game: &Game, known: &Proof) -> Proof {
    const TRIED: usize = 8;
    let (limits, own) = (Limits::nodes(DEFENCE_NODES), known.line.first().copied());
    let points = likely_moves(engine, game, own);
    let refuted = |point: Point| {
        let next = after(game, point)?;
        let found =
            engine.prove_win(&next, limits).filter(|proof| known.moves == 0 || proof.moves <= known.moves);
        let found = found.or_else(|| engine.prove_win_within(&next, known.moves, limits));
        let found = found.map(|proof| proof.preceded(point, false));
        found.or_else(|| (own == Some(point)).then(|| known.clone()))
    };
    let defences = points.into_iter().take(TRIED).filter_map(refuted);
    defences.rev().max_by_key(|proof| proof.moves).unwrap_or_else(|| known.clone())
}
