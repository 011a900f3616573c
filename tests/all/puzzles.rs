//! Puzzles have the length that they state, can be played to the end, and judge moves truly.

use std::collections::HashSet;

use inarow::engine::{self, Engine, Limits};
use inarow::rules::{Action, Game, Point, Rule, Rules, Side, Size};
use serde_json::Value;

use crate::support::{Run, assert_has, points, run, run_in, table};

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

/// Black has an open three from 8 8 to 10 8, and White can make a four at 4 2 or 5 2.
const OPEN_THREE: &str = "(;AB[hh][ih][jh][oo][oa][ao]AW[ab][bb][cb][ig][ii]PL[W])";

fn pairs(list: &Value) -> Vec<Point> {
    let pairs: Vec<(i32, i32)> = serde_json::from_value(list.clone()).unwrap();
    pairs.into_iter().map(|(x, y)| Point::new(x, y)).collect()
}

fn posed_game(run: &Run, rule: Rule) -> Game {
    let setup = &run.events()[0]["setup"];
    let mut stones = Vec::new();
    for (name, side) in [("first", Side::First), ("second", Side::Second)] {
        stones.extend(pairs(&setup[name]).into_iter().map(|point| (point, side)));
    }
    let to_move = if setup["to_move"] == "first" { Side::First } else { Side::Second };
    let rules = Rules::new(Size::new(15, 15).unwrap(), 5).unwrap().with_rule(rule).unwrap();
    Game::with_setup(rules, &stones, to_move).unwrap()
}

fn kinds(run: &Run) -> String {
    let events = run.events();
    events.iter().map(|event| event["event"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_newcomer_gets_varied_wins_in_two_with_few_stones() {
    for (arguments, first_line) in [("puzzle", ""), ("", "p\n"), ("play", "puzzle\n")] {
        let posed = run(&format!("{arguments} --json"), first_line);
        assert_eq!(posed.of_kind("puzzle")[0]["moves"], 2);
    }
    let series = run("puzzle --json --seed 1", "solution\nnext\n".repeat(20));
    let mut sides = HashSet::new();
    for start in series.of_kind("start") {
        let setup = &start["setup"];
        assert!(pairs(&setup["first"]).len() + pairs(&setup["second"]).len() <= 14, "{setup}");
        sides.insert(setup["to_move"].to_string());
    }
    let answers: HashSet<_> =
        series.of_kind("solution").iter().map(|shown| shown["line"][0].to_string()).collect();
    assert!(sides.len() == 2 && answers.len() >= 12, "{sides:?} {answers:?}");
}

#[test]
fn a_wrong_move_gets_one_sentence_that_keeps_the_answer() {
    let record = "(;AB[hh][ih][jh][an][bn][cn]AW[gc][hc][gd][hd][fh][ma]PL[B])";
    for (typed, sentence) in [
        ("15 15", "That makes no four or open three, so White has time to defend."),
        ("12 8", "That makes a four, but White answers, and then no forced win is found."),
    ] {
        let text = solve_file(record, "--board off", typed).out;
        assert_has(
            &text,
            &format!("> {typed}\n{sentence}\nYour move was not played. Try another.\nBlack to move"),
        );
    }
}

#[test]
fn every_verdict_on_a_defence_stands_up_to_a_deeper_search() {
    for (level, name, rule) in
        [(1, "freestyle", Rule::Freestyle), (2, "renju", Rule::Renju), (3, "caro", Rule::Caro)]
    {
        let arguments = format!("puzzle --defend --json --level {level} --rule {name} --seed 2");
        let shown = run(&arguments, "solution");
        assert_eq!(shown.of_kind("puzzle")[0]["moves"], level + 1);
        let game = posed_game(&shown, rule);
        let defences = pairs(&shown.of_kind("solution")[0]["defences"]);
        assert!((1..=8).contains(&defences.len()), "{arguments}");

        // Every legal move is tried, and taken back if it was played.
        let tries: String =
            game.legal_points().map(|point| format!("{} {}\nundo\n", point.x, point.y)).collect();
        let judged = run(&arguments, tries);
        let mut engine = Engine::new();
        let mut value_after = |point: Point, nodes| {
            let mut next = game.clone();
            next.play(Action::Place(point)).unwrap();
            engine.analyze(&next, Limits::nodes(nodes), &mut |_| {}).value
        };
        for mistake in judged.of_kind("mistake") {
            let refused = pairs(&mistake["line"])[0];
            assert_eq!(value_after(refused, 150_000), engine::Value::Win, "{arguments}: {refused:?}");
        }
        assert_eq!(judged.of_kind("defended").len(), defences.len(), "{arguments}");
        for defence in defences {
            assert_ne!(value_after(defence, 100_000), engine::Value::Win, "{arguments}: {defence:?}");
        }
    }
}

#[test]
fn a_four_that_only_delays_solves_nothing() {
    let solved = solve_file(OPEN_THREE, "--defend --json", "4 2\n15 2\nsolution\n7 8");
    assert_eq!(kinds(&solved), "start puzzle move move mistake solution move end defended tally");
    assert_eq!(solved.of_kind("mistake")[0]["kind"], "losing-move");
    let text = solve_file(OPEN_THREE, "--defend --board off", "4 2\n15 2").out;
    assert_has(&text, "That only gained time: Black still threatens a forced win.");
    assert_has(&text, "After that, Black makes an open four and can force a win.");
}

#[test]
fn a_four_that_also_blocks_is_a_defence() {
    let record = "(;AB[fa][ga][ha][ef][oo]AW[eb][ec][ed][ao]PL[W])";
    assert_eq!(
        kinds(&solve_file(record, "--defend --json", "5 1")),
        "start puzzle move move end defended tally"
    );
}

#[test]
fn a_defence_can_be_taken_back_played_by_the_hint_and_saved() {
    let home = tempfile::tempdir().unwrap();
    let arguments = "puzzle --defend --json --seed 1 --save kept.sgf";
    let solved = run_in(home.path(), arguments, "hint\ngo\n1 1\nundo\ngo\nrestart\nnext\nscore");
    let solving = "move end defended tally";
    assert_eq!(
        kinds(&solved).replace("saved ", ""),
        format!(
            "start puzzle hint {solving} rejected undo {solving} start puzzle end start puzzle tally end"
        )
    );
    assert!(solved.of_kind("puzzle").iter().all(|posed| posed["defend"] == true));
    let tally = solved.of_kind("tally").pop().unwrap();
    assert_eq!([&tally["solved"], &tally["helped"], &tally["posed"]], [1, 1, 2]);
    let again = run_in(home.path(), "puzzle kept.sgf --defend --json", "");
    assert_eq!(again.events()[0]["setup"], solved.events()[0]["setup"]);
}

#[test]
fn a_record_gives_the_losers_last_chance_to_defend() {
    let posed = run("puzzle - --defend --json", "h8 h9 i8 i9 j8 a1 k8 a3 l8");
    assert_eq!(pairs(&posed.events()[0]["setup"]["first"]).len(), 3);
    // One position has no threat, and the other no defence.
    for record in ["(;AB[hh]PL[W])", "(;AB[hh][ih][jh][kh]AW[aa][ca][ea]PL[W])"] {
        let refused = solve_file(record, "--defend", "");
        assert_eq!(refused.status, 1);
        assert_has(&refused.err, "No forced win that can be stopped");
    }
}

#[test]
fn defend_is_typed_before_or_after_the_level_in_any_language() {
    let typed =
        "p defend\npuzzle 2 defend\nзадача защита 1\n解题防守1\npuzzle\npuzzle defend 9\npuzzle 1 defend 2";
    let session = run("--json --seed 1 --size 19", typed);
    let posed: Vec<_> = session
        .of_kind("puzzle")
        .iter()
        .map(|posed| format!("{} {}", posed["defend"], posed["moves"]))
        .collect();
    assert_eq!(posed, ["true 2", "true 3", "true 2", "true 2", "false 2"]);
    assert_eq!(session.of_kind("rejected").len(), 2);
}

#[cfg(unix)]
#[test]
fn the_level_follows_a_persons_results_unless_it_is_chosen() {
    use crate::pty::Terminal;

    let home = tempfile::tempdir().unwrap();
    let answers = run("puzzle --json --defend --seed 1", "solution").of_kind("solution");
    let answer = pairs(&answers[0]["line"])[0];
    Terminal::open(home.path(), "puzzle --defend --seed 1")
        .send(format!("{} {}\r", answer.x, answer.y))
        .until("Solved!");
    assert_has(
        &Terminal::open(home.path(), "puzzle").until("and win in 3 moves"),
        "Your results suggest level 2.",
    );
    Terminal::open(home.path(), "puzzle --level 3").until("and win in 4 moves");
    Terminal::open(home.path(), "puzzle --seed 1").until("and win in 2 moves");
    assert_eq!(run_in(home.path(), "puzzle --json", "").of_kind("puzzle")[0]["moves"], 2);
}
