//! What `--json` answers to `rules`, `set` and `promote`, how it tells of a failed engine, and what it escapes.

use std::fs;

use serde_json::json;

use crate::support::{assert_has, run, run_in};

#[test]
fn events_keep_their_names_and_the_order_of_their_fields() {
    let run = run("play tictactoe --json", "1 1\n1 1\nredo\nlast\nrow 1\nresign\n");
    let expected = [
        r#"{"event":"start","width":3,"height":3,"win":3,"rule":"freestyle","opening":"free"}"#,
        r#"{"event":"move","number":1,"side":"first","x":1,"y":1}"#,
        r#"{"event":"rejected","input_line":2,"reason":"occupied"}"#,
        r#"{"event":"rejected","input_line":3,"reason":"syntax","command":"redo","cause":"nothing-to-redo"}"#,
        r#"{"event":"last","number":1,"side":"first","x":1,"y":1}"#,
        r#"{"event":"row","y":1,"first":[[1,1]],"second":[]}"#,
        r#"{"event":"end","result":"first","reason":"resigned","moves":1}"#,
    ];
    assert_eq!(run.out.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn rules_are_answered_at_the_menu_in_play_and_in_study() {
    let expected = json!({"event": "rules", "width": 13, "height": 11, "win": 5, "rule": "caro-exact",
        "opening": "swap2", "early_draw": false});
    let change = "set size 13x11\nset rule caro-exact\nset opening swap2\nset early-draw off\nrules\n";
    for command in ["", "play", "study"] {
        assert_eq!(
            run(&format!("{command} --json"), change).of_kind("rules"),
            std::slice::from_ref(&expected)
        );
    }
}

#[test]
fn set_lists_every_setting_in_english() {
    let english = run("play renju --level 2 --json", "set\n").of_kind("settings");
    let values = english[0]["values"].as_object().unwrap();
    assert_eq!(values["game"], "renju");
    assert_eq!(values["level"], "2");
    assert_eq!(values["early-draw"], "on");

    // Each value can be typed back.
    for (key, value) in values {
        let typed = run("play renju --json", format!("set {key} {}\n", value.as_str().unwrap()));
        assert_eq!(typed.of_kind("setting"), [json!({"event": "setting", "key": key, "value": value})]);
    }

    let mut russian = run("play renju --level 2 --lang ru --json", "set\n").of_kind("settings");
    assert_eq!(russian[0]["values"]["lang"], "ru");
    russian[0]["values"]["lang"] = values["lang"].clone();
    assert_eq!(russian, english);
}

#[test]
fn set_shows_and_changes_one_setting() {
    let level = |value| json!({"event": "setting", "key": "level", "value": value});
    for command in ["", "play", "study"] {
        let run = run(&format!("{command} --json"), "set level\nset level 5\nset level 9\nset level\n");
        assert_eq!(run.of_kind("setting"), [level("3"), level("5"), level("5")]);
        assert_eq!(run.of_kind("rejected")[0]["cause"], "bad-value");
    }
}

#[test]
fn a_change_on_the_settings_screen_is_an_event() {
    let run = run("--json", "settings\nlevel\n5\n");
    assert_eq!(run.events(), [json!({"event": "setting", "key": "level", "value": "5"})]);
}

#[test]
fn promote_says_whether_it_changed_anything() {
    let run = run("study --json", "8 8\n9 9\nback\n7 7\npromote\npromote\n");
    let promote = |changed| json!({"event": "promote", "changed": changed});
    assert_eq!(run.of_kind("promote"), [promote(true), promote(false)]);
}

#[test]
fn characters_that_a_terminal_acts_on_are_escaped() {
    let home = tempfile::tempdir().unwrap();
    let comment = "a\u{9b}b\u{202e}c\u{7f}d\u{1b}é五";
    fs::write(home.path().join("a.sgf"), format!("(;GM[4]CA[UTF-8]SZ[15]C[{comment}])")).unwrap();
    let run = run_in(home.path(), "study a.sgf --json", "comment\n");
    assert_has(&run.out, r#""text":"a\u009bb\u202ec\u007fd\u001bé五""#);
    assert_eq!(run.of_kind("comment")[0]["text"], comment);
}

#[cfg(unix)]
mod outside_engine {
    use std::os::unix::fs::PermissionsExt;

    use tempfile::TempDir;

    use super::*;
    use crate::pty::Terminal;

    const PLAY: &str = "play --engine ./engine --computer second --nodes 500";

    /// A folder with an engine that runs a shell command when it is asked for a move.
    fn home_with_engine(on_turn: &str) -> TempDir {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("engine");
        let script = format!(
            "#!/bin/sh\nwhile read line; do case $line in START*) echo OK;; TURN*|DONE*) {on_turn};; esac; done\n"
        );
        fs::write(&path, script).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        home
    }

    #[test]
    fn its_fault_is_named_before_a_script_fails() {
        for (on_turn, fault) in [("exit", "died"), ("echo ERROR no", "refused"), ("echo 7,7", "illegal")] {
            let home = home_with_engine(on_turn);
            let run = run_in(home.path(), &format!("{PLAY} --json"), "8 8\n");
            assert_eq!(
                run.of_kind("engine"),
                [json!({"event": "engine", "fault": fault, "replaced": false})]
            );
            assert!(run.of_kind("rejected").is_empty());
            assert_eq!(run.status, 1);
            assert_has(&run.err, "engine");
        }
    }

    #[test]
    fn a_script_without_json_is_told_on_standard_error_alone() {
        let home = home_with_engine("exit");
        let run = run_in(home.path(), PLAY, "8 8\n");
        let message = run.err.trim().strip_prefix("inarow: ").unwrap();
        assert!(!run.out.contains(message), "{}", run.out);
    }

    #[test]
    fn at_a_terminal_the_built_in_engine_takes_over() {
        let home = home_with_engine("exit");
        // The terminal waits for a prompt, and JSON has none.
        let script = format!("echo '> --json'; exec \"$0\" {PLAY} --json");
        let mut terminal = Terminal::shell(home.path(), &script);
        terminal.watch("the start", |screen| screen.contains(r#""event":"start""#));
        terminal.send("8 8\r");
        let screen = terminal.watch("the reply", |screen| screen.contains(r#""number":2,"side":"second""#));
        assert_has(&screen, r#"{"event":"engine","fault":"died","replaced":true}"#);
        assert!(!screen.contains("rejected"), "{screen}");
    }
}
