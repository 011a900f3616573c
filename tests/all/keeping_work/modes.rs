//! A game remembers its file when it passes from one mode to another.

use super::{GAMES, Home};
use crate::support::assert_has;

#[test]
fn a_pasted_line_is_added_to_the_library_that_it_is_saved_to() {
    let home = Home::new();
    home.run("convert c.sgf x.lib", "");
    assert_eq!(home.moves("x.lib"), [7]);
    home.type_and_quit("study x.lib", &["paste h8h9h6i8", "comment idea", "save x.lib"]);
    // The library had h8 already.
    assert_eq!(home.moves("x.lib"), [10]);
    assert_has(&home.text("x.lib"), "idea");
    assert_has(&home.text("x.lib"), "aside");
}

#[test]
fn a_game_that_goes_from_play_to_study_is_saved_among_the_others() {
    let home = Home::new();
    home.type_and_quit("play --load c.sgf --game 2", &["study", "comment hi", "save c.sgf"]);
    home.assert_collection_gained(&["C[hi]", GAMES[0], GAMES[2]]);
    assert_eq!(home.moves("c.sgf"), [2, 3, 2]);
}

#[test]
fn opening_a_file_again_does_not_start_a_second_version_of_it() {
    let home = Home::new();
    let lines = ["comment one", "study c.sgf", "game 2", "comment two", "save", "resume", "save"];
    home.type_and_quit("study c.sgf", &lines);
    home.assert_collection_gained(&["C[one]", "C[two]", GAMES[2]]);
}

#[test]
fn a_deleted_line_that_play_has_brought_back_is_not_restored_a_second_time() {
    let home = Home::new();
    home.run("play --load c.sgf", "study\ndelete\nresume\nsave c.sgf\nstudy\nundo\nsave");
    assert_eq!(home.moves("c.sgf"), [2, 3, 2]);

    home.run("study c.sgf", "next\ndelete\n8 8\n1 1\ncomment new\nundo\nsave");
    assert_eq!(home.moves("c.sgf"), [3, 3, 2]);
    home.assert_collection_gained(&["W[aa]C[new]"]);
}

#[test]
fn the_question_before_an_overwrite_says_what_would_be_lost() {
    let home = Home::new();
    let mut terminal = home.terminal("play");
    terminal.send("8 8\rsave c.sgf\r").until("c.sgf holds 3 other games");
    terminal.send("no\r").until("left as it was");
    assert_eq!(home.text("c.sgf"), GAMES.concat());
    terminal.send("save c.sgf\radd\r").until("is added");
    assert_eq!(home.moves("c.sgf"), [2, 3, 2, 1]);
}

#[test]
fn the_time_for_an_analysis_does_not_become_the_opponents() {
    let home = Home::new();
    home.type_and_quit("study c.sgf", &["set time 600"]);
    home.terminal("play").send("set time\r").until("time is auto");

    let mut terminal = home.terminal("study c.sgf");
    terminal.send("set time 600\rmenu\rplay\rset time\r").until("time is auto");
}

#[test]
fn a_record_that_is_converted_onto_the_screen_cannot_control_it() {
    let home = Home::new();
    home.write("e.sgf", "(;GM[4]C[a\u{1b}]0;title\u{7}b\u{9b}c];B[hh])".replace("\u{1b}]", "\u{1b}\\]"));
    let terminal = crate::pty::Terminal::shell(home.path(), r#""$0" convert e.sgf -; printf 'end> '"#);
    let shown = String::from_utf8_lossy(&terminal.raw);
    assert_has(&shown, "title");
    assert!(!shown.contains(['\u{1b}', '\u{7}', '\u{9b}']), "{shown:?}");
}
