//! Threats, hints and puzzles.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{assert_has, run, run_in};

/// White ignores an open three, Black does not use it, and then White ignores a four.
const BLUNDERS: &str = "8 8 1 1 9 8 1 15 10 8 15 1 3 13 11 8 7 8 15 15 6 8";

#[test]
fn threats_are_listed_and_marked_for_both_sides() {
    let script = "8,8 1,1 9,8 2,1 10,8 3,1 15,15 4,1\nthreats";
    let threats = run("play --json", script).of_kind("threat");
    let brief: Vec<Value> =
        threats.iter().map(|threat| json!([threat["side"], threat["kind"], threat["points"]])).collect();
    assert_eq!(
        brief,
        [json!(["second", "four", [[5, 1]]]), json!(["first", "open-three", [[7, 8], [11, 8]]])]
    );
    let text = run("play", script).out;
    assert_has(&text, "? [●][●][●] ?");
    assert_has(&text, "[○]─!");
    assert_has(&run("play", "8,8\nthreats").out, "Neither side");
    assert_has(
        &run("play --lang zh", "8,8 1,1 9,8 1,3 10,8 1,5 11,8\nthreats").out,
        "黑方●有活四（8 8、9 8、10 8、11 8）",
    );
}

#[test]
fn a_hint_gives_its_reason() {
    for (moves, reason) in [
        ("h8 g8 i8 a1 j8 a3 k8 a5", "l8 wins"),
        ("h8 g8 i8 a1 j8 a3 k8", "l8 blocks a four"),
        ("h8 a1 i8 a3 j8 a15", "makes an open four"),
        ("h8 a1 i8 a3 j8", "blocks an open three"),
        ("h8 a1 i8 a3 j8 a5 k8", "still wins for the other side"),
        ("h8 a1 i8 a3 l12 a5 n3 a7", "a4 prevents a double four"),
        ("h8 a1 i9 a15 j8 o1", "by force in"),
    ] {
        assert_has(&run("play", format!("{moves}\nhint")).out, reason);
    }
}

#[test]
fn a_puzzle_is_won_within_the_moves_that_it_names() {
    for (rule, seed) in
        ["freestyle", "renju"].into_iter().flat_map(|rule| (38..50).map(move |seed| (rule, seed)))
    {
        let solved = run(&format!("puzzle --json --level 4 --rule {rule} --seed {seed}"), "go\n".repeat(8));
        let [named, played] =
            ["puzzle", "end"].map(|kind| solved.of_kind(kind)[0]["moves"].as_u64().unwrap());
        assert!(played < 2 * named, "{rule} {seed}: {named}, {played}");
    }
}

#[test]
fn a_slower_win_is_accepted_with_a_remark() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("p.sgf"), "(;AB[hh][ih][jh][bb][cb][db]AW[ab][an][no][oa]PL[B])")
        .unwrap();
    assert_has(&run_in(home.path(), "puzzle p.sgf", "5 2").out, "takes longer: 2 moves from here");
    assert_has(&run_in(home.path(), "puzzle p.sgf --move 3", "").err, "There is no move 3");
}

#[test]
fn puzzles_grow_with_the_level_and_follow_their_seed() {
    for (level, lengths) in [(1, 2..=2), (2, 3..=3), (3, 4..=4), (4, 5..=5), (5, 6..=7), (6, 8..=20)] {
        let arguments = format!("puzzle --json --level {level} --seed 3");
        let solved = run(&arguments, "go\n".repeat(25));
        assert!(lengths.contains(&solved.of_kind("puzzle")[0]["moves"].as_u64().unwrap()), "level {level}");
        assert_eq!(solved.of_kind("end")[0]["result"], solved.events()[0]["setup"]["to_move"]);
        assert_eq!(run(&arguments, "").events()[0], solved.events()[0]);
    }
    let starts = run("puzzle --json --level 1 --seed 3", "next\nnext\nrestart").of_kind("start");
    assert_eq!((starts.len(), starts.iter().map(Value::to_string).collect::<HashSet<_>>().len()), (4, 3));
}

#[test]
fn any_winning_move_is_accepted_and_a_wrong_one_is_refuted() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("p.sgf"), "(;AB[hh][ih][jh]AW[cc][cd][ce]PL[B])").unwrap();
    for winning in ["7 8", "11 8"] {
        let run = run_in(home.path(), "puzzle p.sgf", format!("15 15\nsolution\n{winning}\ngo"));
        assert_has(&run.out, "After that, White ○ makes an open four at 3 ");
        assert_has(&run.out, " ○2");
        assert_has(&run.out, "Solved!");
    }
    assert_has(&run("puzzle -", BLUNDERS).out, "Puzzle: Black");
    assert_eq!(run("puzzle - --size 3", "2 2").status, 1);
}

#[test]
fn without_the_board_there_are_only_sentences() {
    let script = format!(
        "1\n{BLUNDERS}\nundo\nlast\nrow 8\nrow 2\ncolumn a\nstones\nthreats\nmoves\nboard\nhint\ngo\nreview all\np 1\n1 1\nsolution\ngo\ngo\ngo\ngo\n"
    );
    let text = run("--board off --seed 1 --nodes 20000", script).out;
    assert!(
        text.is_ascii() && !text.contains(" . ") && !text.contains('#') && !text.contains("  1  2"),
        "{text}"
    );
    for sentence in [
        "Move 10: White plays column 15, row 15.",
        "Row 8: Black in columns 7, 8, 9 and 10; White in column 11.",
        "Row 2 is empty.",
        "Column 1: White in rows 1 and 15.",
        "Black has 5 stones: 7 8; 8 8; 9 8; 10 8; 3 13.",
        "better for Black",
        "Solved!",
    ] {
        assert_has(&text, sentence);
    }
}
