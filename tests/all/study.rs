//! Study: stepping, changing a tree, collections, and `paste`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, assert_has, run, run_in};

const TREE: &str =
    "(;GM[4]SZ[15]RE[B+R]C[Start.];B[hh];W[hg](;B[ig]C[Usual.];W[ii];B[gi])(;B[ii]C[Sharp.]HO[1];W[jj]))";
const DATABASE: &str = include_str!("../samples/club.rif");

/// A folder with one file, which is studied.
struct Folder(TempDir);

impl Folder {
    fn with(content: impl AsRef<[u8]>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join("file"), content).unwrap();
        folder
    }

    /// The lines of `script` are parted by commas.
    fn study(&self, flags: &str, script: &str) -> Run {
        let run = run_in(self.0.path(), &format!("study file {flags}"), script.replace(", ", "\n") + "\n");
        assert_eq!(run.status, 0, "{}", run.err);
        run
    }

    /// The moves of a saved SGF, without its header.
    fn tree(&self, name: &str) -> String {
        let text = fs::read_to_string(self.0.path().join(name)).unwrap().replace('\n', "");
        text.split_once("XW[5]").unwrap().1.to_owned()
    }
}

fn saved(content: &str, script: &str) -> String {
    let folder = Folder::with(content);
    folder.study("--strict", &format!("{script}, save"));
    folder.tree("file")
}

fn positions(run: &Run) -> Vec<String> {
    run.of_kind("position").iter().map(|event| event["moves"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn stepping_keeps_a_copy_of_the_board_right() {
    let run = Folder::with(TREE).study("--json", "next 2, variation 2, back 2, goto end, main, next");
    let steps = "first 8 8, second 8 7, first 9 9, comment, undo 1, second 8 7, first 9 9, second 10 10";
    assert_eq!(
        run.story(),
        format!("start, comment, {steps}, undo 2, first 9 7, comment, end unfinished stopped 3")
    );
}

#[test]
fn the_continuations_are_lettered_with_their_comments() {
    let folder = Folder::with(TREE);
    let shown = folder.study("--glyphs ascii", "goto 2, b, position").out;
    assert_has(&shown, "  7 .  .  .  .  .  .  . (O) A  .");
    assert_has(&shown, "  A  9 7           Usual.\n  B  9 9 (marked)  Sharp.\n");
    assert_has(&shown, "Variation, move 3/4, White O to move> position\nh8h9i7\n");
    let events = folder.study("--json", "goto 2, variations").of_kind("variations");
    assert_eq!(events, [json!({"event": "variations", "moves": [[9, 7], [9, 9]]})]);
}

#[test]
fn an_authors_letters_are_kept() {
    let run = Folder::with("(;LB[aa:B][bb:A][cc:win](;B[aa])(;B[bb])(;B[cc]))").study("", "a, position");
    assert_has(&run.out, "Next: B 1 1; A 2 2; C 3 3 (\"win\")");
    assert_has(&run.out, "\nb14\n");
}

#[test]
fn a_step_that_cannot_be_taken_says_why() {
    let run = Folder::with(TREE)
        .study("--json", "back, goto 6, goto, variation 2, z, delete, goto end, next, 8 8, 3, resign");
    let refusals = run.of_kind("rejected");
    let causes =
        refusals.iter().map(|event| event.get("cause").unwrap_or(&event["reason"]).as_str().unwrap());
    let expected = "at-start no-such-move needs-move-number no-such-variation no-such-variation nothing-to-delete at-end occupied syntax not-in-study";
    assert_eq!(Vec::from_iter(causes).join(" "), expected);
}

#[test]
fn a_new_move_is_a_side_variation() {
    assert_has(&saved(TREE, "next, 1 1, comment Bad # very"), "C[Start.];B[hh](;W[hg](;B[ig]");
    assert_has(&saved(TREE, "next, 1 1, comment Bad # very"), "(;W[aa]C[Bad # very]))");
    assert_has(&saved(TREE, "goto end, 1 1, back, 2 2"), ";B[gi](;)(;W[aa])(;W[bb]))");
    assert_eq!(saved("(;B[hh])", "goto end, 1 1"), ";B[hh];W[aa])");
    assert_eq!(saved(TREE, "8 8, 8 7, 9 9, 1 1, undo"), saved(TREE, "next"));
}

#[test]
fn a_promoted_line_is_the_main_one_and_the_result_stays_with_its_own() {
    let tree = saved(TREE, "goto 2, b, promote");
    assert_eq!(
        tree,
        "C[Start.];B[hh];W[hg](;B[ii]C[Sharp.]HO[1];W[jj])(;B[ig]C[Usual.];W[ii];B[gi];RE[B+R]))"
    );
    assert_has(&saved(TREE, "goto end, 1 1, promote"), ";B[gi](;W[aa])(;RE[B+R]))");
    let three = "(;GM[4](;B[aa])(;B[bb])(;B[cc]))";
    assert_eq!(saved(three, "delete a, b, promote, undo"), "(;B[cc])(;B[aa])(;B[bb]))");
    assert_eq!(saved(TREE, "goto 2, b, promote, back, b, promote"), saved(TREE, "next"));
}

#[test]
fn a_deletion_can_be_taken_back() {
    let whole = saved(TREE, "next");
    assert_eq!(saved(TREE, "goto 3, delete"), "C[Start.];B[hh];W[hg];B[ii]C[Sharp.]HO[1];W[jj])");
    assert_eq!(saved(TREE, "goto 2, delete b"), "RE[B+R]C[Start.];B[hh];W[hg];B[ig]C[Usual.];W[ii];B[gi])");
    assert_eq!(saved(TREE, "goto 3, delete, delete, delete, save, undo 3"), whole);
    assert_eq!(saved(TREE, "goto 2, delete 2, goto 0, 1 1, undo, undo"), whole);
    assert_eq!(saved(TREE, "delete comment, next, undo"), whole);
    assert_eq!(
        positions(&Folder::with(TREE).study("--json", "goto 4, delete, goto 0, undo, position")),
        ["h8h9i9i7"]
    );
}

#[test]
fn a_position_is_set_up_with_either_side_to_move() {
    let run = run(
        "study --json",
        "setup black 8 8 9 9 white 1 1 turn black\n5 5\nsetup black 1 1 1 1\nsetup h8\nsetup black 1 1\n",
    );
    let setups = Vec::from_iter(run.of_kind("start").iter().map(|start| start["setup"].clone()));
    assert_eq!(setups[1], json!({"first": [[8, 8], [9, 9]], "second": [[1, 1]], "to_move": "first"}));
    assert_eq!(setups[2]["to_move"], "second");
    assert_has(&run.story(), "first 5 5, rejected occupied, rejected syntax");
    let folder = Folder::with(TREE);
    folder.study("", "setup white 1 1 turn white, 2 2, save new.sgf");
    assert_eq!(folder.tree("new.sgf"), "AW[aa]PL[W];W[bb])");
}

#[test]
fn an_illegal_variation_is_named_and_costs_nothing_else() {
    let file = "(;GM[4];B[hh]\n(;W[ii];B[jj])\n(;W[aa];B[hh];W[bb])\n(;W[zzz])\n(;W[cc]))";
    let folder = Folder::with(file);
    let run = folder.study("--json", "next, variation 2, next, back, variation 4, position, save");
    assert_has(&run.err, "file, line 3: After 8 8; 1 1: Move 3 is illegal.");
    assert_has(&run.err, "file, line 4: After 8 8: The variation with \"W[zzz]\" cannot be played.");
    assert_eq!(run.of_kind("illegal")[0]["after"], json!([[8, 8], [1, 1]]));
    assert_eq!((run.of_kind("rejected").len(), positions(&run)), (1, vec!["h8c13".to_owned()]));
    assert_has(&folder.tree("file"), "(;W[aa];B[hh];W[bb])(;W[zzz])(;W[cc])");
}

#[test]
fn the_coach_works_at_any_node_and_a_review_lands_once() {
    let game = "(;GM[4];B[hh];W[aa];B[ih];W[ba];B[jh](;W[ca];B[kh];W[gh];B[lh])(;W[gh]))";
    let folder = Folder::with(game);
    let run = folder.study("--json --nodes 20000", "goto 5, threats, b, analyze, compare 11 8, forbidden");
    assert_eq!(
        ["threat", "analysis", "forbidden", "rejected"].map(|kind| run.of_kind(kind).len()),
        [1, 2, 1, 0]
    );
    folder.study("--nodes 20000", "review, save once.sgf, goto end, review, save twice.sgf");
    let once = folder.tree("once.sgf");
    assert_eq!(once, folder.tree("twice.sgf"));
    assert_has(&once, "(;W[ca]C[");
    assert_has(&once, ";B[lh])(;W[gh]C[This holds out longer.]))");
    assert_eq!(once.matches("]C[This looks better.])").count(), 1, "{once}");
    assert_has(&run_in(folder.0.path(), "replay once.sgf --json", "").story(), "end first line 9");
}

#[test]
fn a_game_in_play_can_be_studied_and_resumed() {
    let run = run("play --json --computer none", "8 8\n9 9\nstudy\nback\n1 1\nposition\nresume\nposition\n");
    assert_eq!(positions(&run), ["h8a15", "h8i7"]);
    assert_eq!(run.of_kind("start").len(), run.of_kind("end").len());
}

#[test]
fn the_computer_does_not_move_in_study() {
    assert_eq!(run("play --json --computer second", "study\n8 8\n").of_kind("move").len(), 1);
}

#[test]
fn games_are_listed_by_page_and_by_player() {
    let many = String::from_iter(
        (1..=40).map(|number| format!("(;PB[Ann {}]PW[Bo];B[hh])", ["Lee", "Ёж"][number % 2])),
    );
    let folder = Folder::with(many);
    let pages =
        folder.study("--json", "games, games 3, games ёж ann, games ЁЖ 2, games 4, games Cy").events();
    let brief = |page: &Value| (page["found"].clone(), page["games"][0]["number"].clone());
    let expected = [(40, 1), (40, 37), (20, 1), (20, 37)].map(|(found, first)| (json!(found), json!(first)));
    assert_eq!(Vec::from_iter(pages[1..5].iter().map(brief)), expected);
    assert!(pages[5]["cause"] == "no-such-page" && pages[6]["cause"] == "no-such-player");
    assert_has(&folder.study("", "games Lee").out, "games 2 shows the next page.");
}

#[test]
fn a_database_is_a_book_whichever_way_its_boards_are_turned() {
    let book = |script: &str| {
        Folder::with(DATABASE).study("--json", script).of_kind("variations").remove(0)["book"].clone()
    };
    let counts = |x, y, [games, first, second, draws]: [u8; 4]| json!({"games": games, "first": first, "second": second, "draws": draws, "x": x, "y": y});
    assert_eq!(
        book("next, variations")["moves"],
        json!([counts(8, 7, [2, 1, 0, 1]), counts(9, 7, [1, 0, 1, 0])])
    );
    // No game has these points: the first two games are this position mirrored, and turned.
    assert_eq!(
        book("h8, g8, g7, variations")["moves"],
        json!([counts(9, 9, [1, 1, 0, 0]), counts(9, 7, [1, 0, 0, 1])].iter().rev().collect::<Vec<_>>())
    );
    assert_eq!(book("setup black h8 g7 white g8, variations")["games"], 2);
    assert_eq!(book("setup black a1, variations")["games"], 0);
    assert_eq!(positions(&Folder::with(DATABASE).study("--json", "next, variations, b, position")), ["h8i9"]);
}

#[test]
fn a_save_to_a_collection_holds_every_change_and_every_other_game() {
    let folder = Folder::with("(;GM[4];B[aa])\n(;GM[4]ZZ[kept];B[bb])\n(;GM[4];B[cc])\n");
    folder.study("--strict", "comment one, game 3, comment three, game 1, comment more, game 2, game 3, save, game 1, 5 5, discard, save");
    let text = fs::read_to_string(folder.0.path().join("file")).unwrap();
    assert_eq!(text.matches("(;").count(), 3, "{text}");
    ["C[one\nmore]", "(;GM[4]ZZ[kept];B[bb])", "C[three]"]
        .into_iter()
        .for_each(|part| assert_has(&text, part));
}

#[test]
fn a_save_never_replaces_what_is_not_its_own() {
    let folder = Folder::with("8 8\n9 9\n");
    fs::write(folder.0.path().join("other.sgf"), TREE).unwrap();
    let run = folder.study("--json", "1 1, save other.sgf, save file, save");
    assert_eq!(run.of_kind("rejected").len(), 1);
    assert_eq!(fs::read_to_string(folder.0.path().join("other.sgf")).unwrap(), TREE);
    assert_eq!(fs::read_to_string(folder.0.path().join("file")).unwrap(), "8 8\n9 9\n");
    assert_eq!(folder.tree("inarow-1.sgf"), "(;B[hh];W[ii])(;B[aa]))");
}

#[test]
fn a_followed_file_holds_every_change() {
    let folder = Folder::with(TREE);
    folder.study("--save out.sgf", "next, 1 1, setup black 2 2");
    assert_has(&folder.tree("out.sgf"), "(;W[aa]))(;FF[4]");
    folder.study("--save file", "comment more");
    assert_has(&folder.tree("file"), "C[Start.more]");
}

#[test]
fn what_is_not_of_a_followed_file_goes_beside_it() {
    let library = include_bytes!("../samples/club.lib");
    let folder = Folder::with(library);
    let run = folder.study("--save file", "setup black 2 2, 3 3, save, paste h8i9, a1");
    assert_has(&run.err, "This game is not one of file, so it is kept in file-1.sgf.");
    assert_has(&run.out, "file-1.sgf");
    assert_has(&folder.tree("file-1.sgf"), "AB[bn]PL[W];W[cm])");
    assert_has(&folder.tree("file-2.sgf"), ";B[hh];W[ig];B[ao])");
    assert_eq!(fs::read(folder.0.path().join("file")).unwrap(), library);
}

#[test]
fn a_discarded_change_is_never_written_and_can_be_had_back() {
    let folder = Folder::with(TREE);
    folder.study("--save out.txt", "1 1, discard, 2 2, save file");
    let tree = folder.tree("file");
    assert!(tree.ends_with("(;B[bb]))") && !tree.contains("B[aa]") && !tree.contains("(;FF"), "{tree}");
    assert_eq!(saved(TREE, "1 1, comment mine, discard, next, undo"), saved(TREE, "1 1, comment mine"));
    assert!(!saved(TREE, "1 1, discard, 2 2, undo, next, undo").contains("B[aa]"));
}

#[test]
fn resume_goes_round_all_unsaved_work() {
    let script = "a1, game 2, b2, game 3, c3, resume, position, resume, position, resume, position";
    let folder = Folder::with("(;XS[labels:letters])".repeat(3));
    assert_eq!(positions(&folder.study("--json", script)), ["b2", "a1", "c3"]);
    let shown = folder.study("", "a1, game 2, b2, save two.sgf, game 1, game 2, position").out;
    assert_has(&shown, "this game alone, without the others of its file.\nAnother game has unsaved changes");
    assert_has(&shown, "position\nb2\n");
}

#[test]
fn flags_are_for_the_file_that_they_came_with_and_a_paste_keeps_the_rule() {
    let folder = Folder::with(TREE.repeat(2));
    fs::write(folder.0.path().join("other.sgf"), "(;RU[1];B[hh])").unwrap();
    let run = folder.study("--json --rule renju", "game 2, load other.sgf, paste h8i9");
    let rules = Vec::from_iter(run.of_kind("start").iter().map(|start| start["rule"].clone()));
    assert_eq!(rules, ["renju", "renju", "standard", "standard"]);
}

#[test]
fn a_variation_that_cannot_be_played_never_becomes_the_game() {
    let file = "(;GM[4](;B[hh];W[ii])(;AB[aa][bb]AW[cc];B[dd]))";
    assert_eq!(saved(file, "next, delete"), "(;)(;AB[aa][bb]AW[cc];B[dd]))");
    assert_eq!(saved(file, "next, delete, 5 5, undo, undo"), saved(file, "next"));
    assert_eq!(saved("(;B[hh](;W[ii])(;W[zzz]))", "goto end, delete"), ";B[hh](;)(;W[zzz]))");
}

#[test]
fn a_library_is_saved_as_a_library() {
    let folder = Folder::with(include_bytes!("../samples/club.lib"));
    folder.study("--strict", "goto 1, a1, comment new, save");
    assert!(fs::read(folder.0.path().join("file")).unwrap().ends_with(b"\xe1\x48new\0"));
}

#[test]
fn paste_takes_any_text_form_in_play_and_in_study() {
    let texts = [
        "paste\nhttps://www.gomocalc.com/#/h8i9j10\n.",
        "paste https://www.playok.com/p/?g=gm+h8i9j10#2",
        "paste\n(;GM[4]\n;B[hh];W[ig]\n\n;B[jf])\n . ",
        "paste\n[Black \"a\"]\n\n1. h8 i9 2. j10\n.",
        "paste\n15\n15\n3\n7 7\n6 8\n5 9\n.",
        "paste h8_i9_j10",
    ];
    for (text, command) in texts.into_iter().flat_map(|text| [(text, "play"), (text, "study")]) {
        assert_eq!(
            positions(&run(&format!("{command} --json"), format!("{text}\nposition\n"))),
            ["h8i9j10"],
            "{text}"
        );
    }
    let refused = run("play --json", "8 8\npaste\nquit\n1 1 1\n.\nposition\n");
    assert_eq!((refused.of_kind("rejected").len(), positions(&refused)), (1, vec!["h8".to_owned()]));
    assert_has(&run("play", "https://www.gomocalc.com/#/h8i9\n").out, "type paste and then the link");
}

#[test]
fn numbers_stand_beside_the_stones() {
    let shown = run("play --numbers on --glyphs ascii", "8 8 9 8 1 1 1 2 1 3 1 5 1 6 1 7 3 3 10 8\n").out;
    assert_has(&shown, ".   X1  O2 (O10).   .");
    assert_has(&run("play tictactoe --numbers on", "1 1 2 1\n").out, "│ X1│ O2│");
    assert_has(
        &run("play gomoku 26 --numbers on", "1 1\n").out,
        "Move numbers need a window 81 columns wide.",
    );
}

#[test]
fn the_plain_help_has_one_line_on_study() {
    let help = run("play", "help\nhelp all\n").out;
    assert_eq!(
        help.lines()
            .filter(|line| ["study", "paste", "variation"].iter().any(|word| line.contains(word)))
            .count(),
        1
    );
    assert_has(&run("study", "help\n").out, "promote");
}

#[test]
fn no_text_of_a_file_reaches_the_terminal_as_a_control_code() {
    let bad = "a\x1b]0;x\x07\u{9b}\u{202e}b";
    let escaped = bad.replace(']', "\\]");
    let game = format!(
        "(;PB[{escaped}]DT[{escaped}]EV[{escaped}]C[{escaped}]LB[aa:{escaped}][hh:{escaped}](;B[hh]C[{escaped}])(;B[{escaped}]))"
    );
    let run = Folder::with(game.repeat(2)).study("", "variations, games, comment, next, games \x1b");
    assert!(!(run.out + &run.err).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']));
}
