//! Study: looking a position or a text up, turning the view, and marks and labels.

use std::fs;

use inarow::rules::{Game, Point};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Run, assert_has, play_picks, rules, run_in, seeded};

/// h8 h9 j10, and then i9 with a comment or g9 with a label.
const LIBRARY: &str = "(;GM[4]SZ[15]RU[4]XS[labels:letters];B[hh];W[hg];B[jf]C[Flower.]LB[gg:b]\
    (;W[ig]C[The best reply.];B[ih])(;W[gg]HO[1]))";

struct Studied {
    run: Run,
    /// The file afterwards, on one line.
    file: String,
}

/// The lines of `script` are separated by commas.
fn study(content: &str, flags: &str, script: &str) -> Studied {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("file.sgf");
    fs::write(&path, content).unwrap();
    let run = run_in(home.path(), &format!("study file.sgf {flags}"), script.replace(", ", "\n") + "\n");
    assert_eq!(run.status, 0, "{}", run.err);
    Studied { run, file: fs::read_to_string(path).unwrap().replace('\n', "") }
}

fn events(content: &str, script: &str, kind: &str, field: &str) -> Vec<Value> {
    let run = study(content, "--json --labels letters", script).run;
    run.of_kind(kind).iter().map(|event| event[field].clone()).collect()
}

/// The continuations that the last `variations` gives, as `h8 i9`.
fn continuations(content: &str, script: &str) -> String {
    let moves = events(content, &format!("{script}, variations"), "variations", "moves").pop().unwrap();
    let name = |point: &Value| match point.as_array() {
        Some(pair) => {
            lettered(Point::new(pair[0].as_i64().unwrap() as i32, pair[1].as_i64().unwrap() as i32))
        }
        None => "other".to_owned(),
    };
    Vec::from_iter(moves.as_array().unwrap().iter().map(name)).join(" ")
}

fn lettered(point: Point) -> String {
    format!("{}{}", char::from(b'a' + point.x as u8 - 1), 16 - point.y)
}

fn sgf_of_line(points: &[Point]) -> String {
    let letter = |line: i32| char::from(b'a' + line as u8 - 1);
    let moves = points.iter().zip(["B", "W"].into_iter().cycle());
    String::from_iter(moves.map(|(point, side)| format!(";{side}[{}{}]", letter(point.x), letter(point.y))))
}

/// One of the eight images of a point on 15x15.
fn image(Point { x, y }: Point, symmetry: usize) -> Point {
    let (x, y) = [(x, y), (16 - x, y), (x, 16 - y), (16 - x, 16 - y)][symmetry % 4];
    if symmetry < 4 { Point::new(x, y) } else { Point::new(y, x) }
}

#[test]
fn a_position_is_found_however_it_came_onto_the_board() {
    for script in ["paste h8h9f10", "h8 h9 f10", "setup black f10 h8 white h9", "paste f10h9h8"] {
        assert_eq!(continuations(LIBRARY, script), "g9 i9", "{script}");
    }
    assert_eq!(continuations(LIBRARY, "paste h8i8j6"), "i7 i9");
    assert_eq!(continuations(LIBRARY, "paste h8h9f10, paste h8h9f10g9"), "g8");
    assert_eq!(continuations(LIBRARY, "paste h8h9f10, a"), "g8");
    assert_eq!(continuations(LIBRARY, "paste h8h9f11"), "");
    assert_eq!(continuations(LIBRARY, "setup black f10 h8 white h9 turn black"), "");
}

#[test]
fn comments_labels_and_marks_come_with_the_position() {
    let shown = study(LIBRARY, "--board off", "paste h8h9f10").run.out;
    for part in ["turned or mirrored", "Flower.", "g9", "The best reply.", "i9 (\"b\", marked)"] {
        assert_has(&shown, part);
    }
}

#[test]
fn a_pasted_game_is_told_where_it_leaves_the_tree() {
    assert_has(&study(LIBRARY, "", "paste h8h9f10a1b2c3").run.out, "up to move 3.");
    assert!(!study(LIBRARY, "", "paste h8h9f10").run.out.contains("up to move"));
}

#[test]
fn a_mirror_image_of_a_listed_move_is_not_listed_again() {
    let tree = "(;GM[4];B[hh](;W[hg];B[hf];W[ig])(;W[hi];B[hj];W[gi]C[Same.]))";
    assert_eq!(continuations(tree, "goto 3"), "i9");
    assert_has(&study(tree, "", "goto 3, variations").run.out, "Same.");
}

#[test]
fn looking_up_follows_the_trees_edits_and_makes_none() {
    assert_eq!(study(LIBRARY, "", "paste h8h9f10, a, find, 1, rotate, find best, 1").file, LIBRARY);
    assert_eq!(continuations(LIBRARY, "goto 3, delete a, goto 0, h8 h9 f10"), "i9");
    assert_eq!(continuations(LIBRARY, "goto 3, delete, h8, h9, f10"), "");
    assert_eq!(continuations(LIBRARY, "a1 b1 c1, undo 3, a1 b2 c5 d7, goto 0, c5 b2 a1"), "d7");
    let refused = events(LIBRARY, "h8 h9 f10, delete a, next", "rejected", "cause");
    assert_eq!(refused, [json!("belongs-elsewhere"), json!("at-end")]);
}

#[test]
fn a_line_through_a_forbidden_point_is_not_the_same_position() {
    // i8 makes two open threes if it comes before k8 has made one of them a four.
    let black = |order: [&str; 6]| {
        let white = ["aa", "ca", "ea", "ga", "ia", "ka"];
        String::from_iter(order.iter().zip(white).map(|(black, white)| format!(";B[{black}];W[{white}]")))
    };
    let line = black(["gh", "hh", "ig", "if", "ih", "kh"]);
    let legal_order = "paste g8a15h8c15i9e15i10g15k8i15i8k15";
    assert_eq!(continuations(&format!("(;RU[4]{line};B[jh])"), legal_order), "");
    assert_eq!(continuations(&format!("(;RU[0]{line};B[jh])"), legal_order), "j8");
}

#[test]
fn an_opening_is_the_same_only_at_the_same_step() {
    let tree = "(;RU[4]XO[yamaguchi];B[hh];W[hg];B[jf](;XN[2];XC[white];W[ig];XF[aa])(;XN[3];XC[white];W[ig];XF[bb]))";
    assert_eq!(events(tree, "next 6, find", "found", "lines"), [json!([])]);
    let passes = "(;RU[4](;B[hh];W[];B[ii];W[aa];B[bb])(;B[hh];W[aa];B[ii];W[]))";
    assert_eq!(continuations(passes, "b, goto end"), "");
}

#[test]
fn find_lists_texts_and_other_orders_and_a_number_goes_there() {
    let found = events(LIBRARY, "find FLOWER, find b, find nothing, f10 h9 h8, find", "found", "lines");
    assert_eq!(found, [json!(["h8h9j10"]), json!(["h8h9j10i9", "h8h9j10g9"]), json!([]), json!(["h8h9j10"])]);
    for (script, position) in [("find b, 2", "h8h9j10g9"), ("paste h8h9f10, find, 1", "h8h9j10")] {
        assert_eq!(events(LIBRARY, &format!("{script}, position"), "position", "moves"), [json!(position)]);
    }
    let refused = study(LIBRARY, "", "find best, 2, next 3, delete a, 1").run.out;
    assert_has(&refused, "have the numbers 1 to 1.");
    assert_has(&refused, "has been deleted since.");
}

#[test]
fn the_view_turns_and_the_file_does_not() {
    let script = "goto 3, rotate, position, mirror, position, mirror, rotate, rotate, rotate, position";
    assert_eq!(
        events(LIBRARY, script, "position", "moves"),
        [json!("h8i8j6"), json!("h8g8f6"), json!("h8h9j10")]
    );
    assert_eq!(continuations(LIBRARY, "goto 3, mirror"), "g9 i9");
    assert_eq!(
        study(LIBRARY, "", "goto 3, mirror, a2, save").file,
        study(LIBRARY, "", "goto 3, o2, save").file
    );
    let wide = "(;SZ[7:5]XW[4];B[aa])";
    assert_eq!(events(wide, "next, rotate, position", "position", "moves"), [json!("g1")]);
    assert_eq!(events("(;SZ[20]XO[pro])", "rotate", "rejected", "cause"), [json!("cannot-turn")]);
}

#[test]
fn play_and_reviews_get_the_board_as_the_file_has_it() {
    let script = "a1 a2\nstudy\nmirror\nresume\nposition\n";
    let run = run_in(tempfile::tempdir().unwrap().path(), "play tictactoe --json", script);
    assert_eq!(run.of_kind("position")[0]["moves"], "a1a2");
    let lost = "(;SZ[3];B[bb];W[ab];B[aa];W[ca];B[cc])";
    assert_eq!(study(lost, "", "rotate, review, save").file, study(lost, "", "review, save").file);
}

#[test]
fn marks_and_labels_survive_in_an_sgf_and_in_a_library() {
    for name in ["out.sgf", "out.lib"] {
        let script = format!(
            "goto 4, mark, label a:] 好, back, b, label c, delete mark, save {name}, load {name}, goto 3"
        );
        let out = study(LIBRARY, "--board off", &script).run.out;
        let reopened = out.rsplit_once("Saved as").unwrap().1;
        assert_has(reopened, "i9 (\"a:] 好\", marked)");
        assert_has(reopened, "g9 (\"c\")");
    }
}

#[test]
fn a_label_or_a_mark_that_is_replaced_or_deleted_can_be_had_back() {
    let script = "goto 3, b, label new, undo, label, delete label, label, undo, label";
    assert_eq!(events(LIBRARY, script, "label", "text"), [json!("new"), json!("b"), json!("b")]);
    assert_has(&study(LIBRARY, "", "goto 3, b, delete mark, undo, save").file, "HO[1]");
    assert_eq!(
        events(LIBRARY, "mark, label a", "rejected", "cause"),
        [json!("no-move-here"), json!("no-move-here")]
    );
}

#[test]
fn a_label_survives_when_its_move_is_merged_with_a_restored_line() {
    assert_eq!(
        events(LIBRARY, "next 2, delete, h9, label new, undo, label", "label", "text"),
        [json!("new"), json!("new")]
    );
}

#[test]
fn a_comment_is_not_hidden_by_one_that_contains_it() {
    let tree = "(;GM[4];B[hh];W[hg](;B[ig]C[Not winning])(;B[gg]C[winning]))";
    assert_eq!(events(tree, "next 3", "comment", "text"), [json!("Not winning\nwinning")]);
}

#[test]
fn a_note_on_a_pasted_game_is_said_not_to_be_in_the_file() {
    for note in ["comment a", "mark", "label a"] {
        assert_has(&study(LIBRARY, "", &format!("paste h8h9f10, {note}")).run.out, "not in the file");
        assert!(!study(LIBRARY, "", &format!("goto 3, {note}")).run.out.contains("not in the file"));
    }
}

#[test]
fn the_position_on_the_screen_is_saved_as_a_picture() {
    let home = tempfile::tempdir().unwrap();
    for (name, script) in [("turned.svg", "a1 b2\nmirror"), ("plain.svg", "o1 n2")] {
        run_in(home.path(), "study", format!("{script}\ncomment Look.\nsave {name}\n"));
    }
    let [turned, plain] =
        ["turned.svg", "plain.svg"].map(|name| fs::read_to_string(home.path().join(name)).unwrap());
    assert!(turned.starts_with("<svg") && turned.contains("Look.") && turned == plain, "{turned}");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_image_of_a_line_in_any_order_gets_its_continuation(
        picks in vec(any::<usize>(), 7..16),
        symmetry in 0..8_usize,
        shift in 0..3_usize,
    ) {
        let mut game = Game::new(rules(15, 15, 5));
        play_picks(&mut game, &picks);
        let line = Vec::from_iter(game.history().iter().filter_map(|turn| turn.action.point()));
        let (next, before) = line.split_last().unwrap();
        let mut pasted = Vec::from_iter(before.iter().map(|&point| lettered(image(point, symmetry))));
        // Moving whole pairs keeps the colours.
        pasted[..6].rotate_left(2 * shift);
        let script = format!("paste {}", pasted.concat());
        let tree = format!("(;GM[4]{})", sgf_of_line(&line));
        prop_assert_eq!(continuations(&tree, &script), lettered(image(*next, symmetry)));
        let book = events(&tree.repeat(2), &format!("{script}, variations"), "variations", "book").remove(0);
        let next = image(*next, symmetry);
        prop_assert_eq!(&book["moves"], &json!([{"games": 2, "first": 0, "second": 0, "draws": 0, "x": next.x, "y": next.y}]));
    }
}
