use super::check::check_position;
use crate::engine::book::{Book, BookEntries, BookMove, book_rules};
use crate::rules::{Action, Game, Point, Side};
use crate::solve::builder::{ProofBuilder, Tables};
use crate::solve::workers::Workers;

use super::*;
use crate::engine::rng::Rng;
use crate::engine::{Engine, Limits, Value, Wanted};

fn check_all(book: Book<'_>) -> Result<(), BookFault> {
    let (workers, tables) = (Workers::new(1), Tables::default());
    let builder = ProofBuilder { workers: &workers, tables: &tables, book: None };
    book.keys().try_for_each(|key| check_position(&builder, book, &key))
}

#[test]
fn a_sample_of_the_shipped_book_passes() {
    let book = Book::shipped();
    let step = book.keys().count() / 12;
    assert!(matches!(check_book(book, step, 2, &mut |_| true), Ok(12..)));
}

#[test]
fn a_part_of_the_book_is_made_again_and_passes_only_while_it_is_whole() {
    let shipped = Book::shipped();
    // The deepest position that has another below it.
    let games =
        shipped.keys().filter_map(|key| Game::with_setup(book_rules(), &key.stones(), Side::First).ok());
    let game =
        Vec::from_iter(games).into_iter().rfind(|game| shipped.has_more_positions_below(game, 1)).unwrap();
    let maker = BookMaker::new(BookEntries::default(), 1);
    assert!(maker.prove_move(&game, shipped.winning_move(&game).unwrap().point, &mut |_| true));
    let bytes = maker.to_bytes();
    let made = Book::from_bytes(&bytes).unwrap();
    assert!(check_all(made).is_ok());
    assert!(matches!(check_book(made, 1, 1, &mut |_| true), Err(BookFault::NoFirstMove)));
    assert!(Book::from_bytes(&bytes[..bytes.len() - 1]).is_none());

    let mut spoilt = BookEntries::default();
    spoilt.insert(game.board(), BookMove { point: Point::new(1, 1), moves: 9 });
    let bytes = spoilt.to_bytes();
    assert!(matches!(check_all(Book::from_bytes(&bytes).unwrap()), Err(BookFault::Gap { .. })));
}

#[test]
fn analysis_proves_the_win_at_each_move_against_any_replies() {
    let mut rng = Rng::new(7);
    for _ in 0..4 {
        let mut game = Game::new(book_rules());
        while game.outcome().is_none() {
            let limits = Limits::nodes(2_000_000);
            let analysis = Engine::new().advise(&game, Wanted::Best(1), limits, &mut |_| {}).analysis;
            assert_eq!(analysis.value, Value::Win, "{:?}", game.history());
            game.play(Action::Place(analysis.line[0])).unwrap();
            // White plays the best defence, or else any point.
            let points = Vec::from_iter(game.legal_points());
            let best = analysis.line.get(1).copied().filter(|_| rng.below(3) > 0);
            if let Some(point) = best.or_else(|| points.get(rng.below(points.len().max(1))).copied()) {
                game.play(Action::Place(point)).unwrap();
            }
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Side::First));
    }
}
