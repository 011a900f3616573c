//! Nothing is lost.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Run, assert_has, command, run_in};

const NOTES: &str =
    "(;GM[4]SZ[15]PB[Ann]PW[Bo]RE[B+R];B[hh];W[ii];B[ih]C[three](;W[jh]C[four];B[gh])(;W[gh]C[better]))";
const NOTES_MOVES: &str = ";B[hh];W[ii];B[ih]C[three](;W[jh]C[four];B[gh])(;W[gh]C[better]))";

/// A folder with one file in it.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(name: &str, text: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join(name), text).unwrap();
        folder
    }

    fn run(&self, arguments: &str, input: &str) -> Run {
        run_in(self.0.path(), arguments, input)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn sgf(&self, name: &str) -> String {
        self.read(name).replace('\n', "")
    }
}

#[test]
fn stepping_back_takes_nothing_from_the_file() {
    for (flags, input) in [
        ("", "undo 4\nsave"),
        ("", "undo 4\n1 1\nundo\nsave ./notes.sgf"),
        ("--save notes.sgf", "undo 3\nsave pos.sgf\nundo"),
        ("--computer second", "undo 2\nsave"),
    ] {
        let folder = Folder::with("notes.sgf", NOTES);
        folder.run(&format!("play --load notes.sgf --seed 1 {flags}"), input);
        assert_has(&folder.sgf("notes.sgf"), &format!("PB[Ann]PW[Bo]RE[B+R]{NOTES_MOVES}"));
    }
}

#[test]
fn a_move_after_undo_becomes_the_main_line() {
    let folder = Folder::with("notes.sgf", NOTES);
    folder.run("play --load notes.sgf", "undo 3\nsave pos.sgf\n1 1\nsave notes.sgf");
    assert!(folder.sgf("pos.sgf").ends_with("PW[Bo];B[hh];W[ii])"));
    let old_line = "(;B[ih]C[three](;W[jh]C[four];B[gh];RE[B+R])(;W[gh]C[better]))";
    assert_has(&folder.sgf("notes.sgf"), &format!("PW[Bo];B[hh];W[ii](;B[aa]){old_line})"));
    folder.run("play --load notes.sgf", "undo\n9 8 7 8\nsave");
    assert_has(&folder.sgf("notes.sgf"), ";W[ii](;B[ih]C[three](;W[gh]C[better])(;W[jh]C[four]");
}

#[test]
fn a_variation_that_is_entered_leaves_the_file_sound() {
    let folder =
        Folder::with("a.sgf", "(;B[hh](;W[ii])(;W[aa];B[aa])(;W[bb];AB[cc])(;W[jj]SZ[9])(;C[or];W[kk]))");
    for input in ["undo\n1 1\nsave", "undo\n2 2 5 5\nsave", "undo 2\n10 10\nsave", "undo\n11 11\nsave"] {
        folder.run("play --load a.sgf", input);
        assert_eq!(folder.run("replay a.sgf", "").status, 0, "{}", folder.read("a.sgf"));
    }
    assert_has(&folder.sgf("a.sgf"), "(;B[aa])");
    assert_has(&folder.sgf("a.sgf"), "(;AB[cc])");
    assert_eq!(folder.sgf("a.sgf").matches("W[kk]").count(), 1);
}

#[test]
fn a_result_does_not_pass_to_a_game_that_is_played_on() {
    let folder = Folder::with("a.sgf", "(;RE[B+R];B[hh];W[ii])");
    folder.run("play --load a.sgf", "1 1\nsave");
    assert!(folder.sgf("a.sgf").ends_with("XW[5];B[hh];W[ii](;B[aa])(;RE[B+R]))"));
    assert!(!folder.run("replay a.sgf --json", "").out.contains("recorded"));
}

#[test]
fn a_new_game_does_not_go_after_one_that_breaks_off() {
    let folder = Folder::with("a.sgf", "(;B[hh])\n(;GM[1]CA[gb2312];B[pd])\n(;B[aa]C[cut");
    folder.run("play --load a.sgf --save a.sgf", "resign\nagain\n3 3");
    assert!(folder.sgf("a.sgf").ends_with(";B[cc])(;B[aa]C[cut"));
    assert_has(&folder.sgf("a.sgf"), "(;GM[1]CA[gb2312];B[pd])");
}

#[test]
fn a_file_that_is_only_looked_through_is_not_touched() {
    for (name, text) in [("a.txt", "h8 # good\ni9\nresign"), ("a.sgf", NOTES)] {
        let folder = Folder::with(name, text);
        folder.run(&format!("play --load {name} --save {name}"), "undo 2\nredo");
        assert_eq!(folder.read(name), text);
    }
}

#[test]
fn a_psq_keeps_its_league_when_it_gains_a_name() {
    let folder = Folder::with("a.psq", "Piskvorky 15x15, 11:11, 0\n8,8,5\n-1\n2,Renju\n");
    folder.run("play --load a.psq --computer second", "save");
    assert!(folder.read("a.psq").ends_with(",0\nhomo-1\nhomo-2 inarow level 3\n-1\n2,Renju\n"));
}

#[test]
fn a_save_keeps_the_bytes_of_text_whose_encoding_was_guessed_wrongly() {
    // The second byte of each of these characters is a backslash, and the guess is a Latin code page.
    let name = encoding_rs::BIG5.encode("PB[許功蓋x]").0;
    let folder = Folder::with("unused", "");
    fs::write(folder.0.path().join("a.sgf"), [b"(;", &*name, b";B[hh];W[ii])"].concat()).unwrap();
    folder.run("play --load a.sgf", "save\n1 1\nsave");
    let saved = fs::read(folder.0.path().join("a.sgf")).unwrap();
    let saved = encoding_rs::BIG5.decode(&saved).0;
    assert_has(&saved, "PB[許功蓋x]");
    assert_has(&saved, ";W[ii];B[aa])");
    assert!(!saved.contains("CA["), "{saved}");
}

#[test]
fn a_save_keeps_the_encoding_that_the_file_names() {
    let folder = Folder::with("unused", "");
    let bytes = encoding_rs::BIG5.encode("(;CA[Big5]PB[許功蓋];B[hh];W[ii])").0;
    fs::write(folder.0.path().join("a.sgf"), &bytes).unwrap();
    folder.run("play --load a.sgf", "save\n1 1\nsave");
    let saved = fs::read(folder.0.path().join("a.sgf")).unwrap();
    let saved = encoding_rs::BIG5.decode(&saved).0;
    for part in ["CA[Big5]", "PB[許功蓋]", ";W[ii];B[aa])"] {
        assert_has(&saved, part);
    }
}

#[test]
fn the_computer_is_named_only_where_it_has_played() {
    let folder = Folder::with("a.sgf", "(;B[hh];W[ii];XR[])");
    folder.run("play --load a.sgf --computer second", "save");
    assert!(!folder.read("a.sgf").contains("PW"));
    folder.run("play --load a.sgf --computer second", "undo\n1 1\nsave");
    assert_has(&folder.read("a.sgf"), "PW[inarow level 3]");
}

#[test]
fn the_other_games_stay_in_order_with_what_cannot_be_read() {
    let folder = Folder::with("a.sgf", "Club night\n(;GN[1];B[aa])(;GN[2];B[bb])(;GN[3]SZ[99])\nThe end");
    folder.run("play --load a.sgf --game 2", "5 5\nsave a.sgf");
    let text = folder.sgf("a.sgf");
    let places =
        ["Club night", "GN[1]", "GN[2];B[bb];W[ee]", "(;GN[3]SZ[99])", "The end"].map(|part| text.find(part));
    assert!(places[0] == Some(0) && places.is_sorted(), "{text}");
}

#[test]
fn a_format_with_one_line_is_not_made_to_lose_it() {
    let list = "The final\n8 8 # a good start\n9 9\n";
    let folder = Folder::with("a.txt", list);
    assert_eq!(
        folder.run("play --load a.txt --json", "undo\n1 1\nsave").events()[5]["cause"],
        "would-lose-moves"
    );
    assert_eq!(folder.read("a.txt"), list);
    assert_has(&folder.run("play --load a.txt --save a.txt", "2 2\nundo 2\n1 1").err, "a-1.txt");
    assert_has(&folder.read("a.txt"), list);
    assert_has(&folder.read("a-1.txt"), "8 8 # a good start\n1 1\n");
}

#[test]
fn a_review_is_written_once() {
    let folder = Folder::with("a.txt", "h8 g7 i8 g9 j8 o1 c13 k8 g8 o15 f8");
    folder.run("play --load a.txt --nodes 5000 --labels numbers", "review r.sgf");
    let once = folder.sgf("r.sgf");
    assert_has(&once, "A forced win");
    folder.run("play --load r.sgf --nodes 5000", "review r.sgf\nset lang ru\nreview r.sgf");
    folder.run("review r.sgf --save r.sgf --force --nodes 5000", "");
    assert_eq!(folder.sgf("r.sgf"), once);
}

#[test]
fn a_name_may_hold_spaces_and_a_hash() {
    let folder = Folder::with("unused", "");
    for (typed, name) in [
        ("my game #1.sgf", "my game #1.sgf"),
        ("my #best game.sgf # at last", "my #best game.sgf"),
        ("#2.sgf", "#2.sgf"),
        ("game # 3.sgf", "game # 3.sgf"),
        ("a.sgf #1", "a.sgf"),
        ("b #note", "b"),
        ("'tis.sgf", "'tis.sgf"),
        ("\"c # d.sgf\"", "c # d.sgf"),
    ] {
        assert_eq!(folder.run("play --json", &format!("save {typed}")).events()[1]["file"], name);
    }
}

#[test]
fn a_followed_file_that_another_program_changes_is_left_to_it() {
    let folder = Folder::with("unused", "");
    let mut play = command(folder.0.path());
    play.args(["play", "--json", "--save", "g.sgf"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = play.stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, mut events) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    input.write_all(b"8 8\n").unwrap();
    assert_has(&events.nth(1).unwrap().unwrap(), "move");
    fs::write(folder.0.path().join("g.sgf"), "theirs").unwrap();
    input.write_all(b"9 9\n1 1\n").unwrap();
    drop(input);
    assert_has(&String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr), "goes on in g-1.sgf");
    assert_eq!(folder.read("g.sgf"), "theirs");
    assert_has(&folder.read("g-1.sgf"), ";B[hh];W[ii];B[aa])");
}

#[test]
fn a_long_script_leaves_every_game_in_the_followed_file() {
    let folder = Folder::with("unused", "");
    let script = "a1 b1 a2 b2 a3\nagain\n".repeat(400) + "c3\nload all.sgf\nagain\nb2";
    folder.run("play tictactoe --save all.sgf", &script);
    let story = folder.run("replay all.sgf --json", "").story();
    assert_eq!(story.matches("end first line 5").count(), 400);
    assert!(
        story.ends_with("first 3 1, end unfinished stopped 1, start, first 2 2, end unfinished stopped 1")
    );
}

#[test]
fn what_a_killed_run_was_writing_is_cleared() {
    let folder = Folder::with(".inarow-writing-killed", "(;B[");
    for name in [".inarow-writing-in-use", ".a.sgf.backup"] {
        fs::write(folder.0.path().join(name), "").unwrap();
    }
    let in_use = fs::File::open(folder.0.path().join(".inarow-writing-in-use")).unwrap();
    in_use.lock().unwrap();
    folder.run("play --save a.sgf", "8 8");
    let mut names: Vec<_> =
        fs::read_dir(folder.0.path()).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, [".a.sgf.backup", ".inarow-writing-in-use", "a.sgf"]);
}

#[test]
fn a_loaded_game_is_stepped_through_and_played_on() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), "play tictactoe --first o", "1,1 1,2 2,1 2,2 3,1\nsave game#1.sgf # done");
    let run = run_in(home.path(), "play --json", "load game#1.sgf\nundo 3\nredo\n3,3\nsave\nrestart");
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
        "start, first 8 8, end first resigned 1, start, first 8 8, second 1 15, end unfinished stopped 2"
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
        assert!(run.story().ends_with("second 8 7, end unfinished stopped 2") && !run.err.is_empty());
    }
    assert_eq!(fs::read_to_string(&locked).unwrap(), "(;B[aa];W[aa])");
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;
    use crate::pty::Terminal;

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
    fn a_game_that_was_restarted_or_all_taken_back_can_be_resumed() {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), "play tictactoe");
        terminal.send("1 1 2 2\rrestart\r3 3\r").until("column 3, row 3");
        terminal.send("resume\r").until("Move 2: O plays column 2, row 2");
        assert_eq!(terminal.send("undo 99\rquit\r").status(), 0);
        Terminal::open(home.path(), "").send("resume\r").until("Move 2: O plays column 2, row 2");
    }

    #[test]
    fn a_record_that_is_only_looked_through_is_not_an_unfinished_game() {
        let folder = Folder::with("notes.sgf", NOTES);
        Terminal::open(folder.0.path(), "").send("load notes.sgf\rundo\r").until("Taken back");
        assert!(!Terminal::open(folder.0.path(), "").until("> ").contains("resume"));
    }

    #[test]
    fn unsaved_study_outlasts_a_kill_and_goes_back_to_its_file() {
        let folder = Folder::with("notes.sgf", "(;GM[4];B[aa])\n(;GM[4];B[hh];W[ii])\n");
        let open = |arguments| Terminal::open(folder.0.path(), arguments);
        open("study notes.sgf").send("\rgame 2\r\r\r").until("move 2/2");
        assert!(!open("").until("> ").contains("resume"), "looking is no work");
        open("study notes.sgf --game 2").send("\r3 3\rcomment mine\r").until("is added");
        let mut again = open("");
        again.until("unsaved study");
        assert_has(&again.send("resume\r").until("Variation, move 2/2"), "mine");
        assert_eq!(again.send("save\rquit\r").status(), 0);
        let saved = fs::read_to_string(folder.0.path().join("notes.sgf")).unwrap();
        assert!(saved.starts_with("(;GM[4];B[aa])") && saved.contains("(;W[cc]C[mine])"), "{saved}");
        assert!(!saved.contains("study-") && !open("").until("> ").contains("resume"), "{saved}");
    }

    #[test]
    fn a_stored_study_opens_at_its_place_without_its_file() {
        let home = tempfile::tempdir().unwrap();
        let stored = home.path().join(".local/state/inarow/studies");
        fs::create_dir_all(&stored).unwrap();
        fs::write(stored.join("1.sgf"), include_str!("../saved/format-1-study.sgf")).unwrap();
        let mut terminal = Terminal::open(home.path(), "study");
        assert_has(&terminal.send("resume\r").until("Variation, move 2/2"), "Too far away.");
        terminal.send("discard\r").until("dropped");
        assert_eq!(fs::read_dir(stored).unwrap().count(), 0);
    }

    #[test]
    fn a_resumed_game_can_redo_what_was_taken_back() {
        let home = tempfile::tempdir().unwrap();
        let stored = home.path().join(".local/state/inarow/unfinished");
        fs::create_dir_all(&stored).unwrap();
        let sample = include_str!("../saved/format-1-unfinished.sgf");
        fs::write(stored.join("1.sgf"), sample).unwrap();
        let mut terminal = Terminal::open(home.path(), "");
        terminal.send("resume\r").until("Move 2: White");
        // The game is stored again in today's format, and must come back whole from that too.
        drop(terminal);
        let mut terminal = Terminal::open(home.path(), "");
        terminal.send("resume\r").until("Move 2: White");
        terminal.send("redo\r").until("Move 4: White ○ (computer) plays column 7, row 8");
    }

    #[test]
    fn a_person_may_offer_one_at_a_time_and_resume_amid_the_offers_on_the_same_clock() {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), "play renju --opening yamaguchi --clock 600+1800");
        terminal.send("8 8\r8 7\r10 6\r3\rblack\r7 8\r7 7\r1 1\rundo\r").until("Taken back");
        drop(terminal);
        let mut terminal = Terminal::open(home.path(), "");
        let screen = terminal.send("resume\r").until("offer 2 more of 3");
        assert_has(&screen, "[10:29:");
        terminal.send("offer 9 9 2 2\r").until("offers 7 7; 9 9; 2 2");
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
