//! What somebody who is new to the program tries first.

use std::collections::BTreeSet;

use crate::support::{assert_has, run, story};

const X_WINS: &str = "1 1 1 2 2 1 2 2 3 1";

#[test]
fn a_letter_or_yes_answers_the_question_after_a_game() {
    for (keys, command) in
        [(["a", "y", "Yes"], "again"), (["s", "S", "ы"], "swap"), (["m", "M", "ь"], "menu")]
    {
        let events =
            |answer| run("play tictactoe --names A,B --json", format!("{X_WINS}\n{answer}\n2 2\nscore")).out;
        for key in keys {
            assert_eq!(events(key), events(command), "{key}");
        }
    }
    assert_eq!(run("play tictactoe --json", format!("{X_WINS}\nr")).of_kind("review").len(), 1);
    // The Russian for no starts on the key of y.
    assert!(story("tictactoe", &format!("{X_WINS}\nн")).ends_with("rejected syntax"));
}

#[test]
fn the_puzzle_key_in_a_game_says_how_to_start_a_puzzle() {
    for arguments in ["play", "play --labels letters", "play tictactoe"] {
        assert_has(&run(arguments, "p 2").out, "To start a puzzle, type puzzle 2.");
    }
    assert_has(&story("gomoku19 --labels letters --opening free", "p 2"), "first 16 18");
}

#[test]
fn the_first_page_of_the_settings_has_the_warning_and_explains_itself() {
    let shown = run("", "2\nhelp\n8 on\n0\nset warn").out;
    assert_has(&shown, "8  Warn of blunders");
    assert_has(&shown, "Type a row's number to change it");
    assert_has(&shown, "warn is on");
}

#[test]
fn the_short_help_starts_with_examples_and_leaves_the_flags_to_the_long_one() {
    let short = run("-h", "").out;
    let commands_of_trainer = if cfg!(feature = "train") { 4 } else { 0 };
    assert!(short.lines().count() <= 35 + commands_of_trainer, "{short}");
    assert_eq!(short.lines().nth(2), Some("Examples:"));
    for arguments in ["--help", "play -h", "man"] {
        assert_has(&run(arguments, "").out, "opening");
    }
}

#[test]
fn the_lowest_levels_answer_beside_the_first_stone() {
    for level in [1, 2] {
        let mut answers = BTreeSet::new();
        for seed in 0..20 {
            let played = run(&format!("play --computer second --level {level} --seed {seed} --json"), "8 8");
            let answer = &played.of_kind("move")[1];
            answers.insert([&answer["x"], &answer["y"]].map(|number| number.as_i64().unwrap()));
        }
        assert!(answers.iter().flatten().all(|number| (7..=9).contains(number)), "{answers:?}");
        assert!(answers.len() >= 4, "{answers:?}");
    }
}
