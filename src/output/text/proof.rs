//! Proofs in words.

use super::coach::{forbidden_block, line_ends_in_forbidden_block};
use super::page::Page;
use super::{game, study};
use crate::output::board::Highlights;
use crate::output::proof_event::{ProofEvent, ProofProblem, Resumption, Unsolved};
use crate::output::theme::Theme;
use crate::platform::text::shown_path;
use crate::rules::{Action, Game, Side};
use crate::solve::{Gap, GapKind, MOST_PROVEN, MOST_WRITTEN, Note, Summary};

pub(super) fn print(page: &mut Page<'_>, event: &ProofEvent<'_>) {
    let theme = page.theme;
    let words = page.words;
    match *event {
        ProofEvent::Resumed(path) => page.say(words.proof_resumed(shown_path(path))),
        ProofEvent::Solved(game, summary) => proven(page, game, summary),
        ProofEvent::Checked(game, summary) => {
            // A proof may start at any move of its file, so the reader is shown where.
            game::marked_position(page, game, &Highlights::of(game));
            page.say(words.proof_holds());
            proven(page, game, summary);
        }
        ProofEvent::InBook(_, moves) => {
            page.say(words.proven_win(theme.side(Side::First), words.at_most(words.moves(moves as usize))));
            page.say(words.proof_is_in_book());
        }
        ProofEvent::Draw => page.say(words.sentences([words.proven_draw(), words.draw_has_no_tree()])),
        ProofEvent::Unsolved(Unsolved::Stopped) => page.say(words.solving_stopped()),
        ProofEvent::Unsolved(Unsolved::GaveUp) => page.say(words.solving_gave_up()),
        ProofEvent::Unsolved(Unsolved::TooLarge) => {
            page.say(words.proof_too_large(MOST_PROVEN.min(MOST_WRITTEN)))
        }
        ProofEvent::AlreadySaved(path) => page.say(words.proof_already_saved(shown_path(path))),
        ProofEvent::NoTreeToSave => page.say(words.no_tree_to_save()),
        ProofEvent::AddedToTree => page.say(words.proof_added()),
        ProofEvent::Resumable(Resumption::InStudy) => page.say(words.solve_again()),
        ProofEvent::Resumable(Resumption::FromFile(path)) => {
            page.say(words.unfinished_proof_saved(shown_path(path)))
        }
        ProofEvent::Resumable(Resumption::NotSaved) => page.say(words.how_to_keep_proof()),
        ProofEvent::BookMade { positions, is_finished: true } => page.say(words.book_made(positions)),
        ProofEvent::BookMade { positions, is_finished: false } => page.say(words.book_stopped(positions)),
        ProofEvent::BookChecked { checked, positions } if checked == positions => {
            page.say(words.book_holds(positions))
        }
        ProofEvent::BookChecked { checked, positions } => {
            page.say(words.book_sample_holds(checked, positions))
        }
    }
}

fn proven(page: &mut Page<'_>, game: &Game, summary: &Summary) {
    let theme = page.theme;
    let words = page.words;
    page.say(words.sentences([
        words.proven_win(theme.side(summary.winner), words.moves(summary.moves as usize)),
        words.proof_size(summary.positions),
    ]));
    if !summary.line.is_empty() {
        page.say(words.longest_line(theme.line_of_play(game.to_move(), &summary.line)));
    }
    line_ends_in_forbidden_block(page, game, &summary.line);
}

/// A comment for a record, which has no stones or colours in its text.
pub(in crate::output) fn proof_comment(theme: &Theme<'_>, note: Note) -> String {
    let words = theme.words;
    match note {
        Note::Proven { winner, moves } => {
            words.proven_win(theme.side_name(winner), words.moves(moves as usize))
        }
        Note::Unfinished => words.proof_unfinished(),
        Note::AnyOtherMove => words.any_other_move(),
        Note::ForbiddenBlock(point, kind) => forbidden_block(theme, point, kind),
    }
}

pub(super) fn problem(theme: &Theme<'_>, problem: &ProofProblem) -> String {
    let words = theme.words;
    match problem {
        ProofProblem::InOpening => words.cannot_solve_opening(),
        ProofProblem::Gap(game, found) => words.sentences([words.proof_fails(), gap(theme, game, found)]),
        ProofProblem::OwnGap(game, found) => {
            words.sentences([words.own_proof_fails(), gap(theme, game, found)])
        }
        ProofProblem::Unfinished(game, found) => {
            words.sentences([words.proof_is_unfinished(), gap(theme, game, found)])
        }
        ProofProblem::GameOver => words.cannot_solve_finished_game(),
        ProofProblem::NeedsSgf => words.proof_needs_sgf(),
        ProofProblem::NotABook => words.not_a_book(),
        ProofProblem::BookUnfinished => words.book_unfinished(),
        ProofProblem::NothingToKeep => words.nothing_to_keep(),
        ProofProblem::NoForbiddenPoints => words.only_renju_forbids(),
    }
}

/// Names the line from the first stone of the game, so that it can be typed in.
fn gap(theme: &Theme<'_>, game: &Game, gap: &Gap) -> String {
    let words = theme.words;
    let played = game.history().iter().map(|turn| turn.action).filter(|action| action.is_move());
    let line: Vec<Action> = played.chain(gap.line.iter().copied()).collect();
    let cause = match gap.kind {
        GapKind::IllegalMove => words.gap_illegal(),
        GapKind::Unanswered => words.gap_unanswered(),
        GapKind::DefenderWins => words.gap_defender_wins(),
        GapKind::NotWon => words.gap_not_won(),
    };
    study::after_moves(theme, &line, cause)
}
