//! The computer: an opponent at six levels, and analysis that claims only what it has proven.
//!
//! ```
//! use inarow::engine::{Engine, Limits, Value};
//! use inarow::rules::{Game, Rules, Size};
//!
//! let game = Game::new(Rules::new(Size::new(4, 4)?, 3)?);
//! let analysis = Engine::new().analyze(&game, Limits::nodes(100_000), &mut |_| {});
//! assert_eq!(analysis.value, Value::Win);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// From the top down: each of these imports only later ones.
pub(crate) mod openings;

mod facade;

mod multi_pv;
mod planner;
mod play;
mod ranking;

mod book_line;

mod analyst;

mod assisted;

pub(crate) mod length;

mod workspace;

mod analysis;
pub(crate) mod book;
mod level;
mod novice;

pub(crate) mod search;

pub(crate) mod proof;

pub(crate) mod eval;

pub(crate) mod board;
mod prefetch;
pub(crate) mod rng;
pub(crate) mod time;

pub use analysis::{Analysis, Proof};
pub use facade::Engine;
pub(crate) use facade::cores;
pub use level::Level;
pub(crate) use planner::{Goal, Plan, Use, needs_plan};
pub use proof::Value;
pub(crate) use ranking::{Ranking, Wanted};
pub use time::Limits;
pub use workspace::Progress;
pub(crate) use workspace::Variant;
