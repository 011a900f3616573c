//! A player's results in words.

use super::page::Page;
use super::rules;
use crate::coach::progress::{Activity, Ladder, Progress, Results};
use crate::i18n::Words;
use crate::output::theme::Theme;
use crate::rules::{Rule, Rules};
use crate::settings::{Preset, Settings};

pub(super) fn progress(page: &mut Page<'_>, progress: &Progress) {
    let (theme, words) = (page.theme, page.words);
    page.say_all(progress.0.is_empty().then(|| words.no_progress()));
    for ladder @ Ladder { activity, levels } in &progress.0 {
        let title = activity
            .rules()
            .map_or_else(|| words.progress_puzzles(), |rules| words.progress_game(name(&theme, rules)));
        page.say(theme.bold(&title));
        for (level, results) in levels {
            let level = level.map_or_else(|| words.of_files(), |level| words.at_level(level.number()));
            let counts = match activity {
                Activity::Puzzles => solved(words, results),
                Activity::Game { .. } => games(words, results),
            };
            page.say(format!("  {}{}", words.named(level, counts), words.full_stop()));
        }
        page.say_all(ladder.suggestion().map(|level| format!("  {}", words.suggested_level(level.number()))));
    }
}

/// The puzzles of this sitting.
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
