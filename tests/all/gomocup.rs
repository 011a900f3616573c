//! The protocol, from both ends.

use crate::support::{BINARY, assert_has, command, finish, run, run_in};

fn replies(lines: &str) -> Vec<String> {
    let run = run("gomocup --nodes 2000", lines.replace('|', "\r\n"));
    assert_eq!(run.status, 0);
    run.out.lines().map(str::to_owned).collect()
}

const OWN_FOUR: &str = "0,0,1|1,0,1|2,0,1|3,0,1|9,9,2|9,11,2|11,9,2|13,13,2";

#[test]
fn a_whole_conversation() {
    assert_eq!(
        replies(
            "INFO timeout_turn 0|START 15||BEGIN|TAKEBACK 7,7|RESTART|PLAY 1,2|RECTSTART 9,7|begin|END|BEGIN"
        ),
        ["OK", "7,7", "OK", "OK", "1,2", "OK", "4,3"]
    );
    assert_has(&replies("ABOUT")[0], "name=\"inarow\"");
    assert_eq!(replies(&format!("START 20|INFO time_left -5|BOARD|{OWN_FOUR}|DONE")), ["OK", "4,0"]);
    assert_eq!(
        replies("START 15|yxboard|0,0,2|1,0,2|2,0,2|9,9,1|9,11,1|11,9,1|done|yxstop|TURN 3,0"),
        ["OK", "4,0"]
    );
}

#[test]
fn stop_asks_for_the_move_at_once_and_has_no_answer_of_its_own() {
    // Without the stop, this search would outlast any test.
    let run = run("gomocup", "START 15\nINFO timeout_turn 100000000\nTURN 7,7\nSTOP\nEND\n");
    let replies = Vec::from_iter(run.out.lines().filter(|line| !line.starts_with("MESSAGE")));
    assert!(replies.len() == 2 && replies[1].contains(','), "{replies:?}");
}

#[test]
fn rule_2_is_renju_only_from_yixin_board() {
    let six = "BOARD|0,0,1|9,9,2|1,0,1|9,11,2|2,0,1|11,9,2|4,0,1|13,13,2|5,0,1|13,3,2|DONE";
    assert_eq!(replies(&format!("START 15|INFO rule 2|{six}")).pop().unwrap(), "3,0");
    assert_ne!(replies(&format!("yxshowinfo|START 15|INFO rule 2|{six}")).pop().unwrap(), "3,0");
}

#[test]
fn the_rule_decides_what_wins() {
    let board =
        |rule| replies(&format!("START 15|INFO rule {rule}|BOARD|{OWN_FOUR}|5,0,1|0,14,2|DONE"))[1].clone();
    assert_eq!([0, 1, 2, 4, 8, 9].map(|rule| board(rule) == "4,0"), [true, false, true, false, true, false]);
    assert_eq!(
        replies(
            "INFO rule 2|START 15|yxboard|7,7,1|0,0,2|8,7,1|0,2,2|9,8,1|0,4,2|9,9,1|0,6,2|DONE|yxshowforbid"
        )[1],
        "FORBID 0907."
    );
}

#[test]
fn a_pass_does_not_change_the_colours() {
    let stones = "2,7,1|0,0,2|3,7,1|0,2,2|4,7,1|0,4,2|6,7,1|0,12,2|7,7,1|14,0,2|-1,-1,1|14,14,2";
    let replies =
        replies(&format!("START 15|INFO rule 4|yxboard|{stones}|DONE|yxshowforbid|BOARD|{stones}|DONE"));
    assert_eq!(replies[1], "FORBID 0507.");
    assert_ne!(replies[2], "5,7");
}

#[test]
fn black_with_only_a_forbidden_point_passes_only_if_the_manager_is_known_to_accept_that() {
    // The last empty point, 3,0, would give Black six in a row.
    let board = ["XXX.XXO", "OOXOOXX", "XXOXXOO", "OOXOOXX", "XXOXXOO", "OOXOOXO", "XXOXOOO"];
    let mut stones = String::new();
    for (y, row) in board.iter().enumerate() {
        for (x, stone) in row.char_indices().filter(|&(_, stone)| stone != '.') {
            stones += &format!("{x},{y},{}|", if stone == 'X' { 1 } else { 2 });
        }
    }
    let reply = |info: &str, passes: &str| {
        replies(&format!("START 7|INFO rule 4|{info}BOARD|{stones}{passes}DONE")).pop().unwrap()
    };
    assert_eq!(reply("", ""), "3,0");
    assert_eq!(reply("INFO accepts_pass 1|", ""), "-1,-1");
    assert_eq!(reply("", "-1,-1,2|"), "-1,-1");
}

#[test]
fn nonsense_gets_one_line_and_the_engine_goes_on() {
    for (nonsense, word) in [
        ("HELLO", "UNKNOWN"),
        ("START 99", "ERROR"),
        ("TURN 99999999999,1", "ERROR"),
        ("TURN 15,0", "ERROR"),
        ("TAKEBACK 1,1", "ERROR"),
        ("BOARD|1,1,1|x|1,1,2|DONE", "ERROR"),
        ("BOARD|1,1,1|1,1,2|DONE", "ERROR"),
        ("SWAP2BOARD|1,1|DONE", "ERROR"),
        ("INFO max_memory 1000|BEGIN|INFO max_memory 0", "ERROR"),
        // 13 MiB is less than the program needs once its network is loaded.
        ("INFO max_memory 13631488|BEGIN|INFO max_memory 14680064", "ERROR"),
        ("INFO thread_num two|BEGIN|INFO thread_num 99999999999", "ERROR"),
        ("INFO rule 64|BEGIN|INFO rule 0", "ERROR"),
    ] {
        let replies = replies(&format!("START 15|{nonsense}|BEGIN"));
        assert!(
            replies.len() == 3 && replies[1].starts_with(word) && replies[2] == "7,7",
            "{nonsense}: {replies:?}"
        );
    }
}

#[test]
fn swap2_is_set_and_answered() {
    let answer = |stones: &str| replies(&format!("START 15|SWAP2BOARD|{stones}DONE"))[1].clone();
    assert_eq!(answer("").split(' ').count(), 3);
    assert_eq!(answer("7,7|0,0|7,8|"), "SWAP");
    assert_eq!(answer("0,0|7,7|14,14|7,8|0,14|").split(',').count(), 2);
}

#[test]
fn a_file_named_pbrain_is_an_engine() {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = home.path().join(format!("pbrain-inarow{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(BINARY, &path).unwrap();
    assert_eq!(finish(std::process::Command::new(path), "START 15\n").out, "OK\n");
}

#[test]
fn a_person_can_play_another_engine() {
    let home = tempfile::tempdir().unwrap();
    let mut command = command(home.path());
    command.args(["play", "--json", "--nodes", "500", "--engine", &format!("'{BINARY}' gomocup")]);
    let story = finish(command, "h8\na1\nundo\na3\n").story();
    assert!(story.contains("undo 2, first 1 13, second") && story.ends_with("stopped 4"), "{story}");
}

#[test]
fn a_match_swaps_colours_and_keeps_its_games() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("openings"), "0,0, 1,1\n").unwrap();
    let run = run_in(
        home.path(),
        "match 4 1 --games 200 --sprt 0,100 --seed 1 --openings openings --save out.sgf",
        "",
    );
    assert_has(&run.out, "+100 Elo or more is accepted");
    let games = std::fs::read_to_string(home.path().join("out.sgf")).unwrap();
    assert_has(&games, "PB[inarow level 1]PW[inarow level 4]RE[W+]\n;B[hh];W[ii]");
    assert_has(&games, "PB[inarow level 4]PW[inarow level 1]RE[B+]\n;B[hh];W[ii]");
    assert_eq!(run_in(home.path(), "replay out.sgf", "").status, 0);
}

#[cfg(unix)]
#[test]
fn a_match_tells_each_engine_its_threads() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("listener"), "read start; echo OK; head -n 5 >heard; exit").unwrap();
    let mut command = command(home.path());
    command.args(["match", "1", "sh listener", "--games", "1", "--threads", "2", "--threads-b", "3"]);
    finish(command, "");
    assert_has(&std::fs::read_to_string(home.path().join("heard")).unwrap(), "INFO thread_num 3");
}

/// What an engine that suggests the corner, and plays what it is told to, hears in a match.
#[cfg(unix)]
fn heard_in_match(options: &str) -> (String, String) {
    let home = tempfile::tempdir().unwrap();
    let script = "while read line; do echo \"$line\" >> heard; case $line in \
        START*) echo OK;; BEGIN*|TURN*|DONE*) echo SUGGEST 0,0;; PLAY*) echo 0,0;; esac; done";
    std::fs::write(home.path().join("engine.sh"), script).unwrap();
    let mut command = command(home.path());
    command
        .args(["match", "sh engine.sh", "1", "--games", "1", "--size", "8", "--json"])
        .args(options.split(' '));
    let moves = finish(command, "").of_kind("game")[0]["moves"].to_string();
    (std::fs::read_to_string(home.path().join("heard")).unwrap().replace("\r\n", "|"), moves)
}

#[cfg(unix)]
#[test]
fn a_suggested_move_is_given_back_to_be_played() {
    let (heard, moves) = heard_in_match("--tolerance 60");
    assert_has(&heard, "BEGIN|PLAY 0,0|");
    assert_eq!(moves, "2");
}

#[cfg(unix)]
#[test]
fn a_match_sends_its_clock() {
    let heard = heard_in_match("--clock 10+5").0;
    assert_has(
        &heard,
        "INFO timeout_match 600000|INFO time_increment 5000|INFO timeout_turn 600000|INFO time_left 600000|",
    );
    assert_has(&heard_in_match("--clock 10+5 --time 2").0, "INFO timeout_turn 2000|INFO time_left 600000|");
}

#[cfg(unix)]
#[test]
fn an_engine_that_never_moves_loses_on_time() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("engine.sh"), "read line; echo OK; cat > heard").unwrap();
    let mut command = command(home.path());
    command.args(["match", "sh engine.sh", "1", "--games", "1", "--size", "8", "--clock", "0.002", "--json"]);
    let result = finish(command, "").of_kind("match").remove(0);
    assert_eq!([&result["timeouts"], &result["forfeits"]].map(ToString::to_string), ["[1,0]", "[0,0]"]);
}

#[test]
fn each_level_beats_the_one_below() {
    for level in 2..=4 {
        let events = run(&format!("match {level} {} --games 100 --seed 1 --json", level - 1), "").events();
        assert!(events.last().unwrap()["score"].as_f64().unwrap() >= 0.7, "level {level}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_faulty_engine_forfeits_and_leaves_no_process() {
    for (fault, cause) in [
        ("wait", "in time"),
        ("kill $!", "stopped running"),
        ("yes MESSAGE", "too much"),
        ("echo 99,99; wait", "illegal"),
        ("echo -1,-1; wait", "passed"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let script = format!("sleep 600 & echo $! $$ >> pids; read line; echo OK; {fault}");
        std::fs::write(home.path().join("engine.sh"), script).unwrap();
        let mut command = command(home.path());
        let tolerance = if fault == "wait" { "0.2" } else { "60" };
        command.args(["match", "1", "sh engine.sh", "--games", "2", "--seed", "1", "--tolerance", tolerance]);
        let run = finish(command, "");
        assert_has(&run.out, "+2 =0 -0");
        assert_has(&run.out, cause);
        assert_all_gone(home.path());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminated_match_leaves_no_process() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("engine.sh"), "sleep 600 & echo $! $$ >> pids; kill $PPID; wait")
        .unwrap();
    let output = command(home.path()).args(["match", "1", "sh engine.sh", "--jobs", "1"]).output().unwrap();
    assert_eq!(output.status.code(), None);
    assert_all_gone(home.path());
}

#[cfg(target_os = "linux")]
#[test]
fn a_match_outlives_a_hangup_under_nohup() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("engine.sh"), format!("kill -HUP $PPID; exec '{BINARY}' gomocup"))
        .unwrap();
    let mut command = std::process::Command::new("nohup");
    command.current_dir(home.path()).args([
        BINARY,
        "match",
        "1",
        "sh engine.sh",
        "--games",
        "2",
        "--nodes",
        "500",
    ]);
    assert_has(&finish(command, "").out, "A scored");
}

#[test]
fn a_match_refuses_an_opening_that_is_already_won() {
    let run = run("match 1 1 --moves a1a2b1b2c1c2d1d2e1", "");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
}

#[cfg(target_os = "linux")]
fn assert_all_gone(home: &std::path::Path) {
    for process in std::fs::read_to_string(home.join("pids")).unwrap().split_whitespace() {
        // A killed process takes a moment to go, and has no command line once it has.
        let is_gone = |_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            std::fs::read(format!("/proc/{process}/cmdline")).unwrap_or_default().is_empty()
        };
        assert!((0..3000).any(is_gone));
    }
}
