//! A player's stored results.

use serde::Serialize;

use super::lines::Lines;
use super::names;
use crate::coach::lesson;
use crate::coach::progress::{Activity, LevelResults, Progress};
use crate::engine::Level;

#[derive(Default, Serialize)]
#[serde(tag = "event", rename = "progress")]
struct ProgressEvent {
    games: Vec<GameProgress>,
    puzzles: PuzzleProgress,
    /// The numbers of the lessons that are done.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lessons: Vec<usize>,
}

#[derive(Serialize)]
struct GameProgress {
    width: i32,
    height: i32,
    win: i32,
    rule: &'static str,
    levels: Vec<GameLevel>,
    suggested: Option<u8>,
}

#[derive(Serialize)]
struct GameLevel {
    level: Option<u8>,
    won: u32,
    helped: u32,
    drawn: u32,
    helped_draws: u32,
    lost: u32,
}

#[derive(Default, Serialize)]
struct PuzzleProgress {
    levels: Vec<PuzzleLevel>,
    suggested: Option<u8>,
}

#[derive(Serialize)]
struct PuzzleLevel {
    /// Puzzles from files have none.
    level: Option<u8>,
    solved: u32,
    helped: u32,
    unsolved: u32,
}

pub(super) fn progress(out: &mut Lines, progress: &Progress) {
    let mut event = ProgressEvent::default();
    for ladder in &progress.activities {
        let suggested = ladder.suggestion().map(Level::number);
        match ladder.activity {
            Activity::Puzzles => event.puzzles = PuzzleProgress { levels: puzzle_levels(ladder), suggested },
            Activity::Game { size, win, rule } => event.games.push(GameProgress {
                width: size.width(),
                height: size.height(),
                win,
                rule: names::rule(rule),
                levels: game_levels(ladder),
                suggested,
            }),
        }
    }
    event.lessons = lesson::numbers_of(&progress.lessons);
    out.push(event);
}

fn game_levels(ladder: &LevelResults) -> Vec<GameLevel> {
    let levels = ladder.levels.iter().map(|(level, results)| GameLevel {
        level: level.map(Level::number),
        won: results.won,
        helped: results.helped,
        drawn: results.drawn,
        helped_draws: results.helped_draws,
        lost: results.lost,
    });
    levels.collect()
}

fn puzzle_levels(ladder: &LevelResults) -> Vec<PuzzleLevel> {
    let levels = ladder.levels.iter().map(|(level, results)| PuzzleLevel {
        level: level.map(Level::number),
        solved: results.won,
        helped: results.helped,
        unsolved: results.lost,
    });
    levels.collect()
}
