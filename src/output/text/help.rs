//! `help`: a few lines, the whole list, or one command.

use strum::VariantArray;

use super::opening;
use super::page::Page;
use crate::i18n::{Argument, Verb, Words};
use crate::output::event::{Place, Topic};
use crate::rules::{Action, Choice, Game, Point, Restriction, Rule};

pub(super) fn help(page: &mut Page<'_>, topic: Topic, place: Place<'_>) {
    let (words, sighted) = (page.words, page.theme.sighted);
    if let Topic::Command(verb) = topic {
        return list(page, [verb]);
    }
    page.say(match place.game {
        Some(game) => {
            let step = opening::explanation(&page.theme, game)
                .filter(|_| game.restriction() != Some(Restriction::Stone));
            step.unwrap_or_else(|| page.theme.how_to_move())
        }
        None => words.how_to_start(),
    });
    // Whoever has no board needs these first, and the list has no room for them beside one.
    page.say_all((place.game.is_some() && sighted == (topic == Topic::All)).then(|| words.help_reading()));
    if topic == Topic::All {
        return list(page, Verb::VARIANTS.iter().copied().filter(|&verb| is_of_use(verb, place, sighted)));
    }
    page.say(words.main_commands(words.list(main_commands(place).iter().map(|&verb| words.verb(verb)))));
    page.say(words.more_help(words.verb(Verb::Help), words.all()));
}

fn main_commands(place: Place<'_>) -> &'static [Verb] {
    use Verb::*;
    match (place.game, place.has_puzzle) {
        (Some(_), false) => &[Undo, Hint, Draw, Resign, Save, Rules, Menu, Quit],
        (Some(_), true) => &[Hint, Solution, Next, Undo, Menu, Quit],
        (None, false) => &[Games, Again, Swap, Review, Resume, Load, Menu, Quit],
        (None, true) => &[Next, Again, Solution, Games, Menu, Quit],
    }
}

fn is_of_use(verb: Verb, Place { game, has_puzzle }: Place<'_>, sighted: bool) -> bool {
    use Verb::*;
    let due = game.and_then(Game::restriction);
    let has_step =
        |step| due.is_some() && game.is_some_and(|game| !game.rules().opening().has_no_use_for(step));
    match verb {
        Undo | Review | Rules | Save | Load | Study | Set | Menu | Help | Quit => true,
        Play | Games | Computer | Again | Swap | Resume | Puzzle | Settings | Retry | Progress => {
            game.is_none()
        }
        Redo | Hint | Go | Threats | Analyze | Compare | Restart | Resign | Board | Moves => game.is_some(),
        // Study lists these, and `help` explains each.
        Paste | Position => false,
        Draw => game.is_some() && !has_puzzle,
        Score | Names => game.is_none() || !has_puzzle,
        Last | Row | Column | Stones => game.is_some() && !sighted,
        Solution | Next => has_puzzle,
        Forbidden | Pass => game.is_some_and(|game| game.rules().rule() == Rule::Renju),
        Black | White => game.is_some_and(Game::colours_are_open),
        Stay => game.is_some_and(|game| game.colours_are_open() && !game.rules().opening().is_basic()),
        Two => matches!(due, Some(Restriction::Choose(choices)) if choices.contains(&Choice::Two)),
        Declare => has_step(Action::Declare(1)),
        Offer | Pick => has_step(Action::Offer(Point::new(1, 1))),
    }
}

/// In another language the English name is given too, since it needs no change of keyboard.
pub(super) fn list(page: &mut Page<'_>, verbs: impl IntoIterator<Item = Verb>) {
    let (words, is_narrow) = (page.words, page.theme.window().is_narrow());
    page.table(verbs.into_iter().map(|verb| {
        let english = if words.is_english() || is_narrow { "" } else { verb.into() };
        [english.to_owned(), usage(words, verb), words.verb_help(verb).to_owned()]
    }));
}

fn usage(words: Words, verb: Verb) -> String {
    let argument = match verb.argument() {
        Argument::Number => "[N]".to_owned(),
        Argument::Label => "N".to_owned(),
        Argument::Move => words.argument_move(),
        Argument::Moves => words.argument_moves(),
        Argument::Game => words.argument_game(),
        Argument::File => words.argument_file(),
        Argument::OptionalFile => format!("[{}]", words.argument_file()),
        Argument::Setting if verb == Verb::Set => words.argument_setting(),
        Argument::Names => words.argument_names(),
        Argument::Text => words.argument_text(),
        Argument::Topic => words.argument_topic(),
        Argument::None | Argument::Setting => return words.verb(verb).to_owned(),
    };
    format!("{} {argument}", words.verb(verb))
}
