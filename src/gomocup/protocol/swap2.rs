//! The swap2 opening, in Gomocup's words and in Yixin-Board's.

use super::points::{write_point, write_spaced};
use super::searcher::{Searcher, TimeShare};
use super::stones::Stones;
use crate::rules::{Action, Choice, Game, Opening, Point, Size};

pub(super) struct OpeningReply {
    pub text: String,
    /// The board after the reply.
    pub stones: Stones,
}

/// `SWAP2BOARD`. With no stones, sets an opening; with three or five, takes Black (`SWAP`) or plays on.
pub(super) fn answer_gomocup(
    searcher: &mut Searcher<'_>,
    size: Size,
    given: &[Point],
) -> Result<OpeningReply, String> {
    let mut game = replay(searcher, size, given)?;
    if ![0, 3, 5].contains(&given.len()) {
        return Err("SWAP2BOARD takes 0, 3 or 5 stones".into());
    }
    let seat = game.to_act();
    while game.to_act() == seat && (game.colours_are_open() || game.moves() == given.len()) {
        play_next(searcher, &mut game, TimeShare::Half)?;
    }
    let points = played_points(&game);
    let added: Vec<String> = points.iter().skip(given.len()).copied().map(write_point).collect();
    let text = if added.is_empty() { "SWAP".into() } else { added.join(" ") };
    Ok(OpeningReply { text, stones: Stones::from_opening(size, &points) })
}

/// `yxswap2step1` to `3`, which come with no stones, three and five. If the engine takes White, the
/// manager then asks for its move.
pub(super) fn answer_yixin(
    searcher: &mut Searcher<'_>,
    stones: &Stones,
    step: usize,
) -> Result<OpeningReply, String> {
    let given =
        if step == 1 { Vec::new() } else { Vec::from_iter(stones.placed.iter().map(|stone| stone.point)) };
    if step > 1 && given.len() != 2 * step - 1 {
        return Err(format!("this step takes {} stones", 2 * step - 1));
    }
    let mut game = replay(searcher, stones.size, &given)?;
    let seat = game.to_act();
    let mut lines = Vec::new();
    while game.to_act() == seat && game.colours_are_open() {
        let message = match play_next(searcher, &mut game, TimeShare::Brief)? {
            Action::Place(point) => format!("MOVE{} {}", game.moves(), write_spaced(point)),
            Action::Choose(Choice::Black) => format!("SWAP{} YES", step - 1),
            Action::Choose(Choice::White) => format!("SWAP{} NO", step - 1),
            _ => continue,
        };
        lines.push(format!("MESSAGE SWAP2 {message}"));
    }
    Ok(OpeningReply {
        text: lines.join("\n"),
        stones: Stones::from_opening(stones.size, &played_points(&game)),
    })
}

fn replay(searcher: &Searcher<'_>, size: Size, points: &[Point]) -> Result<Game, String> {
    let rules = searcher.rules(size)?.with_opening(Opening::Swap2).map_err(|cause| cause.to_string())?;
    let mut game = Game::new(rules);
    for (index, &point) in points.iter().take(5).enumerate() {
        // A fourth stone means that the responder chose to add two.
        if index == 3 {
            game.play(Action::Choose(Choice::Two)).map_err(|cause| cause.to_string())?;
        }
        game.play(Action::Place(point)).map_err(|cause| cause.to_string())?;
    }
    Ok(game)
}

fn play_next(searcher: &mut Searcher<'_>, game: &mut Game, share: TimeShare) -> Result<Action, String> {
    let action = searcher.choose(game, share)?;
    game.play(action).map_err(|cause| cause.to_string())?;
    Ok(action)
}

fn played_points(game: &Game) -> Vec<Point> {
    game.history().iter().filter_map(|turn| turn.action.point()).collect()
}
