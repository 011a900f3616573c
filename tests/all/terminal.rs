//! The prompt at a terminal of 80x24.

use std::time::Duration;

use crate::pty::Terminal;
use crate::support::assert_has;

#[test]
fn the_largest_named_board_fits_with_its_header_and_prompt() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "play gomoku19");
    assert_has(&terminal.send("19 19\r").until("row 19"), "Gomoku 19x19");
    assert_eq!(terminal.send("\x04").status(), 0);
}

#[test]
fn editing_history_and_completion() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "play gomoku19");
    terminal.send("3 4\x1b[D1\r").until("column 3, row 14");
    terminal.send("und\t\r").until("Taken back");
    terminal.send("\x1b[A\x1b[A\x7f\r").until("column 3, row 1.");
    terminal.send("set or\t y\t\r").until("(row column)");
}

#[test]
fn typing_ahead_and_pasting_lose_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "--size 3");
    terminal.send("1\r1 1\r1 2\r").until("Move 2");
    terminal.send("\x1b[200~2 1\r\n2 2\n3 1\n3 3\n\x1b[201~\r").until("The game is over");
    assert_has(&String::from_utf8_lossy(&terminal.raw), "X wins");
    assert_eq!(terminal.send("3\r").status(), 0);
}

#[test]
fn ctrl_c_clears_the_line_and_then_says_how_to_leave() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "play tictactoe");
    terminal.send("1 1").watch("the text", |screen| screen.contains("> 1 1"));
    assert!(!terminal.send("\x03").until("1 1\n").contains("To leave"));
    terminal.send("\x03").until("To leave");
    terminal.send("2 2\r").until("Move 1");
}

#[test]
fn bad_bytes_and_pasted_escapes_do_no_harm() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "play tictactoe");
    terminal.send(b"\xff").until("not valid UTF-8");
    terminal.send("\x1b[200~\x0e8\x1b[201~\x16\x0e\r").until("cannot be part");
    assert!(!terminal.raw.contains(&0x0e));
}

#[test]
fn settings_last_from_one_run_to_the_next() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "");
    terminal.send("2\r1\r1\r2\r4\r\r").until("Tic-tac-toe 4x4");
    assert_eq!(terminal.send("3\r").status(), 0);
    assert_has(&Terminal::open(home.path(), "").until("> "), "Tic-tac-toe 4x4");
}

#[test]
fn a_review_waits_before_each_board_and_lets_a_command_through() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "play --nodes 5000");
    terminal.send("h8 g7 i8 g9 j8 o1 c13 k8 g8 o15 f8\r").until("wins with 5");
    let overview = terminal.send("review all\r").until("Enter shows the board");
    assert_has(&overview, "Review of 11 moves");
    assert_has(&overview, "Move 10, White at o15");
    terminal.send("\r").until("The win for");
    terminal.send("undo\r").until("Taken back to move 10");
}

#[test]
fn a_puzzle_does_not_hide_an_unfinished_game() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "--seed 1");
    terminal.send("p 1\rmenu\r").until("go back to the puzzle");
    terminal.send("resume\r").until("to play, and win in 2 moves");
    terminal.send("play\rh8 h9\rpuzzle 1\rmenu\r").until("(15x15, move 2)");
    terminal.send("resume\r").until("Move 2: White");
}

#[cfg(unix)]
#[test]
fn an_engine_that_does_not_know_yxstop_plays_on_after_ctrl_c() {
    let home = tempfile::tempdir().unwrap();
    let script = "while read line; do case $line in
        START*) echo OK;;
        DONE*) if [ -e thinking ]; then echo 1,1; else : > thinking; fi;;
        yxstop*) echo 0,0; echo UNKNOWN;;
        esac; done";
    std::fs::write(home.path().join("engine"), format!("#!/bin/sh\n{script}")).unwrap();
    let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(home.path().join("engine"), mode).unwrap();
    let mut terminal = Terminal::open(home.path(), "play --engine engine --time 60");
    terminal.send("8 8\r").watch("the move", |screen| screen.contains("Move 1"));
    let is_thinking = |_| {
        std::thread::sleep(Duration::from_millis(10));
        home.path().join("thinking").exists()
    };
    assert!((0..3000).any(is_thinking));
    terminal.send("\x03").until("Move 2");
    assert_has(&terminal.send("9 9\r").until("Move 4"), "plays column 2, row 2");
}
