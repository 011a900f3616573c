//! `--save`, `--force` and `save` in a script, where nobody can be asked.

use std::fs;

use super::{GAMES, Home};
use crate::support::{assert_has, data};

const PUZZLE: &str = "(;AB[hh][ih][ji][jj]AW[aa][oa][ao][oo]PL[B])";

#[test]
fn force_does_not_let_convert_destroy_its_input() {
    let home = Home::new();
    assert_has(&home.run("convert c.sgf c.sgf", "").err, "use --force to rewrite it in place");
    for output in ["c.sgf", "./c.sgf"] {
        home.run(&format!("convert c.sgf {output} --game 2 --force"), "");
        home.assert_collection_gained(&[GAMES[0], GAMES[2]]);
    }
}

#[test]
fn force_does_not_let_a_puzzle_destroy_its_input() {
    let home = Home::new();
    home.write("p.sgf", PUZZLE.repeat(2));
    assert_eq!(home.run("puzzle p.sgf --save p.sgf --force", "next").status, 0);
    assert!(home.text("p.sgf").starts_with(&PUZZLE.repeat(2)), "{}", home.text("p.sgf"));
}

#[test]
fn force_copies_a_move_list_before_it_replaces_the_moves_that_were_read_from_it() {
    let home = Home::new();
    home.write("g.txt", "8 8\n9 9\n");
    home.run("play --load g.txt --save g.txt --force", "undo\n3 3\nundo\n4 4");
    assert_eq!(home.text("g.txt"), "8 84 4");
    assert_eq!(home.text("g.txt-1.bak"), "8 89 9");
    assert!(!home.file("g.txt-2.bak").exists());
}

#[test]
fn saved_moves_that_a_format_cannot_keep_as_a_variation_go_into_a_backup() {
    let home = Home::new();
    home.run("play", "8 8\n9 9\nsave g.txt\n7 7\nsave\nundo 2\n1 1\nsave");
    assert_eq!(home.text("g.txt"), "8 81 1");
    assert_eq!(home.text("g.txt-1.bak"), "8 89 97 7");
}

#[test]
fn discard_goes_back_to_the_last_save_and_its_file() {
    let home = Home::new();
    home.run("study c.sgf", "comment one\nsave w.sgf\ncomment two\ndiscard\ncomment three\nsave");
    assert_has(&home.text("w.sgf"), "C[onethree]");
    assert_eq!(home.text("c.sgf"), GAMES.concat());
}

#[test]
fn an_unfinished_game_stays_in_the_file_of_save() {
    for leaving in ["restart", "menu\n1"] {
        let home = Home::new();
        home.run("play --save g.sgf", &format!("8 8\n9 9\n{leaving}\n8 8"));
        assert_eq!(home.moves("g.sgf"), [2, 1], "{leaving}");
    }
}

#[test]
fn each_puzzle_stays_in_the_file_of_save() {
    let home = Home::new();
    let corners = ["AW[aa]", "AW[ba]", "AW[ca]"];
    home.write("three.sgf", corners.map(|corner| PUZZLE.replace("AW[aa]", corner)).concat());
    home.run("puzzle three.sgf --save set.sgf", "restart\nnext\nnext");
    assert_eq!(home.moves("set.sgf").len(), 3);
    for corner in corners {
        assert_has(&home.text("set.sgf"), corner);
    }
}

#[test]
fn a_script_fails_if_its_last_save_did() {
    let home = Home::new();
    for mode in ["play", "study"] {
        let failed = home.run(mode, "8 8\nsave no/g.sgf");
        assert_eq!(failed.status, 1);
        assert_has(&failed.err, "The last save, to no/g.sgf, failed.");
        assert_eq!(home.run(mode, &format!("8 8\nsave no/g.sgf\nsave {mode}.sgf")).status, 0);
    }
}

#[test]
fn a_point_off_the_board_is_never_saved_as_another() {
    let home = Home::new();
    home.run("study", "paste j10 k16 k17\nsave o.sgf");
    let saved = fs::read_to_string(home.file("o.sgf")).unwrap_or_default();
    assert!(!saved.contains("kz"), "{saved}");
}

#[test]
fn the_comments_of_a_move_list_stay_with_their_moves() {
    let home = Home::new();
    let list = "8 8 # the centre\n9 9 # beside it\n";
    home.write("g.txt", list);
    home.run("play --load g.txt", "1 1\nsave");
    assert_eq!(fs::read_to_string(home.file("g.txt")).unwrap(), format!("{list}1 1\n"));
}

#[test]
#[ignore = "reads ../shared/data"]
fn a_library_of_mixed_code_pages_keeps_the_bytes_of_its_comments() {
    let home = Home::new();
    let before = fs::read(data("faults/renlib-mixed-code-pages.lib")).unwrap();
    home.write("x.lib", &before);
    assert_eq!(home.run("study x.lib", "comment 好棋\nsave").status, 0);
    let after = fs::read(home.file("x.lib")).unwrap();
    assert_ne!(after, before);
    // The comment is on the empty board, so everything from the first move on is as it was.
    let header_length = 20;
    assert!(after.ends_with(&before[header_length + 2..]), "{before:x?}\n{after:x?}");
}
