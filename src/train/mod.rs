//! Improving the engine by its own games: its weights by generations, and its search by tuning.

mod duel;
mod game;
mod generations;
mod network;
mod parallel;
mod patterns;
mod plan;
mod selfplay;
mod spsa;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use generations::run;
pub(crate) use plan::Plan;
pub(crate) use spsa::Tuning;
pub(crate) use store::{NewFile, ReportProgress, Store};
