//! Boards with every kind of highlight, in each style and at each spacing.

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::output::environment::Environment;
use crate::output::window::Window;
use crate::rules::{Action, Game, Point, Rules, Side};
use crate::settings::{Colour, Glyphs, Settings};

/// Black has a broken three on row 8, and White has just played beside it.
const BROKEN_THREE: [(i32, i32); 6] = [(8, 8), (1, 1), (9, 8), (15, 15), (11, 8), (7, 8)];

fn game(moves: &[(i32, i32)]) -> Game {
    let mut game = Game::new(Rules::new(Size::new(15, 15).unwrap(), 5).unwrap());
    for &(x, y) in moves {
        game.play(Action::Place(Point::new(x, y))).unwrap();
    }
    game
}

fn settings(glyphs: Glyphs, colour: Colour) -> Settings {
    Settings { glyphs, colour, ..Settings::default() }
}

fn drawn(settings: &Settings, columns: usize, game: &Game, highlights: &Highlights) -> String {
    let environment = Environment { window: Window { columns, rows: 40 }, ..Environment::default() };
    draw(&Theme::new(settings, environment), game.board(), highlights)
}

/// The text as it is when copied from a terminal.
fn copied(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

fn with_shape(game: &Game) -> Highlights {
    let shape = [11, 8, 9].map(|x| Point::new(x, 8)).to_vec();
    Highlights { shape, ..Highlights::of(game) }
}

/// A line of play along the whole of row 3, so that every stone has a neighbour or an edge beside it.
fn with_line(game: &Game) -> Highlights {
    let stones = (1..=15).zip(Side::First.alternating());
    let notes = stones.map(|(x, side)| (Point::new(x, 3), side, Note::Number(x as usize))).collect();
    Highlights { notes, ..Highlights::of(game) }
}

#[test]
fn the_brackets_of_a_shape_pair_up_at_every_spacing() {
    let game = game(&BROKEN_THREE);
    for (glyphs, numbers, columns, row) in [
        (Glyphs::Stones, OptIn::Off, 80, "(○)[●][●] · [●]"),
        (Glyphs::Stones, OptIn::Off, 40, " ○[●=●]·[●]"),
        (Glyphs::Stones, OptIn::On, 80, " ○6[●1=●3]· [●5]"),
        (Glyphs::Large, OptIn::Off, 80, " ⚪[⚫=⚫] ·[⚫]"),
        (Glyphs::Large, OptIn::Off, 40, " ○[●=●]·[●]"),
    ] {
        let settings = Settings { numbers, ..settings(glyphs, Colour::Never) };
        let board = drawn(&settings, columns, &game, &with_shape(&game));
        assert!(board.contains(row), "{row} is not in:\n{board}");
    }
}

#[test]
fn a_shape_has_a_colour_of_its_own() {
    let game = game(&BROKEN_THREE);
    let as_shape = with_shape(&game);
    let as_win = Highlights { winning: as_shape.shape.clone(), ..Highlights::of(&game) };
    let settings = settings(Glyphs::Stones, Colour::Always);
    let [shape, win] = [as_shape, as_win].map(|highlights| drawn(&settings, 80, &game, &highlights));
    assert_ne!(shape, win);
    assert_eq!(copied(&shape), copied(&win));
}

#[test]
fn every_stone_of_a_long_line_shows_its_side() {
    let game = game(&BROKEN_THREE);
    for glyphs in [Glyphs::Stones, Glyphs::Large, Glyphs::Wide, Glyphs::Ascii] {
        for columns in 47..=120 {
            let board = drawn(&settings(glyphs, Colour::Never), columns, &game, &with_line(&game));
            for number in 1..=15 {
                let signs = if number % 2 == 1 { ['●', '⚫', 'X'] } else { ['○', '⚪', 'O'] };
                let is_shown = signs.iter().any(|sign| board.contains(&format!("{sign}{number}")));
                assert!(is_shown, "{number} at {columns} columns:\n{board}");
            }
        }
    }
}

#[test]
fn large_stones_keep_the_rows_level_and_inside_the_window() {
    let game = game(&[(15, 1), (1, 1), (15, 2), (1, 2), (15, 3), (2, 2), (15, 4), (3, 2), (15, 5)]);
    let forbidden = Highlights { forbidden: vec![Point::new(14, 2)], ..Highlights::of(&game) };
    for highlights in [forbidden, with_shape(&game), with_line(&game)] {
        for numbers in [OptIn::Off, OptIn::On] {
            for columns in 32..=120 {
                let settings = Settings { numbers, ..settings(Glyphs::Large, Colour::Always) };
                let board = copied(&drawn(&settings, columns, &game, &highlights));
                let widths = Vec::from_iter(board.lines().map(str::width));
                let is_level = widths.iter().all(|&width| width == widths[0]);
                assert!(is_level && widths[0] <= columns, "{columns} columns:\n{board}");
            }
        }
    }
}

#[test]
fn large_stones_touch_only_where_colour_can_show_the_last_move() {
    let game = game(&BROKEN_THREE);
    let on_phone =
        |colour| copied(&drawn(&settings(Glyphs::Large, colour), 40, &game, &Highlights::of(&game)));
    assert!(on_phone(Colour::Always).contains("⚪⚫⚫─┼⚫"));
    assert!(on_phone(Colour::Never).contains("(○)● ● · ●"));
}
