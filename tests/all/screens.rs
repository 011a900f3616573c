//! Whole screens in a real pseudo-terminal, at three widths and in each language.

use std::path::Path;

use crate::pty::Terminal;
use crate::support::assert_has;

const ROWS: u16 = 24;

/// The lines that lead to each screen of a tour.
const TOUR: &[&[&str]] = &[
    &[],
    &["2"],
    &["0", "g"],
    &["1", "22", "11", "help"],
    &["draw", "yes", "names Ann,Bo", "play gomoku", "8,8 7,7 9,8", "7,9 10,8 9,9", "8,9"],
    &["1,1", "11,8", "15,15", "7,8"],
];

/// The rest of what a player can be shown.
const REST: &str = "review;q;moves;swap;88;xyzzy;8 8;hint;analyze;compare 1,1 2,2;h8;progress;retry 9;threats;rules;stones;row 8;help all;draw;no;set;set rule 0;\
    settings;r;6;0;7;5;0;d;10;0;0;e;16;0;0;20;0;0;restart;h8 h9 h10;two;a1 a2;black;resign;menu;help all;xyzzy;\
    renju;h8 a1 i8;a3 j9 a5;j10 a7;j8;forbidden;c 1;8 8;p 1;1 1;solution;next;resign;caro;gomoku19;19 19";

fn open(home: &Path, arguments: &str, size: (u16, u16)) -> Terminal {
    Terminal::start(home, &format!("{arguments} --seed 1 --nodes 3000"), size, &[])
}

fn each_window(test: impl Fn(u16, &str)) {
    for columns in [40, 80, 120] {
        ["en", "zh", "ru"].into_iter().for_each(|language| test(columns, language));
    }
}

/// The text in each cell of each row. The second cell of a wide character is empty.
fn cells(terminal: &Terminal) -> Vec<Vec<String>> {
    let screen = terminal.screen.screen();
    let (rows, columns) = screen.size();
    let cell = |row, column| screen.cell(row, column).unwrap().contents().to_owned();
    (0..rows.get()).map(|row| (0..columns.get()).map(|column| cell(row, column)).collect()).collect()
}

/// The numbers in a row, each with the column of its last digit.
fn numbers(row: &[String]) -> Vec<(usize, usize)> {
    let is_digit = |cell: &String| cell.parse::<u8>().is_ok();
    let runs = row.chunk_by(|a, b| is_digit(a) && is_digit(b)).scan(0, |end, run| {
        *end += run.len();
        Some((run.concat().parse().ok(), *end - 1))
    });
    runs.filter_map(|(number, column)| Some((number?, column))).collect()
}

/// Checks that the whole of the last board is on the screen, each point under its labels.
#[track_caller]
fn assert_board_in_sight(terminal: &Terminal, side: usize) {
    let (cells, text) = (cells(terminal), terminal.screen.screen().contents());
    let is_piece = |cell: &String| cell.chars().any(|glyph| "·+●○┌┬┐├┤└┴┘".contains(glyph));
    let points = |row: &[String]| Vec::from_iter((0..row.len()).filter(|&column| is_piece(&row[column])));
    let last = cells.iter().rposition(|row| points(row).len() == side).expect(&text);
    let labels = cells[last + 1..]
        .iter()
        .take_while(|row| row.concat().chars().all(|c| c == ' ' || c.is_ascii_digit()));
    let mut labels = Vec::from_iter(labels.flat_map(|row| numbers(row)));
    labels.sort();
    assert!(last + 1 >= side, "{text}");
    for (row, label) in cells[last + 1 - side..=last].iter().zip(1..) {
        assert_eq!(numbers(row)[0].0, label, "{text}");
        assert_eq!(Vec::from_iter((1..).zip(points(row))), labels, "{text}");
    }
}

#[test]
fn the_screens_of_a_tour() {
    each_window(|columns, language| {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = open(home.path(), &format!("--lang {language}"), (columns, ROWS));
        let mut screens = String::new();
        for lines in TOUR {
            lines.iter().for_each(|line| terminal.enter(line));
            screens += &format!("{}\n{}\n", "=".repeat(columns.into()), terminal.screen.screen().contents());
        }
        insta::assert_snapshot!(format!("{columns}_columns_{language}"), screens);
    });
}

#[test]
fn no_line_wraps_anywhere() {
    each_window(|columns, language| {
        let (home, rows) = (tempfile::tempdir().unwrap(), 60);
        let mut terminal = open(home.path(), &format!("--lang {language}"), (columns, rows));
        for line in TOUR.concat().into_iter().chain(REST.split(';')) {
            terminal.enter(line);
        }
        let mut whole = vt100::Parser::new(3000.try_into().unwrap(), columns.try_into().unwrap(), 0);
        whole.process(&terminal.raw);
        // What the player types may wrap.
        let rows = whole.screen().rows(0, columns).zip(0..).filter(|(text, _)| !text.contains("> "));
        let wrapped = rows.filter(|&(_, row)| whole.screen().row_wrapped(row));
        assert_eq!(Vec::from_iter(wrapped), [], "{columns} {language}");
        assert_has(&whole.screen().contents(), "19x19");
    });
}

#[test]
fn the_columns_of_the_menu_and_the_settings_align() {
    each_window(|columns, language| {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = open(home.path(), &format!("--lang {language}"), (columns, 60));
        terminal.enter("2");
        let is_gap = |cells: &[String]| cells.iter().all(|cell| cell == " ");
        let starts = |row: &Vec<String>| {
            let starts = (2..row.len()).filter(|&at| is_gap(&row[at - 2..at]) && !row[at].trim().is_empty());
            Vec::from_iter(starts)
        };
        let screen = cells(&terminal);
        let tables = screen.split(|row| row[0] != " ").filter(|rows| !rows.is_empty());
        let tables = Vec::from_iter(tables);
        assert_eq!(tables.len(), 2);
        for rows in tables {
            // The keys are set to the right, and a value's meaning has a column of its own.
            let first = starts(&rows[0])[1..3].to_vec();
            for row in rows.iter().map(starts) {
                let own = Vec::from_iter(row.into_iter().filter(|start| (4..=first[1]).contains(start)));
                assert!(
                    !own.is_empty() && own.iter().all(|start| first.contains(start)),
                    "{columns} {language}"
                );
            }
        }
    });
}

#[test]
fn every_point_stands_under_its_labels() {
    each_window(|columns, language| {
        for side in [15, 19] {
            let home = tempfile::tempdir().unwrap();
            let mut terminal =
                open(home.path(), &format!("play gomoku19 --size {side} --lang {language}"), (columns, 30));
            for line in ["1 1", &format!("{side} {side}"), "10 10", &format!("{side} 9")] {
                terminal.enter(line);
                assert_board_in_sight(&terminal, side);
            }
        }
    });
}

#[test]
fn the_largest_named_board_stays_in_sight_after_typos_and_a_win() {
    for language in ["en", "zh", "ru"] {
        let home = tempfile::tempdir().unwrap();
        let mut terminal =
            open(home.path(), &format!("play gomoku19 --names Alexandra,Bo --lang {language}"), (80, ROWS));
        for line in [
            "xyzzy",
            "10,10 1,1 11,11 1,2",
            "10 10",
            "1o 5",
            "20 20",
            "12,12 1,3 13,13 1,4",
            "14,14",
            "5 5",
            "hnit",
        ] {
            terminal.enter(line);
            assert_board_in_sight(&terminal, 19);
        }
    }
}

#[test]
fn enter_draws_the_board_again_for_the_window_as_it_is_now() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = open(home.path(), "play", (80, ROWS));
    terminal.enter("help all");
    terminal.master.resize(portable_pty::PtySize { rows: ROWS, cols: 40, ..Default::default() }).unwrap();
    terminal.send("\r").until("1 2 3 4 5 6 7 8 9  11  13  15");
    assert_board_in_sight(&terminal, 15);
}

#[test]
fn a_board_that_cannot_fit_says_so() {
    let home = tempfile::tempdir().unwrap();
    assert_has(&open(home.path(), "play --size 26x3", (40, ROWS)).until("> "), "a window of 54");
}

#[test]
fn a_low_phone_shows_the_whole_board_from_the_start() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = open(home.path(), "play --names Ann,Bo", (40, 20));
    assert_board_in_sight(&terminal, 15);
    for line in ["8 8", "12 12"] {
        terminal.enter(line);
        assert_board_in_sight(&terminal, 15);
    }
}
