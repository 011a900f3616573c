//! `set` in study. A rule is this study's alone, and every line is refereed anew under it.

use super::showing;
use crate::console::command::Set;
use crate::console::context::Console;
use crate::console::set;
use crate::console::table::Table;
use crate::output::{Event, Problem, StudyProblem};
use crate::settings::{Key, Scope, Setting};
use crate::storage::Sheet;

/// What a setting has done to the sheet in view.
pub(super) enum Effect {
    None,
    Display,
    Refereed,
    /// It was blank, and is to give way to one under the new rules.
    NewBoard,
}

/// `table` is the sheet's position.
pub(super) fn set(
    console: &mut Console,
    sheet: &mut Sheet,
    mut table: Table,
    command: Set,
) -> Result<Effect, Problem> {
    let is_blank = sheet.editor.tree().len() == 1 && table.game().setup().is_empty();
    if let Set::Change(setting, value) = &command
        && matches!(setting.key, Key::Rule | Key::Win | Key::Opening)
        && !is_blank
    {
        return set_rule(console, sheet, setting, value).map(|()| Effect::Refereed);
    }
    let scope = set::set(console, Some(&mut table), command)?;
    sheet.settings = table.settings;
    Ok(match scope {
        Some(Scope::Display) => Effect::Display,
        Some(Scope::Rules) if is_blank => Effect::NewBoard,
        Some(Scope::Rules) => {
            console.tell(Event::AppliesToNextGame);
            Effect::None
        }
        _ => Effect::None,
    })
}

fn set_rule(
    console: &mut Console,
    sheet: &mut Sheet,
    setting: &'static Setting,
    value: &str,
) -> Result<(), Problem> {
    let mut settings = sheet.settings.clone();
    setting.apply(&mut settings, value).ok_or_else(|| Problem::BadValue(setting, value.to_owned()))?;
    let rules = settings.rules().map_err(Problem::Conflict)?;
    showing::departure(console, sheet);
    sheet.editor.set_rules(rules).map_err(|_| StudyProblem::BadSetup)?;
    sheet.settings = settings;
    console.dialogue.output.show(&sheet.settings, Event::SettingChanged(setting));
    Ok(())
}
