//! Saves that fail or are cut short, and files that are not plain ones.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, chown};
use std::process::{Command, Stdio};

use super::{GAMES, Home, wide_tree};
use crate::support::{BINARY, assert_has, command, finish};

#[test]
fn every_move_that_was_reported_is_in_a_large_file_when_the_program_is_killed() {
    let home = Home::new();
    home.write("large.sgf", wide_tree(350));
    let mut play = command(home.path());
    play.args("play --json --load large.sgf --save large.sgf --time 600".split(' '));
    let mut child = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"5 5\n7 9\n12 3\nanalyze\n1 9\n").unwrap();
    let mut events = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(events.any(|event| event.unwrap().contains(r#""x":12,"y":3"#)));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_has(&home.text("large.sgf"), ";B[ee];W[gi];B[lc]");
}

#[test]
fn a_failed_write_of_a_study_is_tried_again_at_the_end() {
    for is_mended in [true, false] {
        let home = Home::new();
        fs::create_dir(home.file("d")).unwrap();
        let mut study = command(home.path());
        study.args(["study", "--json", "--save", "d/o.sgf"]);
        study.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = study.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut events = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        input.write_all(b"rules\n").unwrap();
        assert!(events.any(|event| event.contains(r#""event":"rules""#)));

        fs::remove_dir_all(home.file("d")).unwrap();
        input.write_all(b"8 8\nrules\n").unwrap();
        assert!(events.any(|event| event.contains(r#""event":"rules""#)));
        if is_mended {
            fs::create_dir(home.file("d")).unwrap();
        }
        input.write_all(b"quit\n").unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(if is_mended { 0 } else { 1 }));
        if is_mended {
            assert_has(&home.text("d/o.sgf"), ";B[hh]");
        }
    }
}

#[test]
fn quit_asks_when_neither_a_file_nor_the_autosave_has_the_game() {
    let home = Home::new();
    fs::create_dir_all(home.file(".local/state/inarow")).unwrap();
    home.write(".local/state/inarow/unfinished", "a file where the folder should be");
    let mut terminal = home.terminal("play");
    terminal.send("8 8\rsave no/g.sgf\rquit\r").until("Leave anyway?");
    terminal.send("no\rsave g.sgf\rquit\r");
    assert_eq!(terminal.status(), 0);
    assert_has(&home.text("g.sgf"), ";B[hh]");
}

#[test]
fn a_save_that_finds_no_room_leaves_the_folder_as_it_was() {
    for has_hard_link in [false, true] {
        let home = Home::new();
        let text = format!("(;GM[4]C[{}];B[hh])", "long ".repeat(2000));
        fs::create_dir(home.file("d")).unwrap();
        home.write("d/g.sgf", &text);
        if has_hard_link {
            fs::hard_link(home.file("d/g.sgf"), home.file("link.sgf")).unwrap();
        }
        // A limit on the size of files makes a write fail as a full disk does.
        let mut limited = Command::new("sh");
        limited.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" play --load d/g.sgf"#, BINARY]);
        limited.current_dir(home.path()).env("HOME", home.path());
        assert_eq!(finish(limited, "1 1\nsave").status, 1);
        assert_eq!(home.text("d/g.sgf"), text);
        assert_eq!(fs::read_dir(home.file("d")).unwrap().count(), 1);
    }
}

#[test]
fn a_save_keeps_the_hard_links_and_the_owner_of_a_file() {
    let home = Home::new();
    fs::hard_link(home.file("c.sgf"), home.file("link.sgf")).unwrap();
    home.run("study c.sgf", "comment linked\nsave");
    assert_has(&home.text("link.sgf"), "C[linked]");
    assert!(!home.file("c.sgf-1.bak").exists());

    home.write("theirs.sgf", GAMES[0]);
    // Only root may give a file away. Anybody else tests that their own stays theirs.
    let _ = chown(home.file("theirs.sgf"), Some(4321), Some(4321));
    let owner = || fs::metadata(home.file("theirs.sgf")).map(|file| (file.uid(), file.gid())).unwrap();
    let before = owner();
    home.run("study theirs.sgf", "comment mine\nsave");
    assert_has(&home.text("theirs.sgf"), "C[mine]");
    assert_eq!(owner(), before);
}
