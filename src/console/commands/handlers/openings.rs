//! The steps of a tournament opening: keeping or changing colour, offering fifth moves and picking one.

use super::{moves, new_game};
use crate::console::commands::values::notation::{TypedAction, WrittenMove};
use crate::console::state::{CommandResult, Context, ModeKind};
use crate::output::Problem;
use crate::rules::{Action, Choice, Game, Illegal, Restriction};

/// What the opening demands next, while the game goes on.
pub fn step_due(game: &Game) -> Option<Restriction> {
    if game.outcome().is_some() { None } else { game.restriction() }
}

pub fn stay(context: &mut Context<'_>) -> CommandResult {
    let game = unfinished_game(context)?;
    let own_side = game.side_of(game.to_act());
    choose(context, Choice::of(own_side))
}

/// `swap` takes the other colour during an opening, and otherwise changes sides for a new game.
pub fn swap(context: &mut Context<'_>) -> CommandResult {
    if context.mode != ModeKind::Menu {
        let game = context.game()?;
        match step_due(game) {
            Some(_) if !game.rules().opening().is_basic() && game.moves() > 0 => {
                let other_side = game.side_of(game.to_act()).opponent();
                return choose(context, Choice::of(other_side));
            }
            Some(Restriction::Choose(_)) => return Err(Problem::SwapAtChoice.into()),
            _ => {}
        }
    }
    new_game::swap_sides(context)
}

pub fn offer(context: &mut Context<'_>, written: &[WrittenMove]) -> CommandResult {
    let stones = moves::read_points(context, written)?;
    offer_stones(context, stones)
}

/// Whether so many points, typed without `offer`, are meant as offers. Only a person may leave the word out.
pub fn are_offers(context: &Context<'_>, points: usize) -> Result<bool, Problem> {
    let game = context.game()?;
    let Some(due) = step_due(game) else { return Ok(false) };
    // In study a point alone passes over the offers, unless they have begun.
    let may_leave_out_word = context.console.dialogue.output.can_ask()
        && (context.mode != ModeKind::Study || game.is_amid_offers());
    let cannot_be_a_move =
        matches!(due, Restriction::Offer { .. }) || due.offers_wanted().is_some() && points > 1;
    Ok(may_leave_out_word && cannot_be_a_move)
}

/// Makes all of a line's offers or none, so that a refused line can be typed again.
pub fn offer_stones(context: &mut Context<'_>, mut offers: Vec<TypedAction>) -> CommandResult {
    let mut game = unfinished_game(context)?.clone();
    if let Some(wanted) = game.restriction().and_then(Restriction::offers_wanted) {
        // A person sees what each line does, and may give the offers a few at a time.
        let may_be_part = context.console.dialogue.output.can_ask();
        if offers.len() > wanted || offers.len() < wanted && !may_be_part {
            return Err(Problem::OffersMiscounted { wanted, given: offers.len() }.into());
        }
    }
    for offer in &mut offers {
        if let Some(point) = offer.action.point() {
            offer.action = Action::Offer(point);
        }
        if let Err(cause) = game.play(offer.action) {
            return Err(offer.refused(&game, cause).into());
        }
    }
    moves::play_unquestioned(context, &offers)
}

pub fn pick(context: &mut Context<'_>, written: WrittenMove) -> CommandResult {
    let stones = moves::read_points(context, &[written])?;
    let game = unfinished_game(context)?;
    let cause = match game.restriction() {
        Some(Restriction::Pick) => return moves::play_unquestioned(context, &stones),
        Some(due @ Restriction::Offer { .. }) => Illegal::Opening(due),
        _ => Illegal::NoStep,
    };
    Err(stones[0].refused(game, cause).into())
}

fn choose(context: &mut Context<'_>, choice: Choice) -> CommandResult {
    moves::play_unquestioned(context, &[TypedAction::untyped(Action::Choose(choice))])
}

fn unfinished_game<'a>(context: &'a Context<'_>) -> Result<&'a Game, Problem> {
    let game = context.game()?;
    if game.outcome().is_some() { Err(Problem::GameOver) } else { Ok(game) }
}
