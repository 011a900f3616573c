//! Puzzles have the length that they state, and can be played to the end.

use crate::support::{Run, points, run, run_in, table};

const LENGTHS: [(u64, u64); 6] = [(2, 2), (3, 3), (4, 4), (5, 5), (6, 7), (8, 20)];

/// The moves that a puzzle names, and those that the solver took to win it.
fn named_and_played(run: &Run) -> Option<(u64, u64)> {
    let first = |kind| run.of_kind(kind).into_iter().next();
    let (start, end) = (first("start")?, first("end")?);
    assert_eq!(end["result"], start["setup"]["to_move"], "{}", run.out);
    Some((first("puzzle")?["moves"].as_u64()?, end["moves"].as_u64()?.div_ceil(2)))
}

fn assert_exact(level: usize, options: &str) {
    let arguments = format!("puzzle --json --level {level} {options}");
    let solved = run(&arguments, "go\n".repeat(20));
    let ((named, played), (least, most)) = (named_and_played(&solved).unwrap(), LENGTHS[level - 1]);
    assert!((least..=most).contains(&named) && played == named, "{arguments}: {named}, {played}");
    let setup = &solved.events()[0]["setup"];
    let [black, white] = ["first", "second"].map(|side| setup[side].as_array().unwrap().len());
    assert_eq!(black, white + usize::from(setup["to_move"] == "second"), "{arguments}");
    assert!((10..=60).contains(&(black + white)), "{arguments}");
}

fn solve_file(record: &str, options: &str, input: &str) -> Run {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("p.sgf"), record).unwrap();
    run_in(home.path(), &format!("puzzle p.sgf {options}"), input)
}

#[test]
fn each_level_has_its_length_under_every_rule() {
    for rule in ["freestyle", "standard", "renju", "caro", "caro-exact"] {
        (1..=6).for_each(|level| assert_exact(level, &format!("--rule {rule} --seed 14")));
    }
}

#[test]
fn the_smallest_and_the_largest_boards_have_puzzles() {
    for (level, size) in [(1, 9), (4, 9), (6, 9), (1, 26), (4, 26), (6, 26)] {
        assert_exact(level, &format!("--size {size} --seed 1"));
    }
}

#[test]
fn a_file_is_posed_with_its_shortest_win() {
    let record = "(;AB[hh][ih][ji][jj]AW[aa][oa][ao][oo]PL[B])";
    assert_eq!(named_and_played(&solve_file(record, "--json", "go\ngo\ngo")), Some((3, 3)));
}

#[test]
fn another_move_that_wins_as_fast_is_no_detour() {
    let record = "(;AB[hh][ih][ji][jj][dc][ec][fd][fe]AW[aa][oa][ao][oo][ho][oh][ah][lo]PL[B])";
    for double_three in ["10 8", "6 3"] {
        let input = format!("{double_three}\ngo\ngo");
        assert_eq!(named_and_played(&solve_file(record, "--json", &input)), Some((3, 3)));
        assert!(!solve_file(record, "", &input).out.contains("takes longer"));
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn published_wins_by_threes_are_posed_and_played_out() {
    let stones = |text: &str| -> String {
        let letter = |number: i32| char::from(b'a' + number as u8 - 1);
        points(text).iter().map(|point| format!("[{}{}]", letter(point.x), letter(point.y))).collect()
    };
    let rows = table("puzzles-vct.tsv");
    let posed = rows.iter().filter_map(|row| {
        let side = if row[2] == "black" { "B" } else { "W" };
        let record = format!("(;SZ[15]RU[4]AB{}AW{}PL[{side}])", stones(&row[0]), stones(&row[1]));
        let (named, played) = named_and_played(&solve_file(&record, "--json", &"go\n".repeat(40)))?;
        assert!(played <= named, "{record}");
        Some(())
    });
    assert!(posed.count() * 100 >= rows.len() * 95);
}

#[test]
fn a_number_in_the_last_column_keeps_clear_of_the_rows_label() {
    let shown = solve_file("(;SZ[15]AB[kg][lg][mg][ng]AW[jg][aa][ca][ea]PL[B])", "", "solution\n").out;
    assert!(shown.lines().any(|row| row.ends_with("●1 7")), "{shown}");
}
