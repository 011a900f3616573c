//! The findings of a full review: those of both sides, with their lines of play.

use super::super::coach::{self, Mark};
use super::super::page::Page;
use super::verdict::verdict;
use super::{BETTER, PLAYED, label, labelled};
use crate::coach::review::{Detail, Kind, Mistake, Review};

/// With `paged` they are a table, and their boards follow one by one.
pub(super) fn findings(page: &mut Page<'_>, review: &Review, paged: bool) {
    let theme = page.theme;
    let sentences = |mistake| theme.words.sentences(verdict(&theme, review, mistake));
    if paged {
        return page
            .table(review.findings.iter().map(|mistake| [label(review, mistake), sentences(mistake)]));
    }
    let illustrated = review.illustrated(Detail::Full);
    for mistake in &review.findings {
        page.say("");
        if illustrated.iter().any(|shown| shown.number() == mistake.number()) {
            illustrate(page, review, mistake);
        } else {
            page.say(labelled(review, mistake, &sentences(mistake)));
        }
    }
    page.say("");
}

/// A finding with a board, on which the win that shows it is numbered, or else the better move marked.
pub(super) fn illustrate(page: &mut Page<'_>, review: &Review, mistake: &Mistake) {
    let theme = page.theme;
    let words = page.words;
    let line = mistake.winning_line();
    let side = mistake.side();
    let mut start = mistake.before.clone();
    let mut marks = Vec::new();
    if mistake.kind != Kind::MissedWin && !line.is_empty() {
        // The opponent's win follows the move, which the referee has accepted before.
        let _ = start.play_recorded(mistake.played);
    } else if let Some(point) = mistake.played.point() {
        marks.push(Mark { point, side, sign: PLAYED });
    }
    if let Some(point) = mistake.better_move() {
        marks.push(Mark { point, side, sign: BETTER });
    }
    marks.retain(|mark| theme.shows_board && !line.contains(&mark.point));

    let mut sentences = verdict(&theme, review, mistake);
    let heading = sentences.remove(0);
    page.say(theme.bold(&labelled(review, mistake, &heading)));
    coach::variation(page, &start, line, &marks);
    for Mark { sign, .. } in marks {
        sentences.push(if sign == PLAYED { words.played_mark(sign) } else { words.better_mark(sign) });
    }
    page.say(words.sentences(sentences));
    if line.len() > 1 {
        let winner = start.to_move();
        page.say(words.forcing_line(theme.side_name(winner), theme.line_of_play(winner, line)));
    }
}
