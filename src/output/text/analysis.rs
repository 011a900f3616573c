//! An analysis in words: how the game stands, and the candidates, lettered on the board.

use textwrap::core::display_width;

use super::coach::{line_ends_in_forbidden_block, win_length};
use super::game;
use super::layout::fits;
use super::page::Page;
use crate::coach::analysis::{Advice, Aim};
use crate::engine::{Analysis, Goal, Progress, Ranking, Value};
use crate::output::board::{Highlights, Note};
use crate::output::theme::Theme;
use crate::rules::{Game, Point, Side};

/// With no X or O, which are marks.
const LETTERS: &str = "ABCDEFGHIJKLMNPQRSTUVWYZ";
/// A table's margin, the gaps between its columns, and a letter.
const TABLE_FRAME: usize = 9;
/// How much of a line is read out during play.
const MOVES_SPOKEN: usize = 4;

/// `in_play` keeps it short, so that the board and the prompt share a screen.
pub(super) fn analysis(page: &mut Page<'_>, game: &Game, advice: &Advice, in_play: bool) {
    let theme = page.theme;
    let words = page.words;
    let Advice { aim, ranking } = advice;
    let side = game.to_move();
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
        if game.outcome().is_none() {
            page.say(words.no_stone_to_play(theme.side(side)));
        }
        return;
    }
    page.say(match *aim {
        Aim::BestMove => {
            words.sentences([standing(&theme, side, &ranking.analysis), words.best_moves(theme.side(side))])
        }
        Aim::Comparison => words.compared_moves(theme.side(side)),
        Aim::Opening(goal, _) => step(&theme, side, goal, ranking),
    });
    candidates(page, side, moves, in_play);
    if let Some(best) = moves.first().filter(|best| best.value != Value::Unknown) {
        line_ends_in_forbidden_block(page, game, &best.line);
    }
    if !in_play {
        page.say(effort(&theme, &ranking.analysis));
    }
}

/// One row for a new depth, with as much of its line as fits.
pub(super) fn deepened(page: &mut Page<'_>, game: &Game, search: Progress) {
    let theme = page.theme;
    let estimate = search.estimate();
    let row = |moves: usize| {
        let line = theme.line_of_play(game.to_move(), &estimate.line[..moves]);
        theme.words.deepened(search.elapsed.as_secs(), search.depth, evaluation(&theme, &estimate), line)
    };
    let moves = (1..=estimate.line.len()).rev().find(|&moves| fits(&row(moves), theme.window().columns));
    page.say(row(moves.unwrap_or(1)));
}

/// What a record says of a move that has been analysed.
pub(in crate::output) fn analysis_comment(theme: &Theme<'_>, side: Side, candidate: &Analysis) -> String {
    theme.words.kept_evaluation(theme.side_name(side), evaluation(theme, candidate))
}

fn effort(theme: &Theme<'_>, analysis: &Analysis) -> String {
    let words = theme.words;
    let mut sentences = Vec::new();
    if analysis.depth > 0 {
        sentences.push(words.depth(analysis.depth));
    }
    sentences.push(words.effort(analysis.nodes, analysis.elapsed.as_millis()));
    words.sentences(sentences)
}

/// What to do at a step of the opening, and what the candidates that follow are.
fn step(theme: &Theme<'_>, to_move: Side, goal: Goal, ranking: &Ranking) -> String {
    let words = theme.words;
    let side = theme.side(to_move);
    match goal {
        Goal::Any => words.any_point(),
        Goal::Even => words.even_moves(side),
        Goal::Defence => words.defences(side),
        Goal::Colour(choice) => {
            let take = words.take_colour(theme.side(choice.side()));
            let mut sentences = vec![standing(theme, to_move, &ranking.analysis), take];
            if !ranking.candidates.is_empty() {
                sentences.push(words.best_moves(side));
            }
            words.sentences(sentences)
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
    let words = theme.words;
    let chance = analysis.chance();
    let (leader, chance) = if chance >= 0.5 { (to_move, chance) } else { (to_move.opponent(), 1.0 - chance) };
    let side = theme.side(leader);
    let shown = percent(chance);
    match (analysis.value, (chance * 100.0).round() as u32) {
        (Value::Win | Value::Loss, _) => words.proven_win(side, win_length(words, analysis)),
        (Value::Draw, _) => words.proven_draw(),
        (_, ..=57) => words.looks_even(),
        (_, ..=74) => words.looks_a_little_better(side, shown),
        (_, ..=95) => words.looks_much_better(side, shown),
        _ => words.looks_won(side, shown),
    }
}

fn evaluation(theme: &Theme<'_>, candidate: &Analysis) -> String {
    match candidate.value {
        Value::Win => theme.words.wins_in(candidate.moves_to_win),
        Value::Loss => theme.words.loses_in(candidate.moves_to_win),
        Value::Draw => theme.words.draws(),
        Value::Unknown => theme.words.chance_to_win(percent(candidate.chance())),
    }
}

/// A candidate move in words, with the play that is expected after it.
struct Row<'a> {
    point: String,
    evaluation: String,
    continuation: &'a [Point],
}

fn candidates(page: &mut Page<'_>, side: Side, candidates: &[Analysis], in_play: bool) {
    let theme = page.theme;
    let mut rows = Vec::new();
    for candidate in candidates {
        if let Some((&point, continuation)) = candidate.line.split_first() {
            rows.push(Row {
                point: theme.point(point),
                evaluation: evaluation(&theme, candidate),
                continuation,
            });
        }
    }
    if theme.shows_board {
        candidate_table(page, side, rows, in_play);
    } else {
        candidate_sentences(page, side, rows, in_play);
    }
}

fn candidate_sentences(page: &mut Page<'_>, side: Side, rows: Vec<Row<'_>>, in_play: bool) {
    let theme = page.theme;
    let words = page.words;
    for row in rows {
        let mut sentences = vec![words.named(row.point, row.evaluation) + &words.full_stop()];
        let mut line = row.continuation;
        if in_play && line.len() > MOVES_SPOKEN {
            line = &line[..MOVES_SPOKEN];
        }
        if !line.is_empty() {
            sentences.push(words.expected_line(theme.line_of_play(side.opponent(), line)));
        }
        page.say(words.sentences(sentences));
    }
}

/// During play each line is cut to what fits in its row.
fn candidate_table(page: &mut Page<'_>, side: Side, rows: Vec<Row<'_>>, in_play: bool) {
    let theme = page.theme;
    let point_width = rows.iter().map(|row| display_width(&row.point)).max().unwrap_or(0);
    let evaluation_width = rows.iter().map(|row| display_width(&row.evaluation)).max().unwrap_or(0);
    let room = theme.window().columns.saturating_sub(TABLE_FRAME + point_width + evaluation_width);
    let mut letters = LETTERS.chars();
    let mut table = Vec::new();
    for row in rows {
        let letter = letters.next().map(|letter| theme.bold(&letter.to_string())).unwrap_or_default();
        let mut moves = row.continuation.len();
        let mut line = theme.line_of_play(side.opponent(), row.continuation);
        while in_play && moves > 0 && !fits(&line, room) {
            moves -= 1;
            line = theme.line_of_play(side.opponent(), &row.continuation[..moves]);
        }
        table.push([letter, row.point, row.evaluation, line]);
    }
    page.table(table);
}
