//! The menu and the list of games.

use super::page::Page;
use super::{rules, series};
use crate::coach::lesson::LESSONS;
use crate::output::event::{Resumable, Score};
use crate::output::theme::Theme;
use crate::settings::{Computer, GAMES, Settings};

pub(super) fn menu(
    page: &mut Page<'_>,
    external: bool,
    resumable: Option<&Resumable>,
    score: Option<&Score>,
) {
    let theme = &page.theme.clone();
    let words = page.words;
    let settings = theme.settings;
    let against_computer = Settings { computer: settings.computer.as_opponent(), ..settings.clone() };
    let game = settings.rules().map(|rules| rules::name_and_size(theme, rules)).unwrap_or_default();
    let describe_game = |settings| words.named(&game, series::pairing(words, settings, external));
    page.say_all([String::new(), words.named(theme.bold("inarow"), words.tagline())]);
    let rows = [
        ("1", words.menu_play(), describe_game(settings)),
        ("2", words.menu_settings(), words.menu_settings_about()),
        ("3", words.menu_quit(), String::new()),
        ("g", words.menu_games(), words.menu_games_about()),
        ("c", words.computer(), words.menu_levels(describe_game(&against_computer))),
        ("p", words.menu_puzzle(), words.menu_puzzle_about()),
        ("l", words.menu_learn(), words.menu_learn_about(LESSONS.len())),
    ];
    page.table(rows.map(|(key, name, about)| [theme.bold(key), name, about]));
    match resumable {
        Some(Resumable::Game { size, moves }) => page.say(words.offer_resume(size, moves)),
        Some(Resumable::Study) => page.say(words.study_left()),
        Some(Resumable::Puzzle) => page.say(words.puzzle_left()),
        None => {}
    }
    if let Some(score) = score {
        page.say(series::score(words, score));
    }
}

pub(super) fn games(page: &mut Page<'_>, external: bool) {
    let theme = &page.theme.clone();
    let words = page.words;
    let title =
        words.named(theme.bold(&words.menu_games()), series::pairing(words, theme.settings, external));
    page.say_all([String::new(), title]);
    let mut rows = Vec::new();
    for (index, game) in GAMES.iter().enumerate() {
        let settings = game.over(theme.settings);
        let Ok(rules) = settings.rules() else { continue };
        let name = rules::name_and_size(&Theme::new(&settings, theme.environment), rules);
        let terms = if theme.window().is_narrow() { String::new() } else { rules::terms(words, rules) };
        rows.push([theme.bold(&(index + 1).to_string()), name, terms]);
    }
    rows.push([theme.bold("0"), words.back(), String::new()]);
    page.table(rows);
    if theme.settings.computer == Computer::None {
        page.say(words.games_against_computer());
    }
}
