//! The mistakes of a brief review: the few that a player can learn most from, each with its board.

use super::super::page::Page;
use super::plain::sentence;
use super::verdict::head;
use super::{BETTER, PLAYED, label, labelled};
use crate::coach::review::{Mistake, Review};
use crate::output::board::{Highlights, Note};
use crate::rules::Point;

/// The mark of the opponent's next move.
const ANSWER: char = '*';

/// With `paged` they are a table, and their boards follow one by one.
pub(super) fn mistakes(page: &mut Page<'_>, review: &Review, paged: bool) {
    let theme = page.theme;
    let words = page.words;
    // A remark has said that there are none.
    if review.findings.is_empty() {
        return;
    }
    for side in review.readers() {
        let mistakes = review.most_useful(side);
        page.say("");
        page.say(match (review.player.is_some(), mistakes.is_empty()) {
            (true, false) => words.your_mistakes(),
            (true, true) => words.no_mistake_of_yours(),
            (false, false) => words.mistakes_of(theme.side_name(side)),
            (false, true) => words.no_mistake_of(theme.side_name(side)),
        });
        if paged {
            let text = |mistake| words.sentences([head(&theme, mistake), sentence(&theme, mistake)]);
            page.table(mistakes.into_iter().map(|mistake| [label(review, mistake), text(mistake)]));
            continue;
        }
        for mistake in mistakes {
            page.say("");
            illustrate(page, review, mistake);
        }
    }
    page.say("");
}

/// The board as the player saw it before the move, with all that the sentence speaks of marked.
pub(super) fn illustrate(page: &mut Page<'_>, review: &Review, mistake: &Mistake) {
    let theme = page.theme;
    let words = page.words;
    let side = mistake.side();
    let mut stones = mistake.explanation.stones();
    stones.retain(|&stone| !mistake.before.board().is_free(stone));
    let mut highlights = Highlights { last: None, forbidden: Vec::new(), ..Highlights::of(&mistake.before) };
    let mut legend = Vec::new();
    if let Some(point) = mistake.played.point() {
        highlights.notes.push((point, side, Note::Mark(PLAYED)));
        legend.push(words.legend_played(PLAYED));
    }
    if let Some(point) = mistake.better_move() {
        highlights.notes.push((point, side, Note::Mark(BETTER)));
        legend.push(words.legend_better(BETTER));
    }
    if let Some(point) = answer(mistake) {
        highlights.notes.push((point, side.opponent(), Note::Mark(ANSWER)));
        legend.push(words.legend_answer(ANSWER, theme.side_name(side.opponent())));
    }
    if !stones.is_empty() {
        highlights.shape = stones.clone();
        legend.push(words.legend_shape());
    }

    page.say(theme.bold(&labelled(review, mistake, &head(&theme, mistake))));
    page.medium.diagram(page, &mistake.before, &highlights);
    if theme.shows_board {
        page.say(words.clauses(legend));
    }
    page.say(sentence(&theme, mistake));
    if !theme.shows_board && !stones.is_empty() {
        page.say(words.stones_of_shape(theme.points(&stones)));
    }
    if theme.environment.interactive
        && let Some(place) = review.mistake_number(mistake)
    {
        page.say(words.retry_this(place));
    }
}

/// The opponent's next move, if the sentence names it and its point has no other mark.
fn answer(mistake: &Mistake) -> Option<Point> {
    let &point = mistake.reply.line.first()?;
    (!mistake.explanation.is_missed_win() && Some(point) != mistake.better_move()).then_some(point)
}
