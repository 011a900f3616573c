use encoding_rs::{BIG5, GB18030, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::record::{Format, write};

fn as_sgf(record: &Record) -> String {
    write(std::slice::from_ref(record), Format::Sgf).unwrap().text
}

/// One game of a generated file, and what is done to it.
#[derive(Clone, Debug)]
struct Part {
    comment: String,
    /// The text after the game.
    gap: String,
    new_comment: Option<String>,
}

/// `功` and `表` end in a backslash in Big5 and in Shift_JIS.
const WORDS: &str = "[a-c ()功表中]{0,40}(\r\n|\n|\r)?[a-c功表中]{1,3}";

fn part() -> impl Strategy<Value = Part> {
    (WORDS, "[ a中]{0,3}(\r\n|\n|\r|\n\r\n)?", proptest::option::of("[a功表中]{1,5}"))
        .prop_map(|(comment, gap, new_comment)| Part { comment, gap, new_comment })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn only_the_replaced_games_change(
        parts in vec(part(), 1..6),
        encoding in select(vec![UTF_8, UTF_16LE, UTF_16BE, GBK, GB18030, BIG5, SHIFT_JIS, ISO_2022_JP]),
        line_end in select(vec!["\n", "\r\n", "\r"]),
        has_mark: bool,
        adds_a_game: bool,
    ) {
        let mark = if has_mark && encoding.output_encoding() == UTF_8 { "\u{feff}" } else { "" };
        let mut file = format!("{mark}Title{line_end}中");
        let mut expected = file.clone();
        let written = |record: &Record, old_label: &str| {
            let label = if encoding == UTF_8 { "CA[UTF-8]" } else { old_label };
            as_sgf(record).replace("CA[UTF-8]", label).replace('\n', line_end)
        };
        let mut records = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let old = format!("( ;CA[other]C[{}];B[hh])", part.comment);
            file += &format!("{old}{}", part.gap);
            if let Some(comment) = &part.new_comment {
                let record = game(format!("(;;B[aa]C[{comment}\nmore])"));
                expected += written(&record, "CA[other]").trim_end();
                records.push((index, record));
            } else {
                expected += &old;
            }
            expected += &part.gap;
        }
        let extra = game("(;PB[中];B[cc])");
        let mut added = Vec::new();
        if adds_a_game {
            if !expected.ends_with(['\r', '\n']) {
                expected += line_end;
            }
            expected += &written(&extra, "");
            added.push(&extra);
        }

        let source = open_as(&encoded(&file, encoding), encoding);
        let replaced: Vec<_> =
            records.iter().rev().map(|(index, record)| Replacement { index: *index, record }).collect();
        let rewritten = source.rewrite(&replaced, &added).unwrap();
        prop_assert_eq!(&rewritten.bytes, &encoded(&expected, encoding));
        prop_assert_eq!((rewritten.encoding, rewritten.changed_encoding), (encoding, false));

        let again = open_as(&rewritten.bytes, encoding);
        prop_assert_eq!(again.games(), parts.len() + added.len());
        for (index, record) in &records {
            prop_assert_eq!(as_sgf(&again.game(*index).unwrap()), as_sgf(record));
        }
        for (index, part) in parts.iter().enumerate() {
            let is_same = again.game_fingerprint(index) == source.game_fingerprint(index);
            prop_assert_eq!(is_same, part.new_comment.is_none());
        }
    }
}

#[test]
fn a_file_becomes_utf8_only_for_text_that_its_encoding_lacks() {
    let file = "Партии\r\n(;CA[cp1251]PB[Иван];B[hh])\r\n(;CA[cp1251]PB[Пётр];B[ii])\r\n";
    let source = open_as(&encoded(file, WINDOWS_1251), WINDOWS_1251);
    assert!(!saved(&source, |record| record[NodeId::ROOT].add_comment("Ход")).changed_encoding);

    let rewritten = saved(&source, |record| record[NodeId::ROOT].add_comment("好棋"));
    assert_eq!((rewritten.encoding, rewritten.changed_encoding), (UTF_8, true));
    let text = String::from_utf8(rewritten.bytes).unwrap();
    assert!(text.starts_with("Партии\r\n(;FF[4]GM[4]CA[UTF-8]"), "{text}");
    assert!(text.ends_with("PB[Иван]C[好棋]\r\n;B[hh])\r\n(;CA[UTF-8]PB[Пётр];B[ii])\r\n"), "{text}");
    assert_eq!(open(text).game_fingerprint(1), source.game_fingerprint(1));
}

#[test]
fn a_character_that_would_be_written_as_another_is_not_held() {
    let source = open_as(b"(;B[hh])", SHIFT_JIS);
    let rewritten = saved(&source, |record| record[NodeId::ROOT].add_comment("¥"));
    assert_eq!(game(rewritten.bytes).comment(NodeId::ROOT).as_deref(), Some("¥"));
}

#[test]
fn the_other_games_of_an_ascii_file_keep_their_label() {
    let rewritten = saved(&open("(;B[hh])(;CA[GBK];B[ii])"), |record| record[NodeId::ROOT].add_comment("好"));
    assert!(rewritten.bytes.ends_with(b";B[hh])(;CA[GBK];B[ii])"));
    assert!(!rewritten.changed_encoding);
}

#[test]
fn a_game_is_added_before_one_that_breaks_off() {
    let source = open("(;B[aa])\n(;B[bb];W[c");
    let added = game("(;B[dd])");
    assert_eq!(source.index_of_added_game(), 1);
    let bytes = source.rewrite(&[], &[&added]).unwrap().bytes;
    assert_eq!(String::from_utf8(bytes).unwrap(), format!("(;B[aa])\n{}(;B[bb];W[c", as_sgf(&added)));

    let mended = game("(;B[bb])");
    let again = open(source.rewrite(&[Replacement { index: 1, record: &mended }], &[&added]).unwrap().bytes);
    assert_eq!([1, 2].map(|index| as_sgf(&again.game(index).unwrap())), [as_sgf(&added), as_sgf(&mended)]);
    assert_eq!(again.index_of_added_game(), 3);
}

#[test]
fn a_game_that_the_file_lacks_is_not_replaced() {
    let replaced = [Replacement { index: 1, record: &Record::default() }];
    assert_eq!(open("(;B[aa])").rewrite(&replaced, &[]).err(), Some(WriteError::MissingGame));
}

#[test]
fn a_point_is_never_written_as_another() {
    let off_board = Point::new(11, 0);
    let changes: [fn(&mut Record, Point); 4] = [
        |record, point| record.add_variation(NodeId::ROOT, record.starter(), &[point], ""),
        |record, point| record.set_up(&[(point, record.starter())], None),
        |record, point| record[NodeId::ROOT].notes_mut().labels.push((point, "A".into())),
        |record, point| {
            record.append(NodeId::ROOT, Node::new(Action::Offer(point), None));
        },
    ];
    for change in changes {
        let result = try_saving(&open("(;B[hh])"), |record| change(record, off_board));
        assert_eq!(result.err(), Some(WriteError::UnnamedPoint));
    }
    assert!(as_sgf(&game("(;B[hh];W[zz];B[TT];W[tt])")).ends_with(";B[hh];W[zz];B[TT];W[])\n"));
}
