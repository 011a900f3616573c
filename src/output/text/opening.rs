//! The steps of an opening in words: what has been done, what is due, and why something is refused.

use super::page::Page;
use crate::i18n::{Verb, Words};
use crate::output::board::OFFER_MARK;
use crate::output::theme::Theme;
use crate::rules::{Action, Choice, Game, Point, Restriction, Side};

/// The prompt for a step, unless a plain move is due.
pub(super) fn prompt(theme: &Theme<'_>, game: &Game) -> Option<String> {
    let words = theme.words;
    let actor = theme.player(game, game.to_act());
    let side = theme.side(game.to_move());
    Some(match game.restriction()? {
        Restriction::Centre => words.centre_prompt(actor, theme.centre()),
        Restriction::Outside { side, .. } => words.outside_prompt(actor, side),
        Restriction::Within { side: square, .. } => words.within_prompt(actor, side, square),
        Restriction::WithinOrOffer { side: square, count, .. } => {
            words.within_or_offer_prompt(actor, square, words.verb(Verb::Offer), count)
        }
        Restriction::Choose(allowed) => words.choice_prompt(actor, choices(words, allowed)),
        Restriction::Declare { most } => words.declare_prompt(actor, most),
        Restriction::Offer { count, made: 0 } => words.offer_prompt(actor, words.fifth_moves(count.into())),
        Restriction::Offer { count, made } => words.more_offers_prompt(actor, count - made, count),
        Restriction::Pick => words.pick_prompt(actor),
        Restriction::Stone if game.colours_are_open() => words.setting_prompt(actor, side),
        Restriction::Stone => {
            words.fourth_prompt(actor, words.fifth_moves((*game.offer_counts()?.start()).into()))
        }
    })
}

/// What a choice of colour leads to, or how to type a step that is no stone.
pub(super) fn explanation(theme: &Theme<'_>, game: &Game) -> Option<String> {
    let words = theme.words;
    let counts = game.offer_counts();
    Some(match game.restriction()? {
        Restriction::Choose(choices) if choices.contains(&Choice::Two) => words.choice_of_three(),
        Restriction::Choose(_) if game.rules().opening().is_basic() => words.choice_of_two(),
        Restriction::Choose(_) => {
            let next = match (counts, game.moves(), game.swaps_left()) {
                (Some(counts), 4, 1) => words.black_then_offers(words.fifth_moves((*counts.end()).into())),
                (Some(counts), 4, _) if game.side_of(game.to_act()) == Side::First => {
                    words.black_may_offer(words.fifth_moves((*counts.end()).into()))
                }
                _ => words.moves_next(theme.side(game.to_move())),
            };
            words.sentences([words.you_hold(theme.side(game.side_of(game.to_act()))), next])
        }
        Restriction::Stone if counts.is_some() && game.colours_are_open() => words.then_declare(),
        Restriction::Declare { .. } => words.how_to_declare(words.verb(Verb::Declare)),
        Restriction::Offer { made: 0, .. } => words.how_to_offer(words.verb(Verb::Offer)),
        Restriction::Pick => words.how_to_pick(words.verb(Verb::Pick)),
        _ => return None,
    })
}

/// Tells a person of the step that is theirs.
pub(super) fn remark(page: &mut Page<'_>, game: &Game) {
    if game.outcome().is_none() && !page.theme.settings.computer.plays(game.to_act()) {
        page.say_all(explanation(&page.theme, game));
    }
}

/// Which of the 26 the game began with.
pub(super) fn name(words: Words, game: &Game) -> Option<String> {
    let opening = game.named_opening()?;
    let name = words.opening_name(opening);
    if opening.is_direct {
        Some(words.direct_opening(opening.number, name))
    } else {
        Some(words.indirect_opening(opening.number, name))
    }
}

pub(super) fn say_name(page: &mut Page<'_>, game: &Game) {
    if let Some(name) = name(page.words, game) {
        page.say(name);
    }
}

/// The offers of which the last is the turn at `index`; nothing while more follow in the history.
pub(super) fn offers(page: &mut Page<'_>, game: &Game, index: usize) {
    let theme = page.theme;
    let words = page.words;
    let (so_far, later) = game.history().split_at(index + 1);
    if later.first().is_some_and(|next| next.action.offer().is_some()) {
        return;
    }
    let offers: Vec<Point> = so_far.iter().filter_map(|turn| turn.action.offer()).collect();
    let mut points = theme.points(&offers);
    if theme.shows_board && later.is_empty() {
        points = words.marked(points, OFFER_MARK);
    }
    page.say(words.offers(theme.side_with_player(so_far[index].seat, theme.side(Side::First)), points));
}

/// What the opening wanted in place of an action.
pub(super) fn refusal(theme: &Theme<'_>, action: Action, demand: Restriction, offers: &[Point]) -> String {
    let words = theme.words;
    match demand {
        Restriction::Centre => words.must_start_in_centre(theme.centre()),
        Restriction::Outside { side, .. } => words.must_be_outside(side),
        Restriction::Within { centre, side } | Restriction::WithinOrOffer { centre, side, .. } => {
            let mut from = centre.step((1, 1), -side / 2);
            let mut to = centre.step((1, 1), side / 2);
            // From the low labels to the high ones.
            if theme.settings.row_label(from.y) > theme.settings.row_label(to.y) {
                std::mem::swap(&mut from.y, &mut to.y);
            }
            let mut sentences = vec![words.must_be_within(side, theme.point(from), theme.point(to))];
            if let Some(count) = demand.offers_wanted() {
                sentences.push(words.or_offer(words.verb(Verb::Offer), count));
            } else if action.offer().is_some() {
                sentences.push(words.no_offers_now());
            }
            words.sentences(sentences)
        }
        Restriction::Stone => words.must_be_stone(),
        Restriction::Choose(allowed) => words.must_choose(choices(words, allowed)),
        Restriction::Declare { most } => words.must_declare(most, words.verb(Verb::Declare)),
        Restriction::Offer { count, made } => {
            words.must_offer(words.fifth_moves((count - made).into()), words.verb(Verb::Offer))
        }
        Restriction::Pick => words.must_pick(theme.points(offers)),
    }
}

/// `black, white or two`.
fn choices(words: Words, choices: &[Choice]) -> String {
    words.one_of(&Vec::from_iter(choices.iter().filter_map(|&choice| Verb::of(Action::Choose(choice)))))
}

/// Actions as they would be typed: `8 8`, `white`, `declare 3`, `offer 7 7; 9 9`.
pub(super) fn as_typed(theme: &Theme<'_>, actions: &[Action]) -> String {
    let mut parts = Vec::new();
    if let Some(verb) = actions.first().copied().and_then(Verb::of) {
        parts.push(theme.words.verb(verb).to_owned());
    }
    let mut arguments = Vec::new();
    for &action in actions {
        match action {
            Action::Place(point) | Action::Offer(point) => arguments.push(theme.point(point)),
            Action::Declare(count) => arguments.push(count.to_string()),
            Action::Pass | Action::Draw | Action::Resign | Action::Timeout | Action::Choose(_) => {}
        }
    }
    if !arguments.is_empty() {
        parts.push(theme.point_list(arguments));
    }
    parts.join(" ")
}
