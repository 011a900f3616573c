//! Random evenings at the prompt, in which no move or comment may be lost.
//!
//! Every move and comment of a scenario is unique, so the model is only a list of what must be found
//! in which file. A failure prints its seed and all that was typed.
//!
//! For a long run: `cargo test --lib loss_tests -- --ignored`.

mod folder;
mod ledger;
mod outside;
mod regressions;
mod scenario;
mod sgf;
mod supply;
mod terminal;

use scenario::Scenario;

const SCENARIOS: u64 = 40;
const STEPS: usize = 60;

#[test]
fn no_move_or_comment_is_ever_lost() {
    for seed in 0..SCENARIOS {
        Scenario::new(seed).run(STEPS);
    }
}

#[test]
#[ignore = "takes minutes"]
fn no_move_or_comment_is_ever_lost_in_a_hundred_times_as_many_scenarios() {
    for seed in 0..100 * SCENARIOS {
        Scenario::new(seed).run(STEPS);
    }
}
