//! The menu, the prompts, the help and the settings screen.

use strum::VariantArray;

use super::event::{Left, Prompt, Score, Scorer};
use super::page::Page;
use super::rules_text;
use super::theme::Theme;
use crate::i18n::{Argument, Language, Verb, Words};
use crate::rules::{Game, Opening, Restriction, Rule, Side};
use crate::settings::{Computer, Glyphs, Key, SETTINGS, Setting, Settings, Values};
use crate::text::{padded, shown_path};

pub(super) fn menu(page: &mut Page<'_>, external: bool, left: Option<&Left<'_>>, score: Option<Score>) {
    let (theme, words) = (&page.theme.clone(), page.words);
    let rules = theme.settings.rules().map(|rules| rules_text::in_brief(theme, rules)).unwrap_or_default();
    page.say_all([String::new(), theme.bold("inarow")]);
    for (key, name, about) in [
        ("1", words.menu_play(), rules),
        ("2", words.menu_settings(), players(theme, external)),
        ("3", words.menu_quit(), String::new()),
        ("c", words.computer(), words.menu_computer(theme.settings.level.number())),
        ("p", words.menu_puzzle(), words.menu_puzzle_about()),
    ] {
        page.say(format!("  {}  {}{about}", theme.bold(key), padded(&name, 11)).trim_end());
    }
    page.say_all(left.map(|left| match left {
        Left::Game(game) => words.offer_resume(game.rules().size(), game.moves()),
        Left::Puzzle => words.puzzle_left(),
    }));
    page.say_all(score.map(|score| self::score(words, score)));
}

/// After a game the menu is one line, so that the final board stays on the screen.
pub(super) fn after_game(page: &mut Page<'_>, is_puzzle: bool, score: Option<Score>) {
    let words = page.words;
    page.say_all(score.map(|score| self::score(words, score)));
    let items = [("1", words.menu_play()), ("2", words.menu_settings()), ("3", words.menu_quit())];
    let items = items.map(|(key, name)| format!("{} {name}   ", page.theme.bold(key)));
    page.say(
        items.concat() + &if is_puzzle { words.after_puzzle_commands() } else { words.after_game_commands() },
    );
}

fn score(words: Words, score: Score) -> String {
    let name = |scorer| match scorer {
        Scorer::Colour(Side::First) => words.black(),
        Scorer::Colour(Side::Second) => words.white(),
        Scorer::Mark(mark) => mark.to_string().to_uppercase(),
        Scorer::Player(seat) => words.player(seat as usize + 1),
        Scorer::You => words.you(),
        Scorer::Computer => words.computer(),
        Scorer::Nobody => words.draws(),
    };
    words.score(words.clauses(score.map(|(scorer, count)| format!("{} {count}", name(scorer)))))
}

fn players(theme: &Theme<'_>, external: bool) -> String {
    let (words, settings) = (theme.words, theme.settings);
    let person = usize::from(settings.computer == Computer::First);
    let side = if settings.opening() == Opening::Swap2 {
        words.player(person + 1)
    } else {
        theme.side(Side::BOTH[person])
    };
    match settings.computer {
        Computer::None => {
            words.two_players(words.both_sides(theme.side(Side::First), theme.side(Side::Second)))
        }
        Computer::Both => words.computer_alone(settings.level.number()),
        _ if external => words.against_engine(side),
        _ => words.against_computer(side, settings.level.number()),
    }
}

pub(super) fn introduction(page: &mut Page<'_>, external: bool) {
    let (theme, words, computer) = (page.theme, page.words, page.theme.settings.computer);
    page.say_all(computer.is_opponent().then(|| players(&theme, external) + &words.full_stop()));
    page.say_all(
        (computer != Computer::Both).then(|| words.sentences([theme.how_to_move(), words.or_help()])),
    );
}

pub(super) fn prompt(theme: &Theme<'_>, prompt: &Prompt<'_>) -> String {
    let words = theme.words;
    match *prompt {
        Prompt::Menu => words.menu_prompt(),
        Prompt::GameOver => words.game_over_prompt(),
        Prompt::Move(game, half_move) => move_prompt(theme, game, half_move),
        Prompt::Settings => words.settings_prompt(),
        Prompt::Value(setting) => match setting.values {
            Values::Choice(names) => format!("{} (1-{})> ", (setting.label)(words), names().len()),
            Values::Typed(_, describe) => format!("{} ({})> ", (setting.label)(words), describe(words)),
        },
        Prompt::Replace(path) => words.replace_prompt(shown_path(path)),
        Prompt::ReplaceMoves(path) => words.replace_moves_prompt(shown_path(path)),
        Prompt::Diagram(number) => words.next_diagram(number),
    }
}

fn move_prompt(theme: &Theme<'_>, game: &Game, half_move: Option<i32>) -> String {
    let (words, actor) = (theme.words, theme.actor(game));
    match (half_move, game.restriction()) {
        (Some(number), _) => {
            let (first, second) = theme.settings.order.arrange(words.column(), words.row());
            words.second_number_prompt(actor, first, number, second)
        }
        (None, Some(Restriction::Centre)) => words.centre_prompt(actor, theme.centre()),
        (None, Some(Restriction::Outside { side, .. })) => words.outside_prompt(actor, side),
        (None, Some(Restriction::Choose(choices))) => {
            words.choice_prompt(actor, rules_text::choices(words, choices))
        }
        (None, _) if game.colours_are_open() => words.setting_prompt(actor, theme.side(game.to_move())),
        (None, _) => {
            let (first, second) = theme.written_order().arrange(words.column(), words.row());
            words.move_prompt(actor, format!("{first} {second}"))
        }
    }
}

/// The commands that are of use here. `game` is the one in play.
pub(super) fn help(page: &mut Page<'_>, game: Option<&Game>, has_puzzle: bool) {
    use Verb::*;
    let (words, sighted) = (page.words, page.theme.sighted);
    if game.is_some() {
        page.say(page.theme.how_to_move());
        page.say_all(sighted.then(|| words.help_reading()));
    }
    let is_listed = |verb: &Verb| match verb {
        Undo | Review | Rules | Save | Load | Set | Help | Quit => true,
        Play | Computer | Again | Resume | Puzzle | Settings => game.is_none(),
        Redo | Hint | Go | Threats | Restart | Resign | Board | Moves | Menu => game.is_some(),
        Last | Row | Column | Stones => game.is_some() && !sighted,
        Solution | Next => has_puzzle,
        Forbidden | Pass => game.is_some_and(|game| game.rules().rule() == Rule::Renju),
        Black | White | Two => matches!(game.and_then(Game::restriction), Some(Restriction::Choose(_))),
    };
    for verb in Verb::VARIANTS.iter().copied().filter(is_listed) {
        page.say(format!("  {} {}", usage(words, verb), words.verb_help(verb)));
    }
}

/// In another language the English name is given too, since it needs no change of keyboard.
fn usage(words: Words, verb: Verb) -> String {
    let argument = match verb.argument() {
        Argument::None => String::new(),
        Argument::Number => "[N]".to_owned(),
        Argument::Label => "N".to_owned(),
        Argument::Game => words.argument_game(),
        Argument::File => words.argument_file(),
        Argument::OptionalFile => format!("[{}]", words.argument_file()),
        Argument::Setting => words.argument_setting(),
    };
    let usage = format!("{} {argument}", words.verb(verb));
    if words.is_english() { padded(&usage, 18) } else { padded(verb.into(), 10) + &padded(&usage, 21) }
}

pub(super) fn setting_values(page: &mut Page<'_>) {
    let settings = page.theme.settings;
    page.say_all(
        SETTINGS.iter().map(|setting| format!("  {} {}", padded(setting.name, 11), (setting.read)(settings))),
    );
}

pub(super) fn settings_screen(page: &mut Page<'_>) {
    let (theme, words) = (&page.theme.clone(), page.words);
    page.say_all([String::new(), theme.bold(&words.menu_settings())]);
    for (setting, number) in SETTINGS.iter().zip(1..) {
        let (value, Settings { size, win, rule, .. }) = ((setting.read)(theme.settings), theme.settings);
        // What a game's name stands for is no longer true once it has been altered.
        let altered = setting.key == Key::Game && (size.is_some() || win.is_some() || rule.is_some());
        let about = if altered { String::new() } else { about_value(theme, setting.key, &value) };
        item(page, number, padded(&(setting.label)(words), 24) + &padded(&value, 12) + &about);
    }
    item(page, 0, words.back());
}

pub(super) fn choices(page: &mut Page<'_>, setting: &Setting) {
    for (name, number) in setting.choices().iter().zip(1..) {
        item(page, number, padded(name, 12) + &about_value(&page.theme, setting.key, name));
    }
}

fn item(page: &mut Page<'_>, number: usize, text: String) {
    page.say(format!("{}  {}", page.theme.bold(&format!("{number:>3}")), text.trim_end()));
}

/// What a value of a setting means, where its name does not say.
fn about_value(theme: &Theme<'_>, key: Key, value: &str) -> String {
    let words = theme.words;
    match (key, value) {
        (Key::Game, "tictactoe") => words.about_tictactoe(),
        (Key::Game, "gomoku") => words.about_gomoku(),
        (Key::Game, "gomoku19") => words.about_gomoku19(),
        (Key::Computer, "none") => words.about_no_computer(),
        (Key::Computer, "first") => words.about_computer_first(),
        (Key::Computer, "second") => words.about_computer_second(),
        (Key::Computer, "both") => words.about_computer_both(),
        (Key::Level, "1") => words.about_level_1(),
        (Key::Level, "2") => words.about_level_2(),
        (Key::Level, "3") => words.about_level_3(),
        (Key::Level, "4") => words.about_level_4(),
        (Key::Level, "5") => words.about_level_5(),
        (Key::Level, "6") => words.about_level_6(),
        (Key::Board, "off") => words.about_board_off(),
        // Each language goes by its own name too, for somebody who cannot read the current one.
        (Key::Language, _) => {
            let name = value.parse().map_or(String::new(), |language: Language| language.words().own_name());
            // But not where the terminal could not show it.
            let is_garbled = theme.glyphs == Glyphs::Ascii && words.is_english();
            if is_garbled { name.split(' ').next().unwrap_or_default().to_owned() } else { name }
        }
        (Key::Rule, "freestyle") => words.about_freestyle(),
        (Key::Game | Key::Rule, "standard") => words.about_standard(),
        (Key::Game | Key::Rule, "renju") => words.about_renju(),
        (Key::Game | Key::Rule, "caro") => words.about_caro(),
        (Key::Rule, "caro-exact") => words.about_caro_exact(),
        (Key::Opening, "pro") => words.about_pro(5),
        (Key::Opening, "long-pro") => words.about_pro(7),
        (Key::Opening, "swap2") => words.about_swap2(),
        (Key::Labels, "letters") => words.about_letters(),
        (Key::Opening, "free") => words.about_free(),
        (Key::Opening, "centre") => words.brief_centre(),
        (Key::EarlyDraw, "on") => words.about_early_draw(),
        (Key::EarlyDraw, "off") => words.about_no_early_draw(),
        (Key::Glyphs, "wide") => words.about_wide(),
        (Key::Glyphs, "ascii") => words.about_ascii(),
        (Key::Order, "xy") => words.about_xy(),
        (Key::Order, "yx") => words.about_yx(),
        _ => String::new(),
    }
}
