//! Opening lists: one opening a line, as offsets `dx,dy, dx,dy` from the centre.

use crate::rules::notation::{content, is_space, narrow};
use crate::rules::{Action, Game, Point, Rules};

/// The openings as games, or the number of the first line that is not a playable opening.
pub(crate) fn read(text: &str, rules: Rules) -> Result<Vec<Game>, usize> {
    let lines = text.lines().map(|line| fields(content(line))).zip(1_usize..);
    let lines = lines.filter(|(fields, _)| !fields.is_empty()).skip_while(|(fields, _)| is_title(fields));
    let games: Vec<Game> =
        lines.map(|(fields, number)| opening(&fields, rules).ok_or(number)).collect::<Result<_, _>>()?;
    if games.is_empty() { Err(1) } else { Ok(games) }
}

/// Each field's number, if it is one. Spreadsheets part and quote cells in several ways.
fn fields(line: &str) -> Vec<Option<i32>> {
    let line: String = line.chars().map(|c| if c == '−' { '-' } else { narrow(c) }).collect();
    let fields = line.split(|c| is_space(c) || ",;\"'".contains(c)).filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect()
}

/// Words, with no two numbers in a row that could be a stone.
fn is_title(fields: &[Option<i32>]) -> bool {
    fields[0].is_none() && !fields.windows(2).any(|pair| pair.iter().all(Option::is_some))
}

fn opening(offsets: &[Option<i32>], rules: Rules) -> Option<Game> {
    let (mut game, centre) = (Game::new(rules), rules.size().centre());
    for pair in offsets.chunks(2) {
        let point = Point::new(centre.x.checked_add(pair[0]?)?, centre.y.checked_add((*pair.get(1)?)?)?);
        game.play(Action::Place(point)).ok()?;
    }
    game.outcome().is_none().then_some(game)
}
