//! Judging the moves of a solver who is to win, and answering them.

use super::levels::SHORT_WIN;
use super::miss::Miss;
use super::outlook::{Outlook, QUICK_NODES};
use crate::coach::cause;
use crate::coach::moves::{game_after, likely_moves};
use crate::engine::length::{WinSearch, is_complete_win};
use crate::engine::proof::exact::Verdict;
use crate::engine::{Analysis, Engine, Limits, Proof};
use crate::rules::{Game, Point};

/// For the first look at a move in a long puzzle, where another win is harder to see.
const LONG_PUZZLE_NODES: u64 = 200_000;
/// For finding out whether the defender's answer is itself a solution.
const GIVEAWAY_NODES: u64 = 3_000;
/// For finding out whether a move wins as fast as the known one.
const MATCHING_NODES: u64 = 200_000;
/// For each defence that is looked at.
const DEFENCE_NODES: u64 = 60_000;

pub(crate) enum Attempt {
    /// The move keeps a proven win. This is the play after it, the most stubborn defence first.
    Keeps(Proof),
    Refuted(Box<Miss>),
}

/// Judges a legal move. `known` is a proof from this position, with no line if there is none.
pub(crate) fn attempt(engine: &mut Engine, game: &Game, point: Point, known: &Proof) -> Attempt {
    let Some(next) = game_after(game, point) else {
        return refuted(engine, game, point, known, &Analysis::default());
    };
    if known.line.first() == Some(&point) {
        return Attempt::Keeps(known.advanced());
    }
    if let Some(proof) = wins_as_fast(engine, &next, known, MATCHING_NODES) {
        return Attempt::Keeps(proof);
    }
    let is_short = (1..=SHORT_WIN).contains(&known.moves);
    let nodes = if is_short { QUICK_NODES } else { LONG_PUZZLE_NODES };
    let outlook = Outlook::settled(engine, &next, game.to_move(), nodes);
    if outlook.attacker_wins {
        Attempt::Keeps(outlook.analysis.proof())
    } else {
        refuted(engine, game, point, known, &outlook.analysis)
    }
}

/// A proof that the move which led to `next` wins in no more moves than the known one.
fn wins_as_fast(engine: &mut Engine, next: &Game, known: &Proof, nodes: u64) -> Option<Proof> {
    let left = known.moves.saturating_sub(1) as u32;
    if left == 0 || !is_searchable(next) {
        return None;
    }
    WinSearch::new().loss_within(engine.position(next), left, nodes)
}

fn refuted(engine: &mut Engine, game: &Game, point: Point, known: &Proof, refutation: &Analysis) -> Attempt {
    let cause = cause::missed(engine, game, known);
    let mut miss = Miss::new(engine, game, point, refutation, known.line.first().copied(), cause);
    // The best defence is often the very point that the solver is looking for.
    if let Some(instead) = miss.reply.and_then(|reply| game_after(game, reply))
        && (instead.outcome().is_some() || wins_as_fast(engine, &instead, known, GIVEAWAY_NODES).is_some())
    {
        miss.reply = None;
    }
    Attempt::Refuted(Box::new(miss))
}

/// The defence that holds out longest, with the play after it. `known` is the proof so far: its own
/// defence wins a tie, and its count of moves is a promise to the solver.
pub(crate) fn longest_defence(engine: &mut Engine, game: &Game, known: &Proof) -> Proof {
    proven_defence(engine, game, known).unwrap_or_else(|| likely_defence(engine, game, known))
}

/// The defence that holds out longest, if the exact search can tell which it is.
fn proven_defence(engine: &mut Engine, game: &Game, known: &Proof) -> Option<Proof> {
    if known.moves == 0 || !is_searchable(game) {
        return None;
    }
    let mut search = WinSearch::new();
    let moves = known.moves as u32;
    if let Some(&known_defence) = known.line.first()
        && is_complete_win(game, known)
        && let Some(next) = game_after(game, known_defence)
    {
        let verdict = search.verdict(engine.position(&next), moves - 1, DEFENCE_NODES);
        if matches!(verdict, Verdict::CannotWin(_) | Verdict::OutOfBudget) {
            return Some(known.clone());
        }
    }
    search.best_play(engine.position(game), game.to_move().opponent(), moves, DEFENCE_NODES)
}

/// The searches know nothing of openings, nor that a game is over.
fn is_searchable(game: &Game) -> bool {
    game.outcome().is_none() && game.restriction().is_none()
}

/// Of the most natural defences, the one whose shortest known refutation is longest.
fn likely_defence(engine: &mut Engine, game: &Game, known: &Proof) -> Proof {
    const TRIED: usize = 8;
    let points = likely_moves(engine, game, known.line.first().copied());
    // The last of equal maxima is taken, so in reverse order a tie goes to the most natural defence.
    let defences = points.into_iter().take(TRIED).rev();
    let refutations = defences.filter_map(|defence| refutation(engine, game, defence, known));
    refutations.max_by_key(|proof| proof.moves).unwrap_or_else(|| known.clone())
}

/// A line that starts with `defence`, and wins in no more moves than `known` promises.
fn refutation(engine: &mut Engine, game: &Game, defence: Point, known: &Proof) -> Option<Proof> {
    let limits = Limits::nodes(DEFENCE_NODES);
    let next = game_after(game, defence)?;
    let win = match engine.prove_win(&next, limits) {
        Some(proof) if known.moves == 0 || proof.moves <= known.moves => Some(proof),
        _ => engine.prove_win_within(&next, known.moves, limits),
    };
    match win {
        Some(proof) => Some(proof.preceded(defence, false)),
        None if known.line.first() == Some(&defence) => Some(known.clone()),
        None => None,
    }
}
