//! `solve`, `keep`, `forbidden POINT`, and wins at their true length.

use std::fs;

use inarow::engine::{Engine, Level, Limits, Value};
use inarow::rules::{Action, Game, Point, Rule, Side};
use serde_json::json;

use crate::support::{assert_has, data, rules, run, run_in, set_up, table};

/// Black has two open twos that cross, and wins with a double three.
const CROSSING_TWOS: &str = "h8,a1,i8,a15,j9,o1,j10,o15";
/// Under renju, White's four on column 8 can be blocked only at 8 8, where Black has a double three.
const FOUL: &str = "(;RU[4]SZ[15]AB[fh][gh][ig][jf][hm]AW[hj][hk][hl][aa][oa]PL[W])";

#[test]
fn a_proof_is_written_checked_and_opened_in_study() {
    let home = tempfile::tempdir().unwrap();
    let solved = run_in(home.path(), &format!("solve --moves {CROSSING_TWOS} --save p.sgf --json"), "");
    let event = &solved.of_kind("solved")[0];
    assert_eq!((solved.status, &event["value"], &event["moves"]), (0, &json!("win"), &json!(3)));

    let checked = run_in(home.path(), "solve --check p.sgf --json", "");
    assert_eq!((checked.status, &checked.of_kind("solved")[0]), (0, event));
    let studied = run_in(home.path(), "study p.sgf", "goto end\n");
    assert_eq!(studied.err, "");
    assert_has(&studied.out, "Proven: Black wins in 3 moves.");

    // A finished proof is left as it is, and is not replaced by that of another position.
    let again = run_in(home.path(), &format!("solve --moves {CROSSING_TWOS} --save p.sgf"), "");
    assert_has(&again.out, "p.sgf already holds this proof.");
    assert_eq!(run_in(home.path(), &format!("solve --moves {CROSSING_TWOS},j8 --save p.sgf"), "").status, 1);
    assert_has(&run_in(home.path(), "solve tictactoe --save p.lib", "").err, "A proof is saved as SGF.");
    assert_has(&run_in(home.path(), "solve tictactoe --save draw.sgf", "").out, "Nothing was saved");
}

#[test]
fn a_check_names_the_line_at_which_a_proof_fails() {
    let open_three = "(;SZ[15]AB[hh][ih][jh]AW[aa][oa][ao]PL[B]RE[B+]";
    let check = |tree: &str| run("solve --check - --labels letters", format!("{open_three}{tree})"));
    assert_eq!(check(";B[gh];W[fh];B[kh]").status, 0);
    for (tree, complaint) in [
        (";B[gh];W[fh]", "After g8, f8: The line ends before the game is won."),
        (";B[fh];W[gg];B[gh]", "After f8, g8: The proof has no winning answer to this defence."),
        (";B[gh];W[gh];B[kh]", "After g8, g8: The last of these moves is illegal."),
    ] {
        let checked = check(tree);
        assert_eq!(checked.status, 1);
        assert_has(&checked.err, complaint);
    }
}

#[test]
fn a_loss_and_a_draw_are_solved() {
    let value =
        |arguments: &str| run(&format!("solve --json {arguments}"), "").of_kind("solved")[0]["value"].clone();
    assert_eq!(value(&format!("--moves {CROSSING_TWOS},j8")), "loss");
    assert_eq!(value("tictactoe"), "draw");
    assert_eq!(value("--size 4 --win 3"), "win");
}

#[test]
fn a_finished_game_and_an_opening_are_refused() {
    assert_has(&run("solve --opening swap2", "").err, "opening rule");
    assert_eq!(run("solve -", "(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca])").status, 1);
}

#[test]
fn an_unfinished_proof_is_taken_up_and_a_copy_of_it_kept() {
    let home = tempfile::tempdir().unwrap();
    let unfinished = "(;SZ[15];B[hh];W[ao];B[ih];W[aa];B[jg];W[oo];B[jf];W[oa]XL[start]HO[1];B[jh]HO[1])";
    fs::write(home.path().join("p.sgf"), unfinished).unwrap();
    assert_has(&run_in(home.path(), "solve --check p.sgf", "").err, "The proof is not finished.");
    let resumed = run_in(home.path(), "solve p.sgf --save p.sgf", "");
    assert_has(&resumed.out, "Going on with the work in p.sgf.");
    assert_eq!(run_in(home.path(), "solve --check p.sgf", "").status, 0);
    assert_eq!(fs::read_to_string(home.path().join("p.sgf-1.bak")).unwrap(), unfinished);
}

#[test]
fn study_adds_a_proof_and_an_analysis_beside_the_game() {
    let home = tempfile::tempdir().unwrap();
    let script = format!(
        "{}\nkeep\nsolve\nsave a.sgf\nback 5\nanalyze 2\nkeep\nsave\n",
        CROSSING_TWOS.replace(',', " ")
    );
    let studied = run_in(home.path(), "study --nodes 20000 --json", script);
    assert_eq!(studied.of_kind("rejected")[0]["cause"], "no-analysis");
    assert_eq!(studied.of_kind("solved")[0]["moves"], 3);
    let saved = fs::read_to_string(home.path().join("a.sgf")).unwrap();
    assert_has(&saved, "Proven: Black wins in 3 moves.");
    assert_eq!(saved.matches("Analysis for White").count(), 2);
    assert!(run_in(home.path(), "replay a.sgf --json", "").story().ends_with("stopped 8"));
}

#[test]
fn keep_still_keeps_a_colour_in_an_opening() {
    let story = |word: &str| run("study --opening swap1 --json", format!("h8\n{word}\n")).story();
    assert_eq!(story("keep"), story("stay"));
}

#[test]
fn a_win_through_a_forbidden_point_says_why_black_cannot_block() {
    let why = "Black cannot block at h8, which is forbidden: double three.";
    assert_has(&run("analyze - --labels letters --nodes 50000", FOUL).out, why);
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("foul.sgf"), FOUL).unwrap();
    assert_has(&run_in(home.path(), "puzzle foul.sgf --labels letters", "solution\n").out, why);
    assert_has(&run_in(home.path(), "solve foul.sgf --labels letters --save p.sgf", "").out, why);
    assert_has(&fs::read_to_string(home.path().join("p.sgf")).unwrap(), why);
}

#[test]
fn forbidden_names_the_stones_of_each_three() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("foul.sgf"), FOUL).unwrap();
    let said =
        run_in(home.path(), "study foul.sgf", "forbidden h8\nforbidden e8\nforbidden a1\nforbidden f8\n").out;
    assert_has(&said, "h8 is forbidden to Black: double three.");
    assert_has(&said, "It makes an open three: f8, g8, h8.");
    assert_has(&said, "Black may play e8. It takes two open threes");
    assert_has(&said, "Black may play a1. It makes no open three");
    let event =
        &run_in(home.path(), "study foul.sgf --json", "forbidden 8 8\n").of_kind("forbidden-point")[0];
    assert_eq!((&event["forbidden"], event["shapes"].as_array().unwrap().len()), (&json!("double-three"), 2));
    assert_has(&run("play", "forbidden 8 8\n").out, "Only renju has forbidden points.");
}

#[test]
fn endless_analysis_ends_when_the_result_is_proven() {
    let analysed = run(&format!("analyze --moves {CROSSING_TWOS} --time infinite --json"), "");
    assert_eq!((analysed.status, &analysed.of_kind("analysis")[0]["moves"]), (0, &json!(3)));
    assert_eq!(run("analyze tictactoe --compare a1,b2 --time infinite", "").status, 0);
    let at_prompt = run("play tictactoe --json", "analyze infinite 2\n");
    assert_eq!(at_prompt.of_kind("analysis")[0]["value"], "draw");
}

#[test]
fn analysis_has_the_default_game_proven_after_every_first_reply() {
    let script: String =
        (1..=8).flat_map(|x| (1..=x).map(move |y| format!("{x} {y}\nanalyze 1\nundo\n"))).take(35).collect();
    let analysed = run("play --nodes 2000 --json", format!("8 8\n{script}")).of_kind("analysis");
    assert_eq!(analysed.len(), 35);
    assert!(analysed.iter().all(|analysis| analysis["value"] == "win"));
    assert_eq!(
        run("analyze --rule standard --nodes 2000 --json", "").of_kind("analysis")[0]["value"],
        "unknown"
    );
    assert_eq!(run("solve --json", "").of_kind("solved")[0]["reason"], "book");
}

#[test]
fn the_strongest_level_wins_as_black_by_the_book() {
    for (seed, first_reply) in [(1, Point::new(9, 9)), (2, Point::new(8, 9))] {
        let mut game = Game::new(rules(15, 15, 5));
        let mut engine = Engine::new();
        while game.outcome().is_none() {
            let nodes = if game.to_move() == Side::First { 400_000 } else { 30_000 };
            let action = match game.moves() {
                1 => Action::Place(first_reply),
                _ => engine.choose(&game, Level::STRONGEST, Limits::nodes(nodes), seed, &mut |_| {}).unwrap(),
            };
            game.play(action).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Side::First));
    }
}

#[test]
fn a_file_that_is_no_book_is_refused_and_left_alone() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("notes"), "my notes").unwrap();
    for flag in ["--check-book", "--make-book"] {
        let refused = run_in(home.path(), &format!("solve {flag} notes"), "");
        assert_eq!(refused.status, 1);
        assert_has(&refused.err, "not a book");
    }
    assert_eq!(fs::read_to_string(home.path().join("notes")).unwrap(), "my notes");
}

#[test]
#[ignore = "reads ../shared/data"]
fn a_quiet_win_in_three_is_found() {
    let path = data("faults/win-in-3.sgf");
    let analysis =
        &run(&format!("analyze {} --nodes 1000000 --json", path.display()), "").of_kind("analysis")[0];
    assert_eq!((&analysis["value"], &analysis["moves"]), (&json!("win"), &json!(3)));
}

#[test]
#[ignore = "reads ../shared/data"]
fn a_solution_is_as_long_as_its_puzzle() {
    let solved =
        run(&format!("puzzle {} --json", data("faults/solution-cut-short.sgf").display()), "solution\n");
    let moves = solved.of_kind("puzzle")[0]["moves"].as_u64().unwrap() as usize;
    assert_eq!(solved.of_kind("solution")[0]["line"].as_array().unwrap().len(), 2 * moves - 1);
}

#[test]
#[ignore = "reads ../shared/data"]
fn published_short_wins_are_found_and_played_at_their_length() {
    let renju = rules(15, 15, 5).with_rule(Rule::Renju).unwrap();
    let rows = Vec::from_iter(table("puzzles-short.tsv").into_iter().step_by(5).skip(1).take(7));
    for row in rows {
        let game =
            set_up(renju, &row[0], &row[1], if row[2] == "black" { Side::First } else { Side::Second });
        let analysis = Engine::new().analyze(&game, Limits::nodes(1_200_000), &mut |_| {});
        assert_eq!(analysis.value, Value::Win);
        assert!(analysis.moves_to_win <= row[3].parse().unwrap(), "{row:?}");
        assert_eq!(analysis.line.len(), 2 * analysis.moves_to_win - 1, "{row:?}");
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn a_renju_win_may_start_with_a_stone_that_only_changes_what_is_forbidden() {
    let renju = rules(15, 15, 5).with_rule(Rule::Renju).unwrap();
    let row = &table("puzzles-hard.tsv")[59];
    let game = set_up(renju, &row[0], &row[1], Side::First);
    let proof = Engine::new().prove_win(&game, Limits::nodes(500_000)).unwrap();
    assert_eq!(proof.line[0], Point::new(13, 4));
}

#[test]
fn a_board_beyond_the_solver_is_a_proven_draw_if_every_line_can_be_blocked() {
    for lines in [1, 3] {
        let analysis = run(&format!("analyze --size 7x6 --win 5 --nodes 400000 --lines {lines} --json"), "");
        assert_eq!(analysis.of_kind("analysis")[0]["value"], "draw");
    }
    assert_eq!(run("solve --size 7x6 --win 5 --json", "").of_kind("solved")[0]["value"], "draw");
}
