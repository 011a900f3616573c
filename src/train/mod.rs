//! Improving the engine by its own games: its weights by generations, and its search by tuning.

mod duel;
mod game;
mod games_file;
mod generations;
mod held_out;
mod network;
mod parallel;
mod patterns;
mod plan;
mod selfplay;
mod spsa;
mod store;
mod targets;
pub(crate) mod teacher;
#[cfg(test)]
mod tests;

pub(crate) use game::SelfPlayGame;
pub(crate) use games_file::GamesError;
pub(crate) use generations::{RunResult, run, test_shipped};
pub(crate) use held_out::GamesFile;
pub(crate) use plan::Plan;
pub(crate) use spsa::Tuning;
pub(crate) use store::{NewFile, ReportProgress, Store, Unusable};
