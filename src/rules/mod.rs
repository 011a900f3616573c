//! The referee: boards, rules and games. It is plain rather than fast, and does no I/O.
//!
//! ```
//! use inarow::rules::{Action, Game, Point, Rules, Side, Size};
//!
//! let mut game = Game::new(Rules::new(Size::new(3, 3)?, 3)?);
//! for (x, y) in [(1, 1), (1, 2), (2, 2), (1, 3), (3, 3)] {
//!     game.play(Action::Place(Point::new(x, y)))?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Side::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod clock;
mod draw;
mod game;
mod named_opening;
pub(crate) mod notation;
mod opening;
mod opening_state;
mod outcome;
mod point;
mod renju;
mod ruleset;
mod same_position;
mod side;
mod size;
mod symmetry;
mod win;

pub use action::{Action, Illegal, Turn};
pub use board::Board;
pub(crate) use clock::{Clock, TimeControl, TimeLeft};
pub use game::Game;
pub(crate) use named_opening::NamedOpening;
pub use opening::{Choice, Opening, Restriction, Seat};
pub use outcome::Outcome;
pub use point::Point;
pub(crate) use point::{DIRECTIONS, Direction};
pub use renju::Forbidden;
pub(crate) use renju::{
    BadCompletion, Explanation, LineKind, LineShape, explain, forbidden, forbidden_points, has_two_threes,
    points_that_decide,
};
pub use ruleset::{Rule, Rules, RulesError};
pub use side::Side;
pub use size::{Size, SizeError};
pub(crate) use symmetry::{Symmetry, images_in_shape};
pub(crate) use win::{NearMiss, winning_line};
