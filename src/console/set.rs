//! Changing a setting, and bringing the change to the game in play.

use super::command::Set;
use super::context::Console;
use super::next::{Next, Step};
use super::table::{Kind, Table};
use super::{arguments, start};
use crate::output::{Event, Problem};
use crate::settings::{Key, Scope, Setting, Settings};

/// The `set` command. Returns what the setting that it changed is about.
pub(super) fn set(
    console: &mut Console,
    mut table: Option<&mut Table>,
    command: Set,
) -> Result<Option<Scope>, Problem> {
    match command {
        Set::List => console.tell(Event::SettingValues),
        Set::Show(setting) => console.tell(Event::SettingIs(setting)),
        Set::Change(setting, value) => {
            let had_score = !console.score(table.as_deref()).is_blank();
            change(console, table.as_deref_mut(), setting, &value)?;
            console.tell(Event::SettingChanged(setting));
            if setting.key == Key::Names && had_score {
                console.tell(Event::RunningScore(console.score(table.as_deref())));
            }
            return Ok(Some(setting.key.scope()));
        }
    }
    Ok(None)
}

pub(super) fn change(
    console: &mut Console,
    table: Option<&mut Table>,
    setting: &'static Setting,
    value: &str,
) -> Result<(), Problem> {
    let value = &if setting.key == Key::Names { arguments::names(value) } else { value.to_owned() };
    let mut settings = console.settings.clone();
    setting.apply(&mut settings, value).ok_or_else(|| Problem::BadValue(setting, value.to_owned()))?;
    settings.rules().map_err(Problem::Conflict)?;
    if setting.key == Key::Names {
        for old in table.iter().map(|table| &table.settings).chain([&console.settings]) {
            let new = Settings { names: settings.names.clone(), ..old.clone() };
            console.scores.rename(old.players(), new.players());
        }
    }
    console.settings = settings;
    match (table, setting.key.scope()) {
        // In a puzzle the computer always defends.
        (Some(table), _) if setting.key == Key::Computer && table.solving().is_some() => {}
        (Some(table), Scope::Players | Scope::Display) => {
            let opponent = (table.settings.computer, table.settings.level);
            setting.apply(&mut table.settings, value);
            let is_changed = opponent != (table.settings.computer, table.settings.level);
            table.standing.helped |= is_changed && table.game().moves() > 1;
        }
        (Some(table), Scope::Rules) if matches!(table.kind, Kind::Rematch) => table.kind = Kind::Usual,
        _ => {}
    }
    if let Some(Err(error)) = console.settings_file.as_ref().map(|file| file.store(setting, value)) {
        console.warn(Problem::SettingNotStored(error));
    }
    Ok(())
}

/// New rules never spoil a game that has moves.
pub(super) fn take_effect(console: &mut Console, table: &mut Table, scope: Scope) -> Step {
    let is_untouched =
        table.game().board().stones().next().is_none() && table.game().undone().next().is_none();
    match scope {
        Scope::Display => return Ok(Some(Next::Resume)),
        Scope::Rules if is_untouched => return Ok(Some(start::game(console, None)?)),
        Scope::Rules => console.tell(Event::AppliesToNextGame),
        Scope::Players => console.keep(table),
    }
    Ok(None)
}
