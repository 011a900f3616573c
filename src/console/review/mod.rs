//! Running a review, and telling it on the screen or in a record.

mod course;

use std::cmp::Reverse;
use std::io::Write;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::json::Event;
use super::look::Look;
use super::screen::Screen;
use crate::coach::review::{self, Kind, Mistake, Review};
use crate::engine::{Engine, Limits, Value};
use crate::record::Record;
use crate::rules::{Action, Game, Point};
use crate::signals;

/// How many mistakes get a board. The others get a sentence.
const DIAGRAMS: usize = 4;
const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);

impl<W: Write> Screen<W> {
    /// Reviews a game and shows its course, and says whether Ctrl-C cut it short.
    pub fn review(&mut self, look: &Look, game: &Game, limits: Limits, watched: bool) -> (Review, bool) {
        let (stop, words, mut told) = (signals::stop_flag(), look.words, Instant::now());
        let mut engine = Engine::with_stop(stop.clone());
        let (review, interrupted) = signals::stoppable(|| {
            review::review(&mut engine, game, limits, |done| {
                if stop.load(Ordering::Relaxed) {
                    return ControlFlow::Break(());
                }
                if watched && (done == 1 || told.elapsed() >= PROGRESS_INTERVAL) {
                    told = Instant::now();
                    self.say(words.reviewing(done, game.moves()));
                    self.flush();
                }
                ControlFlow::Continue(())
            })
        });
        self.say("");
        let length = words.game_length(game.moves());
        self.say(look.bold(&if review.exact {
            words.review_title_exact(length)
        } else {
            words.review_title(length)
        }));
        if look.sighted {
            self.put(&course::graph(look, &review.chances))
        } else {
            self.course(look, &review)
        }
        if interrupted {
            self.say(words.review_cut_short(review.chances.iter().flatten().count(), game.moves()));
        }
        match (&review.mistakes[..], interrupted, review.exact) {
            ([], true, _) => self.say(words.no_mistake_so_far()),
            ([], _, true) => self.say(words.no_mistake_exists()),
            ([], ..) => self.say(words.no_mistake_found()),
            _ => {}
        }
        for mistake in &review.mistakes {
            self.event(&Event::mistake(
                mistake.number(),
                mistake.kind,
                mistake.better,
                &mistake.forcing.line,
            ));
        }
        let chances = review
            .chances
            .iter()
            .map(|chance| chance.map(|chance| (chance * 100.0).round() / 100.0))
            .collect();
        self.event(&Event::Review { chances, exact: review.exact, complete: !interrupted });
        (review, interrupted)
    }

    /// The mistakes that were found, with a board for those that have one.
    pub fn mistakes(&mut self, look: &Look, review: &Review) {
        let illustrated = illustrated(review);
        for mistake in &review.mistakes {
            self.say("");
            if illustrated.iter().any(|shown| shown.number() == mistake.number()) {
                self.illustrate(look, mistake);
            } else {
                self.say(look.words.sentences(verdict(look, mistake)));
            }
        }
    }

    /// Each mistake in a line, so that all of them fit on the screen with the graph.
    pub fn mistakes_in_brief(&mut self, look: &Look, review: &Review) {
        for mistake in &review.mistakes {
            self.say(&verdict(look, mistake)[0]);
        }
    }

    pub fn illustrate(&mut self, look: &Look, mistake: &Mistake) {
        let (words, sentences, (start, line)) = (look.words, verdict(look, mistake), diagram(mistake));
        let crossed = (mistake.kind != Kind::LosingMove).then_some(mistake.played).and_then(Action::point);
        self.say(look.bold(&sentences[0]));
        self.variation(look, &start, line, crossed);
        if !mistake.forcing.line.is_empty() {
            self.say(words.forcing_line(look.side_name(start.to_move()), look.line_of_play(&start, line)));
        }
        let legend =
            crossed.filter(|point| look.sighted && !line.contains(point)).map(|_| words.played_mark('?'));
        self.say(words.sentences(sentences[1..].iter().cloned().chain(legend)));
    }
}

/// The position to draw for a mistake, and the line of play to number on it.
fn diagram(mistake: &Mistake) -> (Game, &[Point]) {
    let mut start = mistake.before.clone();
    match mistake.kind {
        Kind::Weak => (start, mistake.better.as_slice()),
        Kind::MissedWin => (start, &mistake.forcing.line),
        Kind::LosingMove => {
            let _ = start.play_recorded(mistake.played);
            (start, &mistake.forcing.line)
        }
    }
}

/// The mistakes that get a board, in the order of play.
pub(crate) fn illustrated(review: &Review) -> Vec<&Mistake> {
    let mut chosen: Vec<&Mistake> = review.mistakes.iter().collect();
    // A win that is given away and missed at once would be the same picture twice.
    chosen.dedup_by(|later, earlier| {
        let pair = [earlier.kind, later.kind] == [Kind::LosingMove, Kind::MissedWin];
        pair && later.number() == earlier.number() + 1
    });
    // What is proven matters more than what is weak, and the last mistakes decided the game.
    chosen.sort_by_key(|mistake| (mistake.kind == Kind::Weak, Reverse(mistake.number())));
    chosen.truncate(DIAGRAMS);
    chosen.sort_by_key(|mistake| mistake.number());
    chosen
}

/// What was wrong, the better move, and what followed.
fn verdict(look: &Look, mistake: &Mistake) -> Vec<String> {
    let (words, side) = (look.words, mistake.before.to_move());
    let head = match mistake.played.point() {
        Some(point) => words.mistake_head(mistake.number(), look.side_name(side), look.point(point)),
        None => words.mistaken_pass(mistake.number(), look.side_name(side)),
    };
    let length = words.moves(mistake.forcing.moves);
    let fault = match mistake.kind {
        Kind::MissedWin => words.missed_win(length),
        Kind::LosingMove if mistake.forcing.line.is_empty() => words.lost_at_once(),
        Kind::LosingMove => words.losing_move(look.side_name(side.opponent()), length),
        Kind::Weak => words.weak_move(),
    };
    let better = match (mistake.better.map(|point| look.point(point)), mistake.kind) {
        (Some(point), Kind::MissedWin) => words.winning_move_was(point),
        (Some(point), _) if mistake.value == Value::Draw => words.drawing_move_was(point),
        (Some(point), _) => words.looks_better_move(point),
        (None, _) => words.no_better_move(),
    };
    let aftermath = (mistake.kind == Kind::MissedWin).then(|| match mistake.consequence {
        Value::Win => words.then_lost(),
        Value::Draw => words.then_drawn(),
        Value::Loss | Value::Unknown => words.then_unproven(),
    });
    [words.sentences([head, fault]), better].into_iter().chain(aftermath).collect()
}

/// Adds a review to the record of its game, as comments and variations.
pub(crate) fn annotate(record: &mut Record, look: &Look, review: &Review) {
    for mistake in &review.mistakes {
        let (index, side, words) = (mistake.before.history().len(), mistake.before.to_move(), look.words);
        let comment = words.sentences(verdict(look, mistake));
        if let Some(entry) = record.entries.get_mut(index) {
            entry.comment =
                Some(entry.comment.take().map_or(comment.clone(), |earlier| format!("{earlier}\n{comment}")));
        }
        let (won, better) = (words.variation_wins(), words.variation_better());
        match mistake.kind {
            Kind::MissedWin => record.add_variation(index, side, &mistake.forcing.line, &won),
            Kind::Weak => record.add_variation(index, side, mistake.better.as_slice(), &better),
            Kind::LosingMove => {
                record.add_variation(index, side, mistake.better.as_slice(), &better);
                record.add_variation(index + 1, side.opponent(), &mistake.forcing.line, &won);
            }
        }
    }
}
