//! The rules that break older scripts on purpose: flags, the rule of an opening, and letters.

use std::fs;

use serde_json::{Value, json};

use crate::support::{assert_has, run, run_in, story};

#[test]
fn a_command_refuses_a_flag_that_it_does_not_use() {
    for (command, flag, value) in [
        ("replay -", "--level", "3"),
        ("replay -", "--strict", ""),
        ("convert - -", "--glyphs", "ascii"),
        ("analyze", "--computer", "first"),
        ("review -", "--moves", "h8"),
        ("study", "--engine", "other"),
        ("puzzle", "--load", "game.sgf"),
        ("progress", "--size", "9"),
        ("gomocup", "--json", ""),
        ("match 1 2", "--level", "3"),
        ("bench", "--rule", "renju"),
        ("play", "--lines", "2"),
        ("completions bash", "--seed", "1"),
        ("man", "--lang", "ru"),
    ] {
        let run = run(&format!("{command} {flag} {value}"), "h8");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{command} {flag}");
        assert_has(&run.err, &format!("does not take {flag}"));
    }
}

#[test]
fn four_flags_may_stand_before_any_command() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("small.toml"), "size = 7").unwrap();
    let flags = "--lang ru --color never --json --config small.toml";
    assert_eq!(run_in(home.path(), &format!("{flags} play"), "").events()[0]["width"], 7);
    assert_eq!(run_in(home.path(), &format!("{flags} man"), "").status, 0);
    assert_has(&run("--lang ru play", "xyzzy").out, "Чёрные");
    assert_has(&run("--lang ru play --lang en", "xyzzy").out, "Black");
}

#[test]
fn the_other_flags_belong_after_the_command_or_to_the_menu() {
    for (arguments, message) in [
        ("--size 9 play", "put --size after the command"),
        ("--json --strict study", "put --strict after the command"),
        ("--level 2 replay -", "replay does not take --level"),
    ] {
        let run = run(arguments, "");
        assert_eq!(run.status, 2, "{arguments}");
        assert_has(&run.err, message);
    }
    assert_eq!(run("--size 9 --json", "1").of_kind("start")[0]["width"], 9);
}

#[test]
fn the_manual_page_and_the_completions_have_each_commands_flags() {
    assert_has(&run("man", "").out, r"\-\-sprt");
    assert_has(&run("completions fish", "").out, "-l sprt");
}

fn last_rule(events: Vec<Value>) -> Value {
    events.last().unwrap()["rule"].clone()
}

#[test]
fn an_opening_with_offers_implies_renju_unless_a_rule_is_given() {
    for (arguments, script, rule) in [
        ("--opening taraguchi10", "", "renju"),
        ("--opening soosyrv8", "", "renju"),
        ("gomoku19 --opening yamaguchi", "", "renju"),
        ("", "set opening rif", "renju"),
        ("", "set opening rif\nset opening free", "freestyle"),
        ("--opening swap2", "", "freestyle"),
        ("--opening rif --win 4", "", "freestyle"),
        ("--opening rif --rule freestyle", "", "freestyle"),
        ("", "set rule standard\nset opening rif", "standard"),
        ("standard --opening rif", "", "standard"),
        ("caro --opening rif", "", "caro"),
    ] {
        let starts = run(&format!("play --json {arguments}"), script).of_kind("start");
        assert_eq!(last_rule(starts), rule, "{arguments} {script}");
    }
}

#[test]
fn a_record_keeps_its_rule_under_an_opening_with_offers() {
    let home = tempfile::tempdir().unwrap();
    let rule_of = |arguments: &str| last_rule(run_in(home.path(), arguments, "").of_kind("start"));
    // As a release that played freestyle under this opening saved it.
    let stored = "(;FF[4]GM[4]CA[UTF-8]AP[inarow:0.1.0]SZ[15]RU[0]XW[5]XO[rif]XD[on];B[hh])";
    fs::write(home.path().join("stored.sgf"), stored).unwrap();
    assert_eq!(rule_of("replay stored.sgf --json"), "freestyle");
    assert_eq!(rule_of("replay stored.sgf --json --opening rif"), "freestyle");

    fs::write(home.path().join("unnamed.sgf"), stored.replace("RU[0]", "RU[house rules]")).unwrap();
    assert_eq!(rule_of("replay unnamed.sgf --json"), "freestyle");
}

#[test]
fn a_pasted_position_keeps_the_rule_that_an_opening_implied() {
    let starts = run("play --opening rif --json", "paste a1b2").of_kind("start");
    assert_eq!(starts[1]["rule"], "renju");
}

#[test]
fn a_first_move_with_a_letter_puts_a1_at_the_bottom_left() {
    for first in ["a1", "A 1", "column a, row 1"] {
        let story = story("tictactoe", &format!("{first}\nb3\n3 1"));
        assert_has(&story, "first 1 3, second 2 1, first 3 3");
    }
    assert_has(&story("--moves h8i9", "j10"), "first 8 8, second 9 7, first 10 6");
    assert_eq!(run("play --json", "h8i9j10\nposition").of_kind("position")[0]["moves"], "h8i9j10");
}

#[test]
fn only_typed_moves_choose_the_labels() {
    assert_has(&story("--computer first --level 1 --seed 1", "a1"), "first 8 8, second 1 15");
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("game.sgf"), "(;GM[4]SZ[15];B[hh])").unwrap();
    for command in ["play --load game.sgf", "study game.sgf"] {
        assert_has(&run_in(home.path(), &format!("{command} --json"), "a1").story(), " 1 15");
    }
}

#[test]
fn a_refused_move_chooses_no_labels() {
    assert_has(&story("", "a1\n8 8\n1 1"), "rejected opening, first 8 8, second 1 1");
    assert_has(&story("", "1 1\nh8\na1"), "rejected opening, first 8 8, second 1 15");
    assert_has(&run("study --opening free --json", "z9\n1 1").story(), "rejected off-board, first 1 1");
}

#[test]
fn a_letter_is_refused_on_a_board_that_shows_numbers() {
    for (arguments, script) in [
        ("play", "8 8\nh9"),
        ("play", "8\n8\nh9"),
        ("play tictactoe", "22\na1"),
        ("play", "8 8\ncolumn h, row 9"),
        ("play", "8 8\ncompare h9 i9"),
        ("play", "set labels numbers\nh8"),
        ("play --labels numbers", "h8"),
        ("play --labels numbers --moves h8", ""),
        ("play --opening rif", "8 8 8 7 9 6\nstay\n7 7\noffer a1 a2"),
        ("play --opening rif", "8 8 8 7 9 6\nstay\n7 7\noffer 1 1 1 2\npick a1"),
        ("study", "8 8\nh9"),
        ("study --labels numbers", "setup black h8"),
        ("puzzle --level 1 --seed 1 --labels numbers", "a1"),
    ] {
        let refusals = run(&format!("{arguments} --json"), script).of_kind("rejected");
        assert_eq!(refusals.len(), 1, "{arguments}: {script}");
        assert_eq!(refusals[0]["reason"], "syntax");
        let text = run(arguments, script);
        assert_has(&(text.out + &text.err).replace('\n', " "), "set labels letters");
    }
    assert_eq!(run("play --json", "8 8\nh9").of_kind("rejected")[0]["cause"], "letter-on-numbers");
    assert_eq!(story("", "8 8 h9"), "start, rejected syntax, end unfinished stopped 0");
}

#[test]
fn the_refusal_of_a_letter_names_a_command_that_gives_letters() {
    for (language, command) in
        [("en", "set labels letters"), ("ru", "задать координаты буквы"), ("zh", "设定 坐标 字母")]
    {
        let arguments = format!("play --lang {language}");
        assert_has(&run(&arguments, "8 8\na1").out.replace('\n', " "), command);
        assert_has(&story("", &format!("8 8\n{command}\na1")), "second 1 15");
    }
}

#[test]
fn the_flags_of_analyze_follow_the_rule_for_letters() {
    let analysis = run("analyze tictactoe --moves a1a2b1b2 --json", "").of_kind("analysis");
    assert_eq!(analysis[0]["best"], json!([3, 3]));
    let analysis = run("analyze tictactoe --compare a1 --json", "").of_kind("analysis");
    assert_eq!(analysis[0]["best"], json!([1, 3]));
    for flags in ["--moves 2,2 --compare a1", "--labels numbers --moves a1"] {
        let run = run(&format!("analyze tictactoe {flags}"), "");
        assert_eq!(run.status, 1);
        assert_has(&run.err, "--labels letters");
    }
}

#[test]
fn letters_that_a_move_chose_hold_for_that_game_and_its_record_only() {
    let home = tempfile::tempdir().unwrap();
    let script = "a1\nsave game.sgf\nset level 2\nrestart\n1 1";
    let run = run_in(home.path(), "play tictactoe --config own.toml --json", script);
    assert_has(&run.story(), "first 1 3");
    assert_has(&run.story(), "start, first 1 1");
    assert!(!fs::read_to_string(home.path().join("own.toml")).unwrap().contains("labels"));
    assert_has(&fs::read_to_string(home.path().join("game.sgf")).unwrap(), "labels:letters");
}

#[test]
fn the_menus_shortcuts_place_no_stone() {
    for script in ["c 2", "p 2", "8 8\nc 2", "8 8\np 2"] {
        let run = run("play gomoku19 --json", script);
        assert_eq!(run.of_kind("move").len(), script.lines().count() - 1, "{script}");
        assert_eq!(run.of_kind("rejected")[0]["reason"], "syntax");
    }
    assert_has(&story("standard --labels letters", "c 2"), "first 3 14");
}

#[test]
fn a_left_over_move_with_a_letter_comes_after_the_game() {
    assert_has(&story("tictactoe", "1 1 1 2 2 1 2 2 3 1\nc3\nc 2"), "rejected game-over, rejected game-over");
}
