//! Drawing the board.

use owo_colors::Style;

use super::theme::{Theme, ink, on, palette};
use crate::rules::{Board, Game, Point, Side, Size};
use crate::settings::Glyphs;

/// What to point out on a board.
#[derive(Clone, Debug, Default)]
pub(super) struct Highlights {
    pub last: Option<Point>,
    pub winning: Vec<Point>,
    /// Empty points that Black may not play.
    pub forbidden: Vec<Point>,
    /// What to show on empty points, each in a side's colour. The first for a point counts.
    pub notes: Vec<(Point, Side, Note)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Note {
    /// A stone of a line of play.
    Number(usize),
    Mark(char),
}

impl Highlights {
    pub fn of(game: &Game) -> Self {
        let winning = game.outcome().map_or(Vec::new(), |outcome| outcome.line().to_vec());
        let forbidden = if game.outcome().is_none() { game.forbidden_points() } else { Vec::new() };
        Self {
            last: game.last_stone(),
            winning,
            notes: Vec::new(),
            forbidden: forbidden.into_iter().map(|(point, _)| point).collect(),
        }
    }
}

/// The board with its labels, each line ended by a newline.
pub(super) fn draw(theme: &Theme<'_>, board: &Board, highlights: &Highlights) -> String {
    let grid = Grid { theme, board, highlights };
    let size = board.size();
    // Ruled squares take two rows each, and larger boards would not fit the screen.
    let ruled = !theme.has_stones() && size.height() <= 9 && size.width() <= 15;
    if ruled { grid.squares() } else { grid.points() }
}

struct Grid<'a> {
    theme: &'a Theme<'a>,
    board: &'a Board,
    highlights: &'a Highlights,
}

impl Grid<'_> {
    /// Tic-tac-toe: marks in ruled squares.
    fn squares(&self) -> String {
        let size = self.board.size();
        let (upright, across, crossing) = match self.theme.glyphs {
            Glyphs::Stones => ("│", "───", "┼"),
            _ => ("|", "---", "+"),
        };
        let faint = |text: &str| self.theme.paint(text, ink(palette::FAINT));
        let labels: String =
            (1..=size.width()).map(|x| format!("{:>4}", self.theme.column_label(x))).collect();
        let rule = faint(&vec![across; size.width() as usize].join(crossing));
        let mut text = format!("  {labels}\n");
        for y in 1..=size.height() {
            if y > 1 {
                text += &format!("    {rule}\n");
            }
            let cell = |x| self.cell(Point::new(x, y)).unwrap_or_else(|| self.bare_cell(" "));
            let cells: Vec<String> = (1..=size.width()).map(cell).collect();
            let row = format!("{:>2}  {}", self.theme.settings.row_label(y), cells.join(&faint(upright)));
            text += row.trim_end();
            text.push('\n');
        }
        text
    }

    /// Gomoku: stones on points, three columns each, so that 26 of them and a label fill 80.
    fn points(&self) -> String {
        let size = self.board.size();
        let gap = if size.width() < Size::MAX { " " } else { "" };
        // A wide stone covers the cell's last two columns, and the label ends where it does.
        let indent = if self.wide() { " " } else { "" };
        let labels: String =
            (1..=size.width()).map(|x| format!("{:>2} ", self.theme.column_label(x))).collect();
        let mut text = format!("  {gap}{indent}{}\n", labels.trim_end());
        let dot = if self.theme.glyphs == Glyphs::Stones { "·" } else { "." };
        let [dot, star] = [dot, "+"].map(|glyph| self.bare_cell(glyph));
        for y in 1..=size.height() {
            text += &format!("{:>2}{gap}", self.theme.settings.row_label(y));
            for point in (1..=size.width()).map(|x| Point::new(x, y)) {
                let bare = if is_star(size, point) { &star } else { &dot };
                text += self.cell(point).as_ref().unwrap_or(bare);
            }
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        text
    }

    fn wide(&self) -> bool {
        self.theme.glyphs == Glyphs::Wide && self.theme.has_stones()
    }

    /// A style on the board's own background: wood under stones, the terminal's under marks.
    fn on_board(&self, on_wood: u8, on_terminal: Style) -> Style {
        if self.theme.has_stones() { on(ink(on_wood), palette::WOOD) } else { on_terminal }
    }

    /// The three columns of one point, unless it is bare.
    fn cell(&self, point: Point) -> Option<String> {
        if let Some(side) = self.board.get(point) {
            return Some(self.stone_cell(point, side));
        }
        if let Some(&(_, side, note)) = self.highlights.notes.iter().find(|note| note.0 == point) {
            return Some(self.noted_cell(side, note));
        }
        let warning = || self.on_board(palette::LAST, ink(palette::CROSS)).bold();
        let is_forbidden = self.highlights.forbidden.contains(&point);
        is_forbidden.then(|| self.plain_cell(forbidden_glyph(self.theme), warning()))
    }

    fn bare_cell(&self, glyph: &str) -> String {
        self.plain_cell(glyph, self.on_board(palette::GRID, ink(palette::FAINT)))
    }

    fn stone_cell(&self, point: Point, side: Side) -> String {
        let theme = self.theme;
        let (glyph, style) = (theme.glyph(side), theme.piece_style(side));
        let winning = self.highlights.winning.contains(&point);
        let last = self.highlights.last == Some(point);
        let (left, right) = match (self.wide(), winning, last) {
            (false, true, false) => ("[", "]"),
            (false, true, true) => ("{", "}"),
            (false, false, true) => ("(", ")"),
            (false, false, false) => (" ", " "),
            (true, _, true) => (">", ""),
            (true, true, false) => ("*", ""),
            (true, false, false) => (" ", ""),
        };
        if last && !winning {
            let marker = self.on_board(palette::LAST, Style::new()).bold();
            return theme.paint(left, marker) + &theme.paint(glyph, style) + &theme.paint(right, marker);
        }
        let style = match (winning, theme.has_stones()) {
            (false, _) => style,
            (true, true) => on(style, palette::WINNING),
            (true, false) => style.reversed(),
        };
        theme.paint(&[left, glyph, right].concat(), style)
    }

    fn noted_cell(&self, side: Side, note: Note) -> String {
        let style = self.theme.piece_style(side);
        match note {
            Note::Mark(mark) => self.plain_cell(&mark.to_string(), style.bold()),
            Note::Number(number @ ..10) if !self.wide() => {
                self.theme.paint(&format!(" {}{number}", self.theme.glyph(side)), style)
            }
            // With a stone before it, the number would run into its neighbour.
            Note::Number(number) => self.theme.paint(&format!("{number:>3}"), style),
        }
    }

    fn plain_cell(&self, glyph: &str, style: Style) -> String {
        let parts = if self.wide() { [" ", " ", glyph] } else { [" ", glyph, " "] };
        self.theme.paint(&parts.concat(), style)
    }
}

pub(super) fn forbidden_glyph(theme: &Theme<'_>) -> &'static str {
    if theme.glyphs == Glyphs::Stones && theme.has_stones() { "×" } else { "#" }
}

/// Star points as on a real board: five on 15x15, nine on 19x19, none on a small one.
fn is_star(size: Size, point: Point) -> bool {
    let shorter = size.shorter_side();
    let inset = if shorter >= 13 { 4 } else { 3 };
    let outer = |line: i32, side: i32| line == inset || line == side + 1 - inset;
    let middle = |line: i32, side: i32| 2 * line == side + 1;
    let (outer_x, outer_y) = (outer(point.x, size.width()), outer(point.y, size.height()));
    let (middle_x, middle_y) = (middle(point.x, size.width()), middle(point.y, size.height()));
    let on_side = shorter >= 17 && (outer_x && middle_y || middle_x && outer_y);
    shorter >= 9 && (outer_x && outer_y || middle_x && middle_y || on_side)
}
