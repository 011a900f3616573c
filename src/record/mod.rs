//! Game records: SGF, PSQ and plain move lists.
//!
//! ```
//! use inarow::record::{self, Format};
//! use inarow::rules::Size;
//!
//! let mut games = record::read(b"(;GM[4]SZ[15];B[hh];W[ii])", Size::new(15, 15)?).games;
//! let record = games.remove(0)?;
//! assert_eq!(record.replay(record.rules()?)?.game.moves(), 2);
//! assert_eq!(record::write(&[record], Format::Moves)?.text, "8 8\n9 9\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod decode;
mod error;
mod format;
mod list;
mod model;
mod psq;
mod sgf;

pub use error::{Cause, ReadError, WriteError};
pub use format::{Collection, Dropped, Format, MAX_BYTES, MAX_DEPTH, MAX_GAMES, Written, read, write};
pub use model::{Entry, Record, Rejection, Replay, Verdict};

/// The board of a record that names none.
const USUAL_SIZE: crate::rules::Size = crate::rules::Size::square(15);
