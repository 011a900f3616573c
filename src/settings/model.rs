//! The settings in force, and the rules that follow from them.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::players::{Names, Player};
use super::values::{Colour, Computer, Definition, Glyphs, Labels, Mark, OptIn, Preset, Switch};
use crate::engine::{Level, Limits};
use crate::i18n::Language;
use crate::rules::notation::Order;
use crate::rules::{Opening, Point, Rule, Rules, RulesError, Side, Size, TimeControl};

/// A field that is `None` follows from the others.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub game: Preset,
    pub size: Option<Size>,
    pub win: Option<i32>,
    pub rule: Option<Rule>,
    pub opening: Option<Opening>,
    pub early_draw: Switch,
    pub first: Mark,
    pub clock: Option<TimeControl>,
    pub names: Names,
    pub computer: Computer,
    pub level: Level,
    /// The player has set the level. Until then, puzzles go by the player's results instead.
    pub is_level_chosen: bool,
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub seed: Option<u64>,
    pub threads: Option<usize>,
    /// A move that loses at once is questioned.
    pub warn: OptIn,
    pub numbers: OptIn,
    pub glyphs: Glyphs,
    pub labels: Option<Labels>,
    /// The labels that the first typed move chose, where none were set. They hold for one game, so
    /// whatever starts another game from these settings clears them.
    pub typed_labels: Option<Labels>,
    pub order: Order,
    pub colour: Colour,
    /// The board is drawn. Without it, everything is said in sentences.
    pub board: Switch,
    pub language: Option<Language>,
}

pub(crate) fn fresh_seed() -> u64 {
    // Short enough to read out and type back.
    RandomState::new().hash_one(()) % 1_000_000_000
}

impl Settings {
    pub fn choose_game(&mut self, game: Preset) {
        // Whoever has chosen one of renju's openings, and then renju, wants both.
        self.opening = self.opening.filter(|opening| game == Preset::Renju && opening.has_offers());
        self.game = game;
        self.size = None;
        self.win = None;
        self.rule = None;
    }

    /// Changes the board. A line length or an opening that was chosen for another board, and does
    /// not fit this one, is let go.
    pub fn resize(&mut self, size: Option<Size>) {
        self.size = size;
        if matches!(self.rules(), Err(RulesError::WinLength { .. })) {
            self.win = None;
        }
        use RulesError::{OffersNeedFour, OpeningNeedsRoom, Swap2NeedsFour};
        if matches!(self.rules(), Err(OpeningNeedsRoom(_) | Swap2NeedsFour | OffersNeedFour)) {
            self.opening = None;
        }
    }

    pub fn size(&self) -> Size {
        self.size.unwrap_or(self.game.definition().size)
    }

    pub fn win(&self) -> i32 {
        self.win.unwrap_or(Rules::usual_win(self.size()))
    }

    /// The openings with offers were made for renju, so they imply it wherever it can be played,
    /// unless another rule is set or comes with the game's name.
    pub fn rule(&self) -> Rule {
        match (self.rule, self.game.definition().rule) {
            (Some(rule), _) => rule,
            (None, Rule::Freestyle) if self.opening().has_offers() && self.win() == 5 => Rule::Renju,
            (None, rule) => rule,
        }
    }

    /// A change of size frees the opening unless one is asked for.
    pub fn opening(&self) -> Opening {
        let Definition { size, opening, .. } = self.game.definition();
        self.opening.unwrap_or(if self.size() == size { opening } else { Opening::Free })
    }

    pub fn is_tictactoe(&self) -> bool {
        self.size().longer_side() <= 5 || self.game == Preset::TicTacToe
    }

    /// The mark of a side, in games that are played with X and O and not with stones.
    pub fn mark(&self, side: Side) -> Option<Mark> {
        if !self.is_tictactoe() && !self.rule().has_blocks() {
            return None;
        }
        match (side, self.first) {
            (Side::First, mark) => Some(mark),
            (Side::Second, Mark::X) => Some(Mark::O),
            (Side::Second, Mark::O) => Some(Mark::X),
        }
    }

    /// The labels that the board shows.
    pub fn labels(&self) -> Labels {
        self.labels.or(self.typed_labels).unwrap_or_default()
    }

    /// Says whether a typed move can be read under this game's labels: a letter needs letter labels,
    /// so that a1 is always at the bottom left. If labels were never set, the first move chooses them.
    #[must_use]
    pub fn accept_typed_move(&mut self, has_letter: bool) -> bool {
        if self.labels.is_none() && self.typed_labels.is_none() {
            self.typed_labels = Some(if has_letter { Labels::Letters } else { Labels::Numbers });
        }
        !has_letter || self.labels() == Labels::Letters
    }

    /// Turns a row's distance from the top into its label, and back again.
    pub fn row_label(&self, y: i32) -> i32 {
        match self.labels() {
            Labels::Numbers => y,
            Labels::Letters => (self.size().height() + 1).saturating_sub(y),
        }
    }

    /// The point under a column and a row label.
    pub fn point_at(&self, column: i32, row: i32) -> Point {
        Point::new(column, self.row_label(row))
    }

    /// The opener and the responder.
    pub fn players(&self) -> [Player; 2] {
        self.names.seated(self.computer)
    }

    /// Seats the players of `last` the other way round.
    pub fn swap_sides(&mut self, last: &Self) {
        // A loaded game may have been other people's.
        if last.names.0.iter().all(|player| self.names.0.contains(player)) {
            self.names = last.names.clone();
        }
        self.level = last.level;
        self.names.0.reverse();
        self.computer = match last.computer {
            Computer::First => Computer::Second,
            Computer::Second => Computer::First,
            unchanged => unchanged,
        };
    }

    /// Takes all but the rules from other settings.
    pub fn keep_preferences(&mut self, other: &Self) {
        let Self { game, size, win, rule, opening, early_draw, first, clock, .. } = *self;
        *self = Self { game, size, win, rule, opening, early_draw, first, clock, ..other.clone() };
    }

    /// These preferences with the plainest rules for a board, as lessons and diagrams have them.
    pub fn for_board(&self, size: Size) -> Self {
        let mut settings = Self { size: Some(size), win: Some(size.longer_side().min(5)), ..Self::default() };
        settings.keep_preferences(self);
        Self { names: Names::default(), computer: Computer::None, ..settings }
    }

    /// Takes the time and the nodes for a search from other settings.
    pub fn copy_limits(&mut self, other: &Self) {
        self.time = other.time;
        self.nodes = other.nodes;
    }

    pub fn threads(&self) -> usize {
        self.threads.unwrap_or(1)
    }

    pub fn limits(&self) -> Limits {
        Limits { time: self.time, nodes: self.nodes, ..Limits::default() }
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        let rules = Rules::new(self.size(), self.win())?.with_early_draw(self.early_draw == Switch::On);
        rules.with_rule(self.rule())?.with_opening(self.opening())
    }
}
