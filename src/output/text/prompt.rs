//! The prompts.

use std::time::Duration;

use textwrap::core::display_width;

use super::layout::{fits, wrapped};
use super::{opening, saving};
use crate::i18n::{Verb, Words};
use crate::output::event::{Prompt, StudyPrompt};
use crate::output::theme::Theme;
use crate::platform::text::capitalised;
use crate::rules::Game;
use crate::settings::Key;

/// A move such as `15 15` and the cursor must fit after a prompt.
const ROOM_TO_TYPE: usize = 6;
const PROMPT_END: &str = "> ";

pub(in crate::output) fn prompt(theme: &Theme<'_>, prompt: &Prompt<'_>) -> String {
    let words = theme.words;
    let room = theme.window().columns.saturating_sub(ROOM_TO_TYPE + PROMPT_END.len());
    let text = match *prompt {
        Prompt::Menu => words.menu_prompt(),
        Prompt::Games => words.games_prompt(),
        Prompt::GameOver => words.game_over_prompt(),
        Prompt::AfterGame => what_next(words, &[Verb::Again, Verb::Swap, Verb::Review, Verb::Menu]),
        Prompt::AfterPuzzle => what_next(words, &[Verb::Next, Verb::Again, Verb::Solution, Verb::Menu]),
        Prompt::NextExercise => words.next_exercise_prompt(),
        Prompt::Move { game, half_move, times: None } => move_prompt(theme, game, half_move, room),
        Prompt::Move { game, half_move, times: Some(times) } => {
            timed_move_prompt(theme, game, half_move, times, room)
        }
        Prompt::Draw(game) => words.draw_prompt(theme.player(game, game.to_act().other())),
        Prompt::Study(prompt) => study_prompt(theme, prompt, room),
        Prompt::Settings => words.settings_prompt(),
        // 0 is a seed like any other.
        Prompt::Value(setting) if setting.key == Key::Seed => {
            words.value_prompt_without_0((setting.label)(words))
        }
        Prompt::Value(setting) => words.value_prompt((setting.label)(words)),
        Prompt::Overwrite(overwrite) => saving::question(words, overwrite),
        Prompt::LeaveUnsaved => words.leave_unsaved_prompt(),
        Prompt::Diagram { move_number } => words.next_diagram(move_number),
        Prompt::More => words.more_prompt(),
        Prompt::Retry => words.retry_prompt(),
        Prompt::Anyway => words.anyway_prompt(),
    };
    wrapped(text.trim_end_matches(PROMPT_END), room) + PROMPT_END
}

fn what_next(words: Words, verbs: &[Verb]) -> String {
    capitalised(&words.one_of(verbs))
}

fn study_prompt(theme: &Theme<'_>, prompt: StudyPrompt, room: usize) -> String {
    let words = theme.words;
    let StudyPrompt { moves, last_move, to_move, is_on_main_line } = prompt;
    let short = words.short_study_prompt(moves, last_move);
    let Some(side) = to_move else { return short };
    let full = if is_on_main_line {
        words.study_prompt(moves, last_move, theme.side(side))
    } else {
        words.variation_prompt(moves, last_move, theme.side(side))
    };
    if fits(&full, room + PROMPT_END.len()) { full } else { short }
}

/// The prompt for a move, after both players' times. The times are shortened if the row is too narrow.
fn timed_move_prompt(
    theme: &Theme<'_>,
    game: &Game,
    half_move: Option<i32>,
    times: [Duration; 2],
    room: usize,
) -> String {
    let prompt_after = |clock: String| {
        let room_left = room.saturating_sub(display_width(&clock) + 1);
        format!("{clock} {}", move_prompt(theme, game, half_move, room_left))
    };
    let full = prompt_after(clock(theme.words, times));
    if !theme.shows_board || fits(&full, room + PROMPT_END.len()) {
        return full;
    }
    prompt_after(format!("[{}]", times.map(time).join("/")))
}

fn move_prompt(theme: &Theme<'_>, game: &Game, half_move: Option<i32>, room: usize) -> String {
    let words = theme.words;
    let actor = theme.player(game, game.to_act());
    if let Some(number) = half_move {
        let (first, second) = theme.settings.order.arrange(words.column(), words.row());
        return words.second_number_prompt(actor, first, number, second);
    }
    if let Some(prompt) = opening::prompt(theme, game) {
        return prompt;
    }
    let (first, second) = theme.written_order().arrange(words.column(), words.row());
    let full = words.move_prompt(&actor, format!("{first} {second}"));
    if fits(&full, room + PROMPT_END.len()) { full } else { words.short_move_prompt(actor) }
}

/// The time of the player who is to act, and the opponent's.
pub(super) fn clock(words: Words, times: [Duration; 2]) -> String {
    words.times(time(times[0]), time(times[1]))
}

/// Formats a time. It is rounded down, so that nobody counts on time that they do not have.
fn time(left: Duration) -> String {
    match left.as_secs() {
        seconds @ ..10 => format!("0:0{seconds}.{}", left.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
