//! What a player can choose, and the rules that follow from it.

mod file;
mod table;

pub(crate) use file::SettingsFile;
pub(crate) use table::{Key, MAX_THREADS, SETTINGS, Setting, Values, seconds, threads};

use std::time::Duration;

use crate::engine::{Level, Limits};

use super::environment::Environment;
use super::words::Words;
use crate::named::names;
use crate::rules::notation::Order;
use crate::rules::{Opening, Rule, Rules, RulesError, Seat, Size};

/// A game that has a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Preset {
    TicTacToe,
    #[default]
    Gomoku,
    Gomoku19,
    Standard,
    Renju,
    Caro,
}

names!(Preset: TicTacToe = "tictactoe" | "tic-tac-toe", Gomoku = "gomoku", Gomoku19 = "gomoku19", Standard = "standard", Renju = "renju", Caro = "caro");

impl Preset {
    fn definition(self) -> (Size, Rule, Opening) {
        match self {
            Self::TicTacToe => (Size::square(3), Rule::Freestyle, Opening::Free),
            Self::Gomoku => (Size::square(15), Rule::Freestyle, Opening::Centre),
            Self::Gomoku19 => (Size::square(19), Rule::Freestyle, Opening::Free),
            Self::Standard => (Size::square(15), Rule::Standard, Opening::Free),
            Self::Renju => (Size::square(15), Rule::Renju, Opening::Centre),
            Self::Caro => (Size::square(15), Rule::Caro, Opening::Free),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mark {
    #[default]
    X,
    O,
}

names!(Mark: X = "x", O = "o");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Glyphs {
    #[default]
    Auto,
    Stones,
    Wide,
    Ascii,
}

names!(Glyphs: Auto = "auto", Stones = "stones", Wide = "wide", Ascii = "ascii");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colour {
    #[default]
    Auto,
    Always,
    Never,
}

names!(Colour: Auto = "auto", Always = "always", Never = "never");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Labels {
    #[default]
    Numbers,
    /// Lettered columns, and row 1 at the bottom.
    Letters,
}

names!(Labels: Numbers = "numbers", Letters = "letters");

/// Which players the computer is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Computer {
    #[default]
    None,
    First,
    Second,
    Both,
}

names!(Computer: None = "none", First = "first", Second = "second", Both = "both");

impl Computer {
    pub fn plays(self, seat: Seat) -> bool {
        matches!(
            (self, seat),
            (Self::Both, _) | (Self::First, Seat::Opener) | (Self::Second, Seat::Responder)
        )
    }
}

/// Settings from the command line, in the table's order. They win over all others.
#[derive(Clone, Default)]
pub(crate) struct Overrides(pub Vec<(&'static Setting, String)>);

impl Overrides {
    pub fn apply(&self, settings: &mut Settings) {
        for (setting, value) in &self.0 {
            setting.apply(settings, value);
        }
    }
}

/// A field that is `None` follows from the others.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub game: Preset,
    pub size: Option<Size>,
    pub win: Option<i32>,
    pub rule: Option<Rule>,
    pub opening: Option<Opening>,
    pub early_draw: bool,
    pub first: Mark,
    pub computer: Computer,
    pub level: Level,
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub seed: Option<u64>,
    pub threads: Option<usize>,
    pub glyphs: Glyphs,
    pub labels: Labels,
    pub order: Order,
    pub colour: Colour,
    /// The board is drawn. Without it, everything is said in sentences.
    pub board: bool,
    pub language: Option<Words>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Preset::default(),
            size: None,
            win: None,
            rule: None,
            opening: None,
            early_draw: true,
            first: Mark::default(),
            computer: Computer::default(),
            level: Level::default(),
            time: None,
            nodes: None,
            seed: None,
            threads: None,
            glyphs: Glyphs::default(),
            labels: Labels::default(),
            order: Order::default(),
            colour: Colour::default(),
            board: true,
            language: None,
        }
    }
}

impl Settings {
    pub fn choose_game(&mut self, game: Preset) {
        *self = Self { game, size: None, win: None, rule: None, opening: None, ..self.clone() };
    }

    /// Changes the board. A line length or an opening that was chosen for another board, and does
    /// not fit this one, is let go.
    pub fn resize(&mut self, size: Option<Size>) {
        self.size = size;
        if matches!(self.rules(), Err(RulesError::WinLength { .. })) {
            self.win = None;
        }
        if matches!(self.rules(), Err(RulesError::OpeningNeedsRoom(_) | RulesError::Swap2NeedsFour)) {
            self.opening = None;
        }
    }

    pub fn size(&self) -> Size {
        self.size.unwrap_or(self.game.definition().0)
    }

    pub fn win(&self) -> i32 {
        self.win.unwrap_or(Rules::usual_win(self.size()))
    }

    pub fn rule(&self) -> Rule {
        self.rule.unwrap_or(self.game.definition().1)
    }

    /// A change of size frees the opening unless one is asked for.
    pub fn opening(&self) -> Opening {
        let (size, _, opening) = self.game.definition();
        self.opening.unwrap_or(if self.size() == size { opening } else { Opening::Free })
    }

    pub fn words(&self, environment: Environment) -> Words {
        self.language.unwrap_or(environment.language)
    }

    pub fn threads(&self) -> usize {
        self.threads.unwrap_or(1)
    }

    pub fn limits(&self) -> Limits {
        Limits { time: self.time, nodes: self.nodes, depth: None }
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        let rules = Rules::new(self.size(), self.win())?.with_early_draw(self.early_draw);
        rules.with_rule(self.rule())?.with_opening(self.opening())
    }
}
