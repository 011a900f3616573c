//! The top of the proof that Black wins the default game: the winning move in each position that the
//! prover cannot settle quickly. `solve::book` makes and checks it.

// From the top down: each of these imports only later ones.
mod entries;
mod play;

mod format;

mod key;

pub(crate) use entries::BookEntries;
pub(crate) use format::{Book, MOST_BOOK_BYTES};
pub(crate) use key::{BookKey, BookMove, book_rules};
