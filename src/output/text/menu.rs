//! The menu and the list of games.

use super::page::Page;
use super::{rules, series};
use crate::output::event::{Left, Score};
use crate::output::theme::Theme;
use crate::settings::{Computer, GAMES, Settings};

pub(super) fn menu(page: &mut Page<'_>, external: bool, left: Option<&Left>, score: Option<&Score>) {
    let (theme, words, settings) = (&page.theme.clone(), page.words, page.theme.settings);
    let challenge = Settings { computer: settings.computer.as_opponent(), ..settings.clone() };
    let game = settings.rules().map(|rules| rules::name_and_size(theme, rules)).unwrap_or_default();
    let with = |settings| words.named(&game, series::pairing(words, settings, external));
    page.say_all([String::new(), words.named(theme.bold("inarow"), words.tagline())]);
    let rows = [
        ("1", words.menu_play(), with(settings)),
        ("2", words.menu_settings(), words.menu_settings_about()),
        ("3", words.menu_quit(), String::new()),
        ("g", words.menu_games(), words.menu_games_about()),
        ("c", words.computer(), words.menu_levels(with(&challenge))),
        ("p", words.menu_puzzle(), words.menu_puzzle_about()),
    ];
    page.table(rows.map(|(key, name, about)| [theme.bold(key), name, about]));
    page.say_all(left.map(|left| match left {
        Left::Game { size, moves } => words.offer_resume(size, moves),
        Left::Study => words.study_left(),
        Left::Puzzle => words.puzzle_left(),
    }));
    page.say_all(score.map(|score| series::score(words, score)));
}

pub(super) fn games(page: &mut Page<'_>, external: bool) {
    let (theme, words) = (&page.theme.clone(), page.words);
    let title =
        words.named(theme.bold(&words.menu_games()), series::pairing(words, theme.settings, external));
    page.say_all([String::new(), title]);
    let rows = GAMES.iter().zip(1..).filter_map(|(game, number)| {
        let settings = game.over(theme.settings);
        let rules = settings.rules().ok()?;
        let name = rules::name_and_size(&Theme::new(&settings, theme.environment), rules);
        let terms = if theme.window().is_narrow() { String::new() } else { rules::terms(words, rules) };
        Some([theme.bold(&number.to_string()), name, terms])
    });
    page.table(rows.chain([[theme.bold("0"), words.back(), String::new()]]));
    page.say_all((theme.settings.computer == Computer::None).then(|| words.games_against_computer()));
}
