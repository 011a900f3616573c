use encoding_rs::{GBK, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::*;
use crate::record::{Dropped, Format, write};

const OPENING: &str = "这是最常见的开局，黑棋先手。白棋在这里防守比较稳妥。";

/// A library of one line from h8 rightwards, with a comment and a label on each move.
fn library(moves: &[(&[u8], &[u8])]) -> Vec<u8> {
    let mut bytes = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0".to_vec();
    for (index, (comment, label)) in moves.iter().enumerate() {
        let no_child = if index + 1 == moves.len() { 0x40 } else { 0 };
        let has_comment = if comment.is_empty() { 0 } else { 0x08 };
        bytes.extend([0x78 + index as u8, no_child | has_comment | u8::from(!label.is_empty())]);
        if !label.is_empty() {
            bytes.extend([0, 1]);
        }
        for text in [comment, label].into_iter().filter(|text| !text.is_empty()) {
            bytes.extend(*text);
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
    bytes
}

/// Chinese, and then texts that are not GBK at all and that decode alike.
fn mixed(last_comment: &[u8]) -> Vec<u8> {
    library(&[(&encoded(OPENING, GBK), b""), (b"one\n\xf6 \xd6\x08", b"\xe9"), (last_comment, b"\xe8")])
}

fn comment(record: &Record, steps: usize) -> String {
    record.comment(step(record, steps)).unwrap_or_default()
}

fn add_comment(record: &mut Record, steps: usize, text: &str) {
    let id = step(record, steps);
    record[id].add_comment(text);
}

#[test]
fn texts_that_were_not_edited_keep_their_bytes() {
    let bytes = mixed(b"\x08 \r\n");
    for encoding in [GBK, WINDOWS_1251, UTF_8] {
        let through_sgf = |record: &mut Record| {
            *record = game(write(std::slice::from_ref(record), Format::Sgf).unwrap().text);
        };
        assert_eq!(saved(&open_as(&bytes, encoding), |_| {}).bytes, bytes);
        assert_eq!(saved(&open_as(&bytes, encoding), through_sgf).bytes, bytes);
    }
}

#[test]
fn an_edited_comment_keeps_the_bytes_of_its_other_lines() {
    let source = open_as(&mixed(b"\x08\xf6 \xd6"), GBK);
    let appended = saved(&source, |record| add_comment(record, 3, "more"));
    assert_eq!(appended.bytes, mixed(b"\x08\xf6 \xd6\r\nmore"));
    let prefaced = saved(&source, |record| {
        record.set_comment(step(record, 3), Some(format!("new\n{}", comment(record, 3))))
    });
    assert_eq!(prefaced.bytes, mixed(b"\x08new\r\n\xf6 \xd6"));
    assert_eq!(saved(&source, |record| record.set_comment(step(record, 3), None)).bytes, mixed(b""));
}

#[test]
fn new_text_is_in_the_code_page_if_that_holds_it() {
    let opening = encoded(OPENING, GBK);
    let source = open(library(&[(&opening, b""), (b"", b"")]));
    let rewritten = saved(&source, |record| add_comment(record, 2, "好棋\n🙂"));
    let new = [encoded("好棋\x08", GBK), "\u{feff}🙂".into()].concat();
    assert_eq!(rewritten.bytes, library(&[(&opening, b""), (&new, b"")]));
    assert_eq!((rewritten.encoding, rewritten.changed_encoding), (GBK, false));
}

#[test]
fn new_text_reads_back_after_a_fresh_guess() {
    let shaky = [b"plain".to_vec(), b"\xe9".to_vec(), encoded("好", GBK), encoded("ход", WINDOWS_1251)];
    let libraries = shaky.iter().map(|old| library(&[(old, b""), (b"", b"")]));
    for bytes in libraries.chain([mixed(b"")]) {
        for source in [open(&bytes), open_as(&bytes, GBK), open_as(&bytes, WINDOWS_1252)] {
            for text in ["好棋", "Чёрные выигрывают", "café à côté", "ÄÖ", "🙂"] {
                let rewritten = saved(&source, |record| {
                    add_comment(record, 1, text);
                    record[NodeId::ROOT].notes_mut().labels.push((Point::new(1, 1), text.into()));
                });
                let again = game(&rewritten.bytes);
                assert_eq!(comment(&again, 1).lines().last(), Some(text));
                assert!(again.labels(NodeId::ROOT).any(|(_, label)| label == text));
            }
        }
    }
}

#[test]
fn games_are_merged_once() {
    let source = open(library(&[(b"old", b""), (b"", b"")]));
    let mut added = game("(;RU[4]PB[a]LB[hh:A][aa:B];B[hh]C[first\n\nlook];W[ii])");
    let once = source.rewrite(&[], &[&added]).unwrap();
    assert_eq!(once.dropped, [Dropped::Players, Dropped::SeparateGames]);
    let merged = open(&once.bytes);
    assert!(merged.game(0).unwrap().has_variations());
    assert_eq!(merged.rewrite(&[], &[&added, &added]).unwrap().bytes, once.bytes);

    add_comment(&mut added, 1, "later");
    let again = merged.rewrite(&[], &[&added]).unwrap();
    assert_eq!(comment(&game(again.bytes), 1), "old\nfirst\n\nlook\nlater");
}

#[test]
fn games_are_merged_into_the_replacement() {
    let source = open(library(&[(b"old", b"")]));
    let replacement = game("(;RU[4];C[start];B[hh]C[new])");
    let added = game("(;RU[4]C[start];B[hh];W[ih])");
    let merged =
        game(source.rewrite(&[Replacement { index: 0, record: &replacement }], &[&added]).unwrap().bytes);
    assert_eq!([0, 1, 2].map(|steps| comment(&merged, steps)), ["start", "new", ""]);
    assert!(!merged.has_variations());
}

#[test]
fn a_game_from_another_position_is_not_merged() {
    let source = open(library(&[(b"", b"")]));
    for sgf in ["(;SZ[19];B[hh])", "(;AB[aa];W[hh])", "(;W[hh])"] {
        assert_eq!(source.rewrite(&[], &[&game(sgf)]).err(), Some(WriteError::UnlikeGames));
    }
}
