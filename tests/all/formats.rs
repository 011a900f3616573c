//! The readers of other programs' files: round trips, damage, limits, and the shared samples.

use std::fs;
use std::io::Read;
use std::path::Path;

use inarow::record::{self, Cause, Dropped, Format, MAX_DEPTH, Record, Verdict};
use inarow::rules::{Action, Game, Point, Rule, Side, Size};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::exercise::exercise;
use crate::support::{assert_has, data, play_picks, points, rules, run, run_in, seeded, table};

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

#[derive(Clone, Debug)]
struct LibraryNode {
    point: u8,
    /// The mark and the start.
    flags: u8,
    comment: String,
    label: String,
    children: Vec<LibraryNode>,
}

impl LibraryNode {
    fn any() -> impl Strategy<Value = Self> {
        let comment = prop_oneof![3 => Just(String::new()), 1 => r"(\x08|[a-z]{1,4}\x08)?[a-z\]\\:(;]{1,9}"];
        let comment = (comment, any::<bool>()).prop_map(|(text, has_more)| {
            if has_more && text.contains('\x08') { text + "\r\nmore" } else { text }
        });
        let leaf = (0..225u8, prop::sample::select(&[0, 0, 0x10, 0x04][..]), comment, r"[a-c1\]:]{0,3}");
        let leaf = leaf.prop_map(|(index, flags, comment, label)| Self {
            point: index / 15 * 16 + index % 15 + 1,
            flags,
            comment,
            label,
            children: Vec::new(),
        });
        leaf.clone().prop_recursive(6, 60, 4, move |inner| {
            (leaf.clone(), vec(inner, 1..4)).prop_map(|(node, mut children)| {
                children.sort_by_key(|child| child.point);
                children.dedup_by_key(|child| child.point);
                Self { children, ..node }
            })
        })
    }

    fn write(&self, bytes: &mut Vec<u8>, has_sibling: bool) {
        let (has_comment, has_label) = (!self.comment.is_empty(), !self.label.is_empty());
        let flags =
            [(0x80, has_sibling), (0x40, self.children.is_empty()), (0x08, has_comment), (0x01, has_label)];
        bytes.extend([
            self.point,
            self.flags + flags.iter().filter(|flag| flag.1).map(|flag| flag.0).sum::<u8>(),
        ]);
        bytes.extend(if has_label { &[0, 1][..] } else { &[] });
        for text in [&self.comment, &self.label].into_iter().filter(|text| !text.is_empty()) {
            bytes.extend(text.bytes().chain(std::iter::repeat_n(0, 2 - text.len() % 2)));
        }
        for (index, child) in self.children.iter().enumerate() {
            child.write(bytes, index + 1 < self.children.len());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_library_comes_back_from_sgf_byte_for_byte(first in LibraryNode::any()) {
        let mut bytes = library(&[0, 0]);
        first.write(&mut bytes, false);
        prop_assert_eq!(through_sgf(&bytes), bytes);
    }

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
    fn a_diagram_reads_back(picks in vec(any::<usize>(), 0..30), signs in 0..5usize, labels in 0..3, gap in " {0,2}") {
        let (game, _) = played(15, 15, &picks);
        let [black, white, empty] = [['X', 'O', '.'], ['●', '○', '+'], ['@', 'O', '.'], ['x', 'o', '-'], ['⚫', '⚪', '·']][signs];
        let row = |y| {
            let sign = |x| game.board().get(Point::new(x, y)).map_or(empty, |side| [black, white][side as usize]);
            let label = ["", &format!("{y:2} "), &format!("{:2} ", 16 - y)].map(str::to_owned)[labels as usize].clone();
            format!("{label}{}\n", String::from_iter((1..=15).map(|x| format!("{}{gap}", sign(x)))))
        };
        // Rows of dashes alone are a rule, not a board.
        prop_assume!(signs != 3 || !picks.is_empty());
        let again = read(String::from_iter((1..=15).map(row)), Format::Diagram);
        let mut setup = again.setup();
        setup.sort_by_key(|stone| (stone.0.y, stone.0.x));
        prop_assert_eq!(setup, Vec::from_iter(game.board().stones()));
        prop_assert_eq!(again.first_to_move().unwrap_or(Side::First), game.to_move());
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
fn our_own_boards_read_back_in_every_style() {
    let games = [
        ("gomoku", "8 8 9 9 1 1 15 15 15 1 1 15 7 7 7 8 10 3 11 3 12 3"),
        ("gomoku", "4 4 1 1 5 4 1 2 6 4 1 3 7 4 1 4 8 4"),
        ("renju", "8 8 1 1 9 8 1 3 10 9 1 5 10 10 1 7"),
        ("gomoku 26", "1 1 26 26 13 13 14 13"),
        ("gomoku 19x7", "1 1 19 7 10 4"),
        ("tictactoe", "2 2 1 1"),
        ("tictactoe", "1 1 1 2 2 2 1 3 3 3"),
        ("tictactoe 4 --first o", "2 2 1 1 4 4"),
        ("tictactoe 4 --first o", "2 2 1 1"),
        ("tictactoe 12", "2 2 12 12 12 1"),
    ];
    let styles = [
        "",
        "--glyphs ascii",
        "--glyphs wide",
        "--color always",
        "--labels letters --color always --glyphs wide",
        "--glyphs large --lang zh",
        "--glyphs large --color always --numbers on",
    ];
    let more = ["--numbers on", "--numbers on --glyphs ascii", "--lang ru", "--lang zh --glyphs ascii"];
    for ((game, moves), style) in
        games.into_iter().flat_map(|game| styles.iter().chain(&more).map(move |style| (game, style)))
    {
        let input = format!("{moves}\n");
        let shown = run(&format!("play {game} {style}"), input.clone()).out;
        let last_board = shown.split("\n\n").last().unwrap();
        let expected = run(&format!("play {game} {style} --json"), format!("{input}stones\n"));
        let pasted = run("play --json", format!("paste\n{last_board}\n.\nstones\n"));
        assert_eq!(
            pasted.of_kind("stones"),
            expected.of_kind("stones"),
            "{game} {style}:\n{last_board}\n{}",
            pasted.out
        );
        let (start, first) = (pasted.of_kind("start").pop().unwrap(), &expected.of_kind("start")[0]);
        assert!(
            ["width", "height", "win", "rule"].iter().all(|field| start[field] == first[field]),
            "{start}"
        );
        assert_eq!(pasted.err, "", "{game} {style}");
    }
}

#[test]
fn the_short_title_of_a_narrow_window_is_not_a_row() {
    let board = "Gomoku 5x5\n 1 ┌─┬─┬─┬─┐\n 2 ├⚫⚪─┼─┤\n 3 ├─┼⚫─┼─┤\n 4 ├─┼─┼─┼─┤\n 5 └─┴─┴─┴─┘\n";
    let sides = Vec::from_iter(read(board, Format::Diagram).setup().iter().map(|&(_, side)| side));
    assert_eq!(sides, [Side::First, Side::Second, Side::First]);
}

#[test]
fn what_a_diagram_leaves_open_is_said() {
    let said = |diagram: &str| run("replay -", diagram).err;
    assert_eq!(said("o . .\n. x .\n. . o\n"), "");
    assert_has(&said("o . .\n. x .\n. . .\n"), "\"X\" is read as Black");
    assert_eq!(said("Black: o, White: x\no . .\n. x .\n. . .\n"), "");
    assert_has(&said("● ● . .\n● . . .\n. . . .\n. . . .\n"), "whose turn");
    assert_has(&said("● ○ . .\n● . a .\n. . . .\n. . . .\n"), "\"A\" are read as empty");
    assert_has(&said(". . . .\n. . . .\n. x . .\n"), "read as 4x3");
    let diagram = read("Black (o) to move\no o . .\n. x . .\n. . . .\n. . . .\n", Format::Diagram);
    assert_eq!((diagram.first_to_move(), diagram.setup()[0].1), (Some(Side::First), Side::First));
    assert_eq!(stones(&read(". . . .\n. 1 3 .\n. 2 . .\n. . . .\n", Format::Diagram)), points("2,2 2,3 3,2"));
}

#[test]
fn words_about_the_turn_are_read_as_they_are_meant() {
    let board = "● ○ . .\n. . . .\n. . . .\n. . . .\n";
    for words in
        ["Black has just played, White to move", "Black has played and it is White's turn", "To move: White"]
    {
        assert_eq!(
            read(format!("{board}{words}\n"), Format::Diagram).first_to_move(),
            Some(Side::Second),
            "{words}"
        );
    }
    let numbered = read(". . . .\n. 1 3 .\n. 2 . .\n. . . .\nWhite to move\n", Format::Diagram);
    assert_eq!(numbered.entries().next().unwrap().side, Some(Side::First));
}

#[test]
fn a_caption_is_read_whatever_its_spaces() {
    let diagram = "Standard gomoku 5x5: exactly 4 in a row wins\n● ○ . . .\n".to_owned()
        + &". . . . .\n".repeat(4)
        + "White to move\n";
    for space in [" ", "  ", "\u{a0}", "\u{a0} ", "\u{3000}"] {
        let start = run("replay - --json", diagram.replace(' ', space)).of_kind("start").remove(0);
        assert_eq!(start["rule"], "standard", "{space:?}");
        assert_eq!(start["win"], 4, "{space:?}");
        assert_eq!(start["setup"]["to_move"], "second", "{space:?}");
    }
}

#[test]
fn lines_are_positions_only_if_they_could_be_no_game() {
    assert_eq!(collection("h8i9j10\na1a2a3\nh8b1b2\n").games.len(), 3);
    assert_eq!(stones(&read("h8 i9 j10\nk11 h8 m13\n", Format::Moves)).len(), 6);
    assert_has(&run("replay -", "h8i9j10\na1a2a3\n").err, "the lines are read as one game");
    assert_eq!(run("replay -", "h8 i9 j10\na1 a2 a3\n").err, "");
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
fn a_library_keeps_its_code_page_and_its_bare_labels() {
    let comment =
        encoding_rs::WINDOWS_1251.encode("\x08Чёрные выигрывают на четвёрках, если белые не закроют").0;
    let padding = &[0, 0][..2 - comment.len() % 2];
    let bytes = library(&[b"\0\0\x78\x08", &*comment, padding, b"\x79\xc0\x11\x43\0\x01far\0"].concat());
    assert_has(
        &read(&bytes, Format::RenLib).entries().next().unwrap().comment.clone().unwrap(),
        "Чёрные выигрывают",
    );
    assert_eq!(through_sgf(&bytes), bytes);
}

#[test]
fn a_label_with_no_text_is_no_move() {
    let bytes = library(b"\0\0\x78\0\x79\x42");
    let game = read(&bytes, Format::RenLib);
    assert_eq!(stones(&game), [Point::new(8, 8)]);
    assert_eq!(record::write(&[game], Format::RenLib).unwrap().bytes(), bytes);
    assert_eq!(through_sgf(&bytes), library(b"\0\0\x78\x40"));
}

#[test]
fn a_library_names_what_it_cannot_hold() {
    let write = |sgf: &str| {
        record::write(&Vec::from_iter(collection(sgf).games.into_iter().flatten()), Format::RenLib)
    };
    let game = write("(;RU[0]PB[a]RE[B+R]EV[b];B[hh](;)(;W[aa]))").unwrap();
    assert_eq!(
        game.dropped,
        [Dropped::Rule, Dropped::Players, Dropped::Result, Dropped::Details, Dropped::End]
    );
    let set_up = write("(;RU[4]AB[aa][bb]PL[B];B[cc])").unwrap();
    let again = read(set_up.bytes(), Format::RenLib);
    let moves = again.entries().map(|entry| entry.action);
    let [a, b, c] = [1, 2, 3].map(|line| Action::Place(Point::new(line, line)));
    assert_eq!(
        (Vec::from_iter(moves), set_up.dropped),
        (vec![a, Action::Pass, b, Action::Pass, c], vec![Dropped::Setup])
    );
    let merged = write("(;RU[4];B[hh];W[ii])(;RU[4];B[hh];W[jj]C[x])").unwrap();
    assert_eq!(merged.bytes(), library(b"\0\0\x78\0\x89\xc0\x9a\x48x\0"));
    assert_eq!(merged.dropped, [Dropped::SeparateGames]);
    let labelled = "(;RU[4]LB[hh:A];B[hh]XL[start])";
    assert_eq!(write(&labelled.repeat(2)).unwrap().bytes(), write(labelled).unwrap().bytes());
    let late = write(&format!("(;RU[4];B[hh]){labelled}")).unwrap();
    assert_eq!(late.bytes(), write(labelled).unwrap().bytes());
    let damaged = write("(;RU[4];B[hh](;W[ii])(;AB[aa];W[bb])(;W[zzz];B[cc]))").unwrap();
    assert_eq!(damaged.bytes(), library(b"\0\0\x78\0\x89\x40"));
    assert!(damaged.dropped.contains(&Dropped::Variations));
    assert_eq!(write("(;SZ[19];B[hh])").unwrap_err(), record::WriteError::OtherBoard);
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

#[test]
#[ignore = "reads ../shared/data"]
fn every_shared_import_is_read_as_expected() {
    for row in table("imports/expected.tsv") {
        let (name, bytes) = (&row[0], fs::read(data(&format!("imports/{}", row[0]))).unwrap());
        let game = collection(&bytes).games.remove(0).unwrap();
        let replay = game.replay(game.rules().unwrap()).unwrap();
        assert!(replay.rejection.is_none(), "{name}");
        assert_eq!(replay.game.moves().to_string(), row[1], "{name}");
        assert!(stones(&game).starts_with(&points(&row[2])), "{name}");
        if name.ends_with(".lib") {
            let sgf = record::write(&[game], Format::Sgf).unwrap().text;
            assert_eq!(
                (sgf.matches(";B[").count() + sgf.matches(";W[").count()).to_string(),
                row[3],
                "{name}"
            );
            // Older versions have no node for the empty board.
            let (nodes, again) =
                (bytes[20..].strip_prefix(&[0, 0]).unwrap_or(&bytes[20..]), through_sgf(&bytes));
            assert_eq!(&again[22..], nodes, "{name}");
        }
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn the_notes_on_the_shared_imports_hold() {
    let sgf = |name: &str| run("convert - -", fs::read(data(&format!("imports/{name}"))).unwrap()).out;
    let last = |command: &str, name: &str| {
        run(command, fs::read(data(&format!("imports/{name}"))).unwrap()).events().pop().unwrap()
    };
    let labels = |sgf: String| sgf.split('[').filter(|value| value.as_bytes().get(2) == Some(&b':')).count();
    assert_eq!(labels(sgf("renlib-111127.lib")), 1666);
    assert_eq!(sgf("renlib-comments.lib").matches("]C[").count(), 2);
    assert_has(&sgf("renlib-pass.lib"), ";B[hh];W[ig];B[]");
    assert_eq!(last("replay - --json", "piskvork-five.rec")["result"], "first");
    let renju = last("replay - --json", "playok-2003-renju.txt");
    assert!(renju["recorded"] == "second" && renju["result"] == "unfinished");
    assert_has(&sgf("playok-2003-renju.txt"), ";XF[ji];XF[ii];B[ii];W[ji]");
    assert_has(&sgf("playok-2005-gomoku.txt"), "XC[white]");
    assert_eq!(last("replay - --json", "gomocup2025-caro-draw.psq")["result"], "draw");
    let diagram = read(fs::read(data("imports/diagram.txt")).unwrap(), Format::Diagram);
    let count = |side| diagram.setup().iter().filter(|stone| stone.1 == side).count();
    assert_eq!(
        (count(Side::First), count(Side::Second), diagram.first_to_move()),
        (30, 29, Some(Side::Second))
    );
    assert!(diagram.setup().contains(&(Point::new(6, 3), Side::First)));
}
