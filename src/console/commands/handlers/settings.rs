//! Changing a setting, and bringing the change to the game on the board.

use super::{lesson, new_game, progress, study};
use crate::console::commands::values::{self, GameChoice, SetRequest};
use crate::console::state::{CommandResult, Context, GameKind, GameSession, ModeKind, Next, Subject};
use crate::output::{Event, Problem};
use crate::settings::{Key, Scope, Setting, Settings};

/// The `set` command.
pub fn set(context: &mut Context<'_>, request: SetRequest) -> CommandResult {
    let (setting, value) = match request {
        SetRequest::List => {
            show(context, Event::SettingValues);
            return Ok(None);
        }
        SetRequest::Show(setting) => {
            show(context, Event::SettingIs(setting));
            return Ok(None);
        }
        SetRequest::Change(setting, value) => (setting, value),
    };
    if let Subject::Study(session) = &mut context.subject
        && matches!(setting.key, Key::Rule | Key::Win | Key::Opening)
        && !context.console.document[session.id].cursor.is_blank()
    {
        return study::edit::set_rule(context.console, session, setting, &value);
    }
    let had_score = !progress::score(context).is_blank();
    change(context, setting, &value)?;
    if setting.key == Key::Names && had_score {
        context.console.tell(Event::RunningScore(progress::score(context)));
    }
    take_effect(context, setting.key.scope())
}

/// Shows an event with the values in force. In study, the limits of a search are study's own.
pub fn show(context: &mut Context<'_>, event: Event<'_>) {
    let mut shown = context.console.settings.clone();
    if let Subject::Study(session) = &context.subject {
        shown.copy_limits(&session.settings);
    }
    context.console.show(&shown, event);
}

/// Changes a setting, stores it and says so.
pub fn change(context: &mut Context<'_>, setting: &'static Setting, value: &str) -> Result<(), Problem> {
    let value = &if setting.key == Key::Names { values::names(value) } else { value.to_owned() };
    let mut settings = context.console.settings.clone();
    apply(setting, &mut settings, value)?;
    settings.rules().map_err(Problem::Conflict)?;
    if setting.key == Key::Names {
        carry_score_over(context, &settings);
    }
    let is_about_next_game = setting.key.scope() == Scope::Rules;
    match &mut context.subject {
        // The time for one analysis must not become the time that the opponent takes over each move.
        Subject::Study(session) if matches!(setting.key, Key::Time | Key::Nodes) => {
            apply(setting, &mut session.settings, value)?;
            context.console.show(&session.settings, Event::SettingChanged(setting));
            return Ok(());
        }
        // The computer does not move in study, and in a puzzle it always defends.
        Subject::Study(_) | Subject::Puzzle(_) if setting.key == Key::Computer => {}
        Subject::Game(session) if is_about_next_game && matches!(session.kind, GameKind::OwnSettings) => {
            session.kind = GameKind::Usual;
        }
        _ if is_about_next_game => {}
        Subject::Study(session) => apply(setting, &mut session.settings, value)?,
        Subject::Game(session) => apply_in_play(setting, session, value)?,
        Subject::Puzzle(solving) => apply_in_play(setting, &mut solving.session, value)?,
        Subject::Lesson(session) => session.take_preferences(&settings),
        Subject::Nothing => {}
    }
    let console = &mut *context.console;
    console.settings = settings;
    if let Some(file) = &console.settings_file
        && let Err(error) = file.store(setting, value)
    {
        console.warn(Problem::SettingNotStored(error));
    }
    console.tell(Event::SettingChanged(setting));
    Ok(())
}

/// Shows what a change means for the game on the board. New rules never spoil a game that has moves.
pub fn take_effect(context: &mut Context<'_>, scope: Scope) -> CommandResult {
    if context.mode == ModeKind::Menu {
        return Ok(None);
    }
    let console = &mut *context.console;
    if let Subject::Study(session) = &mut context.subject {
        match scope {
            Scope::Display => study::show::position(console, session),
            Scope::Rules if console.document[session.id].cursor.is_blank() => {
                let id = study::load::empty_board(console)?;
                study::load::switch_to(console, session, id);
            }
            Scope::Rules => console.tell(Event::AppliesToNextGame),
            Scope::Players => {}
        }
        return Ok(None);
    }
    if let Subject::Lesson(session) = &context.subject {
        match scope {
            Scope::Display => lesson::show_exercise(console, session),
            Scope::Rules | Scope::Players => console.tell(Event::AppliesToNextGame),
        }
        return Ok(None);
    }
    let session = context.subject.session_mut().ok_or(Problem::NoGame)?;
    let is_untouched =
        session.game().board().stones().next().is_none() && session.game().undone().next().is_none();
    match scope {
        Scope::Display => {
            session.autosave(console);
            return Ok(Some(Next::Resume));
        }
        Scope::Rules if is_untouched => return new_game::start(console, GameChoice::default()),
        Scope::Rules => console.tell(Event::AppliesToNextGame),
        Scope::Players => session.autosave(console),
    }
    Ok(None)
}

pub fn apply(setting: &'static Setting, settings: &mut Settings, value: &str) -> Result<(), Problem> {
    setting.apply(settings, value).ok_or_else(|| Problem::BadValue { setting, text: value.to_owned() })
}

fn apply_in_play(setting: &'static Setting, session: &mut GameSession, value: &str) -> Result<(), Problem> {
    let opponent = (session.settings.computer, session.settings.level);
    apply(setting, &mut session.settings, value)?;
    if opponent != (session.settings.computer, session.settings.level) && session.game().moves() > 1 {
        session.scoring.was_helped = true;
    }
    Ok(())
}

/// Players who give their names keep their score, in this game and in the next.
fn carry_score_over(context: &mut Context<'_>, new: &Settings) {
    for old in context.subject.settings().into_iter().chain([&context.console.settings]) {
        let renamed = Settings { names: new.names.clone(), ..old.clone() };
        context.console.scores.rename(old.players(), renamed.players());
    }
}
