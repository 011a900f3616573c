//! How a game is named and drawn, given the settings and the terminal.

use owo_colors::{OwoColorize, Style, XtermColors};

use super::environment::Environment;
use crate::i18n::Words;
use crate::protocol::external::Fault;
use crate::rules::notation::Order;
use crate::rules::{Game, Point, Rule, Rules, Seat, Side, Size};
use crate::settings::{Colour, Computer, Glyphs, Labels, Mark, Preset, Settings, Switch};
use crate::text::excerpt;

/// Indices in the 256-colour palette, which themes leave alone: black stays black on any of them.
pub(crate) mod palette {
    pub const WOOD: u8 = 137;
    pub const GRID: u8 = 58;
    pub const BLACK: u8 = 16;
    pub const WHITE: u8 = 231;
    pub const LAST: u8 = 88;
    pub const WINNING: u8 = 71;
    /// Mid tones, readable on dark and light backgrounds.
    pub const CROSS: u8 = 167;
    pub const NOUGHT: u8 = 32;
    pub const FAINT: u8 = 244;
}

pub(crate) fn ink(colour: u8) -> Style {
    Style::new().color(XtermColors::from(colour))
}

pub(crate) fn on(style: Style, background: u8) -> Style {
    style.on_color(XtermColors::from(background))
}

/// What the two sides put on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pieces {
    Stones,
    Marks { first: Mark },
}

#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub words: Words,
    pub size: Size,
    pub pieces: Pieces,
    /// Never `Auto`.
    pub glyphs: Glyphs,
    pub colour: bool,
    /// Boards, graphs and glyphs are of use.
    pub sighted: bool,
    pub labels: Labels,
    pub computer: Computer,
    pub order: Order,
    /// The game is called tic-tac-toe.
    pub tictactoe: bool,
}

impl Look {
    pub fn new(settings: &Settings, environment: Environment, size: Size) -> Self {
        let tictactoe = size.longer_side() <= 5 || settings.game == Preset::TicTacToe;
        let marks = tictactoe || settings.rule().has_blocks();
        Self {
            words: environment.words(settings),
            sighted: settings.board == Switch::On,
            labels: settings.labels,
            computer: settings.computer,
            size,
            pieces: if marks { Pieces::Marks { first: settings.first } } else { Pieces::Stones },
            glyphs: match settings.glyphs {
                Glyphs::Auto if environment.utf8 => Glyphs::Stones,
                Glyphs::Auto => Glyphs::Ascii,
                chosen => chosen,
            },
            colour: match settings.colour {
                Colour::Auto => environment.colour && settings.board == Switch::On,
                chosen => chosen == Colour::Always,
            },
            order: settings.order,
            tictactoe,
        }
    }

    pub fn paint(&self, text: &str, style: Style) -> String {
        if self.colour { text.style(style).to_string() } else { text.to_owned() }
    }

    pub fn bold(&self, text: &str) -> String {
        self.paint(text, Style::new().bold())
    }

    fn mark(&self, side: Side) -> Mark {
        match (self.pieces, side) {
            (Pieces::Marks { first: Mark::O }, Side::First) => Mark::O,
            (Pieces::Marks { first: Mark::O }, Side::Second) | (_, Side::First) => Mark::X,
            (_, Side::Second) => Mark::O,
        }
    }

    /// The glyphs differ with colour too, so that a copied board can still be read.
    pub fn glyph(&self, side: Side) -> &'static str {
        let round = self.pieces == Pieces::Stones && self.glyphs != Glyphs::Ascii;
        match (round, self.mark(side)) {
            (true, Mark::X) => "●",
            (true, Mark::O) => "○",
            (false, Mark::X) => "X",
            (false, Mark::O) => "O",
        }
    }

    pub fn piece_style(&self, side: Side) -> Style {
        match (self.pieces, self.mark(side)) {
            // Some terminals brighten bold black to grey.
            (Pieces::Stones, Mark::X) => on(ink(palette::BLACK), palette::WOOD),
            (Pieces::Stones, Mark::O) => on(ink(palette::WHITE), palette::WOOD).bold(),
            (_, Mark::X) => ink(palette::CROSS).bold(),
            (_, Mark::O) => ink(palette::NOUGHT).bold(),
        }
    }

    /// `Black`, or `X`.
    pub fn side_name(&self, side: Side) -> String {
        match (self.pieces, side) {
            (Pieces::Stones, Side::First) => self.words.black(),
            (Pieces::Stones, Side::Second) => self.words.white(),
            (Pieces::Marks { .. }, _) => self.words.side_of_mark(self.glyph(side)),
        }
    }

    /// `Black ●`, or `X`, as it looks on the board.
    pub fn side(&self, side: Side) -> String {
        let (name, glyph, style) = (self.side_name(side), self.glyph(side), self.piece_style(side));
        match self.pieces {
            _ if !self.sighted => name,
            Pieces::Stones if self.colour => {
                self.words.side_with_glyph(name, self.paint(&format!(" {glyph} "), style))
            }
            Pieces::Stones => self.words.side_with_glyph(name, glyph),
            Pieces::Marks { .. } => self.words.side_of_mark(self.paint(glyph, style)),
        }
    }

    /// A language's own name is left out where the terminal could not show it.
    pub fn about_value(&self, key: crate::settings::Key, value: &str) -> String {
        let about = self.words.about_value(key, value);
        let is_garbled = self.glyphs == Glyphs::Ascii && self.words.black().is_ascii() && !about.is_ascii();
        if is_garbled { about.split(' ').next().unwrap_or_default().to_owned() } else { about }
    }

    pub fn side_pair(&self) -> String {
        self.words.both_sides(self.side(Side::First), self.side(Side::Second))
    }

    pub fn column_label(&self, x: i32) -> String {
        match self.labels {
            Labels::Letters if (1..=Size::MAX).contains(&x) => char::from(b'a' + (x - 1) as u8).to_string(),
            _ => x.to_string(),
        }
    }

    /// Turns a row's distance from the top into its label, and back again.
    pub fn row_label(&self, y: i32) -> i32 {
        match self.labels {
            Labels::Numbers => y,
            Labels::Letters => (self.size.height() + 1).saturating_sub(y),
        }
    }

    /// Under swap2, where a player is not a colour.
    pub fn seat(&self, seat: Seat) -> String {
        self.credited(seat, self.words.player(seat as usize + 1))
    }

    /// A name, marked as the computer's if the computer has that seat.
    pub fn credited(&self, seat: Seat, name: String) -> String {
        if self.computer.plays(seat) { self.words.computer_as(name) } else { name }
    }

    pub fn points(&self, points: &[Point]) -> String {
        self.words.list(points.iter().map(|&point| self.point(point)))
    }

    pub fn fault(&self, fault: &Fault) -> String {
        let words = self.words;
        match fault {
            Fault::CannotStart(error) => words.engine_cannot_start(words.io_error(error)),
            Fault::Died => words.engine_died(),
            Fault::Late | Fault::Abandoned => words.engine_late(),
            Fault::Passed => words.engine_passed(),
            Fault::Flooded => words.engine_flooded(),
            Fault::Refused(line) => words.engine_refused(excerpt(line, 200)),
            Fault::Illegal(point) => words.engine_illegal(self.point(*point)),
        }
    }

    /// Who is to act: a colour, or a player while nobody has one.
    pub fn actor(&self, game: &Game) -> String {
        let (seat, side) = (self.seat(game.to_act()), self.side(game.to_move()));
        match (game.rules().opening(), game.colours_are_open()) {
            (_, true) => seat,
            (crate::rules::Opening::Swap2, false) => self.words.clauses([seat, side]),
            _ => side,
        }
    }

    /// The point under a column and a row label.
    pub fn point_at(&self, column: i32, row: i32) -> Point {
        Point::new(column, self.row_label(row))
    }

    /// A point as the player would type it.
    pub fn point(&self, point: Point) -> String {
        let row = self.row_label(point.y);
        if self.labels == Labels::Letters && (1..=Size::MAX).contains(&point.x) {
            return format!("{}{row}", self.column_label(point.x));
        }
        let (first, second) = self.order.arrange(point.x, row);
        format!("{first} {second}")
    }

    /// A point spelt out, so that a swapped row and column are noticed.
    pub fn point_in_words(&self, point: Point) -> String {
        self.words.column_and_row(self.column_label(point.x), self.row_label(point.y))
    }

    /// A letter always comes first.
    pub fn written_order(&self) -> Order {
        if self.labels == Labels::Letters { Order::ColumnFirst } else { self.order }
    }

    /// How to type a move on this board.
    pub fn how_to_move(&self) -> String {
        let words = self.words;
        let columns = words.column_range(self.column_label(1), self.column_label(self.size.width()));
        let (first, second) = self.written_order().arrange(columns, words.row_range(self.size.height()));
        words.how_to_move(first, second, self.point(self.size.centre()))
    }

    /// The rules in force, in one line.
    pub fn header(&self, rules: Rules) -> String {
        let words = self.words;
        let name = match rules.rule() {
            Rule::Renju => words.renju(),
            Rule::Caro | Rule::CaroExact => words.caro(),
            _ if self.tictactoe => words.tictactoe(),
            Rule::Standard => words.standard(),
            Rule::Freestyle => words.gomoku(),
        };
        let terms = [Some(words.winning_lines(rules)), words.opening_in_brief(rules.opening())];
        words.rules_in_brief(name, rules.size(), words.clauses(terms.into_iter().flatten()))
    }
}
