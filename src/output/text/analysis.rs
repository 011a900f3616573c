//! An analysis in words: how the game stands, and the candidates, lettered on the board.

use textwrap::core::display_width;

use super::coach::win_length;
use super::game;
use super::layout::fits;
use super::page::Page;
use crate::coach::analysis::{Advice, Aim};
use crate::engine::{Analysis, Goal, Ranking, Value};
use crate::output::board::{Highlights, Note};
use crate::output::theme::Theme;
use crate::rules::{Game, Side};

/// With no X or O, which are marks.
const LETTERS: &str = "ABCDEFGHIJKLMNPQRSTUVWYZ";
/// A table's margin, the gaps between its columns, and a letter.
const TABLE_FRAME: usize = 9;
/// How much of a line is read out during play.
const MOVES_SPOKEN: usize = 4;

/// `in_play` keeps it short, so that the board and the prompt share a screen.
pub(super) fn analysis(page: &mut Page<'_>, game: &Game, Advice { aim, ranking }: &Advice, in_play: bool) {
    let (theme, words, side) = (page.theme, page.words, game.to_move());
    let goal = if let Aim::Opening(goal, _) = *aim { Some(goal) } else { None };
    // The candidates for a declaration stand for numbers, and not for their first stones.
    let moves = if matches!(goal, Some(Goal::Declare(_))) { &[][..] } else { &ranking.candidates };
    let points = moves.iter().filter_map(|candidate| candidate.line.first());
    let notes = points.zip(LETTERS.chars()).map(|(&point, letter)| (point, side, Note::Mark(letter)));
    let highlights = Highlights { notes: notes.collect(), ..Highlights::of(game) };
    if in_play {
        page.medium.marked_board(page, game, &highlights);
    } else {
        game::marked_position(page, game, &highlights);
        game::outcome(page, game);
    }
    if moves.is_empty() && goal.is_none() {
        return page.say_all(game.outcome().is_none().then(|| words.no_stone_to_play(theme.side(side))));
    }
    page.say(match *aim {
        Aim::BestMove => {
            words.sentences([standing(&theme, side, &ranking.analysis), words.best_moves(theme.side(side))])
        }
        Aim::Comparison => words.compared_moves(theme.side(side)),
        Aim::Opening(goal, _) => step(&theme, side, goal, ranking),
    });
    candidates(page, side, moves, in_play);
    let Analysis { depth, nodes, elapsed, .. } = ranking.analysis;
    let effort =
        (depth > 0).then(|| words.depth(depth)).into_iter().chain([words.effort(nodes, elapsed.as_millis())]);
    page.say_all((!in_play).then(|| words.sentences(effort)));
}

/// What to do at a step of the opening, and what the candidates that follow are.
fn step(theme: &Theme<'_>, to_move: Side, goal: Goal, ranking: &Ranking) -> String {
    let (words, side) = (theme.words, theme.side(to_move));
    match goal {
        Goal::Any => words.any_point(),
        Goal::Even => words.even_moves(side),
        Goal::Defence => words.defences(side),
        Goal::Colour(choice) => {
            let take = words.take_colour(theme.side(choice.side()));
            let moves = (!ranking.candidates.is_empty()).then(|| words.best_moves(side));
            words.sentences([standing(theme, to_move, &ranking.analysis), take].into_iter().chain(moves))
        }
        Goal::EitherColour => words.either_colour(),
        Goal::Declare(count) => {
            let chances = ranking
                .candidates
                .iter()
                .zip(1..)
                .map(|(line, offers)| words.with_offers(offers, percent(line.chance())));
            words.most_even_number(count, side, words.groups(chances))
        }
        Goal::Offer => words.best_offers(side),
        Goal::Pick => words.worst_offers(side),
    }
}

/// Whole points, as far as they are known.
pub(super) fn percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

/// How the game stands, in words that grow with the lead.
fn standing(theme: &Theme<'_>, to_move: Side, analysis: &Analysis) -> String {
    let (words, chance) = (theme.words, analysis.chance());
    let (leader, chance) = if chance >= 0.5 { (to_move, chance) } else { (to_move.opponent(), 1.0 - chance) };
    let (side, shown) = (theme.side(leader), percent(chance));
    match (analysis.value, (chance * 100.0).round() as u32) {
        (Value::Win | Value::Loss, _) => words.proven_win(side, win_length(words, analysis)),
        (Value::Draw, _) => words.proven_draw(),
        (_, ..=57) => words.looks_even(),
        (_, ..=74) => words.looks_a_little_better(side, shown),
        (_, ..=95) => words.looks_much_better(side, shown),
        _ => words.looks_won(side, shown),
    }
}

fn worth(theme: &Theme<'_>, candidate: &Analysis) -> String {
    match candidate.value {
        Value::Win => theme.words.wins_in(candidate.moves_to_win),
        Value::Loss => theme.words.loses_in(candidate.moves_to_win),
        Value::Draw => theme.words.draws(),
        Value::Unknown => theme.words.chance_to_win(percent(candidate.chance())),
    }
}

fn candidates(page: &mut Page<'_>, side: Side, candidates: &[Analysis], in_play: bool) {
    let (theme, words) = (page.theme, page.words);
    let rows = Vec::from_iter(candidates.iter().filter_map(|candidate| {
        let (&point, rest) = candidate.line.split_first()?;
        Some((theme.point(point), worth(&theme, candidate), rest))
    }));
    let play = |line| theme.line_of_play(side.opponent(), line);
    if !theme.sighted {
        return page.say_all(rows.into_iter().map(|(point, worth, rest)| {
            let rest = if in_play { &rest[..rest.len().min(MOVES_SPOKEN)] } else { rest };
            let line = (!rest.is_empty()).then(|| words.expected_line(play(rest)));
            words.sentences([words.named(point, worth) + &words.full_stop()].into_iter().chain(line))
        }));
    }
    let widest = |widths: Vec<usize>| widths.into_iter().max().unwrap_or(0);
    let (points, worths) = rows.iter().map(|row| (display_width(&row.0), display_width(&row.1))).unzip();
    let room = theme.window().columns.saturating_sub(TABLE_FRAME + widest(points) + widest(worths));
    let letters =
        LETTERS.chars().map(|letter| theme.bold(&letter.to_string())).chain(std::iter::repeat(String::new()));
    page.table(rows.into_iter().zip(letters).map(|((point, worth, rest), letter)| {
        let mut lines = (0..=rest.len()).rev().map(|moves| play(&rest[..moves]));
        [letter, point, worth, lines.find(|line| !in_play || fits(line, room)).unwrap_or_default()]
    }));
}
