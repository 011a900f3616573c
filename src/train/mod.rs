//! Improving the engine by its own games: its weights by generations, and its search by tuning.

mod duel;
mod game;
mod generations;
mod network;
mod parallel;
mod patterns;
mod selfplay;
mod spsa;
#[cfg(test)]
mod tests;

pub(crate) use generations::{Plan, Store, run};
pub(crate) use spsa::Tuning;
