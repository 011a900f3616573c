//! The end of a review of many games: the commonest mistakes.

use super::super::page::Page;
use crate::coach::review::{Example, Habit, Habits};
use crate::i18n::Words;
use crate::platform::text::plain_line;

const HABITS_LISTED: usize = 5;

/// `wanted` is the number of games that were to be reviewed.
pub(in crate::output::text) fn habits(
    page: &mut Page<'_>,
    habits: &Habits,
    player: Option<&str>,
    wanted: usize,
) {
    let theme = page.theme;
    let words = page.words;
    page.say(words.games_reviewed(habits.games, wanted));
    let commonest = habits.commonest();
    if commonest.is_empty() {
        if habits.games > 0 {
            page.say(words.no_mistake_found());
        }
        return;
    }
    page.say(theme.bold(&match player {
        Some(name) => words.commonest_mistakes_of(plain_line(name)),
        None => words.commonest_mistakes(),
    }));
    let mut rows = vec![[words.column_times(), words.column_mistake(), words.column_example()]];
    for (habit, moves) in commonest.into_iter().take(HABITS_LISTED) {
        let example =
            moves.first().map(|&Example { game, move_number }| words.game_and_move(game, move_number));
        rows.push([moves.len().to_string(), description(words, habit), example.unwrap_or_default()]);
    }
    page.table(rows);
    page.say(words.how_to_see_one_game());
}

fn description(words: Words, habit: Habit) -> String {
    match habit {
        Habit::MissedFive => words.habit_missed_five(),
        Habit::MissedForcedWin => words.habit_missed_forced_win(),
        Habit::LeftFour => words.habit_left_four(),
        Habit::LeftOpenThree => words.habit_left_open_three(),
        Habit::PlayedForbiddenPoint => words.habit_forbidden_point(),
        Habit::PlayedFarAway => words.habit_far_away(),
        Habit::BlockedWrongPoint => words.habit_wrong_block(),
        Habit::AllowedFork => words.habit_allowed_fork(),
        Habit::AllowedWinByFours => words.habit_allowed_fours(),
        Habit::AllowedForcedWin => words.habit_allowed_forced_win(),
        Habit::WastedThreat => words.habit_wasted_threat(),
        Habit::GaveUpInitiative => words.habit_gave_up_initiative(),
    }
}
