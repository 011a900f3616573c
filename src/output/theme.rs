//! How a game is named and drawn, given the settings and the terminal.

use std::fmt::Display;

use owo_colors::{OwoColorize, Style};

use super::environment::Environment;
use super::palette::{self, Wood, ink, on};
use super::window::Window;
use crate::i18n::Words;
use crate::rules::notation::Order;
use crate::rules::{Game, Point, Seat, Side, Size};
use crate::settings::{Colour, Glyphs, Labels, Mark, Player, Settings, Switch};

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
        let chosen = Self {
            settings,
            environment,
            shows_board,
            words: settings.language.unwrap_or(environment.language).words(),
            glyphs: match settings.glyphs {
                Glyphs::Auto => environment.glyphs,
                chosen => chosen,
            },
            colour: match settings.colour {
                Colour::Auto => environment.colour && shows_board,
                chosen => chosen == Colour::Always,
            },
        };
        chosen.fitted_to(settings.size())
    }

    /// This theme, with narrow stones if the window has no room for those of two columns on such a board.
    pub fn fitted_to(self, size: Size) -> Self {
        /// A row's label, and the bracket before its first stone.
        const BESIDE_POINTS: usize = 3;
        // Stones that touch leave no room for brackets, so only colour could point out the last move.
        let may_touch = self.glyphs == Glyphs::Large && self.colour;
        let least_pitch = if may_touch { 2 } else { 3 };
        let has_room = BESIDE_POINTS + least_pitch * size.width() as usize <= self.window().columns;
        if has_room { self } else { self.with_narrow_stones() }
    }

    /// This theme with the nearest glyphs that take one column.
    pub fn with_narrow_stones(self) -> Self {
        let glyphs = match self.glyphs {
            Glyphs::Large => Glyphs::Stones,
            Glyphs::Wide => Glyphs::Ascii,
            narrow => narrow,
        };
        Self { glyphs, ..self }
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
            None if self.glyphs == Glyphs::Large => ['⚫', '⚪'][side as usize],
            None => ['●', '○'][side as usize],
        }
    }

    /// The columns that the terminal gives a stone or a mark.
    pub fn piece_columns(&self) -> usize {
        if matches!(self.glyphs, Glyphs::Wide | Glyphs::Large) && self.has_stones() { 2 } else { 1 }
    }

    pub fn has_large_stones(&self) -> bool {
        self.glyphs == Glyphs::Large && self.has_stones()
    }

    /// Whether the terminal can draw box lines, and gives them one column.
    pub fn has_box_lines(&self) -> bool {
        matches!(self.glyphs, Glyphs::Stones | Glyphs::Large)
    }

    pub fn wood(&self) -> &'static Wood {
        if self.has_large_stones() { &palette::MEDIUM_WOOD } else { &palette::PALE_WOOD }
    }

    /// A stone or a mark in a sentence, in its colours.
    pub fn piece(&self, side: Side) -> String {
        let style = match self.settings.mark(side) {
            None => self.piece_style(side),
            Some(Mark::X) => ink(palette::CROSS_IN_TEXT).bold(),
            Some(Mark::O) => ink(palette::NOUGHT_IN_TEXT).bold(),
        };
        self.paint(&self.glyph(side).to_string(), style)
    }

    /// The style of a stone or a mark on the board.
    pub fn piece_style(&self, side: Side) -> Style {
        if self.has_stones() && self.glyphs != Glyphs::Ascii {
            self.wood().ink(palette::BLACK)
        } else {
            self.letter_style(side)
        }
    }

    /// The style of a letter or a sign on the board, which has only its colour to say whose it is.
    pub fn letter_style(&self, side: Side) -> Style {
        let wood = self.wood();
        match (self.settings.mark(side), side) {
            // Some terminals brighten bold black to grey.
            (None, Side::First) => wood.ink(palette::BLACK),
            (None, Side::Second) => on(ink(palette::BLACK), palette::WHITE),
            (Some(Mark::X), _) => wood.ink(palette::CROSS).bold(),
            (Some(Mark::O), _) => wood.ink(palette::NOUGHT).bold(),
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
        match &settings.players()[seat as usize] {
            Player::Computer | Player::NumberedComputer(_) => {
                words.side_with_player(side, words.the_computer())
            }
            Player::You => side,
            Player::Numbered(_) if !settings.opening().has_swaps() => side,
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
