//! The settings that a record implies, and those that are written into its header.

use std::time::Duration;

use crate::record::Header;
use crate::rules::{Clock, Game, Opening, Side, TimeControl};
use crate::settings::{Key, Labels, Names, Preset, Setting, Settings, Switch};

/// The settings that a saved game keeps, besides its rules. A file can change no others.
const RECORD_KEYS: [Key; 2] = [Key::First, Key::Labels];
/// An unfinished game also keeps its players. Only `resume` reads these.
const UNFINISHED_GAME_KEYS: [Key; 5] = [Key::First, Key::Labels, Key::Computer, Key::Level, Key::Names];
/// How many of an unfinished game's last turns had been taken back.
const UNDONE: &str = "undone";
/// How an unfinished game would count in the player's progress.
const RATING: &str = "rating";
/// The time control, and the milliseconds that the opener and the responder have left under it.
const CLOCK: &str = "clock";
const TIME_LEFT: &str = "left";

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Rating {
    #[default]
    Unrated,
    Helped,
    Unaided,
}

/// Returns `base`, overridden by the settings that a record's header names.
pub(super) fn settings_of(header: &Header, base: &Settings) -> Settings {
    let mut settings = Settings { typed_labels: None, ..base.clone() };
    if let Some(size) = header.size.filter(|&size| size != base.size()) {
        settings.choose_game(Preset::Gomoku);
        settings.size = Some(size);
        // A rule that was chosen for a big board says nothing about tic-tac-toe.
        settings.rule = if size.shorter_side() >= 5 { Some(base.rule()) } else { None };
    }
    // A record that names no rule has the one in use, whatever its own opening would imply.
    settings.rule = Some(header.rule.unwrap_or(settings.rule()));
    settings.win = header.win.or(settings.win);
    settings.opening = Some(header.opening.unwrap_or(Opening::Free));
    settings.early_draw = if header.early_draw { Switch::On } else { Switch::Off };
    // A finished game is only opened to be looked through, so it gets no clock.
    settings.clock = if header.result.is_none() { time_control(header) } else { None };
    if header.lettered {
        settings.labels = Some(Labels::Letters);
    }
    for setting in RECORD_KEYS.map(Setting::of) {
        if let Some(value) = header.metadata(setting.name) {
            setting.apply(&mut settings, value);
        }
    }
    settings
}

/// The settings of an unfinished game, which also has its players.
pub(super) fn settings_of_play(header: &Header, mut settings: Settings) -> Settings {
    for setting in UNFINISHED_GAME_KEYS.map(Setting::of) {
        // Labels that nobody has chosen are left to the first move that is typed.
        if setting.key == Key::Labels && settings.labels.is_none() {
            continue;
        }
        let default = (setting.read)(&Settings::default());
        setting.apply(&mut settings, header.metadata(setting.name).unwrap_or(&default));
    }
    // Its last turns, and so its result, may have been taken back.
    settings.clock = time_control(header);
    settings
}

pub(super) fn rating(header: &Header) -> Rating {
    header.metadata(RATING).and_then(|name| name.parse().ok()).unwrap_or_default()
}

/// How many of an unfinished game's last turns had been taken back.
pub(super) fn undone_turns(header: &Header) -> usize {
    header.metadata(UNDONE).and_then(|turns| turns.parse().ok()).unwrap_or(0)
}

/// The clock as a record left it, or a fresh one if it was played under another control or none.
pub(crate) fn clock_of(header: &Header, control: TimeControl, game: &Game) -> Clock {
    let left = if time_control(header) == Some(control) { time_left(header) } else { None };
    Clock::with_times(control, left.unwrap_or([control.time; 2]), game)
}

/// Returns `people` in the seats that they have in the record, or `None` if it names other players.
pub(super) fn seated_as_in(header: &Header, game: &Game, people: &Names) -> Option<Names> {
    let mut swapped = people.clone();
    swapped.0.reverse();
    let has_side = |names: &Names, side: Side| {
        let name = names.0[game.owner(side) as usize].given_name();
        name.is_none() || name == header.players[side as usize].as_deref()
    };
    [people.clone(), swapped]
        .into_iter()
        .find(|names| Side::BOTH.into_iter().all(|side| has_side(names, side)))
}

/// Writes into a record the settings that it keeps, where they are not the defaults.
pub(crate) fn write_settings(header: &mut Header, settings: &Settings) {
    write_keys(header, settings, &RECORD_KEYS);
}

pub(crate) fn write_clock(header: &mut Header, clock: Option<&Clock>) {
    header.settings.retain(|(name, _)| name != CLOCK && name != TIME_LEFT);
    let Some(clock) = clock else { return };
    let [opener, responder] = clock.left().map(|left| left.as_millis().min(u32::MAX.into()));
    header.settings.push((CLOCK.to_owned(), clock.control().to_string()));
    header.settings.push((TIME_LEFT.to_owned(), format!("{opener},{responder}")));
}

/// Writes how an unfinished game is being played.
pub(super) fn write_play(header: &mut Header, settings: &Settings, rating: Rating, undone_turns: usize) {
    write_keys(header, settings, &UNFINISHED_GAME_KEYS);
    if undone_turns > 0 {
        header.settings.push((UNDONE.to_owned(), undone_turns.to_string()));
    }
    if rating != Rating::Unrated {
        header.settings.push((RATING.to_owned(), rating.to_string()));
    }
}

fn write_keys(header: &mut Header, settings: &Settings, keys: &[Key]) {
    let is_rewritten = |name: &str| {
        name == UNDONE
            || name == RATING
            || UNFINISHED_GAME_KEYS.iter().any(|&key| Setting::of(key).name == name)
    };
    header.settings.retain(|(name, _)| !is_rewritten(name));
    for setting in keys.iter().map(|&key| Setting::of(key)) {
        let value = (setting.read)(settings);
        if value != (setting.read)(&Settings::default()) {
            header.settings.push((setting.name.to_owned(), value));
        }
    }
}

fn time_control(header: &Header) -> Option<TimeControl> {
    header.metadata(CLOCK)?.parse().ok()
}

fn time_left(header: &Header) -> Option<[Duration; 2]> {
    let (opener, responder) = header.metadata(TIME_LEFT)?.split_once(',')?;
    let time = |millis: &str| Some(Duration::from_millis(millis.trim().parse::<u32>().ok()?.into()));
    Some([time(opener)?, time(responder)?])
}
