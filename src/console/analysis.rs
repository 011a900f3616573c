//! Showing what the engine is doing and what it found.

use std::io::Write;
use std::time::Duration;

use super::json::{Event, pairs};
use super::look::Look;
use super::screen::Screen;
use crate::engine::{Analysis, Progress, Value};
use crate::rules::Game;

/// A search shorter than this shows no progress, and a longer one no more often.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(1200);

impl<W: Write> Screen<W> {
    /// A listener that tells somebody who is `watching` how a long search is going.
    pub fn progress(&mut self, look: Look, watching: bool) -> impl FnMut(Progress) {
        self.flush();
        let mut due = PROGRESS_INTERVAL;
        move |progress| {
            if watching && progress.elapsed >= due {
                due = progress.elapsed + PROGRESS_INTERVAL;
                self.say(look.words.thinking(
                    progress.elapsed.as_secs(),
                    progress.depth,
                    look.point(progress.best),
                ));
                self.flush();
            }
        }
    }

    pub fn analysis(&mut self, look: &Look, game: &Game, analysis: &Analysis) {
        let (words, line, ms) = (look.words, pairs(&analysis.line), analysis.elapsed.as_millis() as u64);
        let (value, nodes, score) = (analysis.value.to_string(), analysis.nodes, analysis.score);
        self.event(&Event::Analysis { value, best: line.first().copied(), line, nodes, ms, score });
        self.position(look, game);
        self.outcome(look, game);
        let Some(&best) = analysis.line.first() else { return };
        let (side, other) = (look.side(game.to_move()), look.side(game.to_move().opponent()));
        self.say(words.best_move(&side, look.point(best)));
        self.say(match analysis.value {
            Value::Win => words.proven_win(side),
            Value::Loss => words.proven_win(other),
            Value::Draw => words.proven_draw(),
            Value::Unknown if score.abs() < 80 => words.looks_even(),
            Value::Unknown => words.looks_better(if score > 0 { side } else { other }, score.abs()),
        });
        self.say(words.expected_line(look.points(&analysis.line)));
        self.say(words.effort(nodes, ms));
    }
}
