//! Reviews: which move is blamed, why, and what is offered instead.

use inarow::engine::{Engine, Level, Limits};
use inarow::rules::{Action, Game, Point};
use serde_json::{Value, json};

use crate::support::{assert_has, data, rules, run, run_in};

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

/// The text of a run without boards, as one line.
fn prose(arguments: &str, input: &str) -> String {
    run(&format!("{arguments} --board off"), input).out.replace('\n', " ")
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
            [10, "losing-move", "left-four", [[6, 8]], [6, 8]],
            [8, "gave-in", "allowed-attack", [[8, 10]], [7, 8]]
        ])
    );
    let players = &run.of_kind("review")[0]["players"];
    assert_eq!(players[1]["mistakes"], json!({"losing-move": 2, "missed-win": 0, "weak": 0, "gave-in": 1}));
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
    insta::assert_snapshot!(run("review - --all --size 3", "2 2 2 1 1 1 3 3 3 1 1 3 2 3").out);
}

#[test]
fn transcript_of_a_brief_review() {
    insta::assert_snapshot!(run("review - --nodes 10000", against_the_computer("PB")).out);
}

/// The game of `BLUNDERS`, with the computer as the player that an SGF property names.
fn against_the_computer(property: &str) -> String {
    format!("(;{property}[inarow level 1];B[hh];W[gg];B[ih];W[gi];B[jh];W[oa];B[cm];W[kh];B[gh];W[oo];B[fh])")
}

#[test]
fn the_computers_mistakes_are_shown_only_on_request() {
    let winner = prose("review - --nodes 2000", &against_the_computer("PW"));
    assert_has(&winner, "Black could have won by making an open four at 7 8.");
    assert!(!winner.contains("White at"), "{winner}");
    let all = prose("review - --all --nodes 2000", &against_the_computer("PW"));
    assert_has(&all, "[1] Move 6, White at 15 1");

    let script = "1 1\n1 3\n1 5\nreview\nretry";
    let played = prose("play --computer first --level 3 --seed 1 --nodes 2000", script);
    assert_has(&played, "with its number for retry:  [1] Move 2, White at 1 1:");
    assert_has(&played, "Try move 2 again. You play White.");
}

#[test]
fn between_two_people_the_loser_comes_first() {
    let text = prose("review - --nodes 2000", BLUNDERS);
    let (before_black, _) = text.split_once("What Black could have done better").unwrap();
    assert_has(before_black, "What White could have done better");
}

#[test]
fn all_asks_for_the_full_review_and_any_other_word_is_a_file() {
    let home = tempfile::tempdir().unwrap();
    let script = "b2 b1 b3 a1 c1 a3 a2 c2\nreview all\nreview all.sgf";
    let text = run_in(home.path(), "play tictactoe", script).out;
    assert_eq!(text.matches("who wins with best play").count(), 1, "{text}");
    assert!(home.path().join("all.sgf").exists() && !home.path().join("all").exists());
}

#[test]
fn moves_thrown_away_in_a_lost_game_are_named_and_can_be_retried() {
    let script = "8 8 9 9 9 10 1 1 8 11 15 15 11 10 10 10 10 11 9 11 8 9 7 8 8 10 8 7 8 12\nreview\nretry";
    let text = prose("play --nodes 3000", script);
    assert_has(&text, "Move 4, White at 1 1: This is too far from the play");
    assert_has(&text, "Move 6, White at 15 15: This is too far from the play");
    assert_has(&text, "holds out longer, but may not save the game.");
    assert_has(&text, "Try move 4 again.");
}

/// The moves of a level 3 game in which one move goes into a corner.
fn game_with_a_corner(seed: u64, number: usize) -> String {
    let (mut game, mut engine) = (Game::new(rules(15, 15, 5)), Engine::new());
    let mut moves = String::new();
    while game.outcome().is_none() && game.moves() < 20 {
        let point = match game.moves() {
            0 => Point::new(8, 8),
            played if played + 1 == number => Point::new(15, 1),
            _ => {
                let action = engine.choose(&game, Level::default(), Limits::default(), seed, &mut |_| {});
                action.unwrap().point().unwrap()
            }
        };
        game.play(Action::Place(point)).unwrap();
        moves += &format!("{},{} ", point.x, point.y);
    }
    moves
}

#[test]
fn a_move_into_a_corner_is_named_and_can_be_retried() {
    for (seed, number) in [(1, 4), (2, 6), (3, 8)] {
        let reviewed = format!("{}\nreview\n", game_with_a_corner(seed, number));
        let text = prose("play --nodes 2000", &reviewed);
        let (before, _) = text.split_once(&format!("] Move {number}, White at 15 1:")).expect(&text);
        let (_, place) = before.rsplit_once('[').unwrap();
        let retried = prose("play --nodes 2000", &format!("{reviewed}retry {place}"));
        assert_has(&retried, &format!("Try move {number} again."));
    }
}

#[test]
fn a_three_that_is_blocked_at_the_wrong_end_is_called_so() {
    let record = "(;XO[centre];B[hh];W[kh];B[kk];W[jj];B[hk];W[jk];B[hi];W[hj];B[kj];W[jl];B[jm])";
    assert_has(
        &prose("review - --nodes 3000", record),
        "This blocks an open three at the wrong end, and lets White start a winning attack at 12 8; \
         the end to block was 10 9.",
    );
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
    assert_has(
        &run("review - --all --nodes 5000", passed).out,
        "Move 9, Black passes: missed five in a row at",
    );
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
            &run("review - --all --nodes 3000 --board off", &*record).out,
            &format!("White at 1 15: allowed a {cause}."),
        );
        assert_has(&prose("review - --nodes 3000", &record), &format!("lets Black make a {cause} and win;"));
    }
    let both = "(;AB[gh][hh][ih]AW[cc][cd][ce]PL[B];B[oo])";
    assert_has(
        &run("review - --all --nodes 3000", both).out.replace('\n', " "),
        "loses by force: it left an open three (3 3; 3 4; 3 5).",
    );
    let foul = "(;RU[4]AB[fh][gh][hf][hg]AW[ee][ii][ie][ei]PL[B];B[hh])";
    assert_has(
        &run("review - --all --nodes 3000", foul).out.replace('\n', " "),
        "played a forbidden point, which loses at once.",
    );
}

#[test]
fn a_move_that_loses_no_sooner_than_any_other_is_not_blamed() {
    // After a double three White stops neither, but it was the move before that lost.
    let record = "(;AB[fh][gh][hf][hg]AW[ea][ga][ia][ii][gg][gi]PL[W];W[ao];B[hh];W[eh];B[hi];W[oa];B[hj])";
    assert_eq!(findings("- --nodes 3000", record), ["1 losing-move allowed-double-three"]);
    let text = run("review - --size 4 --win 3", "b2 a1 c2 d4 a2").out;
    assert_has(&text, "O: accuracy 100%; no m");
}

#[test]
fn a_game_that_a_pass_would_have_drawn_is_not_already_lost() {
    let record = "(;RU[4];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[ao];B[];W[oo];B[lh])";
    assert!(findings("- --nodes 3000", record).contains(&"10 losing-move left-four".to_owned()));
    assert_has(&prose("review - --all --nodes 3000", record), "\"pass\" holds the draw.");
}

#[test]
fn the_stones_that_set_an_opening_are_not_judged() {
    let stones = ["8,8", "1,1", "15,1", "8,7", "15,15", "7,8"];
    let timed = stones.iter().zip([0, 0, 0, 0, 0, 900]).map(|(stone, time)| format!("{stone},{time}\n"));
    let preset = format!("Piskvorky 15x15, 11:11, 0\n{}", String::from_iter(timed));
    for (record, moves) in [(&*preset, 5), ("h8 h9 h4", 3)] {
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
