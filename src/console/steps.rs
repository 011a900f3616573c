//! From what is typed at a step of an opening to its actions.

use super::command::{Command, General, OpeningStep};
use crate::output::Problem;
use crate::rules::{Action, Choice, Game, Illegal, Restriction};

/// Reads a command as the opening's step, where that is what a player would mean by it: a number
/// alone as the declaration, and `swap` as the other colour. With `bare_offers`, points alone are offers too.
pub(super) fn meant(game: &Game, command: Command, bare_offers: bool) -> Result<Command, Problem> {
    let Some(due) = game.restriction().filter(|_| game.outcome().is_none()) else { return Ok(command) };
    let are_offers = |stones: &[(Action, String)]| {
        let is_no_move =
            matches!(due, Restriction::Offer { .. }) || due.offers_wanted().is_some() && stones.len() > 1;
        bare_offers && is_no_move && stones.iter().all(|stone| stone.0.point().is_some())
    };
    Ok(match (command, due) {
        (Command::Act(stones), _) if are_offers(&stones) => Command::Step(OpeningStep::Offer(stones)),
        (Command::Number(count, _), Restriction::Declare { .. }) => {
            Command::Act(Command::untyped(vec![Action::Declare(u8::try_from(count).unwrap_or(0))]))
        }
        (Command::General(General::Swap), _) if !game.rules().opening().is_basic() && game.moves() > 0 => {
            Command::Step(OpeningStep::Swap)
        }
        (Command::General(General::Swap), Restriction::Choose(_)) => Err(Problem::SwapAtChoice)?,
        // How to type a stone would be the wrong advice.
        (Command::Unknown(line, _), Restriction::Choose(_) | Restriction::Declare { .. }) => {
            Err(Problem::NotAStep(line, due))?
        }
        (command, _) => command,
    })
}

/// A person who `sees` what each line does may give the offers a few at a time.
pub(super) fn actions(game: &Game, step: OpeningStep, sees: bool) -> Result<Vec<(Action, String)>, Problem> {
    let held = game.side_of(game.to_act());
    let take = |side| Command::untyped(vec![Action::Choose(Choice::of(side))]);
    match (step, game.restriction()) {
        _ if game.outcome().is_some() => Err(Problem::GameOver),
        (OpeningStep::Stay, _) => Ok(take(held)),
        (OpeningStep::Swap, _) => Ok(take(held.opponent())),
        (OpeningStep::Offer(stones), _) => offers(game, stones, sees),
        (OpeningStep::Pick(stone), Some(Restriction::Pick)) => Ok(vec![stone]),
        (OpeningStep::Pick((action, typed)), Some(due @ Restriction::Offer { .. })) => {
            Err(Problem::illegal(game, action, &typed, Illegal::Opening(due)))
        }
        (OpeningStep::Pick((action, typed)), _) => {
            Err(Problem::illegal(game, action, &typed, Illegal::NoStep))
        }
    }
}

/// All of a line's offers or none, so that a refused line can be typed again.
fn offers(
    game: &Game,
    stones: Vec<(Action, String)>,
    may_be_part: bool,
) -> Result<Vec<(Action, String)>, Problem> {
    let offered = |(stone, typed): (Action, String)| Some((Action::Offer(stone.point()?), typed));
    let (offers, mut tried) = (Vec::from_iter(stones.into_iter().filter_map(offered)), game.clone());
    if let Some(wanted) = game.restriction().and_then(Restriction::offers_wanted)
        && (offers.len() > wanted || offers.len() < wanted && !may_be_part)
    {
        return Err(Problem::OffersMiscounted { wanted, given: offers.len() });
    }
    for (action, typed) in &offers {
        tried.play(*action).map_err(|cause| Problem::illegal(&tried, *action, typed, cause))?;
    }
    Ok(offers)
}
