//! Reviews: which move is blamed, why, and what is offered instead.

use serde_json::{Value, json};

use crate::support::{assert_has, data, run, run_in};

/// White leaves an open three, Black does not use it, and then White leaves a four.
pub const BLUNDERS: &str = "8 8 7 7 9 8 7 9 10 8 15 1 3 13 11 8 7 8 15 15 6 8";

/// The findings in brief: `6 losing-move left-open-three`.
fn findings(arguments: &str, record: &str) -> Vec<String> {
    let events = run(&format!("review --json {arguments}"), record).events();
    let brief = |event: &Value| {
        format!("{} {} {}", event["number"], event.get("kind").unwrap_or(&event["event"]), event["cause"])
            .replace('"', "")
    };
    events.iter().filter(|event| event["event"] != "review").map(brief).collect()
}

#[test]
fn a_review_finds_the_moves_that_mattered_and_writes_them_down() {
    let home = tempfile::tempdir().unwrap();
    let run = run_in(home.path(), "review - --json --nodes 10000 --save review.sgf", BLUNDERS);
    let mistakes = run.of_kind("mistake");
    let brief = mistakes
        .iter()
        .map(|made| json!([made["number"], made["kind"], made["cause"], made["points"], made["better"]]));
    assert_eq!(
        Value::from_iter(brief),
        json!([
            [6, "losing-move", "left-open-three", [[8, 8], [9, 8], [10, 8]], [7, 8]],
            [7, "missed-win", "missed-open-four", [[7, 8]], [7, 8]],
            [10, "losing-move", "left-four", [[6, 8]], [6, 8]]
        ])
    );
    let players = &run.of_kind("review")[0]["players"];
    assert_eq!(players[1]["mistakes"], json!({"losing-move": 2, "missed-win": 0, "weak": 0}));
    assert!(
        players[1]["accuracy"].as_f64() <= Some(0.6) && players[0]["accuracy"].as_f64() > Some(0.6),
        "{players}"
    );
    let sgf = std::fs::read_to_string(home.path().join("review.sgf")).unwrap();
    assert_has(
        &sgf,
        "C[Move 7, Black at 3 13: missed an open four at 7 8. There was a forced win in 2 moves.",
    );
    assert_has(&sgf, "(;W[fh]C[This looks better.])");
    assert!(run_in(home.path(), "replay review.sgf --json", "").story().ends_with("end first line 11"));
}

#[test]
fn a_review_of_a_small_board_is_exact() {
    let reviewed = run("play tictactoe --json", "b2 b1 b3 a1 c1 a3 a2 c2\nreview");
    let found =
        reviewed.of_kind("mistake").into_iter().map(|mistake| json!([mistake["number"], mistake["kind"]]));
    assert_eq!(Vec::from_iter(found), [json!([2, "losing-move"]), json!([3, "missed-win"])]);
    assert_eq!(reviewed.of_kind("review")[0]["exact"], true);
}

#[test]
fn transcript_of_a_review() {
    insta::assert_snapshot!(run("review - --size 3", "2 2 2 1 1 1 3 3 3 1 1 3 2 3").out);
}

#[test]
fn a_five_that_is_passed_over_is_reported_even_if_the_game_stays_won() {
    for (arguments, record, number) in [
        ("--nodes 5000", "8 8 8 9 9 8 9 9 10 8 1 1 11 8 12 8 15 15 7 8", 9),
        ("--nodes 1", "h8 a1 i8 a3 j8 a5 k8 a7 o15 g8 l8", 9),
        ("--size 3", "a1 b1 b2 c1 a2 a3 c3", 5),
    ] {
        let found = findings(&format!("- {arguments}"), record);
        assert!(found.contains(&format!("{number} missed-win missed-five")), "{found:?}");
    }
    let passed = "(;RU[4];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[ai];B[];W[])";
    assert_has(&run("review - --nodes 5000", passed).out, "Move 9, Black passes: missed five in a row at");
}

#[test]
fn a_loss_is_put_in_a_players_words() {
    for (black, white, cause) in [
        ("[eh][fh][gh][hf][hg]", "[dh][ea][ga][ia]", "four-three at 8 8"),
        ("[fh][gh][hf][hg]", "[ea][ga][ia]", "double three at 8 8"),
        ("[eh][fh][gh][he][hf][hg]", "[dh][hd][ea][ga][ia]", "double four at 8 8"),
    ] {
        let record = format!("(;AB{black}AW{white}PL[W];W[ao])");
        assert_has(
            &run("review - --nodes 3000 --board off", record).out,
            &format!("White at 1 15: allowed a {cause}."),
        );
    }
    let both = "(;AB[gh][hh][ih]AW[cc][cd][ce]PL[B];B[oo])";
    assert_has(
        &run("review - --nodes 3000", both).out.replace('\n', " "),
        "loses by force: it left an open three (3 3; 3 4; 3 5).",
    );
    let foul = "(;RU[4]AB[fh][gh][hf][hg]AW[ee][ii][ie][ei]PL[B];B[hh])";
    assert_has(
        &run("review - --nodes 3000", foul).out.replace('\n', " "),
        "played a forbidden point, which loses at once.",
    );
}

#[test]
fn a_move_in_a_lost_game_is_not_blamed_and_gets_no_better_one() {
    // After a double three White stops neither, but it was the move before that lost.
    let record = "(;AB[fh][gh][hf][hg]AW[ea][ga][ia][ii][gg][gi]PL[W];W[ao];B[hh];W[eh];B[hi];W[oa];B[hj])";
    assert_eq!(findings("- --nodes 3000", record), ["1 losing-move allowed-double-three"]);
    let text = run("review - --size 4 --win 3", "b2 a1 c2 d4 a2").out;
    assert_has(&text, "O: no move to judge; no m");
}

#[test]
fn a_game_that_a_pass_would_have_drawn_is_not_already_lost() {
    let record = "(;RU[4];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[ao];B[];W[oo];B[lh])";
    assert_eq!(findings("- --nodes 3000", record).last().unwrap(), "10 losing-move left-four");
    assert_has(&run("review - --nodes 3000", record).out, "\"pass\" holds the draw.");
}

#[test]
fn the_stones_that_set_an_opening_are_not_judged() {
    let stones = ["8,8", "1,1", "15,1", "8,7", "15,15", "7,8"];
    let timed = stones.iter().zip([0, 0, 0, 0, 0, 900]).map(|(stone, time)| format!("{stone},{time}\n"));
    let preset = format!("Piskvorky 15x15, 11:11, 0\n{}", String::from_iter(timed));
    for (record, moves) in [(&*preset, 5), ("h8 h9 l8", 3)] {
        let reviewed = run("review - --json --nodes 5000", record);
        assert!(reviewed.of_kind("review")[0]["opening"].as_u64() >= Some(moves), "{}", reviewed.out);
        assert!(
            reviewed.of_kind("mistake").iter().all(|made| made["number"].as_u64() > Some(moves)),
            "{}",
            reviewed.out
        );
    }
    let swap2 = run("play standard --opening swap2 --nodes 5000", "h8 a1 o1\ntwo\nh7 o15\nwhite\nreview").out;
    assert_has(&swap2, "Moves 1 to 5 are taken as a set opening");
    assert!(!swap2.contains("[1]"), "{swap2}");
    let unwise = run("play standard --opening swap2 --nodes 5000", "h8 a1 i9\nwhite\nreview").out;
    assert_has(&unwise, "Player 2 took White, with only 1% to win.");
}

#[test]
#[ignore = "reads ../shared/data"]
fn the_blame_moves_back_to_where_a_tournament_game_could_be_saved() {
    let path = data("psq/gomocup2019-renju-6_3_1_1.psq").display().to_string();
    let reviewed = run(&format!("review {path} --json --nodes 20000"), "");
    let blamed = reviewed.of_kind("mistake").into_iter().rfind(|made| made["kind"] == "losing-move").unwrap();
    let (number, better) = (blamed["number"].as_u64().unwrap(), &blamed["better"]);
    assert!(
        number < 36 && blamed["side"] == "second" && !reviewed.of_kind("already-lost").is_empty(),
        "{}",
        reviewed.out
    );
    let arguments = format!(
        "analyze {path} --json --nodes 2000000 --move {} --moves {},{}",
        number - 1,
        better[0],
        better[1]
    );
    let reply = run(&arguments, "").events().remove(0);
    assert!(reply["value"] == "unknown" && reply["chance"].as_f64() < Some(0.95), "{reply}");
}
