//! Boards that are drawn in text, our own among them.

use inarow::record::Format;
use inarow::rules::{Point, Side};
use proptest::collection::vec;
use proptest::prelude::*;

use super::{collection, played, read, stones};
use crate::support::{assert_has, points, run, seeded};

proptest! {
    #![proptest_config(seeded(200))]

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
