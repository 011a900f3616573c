//! Unfinished games and unsaved studies in words.

use std::path::Path;
use std::time::Duration;

use super::page::Page;
use super::rules;
use crate::i18n::Words;
use crate::output::event::KeptEvent;
use crate::output::theme::Theme;
use crate::platform::text::{plain_line, shown_path};
use crate::storage::{KeptGame, KeptKind};

pub(super) fn print(page: &mut Page<'_>, event: &KeptEvent<'_>) {
    let theme = page.theme;
    let words = page.words;
    match *event {
        KeptEvent::List([]) => page.say(words.nothing_kept()),
        KeptEvent::List(kept) => {
            let rows = kept.iter().zip(1..).map(|(kept, number): (_, usize)| {
                [theme.bold(&number.to_string()), description(&theme, kept)]
            });
            page.table(rows);
            page.say(words.how_to_use_kept());
        }
        KeptEvent::Discarded(kept) => page.say(words.discarded_kept(description(&theme, kept))),
    }
}

/// Its game, players, moves, file and age.
fn description(theme: &Theme<'_>, kept: &KeptGame) -> String {
    let words = theme.words;
    let mut parts = Vec::new();
    if let Ok(rules) = kept.settings.rules() {
        let mut settings = kept.settings.clone();
        settings.language = theme.settings.language;
        parts.push(rules::name_and_size(&Theme::new(&settings, theme.environment), rules));
    }
    if kept.players.iter().any(Option::is_some) {
        let [black, white] = kept.players.each_ref().map(|name| match name {
            Some(name) => plain_line(name),
            None => words.unnamed_player(),
        });
        parts.push(words.kept_players(black, white));
    }
    parts.push(words.kept_move(kept.moves));
    if let Some(path) = &kept.file {
        // The folder would seldom fit the line.
        let name = shown_path(path.file_name().map_or(path, Path::new));
        parts.push(match kept.number {
            Some(number) => words.kept_game_of_file(name, number),
            None => name,
        });
    }
    parts.push(match kept.kind {
        _ if kept.is_game_and_study => words.kept_game_and_study(),
        KeptKind::Unfinished => words.kept_unfinished(),
        KeptKind::Restarted => words.kept_restarted(),
        KeptKind::Study => words.kept_study(),
    });
    parts.push(age(words, kept.age()));
    words.list(parts)
}

fn age(words: Words, age: Duration) -> String {
    let minutes = age.as_secs() / 60;
    let hours = minutes / 60;
    match (minutes, hours) {
        (0, _) => words.just_now(),
        (_, 0) => words.minutes_ago(minutes),
        (_, ..48) => words.hours_ago(hours),
        _ => words.days_ago(hours / 24),
    }
}
