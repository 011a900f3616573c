//! Short forms, slips and keyboard layouts.

use crate::support::{assert_has, run, story};

#[test]
fn short_and_foreign_forms_of_undo_and_quit() {
    for undo in ["u", "back", "назад", "гтвщ", "Г", "悔棋"] {
        assert_eq!(
            story("", &format!("8 8\n{undo}\nq\n8 8")),
            "start, first 8 8, undo 0, end unfinished stopped 0"
        );
    }
}

#[test]
fn a_letter_with_a_number_is_still_a_point() {
    assert_has(&story("--size 21", "q 8\nu, 2\n\"q\",\"3\""), "first 17 14, second 21 20, first 17 19");
}

#[test]
fn two_digits_are_a_move_on_a_small_board_only() {
    assert_has(
        &story("tictactoe", "22\n１３\n2\n22\n40"),
        "first 2 2, second 1 3, rejected off-board, rejected off-board",
    );
    assert_has(&story("tictactoe --order yx --moves 13", ""), "first 3 1");
    assert_has(&story("gomoku19", "12\n3\n22"), "first 12 3, rejected off-board");
    for (typed, meant) in [("22", "2 2"), ("810", "8 10"), ("1010", "10 10"), ("111", "1 11 or 11 1")] {
        assert_has(&run("play", typed).out, &format!("Did you mean {meant}?"));
    }
    assert!(!run("play", "20").out.contains("Did you mean"));
}

#[test]
fn the_token_at_fault_is_named_and_no_move_is_suggested() {
    for (typed, blamed) in
        [("1o 5", "\"1o\""), ("l0 5", "\"l0\""), ("8 8 9 1O", "\"1O\""), ("р8", "\"р\" is not a Latin")]
    {
        assert_has(&run("play", typed).out, &format!("Line 1: {blamed}"));
    }
    for typed in ["og", "gp", "blakc", "pas", "tow", "whit", "1o"] {
        let text = run("play", typed).out;
        assert!(
            ["go", "black", "white", "pass", "two"]
                .iter()
                .all(|verb| !text.contains(&format!("mean {verb}?")))
        );
        assert_has(&text, &format!("Line 1: \"{typed}\""));
    }
}

#[test]
fn the_russian_layout_types_commas_commands_and_the_menus_letters() {
    assert_has(&story("tictactoe", "2б2\n1ж 3"), "first 2 2, second 1 3");
    assert_has(&run("", "ыуе ышяу 4\nп\n0\nс 1").out, "Tic-tac-toe 4x4: 4 in a row wins\n     1");
}

#[test]
fn settings_are_typed_and_shown_in_the_language() {
    for line in [
        "设定 棋盘大小 4",
        "设置棋盘大小4",
        "задать размер доски 4",
        "задать размер 4",
        "set board size 4",
        "2\n棋盘大小 4",
    ] {
        assert_has(&run("", line).out, "Board size: 4x4.");
    }
    assert_has(&run("--lang ru", "задать компьютер играет за обоих").out, "Компьютер играет: за обоих.");
    assert_has(&run("--lang zh", "set rule renju").out, "规则：连珠。");
    assert_has(&run("", "set level -3\nset seed -1\nset level").out, "level is 3");
    assert_eq!(run("--json", "set level -3\nset seed -1").story(), "rejected syntax, rejected syntax");
}

#[test]
fn auto_takes_a_key_out_of_the_file() {
    let home = tempfile::tempdir().unwrap();
    let script = "set level 5\nset labels letters\nset game renju\nset level auto\nset game auto\n";
    crate::support::run_in(home.path(), "--config s.toml", script);
    assert_eq!(std::fs::read_to_string(home.path().join("s.toml")).unwrap(), "labels = \"letters\"\n");
}

#[test]
fn p_asks_for_another_puzzle_unless_it_is_a_column() {
    let puzzles = |arguments: &str| {
        run(&format!("puzzle --level 1 --seed 1 --json {arguments}"), "p 1").story().matches("puzzle").count()
    };
    assert_eq!([puzzles(""), puzzles("--size 19"), puzzles("--size 19 --labels letters")], [2, 2, 1]);
}

#[test]
fn no_name_is_guessed_from_words_that_run_together() {
    assert_has(&story("", "名字是什么"), "start, rejected syntax");
    assert_has(&story("", "8 8\n保存我的棋谱.sgf"), "first 8 8, rejected syntax");
}

#[test]
fn a_point_can_be_typed_as_the_game_tells_it() {
    for typed in ["column 2, row 3.", "row 1 column b", "столбец 2, строка 3", "第 2 列第 3 行", "第2列第3行"]
    {
        assert_has(&story("tictactoe", typed), "start, first 2 3,");
    }
    assert_has(&story("tictactoe", "column 2 row 4\ncolumn 2"), "start, rejected syntax, column 2,");
}
