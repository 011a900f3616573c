//! A file that changes on disk while it is open.

use super::{GAMES, Home};
use crate::support::assert_has;

#[test]
fn two_copies_that_save_different_games_at_once_keep_both() {
    let home = Home::new();
    let mut copies = [home.terminal("study c.sgf --game 1"), home.terminal("study c.sgf --game 3")];
    for round in 1..=10 {
        for (copy, name) in copies.iter_mut().zip(["left", "right"]) {
            copy.enter(&format!("comment {name} {round}."));
        }
        for copy in &mut copies {
            copy.send("save\r");
        }
        for copy in &mut copies {
            copy.enter("rules");
        }
        home.assert_collection_gained(&[&format!("left {round}."), &format!("right {round}."), GAMES[1]]);
    }
    assert_eq!(home.moves("c.sgf"), [2, 3, 2]);
}

#[test]
fn two_versions_of_one_game_both_survive_until_the_player_chooses() {
    let home = Home::new();
    let mut mine = home.terminal("study c.sgf");
    mine.enter("comment mine");
    home.type_and_quit("study c.sgf", &["comment theirs", "save"]);
    mine.send("save\r").until("Keep both versions?");
    drop(mine);
    assert!(!home.text("c.sgf").contains("mine"));

    let mut resumed = home.terminal("");
    resumed.send("resume\rsave\r").until("changed game 1 of");
    resumed.send("yes\r").until("This game is added to c.sgf");
    home.assert_collection_gained(&["C[mine]", "C[theirs]"]);
    assert_eq!(home.moves("c.sgf"), [2, 3, 2, 2]);
}

#[test]
fn a_version_that_the_player_replaces_is_backed_up() {
    let home = Home::new();
    let mut mine = home.terminal("study c.sgf");
    mine.enter("comment mine");
    home.type_and_quit("study c.sgf", &["comment theirs", "save"]);
    mine.send("save\rreplace\r").until("Saved");
    assert_eq!(home.moves("c.sgf"), [2, 3, 2]);
    home.assert_collection_gained(&["C[mine]"]);
    assert_has(&home.text("c.sgf-1.bak"), "C[theirs]");
}

#[test]
fn a_game_that_was_only_read_is_not_called_saved_once_its_file_has_lost_it() {
    let home = Home::new();
    let mut mine = home.terminal("study c.sgf");
    home.write("c.sgf", "(;GM[4];B[oo])");
    mine.send("save\r").until("Keep both versions?");
    mine.send("yes\r").until("Saved");
    assert_eq!(home.moves("c.sgf"), [1, 2]);
}

#[test]
fn a_game_is_found_again_when_another_is_put_before_it() {
    let home = Home::new();
    let mut mine = home.terminal("study c.sgf --game 2");
    mine.enter("comment mine");
    home.write("c.sgf", format!("(;GM[4];B[oo]){}", GAMES.concat()));
    mine.send("save\r").until("Saved");
    assert_eq!(home.moves("c.sgf"), [1, 2, 3, 2]);
    home.assert_collection_gained(&["C[mine]", GAMES[0], GAMES[2]]);
}
