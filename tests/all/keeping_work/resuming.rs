//! Work that is kept for `resume` stays, and still knows its file.

use std::fs;

use super::{GAMES, Home, wide_tree};
use crate::support::assert_has;

/// What `resume list` shows to a new run.
fn kept_list(home: &Home) -> Vec<String> {
    let mut terminal = crate::pty::Terminal::start(home.path(), "", (120, 60), &[]);
    terminal.enter("resume list");
    let screen = terminal.screen.screen().contents();
    let is_row = |line: &&str| line.contains("just now") || line.contains(" ago");
    screen.lines().filter(is_row).map(str::to_owned).collect()
}

#[test]
fn a_resumed_game_is_saved_among_the_others_of_its_file() {
    let home = Home::new();
    home.type_and_quit("play --load c.sgf --game 2", &["5 5"]);
    home.type_and_quit("", &["resume", "save c.sgf"]);
    home.assert_collection_gained(&["B[ee]", GAMES[0], GAMES[2]]);
    assert_eq!(home.moves("c.sgf"), [2, 4, 2]);
}

#[test]
fn a_resumed_game_keeps_a_tree_of_120_000_moves() {
    let home = Home::new();
    home.write("tree.sgf", wide_tree(299));
    home.type_and_quit("play --load tree.sgf", &["5 5"]);
    home.type_and_quit("", &["resume", "save tree.sgf"]);
    assert_eq!(home.moves("tree.sgf"), [120_001]);
}

#[test]
fn comments_on_two_games_outlast_a_kill_and_both_reach_the_file() {
    let home = Home::new();
    let mut killed = home.terminal("study c.sgf");
    for line in ["comment one", "game 2", "comment two"] {
        killed.enter(line);
    }
    drop(killed);
    home.type_and_quit("", &["resume", "save", "resume", "save c.sgf"]);
    home.assert_collection_gained(&["C[one]", "C[two]", GAMES[2]]);
    assert_eq!(kept_list(&home), Vec::<String>::new());
}

#[test]
fn no_unsaved_study_is_dropped_to_make_room() {
    let home = Home::new();
    home.write("many.sgf", "(;GM[4];B[hh])".repeat(25));
    let mut lines = Vec::new();
    for number in 1..=25 {
        lines.push(format!("game {number}"));
        lines.push(format!("comment note {number}"));
    }
    home.type_and_quit("study many.sgf", &Vec::from_iter(lines.iter().map(String::as_str)));
    home.type_and_quit("study c.sgf", &["comment another"]);
    assert_eq!(kept_list(&home).len(), 26);
}

#[test]
fn no_restarted_game_is_dropped_to_make_room() {
    let home = Home::new();
    home.type_and_quit("play tictactoe", &["2 2", "restart"].repeat(22));
    assert_eq!(kept_list(&home).len(), 22);
}

#[test]
fn a_game_that_was_left_comes_before_one_that_was_restarted() {
    let home = Home::new();
    home.type_and_quit("play", &["8 8"]);
    home.type_and_quit("play tictactoe", &["2 2", "restart"]);
    assert_has(&home.terminal("").until("> "), "(15x15, move 1)");
    let list = kept_list(&home);
    assert_eq!(list.len(), 2);
    assert_has(&list[0], "15x15, move 1, unfinished");
    assert_has(&list[1], "3x3, move 1, restarted");
}

#[test]
fn kept_work_is_opened_and_discarded_by_its_number() {
    let home = Home::new();
    home.type_and_quit("play tictactoe", &["2 2"]);
    home.type_and_quit("play --load c.sgf --game 2", &["5 5"]);
    assert_has(&kept_list(&home)[0], "Bo against a player, move 3, c.sgf, game 2");
    home.terminal("").send("resume 2\r").until("X plays column 2, row 2");

    // It is now the latest.
    let mut terminal = home.terminal("");
    terminal.send("discard 3\r").until("not on the list");
    terminal.send("discard 1\r").until("Discarded: Tic-tac-toe");
    drop(terminal);
    let list = kept_list(&home);
    assert_eq!(list.len(), 1);
    assert_has(&list[0], "c.sgf");
}

#[test]
fn an_old_list_does_not_discard_what_another_copy_has_added_since() {
    let home = Home::new();
    home.type_and_quit("play tictactoe", &["2 2"]);
    let mut terminal = home.terminal("");
    terminal.enter("resume list");
    home.type_and_quit("", &["resume", "1 1"]);
    terminal.send("discard 1\r").until("not on the list");
    assert_has(&kept_list(&home)[0], "move 2");
}

#[test]
fn a_resumed_game_names_its_file_as_it_was_typed_and_may_still_choose_its_labels() {
    let home = Home::new();
    home.type_and_quit("play", &["8 8", "save g.sgf"]);
    home.terminal("").send("resume\rh9\rsave\r").until("Saved as g.sgf.");
    assert_has(&home.text("g.sgf"), ";B[hh];W[hg]");
}

#[test]
fn the_list_names_an_autosave_that_cannot_be_read() {
    let home = Home::new();
    fs::create_dir_all(home.file(".local/state/inarow/studies")).unwrap();
    home.write(".local/state/inarow/studies/1.sgf", "(;GM[4];B[hh]C[cut");
    assert_has(&home.terminal("").send("resume list\r").until("read."), "1.sgf");
}

#[test]
fn the_list_says_when_a_study_is_also_an_unfinished_game() {
    let home = Home::new();
    home.type_and_quit("play", &["8 8", "study", "comment mine"]);
    assert_has(&kept_list(&home)[0], "unfinished game with unsaved study");
}

#[test]
fn the_list_names_the_file_that_save_will_write() {
    let home = Home::new();
    home.type_and_quit("study c.sgf", &["comment one", "save b.sgf", "comment two"]);
    assert_has(&kept_list(&home)[0], "b.sgf");
    home.terminal("").send("resume\r").until("study of b.sgf");
}

#[test]
fn the_end_of_a_game_whose_start_was_saved_is_kept() {
    let home = Home::new();
    home.type_and_quit("play tictactoe", &["1 1 1 2 2 1 2 2", "save g.sgf"]);
    home.type_and_quit("", &["resume", "3 1"]);
    home.type_and_quit("", &["resume", "save"]);
    assert_eq!(home.moves("g.sgf"), [5]);
    assert_has(&home.text("g.sgf"), "RE[B+");
    assert_eq!(kept_list(&home), Vec::<String>::new());
}

#[test]
fn a_game_that_was_all_taken_back_is_listed_at_the_move_where_it_resumes() {
    let home = Home::new();
    home.type_and_quit("play tictactoe", &["1 1 2 2", "undo 2"]);
    assert_has(&kept_list(&home)[0], "move 2");
    home.terminal("").send("resume\r").until("Move 2: O plays column 2, row 2");
}

#[test]
fn a_stored_game_with_an_unsaved_comment_opens_whole() {
    let home = Home::new();
    let folder = home.file(".local/state/inarow/unfinished");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("1.sgf"), include_str!("../../saved/format-2-unfinished.sgf")).unwrap();
    let mut terminal = home.terminal("");
    terminal.send("resume\r").until("Move 3: Black ● plays column 5, row 5");
    terminal.send("redo\r").until("Move 4: White ○ plays column 4, row 4");
    terminal.send("save whole.sgf\r").until("Saved");
    for part in ["PB[Bo]", "C[second]", "W[aa]C[aside]", "B[ee]C[mine];W[dd]"] {
        assert_has(&home.text("whole.sgf"), part);
    }
}
