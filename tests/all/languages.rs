//! English, Chinese and Russian.

use unicode_width::UnicodeWidthStr;

use crate::support::{assert_has, command, finish, run, story};

/// A walk through every screen.
const TOUR: &str = "help\n2\n1\n0\n0\nplay renju\nhelp\nrules\n\nh8 a1 i8 a3 j9 a5 j10 a7\nj8\nforbidden\nthreats\nhint\nset warn on\nresign\n\
    review\nretry\nplay tictactoe\na1 b2 b1\nc3\nno\nprogress\nplay caro\nrules\nmenu\nc 1\n8 8\nmenu\np 1\n1 1\nsolution\nstones\nrow 8\n";

#[test]
fn every_screen_fits_80_columns_in_every_language() {
    for (language, term) in [("en", "double three"), ("zh", "禁手"), ("ru", "вилка 3x3")] {
        let text = run(&format!("--lang {language} --seed 1 --nodes 5000"), TOUR).out;
        assert_has(&text, term);
        assert_eq!(text.lines().find(|line| line.width() > 80), None);
    }
}

#[test]
fn json_is_the_same_in_every_language() {
    let events = |language| run(&format!("--json --lang {language} --seed 1 --nodes 5000"), TOUR).out;
    assert_eq!([events("zh"), events("ru")], [events("en"), events("en")]);
}

#[test]
fn the_locale_chooses_the_language() {
    for (locale, name) in [
        ("zh_CN.UTF-8", "井字棋"),
        ("ru_RU.utf8", "Крестики-нолики"),
        ("de_DE.UTF-8", "Tic-tac-toe"),
        ("ru_RU.KOI8-R", "Tic-tac-toe"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut command = command(home.path());
        command.env("LANG", locale).args(["--size", "3"]);
        assert_has(&finish(command, "").out, name);
    }
}

#[test]
fn commands_are_taken_in_the_language_and_in_english() {
    for (language, commands) in
        [("zh", "悔棋２\n恢复 1\nundo\n认输"), ("ru", "Отмена 2\nвернуть\nотменить\nСДАТЬСЯ")]
    {
        let story = story(&format!("--lang {language}"), &format!("h8 h9\n{commands}"));
        assert!(story.ends_with("undo 0, first 8 8, undo 0, end second resigned 0"), "{story}");
    }
}

#[test]
fn russian_counts_take_their_right_forms() {
    for (count, phrase) in
        [(1, "1 камень"), (2, "2 камня"), (5, "5 камней"), (11, "11 камней"), (21, "21 камень")]
    {
        let stones: String = ('a'..='z').take(count).map(|column| format!("[{column}a]")).collect();
        assert_has(&run("replay - --lang ru --board off", format!("(;SZ[26]XW[26]AB{stones})")).out, phrase);
    }
}

#[test]
fn each_language_keeps_its_own_punctuation_and_capitals() {
    let text = run("--lang zh --seed 1 --nodes 5000", TOUR).out;
    let sentences = || text.lines().filter(|line| line.ends_with('。') && !line.contains("  "));
    let stray = ["。 ", "： ", "方 ", ", "].map(|stray| sentences().find(|line| line.contains(stray)));
    assert_eq!(stray, [None; 4]);
    let text = run("play --lang ru", "h8\nсловечко\nresign").out;
    for sentence in
        ["Ход 1: чёрные ●", "«словечко» — не ход и не команда", "Белые ○ сдаются.\nЧёрные ● выигрывают."]
    {
        assert_has(&text, sentence);
    }
}

#[test]
fn chinese_leaves_a_space_beside_a_latin_name_only() {
    assert_has(&run("--lang zh --names 小明,Bo", "1\nresign").out, "比分：小明胜 0 局，Bo 胜 1 局");
}
