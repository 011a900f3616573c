//! How a game is named and drawn, given the settings and the terminal.

use std::fmt::Display;

use owo_colors::{OwoColorize, Style, XtermColors};

use super::environment::Environment;
use super::window::Window;
use crate::i18n::Words;
use crate::rules::notation::Order;
use crate::rules::{Game, Point, Seat, Side, Size};
use crate::settings::{Colour, Glyphs, Labels, Mark, Names, Player, Settings, Switch};

/// Indices in the 256-colour palette, which themes leave alone: black stays black on any of them.
pub(super) mod palette {
    pub const WOOD: u8 = 137;
    pub const GRID: u8 = 94;
    pub const STAR: u8 = 238;
    pub const BLACK: u8 = 16;
    pub const WHITE: u8 = 231;
    pub const WARNING: u8 = 88;
    /// The backgrounds of the last move: a light one for a black stone, and a dark one for a white stone.
    pub const LAST: [u8; 2] = [210, 124];
    pub const WINNING: [u8; 2] = [114, 22];
    /// Mid tones, readable on dark and light backgrounds.
    pub const CROSS: u8 = 167;
    pub const NOUGHT: u8 = 32;
    pub const FAINT: u8 = 244;
}

pub(super) fn ink(colour: u8) -> Style {
    Style::new().color(XtermColors::from(colour))
}

pub(super) fn on(style: Style, background: u8) -> Style {
    style.on_color(XtermColors::from(background))
}

#[derive(Clone, Copy)]
pub(super) struct Theme<'a> {
    pub settings: &'a Settings,
    pub environment: Environment,
    pub words: Words,
    /// The glyphs to draw with. `Auto` has been resolved, so it never appears here.
    pub glyphs: Glyphs,
    pub colour: bool,
    /// Whether boards are drawn, so that the text can refer to their glyphs and marks.
    pub shows_board: bool,
}

impl<'a> Theme<'a> {
    pub fn new(settings: &'a Settings, environment: Environment) -> Self {
        let shows_board = settings.board == Switch::On;
        Self {
            settings,
            environment,
            shows_board,
            words: settings.language.unwrap_or(environment.language).words(),
            glyphs: match settings.glyphs {
                Glyphs::Auto => environment.glyphs,
                // Wide stones that touched would leave no room for the signs beside them.
                Glyphs::Wide if 3 * settings.size().width() as usize + 2 > environment.window.columns => {
                    Glyphs::Ascii
                }
                chosen => chosen,
            },
            colour: match settings.colour {
                Colour::Auto => environment.colour && shows_board,
                chosen => chosen == Colour::Always,
            },
        }
    }

    pub fn window(&self) -> Window {
        self.environment.window
    }

    pub fn paint(&self, text: &str, style: Style) -> String {
        if self.colour { text.style(style).to_string() } else { text.to_owned() }
    }

    pub fn bold(&self, text: &str) -> String {
        self.paint(text, Style::new().bold())
    }

    /// Whether the game is played with stones, and not with X and O.
    pub fn has_stones(&self) -> bool {
        self.settings.mark(Side::First).is_none()
    }

    /// The two sides have different glyphs even when colour is on, so that a copied board can be read.
    pub fn glyph(&self, side: Side) -> char {
        match self.settings.mark(side) {
            Some(Mark::X) => 'X',
            Some(Mark::O) => 'O',
            None if self.glyphs == Glyphs::Ascii => ['X', 'O'][side as usize],
            None => ['●', '○'][side as usize],
        }
    }

    /// The columns that the terminal gives a stone or a mark.
    pub fn piece_columns(&self) -> usize {
        if self.glyphs == Glyphs::Wide && self.has_stones() { 2 } else { 1 }
    }

    /// A stone or a mark, in its colours.
    pub fn piece(&self, side: Side) -> String {
        self.paint(&self.glyph(side).to_string(), self.piece_style(side))
    }

    pub fn piece_style(&self, side: Side) -> Style {
        match (self.settings.mark(side), side) {
            // Some terminals brighten bold black to grey.
            (None, Side::First) => on(ink(palette::BLACK), palette::WOOD),
            (None, Side::Second) => on(ink(palette::WHITE), palette::WOOD).bold(),
            (Some(Mark::X), _) => ink(palette::CROSS).bold(),
            (Some(Mark::O), _) => ink(palette::NOUGHT).bold(),
        }
    }

    /// `Black`, or `X`.
    pub fn side_name(&self, side: Side) -> String {
        if !self.has_stones() {
            return self.marked_side(side, self.glyph(side));
        }
        match side {
            Side::First => self.words.black(),
            Side::Second => self.words.white(),
        }
    }

    fn marked_side(&self, side: Side, mark: impl Display) -> String {
        if self.settings.mark(side) == Some(Mark::X) {
            self.words.crosses(mark)
        } else {
            self.words.noughts(mark)
        }
    }

    /// `Black ●`, or `X`, as it looks on the board.
    pub fn side(&self, side: Side) -> String {
        let name = self.side_name(side);
        if !self.shows_board {
            return name;
        }
        if !self.has_stones() {
            return self.marked_side(side, self.piece(side));
        }
        let glyph = self.glyph(side);
        if self.colour {
            self.words.side_with_glyph(name, self.paint(&format!(" {glyph} "), self.piece_style(side)))
        } else {
            self.words.side_with_glyph(name, glyph)
        }
    }

    pub fn column_label(&self, x: i32) -> String {
        match self.settings.labels() {
            Labels::Letters if (1..=Size::MAX).contains(&x) => char::from(b'a' + (x - 1) as u8).to_string(),
            _ => x.to_string(),
        }
    }

    /// Names a player without a colour, as is needed under an opening with swaps.
    pub fn seat(&self, seat: Seat) -> String {
        let number = self.words.player(seat as usize + 1);
        match &self.settings.players()[seat as usize] {
            Player::You => self.words.side_with_player(number, self.words.you_in_a_pair()),
            Player::Computer | Player::NumberedComputer(_) => self.side_with_player(seat, number),
            player => player.name(self.words),
        }
    }

    /// Adds the player to the name of a side, as in `White ○ (Bo)`, unless the side alone says enough.
    pub fn side_with_player(&self, seat: Seat, side: String) -> String {
        let words = self.words;
        let settings = self.settings;
        let is_plain = settings.names == Names::default() && !settings.opening().has_swaps();
        match &settings.players()[seat as usize] {
            Player::Computer | Player::NumberedComputer(_) => {
                words.side_with_player(side, words.the_computer())
            }
            Player::You => side,
            Player::Numbered(_) if is_plain => side,
            player => words.side_with_player(side, player.name(words)),
        }
    }

    /// A player by their colour, or by their seat while nobody has one.
    pub fn player(&self, game: &Game, seat: Seat) -> String {
        if game.colours_are_open() {
            self.seat(seat)
        } else {
            self.side_with_player(seat, self.side(game.side_of(seat)))
        }
    }

    pub fn points(&self, points: &[Point]) -> String {
        self.point_list(points.iter().map(|&point| self.point(point)))
    }

    /// With numbers for labels, a comma between points could be read as part of one.
    pub fn point_list(&self, items: impl IntoIterator<Item = String>) -> String {
        match self.settings.labels() {
            Labels::Numbers => Vec::from_iter(items).join(&self.words.between_points()),
            Labels::Letters => self.words.list(items),
        }
    }

    /// Moves in turn, each with its side: its stone where there is a board, and else its name.
    pub fn line_of_play(&self, first: Side, line: &[Point]) -> String {
        let name = |side| if self.shows_board { self.piece(side) } else { self.side_name(side) };
        let moves = line.iter().zip(first.alternating());
        self.point_list(moves.map(|(&point, side)| format!("{} {}", name(side), self.point(point))))
    }

    /// A point as the player would type it.
    pub fn point(&self, point: Point) -> String {
        let row = self.settings.row_label(point.y);
        if self.settings.labels() == Labels::Letters && (1..=Size::MAX).contains(&point.x) {
            return format!("{}{row}", self.column_label(point.x));
        }
        let (first, second) = self.settings.order.arrange(point.x, row);
        format!("{first} {second}")
    }

    /// A point spelt out, so that a swapped row and column are noticed.
    pub fn point_in_words(&self, point: Point) -> String {
        self.words.column_and_row(self.column_label(point.x), self.settings.row_label(point.y))
    }

    /// The order in which a point is written. A column that is a letter always comes first.
    pub fn written_order(&self) -> Order {
        if self.settings.labels() == Labels::Letters { Order::ColumnFirst } else { self.settings.order }
    }

    pub fn centre(&self) -> String {
        self.point(self.settings.size().centre())
    }

    pub fn columns(&self) -> String {
        self.words.column_range(self.column_label(1), self.column_label(self.settings.size().width()))
    }

    /// How to type a move on this board.
    pub fn how_to_move(&self) -> String {
        let rows = self.words.row_range(self.settings.size().height());
        let (first, second) = self.written_order().arrange(self.columns(), rows);
        self.words.how_to_move(first, second, self.centre())
    }
}
