//! Playing a record's main line under the rules.

use crate::rules::{Action, Choice, Game, Illegal, Opening, Restriction, Side};

/// One action in a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedAction {
    /// What was done.
    pub action: Action,
    /// The colour, where the file gives it.
    pub side: Option<Side>,
    /// The line of the file, from 1; 0 if it came from no file.
    pub line: usize,
    /// A comment on it.
    pub comment: Option<String>,
}

/// A record after the referee has been through it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game, up to the first illegal move.
    pub game: Game,
    /// That move, if there is one.
    pub rejection: Option<Rejection>,
}

/// An illegal move in a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rejection {
    /// The move.
    pub entry: RecordedAction,
    /// Why it is illegal.
    pub cause: Illegal,
}

/// Plays entries up to the first illegal one.
pub(super) fn replay(mut game: Game, entries: impl Iterator<Item = RecordedAction>) -> Replay {
    for entry in entries {
        if let Err(cause) = play(&mut game, &entry) {
            return Replay { game, rejection: Some(Rejection { entry, cause }) };
        }
    }
    Replay { game, rejection: None }
}

pub(super) fn play(game: &mut Game, entry: &RecordedAction) -> Result<(), Illegal> {
    match entry.action {
        // An option may have taken the opening away; the stones are the same without it.
        action if game.rules().opening().lacks_step(action) => return Ok(()),
        // Other programs do not record choices. Under swap2 one must be made, and any leaves the same stones.
        Action::Place(_)
            if game.rules().opening() == Opening::Swap2
                && matches!(game.restriction(), Some(Restriction::Choose(_))) =>
        {
            game.play(Action::Choose(Choice::White))?;
        }
        _ => {}
    }
    if entry.action.is_move() && game.outcome().is_none() && entry.side == Some(game.to_move().opponent()) {
        return Err(Illegal::OutOfTurn);
    }
    game.play_skipping(entry.action).map(drop)
}

/// Undoes turns until only so many are left.
pub(super) fn take_back(game: &mut Game, turns: usize) {
    while game.history().len() > turns {
        game.undo();
    }
}
