//! Noticing a move that overlooks a four or an open three.

use super::cause::{Cause, allowed};
use super::moves::game_after;
use crate::engine::board::Threat;
use crate::engine::{Analysis, Engine, Limits, Value};
use crate::rules::{Action, Game, Point};

/// Enough to find a win in two, which the threats on the board give with no search.
const WIN_IN_TWO_NODES: u64 = 200;

/// Why an action loses at once to a four or an open three, if it does and some stone would not.
pub(crate) fn oversight(engine: &mut Engine, game: &Game, action: Action) -> Option<Cause> {
    let mut next = game.clone();
    next.play(action).ok()?;
    let win = engine.prove_win_within(&next, 2, Limits::nodes(WIN_IN_TWO_NODES))?;
    // A four that only puts the loss off is no way out.
    let avoids_loss = |point: Point| {
        let Some(other) = game_after(game, point) else { return false };
        let position = engine.position(&other);
        let allows = |threat| position.count(other.to_move(), threat) > 0;
        let still_loses = allows(Threat::Five) || (win.moves != 1 && allows(Threat::Unstoppable));
        other.outcome().is_some() || !still_loses
    };
    let is_avoidable = game.legal_points().any(avoids_loss)
        || engine.prove_win(game, Limits::nodes(10 * WIN_IN_TWO_NODES)).is_some();
    if !is_avoidable || next.outcome().is_some() {
        return None;
    }
    Some(allowed(engine, &next, &Analysis::proven(Value::Win, win)))
}
