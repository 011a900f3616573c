//! What other programs and people write is read rightly, kept, or named as dropped.

use std::fs;

use encoding_rs::{GBK, WINDOWS_1251, WINDOWS_1252};

use crate::support::{assert_has, run, run_in};

fn converted(record: &str) -> String {
    run("convert - -", record).out.replace('\n', "")
}

#[test]
fn names_in_a_legacy_encoding_cost_no_move() {
    for (encoding, black, white) in [(WINDOWS_1252, "Määttä", "José"), (WINDOWS_1251, "Иван", "Игорь")]
    {
        let text = format!("(;GM[4]SZ[15]PB[{black}]PW[{white}];B[hh];W[ii];B[ih])");
        let run = run("replay -", encoding.encode(&text).0);
        assert_has(&run.out, &format!("Black ●: {black}\nWhite ○: {white}\n"));
        assert_has(&run.out, "Move 3: Black");
        assert_has(&run.err, "--encoding");
    }
}

#[test]
fn the_flag_names_the_encoding_and_a_fault_names_the_flag() {
    let text = "(;PB[张三]\nC[好];B[hh])";
    let named = run("replay - --encoding gbk", GBK.encode(text).0);
    assert_has(&named.out, "张三");
    assert_eq!(named.err, "");
    let wrong = run("replay - --encoding utf-8", GBK.encode(text).0);
    assert_eq!(wrong.status, 1);
    assert_has(&wrong.err, "line 1: This is not valid UTF-8.");
    let unmarked: Vec<u8> = "(;B[hh])".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_has(&run("replay -", unmarked.clone()).err, "--encoding");
    assert_has(&run("replay - --encoding utf-16", unmarked).out, "column 8, row 8");
    assert_eq!(run("replay - --encoding klingon", "").status, 2);
}

#[test]
fn a_long_text_is_decoded_whole() {
    let comment = "这一手看来更好".repeat(20_000);
    let text = format!("(;C[{comment}];B[hh])");
    for bytes in [text.as_bytes(), &GBK.encode(&text).0] {
        assert!(run("convert - -", bytes).out.contains(&format!("C[{comment}]")));
    }
}

#[test]
fn a_file_saved_here_is_read_as_it_was_written() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.sgf"), GBK.encode("(;PB[张三];B[hh])").0).unwrap();
    let run =
        run_in(home.path(), "--encoding gbk --load a.sgf --save a.sgf", "load a.sgf\nsave\nload ./a.sgf");
    assert_eq!((run.out.matches(": 张三").count(), run.err.as_str()), (3, ""));
}

#[test]
fn a_line_that_holds_moves_is_read_or_refused() {
    assert!(run("replay - --json", "Moves: h8 i9 j8\nh9 h10").story().ends_with("unfinished stopped 5"));
    for first in [
        "https://www.gomocalc.com/#/h8i9j10",
        "е8",
        "е8 i9",
        "Black: h8",
        "黑h8 白i9",
        "棋谱h8i9j8",
        "黑8 8白9 9",
        "Black8,8",
        "movesh8i9",
        "B[hh];W[ii]",
        "Game 1 8 8",
        "start x=8 y=8",
    ] {
        let run = run("replay -", format!("{first}\nh9 h10"));
        assert_eq!(run.status, 1, "{first}");
        assert_has(&run.err, "line 1");
    }
    for title in [
        "Club final 2024-05-12",
        "Round 3, table 2",
        "第1局",
        "Game1 15x15",
        "Played 2024-05-12 14:30",
        "Финал 15x15",
    ] {
        assert!(run("replay - --json", format!("{title}\nh9 h10")).story().ends_with("stopped 2"), "{title}");
    }
}

#[test]
fn convert_keeps_what_it_does_not_understand() {
    for kept in
        ["RU[Standard Gomoku]", "RU[Soosyrv-8]", "RU[Japanese]", "RE[Void]", "XR[FREESTYLE]", "XS[mine:1]"]
    {
        assert_has(&converted(&format!("(;SZ[15]{kept};B[hh])")), kept);
    }
    for tree in
        ["(;AB[aa];W[bb])(;AB[cc];W[aa]))", "(;PB[Ann];B[aa])(;PB[Bo];B[bb]))", ";B[aa];C[x](;W[bb])(;W[?]))"]
    {
        let text = converted(&format!("(;SZ[15]{tree}"));
        assert!(text.ends_with(&format!("XW[5]{tree}")), "{text}");
    }
    assert_has(&run("convert - -", "The final\nh8 # good").out, "C[The final]\n;B[hh]C[good]");
    assert_has(&run("convert - - --rule renju", "(;RU[Japanese];B[hh])").out, "RU[4]XU[Japanese]");
}

#[test]
fn a_psq_keeps_its_times_and_league_or_names_them_as_dropped() {
    let home = tempfile::tempdir().unwrap();
    let psq = "Piskvorky 15x15, 7:7, 1\n8,8,120\n9,9,45\none.zip\ntwo.zip\n-1\n1,Renju\n";
    assert_eq!(run_in(home.path(), "convert - a.psq", psq).err, "");
    assert_eq!(fs::read_to_string(home.path().join("a.psq")).unwrap(), psq);
    let sgf = run("convert - -", psq);
    assert_has(&sgf.out, "PB[two.zip]PW[one.zip]");
    assert_has(&sgf.err, "the times of the moves");
}

#[test]
fn a_psq_has_only_people_unless_it_was_read_with_engines() {
    let written = |record: &str| {
        let home = tempfile::tempdir().unwrap();
        let warnings = run_in(home.path(), "convert - a.psq", record).err;
        (fs::read_to_string(home.path().join("a.psq")).unwrap(), warnings)
    };
    let psq = |fields: &str, end: &str| format!("Piskvorky 15x15, {fields}\n8,8,0\n{end}");
    let (unnamed, named) = (psq("0:0, 0", "homo-1\nhomo-2\n-1\n"), psq("0:0, 0", "homo-1\nhomo-2 1,2\n-1\n"));
    assert_eq!(written("h8"), (unnamed.clone(), String::new()));
    assert_eq!(written("(;PW[1,2];B[hh])"), (named.clone(), String::new()));
    let sgf = run("convert - -", named).out;
    assert!(sgf.contains("PW[1,2]") && !sgf.contains("PB"), "{sgf}");

    // The first release called everyone an engine.
    assert_eq!(written(&psq("11:11, 0", "-1\n")).0, unnamed);
    assert_eq!(written(&psq("11:11, 0", "Ann\n?\n-1\n")).0, psq("0:0, 0", "homo-1 Ann\nhomo-2\n-1\n"));
    for kept in [psq("0:5, 1", "0\n"), psq("0:11, 1", "homo-1\npbrain-pela.exe\n-1\n")] {
        assert_eq!(written(&kept).0, kept);
    }

    let (text, warnings) = written(&format!("(;PB[{}];B[hh])", "я".repeat(200)));
    assert_eq!(text, psq("0:0, 0", &format!("homo-1 {}\nhomo-2\n-1\n", "я".repeat(120))));
    assert_has(&warnings, "the players");
}

#[test]
fn rules_are_known_by_other_programs_names() {
    for (name, rule) in [
        ("basicruleRENJUvcnruleNOVCfirstpasswin0maxmoves0", "renju"),
        ("basicruleSTANDARDvcnruleNOVC", "standard"),
        ("Gomoku Renju", "renju"),
        ("Standard Gomoku", "standard"),
        ("RIF", "renju"),
    ] {
        let run = run("replay - --json", format!("(;RU[{name}]XR[FREESTYLE];B[hh])"));
        assert_eq!(run.events()[0]["rule"], rule);
        assert_eq!(
            (run.story().as_str(), run.err.as_str()),
            ("start, first 8 8, end unfinished stopped 1", "")
        );
    }
    assert_has(&run("replay -", "(;RU[Japanese];B[hh])").err, "\"Japanese\" is not understood");
    assert_eq!(run("replay - --rule renju", "(;RU[Japanese];B[hh])").err, "");
}

#[test]
fn a_caro_game_that_goes_past_a_six_is_caro_exact() {
    let moves = "1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n";
    let psq = |more| format!("Piskvorky 15x15, 11:11, 0\n{moves}{more}-1\n0,Caro\n");
    let past = run("replay - --json", psq("11,9\n"));
    assert_eq!((past.status, &past.events()[0]["rule"]), (0, &"caro-exact".into()));
    assert_has(&past.err, "caro-exact");
    assert!(run("replay - --json", psq("")).story().ends_with("end first line 11"));
    assert_eq!(run("replay - --rule caro", psq("11,9\n")).status, 1);
}

#[test]
fn a_large_file_is_refused_at_its_illegal_move() {
    let home = tempfile::tempdir().unwrap();
    let large = |piece: &str| piece.repeat((1 << 20) / piece.len());
    let sgf = format!("(;{})", large(";B[aa];W[aa]"));
    let psq = format!("Piskvorky 15x15, 11:11, 0\n{}", large("1,1,0\n"));
    let late = large("# a comment\n") + &large("a1\n");
    for text in
        [large("a1\r\n"), large("a1"), large("1 1 "), large("1. a1 "), large("x=1 y=1 "), sgf, psq, late]
    {
        for command in ["replay -", "convert - out.sgf"] {
            let run = run_in(home.path(), command, text.as_str());
            assert_eq!(run.status, 1);
            assert_has(&run.err, "Move 2 is illegal");
        }
    }
}

#[test]
fn a_large_sound_game_is_read_whole() {
    let game = format!("(;B[hh]C[{}];W[ii](;B[aa])(;B[bb]C[last]))", "x".repeat(1 << 19));
    assert!(converted(&game).ends_with("(;B[bb]C[last]))"));
    let list = format!("{}h8 i9", "# 1\n".repeat(1 << 17));
    assert!(run("replay - --json", list).story().ends_with("stopped 2"));
}

#[test]
fn what_would_be_too_large_to_read_is_not_written() {
    use inarow::record::{self, Format, MAX_BYTES, Record, WriteError};
    let mut game = Record::default();
    game.set_comment(record::NodeId::ROOT, Some("x".repeat(MAX_BYTES)));
    assert_eq!(record::write(&[game], Format::Sgf).unwrap_err(), WriteError::TooLarge);
}

#[test]
fn opening_lists_as_people_save_them() {
    let home = tempfile::tempdir().unwrap();
    let games = |list: &[u8]| {
        fs::write(home.path().join("list"), list).unwrap();
        let run =
            run_in(home.path(), "match 1 1 --games 4 --seed 1 --openings list --save a.sgf --force", "");
        (run.status == 0).then(|| fs::read_to_string(home.path().join("a.sgf")).unwrap()).ok_or(run.err)
    };
    let clean = games(b"0,0, -1,1\n2,0, 1,1\n");
    assert_has(clean.as_ref().unwrap(), ";B[hh];W[gi]");
    for list in [
        "0,0, -1,1\r2,0, 1,1\r",
        "0\t0\t-1\t1\n2\t0\t1\t1",
        "0;0;-1;1;;\n;;;;;\n2;0;1;1;;",
        "\"0\",\"0\",\"-1\",\"1\"\n\"2,0, 1,1\"",
        "开局 Gomocup 2021\nx1,y1,x2,y2\n0,0, -1,1\n2,0, 1,1",
    ] {
        assert_eq!(games(&GBK.encode(list).0), clean, "{list}");
    }
    assert_has(&games(b"first: 0,0, -1,1\n2,0").unwrap_err(), "line 1");
    assert_has(&games(b"h8 i9\n2,0").unwrap_err(), "line 1");
    assert_has(&games(b"0,0\n2,0, 1").unwrap_err(), "line 2");
}

#[test]
fn a_refused_opening_list_names_the_cause() {
    let home = tempfile::tempdir().unwrap();
    let five = "0,0, 0,1, 1,0, 1,1, 2,0, 2,1, 3,0, 3,1, 4,0";
    for (flags, list, message) in [
        ("", "", "There is no opening in this list."),
        ("", "x1,y1,x2,y2\n", "There is no opening in this list."),
        ("", "0,0, 1", "This is not an opening."),
        ("", "0,0, 8,0", "Move 2 is illegal. 8,0 from the centre is off the 15x15 board."),
        ("--size 9", "0,5", "Move 1 is illegal. 0,5 from the centre is off the 9x9 board."),
        ("", "2147483647,-2147483648", "from the centre is off the 15x15 board."),
        ("", "0,0, 1,1, 0,0", "Move 3 is illegal. The opening already has a stone at 0,0."),
        ("", five, "This opening ends the game."),
        ("", &format!("{five}, 4,1"), "Move 10 is illegal. The game was already over."),
        ("--rule renju", "1,0, -5,-5, 2,0, -5,5, 0,1, 5,-5, 0,2, 5,5, 0,0", "0,0 is forbidden to Black"),
    ] {
        fs::write(home.path().join("list"), list).unwrap();
        let run = run_in(home.path(), format!("match 1 1 --openings list {flags}").trim_end(), "");
        assert_eq!(run.status, 1, "{list}");
        assert_has(&run.err, message);
    }
}
