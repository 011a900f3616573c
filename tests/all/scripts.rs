//! Games piped through the real binary.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::support::{assert_has, command, finish, run, story};

#[test]
fn transcript_of_tic_tac_toe_from_the_menu() {
    insta::assert_snapshot!(
        run("", "2\n1\n1\n0\n1\n2 2\n2 2\nhelo\n1\n2\n1 1 3 3 3 1 1 3 2 1\n3 3\n3\n").out
    );
}

#[test]
fn transcript_of_gomoku() {
    insta::assert_snapshot!(
        run("play", "1 1\n8 8 8 9 9 8 9 9 10 8 10 9 11 8 11 9\n12 8\nmoves\n1 1\n2 2\n").out
    );
}

#[test]
fn wins_and_draws_are_called_on_the_right_move() {
    for (arguments, moves, ending) in [
        ("", "a1 a9 b1 b9 c1 c9 d1 d9 e1 e9", "first 5 15, end first line 9, rejected game-over"),
        ("", "a1 a9 b1 c9 c1 e9 e1 g9 f1 j9 d1", "end first line 11"),
        ("", "k5 a1 l4 a3 m3 a5 n2 a7 o1", "end first line 9"),
        ("", "m1 h8 n1 h10 o1 h12 a2 j8 b2", "end unfinished stopped 9"),
        ("", "a1 a9 b1 c9 c1 e9 d1 g9\nundo 2\nh8 g9 e1", "end unfinished stopped 9"),
        ("--size 3", "a1 b1 c1 a2 b2 c2 b3 a3 c3", "end first line 9"),
        ("--size 3", "a1 b1 c1 b2 a2 a3 b3 c2", "end draw dead 7, rejected game-over"),
        ("--size 3 --early-draw off", "a1 b1 c1 b2 a2 a3 b3 c2 c3", "end draw full 9"),
        ("tictactoe --size 4", "a1 a2 b1 b2 c1 c2 d1", "end first line 7"),
        ("", "h8\nresign", "end first resigned 1"),
    ] {
        let story = story(&format!("--opening free {arguments}"), moves);
        assert!(story.ends_with(ending), "{moves}: {story}");
    }
}

#[test]
fn a_refusal_costs_no_turn() {
    for (line, reason) in [
        ("8 8", "occupied"),
        ("h9", "syntax"),
        ("4294967304 8", "off-board"),
        ("0 0", "off-board"),
        ("16", "off-board"),
        ("a", "syntax"),
        ("9 9 8 3 1", "syntax"),
        ("undo x", "syntax"),
        ("redo", "syntax"),
        (&"1 ".repeat(40_000), "too-long"),
    ] {
        let expected = format!("start, first 8 8, rejected {reason}, second 2 2, end unfinished stopped 2");
        assert_eq!(story("", &format!("8 8\n{line}\n2 2")), expected);
    }
}

#[test]
fn the_events_follow_the_contract() {
    let run = run("play --json", "1 1\nh8 a1 i8 a2 j8 a3 k8 a4 l8\n");
    let lines: Vec<&str> = run.out.lines().collect();
    assert_eq!(
        lines[0],
        r#"{"event":"start","width":15,"height":15,"win":5,"rule":"freestyle","opening":"centre"}"#
    );
    assert_eq!(lines[1], r#"{"event":"rejected","input_line":1,"reason":"opening"}"#);
    assert_eq!(lines[2], r#"{"event":"move","number":1,"side":"first","x":8,"y":8}"#);
    assert_eq!(
        lines[11],
        r#"{"event":"end","result":"first","reason":"line","moves":9,"line":[[8,8],[9,8],[10,8],[11,8],[12,8]]}"#
    );
}

#[test]
fn the_position_and_a_failed_command_are_told_as_events() {
    let run =
        run("play renju --json", "8 8 9 8\npass\nmoves\nstones\nlast\nrow 8\ncolumn 9\nload no.sgf\nredo");
    let expected = r#"{"event":"moves","moves":[[8,8],[9,8],null]}
{"event":"stones","first":[[8,8]],"second":[[9,8]]}
{"event":"last","number":3,"side":"first"}
{"event":"row","y":8,"first":[[8,8]],"second":[[9,8]]}
{"event":"column","x":9,"first":[],"second":[[9,8]]}
{"event":"rejected","input_line":8,"reason":"syntax","command":"load","cause":"not-found"}
{"event":"rejected","input_line":9,"reason":"syntax","command":"redo","cause":"nothing-to-redo"}"#;
    assert_has(&run.out, expected);
}

#[test]
fn a_command_lists_only_its_own_options() {
    for (command, listed, hidden) in [
        ("convert", "--encoding", "--level"),
        ("replay", "--rule", "--strict"),
        ("gomocup", "--threads", "--json"),
        ("bench", "--nodes", "--size"),
        ("man", "--help", "--lang"),
    ] {
        let help = run(&format!("{command} --help"), "").out;
        assert!(help.contains(listed) && !help.contains(hidden), "{help}");
    }
    let options = |help: String| help.matches("\n      --").count();
    assert_eq!(options(run("play --help", "").out), options(run("--help", "").out));
}

#[test]
fn every_start_has_its_end() {
    assert_eq!(
        story("tictactoe", "1 1\nrestart\n2 2\nmenu\nresume\nresign\nundo 2\nredo\nquit"),
        "start, first 1 1, end unfinished stopped 1, start, first 2 2, end unfinished stopped 1, \
         start, first 2 2, end first resigned 1, undo 0, first 2 2, end unfinished stopped 1"
    );
}

#[test]
fn one_number_is_half_a_move() {
    assert_has(&story("gomoku19", "1\n\n3\n5\n6 7\n9\nboard\n9 2"), "first 1 3, second 6 7, first 9 2,");
    assert_has(&story("gomoku19 --order yx", "1\n3\n1 4 x=1 y=5"), "first 3 1, second 4 1, first 1 5,");
    assert_has(&run("play gomoku19", "1 3").out, "column 1, row 3");
}

#[test]
fn either_middle_line_is_the_centre_of_an_even_board() {
    assert_has(&story("--size 6 --opening center", "2 3\n3 4"), "rejected opening, first 3 4");
}

#[test]
fn a_left_over_move_is_never_a_menu_choice() {
    let run = run("--size 3", "1\na1 a2 b1 b2 c1\n3 3\nagain\nb2\nresign\nundo\nresign\n");
    assert_has(&run.out, "Line 3: The game is over");
    assert_has(&run.out, "Score: Player 1 won 2, Player 2 won 0");
    assert!(!run.out.contains("won 3"));
}

#[test]
fn exit_statuses() {
    for (arguments, input, status, cause) in [
        ("play --strict", "8 8\n8 8\n", 1, "Line 2: 8 8 is already taken"),
        ("play --strict", "8 8\n", 1, "input ended"),
        ("play --strict", "8 8\nresign\n", 0, ""),
        ("play --strict", "quit\n", 0, ""),
        ("play --size 27", "", 2, "3 to 26"),
        ("play --size 3 --win 4", "", 2, "does not fit"),
        ("replay - --rule renju --win 4", "h8", 2, "five"),
        ("analyze --save x.sgf", "", 2, "--save"),
        ("match 1 2 --opening pro", "", 2, "--openings"),
        ("match 1 2 --games 0", "", 2, "from 1"),
        ("play --engine no-such-engine", "", 1, "no-such-engine"),
        ("play chess", "", 2, "tictactoe"),
        ("--nonsense", "", 2, "--nonsense"),
        ("", "2\n1\n", 0, ""),
    ] {
        let run = run(arguments, input);
        assert_eq!(run.status, status, "{arguments}");
        assert_has(&run.err, cause);
    }
}

#[test]
fn control_characters_and_bad_bytes_are_never_echoed_raw() {
    let run = run("play", &b"\x1b[2J\x07\n\xff\xfe 8\n\xc2\x9b\nset \x1b x\n8 8 # \xff\n"[..]);
    assert!(!run.out.contains(|c: char| c.is_control() && c != '\n'));
    assert_has(&run.out, "Line 2: That line is not valid UTF-8");
    assert_has(&run.out, "column 8, row 8");
}

#[test]
fn colour_is_asked_for_and_changes_no_glyph() {
    let (plain, coloured) = (run("play", "8 8 9 9").out, run("play --color always", "8 8 9 9").out);
    assert!(!plain.contains('\x1b'));
    assert_has(&coloured, "\x1b[38;5;16;48;5;223m ● ");
    assert_has(&plain, " ● ");
    assert_has(&plain, "(○)");
}

#[test]
fn a_locale_that_is_not_utf8_gets_ascii() {
    let home = tempfile::tempdir().unwrap();
    let mut command = command(home.path());
    command.env("LC_ALL", "C");
    let run = finish(command, "1\n8 8 9 9\nhelp\nrules\nmenu\n2\n0\nplay tictactoe\n2 2\n");
    assert!(run.out.is_ascii());
    assert_has(&run.out, "(O)");
}

#[test]
fn a_closed_pipe_ends_an_endless_script_quietly() {
    let home = tempfile::tempdir().unwrap();
    let piped = Stdio::piped;
    let mut child =
        command(home.path()).arg("play").stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"board\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure_with_its_cause() {
    let home = tempfile::tempdir().unwrap();
    for arguments in [&["play"][..], &["play", "--json"], &["man"], &["--help"], &["completions", "bash"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(home.path()).args(arguments).stdin(Stdio::null()).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments:?}");
        assert_has(&String::from_utf8_lossy(&output.stderr), "No space left");
    }
}

#[test]
fn completions_and_the_manual_name_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&run(&format!("completions {shell}"), "").out, "early-draw");
    }
    assert_has(&run("man", "").out, r"early\-draw");
}
