//! What the engine writes: its replies, and the state of a search for a manager that asks for it.

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::points::write_point;
use super::queue::RequestQueue;
use crate::engine::{Analysis, Value};
use crate::rules::{Point, Size};

/// The first depths go by faster than anyone could read them.
const QUIET_START: Duration = Duration::from_millis(100);
/// The most lines that go to the log for each depth.
const LOGGED_LINES: usize = 8;

/// What `INFO show_detail` asks for: 1 marks, 2 scores, 3 both.
#[derive(Clone, Copy, Default)]
pub(super) struct Detail {
    /// `MESSAGE REALTIME`, which marks points on the board.
    pub marks: bool,
    /// `INFO PV`, which puts scores there. The original Yixin-Board would take such a line for a move.
    pub scores: bool,
}

impl Detail {
    pub fn from_number(number: Option<i64>) -> Self {
        Self { marks: matches!(number, Some(1 | 3)), scores: matches!(number, Some(2 | 3)) }
    }

    pub fn is_wanted(self) -> bool {
        self.marks || self.scores
    }
}

pub(super) struct Reporter<'a> {
    output: &'a mut dyn Write,
    queue: &'a RequestQueue,
    failure: Option<io::Error>,
    /// What was written last. A search often ends with the lines that it has just reported.
    last: String,
}

impl<'a> Reporter<'a> {
    pub fn new(output: &'a mut dyn Write, queue: &'a RequestQueue) -> Self {
        Self { output, queue, failure: None, last: String::new() }
    }

    /// Writes a reply, or gives the error that an earlier report met.
    pub fn reply(&mut self, text: &str) -> io::Result<()> {
        if let Some(error) = self.failure.take() {
            return Err(error);
        }
        if self.queue.manager_has_quit.load(Ordering::Relaxed) {
            return Ok(());
        }
        text.clone_into(&mut self.last);
        self.output.write_all(format!("{text}\n").as_bytes())?;
        self.output.flush()
    }

    /// The lines of a search that goes on, the best first.
    pub fn progress(&mut self, lines: &[Analysis], size: Size, detail: Detail) {
        if detail.is_wanted() && lines.first().is_some_and(|best| best.elapsed >= QUIET_START) {
            self.report(lines, LOGGED_LINES, size, detail);
        }
    }

    /// The lines that a search has ended with.
    pub fn result(&mut self, lines: &[Analysis], size: Size, detail: Detail) {
        self.report(lines, lines.len(), size, detail);
    }

    /// Only the first `logged` lines go to the manager's log.
    fn report(&mut self, lines: &[Analysis], logged: usize, size: Size, detail: Detail) {
        let Some(best) = lines.first() else { return };
        let millis = best.elapsed.as_millis();
        let mut text = vec![format!("MESSAGE DEPTH {} | NODE {} | TIME {millis} MS", best.depth, best.nodes)];
        for (line, number) in lines.iter().zip(1..=logged) {
            let value = value_text(line);
            let percent = line.chance() * 100.0;
            text.push(format!(
                "MESSAGE ({number}) {value} | {percent:.0}% | {}",
                point_labels(&line.line, size)
            ));
        }
        if detail.marks {
            for mark in realtime_marks(lines, size) {
                text.push(format!("MESSAGE REALTIME {mark}"));
            }
        }
        if detail.scores {
            for index in 0..lines.len() {
                for row in score_rows(lines, index) {
                    text.push(format!("INFO {row}"));
                }
            }
        }
        let text = text.join("\n");
        if text != self.last
            && let Err(error) = self.reply(&text)
        {
            // Nobody is left to wait for the move.
            self.queue.stop.store(true, Ordering::Relaxed);
            self.failure = Some(error);
        }
    }
}

/// The score; or, only with a proof, the most stones that are played until the game is won or lost.
fn value_text(line: &Analysis) -> String {
    match line.value {
        Value::Win => format!("+M{}", (2 * line.moves_to_win).saturating_sub(1)),
        Value::Loss => format!("-M{}", 2 * line.moves_to_win),
        Value::Draw | Value::Unknown => line.score.to_string(),
    }
}

/// Points as Yixin-Board labels them. It sends the row first, and numbers rows from the bottom.
fn point_labels(points: &[Point], size: Size) -> String {
    let name =
        |point: &Point| format!("{}{}", char::from(b'A' - 1 + point.y as u8), size.width() + 1 - point.x);
    Vec::from_iter(points.iter().map(name)).join(" ")
}

fn realtime_marks(lines: &[Analysis], size: Size) -> Vec<String> {
    let mut marks = vec!["REFRESH".to_owned()];
    for (index, line) in lines.iter().enumerate() {
        let Some(point) = line.line.first().copied().map(write_point) else { continue };
        if index == 0 {
            marks.push(format!("BEST {point}"));
            marks.push(format!("VAL {}", line.score));
            marks.push(format!("PV {}", point_labels(&line.line, size)));
        }
        marks.push(format!("{} {point}", if line.value == Value::Loss { "LOSE" } else { "POS" }));
    }
    marks
}

fn score_rows(lines: &[Analysis], index: usize) -> [String; 7] {
    let line = &lines[index];
    [
        format!("PV {index}"),
        format!("NUMPV {}", lines.len()),
        format!("DEPTH {}", line.depth),
        format!("EVAL {}", value_text(line)),
        format!("WINRATE {:.3}", line.chance()),
        format!("BESTLINE {}", Vec::from_iter(line.line.iter().copied().map(write_point)).join(" ")),
        "PV DONE".to_owned(),
    ]
}
