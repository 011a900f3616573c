//! Who stood better through a game, as a graph or in sentences.

use std::io::Write;

use crate::coach::review::Review;
use crate::console::look::Look;
use crate::console::screen::Screen;
use crate::rules::Side;
use crate::settings::Glyphs;
use crate::text::padded;

const GRAPH_COLUMNS: usize = 68;
/// Rows on each side of the graph's axis.
const GRAPH_ROWS: i32 = 3;

impl<W: Write> Screen<W> {
    /// The graph as sentences.
    pub(super) fn course(&mut self, look: &Look, Review { chances, exact, .. }: &Review) {
        let leader = |chance: &Option<f64>| chance.map(|chance| height(chance).signum());
        let mut first = 1;
        for stretch in chances.chunk_by(|a, b| leader(a) == leader(b)) {
            let (words, last) = (look.words, first + stretch.len() - 1);
            let when = if first == last { words.at_move(first) } else { words.at_moves(first, last) };
            match leader(&stretch[0]) {
                None => {}
                Some(0) if *exact => self.say(words.stood_drawn(when)),
                Some(0) => self.say(words.stood_even(when)),
                Some(sign) => {
                    let side = look.side_name(if sign > 0 { Side::First } else { Side::Second });
                    self.say(if *exact {
                        words.stood_won(when, side)
                    } else {
                        words.stood_better(when, side)
                    })
                }
            }
            first = last + 1;
        }
    }
}

/// The height of a bar: up for Black, down for White.
fn height(chance: f64) -> i32 {
    ((chance - 0.5) * 2.0 * f64::from(GRAPH_ROWS)).round() as i32
}

pub(super) fn graph(look: &Look, chances: &[Option<f64>]) -> String {
    let step = chances.len().div_ceil(GRAPH_COLUMNS).max(1);
    let width = (GRAPH_COLUMNS / chances.len().max(1)).clamp(1, 3);
    let bars: Vec<Option<i32>> =
        chances.chunks(step).map(|chunk| chunk[chunk.len() - 1].map(height)).collect();
    let (block, axis) = if look.glyphs == Glyphs::Stones { ("█", "─") } else { ("#", "-") };
    let mut text = String::new();
    for row in (-GRAPH_ROWS..=GRAPH_ROWS).rev() {
        let label = match row {
            GRAPH_ROWS => look.side_name(Side::First),
            0 => look.words.graph_even(),
            _ if row == -GRAPH_ROWS => look.side_name(Side::Second),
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
    format!("{text}{}{}\n", padded(&look.words.graph_move(), 8), numbers.trim_end())
}
