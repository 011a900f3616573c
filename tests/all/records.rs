//! Reading, writing and replaying records.

use std::fs;

use inarow::record::{self, Cause, Format, Record};
use inarow::rules::{Action, Choice, Game, Opening, Point, Rule, Side, Size};
use proptest::prelude::*;

use crate::support::{assert_has, command, data, finish, play_picks, rules, run, run_in, seeded, table};

fn read(bytes: impl AsRef<[u8]>) -> Result<Record, record::ReadError> {
    record::read(bytes.as_ref(), Size::new(15, 15).unwrap()).games.remove(0)
}

fn actions(record: &Record) -> Vec<Action> {
    record.entries().map(|entry| entry.action).collect()
}

#[test]
fn files_saved_by_a_release_always_open() {
    let sgf = run("replay - --json", include_str!("../saved/format-1.sgf"));
    assert_has(&sgf.out, r#""width":11,"height":9,"win":5,"rule":"renju","opening":"swap2""#);
    assert_eq!(
        sgf.story(),
        "start, first 5 5, second 6 5, first 5 4, choice second black, second 1 9, pass first, end first resigned 5"
    );
    for file in [include_str!("../saved/format-1.psq"), include_str!("../saved/format-1.txt")] {
        assert!(run("replay - --json", file).story().ends_with("first 12 8, end first line 9"));
    }
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("s.toml"), include_str!("../saved/format-1.toml")).unwrap();
    let stored = run_in(home.path(), "play --json --config s.toml", "");
    assert_has(&stored.out, r#""width":11,"height":9,"win":5,"rule":"renju","opening":"swap2""#);
    assert_eq!(stored.err, "");
}

#[test]
fn files_as_people_have_them_read_like_clean_ones() {
    let expected = [(8, 8), (9, 7)].map(|(x, y)| Action::Place(Point::new(x, y)));
    for clean in
        ["(;GM[4]\n;B[hh]\n;W[ig])", "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7\n-1", "8 8\n9 7", "1. h8\n2. I9"]
    {
        let titled = format!("决赛 Final game 2024\n\n{clean}\n\n");
        let utf16: Vec<u8> = format!("\u{feff}{titled}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let gbk = encoding_rs::GBK.encode(&titled).0.into_owned();
        let texts = [format!("\u{feff}{clean}"), titled.replace('\n', "\r\n"), clean.replace('\n', "\r")];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, gbk]) {
            assert_eq!(actions(&read(&bytes).unwrap()), expected, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn names_survive_their_encoding() {
    // The trail bytes of these two characters are `]` and `\`.
    for (name, encoding) in
        [("王小明乚乗", encoding_rs::GBK), ("张三", encoding_rs::GBK), ("René", encoding_rs::WINDOWS_1252)]
    {
        let text = format!("(;CA[UTF-8]PB[{name}]PW[x];B[hh])");
        assert_eq!(
            read(encoding.encode(&text).0).unwrap().header.players,
            [Some(name.into()), Some("x".into())]
        );
    }
}

#[test]
fn a_fault_has_its_line_and_cause() {
    for (text, line, cause) in [
        ("(;SZ[15]\n;B[hh]C[open\n)", 2, Cause::Unclosed('[')),
        ("(;\nSZ[99])", 2, Cause::BadSize("99".into())),
        ("(;B[hh]\n;W[h])", 2, Cause::NotAMove("W[h]".into())),
        ("Piskvorky 15x15, 0\n8,8,0\noops\n9,9,0", 3, Cause::NotAMove("oops".into())),
        ("8 8\n9.5 9", 2, Cause::NotAMove("9.5 9".into())),
        ("h8 oops i9\nj10", 1, Cause::NotAMove("h8 oops i9".into())),
        ("", 0, Cause::Empty),
        (&"(;".repeat(record::MAX_DEPTH + 1), 1, Cause::TooDeep),
        (&" ".repeat(record::MAX_BYTES + 1), 0, Cause::TooLarge),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.line, error.cause), (line, cause));
    }
}

#[test]
fn an_illegal_move_is_named_and_other_games_still_run() {
    let run = run("replay - missing.sgf --json", "(;B[hh]\n;W[hh];B[aa])(;SZ[1])(;B[aa])");
    assert_eq!(
        run.story(),
        "start, first 8 8, rejected occupied, end unfinished stopped 1, start, first 1 1, end unfinished stopped 1"
    );
    assert_eq!(run.status, 1);
    assert_has(&run.err, "line 2: Move 2 is illegal");
    assert_has(&run.err, "missing.sgf");
}

#[test]
fn in_a_record_a_forbidden_move_loses_and_flags_win() {
    let game = "(;RU[4];B[hh];W[aa];B[ih];W[ac];B[ji];W[ae];B[jj];W[ag];B[jh])";
    assert!(run("replay - --json", game).story().ends_with("first 10 8, end second forbidden 9"));
    assert!(run("replay - --json --rule freestyle", game).story().ends_with("end unfinished stopped 9"));
    assert!(run("replay - --json --move 2", game).story().ends_with("second 1 1, end unfinished stopped 2"));
    assert_eq!(run("replay - --all", game).out.matches("Renju 15x15").count(), 9);
}

#[test]
fn both_results_are_shown_and_names_are_only_text() {
    let text = run("replay -", "(;PB[A\x1b[2J\\]]RE[W+Time];B[hh])").out;
    assert_has(&text, "Black ●: A[2J]\n");
    assert_has(&text, "Unfinished on the board");
    assert_has(&text, "White ○ won on time");
}

#[test]
fn convert_keeps_what_it_can_and_says_what_it_cannot() {
    let home = tempfile::tempdir().unwrap();
    let game = "(;RU[4]EV[Cup];B[hh](;W[ig]C[a\\]](;B[ii])(;B[jj]))(;W[aa](;B[bb])(;B[cc])))";
    assert_has(
        &run_in(home.path(), "convert - out.PSQ", game).err,
        "the rule, comments and other details, variations",
    );
    assert_eq!(
        fs::read_to_string(home.path().join("out.PSQ")).unwrap(),
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n9,9,0\nhomo-1\nhomo-2\n-1\n"
    );
    assert_eq!(run_in(home.path(), "convert - out.PSQ", game).status, 1);
    assert_eq!(run_in(home.path(), "convert - out.PSQ --force", game).status, 0);
    assert_eq!(run_in(home.path(), "convert - out.doc", game).status, 2);
    assert_has(&run("convert - -", game).out.replace('\n', ""), &game[7..]);
}

fn any_game() -> impl Strategy<Value = Game> {
    let rule =
        prop::sample::select(&[Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact]);
    let opening = prop::sample::select(&[Opening::Free, Opening::Centre, Opening::Pro, Opening::Swap2]);
    (7..=26, 7..=26, rule, opening, any::<(bool, bool, Vec<usize>)>()).prop_map(
        |(width, height, rule, opening, (early, setup, picks))| {
            let rules = rules(width, height, 5)
                .with_rule(rule)
                .unwrap()
                .with_opening(opening)
                .unwrap()
                .with_early_draw(early);
            let stones = [(Point::new(2, 3), Side::Second)];
            let mut game = if setup {
                Game::with_setup(rules, &stones, Side::Second).unwrap()
            } else {
                Game::new(rules)
            };
            for pick in picks {
                let others = [
                    Action::Choose(Choice::Two),
                    Action::Choose(Choice::Black),
                    Action::Pass,
                    Action::Resign,
                ];
                if others.get(pick % 60).is_none_or(|&action| game.play(action).is_err()) {
                    let _ = game.play(others[pick % 2]);
                    play_picks(&mut game, &[pick]);
                }
            }
            game
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_comes_back_whole_from_sgf(game in any_game(), name in "[a-z\\]\\\\();王]{1,9}") {
        let mut record = Record::of(&game);
        record.header.players[0] = Some(name);
        let back = read(record::write(&[record.clone()], Format::Sgf).unwrap().text).unwrap();
        prop_assert_eq!(back.replay(back.rules().unwrap()).unwrap().game, game);
        prop_assert_eq!((back.header.players, back.header.result), (record.header.players, record.header.result));
    }

    #[test]
    fn stones_come_back_from_the_plain_formats(picks in prop::collection::vec(any::<usize>(), 1..99)) {
        let mut game = Game::new(rules(20, 20, 5));
        play_picks(&mut game, &picks);
        for format in [Format::Psq, Format::Moves] {
            let record = Record::of(&game);
            prop_assert_eq!(actions(&read(record::write(std::slice::from_ref(&record), format).unwrap().text).unwrap()), actions(&record));
        }
    }

    #[test]
    fn damaged_bytes_give_a_game_or_an_error(start in 0..4_usize, edits: Vec<(usize, u8)>) {
        let samples = [include_str!("../saved/format-1.sgf"), include_str!("../saved/format-1.psq"), "h8i9j10 1 2", "?"];
        let mut bytes = samples[start].as_bytes().to_vec();
        for (at, byte) in edits.into_iter().take(if start == 3 { 99 } else { 3 }) {
            bytes.insert(at % bytes.len(), byte);
        }
        if let Ok(record) = read(&bytes) {
            let moves = record.rules().ok().and_then(|rules| record.replay(rules).ok()).map_or(0, |replay| replay.game.moves());
            prop_assert!(moves <= record.entries().count());
        }
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn gomocup_games_end_as_expected() {
    for row in table("psq/expected.tsv") {
        let mut command = command(&data("psq"));
        command.args(["replay", "--json", &row[0]]);
        // These name no league, and so no rule.
        if row[0].starts_with("piskvork-manager") {
            command.args(["--rule", &row[1]]);
        }
        let run = finish(command, "");
        assert_eq!(run.events()[0]["rule"], row[1]);
        let expected = match row[2].as_str() {
            "refused" => {
                format!("rejected {}, end unfinished stopped {}", row[3], row[4].parse::<u32>().unwrap() - 1)
            }
            "unfinished" => format!("end unfinished stopped {}", row[4]),
            _ => format!("end {}", row[2..].join(" ")),
        };
        assert!(run.story().ends_with(&expected), "{row:?}");
        assert_eq!(run.status, i32::from(row[2] == "refused"));
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn every_shared_sgf_opens_and_survives_conversion() {
    for file in fs::read_dir(data("sgf")).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        let (direct, converted) = (run("replay - --json", bytes.clone()), run("convert - -", bytes));
        assert_eq!((direct.status, converted.status), (0, 0), "{}", direct.err);
        assert_eq!(run("replay - --json", converted.out).story(), direct.story());
    }
}
