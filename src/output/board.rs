//! The board printer: positions are drawn, and the course of a game is a graph.

use super::event::numbered;
use super::grid::{self, Highlights};
use super::page::{Medium, Page};
use super::theme::Theme;
use super::{game_text, rules_text};
use crate::coach::review::Review;
use crate::rules::{Game, Point, Side};
use crate::settings::Glyphs;
use crate::text::{COLUMNS, padded};

const MOVE_COLUMNS: usize = 13;
const GRAPH_COLUMNS: usize = 68;
/// Rows on each side of the graph's axis.
const GRAPH_ROWS: i32 = Review::GRADES;

pub(super) struct Board;

impl Medium for Board {
    fn board(&self, page: &mut Page<'_>, game: &Game) {
        page.say("");
        page.say(page.theme.bold(&rules_text::in_brief(&page.theme, game.rules())));
        self.diagram(page, game, &Highlights::of(game));
    }

    fn new_position(&self, page: &mut Page<'_>, game: &Game) {
        self.board(page, game);
    }

    fn next_position(&self, page: &mut Page<'_>, game: &Game) {
        game_text::position(page, game);
    }

    fn diagram(&self, page: &mut Page<'_>, game: &Game, highlights: &Highlights) {
        page.text += &grid::draw(&page.theme, game.board(), highlights);
    }

    fn forbidden_points(&self, page: &mut Page<'_>, _: &Game) {
        page.say(page.words.forbidden_legend(grid::forbidden_glyph(&page.theme)));
    }

    fn move_list(&self, page: &mut Page<'_>, game: &Game) {
        let theme = page.theme;
        let items = numbered(game).filter(|(_, turn)| turn.action.is_move()).map(|(number, turn)| {
            let text = turn.action.point().map_or("-".to_owned(), |point| theme.point(point));
            format!(
                "{number:>3}. {} {text:<5} ",
                theme.paint(theme.glyph(turn.side), theme.piece_style(turn.side))
            )
        });
        page.say_all(
            Vec::from_iter(items)
                .chunks(COLUMNS / MOVE_COLUMNS)
                .map(|row| row.concat().trim_end().to_owned()),
        );
    }

    fn course(&self, page: &mut Page<'_>, review: &Review) {
        page.text += &graph(&page.theme, &review.leads());
    }

    fn line_of_play(&self, theme: &Theme<'_>, _: Side, line: &[Point]) -> String {
        theme.points(line)
    }
}

/// A bar for each move, or for every few: up for Black, down for White.
fn graph(theme: &Theme<'_>, leads: &[Option<i32>]) -> String {
    let step = leads.len().div_ceil(GRAPH_COLUMNS).max(1);
    let width = (GRAPH_COLUMNS / leads.len().max(1)).clamp(1, 3);
    let bars: Vec<Option<i32>> = leads.chunks(step).map(|chunk| chunk[chunk.len() - 1]).collect();
    let (block, axis) = if theme.glyphs == Glyphs::Stones { ("█", "─") } else { ("#", "-") };
    let mut text = String::new();
    for row in (-GRAPH_ROWS..=GRAPH_ROWS).rev() {
        let label = match row {
            GRAPH_ROWS => theme.side_name(Side::First),
            0 => theme.words.graph_even(),
            _ if row == -GRAPH_ROWS => theme.side_name(Side::Second),
            _ => String::new(),
        };
        let cell = |bar: &Option<i32>| match *bar {
            Some(_) if row == 0 => axis,
            Some(height) if height.signum() == row.signum() && height.abs() >= row.abs() => block,
            _ => " ",
        };
        let cells: String = bars.iter().map(|bar| cell(bar).repeat(width)).collect();
        text += (padded(&label, 8) + &cells).trim_end();
        text.push('\n');
    }
    let every = if width == 3 { 1 } else { 5 };
    let numbers: String = (0..bars.len())
        .step_by(every)
        .map(|bar| padded(&((bar + 1) * step).to_string(), every * width))
        .collect();
    format!("{text}{}{}\n", padded(&theme.words.graph_move(), 8), numbers.trim_end())
}
