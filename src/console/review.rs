//! Running a review, and telling it on the screen or in a record.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::interrupt;
use super::json::Event;
use super::look::Look;
use super::screen::Screen;
use super::settings::Glyphs;
use super::text::padded;
use crate::coach::moves_to_win;
use crate::coach::review::{self, Kind, Mistake, Review};
use crate::engine::{Engine, Limits, Value};
use crate::record::Record;
use crate::rules::{Action, Game, Side};

/// How many mistakes get a board. The others get a sentence.
const DIAGRAMS: usize = 4;
const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);
const GRAPH_COLUMNS: usize = 68;
/// Rows on each side of the graph's axis.
const GRAPH_ROWS: i32 = 3;

impl<W: Write> Screen<W> {
    /// Reviews a game and shows the result, and says whether Ctrl-C cut it short.
    pub fn review(&mut self, look: &Look, game: &Game, limits: Limits, watched: bool) -> (Review, bool) {
        let (stop, words, mut told) = (interrupt::flag(), look.words, Instant::now());
        let mut engine = Engine::with_stop(stop.clone());
        let (review, interrupted) = interrupt::stoppable(|| {
            review::review(&mut engine, game, limits, |done| {
                if watched && (done == 1 || told.elapsed() >= PROGRESS_INTERVAL) {
                    told = Instant::now();
                    self.say(words.reviewing(done, game.moves()));
                    self.flush();
                }
                if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        });
        self.say("");
        let length = words.moves(game.moves());
        self.say(look.bold(&if review.exact {
            words.review_title_exact(length)
        } else {
            words.review_title(length)
        }));
        if look.sighted {
            self.put(&graph(look, &review.chances))
        } else {
            self.course(look, &review.chances)
        }
        if interrupted {
            self.say(words.review_cut_short(review.chances.iter().flatten().count(), game.moves()));
        }
        self.mistakes(look, &review);
        let chances = review
            .chances
            .iter()
            .map(|chance| chance.map(|chance| (chance * 100.0).round() / 100.0))
            .collect();
        self.event(&Event::Review { chances, exact: review.exact, complete: !interrupted });
        (review, interrupted)
    }

    /// The graph as sentences.
    fn course(&mut self, look: &Look, chances: &[Option<f64>]) {
        let leader = |chance: &Option<f64>| chance.map(|chance| height(chance).signum());
        let mut first = 1;
        for stretch in chances.chunk_by(|a, b| leader(a) == leader(b)) {
            let (words, last) = (look.words, first + stretch.len() - 1);
            let when = if first == last { words.at_move(first) } else { words.at_moves(first, last) };
            match leader(&stretch[0]) {
                None => {}
                Some(0) => self.say(words.stood_even(when)),
                Some(sign) => {
                    self.say(words.stood_better(
                        when,
                        look.side_name(if sign > 0 { Side::First } else { Side::Second }),
                    ))
                }
            }
            first = last + 1;
        }
    }

    fn mistakes(&mut self, look: &Look, review: &Review) {
        if review.mistakes.is_empty() {
            self.say(if review.exact {
                look.words.no_mistake_exists()
            } else {
                look.words.no_mistake_found()
            });
        }
        // What is proven matters more than what is weak, and the last mistakes decided the game.
        let mut by_weight: Vec<&Mistake> = review.mistakes.iter().rev().collect();
        by_weight.sort_by_key(|mistake| mistake.kind == Kind::Weak);
        by_weight.truncate(DIAGRAMS);
        for mistake in &review.mistakes {
            self.event(&Event::mistake(mistake.number(), mistake.kind, mistake.better, &mistake.forcing));
            self.say("");
            let sentences = verdict(look, mistake);
            if !by_weight.iter().any(|shown| shown.number() == mistake.number()) {
                self.say(sentences.join(" "));
                continue;
            }
            let mut start = mistake.before.clone();
            let line = match mistake.kind {
                Kind::LosingMove if start.play_recorded(Action::Place(mistake.played)).is_ok() => {
                    &mistake.forcing[..]
                }
                Kind::Weak => mistake.better.as_slice(),
                _ => &mistake.forcing[..],
            };
            self.say(look.bold(&sentences[0]));
            self.variation(look, &start, line, (mistake.kind != Kind::LosingMove).then_some(mistake.played));
            self.say(&sentences[1]);
            if !mistake.forcing.is_empty() {
                self.say(look.words.forcing_line(look.line_of_play(&start, line)));
            }
            sentences[2..].iter().for_each(|sentence| self.say(sentence));
        }
    }
}

/// What was wrong, the better move, and what followed.
fn verdict(look: &Look, mistake: &Mistake) -> Vec<String> {
    let (words, side) = (look.words, mistake.before.to_move());
    let head = words.mistake_head(mistake.number(), look.side_name(side), look.point(mistake.played));
    let length = words.moves(moves_to_win(&mistake.forcing));
    let fault = match mistake.kind {
        Kind::MissedWin => words.missed_win(length),
        Kind::LosingMove if mistake.forcing.is_empty() => words.lost_at_once(),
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
    [format!("{head} {fault}"), better].into_iter().chain(aftermath).collect()
}

/// The height of a bar: up for Black, down for White.
fn height(chance: f64) -> i32 {
    ((chance - 0.5) * 2.0 * f64::from(GRAPH_ROWS)).round() as i32
}

fn graph(look: &Look, chances: &[Option<f64>]) -> String {
    let step = chances.len().div_ceil(GRAPH_COLUMNS).max(1);
    let width = (GRAPH_COLUMNS / chances.len().max(1)).clamp(1, 3);
    let bars: Vec<Option<i32>> =
        chances.chunks(step).map(|chunk| chunk[chunk.len() - 1].map(height)).collect();
    let (block, axis) = if look.glyphs == Glyphs::Stones { ("█", "─") } else { ("#", "-") };
    let mut text = String::new();
    for row in (-GRAPH_ROWS..=GRAPH_ROWS).rev() {
        let label = match row {
            GRAPH_ROWS => look.side_name(Side::First),
            0 => look.words.graph_even(),
            _ if row == -GRAPH_ROWS => look.side_name(Side::Second),
            _ => String::new(),
        };
        let cell = |bar: &Option<i32>| match *bar {
            Some(_) if row == 0 => axis,
            Some(height) if height.signum() == row.signum() && height.abs() >= row.abs() => block,
            _ => " ",
        };
        let cells: String = bars.iter().map(|bar| cell(bar).repeat(width)).collect();
        text += (padded(&label, 8) + &cells).trim_end();
        text.push('\n');
    }
    let every = if width == 3 { 1 } else { 5 };
    let numbers: String = (0..bars.len())
        .step_by(every)
        .map(|bar| padded(&((bar + 1) * step).to_string(), every * width))
        .collect();
    format!("{text}{}{}\n", padded(&look.words.graph_move(), 8), numbers.trim_end())
}

/// Adds a review to the record of its game, as comments and variations.
pub(crate) fn annotate(record: &mut Record, look: &Look, review: &Review) {
    for mistake in &review.mistakes {
        let (index, side, words) = (mistake.before.history().len(), mistake.before.to_move(), look.words);
        let comment = verdict(look, mistake).join(" ");
        if let Some(entry) = record.entries.get_mut(index) {
            entry.comment =
                Some(entry.comment.take().map_or(comment.clone(), |earlier| format!("{earlier}\n{comment}")));
        }
        let (won, better) = (words.variation_wins(), words.variation_better());
        match mistake.kind {
            Kind::MissedWin => record.add_variation(index, side, &mistake.forcing, &won),
            Kind::Weak => record.add_variation(index, side, mistake.better.as_slice(), &better),
            Kind::LosingMove => {
                record.add_variation(index, side, mistake.better.as_slice(), &better);
                record.add_variation(index + 1, side.opponent(), &mistake.forcing, &won);
            }
        }
    }
}
