use encoding_rs::{GBK, UTF_8, UTF_16LE};

use super::*;
use crate::record::{Dropped, Format, Later, write};

fn saved_text(file: &str, change: impl FnOnce(&mut Record)) -> String {
    String::from_utf8(saved(&open(file), change).bytes).unwrap()
}

fn take_back_to(record: &mut Record, steps: usize) {
    record.end_at(step(record, steps), Later::Dropped);
}

fn comments(record: &Record) -> Vec<Option<&str>> {
    record.main_line().map(|id| record[id].comment()).collect()
}

const LIST: &str = "The final\r\n#  of 2024\r\n\r\nMoves: 1. H8  2. i9 # solid\r\n# and calm\r\nj10";

#[test]
fn remarks_belong_to_the_move_before_them() {
    assert_eq!(comments(&game(LIST)), [Some("The final\nof 2024"), None, Some("solid\nand calm"), None]);
    assert_eq!(comments(&game("# no moves\n")), [None]);
    assert_eq!(open(LIST).remarks(), "");
}

#[test]
fn a_list_keeps_its_lines_and_its_notation() {
    assert_eq!(saved_text(LIST, |_| {}), LIST);
    let played_on = saved(&open(LIST), |record| {
        let last = play(record, 1, 15);
        record[last].add_comment("far\naway");
    });
    assert_eq!(played_on.bytes, format!("{LIST}\r\na1 # far\r\n# away\r\n").as_bytes());
    assert_eq!(played_on.dropped, []);
    assert_eq!(saved_text("8,8\n", |record| _ = play(record, 1, 15)), "8,8\n1 15\n");
}

#[test]
fn a_changed_comment_leaves_the_later_lines_alone() {
    let list = "8,8 #one\n9,9 #two\n# three\n7,7 #four\nresign\n";
    let set = |steps, comment: Option<&str>| {
        saved_text(list, |record| record.set_comment(step(record, steps), comment.map(str::to_owned)))
    };
    assert_eq!(set(0, Some("new")), format!("# new\n{list}"));
    assert_eq!(set(1, Some("one\nmore")), list.replace("#one\n", "#one\n# more\n"));
    assert_eq!(set(2, Some("other")), "8,8 #one\n9 9 # other\n7,7 #four\nresign\n");
    assert_eq!(set(2, None), "8,8 #one\n9 9\n7,7 #four\nresign\n");
}

#[test]
fn moves_that_are_taken_back_leave_the_list() {
    assert_eq!(saved_text(LIST, |record| take_back_to(record, 1)), "The final\r\n#  of 2024\r\n\r\nh8\r\n");
    assert_eq!(saved_text("8,8\nresign\n", |record| take_back_to(record, 1)), "8,8\n");
    let empty = saved_text("Title\n8 8", |record| take_back_to(record, 0));
    assert_eq!(empty, "Title\n# no moves\n");
    assert_eq!(saved_text(&empty, |_| {}), empty);
    assert_eq!(saved_text(&empty, |record| _ = play(record, 2, 3)), "Title\n2 3\n");
}

#[test]
fn numbers_that_count_from_the_bottom_never_lose_their_letters() {
    assert_eq!(saved_text("1 2\nh8\n", |record| take_back_to(record, 1)), "a2\n");
    assert_eq!(saved_text("1 2\nh8\n", |record| _ = play(record, 2, 15)), "1 2\nh8\nb1\n");
}

#[test]
fn a_comment_that_would_make_a_list_sgf_is_dropped() {
    let rewritten = saved(&open("8 8\n"), |record| record[NodeId::ROOT].add_comment("wink (;"));
    assert_eq!((rewritten.bytes, rewritten.dropped), (b"8 8\n".to_vec(), vec![Dropped::Comments]));
}

#[test]
fn a_new_list_has_comments_only_from_a_list() {
    let from_list = write(&[game(LIST)], Format::Moves).unwrap();
    assert_eq!(comments(&game(&from_list.text)), comments(&game(LIST)));
    assert_eq!(from_list.dropped, []);
    let from_sgf = write(&[game("(;B[hh]C[good])")], Format::Moves).unwrap();
    assert_eq!((from_sgf.text.as_str(), from_sgf.dropped), ("8 8\n", vec![Dropped::Comments]));
}

#[test]
fn a_list_becomes_utf8_for_a_comment_that_its_encoding_lacks() {
    let source = open_as(&encoded("决赛\r\n8 8\r\n", GBK), GBK);
    assert_eq!(saved(&source, |record| _ = play(record, 1, 2)).bytes, encoded("决赛\r\n8 8\r\n1 2\r\n", GBK));
    let rewritten = saved(&source, |record| record[NodeId::ROOT].add_comment("🙂"));
    assert_eq!(rewritten.bytes, "决赛\r\n# 🙂\r\n8 8\r\n".as_bytes());
    assert!(rewritten.changed_encoding);
}

#[test]
fn a_psq_keeps_its_title_its_encoding_and_its_line_ends() {
    let psq = |moves| format!("决赛\r\n\r\nPiskvorky 15x15, 11:11, 0\r\n{moves}甲.exe\r\n乙.exe\r\n-1\r\n");
    for encoding in [UTF_8, GBK, UTF_16LE] {
        let bytes = encoded(&psq("8;8;5\r\n"), encoding);
        let source = open_as(&bytes, encoding);
        assert_eq!(saved(&source, |_| {}).bytes, bytes);
        let played_on = saved(&source, |record| _ = play(record, 1, 2));
        assert_eq!(played_on.bytes, encoded(&psq("8,8,5\r\n1,2,0\r\n"), encoding));
    }
}

#[test]
fn a_sav_keeps_its_byte_order_mark_and_its_line_ends() {
    let played_on = saved_text("\u{feff}15\r\n15\r\n1\r\n7 40\r\n", |record| _ = play(record, 1, 2));
    assert_eq!(played_on, "\u{feff}15\r\n15\r\n2\r\n7 40\r\n1 0\r\n");
}

#[test]
fn a_point_with_no_name_is_refused() {
    for (file, x, y) in [("8 8\n", 3, -1), ("h8\n", 27, 3), ("h8\n", 3, 17), ("15\n15\n0\n", 3, 0)] {
        let result = try_saving(&open(file), |record| _ = play(record, x, y));
        assert_eq!(result.err(), Some(WriteError::UnnamedPoint), "{file}");
    }
}

#[test]
fn some_formats_take_no_more_games_and_some_none() {
    let added = game("8 8\n");
    for file in ["8 8\n", "15\n15\n0\n", "Piskvorky 15x15, 0:0, 0\n"] {
        assert_eq!(open(file).rewrite(&[], &[&added]).err(), Some(WriteError::OneGameOnly));
    }
    assert_eq!(try_saving(&open("https://example.com/#/h8i9j10"), |_| {}).err(), Some(WriteError::ReadOnly));
}
