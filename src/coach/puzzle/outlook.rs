//! Whether the attacker still has a forced win. A short search settles most positions, so that a
//! wrong move can be answered at once, and only a doubtful one gets a long search.

use crate::engine::{Analysis, Engine, Limits, Value};
use crate::rules::{Game, Side};

/// A search that ends before the player notices a wait.
pub(super) const QUICK_NODES: u64 = 20_000;
const LONG_NODES: u64 = 1_200_000;
/// From this score on, a long search now and then proves a win that a quick one has missed.
const DOUBTFUL: i32 = 450;

pub(super) struct Outlook {
    /// For the side to move, which need not be the attacker.
    pub analysis: Analysis,
    pub attacker_wins: bool,
    /// How well the attacker stands, as the engine's score.
    pub danger: i32,
}

impl Outlook {
    /// What a search of about this many nodes finds.
    pub fn within(engine: &mut Engine, game: &Game, attacker: Side, nodes: u64) -> Self {
        let is_attackers_turn = game.to_move() == attacker;
        let limits = Limits::nodes(nodes / 3);
        let (attackers_win, proof) = if is_attackers_turn {
            (Value::Win, engine.prove_win(game, limits))
        } else {
            (Value::Loss, engine.prove_loss(game, limits))
        };
        let analysis = match proof {
            Some(proof) => Analysis::proven(attackers_win, proof),
            None => engine.analyze(game, Limits::nodes(nodes), &mut |_| {}),
        };
        let attacker_wins = analysis.value == attackers_win;
        let danger = if is_attackers_turn { analysis.score } else { -analysis.score };
        Self { analysis, attacker_wins, danger }
    }

    /// The same, followed by a long search if it leaves a doubt.
    pub fn settled(engine: &mut Engine, game: &Game, attacker: Side, nodes: u64) -> Self {
        let outlook = Self::within(engine, game, attacker, nodes);
        if outlook.is_doubtful() { Self::within(engine, game, attacker, LONG_NODES) } else { outlook }
    }

    /// Whether the attack looks strong, though no win is proven.
    pub fn is_doubtful(&self) -> bool {
        !self.attacker_wins && self.danger >= DOUBTFUL
    }
}
