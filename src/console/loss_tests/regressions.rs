//! Ways in which work has been lost, each at its shortest.

use super::folder::Folder;
use super::terminal::{Launch, Terminal};

const GAME: &str = "(;GM[4]SZ[15];B[hh]C[centre](;W[ii])(;W[jj]C[sideline]))\n";
const OTHER_GAME: &str = "(;GM[4]SZ[15];B[aa];W[bb])\n";

/// A program that has `game.sgf` on the board.
fn open(text: &str, launch: Launch) -> (Folder, Terminal) {
    let folder = Folder::new();
    folder.write("game.sgf", text);
    let terminal = Terminal::start(&folder, &Launch { load: Some("game.sgf".to_owned()), ..launch });
    (folder, terminal)
}

fn study(text: &str) -> (Folder, Terminal) {
    open(text, Launch { study: true, ..Launch::default() })
}

#[test]
fn a_save_asks_when_the_file_has_lost_work_that_was_saved_to_it() {
    let (folder, mut terminal) = study(GAME);
    terminal.type_lines(&["comment mine", "save"]);
    folder.write("game.sgf", GAME);
    terminal.type_line("save");
    assert!(terminal.asks("Keep both versions?"), "{}", terminal.transcript);
    terminal.type_line("yes");
    assert!(folder.read("game.sgf").contains("mine"));
}

#[test]
fn a_save_does_not_ask_when_the_file_has_only_gained() {
    let (folder, mut terminal) = study(GAME);
    terminal.type_lines(&["comment mine", "save"]);
    let theirs = folder.read("game.sgf").replace("W[ii]", "W[ii]C[theirs];B[kk]");
    folder.write("game.sgf", &theirs);
    assert!(terminal.type_line("save").contains("Saved as"), "{}", terminal.transcript);
    assert_eq!(folder.read("game.sgf"), theirs);
}

#[test]
fn undo_in_play_leaves_a_move_that_was_added_in_study() {
    let (folder, mut terminal) = open(GAME, Launch::default());
    terminal.type_lines(&["study", "a1", "resume", "a1", "undo", "save"]);
    assert!(folder.read("game.sgf").contains("B[ao]"), "{}", terminal.transcript);
}

#[test]
fn a_deletion_that_was_discarded_from_the_list_does_not_reach_the_file() {
    let (folder, mut terminal) = open(GAME, Launch::default());
    terminal.type_lines(&["study", "back", "delete 2", "menu", "discard 1", "save"]);
    assert!(folder.read("game.sgf").contains("sideline"), "{}", terminal.transcript);
}

#[test]
fn force_does_not_destroy_an_input_that_has_become_unreadable() {
    let (folder, mut terminal) =
        open(&[GAME, OTHER_GAME].concat(), Launch { force: true, ..Launch::default() });
    let damaged = "notes on the games that were here";
    folder.write("game.sgf", damaged);
    terminal.type_lines(&["a1", &folder.command("save", "game.sgf")]);
    assert!(folder.records().values().any(|text| text == damaged), "{}", terminal.transcript);
}

#[test]
fn discard_goes_back_to_the_file_that_a_new_game_was_saved_to() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, &Launch { study: true, ..Launch::default() });
    terminal.type_lines(&["h8", &folder.command("save", "game.sgf"), "i9", "discard", "forward 9"]);
    assert_eq!(terminal.type_line("position").trim(), "h8", "{}", terminal.transcript);
}

#[test]
fn discard_leaves_the_set_up_of_a_game_that_has_taken_its_place() {
    let position = "(;GM[4]SZ[15]AB[aa]AW[bb];B[cc])\n";
    let (folder, mut terminal) = open(GAME, Launch::default());
    terminal.type_lines(&["a1", "study", "comment mine"]);
    folder.write("game.sgf", &[position, &GAME.replace("centre", "middle")].concat());
    terminal.type_lines(&["save", "no", "discard", &folder.command("save", "game.sgf")]);
    assert!(folder.read("game.sgf").starts_with(position), "{}", terminal.transcript);
}
