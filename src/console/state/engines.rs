//! The engines that play and advise.

use std::time::Duration;

use crate::coach::hint::{Hint, HintStep};
use crate::engine::{Engine, Limits};
use crate::gomocup::protocol::external::ExternalEngine;
use crate::platform::signals;
use crate::rules::{Action, Board, Game};

/// How late another program's move may be. A person can wait for a slow engine, and has Ctrl-C.
const TOLERANCE: Duration = Duration::from_secs(10);

pub(in crate::console) struct Engines {
    /// Made when it is first needed, so that a game between two people pays nothing for it.
    built_in: Option<Engine>,
    /// The program that `--engine` names.
    pub external: Option<ExternalEngine>,
    pub last_hint: Option<CachedHint>,
}

pub(in crate::console) struct CachedHint {
    pub request: HintRequest,
    pub hint: Hint,
    /// Ctrl-C ended the search for it.
    pub was_cut_short: bool,
}

/// How much of a hint the player has been told.
pub(in crate::console) struct GivenHint {
    pub board: Board,
    pub actions: Vec<Action>,
    pub step: HintStep,
}

/// All that a hint depends on.
#[derive(PartialEq)]
pub(in crate::console) struct HintRequest {
    pub game: Game,
    pub limits: Limits,
    pub seed: u64,
    pub threads: usize,
}

impl Engines {
    pub fn new(command: Option<String>) -> Self {
        let external = command.map(|command| ExternalEngine::new(command, TOLERANCE));
        Self { built_in: None, external, last_hint: None }
    }

    pub fn built_in(&mut self) -> &mut Engine {
        self.built_in.get_or_insert_with(|| Engine::with_stop(signals::stop_flag()))
    }

    pub fn has_external(&self) -> bool {
        self.external.is_some()
    }
}
