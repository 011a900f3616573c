//! What Yixin-Board and Piskvork send, and what they expect.

use crate::support::{BINARY, assert_has, finish, run};

/// How the original and the fork begin.
const ORIGINAL: &str = "info show_detail 1|yxshowinfo|START 15 15";
const FORK: &str = "info show_detail 3|yxshowinfo|START 15";
/// A search that only a stop can end, with no forced move.
const ENDLESS: &str = "START 15|INFO timeout_turn 2000000000|yxboard|7,7,2|8,8,1|done";
const TWO_STONES: &str = "yxboard|7,7,1|8,8,2|done";

fn lines(arguments: &str, input: &str) -> Vec<String> {
    let run = run(arguments, input.replace('|', "\n") + "\n");
    assert_eq!(run.status, 0);
    run.out.lines().map(str::to_owned).collect()
}

fn replies(input: &str) -> Vec<String> {
    lines("gomocup --nodes 20000 --seed 1", input)
}

/// The rest of each line that starts so.
fn after<'a>(lines: &'a [String], start: &str) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(start)).collect()
}

fn is_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(x, y)| x.parse::<u8>().is_ok() && y.parse::<u8>().is_ok())
}

#[test]
fn a_file_named_engine_is_one() {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for (name, arguments) in [("engine", &[][..]), ("engine.exe", &["--force-utf8"])] {
        if cfg!(windows) && name == "engine" {
            continue;
        }
        std::fs::hard_link(BINARY, home.path().join(name)).unwrap();
        let mut command = std::process::Command::new(home.path().join(name));
        command.args(arguments);
        assert_eq!(finish(command, "START 15 15\n").out, "OK\n");
    }
    assert_eq!(lines("gomocup --force-utf8", "START 15"), ["OK"]);
    assert_eq!(run("play --force-utf8", "").status, 2);
}

#[test]
fn two_sides_after_start_are_for_points_with_the_row_first() {
    assert_eq!(replies("START 9 7|BEGIN|RECTSTART 9 7|BEGIN"), ["OK", "3,4", "OK", "4,3"]);
    assert!(replies("START 15 99|START 15 15 15").iter().all(|reply| reply.starts_with("ERROR")));
}

#[test]
fn a_stop_is_read_after_any_number_of_lines() {
    let chatter = "INFO folder x|yxquerydatabaseallt|7,7|done|".repeat(20_000);
    for search in ["TURN 6,8", "yxnbest 3", "yxsearchdefend", "yxbalanceone 0"] {
        for stop in ["yxstop", "INFO timeout_turn 0"] {
            let replies = lines("gomocup", &format!("{ENDLESS}|{search}|{chatter}{stop}"));
            assert!(is_move(replies.last().unwrap()), "{search}, {stop}: {replies:?}");
        }
    }
}

#[test]
fn more_input_than_can_wait_ends_the_search_and_is_not_lost() {
    let flood = format!("INFO folder {}|", "x".repeat(60_000)).repeat(600);
    let replies = lines("gomocup", &format!("{ENDLESS}|TURN 6,8|{flood}yxstop|RESTART"));
    assert!(matches!(&replies[..], [_, point, ok] if is_move(point) && ok == "OK"), "{replies:?}");
}

#[test]
fn a_stop_leaves_later_searches_alone() {
    let last_line = |before: &str| {
        let replies = replies(&format!("START 15|{before}|{TWO_STONES}|yxnbest 1"));
        after(&replies, "MESSAGE (1) ").concat()
    };
    for before in ["yxstop", "BEGIN|yxstop|yxstop", "BEGIN|INFO timeout_turn 0|INFO timeout_turn 9999999"] {
        assert_eq!(last_line(before), last_line(""));
    }
}

#[test]
fn a_stopped_analysis_still_blocks_a_four() {
    let four = "0,0,2|1,0,2|2,0,2|3,0,2|9,9,1|9,11,1|11,9,1";
    let replies = lines("gomocup", &format!("{ENDLESS}|yxboard|{four}|done|yxnbest 5|yxstop"));
    assert_eq!(replies.last().unwrap(), "4,0");
}

#[test]
fn forbidden_points_are_blacks_after_the_engines_own_move() {
    let black = "7,7,2|7,8,2|6,9,2|5,9,2|14,0,2|14,1,2|14,2,2|14,3,2";
    let white = "0,0,1|0,2,1|0,4,1|0,6,1|0,8,1|0,10,1|0,12,1";
    assert_eq!(
        replies(&format!(
            "START 15|INFO rule 2|board|{black}|{white}|done|yxshowforbid|TAKEBACK 14,4|yxshowforbid"
        )),
        ["OK", "14,4", "FORBID 0709.", "OK", "FORBID ."]
    );
}

#[test]
fn several_lines_come_best_first_in_each_managers_form() {
    let fork = replies(&format!("{FORK}|{TWO_STONES}|yxnbest 3"));
    let last = |start| Vec::from_iter(after(&fork, start).into_iter().rev().take(3).rev());
    let scores = Vec::from_iter(last("INFO EVAL ").iter().map(|score| score.parse::<i32>().unwrap()));
    assert!(scores.len() == 3 && scores.is_sorted_by(|a, b| a >= b), "{fork:?}");
    assert_eq!(last("INFO BESTLINE ")[0].split(' ').next(), fork.last().map(String::as_str));
    assert_eq!(last("INFO NUMPV "), ["3"; 3]);

    // The original would take an INFO line for a move.
    let original = replies(&format!("{ORIGINAL}|{TWO_STONES}|yxnbest 3"));
    assert_eq!(original.iter().filter(|line| !line.starts_with("MESSAGE")).count(), 2);
    assert_eq!(after(&original, "MESSAGE REALTIME BEST ").last().copied(), fork.last().map(String::as_str));
    assert!(after(&original, "MESSAGE (3) ").last().unwrap().starts_with(&format!("{} |", scores[2])));
}

#[test]
fn a_proven_result_is_counted_in_stones() {
    let three = "0,1,1|0,2,1|0,3,1|9,9,2|9,11,2|11,9,2";
    let replies = replies(&format!("{FORK}|yxboard|{three}|done|yxnbest 1|yxnbest 1"));
    assert_has(after(&replies, "MESSAGE (1) ")[0], "+M3 | 100% | E15 ");
    assert_eq!(after(&replies, "INFO EVAL ").last(), Some(&"-M2"));
}

#[test]
fn swap2_goes_through_its_three_steps() {
    let steps = |input: &str| after(&replies(&format!("{ORIGINAL}|{input}")), "MESSAGE SWAP2 ").join("|");
    let opening = steps("yxswap2step1");
    assert_eq!(Vec::from_iter(opening.split('|').map(|step| &step[..6])), ["MOVE1 ", "MOVE2 ", "MOVE3 "]);
    assert_eq!(steps("yxboard|7,7,2|0,0,1|7,8,2|done|yxswap2step2"), "SWAP1 YES");
    assert_eq!(steps("yxboard|0,0,2|7,7,1|14,14,2|done|yxswap2step2"), "SWAP1 NO");
    assert_eq!(steps("yxboard|0,0,2|7,7,1|14,14,2|7,8,1|0,14,2|done|yxswap2step3"), "SWAP2 NO");

    // The board came with White as its own, but a TURN follows once it has taken Black.
    let black = "yxboard|7,6,2|0,0,1|7,7,2|0,14,1|7,8,2|done|yxswap2step3|turn 14,0|yxnbest 1";
    let replies = replies(&format!("START 15|{black}"));
    assert_eq!(replies[1], "MESSAGE SWAP2 SWAP2 YES");
    assert_has(after(&replies, "MESSAGE (1) ")[0], "-M2");
}

#[test]
fn soosyrv_goes_through_its_six_steps() {
    let step = |input: &str| {
        let replies = replies(&format!("START 15|INFO rule 2|yxsoosorvstep{input}"));
        Vec::from_iter(after(&replies, "MESSAGE SOOSORV ").into_iter().map(str::to_owned))
    };
    let opening = step("1");
    assert_eq!((opening.len(), opening[0].as_str()), (3, "MOVE1 7 7"));
    assert!(["SWAP1 YES", "SWAP1 NO"].contains(&step("2|7,7|6,7|6,8|done")[0].as_str()));
    // After these three stones, no fourth evens the game unless Black must offer several moves.
    let fourth = step("3|7,7|6,7|6,8|done").remove(0);
    assert!(
        fourth.starts_with("MOVE4 ") && fourth.rsplit(' ').next().unwrap().parse::<u8>().unwrap() > 2,
        "{fourth}"
    );
    assert_eq!(step("4 2|7,7|6,7|6,8|0,0|done"), ["SWAP2 NO"]);
    assert_eq!(step("6|7,7|6,7|6,8|5,9|8,8|0,0|7,8|done"), ["MOVE5C 0 0"]);

    // These stones lie on one line, and no offer may mirror another.
    let offers = step("5 8|7,7|6,7|5,7|8,7|done");
    let mirrored = after(&offers[1..9], "MOVE5 ").into_iter().map(|offer| {
        let (row, column) = offer.split_once(' ').unwrap();
        (row, column.parse::<i32>().unwrap().abs_diff(7))
    });
    assert_eq!(std::collections::BTreeSet::from_iter(mirrored).len(), 8);
    assert_eq!([&offers[0], &offers[9]], ["MOVE5 REFRESH", "MOVE5 DONE"]);
}

#[test]
fn a_blocked_point_is_not_played_until_it_is_freed() {
    let board = "start 15|board|0,0,1|1,0,1|2,0,1|3,0,1|9,9,2|9,11,2|11,9,2|13,13,2|done";
    let wins = |before: &str| replies(&format!("yxblock|4,0|done|{before}|{board}"))[1] == "4,0";
    assert_eq!(["", "yxblockundo|4,0|done", "yxblockreset"].map(wins), [false, true, true]);
}

#[test]
fn other_commands_get_at_most_one_line_whatever_follows_them() {
    for (command, word) in [
        ("yxquerydatabaseall|7,7|8,8|done", None),
        ("yxhashclear|yxblockpathreset|INFO hash_size 262144", None),
        ("yxblockpath|7,7|8,8|done", Some("UNKNOWN")),
        ("yxdeletedatabaseall wlinstep 30|7,7|done", Some("UNKNOWN")),
        ("yxhashdump|end", Some("UNKNOWN")),
        (r#"yxedittextdatabase "a \" and|done||end\\"7,7|8,8|done"#, Some("UNKNOWN")),
        (r#"yxedittextdatabase ""done"#, Some("UNKNOWN")),
        ("yxnbest 0", Some("ERROR")),
        ("yxswap2step2", Some("ERROR")),
        ("yxsoosorvstep5 9|7,7|6,7|5,7|8,7|done", Some("ERROR")),
        ("yxsoosorvstep6|7,7|6,7|5,7|8,7|7,7|done", Some("ERROR")),
    ] {
        let replies = replies(&format!("START 15|{command}|BEGIN"));
        let words = Vec::from_iter(replies.iter().filter_map(|reply| reply.split(' ').next()));
        assert_eq!(words, Vec::from_iter(["OK"].into_iter().chain(word).chain(["7,7"])), "{command}");
    }
    assert_eq!(
        replies(&format!("{FORK}|yxquerydatabaseallt|done"))[2..],
        ["MESSAGE DATABASE REFRESH", "MESSAGE DATABASE DONE"]
    );
}
