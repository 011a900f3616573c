//! Yixin-Board's dialogue for the Soosyrv opening. The manager referees it, and sends the stones with each step.

use super::points::write_spaced;
use super::searcher::{Searcher, TimeShare};
use crate::rules::{Action, Choice, Game, Opening, Point, Size};

/// The reply to `yxsoosorvstep1` to `6`. `rest` may have the number of fifth moves to be offered.
pub(super) fn answer(
    searcher: &mut Searcher<'_>,
    size: Size,
    step: usize,
    rest: &str,
    given: &[Point],
) -> Result<String, String> {
    let rules = searcher.rules(size)?.with_opening(Opening::Soosyrv8).map_err(|cause| cause.to_string())?;
    let mut game = Game::new(rules);
    let (played, offered) = given.split_at(given.len().min(4));
    play(&mut game, played.iter().copied().map(Action::Place))?;
    let declared = Action::Declare(rest.parse().unwrap_or(0));
    let mut messages = Vec::new();
    // The manager sends no choices. They leave the stones alike, so here nobody has swapped.
    match (step, given.len()) {
        (1, 0) => {
            for number in 1..=3 {
                messages.push(format!("MOVE{number} {}", decide(searcher, &mut game)?.join(" ")));
            }
        }
        (2, 3) => {
            let swaps = searcher.choose(&game, TimeShare::Brief)? == Action::Choose(Choice::Black);
            messages.push(swap_message(1, swaps));
        }
        (3, 3) => {
            play(&mut game, [Action::Choose(Choice::White)])?;
            let stone = decide(searcher, &mut game)?;
            let offer_count = decide(searcher, &mut game)?;
            messages.push(format!("MOVE4 {}", [stone, offer_count].concat().join(" ")));
        }
        (4, 4) => {
            play(&mut game, [declared])?;
            let swaps = searcher.choose(&game, TimeShare::Brief)? == Action::Choose(Choice::White);
            messages.push(swap_message(2, swaps));
        }
        (5, 4) => {
            play(&mut game, [declared, Action::Choose(Choice::Black)])?;
            messages.push("MOVE5 REFRESH".into());
            for offer in decide(searcher, &mut game)? {
                messages.push(format!("MOVE5 {offer}"));
            }
            messages.push("MOVE5 DONE".into());
        }
        // Which offers count as equal is for the manager to say, so these are weighed as plain moves.
        (6, 5..) if offered.iter().all(|&point| game.board().is_free(point)) => {
            let lines =
                searcher.lines(&game.without_opening(), offered, Some(offered.len()), TimeShare::Brief)?;
            if let Some(worst) = lines.last() {
                messages.push(format!("MOVE5C {}", write_spaced(worst.line[0])));
            }
        }
        _ => return Err("the stones do not fit this step".into()),
    }
    let lines: Vec<String> = messages.iter().map(|message| format!("MESSAGE SOOSORV {message}")).collect();
    Ok(lines.join("\n"))
}

fn swap_message(number: usize, swaps: bool) -> String {
    format!("SWAP{number} {}", if swaps { "YES" } else { "NO" })
}

fn play(game: &mut Game, actions: impl IntoIterator<Item = Action>) -> Result<(), String> {
    for action in actions {
        game.play_skipping(action).map_err(|cause| cause.to_string())?;
    }
    Ok(())
}

/// Takes the next decision, and returns its points or its number as the manager reads them.
fn decide(searcher: &mut Searcher<'_>, game: &mut Game) -> Result<Vec<String>, String> {
    let actions = searcher.decide(game, TimeShare::Brief)?;
    play(game, actions.iter().copied())?;
    let written = |action| match action {
        Action::Place(point) | Action::Offer(point) => Some(write_spaced(point)),
        Action::Declare(count) => Some(count.to_string()),
        _ => None,
    };
    Ok(actions.into_iter().filter_map(written).collect())
}
