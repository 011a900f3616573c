//! A player's results in words.

use super::page::Page;
use super::rules;
use crate::coach::lesson::{self, LESSONS};
use crate::coach::progress::{Activity, LevelResults, Progress, Results};
use crate::i18n::Words;
use crate::output::theme::Theme;
use crate::rules::{Rule, Rules};
use crate::settings::{Preset, Settings};

pub(super) fn progress(page: &mut Page<'_>, progress: &Progress) {
    let lessons_done = lesson::numbers_of(&progress.lessons).len();
    if lessons_done > 0 {
        page.say(page.theme.bold(&page.words.lessons_title()));
        page.say(format!("  {}", page.words.lessons_done(lessons_done, LESSONS.len())));
    } else if progress.activities.is_empty() {
        page.say(page.words.no_progress());
    }
    for activity in &progress.activities {
        ladder(page, activity);
    }
}

/// The results of one game, or of puzzles, level by level.
fn ladder(page: &mut Page<'_>, ladder: &LevelResults) {
    let theme = page.theme;
    let words = page.words;
    let title = match ladder.activity.rules() {
        Some(rules) => words.progress_game(name(&theme, rules)),
        None => words.progress_puzzles(),
    };
    page.say(theme.bold(&title));
    for (level, results) in &ladder.levels {
        let level = match level {
            Some(level) => words.at_level(level.number()),
            None => words.of_files(),
        };
        let counts = match ladder.activity {
            Activity::Puzzles => solved(words, results),
            Activity::Game { .. } => games(words, results),
        };
        page.say(format!("  {}{}", words.named(level, counts), words.full_stop()));
    }
    if let Some(level) = ladder.suggestion() {
        page.say(format!("  {}", words.suggested_level(level.number())));
    }
}

/// The puzzles of this session.
pub(super) fn tally(words: Words, results: &Results) -> String {
    words.named(words.progress_puzzles(), solved(words, results)) + &words.full_stop()
}

fn name(theme: &Theme<'_>, rules: Rules) -> String {
    let settings = Settings { game: Preset::Gomoku, size: Some(rules.size()), ..theme.settings.clone() };
    let theme = Theme::new(&settings, theme.environment);
    let is_usual = rules.win() == Rules::usual_win(rules.size()) && rules.rule() != Rule::CaroExact;
    if is_usual { rules::name_and_size(&theme, rules) } else { rules::in_brief(&theme, rules) }
}

fn games(words: Words, results: &Results) -> String {
    let won = with_help(words, results.won.to_string(), results.helped);
    words.game_results(won, with_help(words, results.drawn.to_string(), results.helped_draws), results.lost)
}

fn solved(words: Words, results: &Results) -> String {
    with_help(words, words.solved_of(results.won, results.played()), results.helped)
}

fn with_help(words: Words, text: String, helped: u32) -> String {
    if helped > 0 { words.with_help(text, helped) } else { text }
}
