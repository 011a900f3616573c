//! The readers of other programs' files: round trips, damage and limits.

mod diagrams;
mod renlib;
mod shared_samples;

use std::fs;
use std::io::Read;
use std::path::Path;

use inarow::record::{self, Cause, Format, MAX_DEPTH, Record, Verdict};
use inarow::rules::{Game, Point, Rule, Side, Size};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::exercise::exercise;
use crate::support::{assert_has, play_picks, rules, run, run_in, seeded};

const LIBRARY_HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn collection(bytes: impl AsRef<[u8]>) -> record::Collection {
    record::read(bytes.as_ref(), Size::new(15, 15).unwrap())
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>, format: Format) -> Record {
    let mut read = collection(bytes);
    let game = read.games.remove(0).unwrap();
    assert_eq!(read.format, format);
    game
}

#[track_caller]
fn fault(bytes: impl AsRef<[u8]>) -> (usize, Cause) {
    let error = collection(bytes).games.pop().unwrap().unwrap_err();
    (error.line, error.cause)
}

fn stones(record: &Record) -> Vec<Point> {
    record.entries().filter_map(|entry| entry.action.point()).collect()
}

fn played(width: i32, height: i32, picks: &[usize]) -> (Game, Vec<Point>) {
    let mut game = Game::new(rules(width, height, width.min(height).min(5)));
    play_picks(&mut game, picks);
    let points = game.history().iter().filter_map(|turn| turn.action.point()).collect();
    (game, points)
}

fn lettered(point: Point) -> String {
    format!("{}{}", char::from(b'a' + point.x as u8 - 1), 16 - point.y)
}

fn library(nodes: &[u8]) -> Vec<u8> {
    [LIBRARY_HEADER, nodes].concat()
}

fn sample(extension: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/club").with_extension(extension))
        .unwrap()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    flate2::read::GzEncoder::new(bytes, flate2::Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

/// A library to SGF and back.
fn through_sgf(bytes: &[u8]) -> Vec<u8> {
    let sgf = record::write(&[read(bytes, Format::RenLib)], Format::Sgf).unwrap();
    let again = record::write(&[read(sgf.bytes(), Format::Sgf)], Format::RenLib).unwrap();
    assert_eq!((sgf.dropped, &again.dropped[..]), (vec![], &[][..]));
    again.bytes().to_vec()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_sav_reads_back(width in 3..=26, height in 3..=26, picks in vec(any::<usize>(), 0..40)) {
        let (game, points) = played(width, height, &picks);
        let again = read(record::write(&[Record::of(&game)], Format::Sav).unwrap().bytes(), Format::Sav);
        prop_assert_eq!((stones(&again), again.header.size), (points, Some(game.rules().size())));
    }

    #[test]
    fn a_rec_reads_back(picks in vec(any::<usize>(), 1..40), code in "(-1\r\n|15)?") {
        let (_, points) = played(20, 20, &picks);
        let moves = String::from_iter(points.iter().map(|point| format!("{},{},35\r\n", point.x - 1, point.y - 1)));
        let again = read(format!("pbrain-a.exe\r\npbrain-b.exe\r\n{moves}{code}"), Format::Rec);
        prop_assert_eq!(stones(&again), points);
        prop_assert_eq!(again.header.players, ["pbrain-a.exe", "pbrain-b.exe"].map(|name| Some(name.to_owned())));
    }

    #[test]
    fn a_database_reads_back(games in vec((vec(any::<usize>(), 0..30), "[A-Zя棋<&\"]{1,6}", 0..3usize), 1..5)) {
        let escaped = |name: &str| name.replace('&', "&amp;").replace('<', "&#60;").replace('"', "&quot;");
        let (mut players, mut rows) = (String::new(), String::new());
        for (id, (picks, name, score)) in games.iter().enumerate() {
            let moves = Vec::from_iter(played(15, 15, picks).1.into_iter().map(lettered)).join(" ");
            players += &format!("<player id='{id}' name='N' surname=\"{}\"/>\n", escaped(name));
            let score = ["0", "0.5", "1"][*score];
            rows += &format!("<game rule='7' black='{id}' white='0' bresult='{score}'><move>{moves}</move></game>\n");
        }
        let rules = "<rules><rule id='7' name='Soosyrv-8'/></rules>";
        let read = collection(format!("<database>{rules}<players>{players}</players><games>{rows}</games></database>"));
        prop_assert_eq!((read.format, read.games.len()), (Format::Rif, games.len()));
        for (again, (picks, name, score)) in read.games.into_iter().map(Result::unwrap).zip(&games) {
            prop_assert_eq!((stones(&again), again.header.rule), (played(15, 15, picks).1, Some(Rule::Renju)));
            prop_assert_eq!(&again.header.players[0], &Some(format!("N {name}")));
            prop_assert_eq!(again.header.verdict().unwrap().winner(), [Some(Side::Second), None, Some(Side::First)][*score]);
        }
    }

    #[test]
    fn playok_text_reads_back(picks in vec(any::<usize>(), 8..40), opening in 0..4usize, gaps in vec("[ \n]", 120)) {
        let (_, points) = played(15, 15, &picks);
        let stone = Vec::from_iter(points.iter().copied().map(lettered));
        // With the stones that each uses, and whether the second seat ends up with Black.
        let (opening, used, is_swapped) = [
            ("0 1 2 white -- 3", 4, false),
            ("0 1 2 black 3", 4, true),
            ("0 1 2 3 -- 4 white -- 5", 6, true),
            ("0 -- 1 -- 2 white -- 3 7 -- 4 4 -- 5", 6, false),
        ][opening];
        let turns = opening.split(' ').map(|turn| turn.parse().map_or(turn, |index: usize| &stone[index]));
        let mut text = "[Black \"one\"]\n[White \"two\"]\n\n".to_owned();
        for (index, turn) in turns.chain(stone[used..].iter().map(String::as_str)).enumerate() {
            let number = if index % 2 == 0 { format!("{}.{}", index / 2 + 1, gaps[2 * index]) } else { String::new() };
            text += &format!("{number}{turn}{}", gaps[2 * index + 1]);
        }
        let again = read(text + "1-0\n", Format::PlayOk);
        prop_assert_eq!(stones(&again), points);
        prop_assert_eq!(again.header.players[usize::from(is_swapped)].as_deref(), Some("one"));
        prop_assert_eq!(again.header.verdict().and_then(|result| result.winner()), Some(Side::BOTH[usize::from(is_swapped)]));
    }

    #[test]
    fn a_link_or_a_string_reads_back(picks in vec(any::<usize>(), 1..40), form in 0..6usize) {
        let (_, points) = played(15, 15, &picks);
        let joined = |between| Vec::from_iter(points.iter().copied().map(lettered)).join(between);
        let text = [
            format!("https://www.gomocalc.com/#/{}", joined("")),
            format!("see https://www.playok.com/p/?g=gm+{}#2 now", joined("")),
            format!("<https://example.org/v2/view?moves={}&size=15>", joined("%2C")),
            joined("_"),
            joined("-").to_uppercase(),
            joined(""),
        ];
        prop_assert_eq!(stones(&read(&text[form], if form < 3 { Format::Positions } else { Format::Moves })), points);
    }

    #[test]
    fn a_damaged_file_of_any_format_is_read_or_refused(edits in vec((any::<usize>(), any::<u8>(), 0..3), 1..6), is_packed in prop::bool::weighted(0.1)) {
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")).unwrap() {
            let mut bytes = fs::read(entry.unwrap().path()).unwrap();
            if is_packed {
                bytes = packed(&bytes);
            }
            for &(place, byte, kind) in &edits {
                let at = place % bytes.len();
                match kind {
                    0 => bytes[at] = byte,
                    1 => bytes.insert(at, bytes[usize::from(byte) % bytes.len()]),
                    _ => bytes.truncate(at + 1),
                }
            }
            exercise(&bytes);
        }
    }
}

#[test]
fn each_format_is_known_by_its_content() {
    use Format::*;
    let samples = [("sgf", Sgf), ("psq", Psq), ("moves", Moves), ("lib", RenLib), ("sav", Sav), ("rif", Rif)];
    let more = [("playok", PlayOk), ("rec", Rec), ("links", Positions), ("diagram", Diagram)];
    for (extension, format) in samples.into_iter().chain(more) {
        let read = collection(sample(extension));
        assert_eq!(read.format, format);
        assert!(read.games.iter().all(Result::is_ok), "{extension}: {:?}", read.games);
    }
}

#[test]
fn playok_needs_no_result() {
    let game = read("[Black \"one\"]\n[White \"two\"]\n\n1. h8 i9 2. j10\n", Format::PlayOk);
    assert_eq!((stones(&game).len(), game.header.players[0].as_deref()), (3, Some("one")));
}

#[test]
fn a_fault_is_named_with_its_place() {
    let at = |offset, cause| (0, Cause::AtByte(offset, Box::new(cause)));
    let faults = [
        (library(b"\x78\x48a comm"), at(28, Cause::CutShort)),
        (LIBRARY_HEADER[..12].to_vec(), at(12, Cause::CutShort)),
        (library(b"\x78\x00\xf8\x40"), at(22, Cause::Damaged)),
        (library(b"\x78\x40\x79\x40"), at(22, Cause::Damaged)),
        (library(&b"\x78\x00".repeat(1_000_000)), at(22 + 2 * MAX_DEPTH, Cause::TooDeep)),
        ("<database>\n<games>\n<game><move>h8".into(), (3, Cause::CutShort)),
        ("<database>\n<games>\n<game id=\"1".into(), (3, Cause::CutShort)),
        (format!("<database>\n{}", "<a>".repeat(1_000_000)).into(), (2, Cause::TooDeep)),
        ("<database>\n<game><move>h8 9h</move></game></database>".into(), (2, Cause::NotAMove("9h".into()))),
        ("<database></database>".into(), (0, Cause::Empty)),
        ("1. h8 2. i9\n3. j9 4. k9\n5. g9 6. 9f\n".into(), (3, Cause::NotAMove("5. g9 6. 9f".into()))),
        ("15\n15\n3\n7 7\n8 8\n".into(), (3, Cause::Miscounted { announced: 3, found: 2 })),
        ("15\n15\n2\n7 7\n8\n".into(), (5, Cause::NotAMove("8".into()))),
        ("99\n15\n0\n".into(), (1, Cause::BadSize("15x99".into()))),
        ("one\ntwo\n7,7,0\n8,\n9,9,0\n".into(), (4, Cause::NotAMove("8".into()))),
        ("[Black \"a\"]\n1. h8 i9\n2. j1O\n".into(), (3, Cause::NotAMove("j1O".into()))),
        ("1. h8 -- 2. h9 -- 3. h6 white 4. -- i8 5. j7 -- 6. i7 a1".into(), (1, Cause::NoOfferKept)),
        ("https://www.playok.com/p/?g=gm163412345".into(), (1, Cause::LinkWithoutMoves)),
        ("https://www.gomocalc.com/#/h8i9j".into(), (1, Cause::LinkWithoutMoves)),
        (". . . .\n. x .\n. . o .\n. . . .\n".into(), (2, Cause::UnevenRow { found: 3, usual: 4 })),
        ("5 . . . . .\n4 . x . . .\n2 . . o . .\n1 . . . . .\n".into(), (3, Cause::PartOfBoard)),
        ("9 . . . .\n8 . x . .\n7 . . o .\n".into(), (3, Cause::PartOfBoard)),
        ("% . . .\n. $ . .\n. . & .\n. . . .\n".into(), (1, Cause::UnclearStones("$%&".into()))),
    ];
    for (bytes, expected) in faults {
        assert_eq!(fault(&bytes), expected, "{}", String::from_utf8_lossy(&bytes[..bytes.len().min(80)]));
    }
    assert!(matches!(fault("<database>\n<games>\n</database>"), (3, Cause::Xml(_))));
    assert_has(&run("replay -", library(b"\x78\x48a comm")).err, "byte 28: The file is cut short here.");
}

#[test]
fn entities_are_never_expanded() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("secret"), "SECRET").unwrap();
    let doctype =
        r#"<!DOCTYPE database [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;"><!ENTITY file SYSTEM "secret">]>"#;
    let body =
        r#"<player id="1" name="&b;"/><game black="1"><move>h8</move><info>&file; &lt; &#x41;</info></game>"#;
    let converted = run_in(home.path(), "convert - -", format!("{doctype}\n<database>{body}</database>")).out;
    assert_has(&converted, "PB[&b;]C[&file; < A]");
}

#[test]
fn a_file_that_is_only_read_is_never_written() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("game.txt"), sample("playok")).unwrap();
    assert_has(&run_in(home.path(), "convert game.txt game.rif", "").err, "end it in .sgf");
    for command in ["play --load", "study"] {
        let saved = run_in(home.path(), &format!("{command} game.txt --force"), "a1\nsave game.txt\nsave\n");
        assert_has(&saved.out, "only read");
        assert_has(&saved.out, "inarow-");
        assert_eq!(
            run_in(home.path(), &format!("{command} game.txt --save game.txt --force"), "a1\n").status,
            1
        );
    }
    assert_eq!(fs::read(home.path().join("game.txt")).unwrap(), sample("playok"));
}

#[test]
fn playok_names_the_seats_and_keeps_the_offers() {
    let games = Vec::from_iter(collection(sample("playok")).games.into_iter().map(Result::unwrap));
    assert_eq!(games[0].header.players, ["second", "first"].map(|name| Some(name.to_owned())));
    assert_eq!(games[0].header.verdict(), Some(Verdict::Win(Side::Second, String::new())));
    assert_has(
        &record::write(&games[1..], Format::Sgf).unwrap().text,
        ";B[if];XC[white];W[ih];XF[gg];XF[jg];B[jg];W[gi];B[kh];W[];B[ji])",
    );
}
