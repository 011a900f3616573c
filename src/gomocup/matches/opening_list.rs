//! Opening lists: one opening a line, as offsets `dx,dy, dx,dy` from the centre.

use crate::record::is_title;
use crate::rules::notation::{content, is_space, narrow};
use crate::rules::{Action, Game, Illegal, Point, Rules};

/// Why a list cannot be used.
pub(crate) struct ListError {
    /// The line counted from 1, or 0 for the list as a whole.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone)]
pub(crate) enum Fault {
    NoOpenings,
    /// The line has something other than pairs of whole numbers.
    NotOffsets,
    /// The referee refuses a stone.
    Illegal {
        move_number: usize,
        /// The stone as the list gives it, such as `8,-1`.
        offset: String,
        cause: Illegal,
    },
    /// The opening's last stone ends the game.
    GameOver,
}

/// The openings as games.
pub(crate) fn read(text: &str, rules: Rules) -> Result<Vec<Game>, ListError> {
    let mut games = Vec::new();
    for (index, line) in text.lines().map(content).enumerate() {
        let offsets = fields(line);
        if offsets.is_empty() || (games.is_empty() && is_heading(line)) {
            continue;
        }
        games.push(opening(&offsets, rules).map_err(|fault| ListError { line: index + 1, fault })?);
    }
    if games.is_empty() {
        return Err(ListError { line: 0, fault: Fault::NoOpenings });
    }
    Ok(games)
}

/// Each field's number, if it is one. Spreadsheets separate and quote cells in several ways.
fn fields(line: &str) -> Vec<Option<i32>> {
    let line: String = line.chars().map(|c| if c == '−' { '-' } else { narrow(c) }).collect();
    let fields = line.split(|c| is_space(c) || ",;\"'".contains(c)).filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect()
}

/// A title, or a spreadsheet's `x1,y1,x2,y2`: no two numbers in a row that could be a stone.
fn is_heading(line: &str) -> bool {
    let fields = fields(line);
    let names_columns = fields.iter().all(Option::is_none)
        && line.to_lowercase().chars().all(|c| !c.is_alphabetic() || "dxy".contains(c));
    let has_offset = fields.windows(2).any(|pair| pair.iter().all(Option::is_some));
    !has_offset && (is_title(line) || names_columns && line.contains(char::is_alphabetic))
}

fn opening(offsets: &[Option<i32>], rules: Rules) -> Result<Game, Fault> {
    let mut game = Game::new(rules);
    let centre = rules.size().centre();
    for pair in offsets.chunks(2) {
        let &[Some(dx), Some(dy)] = pair else { return Err(Fault::NotOffsets) };
        let point = Point::new(centre.x.saturating_add(dx), centre.y.saturating_add(dy));
        if let Err(cause) = game.play(Action::Place(point)) {
            let offset = format!("{dx},{dy}");
            return Err(Fault::Illegal { move_number: game.moves() + 1, offset, cause });
        }
    }
    if game.outcome().is_some() {
        return Err(Fault::GameOver);
    }
    Ok(game)
}
