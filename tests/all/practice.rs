//! Retries, warnings, a file's puzzles, and the stored progress.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::reviews::BLUNDERS;
use crate::support::{assert_has, run, run_in, story};

const STORED: &str = include_str!("../saved/format-1-progress.toml");
const WITH_LESSONS: &str = include_str!("../saved/format-2-progress.toml");
/// The second game holds no win.
const PUZZLES: &str = "(;AB[gh][hh][ih]AW[aa][ca][ea]PL[B])(;AB[hh]PL[W])(;RU[4]AB[aa][ca][ea][ga]AW[cf][cg][ch]PL[W])\
    (;AB[gc][hc][ic]AW[aa][ca][ea]PL[B])";

fn store(home: &Path, text: &str) -> PathBuf {
    let path = home.join(if cfg!(windows) { "inarow" } else { ".local/state/inarow" }).join("progress.toml");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn a_retry_starts_before_the_mistake_with_the_computer_on_the_other_side() {
    let script = format!(
        "retry\n{BLUNDERS}\nretry\nreview\nretry 5\nretry 3\nredo\n6 8\nrestart\nretry\nresign\nscore"
    );
    let played = run("play --json --nodes 5000 --seed 1", script);
    let causes = played.of_kind("rejected").into_iter().map(|event| event["cause"].clone());
    assert_eq!(Vec::from_iter(causes), ["no-review", "no-review", "no-such-mistake", "nothing-to-redo"]);
    let ends = played.of_kind("end").into_iter().map(|event| event["moves"].clone());
    assert_eq!(Vec::from_iter(ends), [11, 11, 9, 5]);
    assert_eq!(played.of_kind("score")[0]["wins"], json!([0, 0]));
    let text = run("play --nodes 5000", format!("{BLUNDERS}\nreview\nretry 2")).out;
    assert_has(&text, "Try move 7 again. You play Black ●. The computer (level 3) plays White ○.");
}

#[test]
fn a_retry_leaves_the_unfinished_game_in_the_file_that_follows_play() {
    let (home, unfinished) = (tempfile::tempdir().unwrap(), &BLUNDERS[..BLUNDERS.len() - 4]);
    let played = run_in(
        home.path(),
        "play --save g.sgf --nodes 2000",
        format!("{unfinished}\nreview\nretry 10\nretry 1\nrestart"),
    );
    assert_has(&played.out, "That move is mistake [3]: type retry 3.");
    let ends = run_in(home.path(), "replay g.sgf --json", "").of_kind("end");
    assert_eq!(Vec::from_iter(ends.iter().map(|end| &end["moves"])), [10, 5]);
}

#[test]
fn a_warning_asks_before_a_move_that_loses_at_once() {
    let three = "8,8 7,7 9,8 7,9 10,8";
    for (answer, played) in [
        ("no", "first 10 8, warning"),
        ("yes", "warning 1 1 [[8,8],[9,8],[10,8]], second 1 1"),
        ("7,8", "second 7 8, end"),
    ] {
        let told = story("--warn on", &format!("{three}\n1,1\n{answer}"))
            .replace("[[8,8],[9,8],[10,8]] 1 1", "1 1 [[8,8],[9,8],[10,8]]");
        assert!(told.contains(played) && told.contains("second 1 1") == (answer == "yes"), "{told}");
    }
    assert_has(
        &run("play tictactoe --warn on", "1,1 2,2 2,1\n3,3").out,
        "Careful: that leaves X a threat (in brackets), which wins at 3 1.\n? marks your move.\nPlay it anyway?",
    );
    for (arguments, script) in [
        ("", format!("{three}\n1,1")),
        // A four of one's own comes first, and nothing stops an open four.
        ("--warn on", "8,8 1,1 9,8 1,2 15,15 1,3 10,8\n1,4".into()),
        ("--warn on", format!("{three} 1,1 11,8\n1,3")),
    ] {
        assert!(!story(arguments, &script).contains("warning"), "{script}");
    }
}

#[test]
fn a_files_puzzles_come_in_order_with_a_tally() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("p.sgf"), PUZZLES).unwrap();
    let solved = run_in(
        home.path(),
        "puzzle p.sgf --json",
        "6 8\ngo\nagain\ngo\ngo\nnext\nnext\n6 3\n5 3\n10 3\nnext",
    );
    let places = solved.of_kind("puzzle").into_iter().map(|event| event["game"].clone());
    assert_eq!(Vec::from_iter(places), [1, 1, 3, 4]);
    assert_has(&solved.err, "Game 2 is passed over.");
    assert_eq!(
        solved.of_kind("tally").pop(),
        Some(json!({"event": "tally", "solved": 2, "helped": 1, "posed": 3}))
    );
    assert_eq!(solved.events().pop().unwrap()["cause"], "no-more-puzzles");
    let text = run_in(home.path(), "puzzle p.sgf --game 3", "set labels letters\nnext").out;
    assert_has(&text, "Renju 15x15");
    assert_has(text.rsplit("> next").next().unwrap(), "n  o\nPuzzle 4 of 4: Black");
}

#[test]
fn after_a_puzzle_the_score_is_that_of_the_puzzles() {
    let text = run("--seed 1", "1\nresign\np 1\ngo\ngo\nscore\nmenu").out;
    let (_, after) = text.split_once("Solved!").unwrap();
    assert!(
        after.matches("Puzzles: solved 1 of 1 (1 with help).").count() == 3 && !after.contains("Score"),
        "{after}"
    );
    assert_has(&run("puzzle --level 1 --seed 1", "set computer none\nresign\nscore").out, "solved 0 of 1");
    assert!(run("puzzle --level 1 --seed 1 --json", "set computer both\nboard").of_kind("move").is_empty());
}

#[test]
fn stored_progress_is_shown_with_the_next_level_and_a_script_adds_nothing() {
    let home = tempfile::tempdir().unwrap();
    assert_has(&run_in(home.path(), "", "c 1\nresign\np 1\ngo\ngo\nprogress").out, "Nothing is stored yet.");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    let path = store(home.path(), STORED);
    insta::assert_snapshot!(run_in(home.path(), "progress", "").out);
    let shown = run_in(home.path(), "--json", "c 3\nresign\nprogress").of_kind("progress").remove(0);
    assert_eq!(
        shown["games"][0]["levels"],
        json!([{"level": 3, "won": 4, "helped": 1, "drawn": 0, "helped_draws": 0, "lost": 2}])
    );
    assert_eq!(
        Value::from_iter(
            [&shown["games"][0], &shown["games"][1], &shown["puzzles"]].map(|of| of["suggested"].clone())
        ),
        json!([4, 6, 3])
    );
    assert_eq!(fs::read_to_string(path).unwrap(), STORED);
}

#[test]
fn stored_lessons_are_shown_and_the_course_goes_on_at_the_first_that_is_missing() {
    let home = tempfile::tempdir().unwrap();
    store(home.path(), WITH_LESSONS);
    let shown = run_in(home.path(), "learn --json", "progress");
    assert_eq!(shown.of_kind("lesson")[0]["number"], 3);
    assert_eq!(shown.of_kind("progress")[0]["lessons"], json!([1, 2, 4]));
    assert_eq!(shown.of_kind("progress")[0]["games"][0]["levels"][0]["won"], 4);
}

#[test]
fn damaged_progress_is_named_with_its_line() {
    let home = tempfile::tempdir().unwrap();
    for (text, fault) in [
        (String::new(), "\"version\" is missing"),
        (STORED.replace("version = 1", "version = 3"), "in format 3"),
        (WITH_LESSONS.replace("\"four\"", "4"), "line 2: \"lessons\""),
        (STORED.replace("won = 4", "won = -4"), "line 8: \"won\""),
        (STORED.replace("level = 3", "level = 7"), "line 7: \"level\""),
        (STORED.replace("win = 3", "win = 4"), "line 16: \"win\""),
        (STORED.replace("level = 2", "levle = 2"), "line 33: \"levle\""),
        (STORED.replace("level = 2\n", ""), "line 32: \"level\""),
        (STORED[..40].to_owned(), "line 5"),
    ] {
        store(home.path(), &text);
        let shown = run_in(home.path(), "progress", "");
        assert!(shown.status == 1 && shown.err.contains("progress.toml"), "{}", shown.err);
        assert_has(&shown.err, fault);
    }
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;
    use crate::pty::Terminal;

    #[test]
    fn two_copies_add_to_the_same_store_and_a_game_counts_once() {
        let home = tempfile::tempdir().unwrap();
        let path = store(home.path(), STORED);
        let [mut one, mut other] = ["play --computer second", "puzzle --level 2 --seed 1"]
            .map(|arguments| Terminal::open(home.path(), arguments));
        ["resign", "undo", "resign"].into_iter().for_each(|line| one.enter(line));
        other.send("go\rgo\rgo\r").until("Solved!");
        // Two people, and a retry, are not counted.
        one.send(format!("set computer none\rplay\r{BLUNDERS}\rset nodes 3000\rreview\rretry\rresign\r"))
            .until("by resignation");
        let counted =
            STORED.replace("lost = 2", "lost = 3").replace("won = 3\nhelped = 1", "won = 4\nhelped = 2");
        one.send("progress\r").until("drawn 0, lost 3");
        let in_new_format = counted.replace("version = 1\n", "version = 2\nlessons = []\n");
        assert_eq!(fs::read_to_string(path).unwrap(), in_new_format);
    }

    #[test]
    fn a_resumed_game_counts_as_it_would_have() {
        for (before, after, counted) in [
            ("8 8", "resign", "won 0, drawn 0, lost 1"),
            ("8 8;resign;undo", "resign", "won 0, drawn 0, lost 1"),
            ("h8 a1 i8 a3 j8 a5 k8 a7", "l8", "won 1 (1 with help), drawn 0, lost 0"),
            ("h8 a1 i8 a3 j8 a5 o15 a7;review;retry 1;go", "resign", "Nothing is stored"),
        ] {
            let home = tempfile::tempdir().unwrap();
            for lines in [format!("c 1;{before}"), format!("resume;{after}")] {
                let mut terminal = Terminal::open(home.path(), "--nodes 2000 --seed 1");
                assert_eq!(terminal.send(lines.replace(';', "\r") + "\rquit\r").status(), 0);
            }
            assert_has(&run_in(home.path(), "progress", "").out, counted);
        }
    }

    #[test]
    fn a_save_after_a_review_from_the_shell_keeps_the_files_other_games() {
        let home = tempfile::tempdir().unwrap();
        let games = "(;SZ[19]XW[16];B[aa])(;B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])";
        fs::write(home.path().join("g.sgf"), games).unwrap();
        let mut reader = Terminal::open(home.path(), "review g.sgf --game 2 --nodes 2000 --force");
        reader.send("save g.sgf\r").until("Saved as");
        assert_eq!(run_in(home.path(), "replay g.sgf --json", "").of_kind("end").len(), 2);
    }

    #[test]
    fn a_damaged_store_is_left_alone_and_play_goes_on() {
        let home = tempfile::tempdir().unwrap();
        let path = store(home.path(), "version = [");
        let mut terminal = Terminal::open(home.path(), "play tictactoe --computer second");
        assert_has(&terminal.send("resign\r").until("by resignation"), "progress.toml, line 1");
        assert_eq!(fs::read_to_string(path).unwrap(), "version = [");
    }

    #[test]
    fn a_review_from_the_shell_is_paged_and_can_lead_to_a_retry() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("game.txt"), BLUNDERS).unwrap();
        let open = |rows| Terminal::start(home.path(), "review game.txt --all --nodes 3000", (80, rows), &[]);
        let mut reader = open(24);
        assert_has(&reader.until("board for move 6"), "Review of 11 moves");
        reader.send("\r\r\r").until("Enter ends");
        assert_eq!(reader.send("\r").status(), 0);
        let mut low = open(12);
        assert!(!low.until("Enter shows more").contains("accuracy"));
        assert_eq!(low.send("q\r").status(), 0);
        open(24).send("retry 1\r").until("Try move 6 again");
    }
}
