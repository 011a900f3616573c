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
//!
//! A [`Record`] is a tree. The first child of a node goes on with its line, and the others are variations:
//!
//! ```
//! use inarow::record;
//! use inarow::rules::{Point, Size};
//!
//! let sgf = b"(;GM[4]SZ[15];B[hh](;W[ii];B[ig])(;W[hi]C[The direct reply.]))";
//! let record = record::read(sgf, Size::new(15, 15)?).games.remove(0)?;
//! let mut variations = Vec::new();
//! for id in record.main_line() {
//!     for variation in record.children(id).skip(1) {
//!         variations.push((record[variation].point(), record[variation].comment()));
//!     }
//! }
//! assert_eq!(variations, [(Some(Point::new(8, 9)), Some("The direct reply."))]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assumption;
mod audit;
mod card;
mod catalogue;
mod cursor;
mod decode;
mod error;
mod format;
mod formats;
mod game;
mod gzip;
mod header;
mod index;
mod lines;
mod losses;
mod merge;
mod referee;
mod rewrite;
mod source;
mod text_file;
mod tree;
mod tree_index;
mod writer;

pub use error::{Cause, ReadError, WriteError};
pub use format::{Format, MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NODES};
pub use header::{Header, Verdict};
pub use losses::Dropped;
pub use referee::{RecordedAction, Rejection, Replay};
pub use source::{Collection, read};
pub use tree::{Node, NodeId, Record};
pub use writer::{Written, write};

pub(crate) use assumption::Assumption;
pub(crate) use audit::{Flaw, FlawKind};
pub(crate) use card::{Card, NameWords};
pub(crate) use catalogue::{Book, Catalogue, Results, Selection};
pub(crate) use cursor::{Bookmark, Continuation, Cursor, KnownPosition, NewMove, Undone};
pub(crate) use decode::{decode, encoding_with_name};
pub(crate) use formats::link::link_in;
pub(crate) use formats::list::is_title;
pub(crate) use formats::position::{move_string, position_string};
pub(crate) use formats::sgf::detail;
pub(crate) use rewrite::{Replacement, Rewritten};
pub(crate) use source::Source;
pub(crate) use tree::Later;
pub(crate) use writer::{Writer, write_records};
