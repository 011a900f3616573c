//! A hint in words, in its three steps.

use super::coach::win_length;
use super::page::Page;
use super::{opening, shape};
use crate::coach::hint::{Hint, HintStep, Purpose};
use crate::engine::eval::MAX_EVALUATION;
use crate::engine::{Goal, Value};
use crate::output::board::{Highlights, Note};
use crate::output::theme::Theme;
use crate::rules::{Game, Point};

const AREA_MARK: char = '*';
const MOVE_MARK: char = '!';

pub(super) fn hint(page: &mut Page<'_>, game: &Game, hint: &Hint, step: HintStep) {
    match step {
        HintStep::Idea => {
            page.say(page.words.hint_idea(idea(&page.theme, game, hint)));
            page.say(page.words.ask_for_area());
        }
        HintStep::Area => area(page, game, hint),
        HintStep::Move => whole_hint(page, game, hint),
    }
}

/// What to look for, without a word of where it is.
fn idea(theme: &Theme<'_>, game: &Game, hint: &Hint) -> String {
    let words = theme.words;
    let opponent = theme.side(game.to_move().opponent());
    let shape = hint.shape.as_ref().map(|shape| shape::name(theme, shape.kind));
    match (hint.purpose, shape) {
        (Purpose::Wins, Some(shape)) => words.idea_win(shape),
        (Purpose::BlocksFour, Some(shape)) => words.idea_block_four(opponent, shape),
        (Purpose::Delays(_), _) => words.idea_too_late(opponent),
        (Purpose::TwoThreats, Some(shape)) => words.idea_fork(shape),
        (Purpose::ForcedWin, Some(shape)) => words.idea_forced_win(shape),
        (Purpose::ForcedWin, None) => words.idea_quiet_win(),
        (Purpose::BlocksThree, Some(shape)) => words.idea_block_three(opponent, shape),
        (Purpose::MakesFour | Purpose::MakesThree, Some(shape)) => words.idea_threat(shape),
        (Purpose::PreventsFork | Purpose::PreventsThree, Some(shape)) => words.idea_prevent(opponent, shape),
        (Purpose::Defends, _) => words.idea_defend(opponent),
        (Purpose::MakesTwos(1), _) => words.idea_two(),
        (Purpose::MakesTwos(_), _) => words.idea_twos(),
        (Purpose::TakesCentre, _) => words.idea_centre(),
        (Purpose::LooksBest | Purpose::Opening(_), _) | (_, None) => words.idea_build(),
    }
}

fn area(page: &mut Page<'_>, game: &Game, hint: &Hint) {
    let theme = page.theme;
    let words = page.words;
    let points = hint.area(game);
    draw(page, game, hint, &points, AREA_MARK);
    let place = if theme.shows_board {
        words.area_marked(AREA_MARK)
    } else {
        words.area_listed(theme.points(&points))
    };
    let stones = bracket_legend(&theme, hint);
    page.say(words.sentences([place].into_iter().chain(stones)));
    page.say(words.ask_for_move());
}

fn whole_hint(page: &mut Page<'_>, game: &Game, hint: &Hint) {
    let theme = page.theme;
    let words = page.words;
    // Whoever pipes commands in asks for the move, and has no use for another board.
    if let Some(point) = hint.point_to_find(game)
        && theme.environment.interactive
        && theme.shows_board
    {
        draw(page, game, hint, &[point], MOVE_MARK);
        page.say(
            words.sentences([words.move_marked(MOVE_MARK)].into_iter().chain(bracket_legend(&theme, hint))),
        );
    }
    page.say(words.hint(opening::as_typed(&theme, &hint.actions), reason(&theme, hint)));
    let side = game.to_move();
    let outlook = &hint.outlook;
    match outlook.value {
        Value::Win if !matches!(hint.purpose, Purpose::Wins | Purpose::ForcedWin) => {
            page.say(words.game_is_won(theme.side(side), win_length(words, outlook)))
        }
        Value::Loss => page.say(words.game_is_lost(theme.side(side.opponent()), win_length(words, outlook))),
        Value::Unknown if outlook.score <= -MAX_EVALUATION => page.say(words.game_looks_lost()),
        Value::Win | Value::Draw | Value::Unknown => {}
    }
}

fn draw(page: &mut Page<'_>, game: &Game, hint: &Hint, points: &[Point], mark: char) {
    let mut highlights = Highlights::of(game);
    if let Some(shape) = &hint.shape {
        highlights.shape = shape.stones.clone();
    }
    for &point in points {
        highlights.notes.push((point, game.to_move(), Note::Mark(mark)));
    }
    page.medium.marked_board(page, game, &highlights);
}

fn bracket_legend(theme: &Theme<'_>, hint: &Hint) -> Option<String> {
    (theme.shows_board && hint.shape.is_some()).then(|| theme.words.stones_that_matter())
}

/// What the move does.
pub(super) fn reason(theme: &Theme<'_>, hint: &Hint) -> String {
    let words = theme.words;
    let shape = hint.shape.as_ref().map(|shape| shape::name(theme, shape.kind));
    match (hint.purpose, shape) {
        (Purpose::Wins, _) => words.why_wins(),
        (Purpose::Delays(point), _) => words.why_delays(theme.point(point)),
        (Purpose::ForcedWin, None) => words.why_forced_win(win_length(words, &hint.outlook)),
        (Purpose::ForcedWin, Some(shape)) => {
            words.why_makes_and_wins(shape, win_length(words, &hint.outlook))
        }
        (Purpose::BlocksFour | Purpose::BlocksThree, Some(shape)) => words.why_blocks(shape),
        (Purpose::PreventsFork | Purpose::PreventsThree, Some(shape)) => words.why_prevents(shape),
        (Purpose::Defends, _) => words.why_defends(),
        (Purpose::TwoThreats | Purpose::MakesFour | Purpose::MakesThree, Some(shape)) => {
            words.why_makes(shape)
        }
        (Purpose::MakesTwos(1), _) => words.why_makes_two(),
        (Purpose::MakesTwos(2), _) => words.why_makes_two_twos(),
        (Purpose::MakesTwos(_), _) => words.why_makes_many_twos(),
        (Purpose::TakesCentre, _) => words.why_centre(),
        (Purpose::Opening(goal), _) => match goal {
            Goal::Any => words.why_any_point(),
            Goal::Even | Goal::Declare(_) => words.why_even(),
            Goal::Defence => words.why_defence(),
            Goal::Colour(_) => words.why_better_colour(),
            Goal::EitherColour => words.why_either_colour(),
            Goal::Offer => words.why_best_offers(),
            Goal::Pick => words.why_worst_offer(),
        },
        (Purpose::LooksBest, _) | (_, None) => words.why_looks_best(),
    }
}
