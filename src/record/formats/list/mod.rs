//! Plain move lists: `x y` lines, or strings like `h8i9j10`.
//!
//! A remark is the title or a `#` comment. It is a line of the comment on the move before it, or on the game.

mod reader;
mod title;
mod writer;

pub(in crate::record) use reader::read;
pub(crate) use title::is_title;
pub(in crate::record) use writer::{edits, holds_remark, write};

/// A game with no moves, since an empty file is no game.
const NO_MOVES: &str = "# no moves";
