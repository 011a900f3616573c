//! Stopping a forced win: which moves do it, and judging the solver's.
//!
//! A move is refused only if the attacker's win after it is proven. Any other move is a defence,
//! unless it is a four: that is answered, and then the threat must be gone.

use super::miss::Miss;
use super::outlook::{Outlook, QUICK_NODES};
use crate::coach::cause;
use crate::coach::moves::game_after;
use crate::engine::Engine;
use crate::engine::board::{Cell, Threat};
use crate::engine::length::{WinSearch, more_nodes};
use crate::rules::{Game, Point};

/// If the prover cannot refute more moves than this, the threat is too weak or too obscure for a puzzle.
const MOST_CANDIDATES: usize = 24;
/// What the prover may spend on each move of a position that was not made for a puzzle.
const REFUTING_NODES: u64 = 30_000;
/// How many doubtful moves get a long search, when no move is clearly a defence.
const DOUBTFUL_TRIED: usize = 3;

pub(crate) enum DefenceAttempt {
    /// No win is found for the attacker after the move.
    Stops,
    /// The move makes a four, so the attacker must block it before anything is decided.
    Forces,
    Loses(Box<Miss>),
}

/// Judges a legal move. `defences` are the moves that stop the win at the puzzle's start.
pub(crate) fn attempt_defence(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    defences: &[Point],
) -> DefenceAttempt {
    // The referee will refuse it.
    let Some(next) = game_after(game, point) else { return DefenceAttempt::Forces };
    // After a four and its block they may no longer work, but they would still give too much away.
    let known = if game.moves() == 0 { defences } else { &[] };
    if !known.contains(&point) {
        let Outlook { analysis, attacker_wins, .. } =
            Outlook::settled(engine, &next, next.to_move(), QUICK_NODES);
        if attacker_wins {
            let cause = cause::allowed(engine, &next, &analysis);
            let mut miss = Miss::new(engine, game, point, &analysis, known.first().copied(), cause);
            // Naming a reply that is also a defence would give the answer away. `defences` leaves out the
            // doubtful ones, so a reply that is not in it is searched too.
            miss.reply =
                miss.reply.filter(|&reply| !defences.contains(&reply) && !may_defend(engine, game, reply));
            return DefenceAttempt::Loses(Box::new(miss));
        }
    }
    if faces_four(engine, &next) { DefenceAttempt::Forces } else { DefenceAttempt::Stops }
}

/// Whether this point may be a defence: it is legal, and a short search proves no win for the attacker after it.
fn may_defend(engine: &mut Engine, game: &Game, point: Point) -> bool {
    game_after(game, point)
        .is_some_and(|next| !Outlook::within(engine, &next, next.to_move(), QUICK_NODES).attacker_wins)
}

/// The attacker's answer to a four.
pub(crate) struct Block {
    pub point: Point,
    /// The attacker has a proven win after it, unless the defender does something about that.
    pub still_threatens: bool,
}

/// `None` if the attacker, who is to move, has no stone to play.
pub(crate) fn block_four(engine: &mut Engine, game: &Game) -> Option<Block> {
    let attacker = game.to_move();
    // In caro there may be two blocks, and the engine knows the better one.
    let point = *Outlook::within(engine, game, attacker, QUICK_NODES / 4).analysis.line.first()?;
    let still_threatens = game_after(game, point)
        .and_then(|blocked| after_pass(&blocked))
        .is_some_and(|passed| Outlook::settled(engine, &passed, attacker, QUICK_NODES).attacker_wins);
    Some(Block { point, still_threatens })
}

/// Moves that stop the opponent's forced win, the safest first. Doubtful ones may be left out.
pub(crate) fn find_defences(engine: &mut Engine, game: &Game) -> Vec<Point> {
    let attacker = game.to_move().opponent();
    let mut weighed = Vec::new();
    for point in candidates(engine, &mut WinSearch::new(), game, REFUTING_NODES).unwrap_or_default() {
        let Some(next) = game_after(game, point) else { continue };
        let outlook = Outlook::within(engine, &next, attacker, 3 * QUICK_NODES);
        if !outlook.attacker_wins && !only_delays(engine, &next) {
            weighed.push((point, next, outlook));
        }
    }
    weighed.sort_by_key(|(_, _, outlook)| outlook.danger);
    let (doubtful, clear): (Vec<_>, Vec<_>) =
        weighed.into_iter().partition(|(_, _, outlook)| outlook.is_doubtful());
    if !clear.is_empty() {
        return clear.into_iter().map(|(point, ..)| point).collect();
    }
    for (point, next, _) in doubtful.into_iter().take(DOUBTFUL_TRIED) {
        if !Outlook::settled(engine, &next, attacker, QUICK_NODES).attacker_wins {
            return vec![point];
        }
    }
    Vec::new()
}

/// The legal moves that the prover does not refute within `nodes` each. `None` if they are too many.
pub(super) fn candidates(
    engine: &mut Engine,
    search: &mut WinSearch,
    game: &Game,
    nodes: u64,
) -> Option<Vec<Point>> {
    let position = engine.position(game);
    let mut unrefuted = Vec::new();
    for point in game.legal_points() {
        let win = position.after(Cell::of(point), |next| search.prover.win(next, more_nodes(next, nodes)));
        if win.is_none() {
            unrefuted.push(point);
        }
        if unrefuted.len() > MOST_CANDIDATES {
            return None;
        }
    }
    Some(unrefuted)
}

/// Whether the defender has just made a four, and will be threatened as before once it is blocked.
pub(super) fn only_delays(engine: &mut Engine, game: &Game) -> bool {
    faces_four(engine, game) && block_four(engine, game).is_some_and(|block| block.still_threatens)
}

/// The same stones with the other side to move. `None` if the game is over.
pub(super) fn after_pass(game: &Game) -> Option<Game> {
    let passed = game.with_turn(game.to_move().opponent())?;
    (game.outcome().is_none() && passed.outcome().is_none()).then_some(passed)
}

pub(super) fn faces_four(engine: &mut Engine, game: &Game) -> bool {
    game.outcome().is_none() && engine.position(game).count(game.to_move().opponent(), Threat::Five) > 0
}
