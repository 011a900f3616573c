//! What any bytes are put through, by the tests of damaged files and by the fuzzer.

use inarow::record::{self, Format, Record};
use inarow::rules::{Action, Size};

fn moves(record: &Record) -> Vec<Action> {
    record.entries().map(|entry| entry.action).filter(|action| action.is_move()).collect()
}

/// Reads, referees and writes. What is written must read again, and a legal game with the same moves.
pub fn exercise(bytes: &[u8]) -> Format {
    let size = Size::new(15, 15).unwrap();
    let collection = record::read(bytes, size);
    for game in collection.games.into_iter().flatten().take(3) {
        let replay = game.rules().ok().and_then(|rules| game.replay(rules).ok());
        let is_legal = replay.is_some_and(|replay| replay.rejection.is_none());
        for format in [Format::Sgf, Format::RenLib, Format::Sav] {
            let Ok(written) = record::write(std::slice::from_ref(&game), format) else { continue };
            let again = record::read(written.bytes(), size).games.remove(0).unwrap();
            if is_legal
                && (format == Format::Sgf || written.dropped.is_empty() && game.first_to_move().is_none())
            {
                assert!(moves(&again).ends_with(&moves(&game)), "{format:?}");
            }
        }
    }
    collection.format
}
