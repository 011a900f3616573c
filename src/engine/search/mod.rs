//! Alpha-beta search. It prunes, so its wins are beliefs until the prover confirms them.
//!
//! `threads` starts a `root` on each thread, which deepens iteratively and calls `negamax`.

mod busy;
mod correction;
mod history;
mod move_picker;
mod negamax;
mod node;
mod params;
mod result;
mod root;
mod score;
mod stability;
mod table;
mod threads;

pub(crate) use negamax::Noise;
pub(crate) use params::Params;
pub(crate) use result::{SearchResult, Variation};
pub(crate) use score::{DECISIVE, WIN};
pub(crate) use table::TranspositionTable;
pub(crate) use threads::ThreadPool;
