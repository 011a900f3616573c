//! A diagram's rows as a board: of one length, and without their labels.

use super::row::{Cell, Style, is_labels};
use crate::record::error::{Cause, ReadError};
use crate::rules::{Point, Size};

pub(super) struct Grid {
    pub size: Size,
    /// Row 1 is at the bottom, as with letters.
    pub counts_upwards: bool,
    /// The line of the first row.
    pub line: usize,
    rows: Vec<Row>,
}

struct Row {
    cells: Vec<Cell>,
    line: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ColumnLabel {
    /// What it counts as, from 1.
    number: u32,
    letter: Option<char>,
    line: usize,
}

impl Grid {
    /// The board in a text that starts on `line`, and the lines of words around it.
    pub fn find(text: &str, line: usize) -> Result<(Self, Vec<&str>), ReadError> {
        let style = Style::of(text);
        let mut rows = Vec::new();
        let mut words = Vec::new();
        let mut column_labels = Vec::new();
        let mut is_whole = false;
        for (text, line) in text.lines().zip(line..) {
            match style.row(text).filter(|_| !is_whole) {
                Some(_) if rows.len() > 2 * Size::MAX as usize => break,
                Some(cells) => rows.push(Row { cells, line }),
                None if style.may_part_rows(text) => {}
                None => {
                    is_whole = rows.len() >= Size::MIN as usize;
                    if !is_whole {
                        rows.clear();
                    }
                    let cells = style.cells(text);
                    if is_labels(&cells) {
                        let label = |cell: &Cell| {
                            Some(ColumnLabel { number: cell.label()?, letter: cell.sign, line })
                        };
                        column_labels.extend(cells.iter().filter_map(label));
                    } else if !cells.iter().all(|cell| cell.sign.is_none()) {
                        words.push(text.trim());
                    }
                }
            }
        }
        let grid = Self::new(rows, style, line)?;
        grid.check_columns(&column_labels)?;
        Ok((grid, words))
    }

    fn new(mut rows: Vec<Row>, style: Style, line: usize) -> Result<Self, ReadError> {
        let line = rows.first().map_or(line, |row| row.line);
        let left = take_labels(&mut rows, |_| 0)?;
        let right = take_labels(&mut rows, |cells| cells.len().saturating_sub(1))?;
        if style.has_squares {
            trim_frame(&mut rows, left.is_some(), right.is_some());
        }
        let count = |width: usize| rows.iter().filter(|row| row.cells.len() == width).count();
        let usual = rows.iter().map(|row| row.cells.len()).max_by_key(|&width| count(width)).unwrap_or(0);
        if let Some(row) = rows.iter().find(|row| row.cells.len() != usual) {
            return Err(Cause::UnevenRow { found: row.cells.len(), usual }.at(row.line));
        }
        let size = format!("{usual}x{}", rows.len());
        let size = size.parse().map_err(|_| Cause::BadSize(size).at(line))?;
        Ok(Self { size, counts_upwards: left.or(right).unwrap_or(false), line, rows })
    }

    /// The labels of the columns, where there are any, must run from the first to the last.
    fn check_columns(&self, labels: &[ColumnLabel]) -> Result<(), ReadError> {
        let (Some(first), Some(last)) = (labels.iter().min(), labels.iter().max()) else { return Ok(()) };
        // Go's letters leave out I.
        let skipped = last.letter.is_some_and(|letter| letter > 'I')
            && labels.iter().all(|label| label.letter != Some('I'));
        let is_whole = first.number <= 1
            && last.number - first.number + 1 - u32::from(skipped) == self.size.width() as u32;
        // One or two are more likely a stray word.
        if is_whole || labels.len() < Size::MIN as usize {
            Ok(())
        } else {
            Err(Cause::PartOfBoard.at(last.line))
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Point, Cell)> {
        self.size.points().map(|point| (point, self.rows[point.y as usize - 1].cells[point.x as usize - 1]))
    }
}

/// Removes the column that `place` picks, if it is one of labels, and says whether they count upwards.
fn take_labels(rows: &mut [Row], place: fn(&[Cell]) -> usize) -> Result<Option<bool>, ReadError> {
    let cells: Option<Vec<Cell>> = rows.iter().map(|row| row.cells.get(place(&row.cells)).copied()).collect();
    let Some(labels) = cells.iter().flatten().map(Cell::label).collect::<Option<Vec<u32>>>() else {
        return Ok(None);
    };
    let (Some(&top), Some(&bottom)) = (labels.first(), labels.last()) else { return Ok(None) };
    let step = if top > bottom { -1 } else { 1 };
    let gap = labels
        .windows(2)
        .position(|pair| i64::from(pair[1]) - i64::from(pair[0]) != step)
        .map(|index| index + 1);
    let edge = (top.min(bottom) > 1).then_some(if top > bottom { rows.len() - 1 } else { 0 });
    match gap.or(edge) {
        // Letters that do not count are stones.
        Some(_) if cells.iter().flatten().any(|cell| cell.sign.is_some()) => Ok(None),
        Some(index) => Err(Cause::PartOfBoard.at(rows[index].line)),
        None => {
            for row in rows {
                row.cells.remove(place(&row.cells));
            }
            Ok(Some(top > bottom))
        }
    }
}

/// Removes the blanks outside the frame of ruled squares. A square board of them may have no frame.
fn trim_frame(rows: &mut [Row], has_left_labels: bool, has_right_labels: bool) {
    let is_blank = |cell: Option<&Cell>| cell.is_some_and(Cell::is_empty);
    if rows.iter().all(|row| row.cells.len() == rows.len()) && !has_left_labels {
        return;
    }
    if !has_right_labels
        && rows.iter().all(|row| is_blank(row.cells.last()) && row.cells.len() > Size::MIN as usize)
    {
        for row in rows.iter_mut() {
            row.cells.pop();
        }
    }
    if !has_left_labels && rows.iter().all(|row| is_blank(row.cells.first())) {
        for row in rows {
            row.cells.remove(0);
        }
    }
}
