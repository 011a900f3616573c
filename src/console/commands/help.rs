//! `help`: choosing the rows of the table that are of use where it is asked.

use super::handlers::settings::apply;
use super::row::{Decision, Group, Row};
use super::table::TABLE;
use super::values::is_blank;
use super::{parser, typo};
use crate::coach::glossary::Term;
use crate::console::state::{CommandResult, Context, ModeKind};
use crate::i18n::{Language, Verb, is_name};
use crate::output::{Event, Help, HelpRow, Problem};
use crate::rules::{Action, Choice, Game, Point, Restriction, Rule};
use crate::settings::{Key, Setting, Settings, Switch};

/// What `help` alone names in each mode.
const MAIN_IN_PLAY: &[Verb] =
    &[Verb::Undo, Verb::Hint, Verb::Draw, Verb::Resign, Verb::Save, Verb::Rules, Verb::Menu, Verb::Quit];
const MAIN_IN_PUZZLE: &[Verb] = &[Verb::Hint, Verb::Solution, Verb::Next, Verb::Undo, Verb::Menu, Verb::Quit];
const MAIN_IN_LESSON: &[Verb] =
    &[Verb::Hint, Verb::Solution, Verb::Next, Verb::Restart, Verb::Learn, Verb::Menu, Verb::Quit];
const MAIN_AT_MENU: &[Verb] = &[
    Verb::Learn,
    Verb::Games,
    Verb::Again,
    Verb::Swap,
    Verb::Review,
    Verb::Resume,
    Verb::Load,
    Verb::Menu,
    Verb::Quit,
];
const MAIN_AFTER_PUZZLE: &[Verb] =
    &[Verb::Next, Verb::Again, Verb::Solution, Verb::Games, Verb::Menu, Verb::Quit];
/// Study lists its own commands, and then names these.
const ALSO_IN_STUDY: &[Verb] = &[
    Verb::Analyze,
    Verb::Keep,
    Verb::Solve,
    Verb::Compare,
    Verb::Threats,
    Verb::Forbidden,
    Verb::Review,
    Verb::Mark,
    Verb::Label,
    Verb::Rotate,
    Verb::Mirror,
    Verb::Position,
    Verb::Paste,
    Verb::Load,
    Verb::Save,
    Verb::Menu,
    Verb::Quit,
];

/// What `help` is asked for.
#[derive(Clone)]
pub(in crate::console) enum HelpTopic {
    Brief,
    All,
    Glossary,
    /// A command, with the game's word of the same name if there is one.
    Command(HelpRow, Option<&'static Term>),
    Term(&'static Term),
    /// A game, a rule or an opening: the setting and its value.
    Rules(&'static Setting, String),
}

pub(super) fn topic(text: &str, mode: ModeKind) -> Result<HelpTopic, Problem> {
    if is_blank(text) {
        return Ok(HelpTopic::Brief);
    }
    if Language::all().any(|words| is_name(text, &words.all())) {
        return Ok(HelpTopic::All);
    }
    if Language::all().any(|words| is_name(text, &words.glossary_word())) {
        return Ok(HelpTopic::Glossary);
    }
    let term = Term::named(text);
    if let Some(row) = parser::find_row(text, mode) {
        return Ok(HelpTopic::Command(help_row(row), term));
    }
    if let Some(term) = term {
        return Ok(HelpTopic::Term(term));
    }
    for setting in [Key::Game, Key::Rule, Key::Opening].map(Setting::of) {
        if setting.apply(&mut Settings::default(), text).is_some() {
            return Ok(HelpTopic::Rules(setting, text.to_owned()));
        }
    }
    // `help delete comment` is about `delete`.
    match parser::split_verb(text, mode) {
        Some((row, _)) => Ok(HelpTopic::Command(help_row(row), None)),
        None => Err(Problem::NoSuchTopic(typo::unknown_line(text, mode))),
    }
}

pub(super) fn show(context: &mut Context<'_>, topic: HelpTopic) -> CommandResult {
    let is_in_study = context.mode == ModeKind::Study;
    let position = if context.mode == ModeKind::Menu { None } else { Some(context.snapshot()?) };
    let game = position.as_ref().map(|position| &position.game);
    let rows = |is_wanted: &dyn Fn(&Row) -> bool| {
        let taken = TABLE.iter().filter(|row| row.modes.contains(&context.mode));
        taken.filter(|row| is_wanted(row)).map(help_row).collect()
    };
    let help = match topic {
        HelpTopic::Command(row, None) => Help::Command { row, is_in_study },
        HelpTopic::Command(row, Some(term)) => {
            show(context, HelpTopic::Term(term))?;
            Help::Command { row, is_in_study }
        }
        HelpTopic::Term(term) => Help::Term(term),
        HelpTopic::Glossary => Help::Glossary,
        HelpTopic::Rules(setting, value) => return show_rules(context, setting, &value),
        HelpTopic::Brief if is_in_study => {
            Help::Study { rows: rows(&|row| row.group == Group::Editing), others: ALSO_IN_STUDY }
        }
        HelpTopic::Brief => Help::Brief { game, verbs: main_commands(context) },
        HelpTopic::All if is_in_study => {
            Help::RestOfStudy { rows: rows(&|row| is_listed_in_study(row.group)) }
        }
        HelpTopic::All => Help::All { game, rows: rows(&|row| is_listed(row.group, context, game)) },
    };
    match &position {
        Some(position) => context.console.show(&position.settings, Event::Help(help)),
        None => context.console.tell(Event::Help(help)),
    }
    Ok(None)
}

/// The rules of the usual game, with one setting changed.
fn show_rules(context: &mut Context<'_>, setting: &'static Setting, value: &str) -> CommandResult {
    let mut settings = Settings::default();
    settings.keep_preferences(context.settings());
    apply(setting, &mut settings, value)?;
    let rules = settings.rules().map_err(Problem::Conflict)?;
    context.console.show(&settings, Event::Help(Help::Rules(rules)));
    Ok(None)
}

fn help_row(row: &Row) -> HelpRow {
    HelpRow { verb: row.verb, usage: row.argument.usage() }
}

fn main_commands(context: &Context<'_>) -> &'static [Verb] {
    match context.mode {
        ModeKind::Play | ModeKind::Study => MAIN_IN_PLAY,
        ModeKind::Lesson => MAIN_IN_LESSON,
        ModeKind::Puzzle => MAIN_IN_PUZZLE,
        ModeKind::Menu if context.subject.is_puzzle() => MAIN_AFTER_PUZZLE,
        ModeKind::Menu => MAIN_AT_MENU,
    }
}

fn is_listed_in_study(group: Group) -> bool {
    matches!(group, Group::Always | Group::Returning | Group::OnBoard | Group::Renju | Group::Records)
}

/// `game` is the one in play, and `None` at the menu.
fn is_listed(group: Group, context: &Context<'_>, game: Option<&Game>) -> bool {
    match group {
        Group::Always => true,
        Group::Starting | Group::Returning => game.is_none(),
        Group::OnBoard | Group::InPlay => game.is_some(),
        Group::Series => context.mode != ModeKind::Puzzle,
        Group::Reading => game.is_some() && context.settings().board == Switch::Off,
        Group::Puzzles => context.subject.is_puzzle() || context.mode == ModeKind::Lesson,
        Group::Renju => game.is_some_and(|game| game.rules().rule() == Rule::Renju),
        Group::Opening(step) => game.is_some_and(|game| is_to_come(step, game)),
        Group::Records | Group::Editing => false,
    }
}

fn is_to_come(step: Decision, game: &Game) -> bool {
    let opening = game.rules().opening();
    let due = game.restriction();
    match step {
        Decision::Colour => game.colours_are_open(),
        Decision::Stay => game.colours_are_open() && !opening.is_basic(),
        Decision::Two => {
            matches!(due, Some(Restriction::Choose(choices)) if choices.contains(&Choice::Two))
        }
        Decision::Declare => due.is_some() && !opening.lacks_step(Action::Declare(1)),
        Decision::Offer => due.is_some() && !opening.lacks_step(Action::Offer(Point::new(1, 1))),
    }
}
