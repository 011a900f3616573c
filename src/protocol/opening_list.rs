//! Opening lists: one opening a line, as offsets `dx,dy, dx,dy` from the centre.

use crate::rules::{Action, Game, Point, Rules};

/// The openings as games, or the number of the first line that is not a playable opening.
pub(crate) fn read(text: &str, rules: Rules) -> Result<Vec<Game>, usize> {
    let opening = |line: &str| {
        let offsets = super::numbers(line.trim_end_matches(',')).filter(|offsets| offsets.len() % 2 == 0)?;
        let (mut game, centre) = (Game::new(rules), rules.size().centre());
        for pair in offsets.chunks(2) {
            game.play(Action::Place(Point::new(
                centre.x.checked_add(pair[0])?,
                centre.y.checked_add(pair[1])?,
            )))
            .ok()?;
        }
        game.outcome().is_none().then_some(game)
    };
    let lines =
        text.lines().map(crate::rules::notation::content).zip(1_usize..).filter(|(line, _)| !line.is_empty());
    let games: Vec<Game> =
        lines.map(|(line, number)| opening(line).ok_or(number)).collect::<Result<_, _>>()?;
    if games.is_empty() { Err(1) } else { Ok(games) }
}
