//! Game records: SGF, PSQ, RenLib libraries, plain move lists, and what sites and other programs write.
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

mod assumption;
mod audit;
mod catalogue;
mod cursor;
mod decode;
mod diagram;
mod editor;
mod error;
mod flat;
mod format;
mod header;
mod lines;
mod list;
mod playok;
mod position;
mod psq;
mod rec;
mod referee;
mod renlib;
mod rif;
mod sav;
mod sgf;
mod source;
mod span;
mod tournament;
mod tree;
mod writer;

pub use error::{Cause, ReadError, WriteError};
pub use flat::{Collection, FlatRecord, read, write};
pub use format::{Format, MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NODES};
pub use header::Verdict;
pub use referee::{Entry, Rejection, Replay};
pub use writer::{Dropped, Written};

pub(crate) use assumption::Assumption;
pub(crate) use audit::{Flaw, FlawKind};
pub(crate) use catalogue::{Book, Card, Catalogue, Results};
pub(crate) use cursor::{Annotate, Bookmark, Cursor};
pub(crate) use decode::decode;
pub(crate) use editor::{Continuation, Editor, Undone};
pub(crate) use header::Header;
pub(crate) use list::is_title;
pub(crate) use position::link_in;
pub(crate) use sgf::detail;
pub(crate) use source::Source;
pub(crate) use tree::{Later, NodeId, Record};
pub(crate) use writer::{Writer, check_limits, position_string, write_records};
