//! Ordinary files that other programs write in ways of their own.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::support::{assert_has, run, run_in};

fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\0", &[0xff; 10][..], nodes].concat()
}

/// The games as SGF, without their roots' properties, and what was said on standard error.
fn converted(input: impl Into<Vec<u8>>) -> (String, String) {
    let run = run("convert - -", input);
    (run.out.replace('\n', ""), run.err)
}

fn start_of(input: &str) -> Value {
    run("replay - --json", input).of_kind("start").remove(0)
}

#[test]
fn a_library_is_read_to_the_end_of_its_file_as_renlib_reads_it() {
    for (bytes, nodes) in [
        (library(b"\x78\0\x79\0"), ";B[hh];W[ih])"),
        (library(b"\x78\0\x68\x80\x69\x80\x87\x40"), ";B[hh];W[hg];B[ig];W[gi])"),
        (library(b"\x78\0\x87\x40\n"), ";B[hh];W[gi])"),
        (library(b"\x78\x20Goo\xe4\x69\0\x57\x40"), ";B[hh]C[Good];W[ig];B[gf])"),
        (library(b"\x78\x60p}\xa1\0"), ";B[hh]C[på!])"),
        (b"\x78\0\x69\0\x57\x40".to_vec(), ";B[hh];W[ig];B[gf])"),
    ] {
        assert_has(&converted(bytes).0, nodes);
    }
    assert_has(&converted(library(b"\x78\0\x68\xc0")).1, "announces more moves");
    assert_has(&converted(library(b"\x78\0\x79\0")).1, "announces more moves");
    assert!(!converted(library(b"\x78\0\x79\x40")).1.contains("announces"));
    assert_has(&converted("x=8 y=8").0, ";B[hh])");
}

#[test]
fn a_new_library_gets_a_code_page_that_holds_its_comments_or_a_warning() {
    let russian = "Самое частое начало, чёрные ходят первыми";
    let chinese = "这是最常见的开局，黑棋先手。";
    for (comment, flags, encoding) in [
        (russian, "", Some(encoding_rs::WINDOWS_1251)),
        (chinese, "", Some(encoding_rs::GBK)),
        (russian, "--encoding cp866", Some(encoding_rs::IBM866)),
        ("Ход 🙂", "", None),
    ] {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("in.sgf"), format!("(;RU[4];B[hh]C[{comment}])")).unwrap();
        let written = run_in(home.path(), &format!("convert in.sgf out.lib {flags}"), "");
        assert_eq!(written.err.contains("RenLib shows garbled"), encoding.is_none(), "{}", written.err);
        let bytes = fs::read(home.path().join("out.lib")).unwrap();
        let wanted = encoding.unwrap_or(encoding_rs::UTF_8).encode(comment).0;
        assert!(bytes.windows(wanted.len()).any(|part| *part == *wanted), "{comment}");
        assert_has(&run_in(home.path(), &format!("convert out.lib - {flags}"), "").out, comment);
    }
}

#[test]
fn a_link_gives_its_set_up_stones_and_names_what_is_not_understood() {
    let setup = json!({"first": [[8, 8], [9, 8], [10, 8], [7, 9]], "second": [[11, 8], [1, 15], [1, 13]], "to_move": "second"});
    for link in [
        "https://renju-note.com/#b:H8I8J8G7,w:K8A1A3",
        "https://lfz084.github.io/renju.html#&H8I8J8G7&K8A1A3&15&0",
    ] {
        assert_eq!(start_of(link)["setup"], setup, "{link}");
    }
    assert_has(&converted("https://renju-note.com/#g:H8H9J10I9G9,c:5").0, ";B[hh];W[hg];B[jf];W[ig];B[gg])");
    assert_has(&converted("https://renjuportal.com/board?mvs=777695").0, ";B[hh];W[hg];B[jf])");
    assert_eq!(start_of("https://lfz084.github.io/renju.html#G7&&&13&0")["width"], 13);
    assert_has(&converted("https://renju-note.com/#g:H8H9,p:A1").1, "is left out: \"p:A1\"");
    assert_has(&converted("https://example.com/?black=h8i8j8&white=a1a3").1, "is left out: \"a1a3\"");
}

#[test]
fn the_stones_and_rules_of_servers_are_read() {
    let quest = "(;GM[4]SZ[15]RE[B+];QPR[hh,hg,ih];QSLW[aa];B[jh];W[ac];B[kh];W[ae];B[lh])";
    let end = run("replay - --json", quest).of_kind("end").remove(0);
    assert_eq!((&end["result"], &end["moves"]), (&json!("first"), &json!(9)));
    for (input, rule) in [
        ("(;GM[5]GN[Bo-Ann(B) : RIF rule]SZ[15];B[hh];W[hg];B[tt];W[tt])", "renju"),
        ("(;GM[4]GN[Bo-Ann(B) : RIF rule]SZ[15];B[hh])", "freestyle"),
        ("(;XR[STANDARD];B[hh])", "standard"),
        ("(;RU[連珠];B[hh])", "renju"),
        ("(;B[hh];W[];B[ii])", "renju"),
        ("h8h9j10passi9", "renju"),
    ] {
        assert_eq!(start_of(input)["rule"], rule, "{input}");
    }
}

#[test]
fn a_small_fault_in_an_sgf_is_read_with_a_warning() {
    for (input, read, warning) in [
        ("(;B[hh];W[resign])", "RE[B+R]", "is read as a resignation"),
        ("(;PB[Ann[3d]]PW[Bo];B[hh])", "PB[Ann[3d\\]]PW[Bo]", "has a bracket that is not escaped"),
        ("(;B[hh]C[see [1] here];W[ii])", "C[see [1\\] here];W[ii]", "has a bracket that is not escaped"),
        ("(;B[hh];W[ii]\n", ";B[hh];W[ii])", "lacks its last )"),
    ] {
        let (out, err) = converted(input);
        assert_has(&out, read);
        assert_has(&err, warning);
    }
    assert_eq!(converted("(;C[a [ b];B[hh]LB[cc:1\\:0])").1, "");
    assert_has(&converted("(;B[hh]LB[cc:1\\:0])").0, "LB[cc:1\\:0]");
}

#[test]
fn one_bad_game_costs_only_itself_and_is_named() {
    let games = "(;GM[4];B[aa])\n(;GM[4];B[bb]?!;W[cc])\n(;GM[4];B[dd]\n(;GM[4];B[ee])\n";
    let written = run("convert - -", games);
    assert_eq!(written.status, 1);
    assert_has(&written.err, "Game 2 is passed over.");
    assert_eq!(
        Vec::from_iter(written.out.lines().filter(|line| line.starts_with(";B"))),
        [";B[aa])", ";B[dd])", ";B[ee])"]
    );
}

#[test]
fn a_game_that_is_added_does_not_become_part_of_an_unclosed_one() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("g.sgf"), "(;B[aa];W[bb]").unwrap();
    run_in(home.path(), "play", "load g.sgf\nplay\n8 8\nsave g.sgf");
    let ends = run_in(home.path(), "replay g.sgf --json", "").of_kind("end");
    assert_eq!(Vec::from_iter(ends.iter().map(|end| &end["moves"])), [1, 2]);
}

#[test]
fn a_psq_that_ends_within_a_move_is_cut_short() {
    let start = "Piskvorky 20x20, 11:11, 0\n10,10,5\n";
    for cut in ["10,1", "10,11,", "10"] {
        assert_has(&run("replay -", format!("{start}{cut}")).err, "line 3: The file is cut short here.");
    }
    for whole in ["10,1\n", "10,11,7", "-1"] {
        assert_eq!(run("replay -", format!("{start}{whole}")).status, 0, "{whole}");
    }
}

fn database(rule: &str, games: &str) -> String {
    format!(
        "<database><rules><rule id=\"1\" name=\"{rule}\"/></rules><players>\
         <player id=\"1\" name=\"Ann\" surname=\"Example\" native_name=\"安\"/></players><games>{games}</games></database>"
    )
}

fn game(moves: &str, offers: &str) -> String {
    format!("<game rule=\"1\" black=\"1\" bresult=\"1\" alt=\"{offers}\"><move>{moves}</move></game>")
}

#[test]
fn a_database_names_its_rules_in_its_own_way() {
    let played = game("h8 h9 i8 g8 i9 f7", "g9");
    for (name, rule, opening) in [
        ("Classic", "renju", "rif"),
        ("Taraguchi", "renju", "free"),
        ("Super Taraguchi-10", "renju", "free"),
        ("Rejection", "renju", "free"),
        ("Swap gomoku + Taraguchi-10", "renju", "free"),
        ("Gomoku - Pro", "standard", "free"),
    ] {
        let start = start_of(&database(name, &played));
        assert_eq!((&start["rule"], &start["opening"]), (&json!(rule), &json!(opening)), "{name}");
    }
    let (out, err) = converted(database("Taraguchi", &played));
    assert_has(&out, "(;B[ig];W[fi])(;B[gg])");
    assert_eq!(err, "");
}

#[test]
fn a_packed_database_is_read_and_its_bad_games_are_left_out_of_a_library() {
    let games = [game("h8 h9", ""), game("h8 ??", ""), game("h8 p16", ""), game("h8 i9", "")].concat();
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(database("Sakata", &games).as_bytes()).unwrap();
    let packed = packed.finish().unwrap();
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("all.rif.gz"), &packed).unwrap();

    let written = run_in(home.path(), "convert all.rif.gz book.lib", "");
    assert_has(&written.err, "Game 2 is passed over.");
    assert_has(&written.err, "Game 3 is passed over.");
    assert_has(
        &run_in(home.path(), "convert book.lib -", "").out.replace('\n', ""),
        ";B[hh](;W[hg])(;W[ig]))",
    );
    assert_eq!(run_in(home.path(), "study all.rif.gz --json", "games 安").of_kind("games")[0]["found"], 3);
    assert_has(&run("replay -", &packed[..packed.len() / 2]).err, "cut short");
}

#[test]
fn a_binary_position_is_named_as_a_format_that_is_not_read() {
    assert_has(&run("replay -", [3, 112, 113, 128]).err, "binary .pos format");
}

#[test]
fn a_loaded_game_has_the_names_of_its_record() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("g.sgf"), "(;XO[swap1]PB[Ann]PW[Bo];B[hh];XC[white];W[ii])").unwrap();
    let shown = run_in(home.path(), "play --load g.sgf", "9 8").out;
    assert_has(&shown, "White ○ (Bo) to move");
    assert!(!shown.contains("Player 2"), "{shown}");
}

#[test]
fn a_review_takes_every_game_of_a_file() {
    let games = "(;GM[4]SZ[3]XW[3];B[aa];W[ba];B[bb])(;GM[4]SZ[3];B[zz])(;GM[4]SZ[3]XW[3];B[bb])";
    let reviewed = run("review - --json", games);
    assert_eq!((reviewed.of_kind("review").len(), reviewed.status), (2, 1));
    assert_has(&reviewed.err, "Game 2 is passed over.");
    assert_eq!(run("review - --json --game 3", games).of_kind("review").len(), 1);
}

#[test]
fn a_picture_has_numbered_stones_and_keeps_the_records_text_as_text() {
    let home = tempfile::tempdir().unwrap();
    let record = "(;PB[<b>Ann & co]AB[aa];B[hh];W[ii]C[</text><script>\u{1b}]LB[jj:A];B[kk])";
    fs::write(home.path().join("g.sgf"), record).unwrap();
    assert_eq!(run_in(home.path(), "convert g.sgf g.svg --move 2", "").status, 0);
    let svg = fs::read_to_string(home.path().join("g.svg")).unwrap();
    assert_eq!(svg.matches("r=\"18\"").count(), 3);
    for text in
        ["fill=\"white\">1<", "fill=\"black\">A<", "&lt;b&gt;Ann &amp; co", ">&lt;/text&gt;&lt;script&gt;<"]
    {
        assert_has(&svg, text);
    }
    assert_eq!(run_in(home.path(), "convert g.sgf g.svg", "").status, 1);
    assert_eq!(run_in(home.path(), "convert g.sgf h.sgf --move 2", "").status, 2);
}

#[test]
fn an_encoding_is_taken_from_the_file_by_any_usual_name() {
    let in_gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    for (bytes, name) in [
        (in_gbk("(;CA[GB2312]PB[谢伟];B[hh])"), "PB[谢伟]"),
        (in_gbk("(;CA[cp936]PB[曹冬];B[hh])"), "PB[曹冬]"),
        ("(;CA[GB2312]PB[曹冬];B[hh])".into(), "PB[曹冬]"),
        ("(;CA[ISO-8859-1]PB[Иван];B[hh])".into(), "PB[Иван]"),
        (["(;CA[UTF-8]PB[曹冬];B[hh])\n(;GM[4];B[hh]C[".as_bytes(), b"\xe6\x9b"].concat(), "PB[曹冬]"),
        (
            in_gbk(
                "<?xml version='1.0' encoding='GB2312'?><database><players><player id='1' surname='曹冬'/></players>\
                <games><game black='1'><move>h8</move></game></games></database>",
            ),
            "PB[曹冬]",
        ),
    ] {
        assert_has(&converted(bytes).0, name);
    }
    let joined = b"(;CA[GB2312]PB[\xb2\xdc\xb6\xac];B[hh])(;CA[windows-1251]PB[\xc8\xe2\xe0\xed];B[hh])";
    assert_has(&converted(&joined[..]).1, "says that it is in windows-1251");
}

#[test]
fn the_habits_of_other_writers_are_understood() {
    assert_has(&run("replay -", "(;GM[4]RE[B+Draw];B[hh];W[hg])").out, "draw");
    assert_eq!(converted("(;GM[4];B[hh];W[hg]\n(;GN[b]GM[4];B[aa];W[bb])").0.matches("GM[4]").count(), 2);
    assert_has(&converted("(;GM[4];B[hh]C[see [1] (the line)];W[hg])").0, "(the line)];W[hg])");
    assert_has(&converted("https://renju-note.com/#g:H8H9J10,o:i").0, ";W[hh];B[hg];W[jf])");
    assert_has(&converted("https://v1.renjuportal.com/board/?mv=a7b8c9").0, ";B[kh];W[li];B[mj])");
    let cut = "[Black \"a\"]\n[Result \"1-0\"]\n1. h8 i9 2. j10 white 3. -- g7 4. f1";
    assert_has(&converted(cut).1, "may be cut short");
    assert!(!converted(format!("{cut}0 1-0")).1.contains("cut short"));
}

#[test]
fn a_game_is_not_saved_under_a_name_that_promises_something_else() {
    let home = tempfile::tempdir().unwrap();
    assert_has(&run_in(home.path(), "study --save a.svg", "h8\n").err, "name of a picture");
    assert_ne!(run_in(home.path(), "convert - a.pos", "h8 i9").status, 0);
    assert_has(&run_in(home.path(), "review - --save a.lib", "(;B[hh])(;B[hh])").err, "only in an SGF");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}
