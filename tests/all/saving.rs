//! Nothing is lost.

use std::fs;

use crate::support::{assert_has, run_in};

#[test]
fn a_loaded_game_is_stepped_through_and_played_on() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), "play tictactoe --first o", "a1 a2 b1 b2 c1\nsave game#1.sgf # done");
    let run = run_in(home.path(), "play --json", "load game#1.sgf\nundo 3\nredo\nc3\nsave\nrestart");
    assert_has(&run.story(), "end first line 5, undo 2, first 2 1, second 3 3, saved");
    assert_eq!(run.events().iter().rfind(|event| event["event"] == "start").unwrap()["width"], 3);
    assert_has(&run_in(home.path(), "play --load game#1.sgf", "").out, "Move 4: X plays column 3, row 3");
}

#[test]
fn an_unrelated_file_is_replaced_only_by_force() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("notes.txt");
    fs::write(&path, "mine").unwrap();
    assert_has(&run_in(home.path(), "play", "h8\nsave notes.txt").out, "--force");
    assert_eq!(run_in(home.path(), "play --save notes.txt", "h8").status, 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    run_in(home.path(), "play --save notes.txt --force", "h8 h9\nundo");
    assert_eq!(fs::read_to_string(&path).unwrap(), "8 8\n");
}

#[test]
fn a_followed_file_keeps_finished_games() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), "play --save all.sgf", "h8\nresign\nagain\nh8 a1");
    let story = run_in(home.path(), "replay all.sgf --json", "").story();
    assert_eq!(
        story,
        "start, first 8 8, end first resigned 1, start, first 8 8, second 1 1, end unfinished stopped 2"
    );
}

#[test]
fn following_a_file_never_loses_a_game() {
    let home = tempfile::tempdir().unwrap();
    let ends = |file: &str| {
        let events = run_in(home.path(), &format!("replay {file} --json"), "").events();
        events
            .iter()
            .filter(|event| event["event"] == "end")
            .map(|end| end["moves"].as_u64().unwrap())
            .collect::<Vec<_>>()
    };
    for file in ["a.psq", "a.sgf"] {
        run_in(home.path(), &format!("play tictactoe --save {file}"), "a1 b1 a2 b2 a3\nagain\nc3");
    }
    assert_eq!(ends("a.psq a-1.psq"), [5, 1]);
    run_in(home.path(), "play --load a.sgf --game 2 --save a.sgf", "b2");
    assert_eq!(ends("a.sgf"), [5, 2]);
    run_in(home.path(), "play --load a.sgf --save a.sgf", "undo 5\nredo");
    assert_eq!(ends("a.sgf"), [5, 2]);
}

#[test]
fn the_labels_of_a_record_stay_with_its_game() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("l.txt"), "h8 i9").unwrap();
    let story = run_in(home.path(), "play --json", "load l.txt\n1 3\nplay\n8 8 1 3").story();
    assert_has(&story, "first 1 13, end unfinished stopped 3, start, first 8 8, second 1 3");
}

#[test]
fn a_failed_save_or_load_leaves_the_game_and_the_file() {
    let home = tempfile::tempdir().unwrap();
    let locked = home.path().join("locked.sgf");
    fs::write(&locked, "(;B[aa];W[aa])").unwrap();
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    let mut lines =
        vec!["save locked.sgf", "save no/such/folder.sgf", "save .", "load missing", "load locked.sgf"];
    lines.extend(cfg!(target_os = "linux").then_some("save /dev/full"));
    for line in lines {
        let run = run_in(home.path(), "play --json --force", format!("h8\n{line}\nh9"));
        assert!(run.story().starts_with("start, first 8 8, rejected"), "{line}");
        assert!(run.story().ends_with("second 8 9, end unfinished stopped 2") && !run.err.is_empty());
    }
    assert_eq!(fs::read_to_string(&locked).unwrap(), "(;B[aa];W[aa])");
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;
    use crate::terminal::Terminal;

    #[test]
    fn killed_copies_each_leave_their_game_to_resume() {
        let home = tempfile::tempdir().unwrap();
        let mut first = Terminal::open(home.path(), "play tictactoe");
        first.send("1 1 2 2\r").until("Move 2");
        let mut second = Terminal::open(home.path(), "");
        assert!(!second.until("> ").contains("resume"), "a game in play is not offered");
        second.send("1\r8 8\r").until("Move 1");
        // Dropping a terminal kills its process with SIGKILL.
        drop((first, second));
        let mut third = Terminal::open(home.path(), "");
        third.until("resume");
        third.send("resume\r").until("column 8, row 8");
        let mut fourth = Terminal::open(home.path(), "");
        fourth.send("resume\r").until("O plays column 2, row 2");
        fourth.send("resign\r").until("by resignation");
        drop(fourth);
        assert!(!Terminal::open(home.path(), "").until("> ").contains("resume"));
    }

    #[test]
    fn replacing_a_file_takes_a_yes() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("a.txt"), "mine").unwrap();
        let mut terminal = Terminal::open(home.path(), "play");
        terminal.send("8 8\rsave a.txt\r\r").until("left as it was");
        assert_eq!(fs::read_to_string(home.path().join("a.txt")).unwrap(), "mine");
        terminal.send("save a.txt\ryes\r").until("Saved as");
        assert_eq!(fs::read_to_string(home.path().join("a.txt")).unwrap(), "8 8\n");
    }
}
