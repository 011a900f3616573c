//! The first screen, the list of games, the settings screen and the help.

use crate::support::{assert_has, run};

/// The board, the line and the rule of the last game that a script starts.
fn started(script: &str) -> String {
    let events = run("--json", script).events();
    let start = events.iter().rfind(|event| event["event"] == "start").unwrap_or_else(|| panic!("{script}"));
    format!("{}x{} {} {}", start["width"], start["height"], start["win"], start["rule"].as_str().unwrap())
}

#[test]
fn a_number_starts_each_game_of_the_list() {
    let games = (1..=8).map(|number| started(&format!("g\n{number}")));
    assert_eq!(
        Vec::from_iter(games).join(", "),
        "3x3 3 freestyle, 4x4 4 freestyle, 5x5 5 freestyle, 15x15 5 freestyle, 19x19 5 freestyle, \
        15x15 5 standard, 15x15 5 renju, 15x15 5 caro"
    );
    assert_eq!(
        run("--json", "games\n9\nh8\n0\n1").story(),
        "rejected syntax, rejected syntax, start, end unfinished stopped 0"
    );
}

#[test]
fn each_game_is_started_by_the_name_that_the_list_shows() {
    for language in ["en", "zh", "ru"] {
        let list = run(&format!("--lang {language}"), "g").out;
        let rows = list.rsplit("\n\n").next().unwrap().lines().filter(|line| line.starts_with("  "));
        for (row, number) in rows.zip(1..=8) {
            let name = row.split("  ").nth(2).unwrap();
            assert_eq!(started(name), started(&format!("g {number}")), "{name}");
        }
    }
}

#[test]
fn a_name_in_any_language_takes_a_size() {
    for typed in [
        "tictactoe 4",
        "Tic tac toe 4x4",
        "play 井字棋 4",
        "开始 井字棋4",
        "开始井字棋４",
        "играть крестики-нолики 4х4",
        "g\ntictactoe 4",
    ] {
        assert_eq!(started(typed), "4x4 4 freestyle", "{typed}");
    }
    for typed in ["play gomoku 19x19", "gomoku 19", "gomoku19", "gomoku 19×19", "gomoku 19 x 19"] {
        assert_eq!(started(typed), "19x19 5 freestyle", "{typed}");
    }
    assert_eq!(run("--json", "gomoku 19 13\ngomoku 1 9").story(), "rejected syntax, rejected syntax");
    assert_has(&run("", "tictacto").out, "Did you mean tictactoe?");
    assert_eq!(started("renju 3\ntictactoe 99\n1"), "15x15 5 freestyle");
    assert_has(&run("play tictactoe 4", "").out, "Tic-tac-toe 4x4");
    assert_has(&run("play", "8 8\nrenju").out, "type play renju");
}

#[test]
fn the_computer_plays_any_game_within_two_entries() {
    for (typed, level) in [
        ("g\n2 c", 3),
        ("g\n2 c 6", 6),
        ("c tictactoe 4", 3),
        ("computer 1 tictactoe 4", 1),
        ("tictactoe 4 computer 2", 2),
    ] {
        assert_eq!(started(typed), "4x4 4 freestyle");
        assert_has(&run("", typed).out, &format!("You play X. The computer (level {level}) plays O."));
    }
}

#[test]
fn the_menu_and_each_new_game_say_who_plays() {
    let text = run("", "c 1\n8 8\nresign\n1").out;
    let lines = ["tic-tac-toe, gomoku", "Gomoku 15x15: two players", "you against the computer, level 3"];
    lines.iter().for_each(|line| assert_has(&text, line));
    assert_has(
        text.split_once("Again, swap, review or menu> 1").unwrap().1,
        "Player 1 plays Black ●. Player 2",
    );
}

#[test]
fn a_left_over_move_in_column_g_starts_no_game() {
    assert!(run("--json", "1\nresign\ng 7").story().ends_with("resigned 0, rejected game-over"));
}

#[test]
fn each_settings_page_numbers_its_rows_from_one() {
    assert!(!run("", "2").out.contains("Nodes"));
    for page in ["e", "Engine", "движок"] {
        assert_has(&run("", format!("2\n{page}")).out, "2  Nodes for a move");
    }
    assert_has(&run("", "2\ne\n2\n500\n0\n0\nset nodes").out, "nodes is 500");
    assert_eq!(started("2\nr\n1\n3\n0\n0\n1"), "15x15 5 renju");
    assert_eq!(run("--json", "2\n17 500").story(), "rejected syntax");
}

#[test]
fn zero_goes_back_from_every_prompt_that_names_it() {
    // On the engine's page, row 3 is the seed, for which 0 is a value.
    let pages = [
        ("", vec![1, 2, 3, 4, 5, 6, 7, 8]),
        ("r", vec![1, 2, 3, 4, 5]),
        ("d", vec![1, 2, 3, 4, 5, 6]),
        ("e", vec![1, 2, 4]),
    ];
    for (page, rows) in pages {
        let leave_page = if page.is_empty() { "" } else { "0" };
        for row in rows {
            let script = format!("2\n{page}\n{row}\n\n0\n{leave_page}\n0\n1");
            assert_eq!(
                run("--json", script.clone()).story(),
                "start, end unfinished stopped 0",
                "{page} {row}"
            );
            assert_eq!(run("", script).out.matches("or 0 to go back> ").count(), 6, "{page} {row}");
        }
    }
    assert_has(&run("", "2\ne\n3\nback\n3\n0\n").out, "Seed of chance: 0.");
}

#[test]
fn help_is_a_few_lines_with_the_rest_behind_it() {
    let answer = |line: &str| run("play", line).out.rsplit("> ").nth(1).unwrap().to_owned();
    // With the echo and the next prompt.
    assert_eq!(answer("help").lines().count(), 5);
    assert!(!answer("help").contains("threats"));
    assert_has(&answer("help all"), "threats");
    assert_has(&answer("help swap"), "with sides changed");
    assert_has(&answer("help me"), "Did you mean menu?");
}

#[test]
fn the_settings_that_the_menu_mentions_can_be_typed_at_it() {
    for (typed, answer) in [
        ("language", "lang is auto"),
        ("уровень 1", "Computer's level: 1."),
        ("电脑级别 2", "Computer's level: 2."),
        ("board size 9", "Board size: 9x9."),
        ("two players", "Computer plays: none."),
        ("1\nlevel 1", "type set level 1"),
        ("1\nresign\nmaybe", "Type again for another game"),
    ] {
        assert_has(&run("", typed).out, answer);
    }
}
