//! What a run of training is asked to do.

use std::num::NonZeroUsize;

/// One to fit to, and one to measure the fit by.
const MIN_GAMES: usize = 2;
/// From scratch, this is the first generation with all its games, and each before it has half as many as
/// the next. A weak network learns much from few games, and its games are soon out of date.
const FIRST_FULL_GENERATION: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub generations: usize,
    /// The games in a full generation.
    pub games: usize,
    /// The nodes of a move, beyond which its search goes no deeper.
    pub nodes: u64,
    /// How many times a fit goes through its games.
    pub epochs: usize,
    pub seed: u64,
    /// The first games are played by random weights, and not by the shipped network.
    pub is_from_scratch: bool,
    /// Each fit starts from random weights, and not from the best network so far.
    pub has_fresh_fits: bool,
    /// How much is done at once, which does not change the result.
    pub threads: usize,
}

impl Plan {
    pub const USUAL_EPOCHS: NonZeroUsize = NonZeroUsize::new(2).unwrap();

    /// The number of games in a generation. The first generation is 1.
    pub(super) fn games_in(&self, generation: usize) -> usize {
        let halvings =
            if self.is_from_scratch { FIRST_FULL_GENERATION.saturating_sub(generation) } else { 0 };
        (self.games >> halvings).max(MIN_GAMES)
    }
}
