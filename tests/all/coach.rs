//! Threats, hints, reviews and puzzles.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Run, assert_has, run, run_in};

/// White ignores an open three, Black does not use it, and then White ignores a four.
const BLUNDERS: &str = "8 8 1 1 9 8 1 15 10 8 15 1 3 13 11 8 7 8 15 15 6 8";

fn of_kind(run: &Run, kind: &str) -> Vec<Value> {
    run.events().into_iter().filter(|event| event["event"] == kind).collect()
}

#[test]
fn threats_are_listed_and_marked_for_both_sides() {
    let script = "h8 a1 i8 b1 j8 c1 o15 d1\nthreats";
    let threats = of_kind(&run("play --json", script), "threat");
    let brief: Vec<Value> =
        threats.iter().map(|threat| json!([threat["side"], threat["kind"], threat["points"]])).collect();
    assert_eq!(
        brief,
        [json!(["second", "four", [[5, 1]]]), json!(["first", "open-three", [[7, 8], [11, 8]]])]
    );
    let text = run("play", script).out;
    assert_has(&text, "?  ●  ●  ●  ?");
    assert_has(&text, "(○)─!");
    assert_has(&run("play", "h8\nthreats").out, "Neither side");
    assert_has(
        &run("play --lang zh", "h8 a1 i8 a3 j8 a5 k8\nthreats").out,
        "黑方●有活四（8 8、9 8、10 8、11 8）",
    );
}

#[test]
fn a_hint_gives_its_reason() {
    for (moves, reason) in [
        ("h8 g8 i8 a1 j8 a3 k8 a5", "12 8 wins"),
        ("h8 g8 i8 a1 j8 a3 k8", "12 8 blocks a four"),
        ("h8 a1 i8 a3 j8 a15", "makes two threats"),
        ("h8 a1 i8 a3 j8", "blocks an open three"),
        ("h8 a1 i8 a3 j8 a5 k8", "still wins for the other side"),
        ("h8 a1 i8 a3 l12 a5 n3 a7", "stops a double threat"),
        ("h8 a1 i9 a15 j8 o1", "starts a forced win in"),
    ] {
        assert_has(&run("play", format!("{moves}\nhint")).out, reason);
    }
}

#[test]
fn a_review_finds_the_moves_that_mattered_and_writes_them_down() {
    let home = tempfile::tempdir().unwrap();
    let game = "8 8 7 7 9 8 7 9 10 8 15 1 3 13 11 8 7 8 15 15 6 8";
    let run = run_in(home.path(), "review - --json --nodes 20000 --save review.sgf", game);
    let mistakes = of_kind(&run, "mistake");
    let at = |number: usize| mistakes.iter().find(|mistake| mistake["number"] == number).unwrap();
    assert_eq!(
        [&at(6)["kind"], &at(7)["kind"], &at(10)["kind"]],
        ["losing-move", "missed-win", "losing-move"]
    );
    assert_eq!(at(10)["better"], json!([6, 8]));
    let sgf = std::fs::read_to_string(home.path().join("review.sgf")).unwrap();
    assert_has(&sgf, "C[Move 7, Black at 3 13: there was a forced win in 2 moves.");
    assert_has(&sgf, "(;W[fh]C[This looks better.])");
    assert!(run_in(home.path(), "replay review.sgf --json", "").story().ends_with("end first line 11"));
}

#[test]
fn a_review_of_a_small_board_is_exact() {
    let reviewed = run("play tictactoe --json", "b2 b1 b3 a1 c1 a3 a2 c2\nreview");
    let found: Vec<Value> = of_kind(&reviewed, "mistake")
        .iter()
        .map(|mistake| json!([mistake["number"], mistake["kind"]]))
        .collect();
    assert_eq!(found, [json!([2, "losing-move"]), json!([3, "missed-win"])]);
    assert_eq!(of_kind(&reviewed, "review")[0]["exact"], true);
}

#[test]
fn a_pass_can_be_a_mistake() {
    let record = "(;RU[4];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[ai];B[];W[])";
    assert_has(
        &run("review - --nodes 5000", record).out,
        "Move 9, Black passes: there was a forced win in 1 move.",
    );
}

#[test]
fn a_puzzle_is_won_within_the_moves_that_it_names() {
    for (rule, seed) in
        ["freestyle", "renju"].into_iter().flat_map(|rule| (38..50).map(move |seed| (rule, seed)))
    {
        let solved = run(&format!("puzzle --json --level 4 --rule {rule} --seed {seed}"), "go\n".repeat(8));
        let [named, played] =
            ["puzzle", "end"].map(|kind| of_kind(&solved, kind)[0]["moves"].as_u64().unwrap());
        assert!(played < 2 * named, "{rule} {seed}: {named}, {played}");
    }
}

#[test]
fn a_slower_win_is_accepted_with_a_remark() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("p.sgf"), "(;AB[hh][ih][jh][bb][cb][db]AW[ab][an][no][oa]PL[B])")
        .unwrap();
    assert_has(&run_in(home.path(), "puzzle p.sgf", "5 2").out, "takes longer: 2 moves more");
    assert_has(&run_in(home.path(), "puzzle p.sgf --move 3", "").err, "There is no move 3");
}

#[test]
fn transcript_of_a_review() {
    insta::assert_snapshot!(run("review - --size 3", "2 2 2 1 1 1 3 3 3 1 1 3 2 3").out);
}

#[test]
fn puzzles_grow_with_the_level_and_follow_their_seed() {
    for (level, lengths) in [(1, 2..=2), (2, 3..=3), (3, 4..=4), (4, 5..=5), (5, 6..=7), (6, 7..=20)] {
        let arguments = format!("puzzle --json --level {level} --seed 3");
        let solved = run(&arguments, "go\n".repeat(25));
        assert!(lengths.contains(&of_kind(&solved, "puzzle")[0]["moves"].as_u64().unwrap()), "level {level}");
        assert_eq!(of_kind(&solved, "end")[0]["result"], solved.events()[0]["setup"]["to_move"]);
        assert_eq!(run(&arguments, "").events()[0], solved.events()[0]);
    }
    let starts = of_kind(&run("puzzle --json --level 1 --seed 3", "next\nnext\nrestart"), "start");
    assert_eq!((starts.len(), starts.iter().map(Value::to_string).collect::<HashSet<_>>().len()), (4, 3));
}

#[test]
fn any_winning_move_is_accepted_and_a_wrong_one_is_refuted() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("p.sgf"), "(;AB[hh][ih][jh]AW[cc][cd][ce]PL[B])").unwrap();
    for winning in ["7 8", "11 8"] {
        let run = run_in(home.path(), "puzzle p.sgf", format!("15 15\nsolution\n{winning}\ngo"));
        assert_has(&run.out, "15 15 loses: White ○ wins by force");
        assert_has(&run.out, " ○2");
        assert_has(&run.out, "Solved!");
    }
    assert_has(&run("puzzle -", BLUNDERS).out, "Puzzle: Black");
    assert_eq!(run("puzzle - --size 3", "2 2").status, 1);
}

#[test]
fn without_the_board_there_are_only_sentences() {
    let script = format!(
        "1\n{BLUNDERS}\nundo\nlast\nrow 8\nrow 2\ncolumn a\nstones\nthreats\nmoves\nboard\nhint\ngo\nreview\np 1\n1 1\nsolution\ngo\ngo\n"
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
