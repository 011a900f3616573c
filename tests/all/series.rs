//! Names, sides, the score and agreed draws.

use std::fs;

use serde_json::{Value, json};

use crate::support::{assert_has, run, run_in, story};

/// Whoever moves first wins these moves of tic-tac-toe.
const FIRST_WINS: &str = "11\n12\n21\n22\n31\n";

/// The players, the wins and the draws of each `score` event.
fn scores(arguments: &str, script: &str) -> Vec<Value> {
    let events = run(&format!("--json {arguments}"), script).events();
    let scores = events.iter().filter(|event| event["event"] == "score");
    scores.map(|score| json!([score["players"], score["wins"], score["draws"]])).collect()
}

#[test]
fn the_score_follows_the_player_from_side_to_side() {
    let script = format!("{FIRST_WINS}swap\n{FIRST_WINS}score\nagain\n{FIRST_WINS}swap\ndraw\nyes\nscore\n");
    assert_eq!(
        scores("play tictactoe --names Ann,Bo", &script),
        [json!([["Ann", "Bo"], [1, 1], 0]), json!([["Ann", "Bo"], [1, 2], 1])]
    );
    assert_eq!(scores("play tictactoe --lang ru", &script)[1], json!([["Player 1", "Player 2"], [1, 2], 1]));
    let text = run("play tictactoe --names Ann,Bo", script).out;
    for line in ["Bo plays X. Ann plays O.", "X (Bo) wins with 3", "Score: Ann won 1, Bo won 2, 1 drawn"] {
        assert_has(&text, line);
    }
}

#[test]
fn against_the_computer_too() {
    let script = "c 6 tictactoe\nresign\nswap\nresign\nswap\ndraw\nscore\n1\nscore\n";
    assert_eq!(
        scores("", script),
        [json!([["You", "Computer"], [0, 2], 1]), json!([["Player 1", "Player 2"], [0, 0], 0])]
    );
    for names in ["Ann", "Ann,Bo"] {
        assert_eq!(scores(&format!("--names {names}"), script)[0], json!([["Ann", "Computer"], [0, 2], 1]));
    }
    let swapped = story("tictactoe --computer second", "resign\nswap\n");
    assert_has(&swapped, "end second resigned 0, start, first ");
}

#[test]
fn under_swap2_a_win_counts_for_whoever_took_the_colour() {
    let script = "h8 h9 h10\nblack\nresign\nscore\n";
    assert_eq!(scores("play --opening swap2 --names Ann,Bo", script), [json!([["Ann", "Bo"], [0, 1], 0])]);
}

#[test]
fn a_result_counts_once_and_only_while_it_stands() {
    let script = format!("{FIRST_WINS}undo\nscore\nredo\nundo\nredo\nscore\np 1\nresign\nscore\n");
    let wins = scores("play tictactoe", &script).into_iter().map(|score| score[1].clone());
    assert_eq!(Vec::from_iter(wins), [json!([0, 0]), json!([1, 0]), json!([1, 0])]);
}

#[test]
fn giving_names_keeps_the_score_and_other_names_start_another() {
    let script = format!("{FIRST_WINS}swap\nnames Bo Ann\nscore\nnames Cy,Di\nscore\nnames Ann,Bo\nscore\n");
    let (theirs, others) = (json!([["Ann", "Bo"], [1, 0], 0]), json!([["Cy", "Di"], [0, 0], 0]));
    assert_eq!(scores("play tictactoe", &script), [theirs.clone(), others, theirs]);
}

#[test]
fn sides_change_only_between_games() {
    assert_eq!(
        story("", "8 8\nswap\n9 9"),
        "start, first 8 8, rejected syntax, second 9 9, end unfinished stopped 2"
    );
    assert_has(&run("play --opening swap2 --computer first --level 1", "swap").out, "type black");
    assert_has(&run("play --names Ann,Bo", "swap").out, "Bo plays Black ●. Ann plays White ○.");
}

#[test]
fn a_draw_takes_an_offer_and_a_yes() {
    let offered = "start, first 8 8, draw second";
    assert_eq!(story("", "8 8\ndraw\n\nда"), format!("{offered}, end draw agreed 1"));
    assert_eq!(story("", "8 8\ndraw"), format!("{offered}, end unfinished stopped 1"));
    for refusal in ["no\n", "н\n", ""] {
        let story = story("", &format!("8 8\ndraw\n{refusal}9 9"));
        assert_eq!(story, format!("{offered}, draw first, second 9 9, end unfinished stopped 2"));
    }
    assert_has(&story("", "8 8\ndraw\nyes\nundo\n9 9"), "agreed 1, undo 1, second 9 9");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_does_not_stand_better() {
    // Each position is set up by two people, and then the computer takes the side that has just moved.
    for (game, moves, computer, accepts) in [
        ("tictactoe", "2 2", "first", true),
        ("tictactoe", "2 2  2 1  1 1", "first", false),
        ("tictactoe", "2 2  2 1", "second", true),
        ("gomoku", "h8 a1 i9", "first", false),
        ("gomoku", "h8 a1", "second", true),
        ("gomoku", "h8", "first", false),
    ] {
        let story = story(&format!("{game} --level 1"), &format!("{moves}\nset computer {computer}\ndraw"));
        assert_eq!(story.contains("end draw agreed"), accepts, "{game} {moves}: {story}");
    }
}

#[test]
fn names_and_an_agreed_draw_are_saved_and_open_again() {
    let [fresh, stored] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    run_in(
        fresh.path(),
        "play --config s.toml",
        "set names Ann, Боря\nswap\n8 8\ndraw\nyes\nsave game.sgf\n",
    );
    fs::write(stored.path().join("s.toml"), include_str!("../saved/format-1-names.toml")).unwrap();
    fs::write(stored.path().join("game.sgf"), include_str!("../saved/format-1-agreed.sgf")).unwrap();
    for home in [fresh.path(), stored.path()] {
        assert_has(&run_in(home, "play --config s.toml", "").out, "Ann plays Black ●. Боря plays White ○.");
        assert_eq!(run_in(home, "replay game.sgf --json", "").story(), "start, first 8 8, end draw agreed 1");
        assert_has(&run_in(home, "--config s.toml --load game.sgf", "undo").out, "White ○ (Ann) to move");
    }
}

#[cfg(unix)]
#[test]
fn an_unfinished_game_is_resumed_by_the_same_players_on_the_same_sides() {
    use crate::pty::Terminal;
    let home = tempfile::tempdir().unwrap();
    let mut first = Terminal::open(home.path(), "play --names Ann,Bo");
    first.send("swap\r8 8\rq\r").watch("the last line", |screen| screen.contains("type resume next time"));
    assert_eq!(first.status(), 0);
    let mut terminal = Terminal::open(home.path(), "");
    terminal.send("resume\r").until("White ○ (Ann) to move");
    terminal.send("names Bo,Anna\rresign\rsave game.sgf\r").until("Saved");
    assert_has(&fs::read_to_string(home.path().join("game.sgf")).unwrap(), "PB[Bo]PW[Anna]");
}

#[test]
fn a_game_of_other_people_is_not_given_our_names() {
    let home = tempfile::tempdir().unwrap();
    for (record, arguments, script, shown) in [
        ("(;GM[4];B[hh])", "", "load theirs.sgf\n", "White ○ plays"),
        ("(;GM[4];B[hh])", "--load theirs.sgf", "", "White ○ (Bo) plays"),
        ("(;GM[4]PB[Cy];B[hh])", "--load theirs.sgf", "", "White ○ plays"),
        ("(;GM[4];B[hh])", "", "load theirs.sgf\nnames Bo,Ann\n", "White ○ (Ann) plays"),
    ] {
        fs::write(home.path().join("theirs.sgf"), record).unwrap();
        let script = format!("{script}9 9\nsave\nresign\nset size 9\nswap\nmenu");
        let text = run_in(home.path(), &format!("--names Ann,Bo {arguments}"), script).out;
        assert_has(&text, shown);
        assert!(!text.rsplit("inarow:").next().unwrap().contains("two players"));
        let saved = fs::read_to_string(home.path().join("theirs.sgf")).unwrap();
        assert!(saved.contains("W[ii]") && !saved.contains("Ann") && !saved.contains("Bo"), "{saved}");
    }
}

#[test]
fn a_swap2_game_opens_with_each_player_on_the_colour_that_they_took() {
    let script = "h8 h9 h10\nblack\na1\nsave game.sgf\nload game.sgf\nresign\nscore\n";
    assert_eq!(scores("play --opening swap2 --names Ann,Bo", script), [json!([["Ann", "Bo"], [1, 0], 0])]);
}

#[test]
fn a_finished_game_keeps_its_players_and_counts_once() {
    let home = tempfile::tempdir().unwrap();
    for (arguments, afterwards, players) in [
        ("--names Ann,Bo", "names Bo,Ann", "PB[Ann]PW[Bo]"),
        ("", "names Ann and Bo", "PB[Ann]PW[Bo]"),
        ("", "names \"Ann Lee\"", "PB[Ann Lee]RE"),
        ("--names Ann,Bo --computer second", "set computer first\nset level 1", "PB[Ann]PW[inarow level 3]"),
    ] {
        run_in(
            home.path(),
            &format!("play --force {arguments}"),
            format!("resign\n{afterwards}\nsave game.sgf"),
        );
        assert_has(&fs::read_to_string(home.path().join("game.sgf")).unwrap(), players);
    }
    let script = format!("{FIRST_WINS}save game.sgf\nundo\nredo\nload game.sgf\nundo\nredo\nscore");
    assert_eq!(scores("play tictactoe", &script)[0][1], json!([1, 0]));
}

#[test]
fn the_settings_file_takes_names_as_a_list_too() {
    let home = tempfile::tempdir().unwrap();
    for (value, shown) in
        [(r#"["Ann", "Bo"]"#, "Ann against Bo"), (r#"["Mary Jane"]"#, "Mary Jane against Player 2")]
    {
        fs::write(home.path().join("s.toml"), format!("names = {value}")).unwrap();
        assert_has(&run_in(home.path(), "--config s.toml", "").out, shown);
    }
    for value in ["[1, 2]", "true", "1979-05-27", "{ first = \"Ann\" }"] {
        fs::write(home.path().join("s.toml"), format!("names = {value}")).unwrap();
        assert_has(&run_in(home.path(), "--config s.toml", "").err, "is not a value for names");
    }
}
