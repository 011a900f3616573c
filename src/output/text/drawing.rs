//! The board printer: positions are drawn, and the course of a game is a graph.

use unicode_width::UnicodeWidthStr;

use super::layout::{fits, padded};
use super::page::{Medium, Page};
use super::{game, opening, rules};
use crate::coach::review::Review;
use crate::output::board::{self, Highlights};
use crate::output::event::numbered;
use crate::output::theme::Theme;
use crate::rules::{Game, Side};

const MOVE_COLUMNS: usize = 13;
/// The number of the last move may stand out so far beyond its bar.
const GRAPH_OVERHANG: usize = 4;
/// Rows on each side of the graph's axis.
const GRAPH_ROWS: i32 = Review::GRADES;

pub(in crate::output) struct Drawing;

impl Medium for Drawing {
    fn marked_board(&self, page: &mut Page<'_>, game: &Game, highlights: &Highlights) {
        let theme = page.theme;
        let mut title = rules::in_brief(&theme, game.rules());
        if !fits(&title, theme.window().columns) {
            title = rules::name_and_size(&theme, game.rules());
        }
        page.say("");
        page.say(theme.bold(&title));
        let start = page.text.len();
        self.diagram(page, game, highlights);
        page.board = Some(start..page.text.len());
    }

    fn new_position(&self, page: &mut Page<'_>, game: &Game, highlights: &Highlights) {
        self.marked_board(page, game, highlights);
    }

    fn next_position(&self, page: &mut Page<'_>, game: &Game) {
        game::position(page, game);
    }

    fn diagram(&self, page: &mut Page<'_>, game: &Game, highlights: &Highlights) {
        page.text += &board::draw(&page.theme, game.board(), highlights);
        if let Some(columns) = board::columns_needed(&page.theme, game.board()) {
            page.say(page.words.window_too_narrow(columns));
        }
        if let Some(columns) = board::columns_needed_for_numbers(&page.theme, game.board(), highlights) {
            page.say(page.words.no_room_for_numbers(columns));
        }
    }

    fn forbidden_points(&self, page: &mut Page<'_>, _: &Game) {
        page.say(page.words.forbidden_legend(board::forbidden_glyph(&page.theme)));
    }

    fn move_list(&self, page: &mut Page<'_>, game: &Game) {
        let theme = page.theme;
        let mut moves = Vec::new();
        for (number, turn) in numbered(game).filter(|(_, turn)| turn.action.is_move()) {
            let point = turn.action.point().map_or("-".to_owned(), |point| theme.point(point));
            moves.push(format!("{number:>3}. {} {point:<5} ", theme.piece(turn.side)));
        }
        let move_columns = MOVE_COLUMNS + theme.piece_columns() - 1;
        let moves_in_row = (theme.window().columns / move_columns).max(1);
        for row in moves.chunks(moves_in_row) {
            page.say(row.concat().trim_end());
        }
        opening::say_name(page, game);
        for (index, turn) in game.history().iter().enumerate() {
            if turn.action.is_opening_step() {
                game::step_after_move(page, game, index);
            }
        }
    }

    fn course(&self, page: &mut Page<'_>, review: &Review) {
        page.text += &graph(&page.theme, &review.leads());
    }
}

/// A bar for each move, or for every few: up for Black, down for White.
fn graph(theme: &Theme<'_>, leads: &[Option<i32>]) -> String {
    let labels = [
        theme.side_name(Side::First),
        theme.side_name(Side::Second),
        theme.words.graph_even(),
        theme.words.graph_move(),
    ];
    let margin = 2 + labels.iter().map(|label| label.width()).max().unwrap_or(0);
    let room = theme.window().columns.saturating_sub(margin + GRAPH_OVERHANG).max(1);
    let step = leads.len().div_ceil(room).max(1);
    let width = (room / leads.len().max(1)).clamp(1, 3);
    let bars: Vec<Option<i32>> = leads.chunks(step).map(|chunk| chunk[chunk.len() - 1]).collect();
    let (block, axis) = if theme.has_box_lines() { ("█", "─") } else { ("#", "-") };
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
        text += (padded(&label, margin) + &cells).trim_end();
        text.push('\n');
    }
    let every = if width == 3 { 1 } else { 5 };
    let numbers: String = (0..bars.len())
        .step_by(every)
        .map(|bar| padded(&((bar + 1) * step).to_string(), every * width))
        .collect();
    format!("{text}{}{}\n", padded(&theme.words.graph_move(), margin), numbers.trim_end())
}
