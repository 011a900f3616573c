//! What the book of the default game proves of a position, as an analysis with a line of play.

use super::analysis::{Analysis, Proof};
use super::analyst::forced_win;
use super::book::Book;
use super::proof::Value;
use super::time::Budget;
use super::workspace::{Request, Workspace};
use crate::rules::{Action, Game, Point, Side};

/// For White's best reply where the book has none, and for the prover's win after it.
const REPLY_NODES: u64 = 20_000;
const FINISHING_NODES: u64 = 300_000;

/// `None` unless the position is in the book, or Black has just played the book's move.
pub(super) fn book_analysis(workspace: &mut Workspace, game: &Game, budget: Budget<'_>) -> Option<Analysis> {
    let book = Book::shipped();
    let moves = book.length_of_win(game)? as usize;
    let mut end = game.clone();
    let mut line = Vec::new();
    loop {
        let next = match end.to_move() {
            Side::First => book.winning_move(&end).map(|winning| winning.point),
            Side::Second => book.longest_defence(end.board()),
        };
        match next {
            Some(point) if end.play(Action::Place(point)).is_ok() => line.push(point),
            _ => break,
        }
    }
    // The given workspace must keep its position.
    let other = &mut workspace.sibling(REPLY_NODES as usize);
    line.extend(rest_of_line(other, end, budget).unwrap_or_default());
    workspace.position.nodes += other.nodes();
    let value = if game.to_move() == Side::First { Value::Win } else { Value::Loss };
    Some(Analysis::proven(value, Proof { line, moves }))
}

/// White is to move, and no reply leads to a position of the book.
fn rest_of_line(workspace: &mut Workspace, mut game: Game, budget: Budget<'_>) -> Option<Vec<Point>> {
    let moves = workspace.load(&game).sensible_moves(&game);
    let reply =
        workspace.search(Request::new(&moves, budget.rest(REPLY_NODES), 1), &mut |_| {})?.line[0].point();
    game.play(Action::Place(reply)).ok()?;
    let win = forced_win(workspace.load(&game), &game, budget.rest(FINISHING_NODES), 100).unwrap_or_default();
    Some([vec![reply], win.line].concat())
}
