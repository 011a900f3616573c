//! Yixin-Board's dialogue for the Soosyrv opening. The manager referees it, and sends the stones with each step.

use super::points::write_spaced;
use super::thinker::{Share, Thinker};
use crate::rules::{Action, Choice, Game, Opening, Point, Size};

/// The reply to `yxsoosorvstep1` to `6`. `rest` may have the number of fifth moves to be offered.
pub(super) fn answer(
    thinker: &mut Thinker<'_>,
    size: Size,
    step: usize,
    rest: &str,
    given: &[Point],
) -> Result<String, String> {
    let rules = thinker.rules(size)?.with_opening(Opening::Soosyrv8).map_err(|cause| cause.to_string())?;
    let (mut game, (played, offered)) = (Game::new(rules), given.split_at(given.len().min(4)));
    play(&mut game, played.iter().copied().map(Action::Place))?;
    let declared = Action::Declare(rest.parse().unwrap_or(0));
    let swap = |number, is_taken| format!("SWAP{number} {}", if is_taken { "YES" } else { "NO" });
    // The manager sends no choices. They leave the stones alike, so here nobody has swapped.
    let messages = match (step, given.len()) {
        (1, 0) => {
            let stone = |number| Ok(format!("MOVE{number} {}", decide(thinker, &mut game)?.join(" ")));
            (1..=3).map(stone).collect::<Result<_, String>>()?
        }
        (2, 3) => vec![swap(1, thinker.choose(&game, Share::Brief)? == Action::Choose(Choice::Black))],
        (3, 3) => {
            play(&mut game, [Action::Choose(Choice::White)])?;
            let stone_and_number = [decide(thinker, &mut game)?, decide(thinker, &mut game)?];
            vec![format!("MOVE4 {}", stone_and_number.concat().join(" "))]
        }
        (4, 4) => {
            play(&mut game, [declared])?;
            vec![swap(2, thinker.choose(&game, Share::Brief)? == Action::Choose(Choice::White))]
        }
        (5, 4) => {
            play(&mut game, [declared, Action::Choose(Choice::Black)])?;
            let offers =
                ["REFRESH".into()].into_iter().chain(decide(thinker, &mut game)?).chain(["DONE".into()]);
            offers.map(|offer| format!("MOVE5 {offer}")).collect()
        }
        // Which offers count as equal is for the manager to say, so these are weighed as plain moves.
        (6, 5..) if offered.iter().all(|&point| game.board().is_free(point)) => {
            let offers =
                thinker.lines(&game.without_opening(), offered, Some(offered.len()), Share::Brief)?;
            Vec::from_iter(offers.last().map(|worst| format!("MOVE5C {}", write_spaced(worst.line[0]))))
        }
        _ => return Err("the stones do not fit this step".into()),
    };
    Ok(Vec::from_iter(messages.iter().map(|message| format!("MESSAGE SOOSORV {message}"))).join("\n"))
}

fn play(game: &mut Game, actions: impl IntoIterator<Item = Action>) -> Result<(), String> {
    actions
        .into_iter()
        .try_for_each(|action| game.play_skipping(action).map(drop))
        .map_err(|cause| cause.to_string())
}

/// Takes the next decision, and returns its points or its number as the manager reads them.
fn decide(thinker: &mut Thinker<'_>, game: &mut Game) -> Result<Vec<String>, String> {
    let actions = thinker.decide(game, Share::Brief)?;
    play(game, actions.iter().copied())?;
    let written = |action| match action {
        Action::Place(point) | Action::Offer(point) => Some(write_spaced(point)),
        Action::Declare(count) => Some(count.to_string()),
        _ => None,
    };
    Ok(actions.into_iter().filter_map(written).collect())
}
