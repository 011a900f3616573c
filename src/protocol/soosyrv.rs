//! Yixin-Board's dialogue for the Soosyrv opening. The manager referees it, and sends the stones with each step.

use super::points::write_spaced;
use super::thinker::{Share, Thinker};
use crate::rules::{Action, Game, Point, Size, Symmetry};

const MOST_OFFERS: usize = 8;

/// The reply to `yxsoosorvstep1` to `6`. `rest` may have the number of fifth moves to be offered.
pub(super) fn answer(
    thinker: &mut Thinker<'_>,
    size: Size,
    step: usize,
    rest: &str,
    given: &[Point],
) -> Result<String, String> {
    let mut game = Game::new(thinker.rules(size)?);
    let (played, offered) = given.split_at(given.len().min(4));
    played.iter().try_for_each(|&point| play(&mut game, point))?;
    let legal = Vec::from_iter(game.legal_points());
    let count = rest.parse().ok().filter(|count| (1..=MOST_OFFERS).contains(count));
    let count = count.ok_or(format!("from 1 to {MOST_OFFERS} moves can be offered"));
    let swap = |number, score| format!("SWAP{number} {}", if score < 0 { "YES" } else { "NO" });
    let messages = match (step, given.len()) {
        (1, 0) => open(thinker, game)?,
        (2, 3) => vec![swap(1, thinker.lines(&game, &legal, Some(1), Share::Brief)?[0].score)],
        // The opponent may take either side, so the best offer is an even game with one fifth move.
        (3, 3) => vec![format!("MOVE4 {} 1", write_spaced(thinker.balance(&game, &legal, 0, Share::Brief)?))],
        (4, 4) => {
            let count = count?;
            let offers = thinker.lines(&game, &unlike_points(&game), Some(count), Share::Brief)?;
            vec![swap(2, offers.last().map_or(0, |worst| worst.score))]
        }
        (5, 4) => {
            let count = count?;
            let offers = thinker.lines(&game, &unlike_points(&game), Some(count), Share::Brief)?;
            let offers = offers.iter().map(|offer| format!("MOVE5 {}", write_spaced(offer.line[0])));
            ["MOVE5 REFRESH".into()].into_iter().chain(offers).chain(["MOVE5 DONE".into()]).collect()
        }
        (6, 5..) if offered.iter().all(|point| legal.contains(point)) => {
            let offers = thinker.lines(&game, offered, Some(offered.len()), Share::Brief)?;
            Vec::from_iter(offers.last().map(|worst| format!("MOVE5C {}", write_spaced(worst.line[0]))))
        }
        _ => return Err("the stones do not fit this step".into()),
    };
    Ok(Vec::from_iter(messages.iter().map(|message| format!("MESSAGE SOOSORV {message}"))).join("\n"))
}

fn play(game: &mut Game, point: Point) -> Result<(), String> {
    game.play(Action::Place(point)).map(drop).map_err(|cause| cause.to_string())
}

/// An even one of the 26 openings: the centre, and a stone within one point of it and within two.
fn open(thinker: &mut Thinker<'_>, mut game: Game) -> Result<Vec<String>, String> {
    let (size, mut messages) = (game.rules().size(), Vec::new());
    // On an even board this is the middle point that the manager counts from.
    let centre = Point::new(size.width() / 2 + 1, size.height() / 2 + 1);
    for reach in 0..3 {
        let near = Vec::from_iter(game.legal_points().filter(|point| point.distance(centre) <= reach));
        let point = if reach == 0 { centre } else { thinker.balance(&game, &near, 0, Share::Brief)? };
        play(&mut game, point)?;
        messages.push(format!("MOVE{} {}", reach + 1, write_spaced(point)));
    }
    Ok(messages)
}

/// The legal points, with only one of any that give the same shape, since no two offers may.
fn unlike_points(game: &Game) -> Vec<Point> {
    let shape = |point: Point| {
        let stones = Vec::from_iter(game.board().stones().chain([(point, game.to_move())]));
        let images = Symmetry::all(game.rules().size()).map(|symmetry| {
            let mut image = Vec::from_iter(stones.iter().map(|&(point, side)| {
                let Point { x, y } = symmetry.apply(point);
                (x, y, side as usize)
            }));
            image.sort_unstable();
            let (left, top, _) = image[0];
            Vec::from_iter(image.into_iter().map(|(x, y, side)| (x - left, y - top, side)))
        });
        images.min()
    };
    let mut seen = std::collections::BTreeSet::new();
    game.legal_points().filter(|&point| seen.insert(shape(point))).collect()
}
