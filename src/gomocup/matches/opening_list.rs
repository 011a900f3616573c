//! Opening lists: one opening a line, as offsets `dx,dy, dx,dy` from the centre.

use crate::record::is_title;
use crate::rules::notation::{content, is_space, narrow};
use crate::rules::{Action, Game, Point, Rules};

/// The openings as games, or the number of the first line that is not a playable opening.
pub(crate) fn read(text: &str, rules: Rules) -> Result<Vec<Game>, usize> {
    let lines = text.lines().map(content).zip(1_usize..).filter(|(line, _)| !fields(line).is_empty());
    let openings = lines.skip_while(|(line, _)| is_heading(line));
    let games: Vec<Game> = openings
        .map(|(line, number)| opening(&fields(line), rules).ok_or(number))
        .collect::<Result<_, _>>()?;
    if games.is_empty() { Err(1) } else { Ok(games) }
}

/// Each field's number, if it is one. Spreadsheets part and quote cells in several ways.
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
    let (mut game, centre) = (Game::new(rules), rules.size().centre());
    for pair in offsets.chunks(2) {
        let point = Point::new(centre.x.checked_add(pair[0]?)?, centre.y.checked_add((*pair.get(1)?)?)?);
        game.play(Action::Place(point)).ok()?;
    }
    game.outcome().is_none().then_some(game)
}
