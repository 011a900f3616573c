//! The swap2 opening, in Gomocup's words and in Yixin-Board's.

use super::points::{write_point, write_spaced};
use super::stones::Stones;
use super::thinker::{Share, Thinker};
use crate::rules::{Action, Choice, Game, Opening, Point, Size};

/// The reply, and the board after it.
type Step = Result<(String, Stones), String>;

/// `SWAP2BOARD`. With no stones, sets an opening; with three or five, takes Black (`SWAP`) or plays on.
pub(super) fn gomocup(thinker: &mut Thinker<'_>, size: Size, given: &[Point]) -> Step {
    let mut game = replay(thinker, size, given)?;
    if ![0, 3, 5].contains(&given.len()) {
        return Err("SWAP2BOARD takes 0, 3 or 5 stones".into());
    }
    let seat = game.to_act();
    while game.to_act() == seat && (game.colours_are_open() || game.moves() == given.len()) {
        act(thinker, &mut game, Share::Half)?;
    }
    let points = points(&game);
    let played = Vec::from_iter(points.iter().skip(given.len()).copied().map(write_point));
    Ok((if played.is_empty() { "SWAP".into() } else { played.join(" ") }, Stones::in_turn(size, &points)))
}

/// `yxswap2step1` to `3`, which come with no stones, three and five. If the engine takes White, the
/// manager then asks for its move.
pub(super) fn yixin(thinker: &mut Thinker<'_>, stones: &Stones, step: usize) -> Step {
    let given =
        if step == 1 { Vec::new() } else { Vec::from_iter(stones.placed.iter().map(|stone| stone.0)) };
    if step > 1 && given.len() != 2 * step - 1 {
        return Err(format!("this step takes {} stones", 2 * step - 1));
    }
    let mut game = replay(thinker, stones.size, &given)?;
    let (seat, mut reply) = (game.to_act(), Vec::new());
    while game.to_act() == seat && game.colours_are_open() {
        let message = match act(thinker, &mut game, Share::Brief)? {
            Action::Place(point) => format!("MOVE{} {}", game.moves(), write_spaced(point)),
            Action::Choose(Choice::Black) => format!("SWAP{} YES", step - 1),
            Action::Choose(Choice::White) => format!("SWAP{} NO", step - 1),
            _ => continue,
        };
        reply.push(format!("MESSAGE SWAP2 {message}"));
    }
    Ok((reply.join("\n"), Stones::in_turn(stones.size, &points(&game))))
}

fn replay(thinker: &Thinker<'_>, size: Size, points: &[Point]) -> Result<Game, String> {
    let rules = thinker.rules(size)?.with_opening(Opening::Swap2).map_err(|cause| cause.to_string())?;
    let mut game = Game::new(rules);
    for (index, &point) in points.iter().take(5).enumerate() {
        let two = (index == 3).then_some(Action::Choose(Choice::Two));
        for action in two.into_iter().chain([Action::Place(point)]) {
            game.play(action).map_err(|cause| cause.to_string())?;
        }
    }
    Ok(game)
}

fn act(thinker: &mut Thinker<'_>, game: &mut Game, share: Share) -> Result<Action, String> {
    let action = thinker.choose(game, share)?;
    game.play(action).map(|_| action).map_err(|cause| cause.to_string())
}

fn points(game: &Game) -> Vec<Point> {
    game.history().iter().filter_map(|turn| turn.action.point()).collect()
}
