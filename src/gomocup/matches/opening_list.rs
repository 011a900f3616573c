//! Opening lists: one opening a line, as offsets `dx,dy, dx,dy` from the centre.

use crate::record::is_title;
use crate::rules::notation::{content, is_space, narrow};
use crate::rules::{Action, Game, Point, Rules};

/// The openings as games, or the number of the first line that is not a playable opening.
pub(crate) fn read(text: &str, rules: Rules) -> Result<Vec<Game>, usize> {
    let mut games = Vec::new();
    for (index, line) in text.lines().map(content).enumerate() {
        let offsets = fields(line);
        if offsets.is_empty() || (games.is_empty() && is_heading(line)) {
            continue;
        }
        games.push(opening(&offsets, rules).ok_or(index + 1)?);
    }
    if games.is_empty() { Err(1) } else { Ok(games) }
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

fn opening(offsets: &[Option<i32>], rules: Rules) -> Option<Game> {
    let mut game = Game::new(rules);
    let centre = rules.size().centre();
    for pair in offsets.chunks(2) {
        let &[Some(dx), Some(dy)] = pair else { return None };
        let point = Point::new(centre.x.checked_add(dx)?, centre.y.checked_add(dy)?);
        game.play(Action::Place(point)).ok()?;
    }
    game.outcome().is_none().then_some(game)
}
