//! What a book says of a game.

use std::collections::BTreeSet;

use super::format::Book;
use super::key::{BookKey, BookMove, book_rules};
use crate::rules::{Board, Game, Opening, Point, Rule, Side};

impl Book<'_> {
    /// The winning move in a game, by whatever order of moves and in whatever mirror image.
    pub fn winning_move(self, game: &Game) -> Option<BookMove> {
        if has_book_rules(game) && game.to_move() == Side::First { self.get(game.board()) } else { None }
    }

    /// The most moves that Black needs, if Black has a move in the book or has just played one.
    pub fn length_of_win(self, game: &Game) -> Option<u32> {
        if game.to_move() == Side::First {
            return Some(self.winning_move(game)?.moves);
        }
        let mut before = has_book_rules(game).then(|| game.clone())?;
        let played = before.undo()?.action.point()?;
        let winning = self.winning_move(&before)?;
        let is_same_move =
            before.own_symmetries().iter().any(|symmetry| symmetry.apply(winning.point) == played);
        is_same_move.then(|| winning.moves.saturating_sub(1))
    }

    /// Whether Black is to move, and has played the book's move in the last position that the book has.
    /// Unless Black has gone wrong since, the prover can then finish the game.
    pub fn was_followed(self, game: &Game) -> bool {
        if !has_book_rules(game) || game.to_move() != Side::First {
            return false;
        }
        let mut earlier = game.clone();
        while earlier.undo().is_some() {
            let after_move = earlier.clone();
            if earlier.undo().is_some() && self.winning_move(&earlier).is_some() {
                return self.length_of_win(&after_move).is_some();
            }
        }
        false
    }

    /// White is to move. Of the replies that lead to a position of the book, the one that holds out longest.
    pub fn longest_defence(self, board: &Board) -> Option<Point> {
        let lengths = replies(board).filter_map(|(point, next)| Some((self.get(&next)?.moves, point)));
        lengths.max().map(|(_, point)| point)
    }

    /// Whether the proof of a game's position has more than so many positions of the book.
    pub fn has_more_positions_below(self, game: &Game, most: usize) -> bool {
        positions_below(game, &|board| self.get(board), most).len() > most
    }
}

/// Whether a game goes on under rules for which the proof holds.
fn has_book_rules(game: &Game) -> bool {
    let rules = game.rules();
    rules.size() == book_rules().size()
        && rules.win() == book_rules().win()
        && rules.rule() == Rule::Freestyle
        && matches!(rules.opening(), Opening::Free | Opening::Centre)
        && game.outcome().is_none()
}

/// Each move of White's, with the board after it.
fn replies(board: &Board) -> impl Iterator<Item = (Point, Board)> {
    board.size().points().filter(|&point| board.is_free(point)).map(|point| {
        let mut next = board.clone();
        next.set(point, Some(Side::Second));
        (point, next)
    })
}

/// The positions of a book that play by it can reach from a game. It stops when it has more than `most`.
pub(super) fn positions_below(
    game: &Game,
    book: &dyn Fn(&Board) -> Option<BookMove>,
    most: usize,
) -> BTreeSet<BookKey> {
    let mut waiting = match game.to_move() {
        Side::First => vec![game.board().clone()],
        Side::Second => replies(game.board()).map(|(_, next)| next).collect(),
    };
    let mut reached = BTreeSet::new();
    while let Some(mut board) = waiting.pop().filter(|_| reached.len() <= most) {
        if let Some(winning) = book(&board)
            && BookKey::of(&board).is_some_and(|(key, _)| reached.insert(key))
        {
            board.set(winning.point, Some(Side::First));
            waiting.extend(replies(&board).map(|(_, next)| next));
        }
    }
    reached
}
