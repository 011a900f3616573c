//! `help`: a few lines, a list of commands, or one command.

use super::page::Page;
use super::{glossary, opening, rules};
use crate::i18n::{Verb, Words};
use crate::output::help_event::{Help, HelpRow, Usage};
use crate::rules::{Game, Restriction};

pub(super) fn help(page: &mut Page<'_>, help: &Help<'_>) {
    let words = page.words;
    match help {
        Help::Brief { game, verbs } => {
            how_to_go_on(page, *game);
            // A player without a board needs the commands that read it out, even in the brief help.
            if game.is_some() && !page.theme.shows_board {
                page.say(words.help_reading());
            }
            page.say(words.main_commands(names(words, verbs)));
            page.say(words.more_help(words.verb(Verb::Help), words.all(), glossary::keyword(words)));
        }
        Help::Glossary => glossary::list(page),
        Help::Term(term) => glossary::entry(page, term),
        Help::Rules(named) => rules::explain(page, *named),
        Help::Settings => page.say(words.help_settings_screen()),
        Help::All { game, rows } => {
            how_to_go_on(page, *game);
            // With a board, the commands that read it out get one line instead of rows in the list.
            if game.is_some() && page.theme.shows_board {
                page.say(words.help_reading());
            }
            list(page, rows);
        }
        Help::Command { row, is_in_study } => {
            list(page, &[*row]);
            if matches!(row.verb, Verb::Comment | Verb::Delete | Verb::Mark | Verb::Label) {
                page.say(words.how_to_delete_comment());
            }
            if row.verb == Verb::ListGames {
                page.say(words.how_to_narrow());
            }
            if row.verb == Verb::Review && *is_in_study {
                page.say(words.review_in_study());
            }
        }
        Help::Study { rows, others } => {
            page.say(words.study_help_intro());
            list(page, rows);
            page.say(words.study_also(names(words, others)));
            page.say(words.study_more(words.verb(Verb::Help)));
        }
        Help::RestOfStudy { rows } => list(page, rows),
    }
}

/// How to make the next move of a game, or else how to start one.
fn how_to_go_on(page: &mut Page<'_>, game: Option<&Game>) {
    let text = match game {
        None => page.words.how_to_start(),
        Some(game) if game.restriction() == Some(Restriction::Stone) => page.theme.how_to_move(),
        Some(game) => opening::explanation(&page.theme, game).unwrap_or_else(|| page.theme.how_to_move()),
    };
    page.say(text);
}

fn names(words: Words, verbs: &[Verb]) -> String {
    words.list(verbs.iter().map(|&verb| words.verb(verb)))
}

/// Lists commands. Other languages also give the English name, which needs no change of keyboard.
fn list(page: &mut Page<'_>, rows: &[HelpRow]) {
    let words = page.words;
    let has_english = !words.is_english() && !page.theme.window().is_narrow();
    page.table(rows.iter().map(|&row| {
        let english = if has_english { row.verb.name() } else { "" };
        [english.to_owned(), usage(words, row), words.verb_help(row.verb).to_owned()]
    }));
}

fn usage(words: Words, row: HelpRow) -> String {
    let argument = match row.usage {
        Usage::Nothing => return words.verb(row.verb).to_owned(),
        Usage::Number => "N".to_owned(),
        Usage::OptionalNumber => "[N]".to_owned(),
        Usage::Move => words.argument_move(),
        Usage::OptionalMove => format!("[{}]", words.argument_move()),
        Usage::Moves => words.argument_moves(),
        Usage::Game => words.argument_game(),
        Usage::File => words.argument_file(),
        Usage::OptionalFile => format!("[{}]", words.argument_file()),
        Usage::Review => format!("[{}|{}]", words.all(), words.argument_file()),
        Usage::ListOrNumber => words.argument_kept(),
        Usage::Setting => words.argument_setting(),
        Usage::Names => words.argument_names(),
        Usage::Topic => words.argument_topic(),
        Usage::Text => words.argument_text(),
        Usage::MoveNumber => words.argument_move_number(),
        Usage::Stones => words.argument_stones(),
        Usage::Player => words.argument_player(),
    };
    format!("{} {argument}", words.verb(row.verb))
}
