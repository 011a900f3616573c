//! A position as an SVG picture, with numbered stones, to print or share.

use std::fmt::Write;

use quick_xml::escape::escape;

use super::board::is_star;
use crate::output::event::numbered;
use crate::output::text::wrapped;
use crate::output::theme::Theme;
use crate::platform::text::plain_line;
use crate::rules::{Action, Game, Point, Side};

/// From one line of the board to the next, in pixels.
const SPACING: i32 = 40;
const STONE_RADIUS: i32 = 18;
/// Around the outermost lines. It holds the coordinates.
const MARGIN: i32 = 56;
const LINE_HEIGHT: i32 = 24;
/// A small board still gets room for its caption.
const LEAST_WIDTH: i32 = 440;
/// What a column of the caption takes at most, in common fonts.
const COLUMN_WIDTH: i32 = 9;
/// A longer text would run into the next point.
const LONGEST_LABEL: usize = 4;

/// All that a picture shows.
pub(crate) struct Picture<'a> {
    pub game: &'a Game,
    /// Text on points of the board.
    pub labels: Vec<(Point, &'a str)>,
    /// Black and White.
    pub players: &'a [Option<String>; 2],
    pub comment: Option<String>,
}

pub(super) fn draw(theme: &Theme<'_>, picture: &Picture<'_>) -> String {
    let size = picture.game.rules().size();
    let board_width = (size.width() - 1) * SPACING + 2 * MARGIN;
    let board_height = (size.height() - 1) * SPACING + 2 * MARGIN;
    let width = board_width.max(LEAST_WIDTH);
    let caption = caption(theme, picture, ((width - MARGIN) / COLUMN_WIDTH) as usize);
    let caption_top = board_height + LINE_HEIGHT / 2;
    let height = caption_top + caption.len() as i32 * LINE_HEIGHT;

    let mut svg = Svg { text: String::new(), left: (width - board_width) / 2 + MARGIN };
    svg.add(format_args!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">"#
    ));
    svg.add(format_args!(r#"<rect width="{width}" height="{height}" fill="white"/>"#));
    draw_board(&mut svg, theme, picture.game);
    draw_stones(&mut svg, picture.game);
    draw_labels(&mut svg, picture);
    for (line, index) in caption.iter().zip(0..) {
        svg.write((width / 2, caption_top + index * LINE_HEIGHT), 16, "black", line);
    }
    svg.text + "</svg>\n"
}

struct Svg {
    text: String,
    /// Where the board's first column is.
    left: i32,
}

impl Svg {
    fn add(&mut self, element: std::fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{element}");
    }

    fn place_of(&self, point: Point) -> (i32, i32) {
        (self.left + (point.x - 1) * SPACING, MARGIN + (point.y - 1) * SPACING)
    }

    fn circle(&mut self, point: Point, radius: i32, fill: &str, stroke: &str) {
        let (x, y) = self.place_of(point);
        self.add(format_args!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="1.5"/>"#
        ));
    }

    fn line(&mut self, from: Point, to: Point, is_edge: bool) {
        let (x1, y1) = self.place_of(from);
        let (x2, y2) = self.place_of(to);
        let width = if is_edge { 2 } else { 1 };
        self.add(format_args!(
            r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="black" stroke-width="{width}" stroke-linecap="square"/>"#
        ));
    }

    /// Centres a text on a place. All text passes through here, so none can become markup.
    fn write(&mut self, (x, y): (i32, i32), size: i32, fill: &str, text: &str) {
        let baseline = y + size * 7 / 20;
        // XML has no way to write these two.
        let text = plain_line(text).replace(['\u{fffe}', '\u{ffff}'], "");
        self.add(format_args!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{fill}">{}</text>"#,
            escape(&text)
        ));
    }
}

fn draw_board(svg: &mut Svg, theme: &Theme<'_>, game: &Game) {
    let size = game.rules().size();
    let gap = STONE_RADIUS + 16;
    for x in 1..=size.width() {
        let bottom = Point::new(x, size.height());
        svg.line(Point::new(x, 1), bottom, x == 1 || x == size.width());
        let (across, down) = svg.place_of(bottom);
        svg.write((across, down + gap), 15, "black", &theme.column_label(x));
    }
    for y in 1..=size.height() {
        let first = Point::new(1, y);
        svg.line(first, Point::new(size.width(), y), y == 1 || y == size.height());
        let (across, down) = svg.place_of(first);
        svg.write((across - gap, down), 15, "black", &theme.settings.row_label(y).to_string());
    }
    for point in size.points().filter(|&point| is_star(size, point)) {
        svg.circle(point, 3, "black", "black");
    }
}

/// Stones that were set up have no number.
fn draw_stones(svg: &mut Svg, game: &Game) {
    for (point, side) in game.board().stones() {
        svg.circle(point, STONE_RADIUS, colour(side), "black");
    }
    for (number, turn) in numbered(game) {
        if let Some(point) = turn.action.point() {
            let size = if number < 100 { 18 } else { 15 };
            svg.write(svg.place_of(point), size, colour(turn.side.opponent()), &number.to_string());
        }
    }
}

/// A label covers the lines under it, or the number of its stone.
fn draw_labels(svg: &mut Svg, picture: &Picture<'_>) {
    let board = picture.game.board();
    for &(point, label) in picture.labels.iter().filter(|(point, _)| board.size().contains(*point)) {
        let under = board.get(point).unwrap_or(Side::Second);
        let label: String = label.chars().take(LONGEST_LABEL).collect();
        let size = if label.chars().count() <= 2 { 18 } else { 12 };
        svg.circle(point, STONE_RADIUS - 3, colour(under), "none");
        svg.write(svg.place_of(point), size, colour(under.opponent()), &label);
    }
}

/// The lines under the board: the players, any passes, and the comment.
fn caption(theme: &Theme<'_>, picture: &Picture<'_>, columns: usize) -> Vec<String> {
    let words = theme.words;
    let name = |side| if side == Side::First { words.black() } else { words.white() };
    let players =
        Side::BOTH.map(|side| Some(words.named(name(side), picture.players[side as usize].as_ref()?)));
    let mut paragraphs = vec![words.groups(players.into_iter().flatten())];
    for (number, turn) in numbered(picture.game).filter(|(_, turn)| turn.action == Action::Pass) {
        paragraphs.push(words.passed(number, name(turn.side)));
    }
    paragraphs.extend(picture.comment.iter().flat_map(|comment| comment.lines()).map(str::to_owned));
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        lines.extend(wrapped(&plain_line(&paragraph), columns).lines().map(str::to_owned));
    }
    lines
}

fn colour(side: Side) -> &'static str {
    match side {
        Side::First => "black",
        Side::Second => "white",
    }
}
