//! The one table of settings, which drives the flags, the settings screen, `set` and the file.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use super::keys::Key;
use super::model::Settings;
use super::players::{LONGEST_NAME, Names};
use super::values::{Colour, Computer, Glyphs, Labels, Mark, OptIn, Preset, Switch, names};
use super::wording::{AUTO, aliases, spellings, value_name};
use crate::engine::Level;
use crate::i18n::{Language, Words, find_name, find_whole, is_name};
use crate::rules::notation::{Order, narrow};
use crate::rules::{Opening, Rule, Rules, Size, TimeControl};

/// Settings from the command line, in the table's order. They win over all others.
#[derive(Clone, Default)]
pub(crate) struct Overrides(pub Vec<(&'static Setting, String)>);

impl Overrides {
    pub fn has(&self, key: Key) -> bool {
        self.0.iter().any(|(setting, _)| setting.key == key)
    }

    /// These and then the `later` ones, which win over them.
    pub fn followed_by(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }

    pub fn over(&self, mut settings: Settings) -> Settings {
        for (setting, value) in &self.0 {
            setting.apply(&mut settings, value);
        }
        settings
    }
}

/// What a setting accepts.
#[derive(Clone, Copy)]
pub(crate) enum Values {
    Choice(fn() -> Vec<String>),
    /// A typed value: its placeholder in `--help`, and its description.
    Typed(&'static str, fn(Words) -> String),
}

pub(crate) struct Setting {
    pub key: Key,
    pub name: &'static str,
    pub values: Values,
    /// A few words for the settings screen.
    pub label: fn(Words) -> String,
    /// A sentence for `--help`.
    pub help: &'static str,
    /// The value in force.
    pub read: fn(&Settings) -> String,
    write: fn(&mut Settings, &str) -> Option<()>,
}

/// A row for a setting that is one of the names of a field's type.
macro_rules! choice {
    ($key:ident, $name:literal, $field:ident: $type:ty, $label:ident, $help:literal) => {
        Setting {
            key: Key::$key,
            name: $name,
            values: Values::Choice(names::<$type>),
            label: Words::$label,
            help: $help,
            read: |settings| settings.$field.to_string(),
            write: |settings, text| or_default(text, parsed).map(|value| settings.$field = value),
        }
    };
}

/// In the order in which they are applied: a later one may refine an earlier one.
pub(crate) static SETTINGS: &[Setting] = &[
    Setting {
        key: Key::Game,
        name: "game",
        values: Values::Choice(names::<Preset>),
        label: Words::label_game,
        help: "The game to play",
        read: |settings| settings.game.to_string(),
        write: |settings, text| or_default(text, parsed).map(|game| settings.choose_game(game)),
    },
    Setting {
        key: Key::Size,
        name: "size",
        values: Values::Typed("N|WxH", |words| words.values_size(Size::MIN, Size::MAX)),
        label: Words::label_size,
        help: "The board, 3 to 26 points a side",
        read: |settings| settings.size().to_string(),
        write: |settings, text| or_auto(text, parsed).map(|size| settings.resize(size)),
    },
    Setting {
        key: Key::Win,
        name: "win",
        values: Values::Typed("N", |words| words.values_win(Rules::MIN_WIN)),
        label: Words::label_win,
        help: "How many in a row win [default: 5, or the shorter side]",
        read: |settings| settings.win().to_string(),
        write: |settings, text| {
            or_auto(text, |text| within(text, Rules::MIN_WIN..=Size::MAX)).map(|win| settings.win = win)
        },
    },
    choice!(Computer, "computer", computer: Computer, label_computer, "Which side the computer plays"),
    Setting {
        key: Key::Level,
        name: "level",
        values: Values::Choice(|| (1..=Level::STRONGEST.number()).map(|number| number.to_string()).collect()),
        label: Words::label_level,
        help: "1 is for beginners and 6 is full strength [default: 3; for gomocup, 6; for a puzzle, what progress suggests]",
        read: |settings| settings.level.number().to_string(),
        write: |settings, text| {
            settings.level = or_default(text, |text| parsed(text).and_then(Level::new))?;
            settings.is_level_chosen = !is_auto(text);
            Some(())
        },
    },
    Setting {
        key: Key::Rule,
        name: "rule",
        values: Values::Choice(names::<Rule>),
        label: Words::label_rule,
        help: "Which lines win [default: the game's, or renju under an opening with offers]",
        read: |settings| settings.rule().to_string(),
        write: |settings, text| or_auto(text, parsed).map(|rule| settings.rule = rule),
    },
    Setting {
        key: Key::Opening,
        name: "opening",
        values: Values::Choice(names::<Opening>),
        label: Words::label_opening,
        help: "How the game must start",
        read: |settings| settings.opening().to_string(),
        write: |settings, text| or_auto(text, parsed).map(|opening| settings.opening = opening),
    },
    choice!(EarlyDraw, "early-draw", early_draw: Switch, label_early_draw, "Draw as soon as nobody can win"),
    choice!(First, "first", first: Mark, label_first, "Which mark starts in games with X and O"),
    choice!(Glyphs, "glyphs", glyphs: Glyphs, label_glyphs, "How stones are drawn; large takes two columns, and wide suits terminals that give the usual stones two"),
    Setting {
        key: Key::Labels,
        name: "labels",
        values: Values::Choice(names::<Labels>),
        label: Words::label_labels,
        help: "Numbers from the top left, or letters with a1 at the bottom left [default: as the first move is typed]",
        read: |settings| settings.labels().to_string(),
        write: |settings, text| or_auto(text, parsed).map(|labels| settings.labels = labels),
    },
    choice!(Order, "order", order: Order, label_order, "Whether the column or the row is typed first"),
    choice!(Colour, "color", colour: Colour, label_colour, "When to use colour"),
    choice!(Board, "board", board: Switch, label_board, "off gives sentences only, for screen readers"),
    Setting {
        key: Key::Language,
        name: "lang",
        values: Values::Choice(|| [names::<Language>(), vec![AUTO.into()]].concat()),
        label: Words::label_lang,
        help: "The language [default: from the locale]",
        read: |settings| shown_or_auto(settings.language),
        write: |settings, text| or_auto(text, parsed).map(|language| settings.language = language),
    },
    Setting {
        key: Key::Time,
        name: "time",
        values: Values::Typed("SECONDS", Words::values_time),
        label: Words::label_time,
        help: "Seconds for a move at level 6, or for an analysis [default: 1]",
        read: |settings| shown_or_auto(settings.time.map(|time| time.as_secs_f64())),
        write: |settings, text| or_auto(text, seconds).map(|time| settings.time = time),
    },
    Setting {
        key: Key::Nodes,
        name: "nodes",
        values: Values::Typed("N", Words::values_nodes),
        label: Words::label_nodes,
        help: "A node budget for a move, which with one thread gives the same result on every machine",
        read: |settings| shown_or_auto(settings.nodes),
        write: |settings, text| or_auto(text, node_budget).map(|nodes| settings.nodes = nodes),
    },
    Setting {
        key: Key::Seed,
        name: "seed",
        values: Values::Typed("N", Words::values_seed),
        label: Words::label_seed,
        help: "The seed of all chance [default: a new one each time]",
        read: |settings| shown_or_auto(settings.seed),
        write: |settings, text| or_auto(text, parsed).map(|seed| settings.seed = seed),
    },
    Setting {
        key: Key::Threads,
        name: "threads",
        values: Values::Typed("N", |words| words.values_threads(MAX_THREADS)),
        label: Words::label_threads,
        help: "Threads for level 6, hints and analyze, at most one a core [default: 1]",
        read: |settings| settings.threads().to_string(),
        write: |settings, text| or_auto(text, threads).map(|threads| settings.threads = threads),
    },
    Setting {
        key: Key::Names,
        name: "names",
        values: Values::Typed("A,B", |words| words.values_names(LONGEST_NAME)),
        label: Words::label_names,
        help: "The players' names, the first mover first",
        read: |settings| {
            if settings.names == Names::default() { AUTO.into() } else { settings.names.to_string() }
        },
        write: |settings, text| or_default(text, parsed).map(|names| settings.names = names),
    },
    choice!(Warn, "warn", warn: OptIn, label_warn, "Ask before a move that loses at once to a four or an open three"),
    choice!(Numbers, "numbers", numbers: OptIn, label_numbers, "Show each move's number beside its stone"),
    Setting {
        key: Key::Clock,
        name: "clock",
        values: Values::Typed("MIN+SEC", Words::values_clock),
        label: Words::label_clock,
        help: "Minutes for each player, and seconds added for each move, like 10+5 [default: off]",
        read: |settings| settings.clock.map_or(Switch::Off.to_string(), |clock| clock.to_string()),
        write: |settings, text| time_control(text).map(|clock| settings.clock = clock),
    },
];

fn parsed<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn shown_or_auto(value: Option<impl ToString>) -> String {
    match value {
        Some(value) => value.to_string(),
        None => AUTO.to_owned(),
    }
}

/// Reads a value, or `auto` as `Some(None)`.
fn or_auto<T>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if is_auto(text) { Some(None) } else { parse(text).map(Some) }
}

fn or_default<T: Default>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    or_auto(text, parse).map(Option::unwrap_or_default)
}

pub(crate) fn is_auto(text: &str) -> bool {
    Language::all().any(|words| is_name(text, &words.value_auto()))
}

fn within<T: FromStr + PartialOrd>(text: &str, range: RangeInclusive<T>) -> Option<T> {
    parsed(text).filter(|number| range.contains(number))
}

/// Reads `0.2`, or `0,2` as much of the world writes it.
pub(crate) fn seconds(text: &str) -> Option<Duration> {
    const DAY: f64 = 86_400.0;
    within(&text.replace(',', "."), f64::MIN_POSITIVE..=DAY).map(Duration::from_secs_f64)
}

fn node_budget(text: &str) -> Option<u64> {
    within(text, 1..=u64::MAX)
}

/// Reads `10+5`, or a word for no clock as `Some(None)`.
fn time_control(text: &str) -> Option<Option<TimeControl>> {
    let says_off = |words: Words| is_name(text, &words.value_off()) || is_name(text, &words.value_none());
    if parsed(text) == Some(Switch::Off) || Language::all().any(says_off) {
        return Some(None);
    }
    or_auto(text, parsed)
}

pub(crate) const MAX_THREADS: usize = 256;

pub(crate) fn threads(text: &str) -> Option<usize> {
    within(text, 1..=MAX_THREADS)
}

impl Setting {
    pub fn of(key: Key) -> &'static Self {
        SETTINGS.iter().find(|setting| setting.key == key).unwrap_or(&SETTINGS[0])
    }

    /// By the name that files and flags use.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name: String = name.trim_start_matches('-').chars().map(narrow).collect();
        let name =
            name.to_lowercase().replace('_', "-").replace("colour", "color").replace("language", "lang");
        SETTINGS.iter().find(|setting| setting.name == name)
    }

    /// The setting whose name or label, in any language, starts the text; and the rest of the text.
    pub fn starting(text: &str) -> Option<(&'static Self, &str)> {
        let mut names = Vec::from_iter(SETTINGS.iter().map(|setting| (setting, setting.name.to_owned())));
        for setting in SETTINGS {
            for words in Language::all() {
                names.push((setting, format!("{}|{}", (setting.label)(words), aliases(words, setting.key))));
            }
        }
        find_name(text, names)
    }

    /// What a sentence calls it. The English name is the one to type in a flag or a file too.
    pub fn title(&self, words: Words) -> String {
        if words.is_english() { self.name.to_owned() } else { (self.label)(words) }
    }

    /// The value in force, in words that can be typed back.
    pub fn shown(&self, words: Words, settings: &Settings) -> String {
        match (self.key, (self.read)(settings)) {
            (Key::Names, value) if value != AUTO => {
                words.list(settings.names.0.iter().map(|player| player.name(words)))
            }
            (key, value) => value_name(words, key, &value),
        }
    }

    /// Changes the setting. `None`, with nothing changed, if the text is not one of its values.
    pub fn apply(&self, settings: &mut Settings, text: &str) -> Option<()> {
        let text: String = text.chars().map(narrow).collect();
        if (self.write)(settings, text.trim()).is_some() {
            return Some(());
        }
        // The text may be a value's name in another language.
        let choices = self.choices();
        let named = choices.iter().map(|choice| (choice, spellings(self.key, choice)));
        (self.write)(settings, find_whole(&text, named)?)
    }

    /// The value as a file holds it; `None` while it follows from other settings.
    pub fn stored(&self, settings: &Settings) -> Option<String> {
        let follows = match self.key {
            Key::Size => settings.size.is_none(),
            Key::Win => settings.win.is_none(),
            Key::Language | Key::Time | Key::Nodes | Key::Seed | Key::Names => (self.read)(settings) == AUTO,
            Key::Rule => settings.rule.is_none(),
            Key::Labels => settings.labels.is_none(),
            Key::Clock => settings.clock.is_none(),
            Key::Threads => settings.threads.is_none(),
            Key::Opening => settings.opening.is_none(),
            _ => false,
        };
        if follows { None } else { Some((self.read)(settings)) }
    }

    /// The values that can be picked by number; none if the value is typed.
    pub fn choices(&self) -> Vec<String> {
        if let Values::Choice(names) = self.values { names() } else { Vec::new() }
    }

    pub fn refusal(&self, words: Words, text: &str) -> String {
        words.bad_value(words.quoted(text), self.title(words), self.accepted(words))
    }

    /// What the setting accepts, in words.
    pub fn accepted(&self, words: Words) -> String {
        match self.values {
            Values::Choice(names) if words.is_english() => words.list(names()),
            Values::Choice(names) => words.list(names().iter().map(|name| value_name(words, self.key, name))),
            Values::Typed(_, describe) => describe(words),
        }
    }
}
