//! A board drawn in text. There is no standard, so the picture is read as a person would read it.

mod caption;
mod grid;
mod row;
mod stones;

use super::span::Span;
use crate::record::assumption::Assumption;
use crate::record::error::{Cause, ReadError};
use crate::record::tree::{NodeId, Record};
use crate::rules::Size;
use caption::Caption;
use grid::Grid;
use row::Style;

/// The lines from a title down to the first row: the title, and labels or a frame.
const TITLE_LINES: usize = 3;

/// Each board in a text, with the words around it.
pub(in crate::record) fn spans(text: &str) -> Vec<Span> {
    let style = Style::of(text);
    let mut spans = Vec::<Span>::new();
    let mut rows = 0;
    // Where the words of the next board would start, and the lines since the last board.
    let mut start = Span::new(0..0, 1);
    let mut recent = Vec::new();
    for (span, line) in Span::lines(text) {
        if style.row(line).is_some() {
            rows += 1;
            if rows == 1 && !spans.is_empty() {
                let above =
                    recent.iter().rev().take(TITLE_LINES).take_while(|(_, is_blank)| !is_blank).count();
                start = recent.drain(recent.len() - above..).next().map_or(span, |(span, _)| span);
            }
            if rows == Size::MIN {
                if let Some(last) = spans.last_mut() {
                    last.range.end = start.range.start;
                }
                spans.push(Span::new(start.range.start..text.len(), start.line));
            }
            recent.clear();
        } else {
            if !style.may_part_rows(line) {
                rows = 0;
            }
            recent.push((span, line.trim().is_empty()));
        }
    }
    spans
}

/// Reads the board of a text that starts on `line`.
pub(in crate::record) fn read(text: &str, line: usize) -> Result<Record, ReadError> {
    let text = anstream::adapter::strip_str(text).to_string();
    let (grid, words) = Grid::find(&text, line)?;
    let caption = Caption::read(&words);
    if caption.title.as_ref().is_some_and(|title| title.size != grid.size) {
        return Err(Cause::PartOfBoard.at(grid.line));
    }
    let mut tree = stones::read(&grid, &caption)?;
    let header = &mut tree.header;
    header.size = Some(grid.size);
    header.lettered = grid.counts_upwards;
    match caption.title {
        Some(title) => {
            header.rule = Some(title.rule);
            header.win = title.win;
        }
        None => {
            // Nothing else shows that rows have been left out.
            if grid.size.width() != grid.size.height() {
                header.assumptions.push(Assumption::Size(grid.size));
            }
            tree[NodeId::ROOT].notes_mut().comment = Some(words.join("\n")).filter(|text| !text.is_empty());
        }
    }
    Ok(tree)
}
